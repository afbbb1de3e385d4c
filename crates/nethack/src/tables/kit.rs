//! The items of the Elvenking's generated gear, which are found in the tables when those are read.

use super::{ArmorType, Item, Species, Tables, WeaponType};
use crate::vocabulary::{KitPiece, Trait};
use hitdice_format::Named;

/// Where each piece is in the table of weapons or of armor.
#[derive(Default)]
pub struct Positions {
    weapons: Vec<(KitPiece, usize)>,
    armor: Vec<(KitPiece, usize)>,
}

impl Positions {
    /// Fails if some species is generated with the kit and the tables lack one of its pieces.
    pub fn find(
        species: &[Species],
        weapons: &[WeaponType],
        armor: &[ArmorType],
    ) -> Result<Self, String> {
        let mut positions = Self::default();
        if !species.iter().any(|species| species.traits.has(Trait::RoyalKit)) {
            return Ok(positions);
        }
        let missing = |piece| format!("the royal kit's {piece} is not in the tables");
        for piece in KitPiece::FOR_MELEE {
            let place = weapons.iter().position(|weapon| weapon.name == piece.name());
            positions.weapons.push((piece, place.ok_or_else(|| missing(piece))?));
        }
        for piece in KitPiece::ARMOR {
            let place = armor.iter().position(|armor| armor.name == piece.name());
            positions.armor.push((piece, place.ok_or_else(|| missing(piece))?));
        }
        Ok(positions)
    }
}

impl Tables {
    /// The record of a piece, if it is a weapon for melee.
    pub fn kit_weapon(&self, piece: KitPiece) -> Option<&WeaponType> {
        let (_, place) = self.kit.weapons.iter().find(|(known, _)| *known == piece)?;
        self.weapon_types.get(*place)
    }

    /// The record of a piece, if it is armor.
    pub fn kit_armor(&'static self, piece: KitPiece) -> Option<Item<ArmorType>> {
        let (_, place) = self.kit.armor.iter().find(|(known, _)| *known == piece)?;
        Some(Item { base: self.armor_types.get(*place)?, artifact: None })
    }
}
