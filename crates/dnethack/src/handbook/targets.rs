//! Targets that have only the qualities that they are given.

use hitdice_format::{Named, Set};
use hitdice_game::TargetKind;

use crate::setup::Monster;
use crate::tables::{Species, Tables};
use crate::vocabulary::{Element, Size, Trait};

/// The level of every target. Iron does a die of this size to one that hates it.
const LEVEL: i32 = 10;

/// The name of each alignment other than neutral, the figure that stands for it, and the lowest and
/// highest figures that it covers. A later one is a special case of an earlier, and replaces it.
const ALIGNMENTS: [(&str, i32, [i32; 2]); 4] = [
    ("lawful", 1, [1, 127]),
    ("chaotic", -1, [-127, -1]),
    ("very chaotic", -10, [-127, -10]),
    ("unaligned", -128, [-128, -128]),
];

/// One way in which a species can differ from a neutral one without traits or resistances.
#[derive(Clone, Copy)]
enum Quality {
    Is(Trait),
    Resists(Element),
    /// A place in [`ALIGNMENTS`].
    Aligned(usize),
}

impl Quality {
    fn name(self) -> String {
        match self {
            Self::Is(property) => property.to_string(),
            Self::Resists(element) => format!("resists {element}"),
            Self::Aligned(at) => ALIGNMENTS[at].0.to_owned(),
        }
    }

    fn is_of(self, species: &Species) -> bool {
        match self {
            Self::Is(property) => species.traits.has(property),
            Self::Resists(element) => species.resists.has(element),
            Self::Aligned(at) => {
                let [lowest, highest] = ALIGNMENTS[at].2;
                (lowest..=highest).contains(&species.alignment)
            }
        }
    }
}

/// The qualities of a game's species.
pub struct Targets {
    tables: &'static Tables,
    qualities: Vec<Quality>,
}

impl Targets {
    pub fn of(tables: &'static Tables) -> Self {
        let mut qualities: Vec<_> = Trait::ALL.iter().copied().map(Quality::Is).collect();
        qualities.extend(Element::ALL.iter().copied().map(Quality::Resists));
        qualities.extend((0..ALIGNMENTS.len()).map(Quality::Aligned));
        Self { tables, qualities }
    }

    pub fn assumptions() -> Vec<String> {
        vec![
            format!(
                "The target is of level {LEVEL}, and neutral unless its row says otherwise. Iron \
                 does a die as large as the level of a target that hates it."
            ),
            "The target has no damage reduction (DR), which most species take off each hit. Some \
             species also have rules of their own, which no row shows. It has no magic resistance to roll against an artifact, and a large \
             one is not huge, which explosions would hurt more."
                .to_owned(),
        ]
    }

    pub fn names(&self) -> Vec<String> {
        self.qualities.iter().map(|quality| quality.name()).collect()
    }

    pub fn species(&self) -> Vec<(&'static str, TargetKind)> {
        let kind = |species: &'static Species| {
            let qualities =
                (0..self.qualities.len()).filter(|&at| self.qualities[at].is_of(species)).collect();
            (species.name.as_str(), TargetKind { is_large: species.size >= Size::Large, qualities })
        };
        let known = self.tables.species.iter().filter(|it| !it.traits.has(Trait::RolledEachGame));
        known.map(kind).collect()
    }

    /// Turns `monster` into a target of this kind.
    pub fn make(&self, monster: &mut Monster, kind: &TargetKind) {
        make_plain(monster, kind.is_large);
        for &at in &kind.qualities {
            match self.qualities[at] {
                Quality::Is(property) => monster.traits.insert(property),
                Quality::Resists(element) => monster.resistances.insert(element),
                Quality::Aligned(at) => monster.alignment = ALIGNMENTS[at].1,
            }
        }
    }
}

/// Turns `monster` into a neutral target with no trait or resistance.
pub fn make_plain(monster: &mut Monster, is_large: bool) {
    monster.size = if is_large { Size::Large } else { Size::Medium };
    (monster.traits, monster.resistances) = (Set::default(), Set::default());
    (monster.level, monster.alignment, monster.magic_resistance) = (LEVEL, 0, 0);
}
