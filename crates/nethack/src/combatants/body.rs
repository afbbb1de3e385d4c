//! What a blow meets when it lands, on a monster or on the hero.

use hitdice_format::Set;

use super::{Outfit, Weapon};
use crate::tables::Species;
use crate::vocabulary::{Alignment, Element, Property, Size, Trait};

#[derive(Clone, Copy)]
pub struct Body {
    pub traits: Set<Trait>,
    pub size: Size,
    pub resistances: Set<Element>,
    /// The elements that do half as much again to it.
    pub vulnerabilities: Set<Element>,
    /// Fire kills it outright on one hit in this many.
    pub burns_up: Option<i32>,
    /// The percentage chance to resist magic. For the hero it is either 0 or 100.
    pub magic_resistance: i32,
    /// From 0 to 3. Each point gives the same chance to stop an attack of a kind that can be
    /// cancelled.
    pub magic_cancellation: i32,
    pub alignment: Option<Alignment>,
}

impl Body {
    /// A body of this size with no traits, resistances or alignment.
    pub fn plain(size: Size) -> Self {
        let (traits, resistances, vulnerabilities) = Default::default();
        Self {
            traits,
            size,
            resistances,
            vulnerabilities,
            burns_up: None,
            magic_resistance: 0,
            magic_cancellation: 0,
            alignment: None,
        }
    }

    pub fn of(species: &Species) -> Self {
        Self {
            traits: species.traits,
            size: species.size,
            resistances: species.resists,
            vulnerabilities: species.vulnerable_to,
            burns_up: species.burns_up,
            magic_resistance: species.magic_resistance,
            magic_cancellation: species.magic_cancellation,
            alignment: species.alignment.map(Alignment::of),
        }
    }

    /// The same body, with the resistances, magic cancellation and reflection that its gear gives
    /// it.
    pub fn equipped(mut self, worn: &Outfit, weapon: Option<&Weapon>) -> Self {
        let gifts = worn.gifts().and(weapon.map(Weapon::gifts).unwrap_or_default());
        self.resistances.extend(gifts.resistances.iter());
        self.magic_cancellation = self.magic_cancellation.max(worn.magic_cancellation());
        if gifts.properties.has(Property::Reflection) {
            self.traits.insert(Trait::ReflectsRays);
        }
        self
    }

    pub fn is(&self, property: Trait) -> bool {
        self.traits.has(property)
    }

    pub fn resists(&self, element: Element) -> bool {
        self.resistances.has(element)
    }

    pub fn is_large(&self) -> bool {
        self.size >= Size::Large
    }
}
