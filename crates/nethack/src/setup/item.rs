//! Reading weapons and armor from a scenario.

use hitdice_format::Refusal;
use hitdice_format::scenario::typed::{Object, Typed};
use hitdice_format::scenario::{Group, NAME};

use crate::combatants::{Armor, Outfit, Weapon};
use crate::fields::{BEATITUDE, ENCHANTMENT, EROSION, POISONED, WORN};
use crate::tables::{Item, Tables};
use crate::vocabulary::ItemClass;

/// The weapon in `field` of `owner`, if there is one.
pub fn weapon(
    tables: &'static Tables,
    owner: &Group,
    field: &Typed<Object>,
) -> Result<Option<Weapon>, Refusal> {
    let Some(item) = owner.group(field) else { return Ok(None) };
    let Item { base, artifact } = item.require(&NAME, |name| tables.find_weapon(name))?;
    Ok(Some(Weapon {
        artifact,
        enchantment: if base.class == ItemClass::Stone { 0 } else { item.integer(&ENCHANTMENT) },
        beatitude: item.choice(&BEATITUDE),
        erosion: item.integer(&EROSION),
        poisoned: item.flag(&POISONED),
        ..Weapon::plain(base)
    }))
}

/// The armor that `wearer` wears.
pub fn outfit(tables: &'static Tables, wearer: &Group) -> Result<Outfit, Refusal> {
    // The Eyes of the Overworld are worn, but are no armor.
    let is_other_artifact = |name: &str| {
        tables.armor().get(name).is_none()
            && tables.weapons().get(name).is_none()
            && tables.find_artifact(name).is_ok()
    };
    let mut pieces = Vec::new();
    for piece in wearer.groups(&WORN) {
        if !piece.name(&NAME).is_some_and(is_other_artifact) {
            let item = *piece.require(&NAME, |name| tables.armor().find(name))?;
            pieces.push(Armor {
                enchantment: piece.integer(&ENCHANTMENT),
                beatitude: piece.choice(&BEATITUDE),
                erosion: piece.integer(&EROSION),
                ..Armor::plain(item)
            });
        }
    }
    Ok(Outfit(pieces))
}
