//! Reading weapons and armor from a scenario.

use hitdice_format::Refusal;
use hitdice_format::scenario::typed::{Object, Typed};
use hitdice_format::scenario::{Group, NAME};
use hitdice_roguelike::table::Table;

use crate::combatants::{Armor, Outfit, Wand, Weapon};
use crate::fields::{BEATITUDE, ENCHANTMENT, EROSION, POISONED, WAND, WORN};
use crate::tables::{ArmorType, Artifact, Item, Tables};
use crate::vocabulary::Beatitude;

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
        enchantment: if base.class.takes_enchantment() { item.integer(&ENCHANTMENT) } else { 0 },
        beatitude: item.choice(&BEATITUDE),
        erosion: item.integer(&EROSION),
        poisoned: item.flag(&POISONED),
        ..Weapon::plain(base)
    }))
}

/// The scenario's wand, if it has one.
pub fn wand(tables: &'static Tables, scenario: &Group) -> Result<Option<Wand>, Refusal> {
    let Some(item) = scenario.group(&WAND) else { return Ok(None) };
    let base = item.require(&NAME, |name| tables.find_wand(name))?;
    Ok(Some(Wand { base, is_cursed: item.choice(&BEATITUDE) == Beatitude::Cursed }))
}

/// The artifact that an entry of `worn` names, if it is no armor, like the Eyes of the Overworld.
pub fn trinket(tables: &'static Tables, piece: &Group) -> Option<&'static Artifact> {
    let name = piece.name(&NAME)?;
    match tables.wearables().get(name) {
        Some(item) => item.artifact.filter(|_| !item.base.slot.takes_armor()),
        // This comes last, because a name that is no artifact's starts a slow search for similar ones.
        None if tables.weapons().get(name).is_none() => tables.find_artifact(name).ok(),
        None => None,
    }
}

/// The armor that a monster wears.
pub fn outfit(tables: &'static Tables, monster: &Group) -> Result<Outfit, Refusal> {
    let mut pieces = Vec::new();
    for piece in monster.groups(&WORN) {
        if trinket(tables, piece).is_none() {
            pieces.push(worn(tables.armor(), piece)?);
        }
    }
    Ok(Outfit(pieces))
}

/// The armor that the hero wears, and the jewelry.
pub fn equipment(tables: &'static Tables, hero: &Group) -> Result<(Outfit, Outfit), Refusal> {
    let (mut armor, mut jewelry) = (Outfit::default(), Outfit::default());
    for piece in hero.groups(&WORN) {
        match worn(tables.wearables(), piece) {
            Ok(piece) if piece.item.base.slot.takes_armor() => armor.0.push(piece),
            Ok(piece) => jewelry.0.push(piece),
            Err(_) if trinket(tables, piece).is_some() => {}
            Err(unknown) => return Err(unknown),
        }
    }
    Ok((armor, jewelry))
}

fn worn(table: &Table<Item<ArmorType>>, piece: &Group) -> Result<Armor, Refusal> {
    Ok(Armor {
        enchantment: piece.integer(&ENCHANTMENT),
        beatitude: piece.choice(&BEATITUDE),
        erosion: piece.integer(&EROSION),
        ..Armor::plain(*piece.require(&NAME, |name| table.find(name))?)
    })
}
