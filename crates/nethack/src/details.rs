//! Which details an item can have, in an edition whose items come in several materials.

use hitdice_format::Named;
use hitdice_format::scenario::{NAME, Params, join};
use hitdice_roguelike::table::Table;

use crate::fields::{MATERIAL, PROPERTIES, SCALES};
use crate::tables::{Item, Makeable, Tables};
use crate::vocabulary::{Material, MaterialWord, Slot};

/// The materials that an item can have in play, its usual one first. An artifact has only its own.
pub fn materials<T: Makeable>(item: Item<T>) -> Vec<Material> {
    let (usual, others) = item.base.materials();
    match item.artifact {
        Some(artifact) => vec![artifact.material.unwrap_or(usual)],
        None => [usual].into_iter().chain(others.iter()).collect(),
    }
}

/// The material that the parameters give the item at `item`, if they give one.
pub fn material_in(params: &Params, item: &str) -> Option<Material> {
    Some(MaterialWord::from_typed(params.filled(&join(item, MATERIAL.key))?)?.material())
}

/// The paths of those details of the item at `item` that a thing of its name cannot have.
pub fn unfit(tables: &'static Tables, params: &Params, item: &str) -> Vec<String> {
    let name = params.filled(&join(item, NAME.key)).unwrap_or_default();
    let (materials, is_an_artifact, is_a_suit) =
        match (tables.weapons().get(name), tables.wearables().get(name)) {
            (Some(&it), _) => (materials(it), it.artifact.is_some(), false),
            (_, Some(&it)) => (materials(it), it.artifact.is_some(), it.base.slot == Slot::Suit),
            _ => return Vec::new(),
        };
    let is_foreign = material_in(params, item).is_some_and(|it| !materials.contains(&it));
    let details =
        [(MATERIAL.key, is_foreign), (PROPERTIES.key, is_an_artifact), (SCALES.key, !is_a_suit)];
    let unfit =
        details.into_iter().filter(|(_, is_unfit)| *is_unfit).map(|(key, _)| join(item, key));
    unfit.filter(|path| params.filled(path).is_some()).collect()
}

/// Reads another edition's name for an item in a material, such as `silver saber`, if this edition has
/// no item of that name and can make the plain one of that material.
pub fn in_a_material<T: Makeable>(
    table: &Table<Item<T>>,
    name: &str,
) -> Option<(Item<T>, Material)> {
    let (word, rest) = name.trim().split_once(' ').filter(|_| table.get(name).is_none())?;
    let (material, item) = (MaterialWord::from_typed(word)?.material(), *table.get(rest)?);
    item.base.can_be_made_of(material).then_some((item, material))
}

/// The item that is called `name`, with or without a material.
pub fn called<T: Makeable>(table: &Table<Item<T>>, name: &str) -> Option<Item<T>> {
    table.get(name).copied().or_else(|| Some(in_a_material(table, name)?.0))
}
