//! Weapons and armor, as the scenario gives them.

use std::fmt;

use crate::tables::UsualMake;
use hitdice_format::RefusalKind::Invalid;
use hitdice_format::scenario::{Group, NAME, join};
use hitdice_format::{Refusal, Set};

use crate::fields::{BEATITUDE, ENCHANTMENT, EROSION, MATERIAL, POISONED, SIZE, WORN};
use crate::tables::{ArmorType, Artifact, BaseItem, Shelf, Tables, WeaponType};
use crate::vocabulary::{Beatitude, ExpertTrait, Material, Power, Size, Slot};

/// The properties that weapons and armor have in common.
#[derive(Clone, Copy)]
pub struct Item {
    pub name: &'static str,
    pub artifact: Option<&'static Artifact>,
    pub enchantment: i32,
    pub beatitude: Beatitude,
    pub erosion: i32,
    pub poisoned: bool,
    pub material: Material,
    /// The default material of the base item.
    pub usual_material: Material,
    pub size: Size,
}

impl Item {
    pub fn can(&self, power: Power) -> bool {
        self.artifact.is_some_and(|artifact| artifact.powers.has(power))
    }

    pub fn is(&self, beatitude: Beatitude) -> bool {
        self.beatitude == beatitude
    }
}

impl fmt::Display for Item {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let own_material = self.artifact.and_then(|artifact| artifact.material);
        let words = [
            (!self.is(Beatitude::Uncursed)).then(|| self.beatitude.to_string()),
            (self.enchantment != 0).then(|| format!("{:+}", self.enchantment)),
            (self.size != self.artifact.map_or(Size::Medium, |artifact| artifact.size))
                .then(|| self.size.to_string()),
            (self.material != own_material.unwrap_or(self.usual_material))
                .then(|| self.material.to_string()),
        ];
        words.into_iter().flatten().try_for_each(|word| write!(f, "{word} "))?;
        f.write_str(self.name.trim_start_matches("The "))
    }
}

/// An item together with its table entry and its path in the scenario.
pub struct Held<T: 'static> {
    pub base: &'static T,
    pub item: Item,
    pub path: String,
}

pub type Weapon = Held<WeaponType>;
pub type Piece = Held<ArmorType>;

impl<T> Clone for Held<T> {
    fn clone(&self) -> Self {
        Self { base: self.base, item: self.item, path: self.path.clone() }
    }
}

impl<T: BaseItem> Held<T> {
    pub fn read(shelf: &'static Shelf<T>, given: &Group) -> Result<Self, Refusal> {
        let entry = given.require(&NAME, |name| shelf.find(name))?;
        let item = Item {
            name: entry.name(),
            artifact: entry.artifact,
            enchantment: given.integer(&ENCHANTMENT),
            beatitude: given.choice(&BEATITUDE),
            erosion: given.integer(&EROSION),
            poisoned: given.flag(&POISONED),
            material: if given.has(&MATERIAL) { given.choice(&MATERIAL) } else { entry.material() },
            usual_material: entry.base.material(),
            size: if given.has(&SIZE) { given.choice(&SIZE) } else { entry.size() },
        };
        Ok(Self { base: entry.base, item, path: given.path.clone() })
    }

    /// An uncursed +0 one of the usual size and material, which no scenario names.
    pub fn plain(shelf: &'static Shelf<T>, name: &str) -> Result<Self, Refusal> {
        let entry = shelf.find(name)?;
        let item = Item {
            name: entry.name(),
            artifact: entry.artifact,
            enchantment: 0,
            beatitude: Beatitude::Uncursed,
            erosion: 0,
            poisoned: false,
            material: entry.material(),
            usual_material: entry.base.material(),
            size: entry.size(),
        };
        Ok(Self { base: entry.base, item, path: String::new() })
    }

    pub fn field(&self, key: &str) -> String {
        join(&self.path, key)
    }
}

impl Weapon {
    /// Whether a medium-sized hero needs both hands for this weapon (wield.c `bimanual`).
    pub fn needs_two_hands(&self) -> bool {
        2 * (self.item.size.step() + 2) + self.base.bulk.step() + 2 >= 8
    }

    pub fn expert_traits(&self) -> Set<ExpertTrait> {
        self.item.artifact.and_then(|artifact| artifact.expert).unwrap_or(self.base.expert)
    }
}

impl Piece {
    /// Its weight at its size, assuming its usual material (mkobj.c `weight`).
    pub fn weight(&self) -> i32 {
        let step = self.item.size.step();
        if step >= 0 { self.base.weight * (1 + step) } else { self.base.weight / (1 - step) }
    }
}

/// What someone wears: at most one piece in each slot.
#[derive(Clone)]
pub struct Outfit(pub Vec<Piece>);

impl Outfit {
    pub fn read(tables: &'static Tables, wearer: &Group) -> Result<Self, Refusal> {
        let mut outfit = Self(Vec::new());
        for given in wearer.groups(&WORN) {
            let piece = Piece::read(tables.armor(), given)?;
            if let Some(first) = outfit.at(piece.base.slot) {
                let message = format!("The {} is worn there already. Take one off.", first.item);
                return Err(Invalid.on(piece.field("name"), message));
            }
            outfit.0.push(piece);
        }
        Ok(outfit)
    }

    pub fn at(&self, slot: Slot) -> Option<&Piece> {
        self.0.iter().find(|piece| piece.base.slot == slot)
    }
}
