//! `skills` and `practice` (skills.c `do_skills`, act_info.c `do_practice`).

use hitdice_format::Named;

use super::Character;
use super::text::{numbers, within};
use crate::fields::SKILLS;
use crate::tables::Tables;
use crate::vocabulary::Skill;

#[derive(Default)]
pub struct Skills {
    learned: [Option<i32>; Skill::ALL.len()],
    /// Whether a whole list was seen: `skills` from its first level, or `practice` to its last line.
    is_whole: bool,
}

impl Skills {
    /// Takes in a line, if it is one of these screens'.
    pub fn read(&mut self, line: &str) -> bool {
        if numbers::<1>(line, "you have # practice sessions left").is_some() {
            self.is_whole = true;
            return true;
        }
        let (level, list) = match line.split_once(':') {
            Some((level, list)) => (numbers(level, "level #"), list),
            None => (Some([0]), line),
        };
        let Some((level, entries)) = level.zip(entries(list)) else { return false };
        self.is_whole |= level == [1];
        for (name, percent) in entries {
            Skill::from_name(&name).into_iter().for_each(|it| self.learned[it.index()] = percent);
        }
        true
    }

    pub fn describe(&self, character: &mut Character, tables: &Tables) {
        for skill in tables.skills() {
            let learned = self.learned[skill.index()];
            learned.iter().for_each(|percent| character.set_in(&SKILLS, skill.name(), percent));
        }
        if self.is_whole {
            character.settle(&SKILLS);
        }
    }
}

/// The names and percentages of `dagger 91% hand to hand n/a`, if the text is nothing else.
fn entries(text: &str) -> Option<Vec<(String, Option<i32>)>> {
    let (mut entries, mut name) = (Vec::new(), Vec::new());
    for word in text.split_whitespace() {
        let percent = match word {
            _ if word.bytes().all(|letter| letter.is_ascii_lowercase()) => {
                name.push(word);
                continue;
            }
            _ if name.is_empty() => return None,
            "n/a" => None,
            _ => Some(within(numbers::<1>(word, "#%")?, 0..=100)?[0]),
        };
        entries.push((std::mem::take(&mut name).join(" "), percent));
    }
    (name.is_empty() && !entries.is_empty()).then_some(entries)
}
