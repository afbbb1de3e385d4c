//! What a player should know about a result.

use hitdice_format::scenario::{Field, Group, join};
use hitdice_format::{Named, Note, NoteKind};

use super::fields::*;
use super::rules::special::Special;
use super::setup::{Fighter, MudSetup};
use super::vocabulary::{Action, Side, Skill, Status};
use crate::words::Person;
use crate::{left_out, paths};

pub(super) fn on(setup: &MudSetup, scenario: &Group) -> Vec<Note> {
    let mut notes = (setup.edition.notes)(setup);
    let who = Person::of(setup, Side::Attacker);
    notes.extend(left_out::of(setup, who, &|field| join(ATTACKER.key, field)));
    notes.extend(special(setup, scenario));
    for side in Side::BOTH {
        let group = scenario.group_or_defaults(side.field());
        notes.extend(skills_out_of_reach(setup, setup.fighter(side), group));
        notes.extend(ignored(setup, side, scenario));
    }
    if setup.action == Action::Backstab && setup.attacker.skill(Skill::Backstab) < 100 {
        let message = "A backstab that goes ahead hits more often with a skill below 100% than \
                       with a perfect one: each point that is lacking takes 10 off THAC0.";
        notes.push(NoteKind::Differs.on(paths::ACTION, message));
    }
    notes
}

/// Says that a mob's round does not hold what its special does.
fn special(setup: &MudSetup, scenario: &Group) -> Option<Note> {
    let attacker = scenario.group(&ATTACKER).filter(|_| setup.attacker.is_npc)?;
    let name = attacker.name(&SPECIAL).filter(|name| !name.trim().is_empty())?;
    let message = match Special::from_typed(name) {
        Some(special) if special.strikes() => {
            "The figures of the mob's one round leave out its special. A whole fight with a player \
             counts it."
        }
        Some(Special::Nasty) | None => "The figures of the mob's one round leave out its special.",
        Some(_) => return None,
    };
    Some(NoteKind::LeftOut.on(attacker.path_of(&SPECIAL), message))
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

/// A field, whether a note applies to it if it is given, and that note.
type Reason = (Field, bool, &'static str);

fn ignored(setup: &MudSetup, side: Side, scenario: &Group) -> Vec<Note> {
    let group = scenario.group_or_defaults(side.field());
    let mut reasons = never_read(setup.fighter(side), group);
    if !scenario.has(&FIGHT) {
        reasons.extend(read_only_in_a_fight(setup, side));
    }
    (reasons.into_iter())
        .filter(|(field, applies, _)| *applies && group.has(field))
        .map(|(field, _, message)| NoteKind::Ignored.on(group.path_of(&field), message))
        .collect()
}

fn never_read(fighter: &Fighter, group: &Group) -> Vec<Reason> {
    let (is_npc, armor) = (fighter.is_npc, group.group_or_defaults(&ARMOR));
    let has_no_use = !is_npc || fighter.is_armed();
    vec![
        (SKILLS.field, is_npc, "A mob's skills come from its level, class and flags."),
        (INTELLIGENCE.field, is_npc, "A mob does not learn."),
        (SAVING_THROW.field, is_npc, "Only a player's saves count."),
        (STRENGTH.field, is_npc, "Only a player's Strength counts."),
        (FLAGS.field, !is_npc, "Only a mob has flags."),
        (SPECIAL.field, !is_npc, "Only a mob has a special."),
        (HIT_DICE.field, !is_npc, "Only a mob has hit dice."),
        (HIT_DICE.field, is_npc && group.has(&HP), "The hit points that are given count instead."),
        (NPC_DICE.field, has_no_use, "These dice are for a mob without a weapon."),
        (NPC_DAMAGE_TYPE.field, has_no_use, "This type of damage is for a mob without a weapon."),
        (
            AC.field,
            ARMOR.members().iter().all(|field| armor.has(field)),
            "The four figures for each type of damage count instead.",
        ),
    ]
}

/// What one side's action does not read, though the other side's does.
fn read_only_in_a_fight(setup: &MudSetup, side: Side) -> Vec<Reason> {
    let fighter = setup.fighter(side);
    let speed = [Status::Haste, Status::Slow];
    let has_other_than_speed = fighter.status.iter().any(|it| !speed.contains(&it));
    let has_speed = speed.iter().any(|&it| fighter.status.has(it));
    let fights_unarmed = fighter.is_npc && !fighter.is_armed();
    let of_the_defender = "Only the defender's resistances count.";
    match side {
        Side::Attacker => vec![
            (AC.field, true, "Only the defender's armor class counts."),
            (ARMOR.field, true, "Only the defender's armor class counts."),
            (POSITION.field, true, "The attacker is taken to be standing."),
            (HP.field, true, "Only the defender's hit points count."),
            (HIT_DICE.field, fighter.is_npc, "Only the defender's hit points count."),
            (IMMUNE.field, true, of_the_defender),
            (RESIST.field, true, of_the_defender),
            (VULNERABLE.field, true, of_the_defender),
            (STATUS.field, has_other_than_speed, "On the attacker, only haste and slow count."),
        ],
        Side::Defender => vec![
            (NPC_DICE.field, fights_unarmed, "Only the attacker's dice count."),
            (HITROLL.field, true, "Only the attacker's hitroll counts."),
            (DAMROLL.field, true, "Only the attacker's damroll counts."),
            (STATUS.field, has_speed, "Haste and slow count only on the attacker."),
        ],
    }
}
