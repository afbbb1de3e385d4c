//! Reads what ROM prints for `score`, `skills`, `practice`, `equipment`, `affects` and `identify`.
//!
//! Each line is recognized by its own wording, so the screens can come in any order, and a later one
//! replaces an earlier. The character becomes the attacker.

mod affects;
mod equipment;
mod identify;
mod score;
mod skills;
mod text;

use hitdice_format::scenario::{Field, join};
use hitdice_game::{Lexicon, Reading, Screens};

use crate::fields::{ATTACKER, WEAPON};
use crate::game::Mud;

impl Screens for Mud {
    /// A MUD's builders name its things, so there is no list of them.
    fn lexicon(&'static self) -> Lexicon {
        Lexicon::new(|_| None)
    }

    fn read(&'static self, lines: &[String]) -> Option<Reading> {
        let (mut score, mut skills, mut affects) =
            (score::Score::default(), skills::Skills::default(), affects::Affects::default());
        let (mut equipment, mut identify) =
            (equipment::Equipment::default(), identify::Identify::default());
        let mut character = Character::default();
        for whole in lines {
            let (line, has_prompt) = text::without_prompt(whole);
            let lower = &line.to_ascii_lowercase();
            let is_read = equipment.read(lower)
                || score.read(line, lower)
                || affects.read(lower)
                || identify.read(lower)
                || skills.read(lower);
            // What else follows a prompt is the command that was typed.
            if !is_read && !has_prompt {
                character.0.unread.push(whole.clone());
            }
        }
        score.describe(&mut character, &self.tables);
        skills.describe(&mut character, &self.tables);
        affects.describe(&mut character);
        equipment.describe(&mut character);
        match (equipment.wields(), identify.weapon()) {
            (Some(false), _) => character.settle(&WEAPON),
            (_, Some(weapon)) => weapon.describe(&mut character),
            (Some(true), None) => character.note(
                "Your equipment does not show your weapon's type or dice. Paste an identify of it \
                 too, or enter them in the form.",
            ),
            (None, None) => {}
        }
        Some(character.0)
    }

    fn hint(&self) -> &'static str {
        "Paste what score, skills or practice, equipment and affects print, and an identify of your \
         weapon, in any order. Or type your figures into the form below."
    }
}

/// What has been found out about the character.
#[derive(Default)]
struct Character(Reading);

impl Character {
    fn set(&mut self, field: &Field, value: impl ToString) {
        self.0.fields.set(&join(ATTACKER.key, field.key), &value.to_string());
    }

    /// Sets the entry `key` of a group or a map.
    fn set_in(&mut self, group: &Field, key: &str, value: impl ToString) {
        self.0.fields.set(&join(&join(ATTACKER.key, group.key), key), &value.to_string());
    }

    /// Says that what is not set at this field is known to be absent.
    fn settle(&mut self, field: &Field) {
        self.0.settles.push(join(ATTACKER.key, field.key));
    }

    fn note(&mut self, note: &str) {
        self.0.notes.push(note.to_owned());
    }
}
