//! What the reader gives.

use hitdice_roguelike::fields::{ANY_HERO, WORN_KEY};
use hitdice_roguelike::paths::HERO_WORN;
use serde::Serialize;
use serde_json::Value;

/// What a text says.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Pasted {
    /// The fields that the text settles.
    pub scenario: Value,
    /// Every weapon, piece of armor and artifact in it, defaults left out.
    pub items: Vec<Value>,
    /// The lines that were not understood, or that hold something which a scenario cannot.
    pub unread: Vec<String>,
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
