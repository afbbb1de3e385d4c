//! Weapons and armor, each with its enchantment and condition.

use hitdice_format::Set;
use std::fmt;

use crate::tables::{ArmorType, Artifact, Gifts, Item, WandType, WeaponType};
use crate::vocabulary::{
    Beatitude, ItemClass, ItemProperty, ItemTrait, Material, People, Power, Property, Quality, Slot,
};

#[derive(Clone, Copy)]
pub struct Weapon {
    pub base: &'static WeaponType,
    pub artifact: Option<&'static Artifact>,
    /// What this one is made of. Rules read this, and not the usual material of its `base`.
    pub material: Material,
    pub enchantment: i32,
    pub beatitude: Beatitude,
    pub erosion: i32,
    pub poisoned: bool,
    /// Whether it is coated with drow poison.
    pub tainted: bool,
    pub quality: Quality,
    pub properties: Set<ItemProperty>,
}

impl Weapon {
    /// An uncursed +0 one that is no artifact, of the usual material.
    pub fn plain(base: &'static WeaponType) -> Self {
        Self {
            base,
            artifact: None,
            material: base.material,
            enchantment: 0,
            beatitude: Beatitude::Uncursed,
            erosion: 0,
            poisoned: false,
            tainted: false,
            quality: Quality::Ordinary,
            properties: Set::default(),
        }
    }

    /// What it is made of if the scenario does not say.
    pub fn usual_material(&self) -> Material {
        self.artifact.and_then(|artifact| artifact.material).unwrap_or(self.base.material)
    }

    pub fn launches(&self, ammo: &Weapon) -> bool {
        self.base.launches(ammo.base)
    }

    /// The people who made both this bow and `ammo`: the elves, for an elven bow and elven arrows.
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

    /// What it confers on its wielder.
    pub fn gifts(&self) -> Gifts {
        self.artifact.map(|artifact| artifact.gives).unwrap_or_default()
    }

    pub fn is(&self, property: ItemTrait) -> bool {
        self.base.traits.has(property)
    }

    pub fn is_blessed(&self) -> bool {
        self.beatitude == Beatitude::Blessed
    }

    pub fn is_silver(&self) -> bool {
        self.material == Material::Silver
    }

    pub fn is_elven(&self) -> bool {
        self.base.people == Some(People::Elves)
    }

    pub fn is_stone(&self) -> bool {
        self.base.class == ItemClass::Stone
    }

    /// Whether it is the corpse of a cockatrice or a chickatrice.
    pub fn is_a_corpse(&self) -> bool {
        self.base.class == ItemClass::Corpse
    }
}

/// Writes its full name, such as `blessed +7 Grayswandir`.
impl fmt::Display for Weapon {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.beatitude != Beatitude::Uncursed {
            write!(f, "{} ", self.beatitude)?;
        }
        if self.is_poisoned() {
            f.write_str("poisoned ")?;
        }
        if self.tainted {
            f.write_str("tainted ")?;
        }
        if self.base.class.takes_enchantment() {
            write!(f, "{:+} ", self.enchantment)?;
        }
        if self.quality != Quality::Ordinary {
            write!(f, "{} ", self.quality)?;
        }
        if self.material != self.usual_material() {
            write!(f, "{} ", self.material)?;
        }
        f.write_str(self.name().trim_start_matches("The "))?;
        for (place, property) in self.properties.iter().enumerate() {
            write!(f, " {} {property}", if place == 0 { "of" } else { "and" })?;
        }
        Ok(())
    }
}

/// A wand, which always has a charge.
#[derive(Clone, Copy)]
pub struct Wand {
    pub base: &'static WandType,
    pub is_cursed: bool,
}

#[derive(Clone, Copy)]
pub struct Armor {
    pub item: Item<ArmorType>,
    /// What this one is made of. Rules read this, and not the usual material of its `item`.
    pub material: Material,
    pub enchantment: i32,
    pub beatitude: Beatitude,
    pub erosion: i32,
    pub quality: Quality,
    pub properties: Set<ItemProperty>,
    /// The dragon scales that are fused to a suit.
    pub scales: Option<&'static ArmorType>,
}

impl Armor {
    /// An uncursed +0 one, of the usual material.
    pub fn plain(item: Item<ArmorType>) -> Self {
        Self {
            item,
            material: item.artifact.and_then(|it| it.material).unwrap_or(item.base.material),
            enchantment: 0,
            beatitude: Beatitude::Uncursed,
            erosion: 0,
            quality: Quality::Ordinary,
            properties: Set::default(),
            scales: None,
        }
    }

    pub fn can(&self, power: Power) -> bool {
        self.item.artifact.is_some_and(|artifact| artifact.powers.has(power))
    }

    /// What it confers on its wearer.
    pub fn gifts(&self) -> Gifts {
        let mut gifts =
            self.item.base.gives.and(self.item.artifact.map(|it| it.gives).unwrap_or_default());
        gifts.resistances.extend(self.properties.iter().filter_map(ItemProperty::element));
        gifts
            .properties
            .extend(self.properties.has(ItemProperty::Telepathy).then_some(Property::Esp));
        self.scales.map_or(gifts, |scales| gifts.and(scales.gives))
    }

    pub fn is(&self, property: ItemTrait) -> bool {
        self.item.base.traits.has(property)
            || match property {
                ItemTrait::Slippery => self.properties.has(ItemProperty::Oilskin),
                ItemTrait::Fumbling => self.properties.has(ItemProperty::Fumbling),
                _ => false,
            }
    }

    /// What it takes off its wearer's AC (hack.h `ARM_BONUS`, do_wear.c `find_ac`).
    pub fn protection(&self) -> i32 {
        let own = self.item.base.ac;
        match self.item.base.slot.takes_armor() {
            true => own + self.enchantment - self.erosion.min(own),
            false if self.is(ItemTrait::Protects) => self.enchantment,
            false => own,
        }
    }
}

/// All the armor that someone wears, or all the jewelry.
#[derive(Clone, Default)]
pub struct Outfit(pub Vec<Armor>);

impl Outfit {
    pub fn on(&self, slot: Slot) -> Option<&Armor> {
        self.0.iter().find(|piece| piece.item.base.slot == slot)
    }

    pub fn covers(&self, slot: Slot) -> bool {
        self.on(slot).is_some()
    }

    /// The shield, unless what is worn in its place is a pair of bracers.
    pub fn shield(&self) -> Option<&Armor> {
        self.on(Slot::Shield).filter(|piece| !piece.is(ItemTrait::Bracers))
    }

    pub fn has(&self, property: ItemTrait) -> bool {
        self.0.iter().any(|piece| piece.is(property))
    }

    pub fn gifts(&self) -> Gifts {
        self.0.iter().map(Armor::gifts).collect()
    }

    /// The best of any piece.
    pub fn magic_cancellation(&self) -> i32 {
        self.0.iter().map(|piece| piece.item.base.magic_cancellation).fold(0, i32::max)
    }

    pub fn protection(&self) -> i32 {
        self.0.iter().map(Armor::protection).sum()
    }
}
