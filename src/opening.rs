//! Draws the page in several steps when it opens.
//!
//! A browser compiles each function when it is first called, so the first drawing takes many times as
//! long as any later one. In steps, the answer is painted before the form is made, and the page can
//! respond in between.

use yew::prelude::*;

use crate::browser::{draw_extras_in_turn, next_task, painted, spawn_for_an_effect};

const PANELS: usize = 3;
const DRAWERS: usize = 4;

/// The answer comes first, then each panel, then the tabs, and then what is in each drawer.
const LAST_STEP: usize = PANELS + 1 + DRAWERS;

/// How much of the page is drawn.
#[derive(Clone, Copy)]
pub struct Opening(usize);

impl Opening {
    pub fn has_panel(self, place: usize) -> bool {
        self.0 > place
    }

    /// Until this is so, the style sheet shows only what the panels cannot move.
    pub fn has_every_panel(self) -> bool {
        self.0 >= PANELS
    }

    pub fn has_details(self) -> bool {
        self.0 > PANELS
    }

    pub fn has_drawer(self, place: usize) -> bool {
        self.is_over() || self.0 > PANELS + 1 + place
    }

    pub fn is_over(self) -> bool {
        self.0 == LAST_STEP
    }
}

/// The steps begin once the game `is_loaded`. If it is so from the start, the program has run before, and
/// all is drawn at once.
#[hook]
pub fn use_opening(is_loaded: bool) -> Opening {
    let step = use_state(|| if is_loaded { LAST_STEP } else { 0 });
    let next = step.setter();
    use_effect_with((*step, is_loaded), move |&(step, is_loaded)| {
        spawn_for_an_effect(async move |wish| {
            match step {
                _ if !is_loaded || step == LAST_STEP => return,
                0 => painted().await,
                _ => next_task().await,
            }
            if wish.stands() {
                next.set(step + 1);
            }
        })
    });
    draw_extras_in_turn(*step < LAST_STEP);
    Opening(*step)
}
