//! The pickers' lists, and the glyphs of things.

use hitdice_format::{Arrange, Named};
use hitdice_game::page::{Catalog, Choice, Glyph};

use crate::combatants::Armor;
use crate::rules::Zap;
use crate::tables::{
    Amount, ArmorType, Gifts, Item, Record, Species, Spell, Tables, WandType, WeaponType,
};
use crate::vocabulary::{ItemClass, ItemTrait, Magic, Material, Property, Slot};

pub const SPELLBOOK: Glyph = Glyph { symbol: '+', color: "white" };
pub const WAND: Glyph = Glyph { symbol: '/', color: "cyan" };

pub fn choices(tables: &'static Tables, catalog: Catalog) -> Vec<Choice> {
    let mut choices: Vec<Choice> = match catalog {
        Catalog::Weapons => tables.weapons().iter().copied().map(weapon).collect(),
        Catalog::Armor => tables.armor().iter().copied().map(armor).collect(),
        Catalog::Slot(slot) => {
            let all = tables.wearables().iter().copied();
            all.filter(|item| item.base.slot.name() == slot).map(armor).collect()
        }
        Catalog::Spells => tables.spells.iter().map(spell).collect(),
        Catalog::Wands => tables.wands.iter().filter_map(wand).collect(),
        Catalog::Monsters => tables.species.iter().map(monster).collect(),
        Catalog::Ammunition | Catalog::Shields | Catalog::Artifacts => Vec::new(),
    };
    if catalog != Catalog::Monsters {
        let is_no_attack = |name| {
            catalog == Catalog::Spells
                && tables.find_spell(name).is_ok_and(|spell| spell.attack.is_none())
        };
        choices.arrange_by_key(|choice| {
            (is_no_attack(choice.name), hitdice_format::names::fold(choice.name))
        });
    }
    choices
}

fn monster(species: &'static Species) -> Choice {
    let facts = format!("level {} · AC {} · {}", species.level, species.ac, species.size);
    Choice::new(&species.name, &species.other_names(), monster_glyph(species), facts)
}

fn spell(spell: &'static Spell) -> Choice {
    let facts =
        format!("level {} · {}", spell.level, spell.attack.map_or("failure rate only", use_of));
    Choice::new(&spell.name, &[], SPELLBOOK, facts)
}

/// A wand that is not worked out is not offered.
fn wand(wand: &'static WandType) -> Option<Choice> {
    let magic = wand.attack?;
    let kind = if Zap::of_a_wand(magic).is_a_ray() { "ray" } else { "beam" };
    Some(Choice::new(&wand.name, &wand.other_names(), WAND, format!("{kind} · {}", use_of(magic))))
}

fn use_of(magic: Magic) -> &'static str {
    if magic.purpose().is_some() { "no damage" } else { "attack" }
}

fn weapon(item: Item<WeaponType>) -> Choice {
    let base = item.base;
    let extra = match item.artifact.and_then(|artifact| artifact.damage).map(|bonus| bonus.dice) {
        Some(Amount::Dice(dice)) => format!(" +{dice}"),
        Some(Amount::Double) => " ×2".to_owned(),
        None => String::new(),
    };
    let hands = if base.traits.has(ItemTrait::TwoHanded) { " · 2 hands" } else { "" };
    let facts = match base.class {
        ItemClass::Corpse => "turns to stone · needs gloves".to_owned(),
        _ => format!("{} / {}{extra} · {}{hands}", base.small, base.large, base.skill),
    };
    Choice::new(item.name(), &item.other_names(), weapon_glyph(base), facts)
}

fn armor(item: Item<ArmorType>) -> Choice {
    let (base, mut facts) = (item.base, Vec::new());
    if base.slot.takes_armor() || base.ac > 0 {
        facts.push(format!("AC {}", base.ac));
    }
    if base.magic_cancellation > 0 {
        facts.push(format!("MC {}", base.magic_cancellation));
    }
    facts.extend(in_words(Armor::plain(item).gifts()));
    for (kind, words) in [
        (ItemTrait::Protects, "adds to AC"),
        (ItemTrait::AddsDamage, "adds damage"),
        (ItemTrait::AddsAccuracy, "adds to hit"),
        (ItemTrait::AddsToAnAttribute, "changes an attribute"),
    ] {
        if base.traits.has(kind) {
            facts.push(words.to_owned());
        }
    }
    if facts.is_empty() {
        facts.push("not counted".to_owned());
    }
    let glyph = match base.slot {
        Slot::Ring => Glyph { symbol: '=', color: "yellow" },
        Slot::Amulet => Glyph { symbol: '"', color: "cyan" },
        Slot::Eyes => Glyph { symbol: '(', color: "bright cyan" },
        _ => Glyph { symbol: '[', color: color_of(base.material) },
    };
    Choice::new(item.name(), &item.other_names(), glyph, facts.join(" · "))
}

/// Each gift as a player says it, such as `fire resistance` or `very fast`. Protection is left out,
/// since it shows in AC and magic cancellation.
pub fn in_words(gifts: Gifts) -> Vec<String> {
    let mut words = Vec::new();
    for element in gifts.resistances.iter() {
        words.push([element.name(), " resistance"].concat());
    }
    for property in gifts.properties.iter() {
        match property {
            Property::Protection | Property::Guarding => {}
            Property::Esp => words.push("ESP".to_owned()),
            _ => words.push(property.name().to_owned()),
        }
    }
    words.extend(gifts.speed.map(|speed| speed.name().to_owned()));
    words
}

pub fn monster_glyph(species: &'static Species) -> Glyph {
    Glyph { symbol: species.glyph, color: &species.color }
}

pub fn weapon_glyph(base: &WeaponType) -> Glyph {
    let symbol = match base.class {
        ItemClass::Weapon => ')',
        ItemClass::Tool => '(',
        ItemClass::Stone => '*',
        ItemClass::Corpse => '%',
        ItemClass::Ball => '0',
        ItemClass::Armor => '[',
    };
    Glyph { symbol, color: color_of(base.material) }
}

/// The game's colour for things made of `material` (color.h).
fn color_of(material: Material) -> &'static str {
    match material {
        Material::Iron | Material::Metal | Material::Mithril | Material::Steel => "cyan",
        Material::Wood | Material::Leather | Material::Cloth | Material::Plastic => "brown",
        Material::Silver
        | Material::Mineral
        | Material::DragonHide
        | Material::Adamantine
        | Material::SpiderSilk => "gray",
        Material::Copper | Material::Flesh | Material::Bronze | Material::Gold => "yellow",
        Material::Glass
        | Material::Platinum
        | Material::Bone
        | Material::Paper
        | Material::Gemstone
        | Material::None => "white",
    }
}
