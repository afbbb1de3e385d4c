//! What one edition of NetHack decides for itself.

use hitdice_dice::{Blow, Roll};

use super::rules::{Foe, Strike};

pub(super) struct Edition {
    /// The damage of a blow that has landed on the given d20: the shared steps in this edition's order.
    pub hit: fn(&Strike<'_>, Roll<'_>, &mut Foe) -> Blow,
}
