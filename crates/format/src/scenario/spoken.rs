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
            words[0] = self.whose(schema, trail.has(FieldRole::Hero), &words[0]);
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

    /// Says that something belongs to the hero's side or to the target's, whose field is called `side`.
    /// It is always one word, which a caller may take off where a heading says whose field it is.
    fn whose(&self, schema: &Schema, is_the_heros: bool, side: &str) -> String {
        let is_a_mob = |role| Some(self.is_on(&schema.path_of(&[role, FieldRole::IsAMob])?));
        let mobs = is_a_mob(FieldRole::Hero).zip(is_a_mob(FieldRole::Target));
        // Without any parameters it is not known who fights, and the sides keep the names of their fields.
        let owners = match mobs.filter(|_| self.iter().next().is_some()) {
            Some((false, true)) => ["your", "mob's"],
            Some((false, false)) => ["your", "opponent's"],
            // The player is the one who attacks, unless a mob attacks a player.
            Some((true, false)) => ["mob's", "your"],

            _ if side == "hero" => return "your".to_owned(),
            _ => return format!("{side}'s"),
        };
        owners[usize::from(!is_the_heros)].to_owned()
    }
}
