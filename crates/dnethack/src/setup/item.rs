//! Weapons and armor, as the scenario gives them.

use std::fmt;

use hitdice_format::RefusalKind::Invalid;
use hitdice_format::item::make::{self, Choices};
use hitdice_format::scenario::{Group, NAME, join};
use hitdice_format::{Named, Refusal, Set};

use crate::fields::*;
use crate::tables::{
    ArmorType, Artifact, BaseItem, Entry, Particulars, Shelf, Tables, UsualMake, WeaponType,
};
use crate::vocabulary::{Beatitude, Coating, ItemTrait, Material, Power, Property, Size, Slot};

/// What weapons and armor have in common.
#[derive(Clone, Copy)]
pub struct Item {
    pub name: &'static str,
    pub artifact: Option<&'static Artifact>,
    pub enchantment: i32,
    pub beatitude: Beatitude,
    pub erosion: i32,
    pub poisoned: bool,
    pub coating: Option<Coating>,
    /// The properties that the scenario gives. See also `all_properties`.
    pub properties: Set<Property>,
    pub heads: i32,
    pub material: Material,
    /// The default material of the base item.
    pub usual_material: Material,
    pub size: Size,
    pub traits: Set<ItemTrait>,
    pub usual_weight: i32,
    /// The base item's particulars while it is charged or lit, or `None` if it is not.
    pub powered: Option<&'static Particulars>,
    pub usual_particulars: Option<&'static Particulars>,
}

impl Item {
    /// An uncursed +0 one of the usual size and material.
    fn plain<T: BaseItem>(entry: &Entry<T>) -> Self {
        let [powered, usual_particulars] = entry.base.particulars();
        Self {
            name: entry.name(),
            artifact: entry.artifact,
            enchantment: 0,
            beatitude: Beatitude::Uncursed,
            erosion: 0,
            poisoned: false,
            coating: None,
            properties: Set::default(),
            heads: 1,
            material: entry.material(),
            usual_material: entry.base.material(),
            size: entry.size(),
            traits: entry.base.traits(),
            usual_weight: entry.base.weight(),
            powered,
            usual_particulars,
        }
    }

    /// This item with the details that the scenario gives.
    fn as_given(self, given: &Group) -> Self {
        Self {
            enchantment: given.integer(&ENCHANTMENT),
            beatitude: given.choice(&BEATITUDE),
            erosion: given.integer(&EROSION),
            poisoned: given.flag(&POISONED),
            coating: given.has(&COATING).then(|| given.choice(&COATING)),
            properties: given.choices(&PROPERTIES),
            heads: given.integer(&HEADS),
            material: if given.has(&MATERIAL) { given.choice(&MATERIAL) } else { self.material },
            size: if given.has(&SIZE) { given.choice(&SIZE) } else { self.size },
            powered: self.powered.filter(|_| !given.has(&POWERED) || given.flag(&POWERED)),
            ..self
        }
    }

    pub fn can(&self, power: Power) -> bool {
        self.artifact.is_some_and(|artifact| artifact.powers.has(power))
    }

    pub fn has(&self, wanted: ItemTrait) -> bool {
        self.traits.has(wanted)
    }

    pub fn is(&self, beatitude: Beatitude) -> bool {
        self.beatitude == beatitude
    }

    /// Whether it has this beatitude in the eyes of a monster that hates such things. Some
    /// artifacts always count as blessed or cursed, and then never as uncursed.
    pub fn counts_as(&self, beatitude: Beatitude) -> bool {
        match self.particular(|it| it.always) {
            Some(always) => {
                beatitude == always || beatitude != Beatitude::Uncursed && self.is(beatitude)
            }
            None => self.is(beatitude),
        }
    }

    /// Its particulars, with those that take precedence first.
    pub fn particulars(&self) -> impl Iterator<Item = &'static Particulars> + use<> {
        let own = self.artifact.and_then(|artifact| artifact.particulars.as_deref());
        [own, self.powered, self.usual_particulars].into_iter().flatten()
    }

    /// One figure, from the first of its particulars that has it.
    pub fn particular<T>(&self, of: fn(&'static Particulars) -> Option<T>) -> Option<T> {
        self.particulars().find_map(of)
    }

    /// The properties that the scenario gives, and those that it always has.
    pub fn all_properties(&self) -> Set<Property> {
        let mut all = self.properties;
        self.particulars().for_each(|it| all.extend(it.properties.iter()));
        all
    }

    pub fn is_an_energy_blade(&self) -> bool {
        self.powered.is_some_and(|powered| powered.energy_blade)
    }

    /// The material that it has unless the scenario gives another.
    pub fn own_material(&self) -> Material {
        self.artifact.and_then(|artifact| artifact.material).unwrap_or(self.usual_material)
    }

    /// The size that it has unless the scenario gives another.
    pub fn own_size(&self) -> Size {
        self.artifact.map_or(Size::Medium, |artifact| artifact.size)
    }

    /// Its weight in its material and at its size (mkobj.c `weight`).
    pub fn weight(&self) -> i32 {
        if let Some(weight) = self.artifact.and_then(|artifact| artifact.weight) {
            return weight;
        }
        let weight = self.usual_weight * self.material.density() / self.usual_material.density();
        let step = self.size.step();
        let factor = (1 + step.abs()).pow(if self.has(ItemTrait::Tool) { 2 } else { 1 });
        if step >= 0 { weight * factor } else { (weight / factor).max(1) }
    }
}

impl fmt::Display for Item {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words = [
            (!self.is(Beatitude::Uncursed)).then(|| self.beatitude.to_string()),
            (self.enchantment != 0).then(|| format!("{:+}", self.enchantment)),
            (self.size != self.own_size()).then(|| self.size.to_string()),
        ];
        words.into_iter().flatten().try_for_each(|word| write!(f, "{word} "))?;
        self.properties.iter().try_for_each(|property| write!(f, "{property} "))?;
        if self.material != self.own_material() {
            write!(f, "{} ", self.material)?;
        }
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
        let find = |name: &str| match in_a_material(shelf, name) {
            Some(found) => Ok(found),
            None => shelf.find(name).map(|entry| (entry, entry.material())),
        };
        let (entry, material) = given.require(&NAME, find)?;
        let item = Item { material, ..Item::plain(entry) }.as_given(given);
        Ok(Self { base: entry.base, item, path: given.path.clone() })
    }

    /// An uncursed +0 one of the usual size and material, which no scenario names.
    pub fn plain(shelf: &'static Shelf<T>, name: &str) -> Result<Self, Refusal> {
        let entry = shelf.find(name)?;
        Ok(Self { base: entry.base, item: Item::plain(entry), path: String::new() })
    }

    pub fn field(&self, key: &str) -> String {
        join(&self.path, key)
    }
}

/// Reads one of NetHack's names, such as `silver dagger`, as an item in a material.
fn in_a_material<T: BaseItem>(
    shelf: &'static Shelf<T>,
    name: &str,
) -> Option<(&'static Entry<T>, Material)> {
    let choices = Choices { materials: Material::NAMES, properties: &[], ..Choices::default() };
    let ((_, material), rest) = make::word(choices, name).filter(|_| make::is_nethacks(name))?;
    Some((shelf.get(rest)?, Material::from_name(material)?))
}

/// What someone wears: at most one piece in each slot, and two rings.
#[derive(Clone)]
pub struct Outfit(pub Vec<Piece>);

impl Outfit {
    pub fn read(tables: &'static Tables, wearer: &Group) -> Result<Self, Refusal> {
        let mut outfit = Self(Vec::new());
        for given in wearer.groups(&WORN) {
            let piece = Piece::read(tables.armor(), given)?;
            let room = if piece.base.slot == Slot::Ring { 2 } else { 1 };
            if let Some(first) = outfit.all_at(piece.base.slot).nth(room - 1) {
                let message = format!("The {} is worn there already. Take one off.", first.item);
                return Err(Invalid.on(piece.field("name"), message));
            }
            outfit.0.push(piece);
        }
        Ok(outfit)
    }

    pub fn at(&self, slot: Slot) -> Option<&Piece> {
        self.all_at(slot).next()
    }

    pub fn all_at(&self, slot: Slot) -> impl Iterator<Item = &Piece> {
        self.0.iter().filter(move |piece| piece.base.slot == slot)
    }

    /// Whether any piece has this trait.
    pub fn has(&self, wanted: ItemTrait) -> bool {
        self.0.iter().any(|piece| piece.item.has(wanted))
    }

    /// Whether any piece is an artifact with this power.
    pub fn can(&self, power: Power) -> bool {
        self.0.iter().any(|piece| piece.item.can(power))
    }
}
