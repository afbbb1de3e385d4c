//! The controls that only EvilHack's form has: an item's details, darkness, and how a spell is cast.

use hitdice_format::report::wording::capitalized;
use hitdice_format::scenario::{NAME, join};
use hitdice_format::{Named, fields};
use hitdice_game::page::{Catalog, Control, Row, owned_by};

use crate::controls::{Controls, Spot};
use crate::fields::*;
use crate::tables::{Item, Makeable};
use crate::vocabulary::{ItemProperty, ItemTrait, Slot};
use crate::{details, paths};

pub fn at(make: &Controls<'_>, spot: Spot<'_>) -> Vec<Row> {
    match spot {
        Spot::Hero => vec![make.row(paths::HERO, fields![DARK])],
        Spot::Weapon(item) => vec![of_a_weapon(make, item).unwrap_or_default()],
        Spot::Armor(piece) => vec![of_armor(make, piece).unwrap_or_default()],
        Spot::Spell => vec![of_a_spell(make)],
    }
}

/// Keeps the controls that count for the item, and those that are set all the same.
fn those_that_count<const N: usize>(controls: [(bool, Control); N]) -> Row {
    controls.into_iter().filter(|(counts, it)| *counts || it.is_set()).map(|(_, it)| it).collect()
}

fn of_a_weapon(make: &Controls<'_>, path: &str) -> Option<Row> {
    let name = make.params.filled(&join(path, NAME.key))?;
    let item = details::called(make.tables.weapons(), name);
    let is = |kind| item.is_some_and(|it| it.base.traits.has(kind));
    let is_made = item.is_some_and(|it| it.artifact.is_none() && it.base.class.takes_enchantment());
    Some(those_that_count([
        material(make, path, item, make.tables.weapons().get(name).is_some()),
        (is_made, Control::of(make.params, path, &QUALITY)),
        (is_made || is(ItemTrait::Bullet), property(make, path, ItemProperty::Venom)),
        (is(ItemTrait::Poisonable), Control::of(make.params, path, &TAINTED)),
    ]))
}

fn of_armor(make: &Controls<'_>, path: &str) -> Option<Row> {
    let name = make.params.filled(&join(path, NAME.key))?;
    let item = details::called(make.tables.wearables(), name);
    let is_armor = item.is_some_and(|it| it.base.slot.takes_armor());
    let is_made = is_armor && item.is_some_and(|it| it.artifact.is_none());
    let row = those_that_count([
        material(make, path, item, make.tables.wearables().get(name).is_some()),
        (is_made, Control::of(make.params, path, &QUALITY)),
        (is_made, property(make, path, ItemProperty::Oilskin)),
        (
            item.is_some_and(|it| it.base.slot == Slot::Suit),
            Control::of(make.params, path, &SCALES),
        ),
        (is_armor && path.starts_with(paths::HERO), Control::of(make.params, path, &BEATITUDE)),
    ]);
    Some(owned_by(&capitalized(item.map_or("its", |it| it.base.slot.name())), row))
}

/// The menu of materials, and whether there is a choice. A name such as `silver saber` has made it.
fn material<T: Makeable>(
    make: &Controls<'_>,
    path: &str,
    item: Option<Item<T>>,
    is_plainly_named: bool,
) -> (bool, Control) {
    let names: Vec<_> =
        item.map(details::materials).unwrap_or_default().into_iter().map(Named::name).collect();
    let menu =
        Control::of(make.params, path, &MATERIAL).among(&names, names.first().unwrap_or(&""));
    (is_plainly_named && names.len() > 1, menu)
}

/// A menu of the properties up to `last`, which are those that count in a fight. An item with
/// several has them all as one more option.
fn property(make: &Controls<'_>, path: &str, last: ItemProperty) -> Control {
    let names = [&[""], &ItemProperty::NAMES[..=last.index()]].concat();
    let menu =
        Control::blank(make.params, join(path, PROPERTIES.key), "Property").among(&names, "");
    menu.showing(|option| match option.value.as_str() {
        "" => "None".to_owned(),
        given => capitalized(&given.replace(',', " and ")),
    })
}

fn of_a_spell(make: &Controls<'_>) -> Row {
    let spell = make.params.filled(paths::SPELL).and_then(|name| make.tables.find_spell(name).ok());
    let can_storm = spell
        .and_then(|it| it.attack)
        .is_some_and(|it| super::RULE_SET.spells.storms.contains(&it));
    let manner = Control::yes_or_no(
        make.params,
        "",
        &ADVANCED,
        true,
        ["Explosions, from Skilled", "The basic spell"],
    );
    let staff = Control::picker(
        make.params,
        paths::WEAPON_NAME,
        "Wields",
        Catalog::Weapons,
        Some("nothing"),
    );
    those_that_count([(can_storm, manner), (true, staff)])
}
