//! What dNetHack shows on a page: its form, its pickers' lists and its cards.

mod cards;
mod choices;
mod follow_up;
mod form;
mod style_form;

pub(super) use cards::cards;
pub(super) use choices::choices;
pub(super) use follow_up::follow_up;
pub(super) use form::form;
