//! The words that NetHack's tables and scenarios are made of, and what follows from a word alone.

mod attacks;
mod hero;
mod items;
mod magic;
mod mishaps;
mod species;

pub use attacks::*;
pub use hero::*;
pub use items::*;
pub use magic::*;
pub use mishaps::*;
pub use species::*;

pub use hitdice_roguelike::vocabulary::*;
