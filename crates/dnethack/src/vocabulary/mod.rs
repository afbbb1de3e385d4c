//! The names that dNetHack's scenarios and tables use.

mod hero;
mod item;
mod monster;
mod power;

use hitdice_format::named;
pub use hitdice_roguelike::vocabulary::{
    Beatitude, Encumbrance, First, Gear, HeroSpeed, MonsterSpeed, Property as Intrinsic, Reading,
};

pub use hero::*;
pub use item::*;
pub use monster::*;
pub use power::*;

named! {
    pub enum Action {
        Melee = "melee", Fire = "fire", Apply = "apply", MonsterMelee = "monster-melee",
    }
}
