//! The scenario fields and table types that NetHack and its variants share. This crate has no
//! combat rules.

#![warn(missing_docs)]

pub mod dialect;
pub mod fields;
pub mod fight_controls;
pub mod gear_figures;
pub mod hit_points;
pub mod late_duel;
pub mod limits;
pub mod outfitting;
pub mod paths;
mod sets;
pub mod shorthand;
pub mod slots;
pub mod table;
pub mod vocabulary;

pub use sets::SETS;
