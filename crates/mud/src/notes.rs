//! What a player should know about a result.

use hitdice_format::scenario::{Group, join};
use hitdice_format::{Named, Note, NoteKind};

use super::fields::*;
use super::rules::damage::{self, LIMIT};
use super::setup::{Fighter, MudSetup};
use super::vocabulary::{Action, Side, Skill, Status};
use crate::paths;

pub(super) fn on(setup: &MudSetup, scenario: &Group) -> Vec<Note> {
    let mut notes = (setup.edition.notes)(setup);
    notes.extend(left_out(setup));
    for side in Side::BOTH {
        let group = scenario.group_or_defaults(side.field());
        notes.extend(skills_out_of_reach(setup, setup.fighter(side), group));
        notes.extend(ignored(setup, side, group));
    }
    if setup.action == Action::Backstab && setup.attacker.skill(Skill::Backstab) < 100 {
        let message = "A backstab that goes ahead hits more often with a skill below 100% than \
                       with a perfect one: each point that is lacking takes 10 off THAC0.";
        notes.push(NoteKind::Differs.on(paths::ACTION, message));
    }
    notes
}

fn left_out(setup: &MudSetup) -> Option<Note> {
    let field = if setup.attacker.is_armed() {
        paths::ATTACKER_WEAPON_DICE
    } else {
        paths::ATTACKER_DAMROLL
    };
    damage::can_pass_the_limit(setup).then(|| {
        let message = format!(
            "A swing can pass {LIMIT} points. The game cuts it to {LIMIT}, as here, and destroys \
             any weapon that dealt it, which is not worked out."
        );
        NoteKind::LeftOut.on(field, message)
    })
}

/// Returns a note for each skill that the scenario gives a player whose class does not have it at
/// that level.
fn skills_out_of_reach(setup: &MudSetup, fighter: &Fighter, group: &Group) -> Vec<Note> {
    let class = fighter.class.name;
    let given = group.numbers_by_name(&SKILLS).filter(|&(_, percent)| percent > 0);
    let note = |skill: Skill| {
        let fact = match setup.tables.training(class, skill) {
            Some(training) if training.level <= fighter.level => return None,
            Some(training) => format!("A {class} gets {skill} at level {}", training.level),
            None => format!("A {class} never gets {skill}"),
        };
        let effect = match fighter.skill(skill) {
            0 => "so it counts as 0",
            _ => "but the game counts what is learned of it all the same",
        };
        let field = join(&group.path_of(&SKILLS), skill.name());
        Some(NoteKind::Setup.on(field, format!("{fact}, {effect}.")))
    };
    given
        .filter(|_| !fighter.is_npc)
        .filter_map(|(name, _)| note(Skill::from_name(name)?))
        .collect()
}

fn ignored(setup: &MudSetup, side: Side, group: &Group) -> Vec<Note> {
    let (fighter, attacks) = (setup.fighter(side), side == Side::Attacker);
    let is = |status| fighter.status.has(status);
    let is_shielded_or_held = is(Status::Sanctuary) || is(Status::Paralyzed);
    let reasons = [
        (SKILLS.field, fighter.is_npc, "An NPC's skills come from its level, class and flags."),
        (INTELLIGENCE.field, fighter.is_npc, "An NPC does not learn."),
        (FLAGS.field, !fighter.is_npc, "Only an NPC has flags."),
        (
            NPC_DICE.field,
            !attacks || !fighter.is_npc || fighter.is_armed(),
            "These dice are for an NPC that attacks without a weapon.",
        ),
        (HITROLL.field, !attacks, "Only the attacker's hitroll counts."),
        (DAMROLL.field, !attacks, "Only the attacker's damroll counts."),
        (AC.field, attacks, "Only the defender's armor class counts."),
        (POSITION.field, attacks, "The attacker is taken to be standing."),
        (HP.field, attacks, "Only the defender's hit points count."),
        (
            HP.field,
            !attacks && setup.action == Action::Backstab,
            "A backstab cannot be repeated, so there is no fight to the death.",
        ),
        (STATUS.field, attacks && is_shielded_or_held, "On the attacker, only haste counts."),
        (STATUS.field, !attacks && is(Status::Haste), "Haste counts only on the attacker."),
    ];
    (reasons.into_iter())
        .filter(|(field, applies, _)| *applies && group.has(field))
        .map(|(field, _, message)| NoteKind::Ignored.on(group.path_of(&field), message))
        .collect()
}
