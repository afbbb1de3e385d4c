//! Notes on where the game behaves differently from popular descriptions of it.

use hitdice_format::NoteKind::Differs;
use hitdice_format::report::wording::fixed;
use hitdice_format::{Named, Note};

use crate::setup::{DNetHackSetup, WikiRule};
use crate::vocabulary::{Element, Skill, Style};
use crate::{paths, rules};

pub fn add(notes: &mut Vec<Note>, setup: &DNetHackSetup) {
    wiki(notes, setup);
    for choice in setup.chosen.iter().filter(|choice| setup.uses(choice.style)) {
        let mut add = |message: &str| notes.push(Differs.on(choice.path(), message));
        match (choice.style, choice.spell) {
            (Style::ShieldBash, _) => add(
                "A bash is not just a small weapon: it has skill damage but no strength bonus, \
                 enchantment does not help it hit, and it ignores the AC of worn armor.",
            ),
            (Style::Sacred, _) => {
                add("The sacred style also trains at Unskilled and without power.")
            }
            (Style::Eldritch, Some(spell)) if spell.school != Skill::AttackSpells => {
                add("This is a matter spell, not an attack spell, and Knights cannot train those.");
                if spell.element == Element::Poison {
                    add("Its poison never kills outright: the worst is 80 damage.");
                }
            }
            (Style::Eldritch, _) => add(
                "The size of the eldritch die goes by the spell, not by its level. Attack spells \
                 stop at Skilled for a human Knight, and are restricted for a dwarf.",
            ),
            _ => {}
        }
    }
}

/// Adds a note for each rule that affects this set-up and on which the wiki and the game disagree.
/// The note gives the mean damage under the set of rules that the user did not choose.
fn wiki(notes: &mut Vec<Note>, setup: &DNetHackSetup) {
    let other = setup.under_the_other_reading();
    let touched: Vec<_> =
        WikiRule::ALL.iter().filter(|rule| rule.touches([setup, &other])).collect();
    if touched.is_empty() {
        return;
    }
    let (mean, whose) = (rules::engine(&other).damage().with_misses().mean(), other.reading);
    for rule in touched {
        let how = rule.difference();
        let message =
            format!("{rule}: {how} By the {whose}'s rules the mean damage is {}.", fixed(mean, 2));
        notes.push(Differs.on(paths::RULES, message));
    }
}
