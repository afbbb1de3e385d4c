//! What a player would call a field.

use super::{FieldRole, NAME, Params, Schema, join};

impl Params {
    /// Names the field at `path`: `your power`, `monster's level`, or `your helmet's enchantment`.
    pub fn in_a_players_words(&self, schema: &Schema, path: &str) -> String {
        let trail = schema.trail(path);
        let mut words = trail.words();
        let is_its_name = words.len() == 2 && trail.role() == FieldRole::Name;
        let is_a_side = trail.has(FieldRole::Hero) || trail.has(FieldRole::Target);
        if is_a_side && words.len() > 1 && !is_its_name {
            // A hero is the player. A MUD's attacker may not be.
            words[0] = if words[0] == "hero" { "your".to_owned() } else { words[0].clone() + "'s" };
        }
        // A piece of armor goes by its name, and not by its place in the list.
        if let Some(list) = trail.roles().position(|role| role == FieldRole::Worn) {
            let is_a_detail = words.len() > list + 2 && trail.role() != FieldRole::Name;
            let piece = path.rsplit_once('.').filter(|_| is_a_detail);
            let name = piece.and_then(|(piece, _)| self.filled(&join(piece, NAME.key)));
            let name = name.map(|name| name.trim_start_matches("The "));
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
