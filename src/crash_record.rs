//! A record of the state in use, from which a panic can be reported.
//!
//! It is written ahead of time, because the state itself cannot be trusted after a panic.

use std::cell::{Cell, RefCell};

use hitdice_combat::study::Study;

use crate::link;
use crate::state::View;

thread_local! {
    static QUERY: RefCell<Option<String>> = const { RefCell::new(None) };
    static IS_EDITED: Cell<bool> = const { Cell::new(false) };
}

/// Records the state that is about to be worked on. `steps` counts the visitor's edits so far.
pub fn keep(study: &Study, view: &View, steps: u32) {
    QUERY.set(Some(link::complete(study, view)));
    IS_EDITED.set(steps > 0);
}

/// Takes out the query that opens the recorded state, if a state has been recorded.
pub fn take_query() -> Option<String> {
    QUERY.take()
}

/// Says whether the visitor had edited the recorded state.
pub fn is_edited() -> bool {
    IS_EDITED.get()
}
