//! A game that is ready for a page: its rules and its forms.

use hitdice_format::Problem;
use hitdice_format::scenario::{FieldRole, Kind, Params, is_within};
use serde_json::Value;

use crate::page::{Belonging, Card, Catalog, Choice, FROM_GEAR, Form};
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
        self.forms.form(params, self.listing.checked(params).ok().as_ref())
    }

    /// Makes one edit of a form, and whatever it means besides.
    pub fn edit(self, params: &mut Params, path: &str, text: &str) {
        // That button changes no field. It is for whoever keeps the parameters to act on.
        if path == FROM_GEAR {
            return;
        }
        let (before, schema) = (params.clone(), &self.listing.schema);
        params.set(path, text);
        params.spread(schema, path);
        self.forms.follow_up(&before, params, path);

        // Going back to the usual action or to no item leaves the state as it was at first.
        let (trail, item) =
            (schema.trail(path), path.rsplit_once('.').map_or(path, |(item, _)| item));
        let leaves_nothing = match (trail.role(), trail.field().map(|field| field.kind)) {
            (FieldRole::Action, Some(Kind::Choice { default, .. })) => text == default,
            (FieldRole::Name, _) if !trail.has(FieldRole::Target) => {
                params.iter().all(|(other, text)| !is_within(other, item) || text.is_empty())
            }
            // What is no field of a scenario, such as the list of a pack, has no default to go back to.
            (_, None) if !path.contains('.') => text.is_empty(),
            _ => false,
        };
        if leaves_nothing {
            params.remove(path);
        }
    }

    /// See [`Forms::follow_up`].
    pub fn follow_up(self, before: &Params, params: &mut Params, path: &str) {
        self.forms.follow_up(before, params, path);
    }

    /// See [`Forms::suggestions`].
    pub fn suggestions(self, params: &Params) -> Params {
        self.forms.suggestions(params)
    }

    /// [What the gear gives](Forms::given_by_gear), for the fields that `params` leave empty. It is
    /// `None` while some field is wrong.
    pub fn given_by_gear(self, params: &Params) -> Option<Params> {
        let scenario = self.listing.checked(params).ok()?;
        Some(self.forms.given_by_gear(&scenario)?.only(&|path| params.filled(path).is_none()))
    }

    /// The fields whose owner is another in `after` than in `before`, apart from the target's.
    pub fn belongings(self, before: &Params, after: &Params) -> Vec<Belonging> {
        self.forms.belongings(before, after)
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
