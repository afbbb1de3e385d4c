//! What goes in and what comes out, for any game: the fields of a scenario, the result, and the
//! problems and notes that a user is told of.
//!
//! A game declares its [fields](scenario::Field). Its [`Schema`](scenario::Schema) then turns JSON
//! or a link's [parameters](scenario::Params) into [checked values](scenario::Group).

#![warn(missing_docs)]

pub mod area;
mod arrange;
pub mod item;
mod named;
pub mod names;
mod note;
mod problem;
pub mod report;
pub mod scenario;

pub use arrange::Arrange;
pub use named::{Named, Set, parsed, place_among};
pub use note::{Note, NoteKind};
pub use problem::{Problem, Refusal, RefusalKind};
