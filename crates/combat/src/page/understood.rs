//! What pasted text says, for the player to look over.

use hitdice_format::item;
use hitdice_format::scenario::{FieldRole, NAME, Params, Schema, join};

/// Returns one short line for each field. An item's fields share a line, such as
/// `weapon: blessed +6 Excalibur`.
pub fn understood(schema: &Schema, params: &Params) -> Vec<String> {
    let field = |(path, text): (&str, &str)| {
        match schema.trail(path).role() {
            FieldRole::Action => return Some(format!("action: {text}")),
            FieldRole::MetAtDepth => {
                return Some("meets monsters at the level that this depth gives them".to_owned());
            }
            _ => {}
        }
        let (group, key) = path.rsplit_once('.')?;
        let of_group = |key: &str| params.get(&join(group, key));
        if key != NAME.key {
            return of_group(NAME.key)
                .is_none()
                .then(|| format!("{}: {text}", key.replace('_', " ")));
        }
        let place = if schema.trail(path).has(FieldRole::Worn) { "worn" } else { group };
        Some(format!("{place}: {}", item::in_words(text, |key| of_group(key).unwrap_or_default())))
    };
    params.iter().filter_map(field).collect()
}
