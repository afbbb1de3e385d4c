//! The kinds of thing that a hero's pack holds.

use hitdice_format::named;

named! {
    /// What sort of item something is.
    pub enum ItemKind {
        /// Anything that is wielded, thrown or fired, such as a sword, an arrow or a gem.
        Weapon = "weapon",
        /// A wand.
        Wand = "wand",
        /// A piece of armor.
        Armor = "armor",
        /// A ring, an amulet or a pair of lenses.
        Jewel = "jewel",
    }
}

/// Something that can be worn.
#[derive(Clone, Copy)]
pub struct Wearable {
    /// Its name in a scenario.
    pub name: &'static str,
    /// Where it is worn, such as `helm` or `ring`.
    pub slot: &'static str,
    /// Whether it is armor or a jewel.
    pub kind: ItemKind,
}
