//! What every tab needs besides its answer: the study, the view and a way to change them.

use std::rc::Rc;

use hitdice_combat::study::Study;
use web_sys::File;
use yew::Callback;

use crate::action::{Action, Dispatch};
use crate::state::{State, View};

#[derive(Clone, PartialEq)]
pub struct Stage {
    pub study: Rc<Study>,
    pub view: View,
    pub dispatch: Dispatch,
    pub area_file: Option<File>,
    /// In an embed, a tab offers nothing that would change the set-up or take it elsewhere.
    pub is_embedded: bool,
}

impl Stage {
    pub fn of(state: &State, dispatch: &Dispatch) -> Self {
        let (study, view) = (state.study.clone(), state.view.clone());
        let area_file = state.area_file.clone();
        Self { study, view, dispatch: dispatch.clone(), area_file, is_embedded: false }
    }

    /// Makes an event handler that changes one thing about the view.
    pub fn look<E: 'static>(&self, change: impl Fn(&mut View, E) + 'static) -> Callback<E> {
        let view = self.view.clone();
        self.dispatch.reform(move |event| {
            let mut view = view.clone();
            change(&mut view, event);
            Action::Look(view)
        })
    }
}
