//! Builds the lists that the pickers offer, and the map glyphs of items and monsters. Entries that
//! can be calculated exactly are listed first.

use crate::tables::UsualMake;
use hitdice_format::{Arrange, Named, Set};
use hitdice_game::page::{Catalog, Choice, Glyph};

use super::equipment::RING_OR_MASK;
use crate::tables::{ArmorType, Artifact, Entry, Record, Species, Tables, WeaponType};
use crate::vocabulary::{ItemTrait, Material, Power, Skill, Slot, Trait, Use, WeaponKind};

/// A picker entry, paired with `true` if it has special rules that the calculator leaves out.
type Offer = (Choice, bool);

pub fn choices(tables: &'static Tables, catalog: Catalog) -> Vec<Choice> {
    let (weapons, armors) = (tables.weapons().iter(), tables.armor().iter());
    let mut offers: Vec<Offer> = match catalog {
        Catalog::Weapons => weapons.map(|entry| weapon(entry, false)).collect(),
        Catalog::Ammunition => weapons.map(|entry| weapon(entry, true)).collect(),
        Catalog::Armor => armors.map(|entry| armor(entry, false)).collect(),
        Catalog::Shields => return choices(tables, Catalog::Slot(Slot::Shield.name())),
        Catalog::Slot(RING_OR_MASK) => armors
            .filter(|it| matches!(it.base.slot, Slot::Ring | Slot::Mask))
            .map(|it| armor(it, true))
            .collect(),
        Catalog::Slot(slot) => armors
            .filter(|entry| entry.base.slot.name() == slot)
            .map(|it| armor(it, true))
            .collect(),
        Catalog::Artifacts => tables.artifacts.iter().map(carried).collect(),
        Catalog::Monsters => tables.species.iter().map(monster).collect(),
        Catalog::Spells | Catalog::Wands => Vec::new(),
    };
    if catalog != Catalog::Monsters {
        offers.arrange_by_key(|(choice, _)| hitdice_format::names::fold(choice.name));
    }
    if matches!(catalog, Catalog::Weapons | Catalog::Ammunition) {
        let is_shot = catalog == Catalog::Ammunition;
        let kind = |name| tables.weapons().get(name).map(|entry| entry.base.kind);
        offers.arrange_by_key(|(it, _)| kind(it.name).is_some_and(|it| !is_meant(it, is_shot)));
    }
    offers.arrange_by_key(|&(_, is_inexact)| is_inexact);
    let marked = |(mut choice, is_inexact): Offer| {
        choice.facts.insert_str(0, if is_inexact { "not exact · " } else { "" });
        choice
    };
    offers.into_iter().map(marked).collect()
}

fn is_special<T>(entry: &Entry<T>, traits: Set<ItemTrait>) -> bool {
    entry.artifact.map_or(traits.has(ItemTrait::Special), |named| named.powers.has(Power::Special))
}

fn monster(species: &'static Species) -> Offer {
    let facts = match species.traits.has(Trait::RolledEachGame) {
        true => "different in each game".to_owned(),
        false => format!("level {} · AC {} · {}", species.level, species.ac(), species.size),
    };
    let choice = Choice::new(&species.name, &species.other_names(), monster_glyph(species), facts);
    (choice, species.traits.has(Trait::Special))
}

fn weapon(entry: &Entry<WeaponType>, is_shot: bool) -> Offer {
    let base = entry.base;
    let extra = entry.artifact.and_then(bonus).map(|bonus| format!(" {bonus}")).unwrap_or_default();
    let skill = base.skill.map(|skill| format!(" · {skill}")).unwrap_or_default();
    let facts = format!("{} / {}{extra}{skill}", base.small.formula(), base.large.formula());
    let is_misused = entry.artifact.is_some_and(|artifact| artifact.used != Use::Weapon)
        || is_shot && base.powered.as_ref().is_some_and(|powered| powered.energy_blade)
        || !is_shot
            && base.skill == Some(Skill::Boomerang)
            && !base.traits.has(ItemTrait::SwungFreely);
    let glyph = weapon_glyph(base, entry.material());
    let choice = Choice::new(entry.name(), &entry.other_names(), glyph, facts);
    (choice, is_special(entry, base.traits) || is_misused)
}

/// Whether a weapon of this kind is made to be shot or thrown, or else to be wielded.
fn is_meant(kind: WeaponKind, is_shot: bool) -> bool {
    is_shot == matches!(kind, WeaponKind::Ammo | WeaponKind::Stone | WeaponKind::Missile)
}

/// Formats an artifact's damage bonus briefly, as `+d6` or `×2`.
pub fn bonus(artifact: &Artifact) -> Option<String> {
    let die = (artifact.damage_die > 0).then(|| format!("+d{}", artifact.damage_die));
    die.or(artifact.powers.has(Power::Doubles).then(|| "×2".to_owned()))
}

/// What the hero's piece looks like is an assumption, and leaves the result exact. On a monster, it
/// is not worked out.
fn armor(entry: &Entry<ArmorType>, is_the_heros: bool) -> Offer {
    let (base, glyph) = (entry.base, armor_glyph(entry.material()));
    let ac = base.ac + entry.artifact.map_or(0, |artifact| artifact.ac);
    let facts = format!("{} · AC {ac} · DR {}", base.slot, base.dr);
    let choice = Choice::new(entry.name(), &entry.other_names(), glyph, facts);
    let is_inexact = match is_the_heros {
        true => entry.artifact.is_some() || base.leaves_something_out(),
        false => is_special(entry, base.traits),
    };
    (choice, is_inexact)
}

fn carried(artifact: &'static Artifact) -> Offer {
    let glyph = Glyph { symbol: '(', color: artifact.material.map_or("gray", color_of) };
    (
        Choice::new(&artifact.name, &artifact.other_names(), glyph, artifact.base.clone()),
        artifact.powers.has(Power::Special),
    )
}

pub fn monster_glyph(species: &'static Species) -> Glyph {
    Glyph { symbol: species.glyph, color: &species.color }
}

pub fn weapon_glyph(base: &WeaponType, material: Material) -> Glyph {
    let symbol = if base.kind == WeaponKind::Stone { '*' } else { ')' };
    Glyph { symbol, color: color_of(material) }
}

pub fn armor_glyph(material: Material) -> Glyph {
    Glyph { symbol: '[', color: color_of(material) }
}

fn color_of(material: Material) -> &'static str {
    match material {
        Material::Gold | Material::Copper => "yellow",
        Material::GreenSteel => "bright green",
        Material::Silver | Material::Stone | Material::Lead | Material::Obsidian => "gray",
        Material::Glass | Material::Gemstone => "bright cyan",
        _ if material.is_metal() => "cyan",
        _ if material <= Material::Wood => "brown",
        _ => "white",
    }
}
