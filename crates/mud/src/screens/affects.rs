//! `affects`, which can also end a score (act_info.c `do_affects`).

use hitdice_format::{Named, Set};

use super::Character;
use super::text::list;
use crate::fields::STATUS;
use crate::vocabulary::Status;

const HEADINGS: [&str; 2] =
    ["you are affected by the following spells:", "you are not affected by any spells."];

#[derive(Default)]
pub struct Affects {
    status: Set<Status>,
    is_whole: bool,
}

impl Affects {
    /// Takes in a line, if it is one of this screen's.
    pub fn read(&mut self, line: &str) -> bool {
        if HEADINGS.contains(&line) {
            *self = Self { is_whole: true, ..Self::default() };
        } else if let Some(rest) = line.strip_prefix("spell:") {
            let name = rest.split(':').next().unwrap_or(rest).trim();
            self.status.extend(Status::from_name(name).filter(|&it| it != Status::Paralyzed));
        } else {
            // A spell that changes several things has a line for each.
            return line.starts_with(": modifies ");
        }
        true
    }

    pub fn describe(&self, character: &mut Character) {
        if self.status != Set::default() {
            character.set(&STATUS, list(self.status.iter()));
        }
        if self.is_whole {
            character.settle(&STATUS);
        }
    }
}
