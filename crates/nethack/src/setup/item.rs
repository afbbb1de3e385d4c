//! Reading weapons and armor from a scenario.

use crate::details;
use hitdice_format::scenario::typed::{Object, Typed};
use hitdice_format::scenario::{Group, NAME};
use hitdice_format::{Refusal, RefusalKind, Set};
use hitdice_roguelike::table::Table;

use crate::combatants::{Armor, Outfit, Wand, Weapon};
use crate::fields::{
    BEATITUDE, ENCHANTMENT, EROSION, MATERIAL, POISONED, PROPERTIES, QUALITY, SCALES, TAINTED,
    WAND, WORN,
};
use crate::tables::{ArmorType, Artifact, Item, Makeable, Tables};
use crate::vocabulary::*;

/// The weapon in `field` of `owner`, if there is one.
pub fn weapon(
    tables: &'static Tables,
    owner: &Group,
    field: &Typed<Object>,
) -> Result<Option<Weapon>, Refusal> {
    let Some(item) = owner.group(field) else { return Ok(None) };
    let find =
        |name: &str| in_a_material_or(tables.weapons(), name, &|name| tables.find_weapon(name));
    let (Item { base, artifact }, named) = item.require(&NAME, find)?;
    let plain = Weapon { artifact, ..Weapon::plain(base) };
    Ok(Some(Weapon {
        material: material(item).or(named).unwrap_or(plain.usual_material()),
        enchantment: if base.class.takes_enchantment() { item.integer(&ENCHANTMENT) } else { 0 },
        beatitude: item.choice(&BEATITUDE),
        erosion: item.integer(&EROSION),
        poisoned: item.flag(&POISONED),
        tainted: item.flag(&TAINTED),
        quality: item.choice(&QUALITY),
        properties: properties(item, artifact.is_some())?,
        ..plain
    }))
}

fn material(item: &Group) -> Option<Material> {
    item.has(&MATERIAL).then(|| item.choice(&MATERIAL).material())
}

fn properties(item: &Group, is_an_artifact: bool) -> Result<Set<ItemProperty>, Refusal> {
    let properties = item.choices(&PROPERTIES);
    let message = match properties.iter().filter_map(ItemProperty::element).count() {
        _ if is_an_artifact && properties != Set::default() => {
            "An artifact cannot have a property."
        }
        2.. => "An item can have only one of fire, frost, lightning, venom and decay.",
        _ => return Ok(properties),
    };
    Err(RefusalKind::Invalid.on(item.path_of(&PROPERTIES), message))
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
            pieces.push(worn(tables, tables.armor(), piece)?);
        }
    }
    Ok(Outfit(pieces))
}

/// The armor that the hero wears, and the jewelry.
pub fn equipment(tables: &'static Tables, hero: &Group) -> Result<(Outfit, Outfit), Refusal> {
    let (mut armor, mut jewelry) = (Outfit::default(), Outfit::default());
    for piece in hero.groups(&WORN) {
        match worn(tables, tables.wearables(), piece) {
            Ok(piece) if piece.item.base.slot.takes_armor() => armor.0.push(piece),
            Ok(piece) => jewelry.0.push(piece),
            Err(_) if trinket(tables, piece).is_some() => {}
            Err(unknown) => return Err(unknown),
        }
    }
    Ok((armor, jewelry))
}

fn worn(
    tables: &'static Tables,
    table: &Table<Item<ArmorType>>,
    piece: &Group,
) -> Result<Armor, Refusal> {
    let find = |name: &str| in_a_material_or(table, name, &|name| table.find(name).copied());
    let (item, named) = piece.require(&NAME, find)?;
    let scales = match piece.choice(&SCALES) {
        Scales::None => None,
        _ if item.base.slot != Slot::Suit => {
            return Err(RefusalKind::Invalid
                .on(piece.path_of(&SCALES), "Only a suit can have scales fused to it."));
        }
        color => tables.armor().get(&format!("{color} dragon scales")).map(|scales| scales.base),
    };
    let plain = Armor::plain(item);
    Ok(Armor {
        material: material(piece).or(named).unwrap_or(plain.material),
        enchantment: piece.integer(&ENCHANTMENT),
        beatitude: piece.choice(&BEATITUDE),
        erosion: piece.integer(&EROSION),
        quality: piece.choice(&QUALITY),
        properties: properties(piece, item.artifact.is_some())?,
        scales,
        ..plain
    })
}

/// Finds an item whose name includes its material, or else by `find`.
fn in_a_material_or<T: Makeable>(
    table: &Table<Item<T>>,
    name: &str,
    find: &dyn Fn(&str) -> Result<Item<T>, Refusal>,
) -> Result<(Item<T>, Option<Material>), Refusal> {
    match details::in_a_material(table, name) {
        Some((item, material)) => Ok((item, Some(material))),
        None => Ok((find(name)?, None)),
    }
}
