//! What a player would call a field.

use super::{FieldRole, NAME, Params, Schema, join};

impl Params {
    /// Names the field at `path`: `your power`, `monster level`, or `your helmet's enchantment`.
    pub fn in_a_players_words(&self, schema: &Schema, path: &str) -> String {
        let trail = schema.trail(path);
        let mut words = trail.words();
        if trail.has(FieldRole::Hero) && words.len() > 1 {
            words[0] = "your".to_owned();
        }
        // A piece of armor goes by its name, and not by its place in the list.
        if let Some(list) = trail.roles().position(|role| role == FieldRole::Worn) {
            let is_a_detail = words.len() > list + 2 && trail.role() != FieldRole::Name;
            let piece = path.rsplit_once('.').filter(|_| is_a_detail);
            let name = piece.and_then(|(piece, _)| self.filled(&join(piece, NAME.key)));
            words[list] = name.map_or("armor".to_owned(), |name| format!("{name}'s"));
        }
        if trail.role() == FieldRole::Name && words.len() > 1 {
            words.pop();
        }
        if trail.has(FieldRole::Skills) && trail.role() != FieldRole::Skills {
            words.remove(words.len() - 2);
            words.push("skill".to_owned());
        }
        words.retain(|word| word.parse::<u8>().is_err());
        words.join(" ")
    }
}
