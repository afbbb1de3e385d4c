//! What a player should know about a result.

mod differs;
pub mod fight;
mod heros_attack;
mod left_out;
mod looks;
mod monsters_attack;
mod unusual;

use std::rc::Rc;

use hitdice_format::Note;
use hitdice_format::NoteKind::LeftOut;
use hitdice_format::scenario::Group;

use super::rules::strike::Strike;
use super::setup::DNetHackSetup;
use super::vocabulary::{Action, Skill};

/// `strikes` are the hero's, and are not read for the monster's melee.
pub(super) fn on(setup: &Rc<DNetHackSetup>, strikes: &[Strike], scenario: &Group) -> Vec<Note> {
    let mut notes = of_the_scenario(setup, scenario);
    if setup.action == Action::MonsterMelee {
        monsters_attack::add(&mut notes, setup);
    } else {
        heros_attack::add(&mut notes, strikes);
        unusual::of_the_heros_attack(&mut notes, strikes);
        differs::add(&mut notes, setup);
    }
    looks::add(&mut notes, &setup.hero);
    unusual::of_the_styles(&mut notes, setup);
    unusual::ignored(&mut notes, setup, scenario);
    notes
}

/// What is left out of the scenario's fields, whatever the action.
pub(super) fn of_the_scenario(setup: &DNetHackSetup, scenario: &Group) -> Vec<Note> {
    let mut notes = Vec::new();
    left_out::of_the_scenario(&mut notes, setup, scenario);
    notes
}

/// What is left out of the item that lands a blow, whatever the target.
pub(super) fn of_the_item(strike: &Strike) -> Vec<Note> {
    let mut notes = Vec::new();
    left_out::of_the_item(&mut notes, strike);
    notes
}

/// The notes on the hero's chance to cast the spells of these `schools`, whatever the action.
pub(super) fn of_a_caster(setup: &DNetHackSetup, scenario: &Group, schools: &[Skill]) -> Vec<Note> {
    let mut notes = Vec::new();
    left_out::of_a_caster(&mut notes, setup, scenario);
    unusual::of_the_skills(&mut notes, &setup.hero, schools);
    notes
}

/// Adds a "Not worked out" note for each entry that applies. An entry holds whether it applies, the
/// path of the field concerned, and a description of what is left out.
fn each(notes: &mut Vec<Note>, things: &[(bool, &str, &str)]) {
    for (_, field, what) in things.iter().filter(|&&(is_present, ..)| is_present) {
        notes.push(LeftOut.on(*field, format!("Not worked out: {what}.")));
    }
}
