//! The JSON Schema of a scenario, from the same fields that check one.

use hitdice_format::scenario::{Field, GAME, Kind, MET, MOST_ENTRIES};
use serde_json::{Map, Value, json};

use crate::games::{self, Listing};

/// Returns a JSON Schema with one alternative for each game. It accepts only the canonical spelling
/// of each key and choice.
pub fn scenario_schema() -> Value {
    json!({
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A hitdice scenario",
        "oneOf": games::ALL.iter().map(of_game).collect::<Vec<_>>(),
    })
}

fn of_game(game: &Listing) -> Value {
    let mut schema = of_group(game.schema.fields);
    schema["title"] = game.name.into();
    schema["properties"][GAME.key] = json!({ "const": game.id });
    schema["required"] = json!([GAME.key]);
    schema
}

fn of_group(fields: &'static [Field]) -> Value {
    let property = |field: &Field| {
        let mut schema = of_kind(&field.kind);
        if field.flag_for_met(fields).is_some() {
            schema = json!({ "anyOf": [schema, { "const": MET }] });
        }
        schema["description"] = field.label.into();
        (field.key.to_owned(), schema)
    };
    let properties: Map<_, _> = fields.iter().map(property).collect();
    json!({ "type": "object", "properties": properties, "additionalProperties": false })
}

fn of_kind(kind: &Kind) -> Value {
    match *kind {
        Kind::Integer { min, max, .. } => {
            json!({ "type": "integer", "minimum": min, "maximum": max })
        }
        Kind::Flag => json!({ "type": "boolean" }),
        Kind::Choice { options, .. } => json!({ "enum": options }),
        Kind::Strength => json!({ "anyOf": [{ "type": "integer" }, { "type": "string" }] }),
        Kind::Name => json!({ "type": "string" }),
        Kind::Group(fields) => of_group(fields),
        Kind::List(entry) => {
            json!({ "type": "array", "items": of_kind(entry), "maxItems": MOST_ENTRIES })
        }
        Kind::Map { entry, .. } => {
            json!({ "type": "object", "additionalProperties": of_kind(entry) })
        }
    }
}
