//! What the MUDs offer the page.

mod cards;
mod edits;
mod form;

pub use cards::cards;
pub(super) use edits::follow_up;
pub(super) use form::form;
