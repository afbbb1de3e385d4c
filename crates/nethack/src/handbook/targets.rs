//! Targets that have only the qualities that they are given.

use hitdice_dice::d;
use hitdice_format::Named;
use hitdice_game::TargetKind;

use crate::combatants::{Body, Monster};
use crate::rules::hit_points;
use crate::setup::NetHackSetup;
use crate::tables::{Species, Tables};
use crate::vocabulary::{Alignment, Element, Size, Trait};

/// The level of a target that is not of level 0.
const LEVEL: i32 = 10;

/// One way in which a species can differ from a neutral one without traits or resistances.
#[derive(Clone, Copy)]
enum Quality {
    Is(Trait),
    Resists(Element),
    VulnerableTo(Element),
    /// Fire kills it outright on one hit in this many.
    BurnsUp(i32),
    Aligned(Option<Alignment>),
    /// Only a weapon of this enchantment harms it.
    Needs(i32),
    LevelZero,
    /// Its magic resistance is at least this. It counts as just this.
    MagicResistance(i32),
}

impl Quality {
    fn name(self) -> String {
        match self {
            Self::Is(Trait::HatesBlessings) => "undead or demon".to_owned(),
            Self::Is(Trait::SlashTarget) => "worm or jelly".to_owned(),
            Self::Is(Trait::PierceTarget) => "blob".to_owned(),
            Self::Is(Trait::PickTarget) => "hurt by picks".to_owned(),
            Self::Is(property) => property.to_string(),
            Self::Resists(element) => format!("resists {element}"),
            Self::VulnerableTo(element) => format!("vulnerable to {element}"),
            Self::BurnsUp(1) => "burns up".to_owned(),
            Self::BurnsUp(one_in) => format!("burns up 1 time in {one_in}"),
            Self::Aligned(Some(alignment)) => alignment.to_string(),
            Self::Aligned(None) => "unaligned".to_owned(),
            Self::Needs(enchantment) => format!("needs +{enchantment}"),
            Self::LevelZero => "level 0".to_owned(),
            Self::MagicResistance(percent) => format!("magic resistance {percent}"),
        }
    }

    fn is_of(self, species: &Species) -> bool {
        match self {
            Self::Is(property) => species.traits.has(property),
            Self::Resists(element) => species.resists.has(element),
            Self::VulnerableTo(element) => species.vulnerable_to.has(element),
            Self::BurnsUp(one_in) => species.burns_up == Some(one_in),
            Self::Aligned(alignment) => species.alignment.map(Alignment::of) == alignment,
            Self::Needs(enchantment) => species.needs == enchantment,
            Self::LevelZero => species.level == 0,
            Self::MagicResistance(percent) => species.magic_resistance.min(100) == percent,
        }
    }
}

/// The qualities of an edition's species.
pub struct Targets {
    tables: &'static Tables,
    qualities: Vec<Quality>,
}

impl Targets {
    pub fn of(setup: &NetHackSetup) -> Self {
        let tables = setup.tables;
        let most_needed = tables.species.iter().map(|species| species.needs).fold(0, i32::max);
        let mut qualities: Vec<_> = Trait::ALL.iter().copied().map(Quality::Is).collect();
        qualities.extend(Element::ALL.iter().copied().map(Quality::Resists));
        qualities.extend(
            [Some(Alignment::Lawful), Some(Alignment::Chaotic), None].map(Quality::Aligned),
        );
        qualities.extend(Element::ALL.iter().copied().map(Quality::VulnerableTo));
        let rarest_burning =
            tables.species.iter().filter_map(|species| species.burns_up).fold(0, i32::max);
        qualities.extend((1..=rarest_burning).map(Quality::BurnsUp));
        qualities.extend((1..=most_needed).map(Quality::Needs));
        qualities.push(Quality::LevelZero);
        qualities.extend([50, 100].map(Quality::MagicResistance));
        Self { tables, qualities }
    }

    pub fn assumption() -> String {
        format!(
            "Unless its row says otherwise, the target is neutral and of level {LEVEL}, and has no \
             magic resistance."
        )
    }

    pub fn names(&self) -> Vec<String> {
        self.qualities.iter().map(|quality| quality.name()).collect()
    }

    pub fn species(&self) -> Vec<(&'static str, TargetKind)> {
        let kind = |species: &'static Species| {
            let qualities =
                (0..self.qualities.len()).filter(|&at| self.qualities[at].is_of(species)).collect();
            (
                species.name.as_str(),
                TargetKind { is_large: Body::of(species).is_large(), qualities },
            )
        };
        self.tables.species.iter().map(kind).collect()
    }

    /// Turns `monster` into a target of this kind.
    pub fn make(&self, monster: &mut Monster, kind: &TargetKind) {
        let size = if kind.is_large { Size::Large } else { Size::Medium };
        let mut body = Body { alignment: Some(Alignment::Neutral), ..Body::plain(size) };
        let (mut level, mut needs) = (LEVEL, 0);
        for &at in &kind.qualities {
            match self.qualities[at] {
                Quality::Is(property) => body.traits.insert(property),
                Quality::Resists(element) => body.resistances.insert(element),
                Quality::VulnerableTo(element) => body.vulnerabilities.insert(element),
                Quality::BurnsUp(one_in) => body.burns_up = Some(one_in),
                Quality::Aligned(alignment) => body.alignment = alignment,
                Quality::Needs(enchantment) => needs = enchantment,
                Quality::LevelZero => level = 0,
                Quality::MagicResistance(percent) => body.magic_resistance = percent,
            }
        }
        // A hit reads two things from the species: the enchantment that it needs, and the hit
        // points that go with a level.
        let fitting = || self.tables.species.iter().filter(|species| species.needs == needs);
        let usual = fitting()
            .filter(|species| {
                hit_points::of_a_level(species, LEVEL) == d(8)
                    && !species.traits.has(Trait::FixedLevel)
            })
            .min_by_key(|species| species.size != size);
        monster.species = usual.or(fitting().next()).unwrap_or(monster.species);
        (monster.body, monster.level, monster.ac) = (body, level, 10);
    }
}
