//! Weapons and armor, each with its enchantment and condition.

use std::fmt;

use hitdice_format::Refusal;
use hitdice_format::scenario::typed::{Object, Typed};
use hitdice_format::scenario::{Group, NAME};

use crate::fields::{BEATITUDE, ENCHANTMENT, EROSION, POISONED, WORN};
use crate::tables::{ArmorType, Artifact, Item, Tables, WeaponType};
use crate::vocabulary::{Beatitude, ItemClass, ItemTrait, Material, People, Power, Slot};

#[derive(Clone, Copy)]
pub struct Weapon {
    pub base: &'static WeaponType,
    pub artifact: Option<&'static Artifact>,
    pub enchantment: i32,
    pub beatitude: Beatitude,
    pub erosion: i32,
    pub poisoned: bool,
}

impl Weapon {
    /// The weapon in `field` of `owner`, if there is one.
    pub fn read(
        tables: &'static Tables,
        owner: &Group,
        field: &Typed<Object>,
    ) -> Result<Option<Self>, Refusal> {
        let Some(item) = owner.group(field) else { return Ok(None) };
        let Item { base, artifact } = item.require(&NAME, |name| tables.find_weapon(name))?;
        Ok(Some(Self {
            base,
            artifact,
            enchantment: if base.class == ItemClass::Stone {
                0
            } else {
                item.integer(&ENCHANTMENT)
            },
            beatitude: item.choice(&BEATITUDE),
            erosion: item.integer(&EROSION),
            poisoned: item.flag(&POISONED),
        }))
    }

    /// An ordinary one, uncursed and +0.
    pub fn plain(base: &'static WeaponType) -> Self {
        Self {
            base,
            artifact: None,
            enchantment: 0,
            beatitude: Beatitude::Uncursed,
            erosion: 0,
            poisoned: false,
        }
    }

    pub fn launches(&self, ammo: &Weapon) -> bool {
        self.base.launches(ammo.base)
    }

    /// The people whose own bow and arrow these both are.
    pub fn paired_with(&self, ammo: &Weapon) -> Option<People> {
        self.base.people.filter(|_| self.launches(ammo) && self.base.people == ammo.base.people)
    }

    /// Whether there can be more than one to throw.
    pub fn is_a_stack(&self) -> bool {
        self.is(ItemTrait::Stacks) && self.artifact.is_none()
    }

    pub fn is_poisoned(&self) -> bool {
        self.poisoned && self.is(ItemTrait::Poisonable)
    }

    pub fn is_cursed(&self) -> bool {
        self.beatitude == Beatitude::Cursed
    }

    fn item(&self) -> Item<WeaponType> {
        Item { base: self.base, artifact: self.artifact }
    }

    pub fn name(&self) -> &'static str {
        self.item().name()
    }

    pub fn can(&self, power: Power) -> bool {
        self.artifact.is_some_and(|artifact| artifact.powers.has(power))
    }

    pub fn is(&self, property: ItemTrait) -> bool {
        self.base.traits.has(property)
    }

    pub fn is_blessed(&self) -> bool {
        self.beatitude == Beatitude::Blessed
    }

    pub fn is_silver(&self) -> bool {
        self.base.material == Material::Silver
    }

    pub fn is_elven(&self) -> bool {
        self.base.people == Some(People::Elves)
    }

    pub fn is_stone(&self) -> bool {
        self.base.class == ItemClass::Stone
    }
}

/// `blessed +7 Grayswandir`.
impl fmt::Display for Weapon {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.beatitude != Beatitude::Uncursed {
            write!(f, "{} ", self.beatitude)?;
        }
        if self.is_poisoned() {
            f.write_str("poisoned ")?;
        }
        if !self.is_stone() {
            write!(f, "{:+} ", self.enchantment)?;
        }
        f.write_str(self.name().trim_start_matches("The "))
    }
}

#[derive(Clone, Copy)]
pub struct Armor {
    pub item: Item<ArmorType>,
    pub enchantment: i32,
    pub beatitude: Beatitude,
    pub erosion: i32,
}

impl Armor {
    pub fn can(&self, power: Power) -> bool {
        self.item.artifact.is_some_and(|artifact| artifact.powers.has(power))
    }

    /// What it takes off its wearer's AC (hack.h `ARM_BONUS`).
    pub fn protection(&self) -> i32 {
        let own = self.item.base.ac;
        own + self.enchantment - self.erosion.min(own)
    }
}

/// All the armor that someone wears.
#[derive(Clone, Default)]
pub struct Outfit(pub Vec<Armor>);

impl Outfit {
    pub fn read(tables: &'static Tables, wearer: &Group) -> Result<Self, Refusal> {
        let mut pieces = Vec::new();
        for piece in wearer.groups(&WORN) {
            // The Eyes of the Overworld are worn, but are no armor.
            let is_other_artifact = |name: &str| {
                tables.armor().get(name).is_none()
                    && tables.weapons().get(name).is_none()
                    && tables.find_artifact(name).is_ok()
            };
            if !piece.name(&NAME).is_some_and(is_other_artifact) {
                pieces.push(Armor {
                    item: *piece.require(&NAME, |name| tables.armor().find(name))?,
                    enchantment: piece.integer(&ENCHANTMENT),
                    beatitude: piece.choice(&BEATITUDE),
                    erosion: piece.integer(&EROSION),
                });
            }
        }
        Ok(Self(pieces))
    }

    pub fn on(&self, slot: Slot) -> Option<&Armor> {
        self.0.iter().find(|piece| piece.item.base.slot == slot)
    }

    pub fn covers(&self, slot: Slot) -> bool {
        self.on(slot).is_some()
    }

    pub fn has(&self, property: ItemTrait) -> bool {
        self.0.iter().any(|piece| piece.item.base.traits.has(property))
    }

    pub fn protection(&self) -> i32 {
        self.0.iter().map(Armor::protection).sum()
    }
}
