//! What the reader gives.

use hitdice_format::Named;
use hitdice_game::ItemKind;
use hitdice_roguelike::fields::{ANY_HERO, WORN_KEY};
use hitdice_roguelike::paths::HERO_WORN;
use serde::{Serialize, Serializer};
use serde_json::Value;

/// What a text says.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Pasted {
    /// The fields that the text settles.
    #[cfg_attr(feature = "schema", schemars(extend("$ref" = "#/definitions/Scenario")))]
    pub scenario: Value,
    /// Every weapon, piece of armor and artifact in it, defaults left out.
    pub items: Vec<Value>,
    /// The lines that were not understood, or that hold something which a scenario cannot.
    pub unread: Vec<String>,
    /// What is only estimated, or must still be typed in, a sentence each.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<String>,
    /// The rings, the amulet and the lenses that are worn and identified. They are not in `scenario`,
    /// whose ring bonuses have the rings added up already.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub jewelry: Vec<Value>,
    /// What the text leaves open.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub open: Vec<Open>,
    /// The character's name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// The maximum of hit points, if the hero is below it. A game with whole fights takes it as
    /// `hero.hp_max`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hp_max: Option<u32>,
    /// The dotted paths about which the text is the whole truth. Whatever the scenario lacks at or
    /// under one of them is known to be absent, or at its default.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub settles: Vec<String>,
    /// Whether `items` is everything that is carried.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub has_whole_inventory: bool,
    /// Every weapon, gem, petrifying corpse and piece of armor, and every identified wand and jewel,
    /// whether or not it is in use.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub pack: Vec<Packed>,
    /// The spells that a menu lists and that the hero still knows.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub spells: Vec<String>,
    /// The spells that it lists as forgotten.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub forgotten_spells: Vec<String>,
    /// Whether `spells` is all that the hero knows.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub has_all_spells: bool,
}

/// One entry of the inventory.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Packed {
    /// `weapon`, `wand`, `armor` or `jewel`.
    #[serde(serialize_with = "by_name")]
    #[cfg_attr(feature = "schema", schemars(with = "String"))]
    pub kind: ItemKind,
    /// The item as a scenario has it, defaults left out.
    pub item: Value,
    /// How many there are. It is left out for one of a thing that never stacks, and if the line
    /// does not say.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub count: Option<u32>,
    /// A wand's charges, if they are known.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub charges: Option<u32>,
    /// Whether it is wielded, worn or in the quiver.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub in_use: bool,
}

fn by_name<S: Serializer>(kind: &ItemKind, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(kind.name())
}

/// A line that can be read in more than one way.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Open {
    /// The line.
    pub line: String,
    /// The paths in the scenario at which the item may belong: none, if it is only carried.
    pub fields: Vec<&'static str>,
    /// The items that it may be.
    pub candidates: Vec<Value>,
    /// What each of them would add to the pack, if the item is not there already.
    #[serde(skip)]
    pub packed: Vec<Packed>,
}

impl Open {
    /// Each item that the line may be, at each path that it may belong at.
    pub fn readings(&self) -> Vec<(&Value, Option<&'static str>)> {
        let fields =
            || self.fields.iter().copied().map(Some).chain(self.fields.is_empty().then_some(None));
        self.candidates.iter().flat_map(|item| fields().map(move |field| (item, field))).collect()
    }
}

impl Pasted {
    /// Resolves an ambiguous line by applying one of its [`readings`](Open::readings).
    pub fn settle(&mut self, (item, field): (&Value, Option<&str>)) {
        if !self.items.contains(item) {
            self.items.push(item.clone());
        }
        let mut readings = self.open.iter().flat_map(|open| &open.packed);
        let is_it = |it: &&Packed| it.item == *item && it.in_use == field.is_some();
        self.pack.extend(readings.find(is_it).cloned());
        match field {
            Some(HERO_WORN) => {
                let worn = &mut self.scenario[ANY_HERO.key][WORN_KEY];
                *worn = worn.as_array().into_iter().flatten().chain([item]).cloned().collect();
            }
            Some(field) => self.scenario[field] = item.clone(),
            None => {}
        }
    }
}
