//! What the user can do, and how each action changes the state.

use std::rc::Rc;

use hitdice_combat::Params;
use hitdice_combat::games::{Game, Listing};
use hitdice_combat::heroes::Hero;
use hitdice_combat::study::{Load, Question, Study};
use hitdice_format::scenario::FieldRole;
use yew::{Callback, Reducible, UseReducerHandle, hook, use_callback};

use crate::crash_record;
use crate::state::{Place, State, View};

/// What the user did.
pub enum Action {
    Edit {
        path: String,
        text: String,
    },
    /// Takes out a parameter, and those under it.
    Remove(String),
    ChooseGame(&'static Listing),
    /// Edits how a question is asked.
    Ask {
        path: String,
        text: String,
    },
    Select(usize),
    Duplicate,
    Rename(String),
    RemoveSetup,
    EditAlone(bool),
    /// Loads a row of a finding's table.
    Load(Load),
    /// Accepts what was read from pasted text.
    Paste {
        game: Game,
        fields: Params,
        /// The weapons among what was pasted, as a study keeps them.
        carried: String,
    },
    /// Puts in an example hero or a saved one.
    ChooseHero(Hero),
    /// Takes back the last `Paste` or `ChooseHero`.
    Undo,
    Look(View),
    DismissUnread,
    /// Opens one of the example questions.
    Follow(Box<State>),
    /// Opens the state that the browser's Back or Forward leads to.
    Open(Box<State>),
}

pub type Dispatch = Callback<Action>;

/// Returns the same callback at every render, so that it never makes a component draw again.
#[hook]
pub fn use_dispatch(state: &UseReducerHandle<State>) -> Dispatch {
    use_callback(state.dispatcher(), |action, state| state.dispatch(action))
}

impl State {
    /// Changes the study as one step that Back can undo.
    fn step(&self, change: &dyn Fn(&mut Study)) -> Self {
        let mut next = self.clone();
        change(Rc::make_mut(&mut next.study));
        Self { steps: self.steps + 1, leads_to: None, replaced: None, last_edited: None, ..next }
    }

    /// Applies a keystroke in `field`. Keystrokes in a row in one field count as one step.
    fn keystroke(&self, field: String, change: &dyn Fn(&mut Study)) -> Self {
        let last_edited = Some(field);
        let steps = self.steps + u32::from(last_edited != self.last_edited);
        Self { steps, last_edited, ..self.step(change) }
    }

    /// Replaces the whole hero, and remembers the old study so that Undo can bring it back.
    fn replacement(&self, change: &dyn Fn(&mut Study)) -> Self {
        Self { replaced: Some((self.study.clone(), self.view.clone())), ..self.step(change) }
    }

    fn leading_to(self, place: Place) -> Self {
        Self { leads_to: Some(place), ..self }
    }

    /// Sets the field at `path` to `text`, or returns `None` if that changes nothing.
    fn edited(&self, path: String, text: &str) -> Option<Self> {
        let before = self.params();
        // The game's rules run next. If they panic, the link that is shown must hold this edit.
        let typed =
            self.step(&|study| study.edit(&before.with([(&*path, text)]), self.edits_alone));
        crash_record::keep(&typed.study, &typed.view, typed.steps);
        let mut after = before.clone();
        self.game().loaded()?.edit(&mut after, &path, text);
        // A name is chosen whole, whereas a number is typed a digit at a time.
        let is_a_name = self.game().schema.trail(&path).role() == FieldRole::Name;
        let is_typed = !is_a_name && after.get(&path).is_some();
        let edit = |study: &mut Study| study.edit(&after, self.edits_alone);
        (after != before)
            .then(|| if is_typed { self.keystroke(path, &edit) } else { self.step(&edit) })
    }

    fn pasted(&self, game: Game, fields: &Params, carried: &str) -> Self {
        let mut next = self.replacement(&|study| study.take_in(game.listing, fields, carried));
        // Pasted weapons are shown ranked.
        if !carried.is_empty() {
            next.view.tab = Some(Question::Rank.id().into());
            return next.leading_to(Place::Tabs);
        }
        next.leading_to(Place::Hero)
    }
}

impl Reducible for State {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let (alone, same) = (self.edits_alone, || Self { last_edited: None, ..(*self).clone() });
        Rc::new(match action {
            Action::Edit { path, text } => match self.edited(path, &text) {
                Some(next) => next,
                None => return self,
            },
            Action::Ask { path, text } => {
                self.keystroke(path.clone(), &|study| study.set_option(&path, &text))
            }
            Action::Rename(name) => self.keystroke("name".to_owned(), &|study| study.rename(&name)),
            Action::Remove(path) => self.step(&|study| study.unset(&path)),
            Action::ChooseGame(game) => self.step(&|study| study.choose_game(game, alone)),
            Action::Select(place) => self.step(&|study| study.select(place)),
            Action::Duplicate => {
                let mut next = self.step(&Study::duplicate);
                next.view.tab.get_or_insert(Question::Compare.id().into());
                next.leading_to(Place::Setups)
            }
            Action::RemoveSetup => self.step(&Study::remove).leading_to(Place::Setups),
            Action::Load(load) => self.step(&|study| study.load(&load, alone)),
            Action::Paste { game, fields, carried } => self.pasted(game, &fields, &carried),
            Action::ChooseHero(hero) => self.replacement(&|study| hero.put_in(study)),
            Action::Undo => match self.replaced.clone() {
                Some((study, view)) => {
                    Self { study, view, ..self.step(&|_| ()) }.leading_to(Place::Hero)
                }
                None => return self,
            },
            Action::EditAlone(edits_alone) => Self { edits_alone, ..same() },
            Action::Look(view) => Self { view, ..same() },
            Action::DismissUnread => Self { unread: Vec::new(), ..same() },
            Action::Follow(state) => {
                Self { steps: self.steps + 1, is_own_hero: false, ..*state }.leading_to(Place::Tabs)
            }
            Action::Open(state) => Self { is_own_hero: self.is_own_hero, ..*state },
        })
    }
}
