//! The pickers' lists, and the glyphs of things.

use crate::arrange::Arrange;
use crate::nethack::tables::{Amount, ArmorType, Item, Record, Species, Spell, Tables, WeaponType};
use crate::nethack::vocabulary::{ItemClass, ItemTrait, Material};
use crate::page::{Catalog, Choice, Glyph};

pub const MONSTERS: Catalog = Catalog("monsters");
pub const WEAPONS: Catalog = Catalog("weapons");
pub const SPELLS: Catalog = Catalog("spells");
pub const ARMOR: Catalog = Catalog("armor");

pub const SPELLBOOK: Glyph = Glyph { symbol: '+', color: "white" };

pub fn choices(tables: &'static Tables, catalog: Catalog) -> Vec<Choice> {
    let mut choices: Vec<Choice> = match catalog {
        WEAPONS => tables.weapons().iter().copied().map(weapon).collect(),
        ARMOR => tables.armor().iter().copied().map(armor).collect(),
        SPELLS => tables.spells.iter().map(spell).collect(),
        _ => tables.species.iter().map(monster).collect(),
    };
    if catalog != MONSTERS {
        let is_no_attack = |name| {
            catalog == SPELLS && tables.find_spell(name).is_ok_and(|spell| spell.attack.is_none())
        };
        choices
            .arrange_by_key(|choice| (is_no_attack(choice.name), crate::names::fold(choice.name)));
    }
    choices
}

fn monster(species: &'static Species) -> Choice {
    let facts = format!("level {} · AC {} · {}", species.level, species.ac, species.size);
    Choice::new(&species.name, &species.other_names(), monster_glyph(species), facts)
}

fn spell(spell: &'static Spell) -> Choice {
    let facts = format!(
        "level {} · {}",
        spell.level,
        if spell.attack.is_some() { "attack" } else { "failure rate only" }
    );
    Choice::new(&spell.name, &[], SPELLBOOK, facts)
}

fn weapon(item: Item<WeaponType>) -> Choice {
    let base = item.base;
    let extra = match item.artifact.and_then(|artifact| artifact.damage).map(|bonus| bonus.dice) {
        Some(Amount::Dice(dice)) => format!(" +{dice}"),
        Some(Amount::Double) => " ×2".to_owned(),
        None => String::new(),
    };
    let hands = if base.traits.has(ItemTrait::TwoHanded) { " · 2 hands" } else { "" };
    let facts = format!("{} / {}{extra} · {}{hands}", base.small, base.large, base.skill);
    Choice::new(item.name(), &item.other_names(), weapon_glyph(base), facts)
}

fn armor(item: Item<ArmorType>) -> Choice {
    let glyph = Glyph { symbol: '[', color: color_of(item.base.material) };
    let facts = format!("{} · AC {} · weight {}", item.base.slot, item.base.ac, item.base.weight);
    Choice::new(item.name(), &item.other_names(), glyph, facts)
}

pub fn monster_glyph(species: &'static Species) -> Glyph {
    Glyph { symbol: species.glyph, color: &species.color }
}

pub fn weapon_glyph(base: &WeaponType) -> Glyph {
    let symbol = match base.class {
        ItemClass::Weapon => ')',
        ItemClass::Tool => '(',
        ItemClass::Stone => '*',
    };
    Glyph { symbol, color: color_of(base.material) }
}

/// The game's colour for things made of `material` (color.h).
fn color_of(material: Material) -> &'static str {
    match material {
        Material::Iron | Material::Metal | Material::Mithril => "cyan",
        Material::Wood | Material::Leather | Material::Cloth | Material::Plastic => "brown",
        Material::Silver | Material::Mineral | Material::DragonHide => "gray",
        Material::Copper => "yellow",
        Material::Glass | Material::Platinum | Material::Bone | Material::None => "white",
    }
}
