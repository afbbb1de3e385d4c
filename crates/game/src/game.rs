//! A game that is ready for a page: its rules and its forms.

use hitdice_format::Problem;
use hitdice_format::scenario::Params;
use serde_json::Value;

use crate::page::{Card, Catalog, Choice, Form};
use crate::{Encounter, Forms, Listing, Rules};

/// A game with its tables.
#[derive(Clone, Copy)]
pub struct Game {
    /// Which game it is.
    pub listing: &'static Listing,
    /// Its rules.
    pub rules: &'static dyn Rules,
    pub(crate) forms: &'static dyn Forms,
}

impl Game {
    /// Checks the JSON of a scenario of this game, and sets up its action.
    pub fn encounter(self, scenario: &Value) -> Result<Encounter, Problem> {
        self.listing.encounter(self.rules, scenario)
    }

    /// Returns fact cards for the weapons and monsters in a scenario, with the facts that affect
    /// its action marked.
    pub fn cards(self, scenario: &Value) -> Result<Vec<Card>, Problem> {
        Ok(self.forms.cards(&self.listing.schema.check(scenario)?.0)?)
    }

    /// The controls that these parameters call for.
    pub fn form(self, params: &Params) -> Form {
        let schema = &self.listing.schema;
        let checked = params.to_json(schema).and_then(|scenario| schema.check(&scenario)).ok();
        self.forms.form(params, checked.as_ref().map(|(scenario, _)| scenario))
    }

    /// Applies one edit of the form, and then any changes that follow from it, such as adding
    /// arrows for a bow.
    pub fn edit(self, params: &mut Params, path: &str, text: &str) {
        params.set(path, text);
        params.spread(&self.listing.schema, path);
        self.forms.follow_up(params, path);
    }

    /// What a picker offers.
    pub fn choices(self, catalog: Catalog) -> Vec<Choice> {
        self.forms.choices(catalog)
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.listing == other.listing
    }
}
