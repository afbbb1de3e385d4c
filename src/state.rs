//! Everything that the page remembers, and the one function that changes it.

use std::rc::Rc;

use hitdice_combat::games::Listing;
use hitdice_combat::page::Reading;
use hitdice_combat::{Params, Problem};
use yew::{AttrValue, Reducible, UseReducerDispatcher};

#[derive(Clone, PartialEq)]
pub struct State {
    pub game: &'static Listing,
    /// The scenario, as it was typed.
    pub params: Rc<Params>,
    pub view: View,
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
    Look(View),
    DismissUnread,
    /// Went back or forward.
    Open(Box<State>),
}

pub type Dispatch = UseReducerDispatcher<State>;

impl State {
    pub fn opened(
        game: &'static Listing,
        params: Params,
        view: View,
        unread: Vec<Problem>,
    ) -> Self {
        Self { game, params: params.into(), view, unread, steps: 0, last_edited: None }
    }
}

impl Reducible for State {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let mut next = Self { steps: self.steps + 1, last_edited: None, ..(*self).clone() };
        match action {
            Action::Edit { path, text } => {
                let Some(game) = self.game.loaded() else { return self };
                game.edit(Rc::make_mut(&mut next.params), &path, &text);
                if next.params == self.params {
                    return self;
                }
                // A name is chosen whole, where a number is typed a digit at a time.
                if self.last_edited.as_ref() == Some(&path)
                    && !path.ends_with(".name")
                    && next.params.get(&path).is_some()
                {
                    next.steps = self.steps;
                }
                next.last_edited = Some(path);
            }
            Action::Remove(path) => Rc::make_mut(&mut next.params).remove(&path),
            Action::ChooseGame(game) => {
                next = Self { game, params: self.params.moved_to(game).into(), ..next }
            }
            Action::Look(view) => next = Self { view, steps: self.steps, ..next },
            Action::DismissUnread => next = Self { unread: Vec::new(), steps: self.steps, ..next },
            Action::Open(state) => next = *state,
        }
        next.into()
    }
}
