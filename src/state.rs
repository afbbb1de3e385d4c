//! Everything that the page remembers, and the one function that changes it.

use std::rc::Rc;

use hitdice_combat::games::{Game, Listing};
use hitdice_combat::heroes::Hero;
use hitdice_combat::page::Reading;
use hitdice_combat::study::{Load, Study};
use hitdice_combat::{Params, Problem};

use yew::{AttrValue, Callback, Reducible, UseReducerHandle, hook, use_callback};

use crate::crash;

#[derive(Clone, PartialEq)]
pub struct State {
    /// The set-ups, as they were typed.
    pub study: Rc<Study>,
    pub view: View,
    /// Whether an edit of the hero, the target or the game is for the set-up in hand alone.
    pub edits_alone: bool,
    /// Whether the hero is the visitor's, to be kept as it is edited, and not a link's.
    pub is_own_hero: bool,
    /// What could not be read of the link that opened the page.
    pub unread: Vec<Problem>,
    /// How many steps that Back can undo have been made since the address was read.
    pub steps: u32,
    /// Where the focus goes after an action whose own control is gone or far from its result.
    pub leads_to: Option<Place>,
    /// What a paste or a chosen hero replaced, until the next edit.
    replaced: Option<(Rc<Study>, View)>,
    /// The field that is being typed in. Its keystrokes are one step.
    last_edited: Option<String>,
}

/// How the result is being looked at.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct View {
    /// The id of a tab. If the result has none such, its first is shown.
    pub tab: Option<AttrValue>,
    /// `None` for whichever suits the chart.
    pub reading: Option<Reading>,
    pub without_misses: bool,
    pub seed: u32,
}

/// A part of the page.
#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    Hero,
    Setups,
    Tabs,
}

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
    /// Chose a row of a table.
    Load(Load),
    /// Accepted what was read of pasted text.
    Paste {
        game: Game,
        fields: Params,
        /// The weapons among what was pasted, as a study keeps them.
        carried: String,
    },
    /// Chose an example hero or a saved one.
    ChooseHero(Hero),
    /// Took back either of those.
    Undo,
    Look(View),
    DismissUnread,
    /// Chose an example.
    Follow(Box<State>),
    /// Went back or forward.
    Open(Box<State>),
}

pub type Dispatch = Callback<Action>;

/// The same callback at every render, so that it is never a reason to draw again.
#[hook]
pub fn use_dispatch(state: &UseReducerHandle<State>) -> Dispatch {
    use_callback(state.dispatcher(), |action, state| state.dispatch(action))
}

impl State {
    pub fn opened(study: Study, view: View, unread: Vec<Problem>, is_own_hero: bool) -> Self {
        Self {
            study: study.into(),
            view,
            edits_alone: false,
            is_own_hero,
            unread,
            steps: 0,
            leads_to: None,
            replaced: None,
            last_edited: None,
        }
    }

    /// The game of the set-up in hand.
    pub fn game(&self) -> &'static Listing {
        self.study.games()[self.study.in_hand()]
    }

    /// The scenario of the set-up in hand.
    pub fn params(&self) -> Params {
        self.study.params(self.study.in_hand())
    }

    pub fn can_undo(&self) -> bool {
        self.replaced.as_ref().is_some_and(|(study, _)| *study != self.study)
    }

    /// The state after a step that Back can undo.
    fn step(&self, change: &dyn Fn(&mut Study)) -> Self {
        let mut next = self.clone();
        change(Rc::make_mut(&mut next.study));
        Self { steps: self.steps + 1, leads_to: None, replaced: None, last_edited: None, ..next }
    }

    /// The same for a keystroke in `field`, which joins the step of the one before it.
    fn keystroke(&self, field: String, change: &dyn Fn(&mut Study)) -> Self {
        let last_edited = Some(field);
        let steps = self.steps + u32::from(last_edited != self.last_edited);
        Self { steps, last_edited, ..self.step(change) }
    }

    /// The same for a change of the whole hero, which Undo can take back.
    fn replacement(&self, change: &dyn Fn(&mut Study)) -> Self {
        Self { replaced: Some((self.study.clone(), self.view.clone())), ..self.step(change) }
    }

    fn leading_to(self, place: Place) -> Self {
        Self { leads_to: Some(place), ..self }
    }

    /// `None` if it changes nothing.
    fn edited(&self, path: String, text: &str) -> Option<Self> {
        let before = self.params();
        // The game's rules run from here on, so a panic's link must have the edit already.
        let typed =
            self.step(&|study| study.edit(&before.with([(&*path, text)]), self.edits_alone));
        crash::keep(&typed.study, &typed.view, typed.steps);
        let mut after = before.clone();
        self.game().loaded()?.edit(&mut after, &path, text);
        // A name is chosen whole, where a number is typed a digit at a time.
        let is_typed = !path.ends_with(".name") && after.get(&path).is_some();
        let edit = |study: &mut Study| study.edit(&after, self.edits_alone);
        (after != before)
            .then(|| if is_typed { self.keystroke(path, &edit) } else { self.step(&edit) })
    }

    fn pasted(&self, game: Game, fields: &Params, carried: &str) -> Self {
        let mut next = self.replacement(&|study| study.take_in(game.listing, fields, carried));
        // Pasted weapons are shown ranked.
        if !carried.is_empty() {
            next.view.tab = Some("rank".into());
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
                next.view.tab.get_or_insert("compare".into());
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
