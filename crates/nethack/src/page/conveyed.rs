//! The chance that eating a corpse gives each intrinsic (eat.c `cpostfx`, `givit`).

use crate::tables::Species;
use crate::vocabulary::{Intrinsic, Trait};

/// The game picks one of the corpse's intrinsics, then rolls for it against the species' level.
pub fn chances(species: &Species) -> impl Iterator<Item = (Intrinsic, f64)> {
    let count = species.conveys.len() as f64;
    let level_in = |sides: i32| f64::from(species.level.min(sides)) / f64::from(sides);
    // Half the time a mind flayer gives Intelligence instead, unless that is at its limit.
    let picked = if species.traits.has(Trait::BrainFood) { 0.5 / count } else { 1.0 / count };
    species.conveys.iter().map(move |&intrinsic| {
        let granted = match intrinsic {
            Intrinsic::Strength if count == 1.0 => 0.5,
            Intrinsic::Strength => 1.0,
            Intrinsic::Telepathy => level_in(1),
            Intrinsic::Teleportitis => level_in(10),
            Intrinsic::TeleportControl => level_in(12),
            Intrinsic::Poison if species.traits.has(Trait::RichInVenom) => {
                0.25 + 0.75 * level_in(15)
            }
            // These last only a while, and have a second and better roll.
            Intrinsic::Acid => 1.0 - (1.0 - level_in(15)) * (1.0 - level_in(3)),
            Intrinsic::Petrification => 1.0 - (1.0 - level_in(15)) * (1.0 - level_in(6)),
            _ => level_in(15),
        };
        (intrinsic, picked * granted)
    })
}
