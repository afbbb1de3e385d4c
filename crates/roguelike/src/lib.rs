//! What NetHack and its variants have alike in their scenarios and tables. No rule is here.

#![warn(missing_docs)]

pub mod fields;
pub mod paths;
mod sets;
pub mod table;
pub mod vocabulary;

pub use sets::SETS;
