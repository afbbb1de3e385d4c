//! What pasted text says, for the player to look over.

use hitdice_format::item;
use hitdice_format::scenario::{FieldRole, Kind, NAME, Params, Schema, join, split};

/// Returns one short line for each field. An item's fields share a line, such as
/// `weapon: blessed +6 Excalibur`.
pub fn understood(schema: &Schema, params: &Params) -> Vec<String> {
    let field = |(path, text): (&str, &str)| {
        match schema.trail(path).role() {
            FieldRole::Action => return Some(format!("attack: {}", text.replace('-', " "))),
            FieldRole::MetAtDepth => {
                return Some("meets monsters at the level that this depth gives them".to_owned());
            }
            _ => {}
        }
        let (group, key) = path.rsplit_once('.')?;
        let of_group = |key: &str| params.get(&join(group, key));
        let (trail, words) = (schema.trail(path), params.in_a_players_words(schema, path));
        let words = words.trim_start_matches("your ").trim_end_matches(" skill");
        if key == NAME.key {
            let place = if trail.has(FieldRole::Worn) { "worn" } else { words };
            let item = item::in_words(text, |key| of_group(key).unwrap_or_default());
            return Some(format!("{place}: {item}"));
        }
        of_group(NAME.key).is_none().then(|| match trail.field().map(|field| field.kind) {
            Some(Kind::Flag) if params.is_on(path) => words.to_owned(),
            Some(Kind::Flag) => format!("{words}: no"),
            _ => format!("{words}: {}", split(text).collect::<Vec<_>>().join(", ")),
        })
    };
    params.iter().filter_map(field).collect()
}
