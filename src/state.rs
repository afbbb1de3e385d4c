//! Everything that the page remembers, and the one function that changes it.

use std::rc::Rc;

use hitdice_combat::games::Listing;
use hitdice_combat::page::Reading;
use hitdice_combat::study::{Load, Study};
use hitdice_combat::{Params, Problem};
use yew::{AttrValue, Reducible, UseReducerDispatcher};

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
    /// Pasted text, or chose a preset or a saved hero.
    Replace(Box<Study>),
    Look(View),
    DismissUnread,
    /// Chose an example.
    Follow(Box<State>),
    /// Went back or forward.
    Open(Box<State>),
}

pub type Dispatch = UseReducerDispatcher<State>;

impl State {
    pub fn opened(study: Study, view: View, unread: Vec<Problem>, is_own_hero: bool) -> Self {
        Self {
            study: study.into(),
            view,
            edits_alone: false,
            is_own_hero,
            unread,
            steps: 0,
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
}

impl Reducible for State {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let mut next = Self { steps: self.steps + 1, last_edited: None, ..(*self).clone() };
        let study = Rc::make_mut(&mut next.study);
        match action {
            Action::Edit { path, text } => {
                let Some(game) = self.game().loaded() else { return self };
                let (before, mut after) = (self.params(), self.params());
                // The game's rules run from here on.
                let mut as_typed = study.clone();
                as_typed.edit(&before.with([(&*path, &*text)]), self.edits_alone);
                crash::keep(&as_typed, &self.view, next.steps);
                game.edit(&mut after, &path, &text);
                if after == before {
                    return self;
                }
                study.edit(&after, self.edits_alone);
                // A name is chosen whole, where a number is typed a digit at a time.
                let is_typed = !path.ends_with(".name") && after.get(&path).is_some();
                next.last_edited = is_typed.then_some(path);
            }
            Action::Ask { path, text } => {
                study.set_option(&path, &text);
                next.last_edited = Some(path);
            }
            Action::Rename(name) => {
                study.rename(&name);
                next.last_edited = Some("name".to_owned());
            }
            Action::Remove(path) => study.unset(&path),
            Action::ChooseGame(game) => study.choose_game(game, self.edits_alone),
            Action::Select(place) => study.select(place),
            Action::Duplicate => {
                study.duplicate();
                next.view.tab.get_or_insert("compare".into());
            }
            Action::Replace(new) => {
                // Newly pasted weapons are shown ranked.
                if new
                    .options
                    .filled("carried")
                    .is_some_and(|list| study.options.get("carried") != Some(list))
                    && new.options.get("rank") == Some("carried")
                {
                    next.view.tab = Some("rank".into());
                }
                *study = *new;
            }
            Action::RemoveSetup => study.remove(),
            Action::Load(load) => study.load(&load, self.edits_alone),
            Action::EditAlone(edits_alone) => {
                next = Self { edits_alone, steps: self.steps, ..next }
            }
            Action::Look(view) => next = Self { view, steps: self.steps, ..next },
            Action::DismissUnread => next = Self { unread: Vec::new(), steps: self.steps, ..next },
            Action::Follow(state) => {
                next = Self { steps: next.steps, is_own_hero: false, ..*state }
            }
            Action::Open(state) => next = Self { is_own_hero: self.is_own_hero, ..*state },
        }
        if next.last_edited.is_some() && next.last_edited == self.last_edited {
            next.steps = self.steps;
        }
        next.into()
    }
}
