//! What the user can do, and how each action changes the state.

use std::rc::Rc;

use hitdice_combat::games::Listing;
use hitdice_combat::study::{Load, Question, Study, keys, shares_heroes};
use hitdice_combat::{InGame, Params, area};
use hitdice_format::scenario::{FieldRole, Kind};
use web_sys::File;
use yew::{Callback, Reducible, UseReducerHandle, hook, use_callback};

use crate::crash_record;
use crate::owner::{Owner, Whose};
use crate::state::{AREA, Place, State, View};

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
    /// Opens a question's tab from elsewhere on the page, and goes there.
    GoToTab(Question),
    Select(usize),
    Duplicate,
    Rename(String),
    RemoveSetup,
    EditAlone(bool),
    /// Loads a row of a finding's table, by the function that [`Action::load`] gives it.
    Load(Load, fn(&mut Study, &Load, bool)),
    /// Puts in a whole hero: an example, a saved one, or the visitor's own again.
    ChooseHero(Params, Whose),
    /// Puts in the hero that pasted text makes.
    Paste {
        hero: Params,
        /// Whether the text was a screen about the player's character, and not just an item.
        is_a_screen: bool,
        /// Whether it listed weapons, which are then shown ranked.
        has_weapons: bool,
    },
    /// Takes a MUD's area file, and shows its mobs ranked.
    OpenArea(File),
    /// Makes the hero that is shown the visitor's own.
    Adopt,
    /// Takes back the last `ChooseHero`, `Paste` or `Adopt`.
    Undo,
    Look(View),
    DismissUnread,
    /// Puts the monster's own page away, and leaves the calculator.
    LeaveIntroduction,
    /// Opens one of the example questions.
    Follow(Box<State>),
    /// Opens the state that the browser's Back or Forward leads to.
    Open(Box<State>),
}

impl Action {
    /// Only a part that is fetched later has rows to load. The action brings the code for that, so
    /// that the reducer does not link it into the first download.
    pub fn load(load: Load) -> Self {
        Self::Load(load, Study::load)
    }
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

    /// Like `step`, and tells the owner how the hero has changed.
    fn step_of(&self, tell: fn(&mut Owner, &Params, &Params), change: &dyn Fn(&mut Study)) -> Self {
        let mut next = self.step(change);
        tell(&mut next.owner, &self.study.shared_hero(), &next.study.shared_hero());
        next
    }

    /// Makes the step to `next` a keystroke in `field`. Those in a row in one field are one step.
    fn keystroke(&self, field: String, next: Self) -> Self {
        let last_edited = Some(field);
        Self { steps: self.steps + u32::from(last_edited != self.last_edited), last_edited, ..next }
    }

    /// Lets Undo take back the step to `next`.
    fn undoable(&self, next: Self) -> Self {
        Self { replaced: Some((self.study.clone(), self.view.clone(), self.owner.clone())), ..next }
    }

    fn leading_to(self, place: Place) -> Self {
        Self { leads_to: Some(place), ..self }
    }

    /// Sets the field at `path` to `text`, or returns `None` if that changes nothing.
    fn edited(&self, path: String, text: &str) -> Option<Self> {
        // The game's rules run next. If they panic, the link that is shown must hold this edit.
        let changes = Params::default().with([(&*path, text)]);
        crash_record::keep(&self.study.with(&changes), &self.view, self.steps + 1);
        let game = self.game().loaded()?;
        let next =
            self.step_of(Owner::edit, &|study| study.edit(game, &path, text, self.edits_alone));
        // A number or dice are typed a key at a time. Anything else is chosen whole.
        let schema = &game.listing.schema;
        let is_typed = match schema.resolve(&path) {
            Ok((_, Kind::Integer { .. } | Kind::Strength)) => true,
            Ok((_, Kind::Name)) => schema.trail(&path).role() == FieldRole::Dice,
            _ => false,
        };
        (next.study != self.study).then(|| if is_typed { self.keystroke(path, next) } else { next })
    }

    fn in_game(&self, game: &'static Listing) -> Self {
        let mut next = self.step(&|_| ());
        let (study, owner) = (Rc::make_mut(&mut next.study), &mut next.owner);
        let opens_on_example = study.choose_game(game, self.edits_alone);
        if self.has_left_its_hero(study) {
            let returning = owner.away.replace(owner.whose).filter(|_| !opens_on_example);
            owner.whose = returning.unwrap_or(Whose::Example);
            if let Some(own) = owner.hero_for(game).filter(|_| opens_on_example) {
                study.put_hero(own, false);
                owner.whose = Whose::Own;
            }
        }
        owner.arrive(&study.shared_hero());
        next.introduces_the_monster &= !self.has_left_its_hero(&next.study);
        next
    }

    /// Whether `later` is in a game that the hero of this state could not be taken to.
    fn has_left_its_hero(&self, later: &Study) -> bool {
        !shares_heroes(self.study.shared_game(), later.shared_game())
    }

    fn with_hero(&self, hero: &Params, whose: Whose) -> Self {
        let mut next = self.step(&|study| study.put_hero(hero, self.edits_alone));
        if self.has_left_its_hero(&next.study) {
            next.owner.away = Some(self.owner.whose);
        }
        // A hero who is put in for one set-up of several is only there to be compared.
        if !self.study.keeps_its_hero_apart(self.edits_alone) {
            next.owner.replace(&next.study.shared_hero(), whose);
        }
        self.undoable(Self {
            replacements: self.replacements + 1,
            introduces_the_monster: false,
            ..next
        })
    }

    fn pasted(&self, hero: &Params, is_a_screen: bool, has_weapons: bool) -> Self {
        // One item is an edit of the hero that is shown, unless it is from another game.
        let mut next = match is_a_screen || !hero.is_in(self.game()) {
            true => self.with_hero(hero, Whose::Own),
            false => self.undoable(
                self.step_of(Owner::edit, &|study| study.put_hero(hero, self.edits_alone)),
            ),
        };
        if has_weapons && !self.study.keeps_its_hero_apart(self.edits_alone) {
            Rc::make_mut(&mut next.study).rank_what_is_carried();
            next.view.tab = Some(Question::Rank.id().into());
            return next.leading_to(Place::Tabs);
        }
        next.leading_to(Place::Hero)
    }

    fn with_area(&self, file: File) -> Self {
        let mut next = match area::is_read_in(self.game()) {
            true => self.step(&|_| ()),
            false => self.in_game(area::usual_game()),
        };
        next.view.tab = Some(AREA.into());
        Self { area_file: Some(file), ..next }
    }

    /// Goes to a state that was read from elsewhere. The visitor's heroes and their area file stay as
    /// they are here.
    fn replaced_by(&self, mut state: Self) -> Self {
        state.owner.heroes.clone_from(&self.owner.heroes);
        state.area_file.clone_from(&self.area_file);
        Self { replacements: self.replacements + 1, ..state }
    }

    /// Going back changes no kept hero until the next edit, because it is also how a visitor leaves
    /// for the wiki that they came from.
    fn returned_to(&self, state: Self) -> Self {
        let mut next = Self { edits_alone: self.edits_alone, ..self.replaced_by(state) };
        next.owner.arrive(&next.study.shared_hero());
        next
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
                let next = self.step(&|study| study.set_option(&path, &text));
                let is_typed = keys::TYPED.contains(&&*path) || keys::LISTS.contains(&&*path);
                if is_typed { self.keystroke(path, next) } else { next }
            }
            Action::Rename(name) => {
                self.keystroke("name".to_owned(), self.step(&|study| study.rename(&name)))
            }
            Action::Remove(path) => self.step_of(Owner::edit, &|study| study.unset(&path)),
            Action::ChooseGame(game) => self.in_game(game),
            Action::Select(place) => self.step(&|study| study.select(place)),
            Action::GoToTab(question) => {
                let mut next = self.step(&|_| ());
                next.view.tab = Some(question.id().into());
                next.leading_to(Place::Tabs)
            }
            Action::Duplicate => {
                let mut next = self.step(&Study::duplicate);
                next.view.tab.get_or_insert(Question::Compare.id().into());
                next.leading_to(Place::Setups)
            }
            Action::RemoveSetup => {
                self.step_of(Owner::try_out, &Study::remove).leading_to(Place::Setups)
            }
            Action::Load(load, make) => self.step_of(Owner::try_out, &|it| make(it, &load, alone)),
            Action::ChooseHero(hero, whose) => self.with_hero(&hero, whose),
            Action::Paste { hero, is_a_screen, has_weapons } => {
                self.pasted(&hero, is_a_screen, has_weapons)
            }
            Action::OpenArea(file) => self.with_area(file),
            Action::Adopt => {
                let next = self.step_of(|owner, _, hero| owner.replace(hero, Whose::Own), &|_| ());
                self.undoable(next).leading_to(Place::Hero)
            }
            Action::Undo => match self.replaced.clone() {
                Some((study, view, owner)) => {
                    let replacements = self.replacements + 1;
                    Self { study, view, owner, replacements, ..self.step(&|_| ()) }
                        .leading_to(Place::Hero)
                }
                None => return self,
            },
            Action::EditAlone(edits_alone) => Self { edits_alone, ..same() },
            Action::Look(view) => Self { view, ..same() },
            Action::DismissUnread => Self { unread: Vec::new(), ..same() },
            Action::LeaveIntroduction => Self { introduces_the_monster: false, ..same() },
            Action::Follow(state) => {
                Self { steps: self.steps + 1, ..self.replaced_by(*state) }.leading_to(Place::Tabs)
            }
            Action::Open(state) => self.returned_to(*state),
        })
    }
}
