//! The record types of the tables, which mirror the JSON files in the data folder.

use hitdice_dice::Formula;
use hitdice_format::{Named, Set, parsed};
use hitdice_roguelike::records;
use serde::{Deserialize, Deserializer};

use super::{Attack, ExtraDamage, Particulars, Test};
use crate::vocabulary::*;

records! {
    Species: [also],
    WeaponType: [appearance],
    ArmorType: [appearance],
    Artifact: [],
    Spell: [],
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Species {
    pub name: String,
    pub also: Vec<String>,
    pub glyph: char,
    pub color: String,
    pub level: i32,
    pub difficulty: i32,
    pub speed: i32,
    pub natural_ac: i32,
    pub dodge_ac: i32,
    pub protection_ac: i32,
    pub natural_dr: ByPart,
    pub magical_dr: ByPart,
    pub magic_resistance: i32,
    pub alignment: i32,
    pub size: Size,
    pub hit_die: i32,
    /// Fixed hit points, for a species that does not roll them.
    pub hit_points: Option<i32>,
    pub accuracy_per_level: f64,
    pub martial_skill: Rank,
    pub strength_damage: i32,
    /// The species' attacks, except those that depend on the hero having insight or lowered sanity.
    pub attacks: Vec<Attack>,
    pub resists: Set<Element>,
    pub traits: Set<Trait>,
}

impl Default for Species {
    fn default() -> Self {
        Self {
            name: String::new(),
            also: Vec::new(),
            glyph: ' ',
            color: String::new(),
            level: 0,
            difficulty: 0,
            speed: 0,
            natural_ac: 0,
            dodge_ac: 0,
            protection_ac: 0,
            natural_dr: ByPart::Alike(0),
            magical_dr: ByPart::Alike(0),
            magic_resistance: 0,
            alignment: 0,
            size: Size::Medium,
            hit_die: 8,
            hit_points: None,
            accuracy_per_level: 0.75,
            martial_skill: Rank::Unskilled,
            strength_damage: 0,
            attacks: Vec::new(),
            resists: Set::default(),
            traits: Set::default(),
        }
    }
}

impl Species {
    /// Returns the name with an article unless it is a proper name: `the jackal`, but `Demogorgon`.
    pub fn the(&self) -> String {
        format!("{}{}", if self.traits.has(Trait::ProperName) { "" } else { "the " }, self.name)
    }

    /// Returns the species' AC when it is awake and wears no armor.
    pub fn ac(&self) -> i32 {
        10 - self.natural_ac - self.protection_ac - self.dodge_ac
    }
}

/// A value that is either the same for all body parts or given for each, in `BodyPart` order.
/// The tables write it as a list of one figure or of five.
#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(try_from = "Vec<i32>")]
pub enum ByPart {
    Alike(i32),
    Each([i32; 5]),
}

impl TryFrom<Vec<i32>> for ByPart {
    type Error = &'static str;

    fn try_from(figures: Vec<i32>) -> Result<Self, Self::Error> {
        match figures[..] {
            [figure] => Ok(Self::Alike(figure)),
            _ => figures.try_into().map(Self::Each).map_err(|_| "DR has one figure or five"),
        }
    }
}

impl ByPart {
    pub fn at(self, part: BodyPart) -> i32 {
        match self {
            Self::Alike(figure) => figure,
            Self::Each(figures) => figures[part.index()],
        }
    }
}

/// A weapon's damage as main dice, bonus dice and a flat bonus. The three are kept apart because
/// size and material change each of them differently.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct BaseDice {
    /// How many dice, and of how many sides.
    pub main: (i32, i32),
    pub bonus: (i32, i32),
    pub flat: i32,
}

impl BaseDice {
    pub fn formula(self) -> Formula {
        Formula::dice(self.main.0, self.main.1).and(self.bonus.0, self.bonus.1).plus(self.flat)
    }

    pub(super) fn parse(text: &str) -> Option<Self> {
        let mut dice = Self::default();
        for (place, term) in text.split('+').enumerate() {
            let Some((count, sides)) = term.split_once('d') else {
                dice.flat = term.parse().ok()?;
                continue;
            };
            let group = if place == 0 { &mut dice.main } else { &mut dice.bonus };
            *group = (count.parse().unwrap_or(1), sides.parse().ok()?);
        }
        Some(dice)
    }
}

impl<'de> Deserialize<'de> for BaseDice {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        parsed(from, Self::parse)
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WeaponType {
    pub name: String,
    pub appearance: Option<String>,
    pub kind: WeaponKind,
    pub skill: Option<Skill>,
    pub small: BaseDice,
    pub large: BaseDice,
    #[serde(default)]
    pub to_hit: i32,
    #[serde(default)]
    pub types: Set<DamageType>,
    pub bulk: Size,
    /// The multiplier of the strength bonus when the hero's other hand is free. `None` means 1.
    pub strength_factor: Option<f64>,
    pub material: Material,
    #[serde(default)]
    pub weight: i32,
    #[serde(default)]
    pub price: i32,
    #[serde(default)]
    pub expert: Set<ExpertTrait>,
    #[serde(default)]
    pub traits: Set<ItemTrait>,
    pub guard: Option<Guard>,
    pub calibre: Option<Calibre>,
    /// How many squares a gun carries.
    pub range: Option<i32>,
    /// A gun adds one less than this to each volley, so the slowest guns take shots away.
    pub rate_of_fire: Option<i32>,
    pub particulars: Option<Box<Particulars>>,
    /// What holds while it is charged or lit. It is present for each weapon that can be.
    pub powered: Option<Box<Particulars>>,
}

impl WeaponType {
    /// Whether this is a launcher for missiles of that kind, if their sizes agree (obj.h
    /// `ammo_and_launcher`).
    pub fn takes(&self, missile: &Self) -> bool {
        let fits = match self.traits.has(ItemTrait::Atlatl) {
            true => missile.kind != WeaponKind::Launcher,
            false => missile.kind.is_ammunition() && missile.calibre == self.calibre,
        };
        self.kind == WeaponKind::Launcher && self.skill == missile.skill && fits
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ArmorType {
    pub name: String,
    pub appearance: Option<String>,
    pub slot: Slot,
    #[serde(default)]
    pub ac: i32,
    #[serde(default)]
    pub dr: i32,
    #[serde(default)]
    pub covers: Set<BodyPart>,
    pub bulk: Option<SuitBulk>,
    pub guard: Option<Guard>,
    #[serde(default)]
    pub bow_to_hit: i32,
    pub material: Material,
    #[serde(default)]
    pub weight: i32,
    #[serde(default)]
    pub traits: Set<ItemTrait>,
}

impl ArmorType {
    /// Whether it does something for a hero who wears it that is not worked out.
    pub fn leaves_something_out(&self) -> bool {
        let has = |wanted| self.traits.has(wanted);
        has(ItemTrait::Special) && !has(ItemTrait::Shuffled) || has(ItemTrait::HalvesBlows)
    }
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Artifact {
    pub name: String,
    pub base: String,
    pub used: Use,
    pub alignment: Option<Alignment>,
    /// In the hands of this role, it has the hero's alignment.
    pub role: Option<Role>,
    pub material: Option<Material>,
    pub size: Size,
    pub weight: Option<i32>,
    /// What it takes off AC while it is worn, beyond what its base item does.
    pub ac: i32,
    pub guard: Option<Guard>,
    pub to_hit_die: i32,
    pub damage_die: i32,
    pub element: Option<Affinity>,
    /// If this is not empty, the artifact's bonuses apply only to monsters that pass one of these
    /// tests.
    pub foes: Vec<Test>,
    /// If present, these expert traits replace those of the base item.
    pub expert: Option<Set<ExpertTrait>>,
    pub powers: Set<Power>,
    /// The roles that can hold it in the off hand.
    pub off_hand_of: Set<Role>,
    /// The artifacts beside which it can be held in the off hand.
    pub off_hand_beside: Vec<String>,
    pub particulars: Option<Box<Particulars>>,
}

impl Artifact {
    /// The powers that a player would look for on its card.
    pub fn effects(&self) -> impl Iterator<Item = Power> {
        self.powers.iter().take_while(|&power| power < Power::Doubles)
    }
}

/// The damage that an object property adds.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PropertyFacts {
    pub name: Property,
    pub extra_damage: Vec<ExtraDamage>,
}

/// A spell that the eldritch style can use.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Spell {
    pub name: String,
    pub level: i32,
    pub school: Skill,
    pub die: i32,
    pub element: Element,
    /// Whether it also coats the weapon in its element.
    #[serde(default)]
    pub coats: bool,
}
