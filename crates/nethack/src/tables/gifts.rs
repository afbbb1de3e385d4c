//! What a role, a race or an item confers.

use hitdice_format::{Named, Set};
use serde::{Deserialize, Deserializer};

use crate::vocabulary::{Element, HeroSpeed, Property};

/// Resistances, other properties and speed. A table lists them together, as in
/// `["shock", "very fast"]`.
#[derive(Clone, Copy, Default)]
pub struct Gifts {
    pub resistances: Set<Element>,
    pub properties: Set<Property>,
    /// The speed that it gives, if any.
    pub speed: Option<HeroSpeed>,
}

impl Gifts {
    /// All that these and `other` confer together.
    pub fn and(mut self, other: Self) -> Self {
        self.resistances.extend(other.resistances.iter());
        self.properties.extend(other.properties.iter());
        Self { speed: self.speed.max(other.speed), ..self }
    }
}

impl FromIterator<Gifts> for Gifts {
    fn from_iter<I: IntoIterator<Item = Gifts>>(each: I) -> Self {
        each.into_iter().fold(Self::default(), Self::and)
    }
}

impl<'de> Deserialize<'de> for Gifts {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let mut gifts = Self::default();
        for name in &Vec::<String>::deserialize(from)? {
            match (Element::from_name(name), Property::from_name(name), HeroSpeed::from_name(name))
            {
                (Some(element), ..) => gifts.resistances.insert(element),
                (_, Some(property), _) => gifts.properties.insert(property),
                (.., Some(speed)) => gifts.speed = Some(speed),
                _ => return Err(serde::de::Error::custom(format!("cannot read {name:?}"))),
            }
        }
        Ok(gifts)
    }
}
