//! `mud`: ROM 2.4 with the defences and extra attacks of MadROM's written description.
//!
//! MadROM's source code could not be found. Where the description is unclear, this module picks one
//! reading, called a convention, and any result that depends on one carries a note.

use hitdice_dice::{Dice, Roll, explained};
use hitdice_format::{Note, NoteKind};
use hitdice_game::{Definition, Dialect, Files, Loading, Signs};

use super::fields::{EXAMPLE, FIELDS, STATUS};
use super::game::Mud;
use super::rules::round::{Slot, positions, slots};
use super::setup::{Edition, Fighter, MudSetup};
use super::vocabulary::{Action, Defence, Flag, Skill, Status, Weapon};
use crate::paths;

/// It has no words of its own. Its screens are taken to be ROM's.
pub const DIALECT: Dialect = Dialect::NONE;

/// The game's entry in the list of games.
pub const GAME: Definition = Definition {
    fields: FIELDS,
    example: EXAMPLE,
    counterpart: Some("rom-2.4"),
    signs: Some(Signs(&[])),
    has_spells: false,
};

static EDITION: Edition = Edition {
    defences: [Defence::Parry, Defence::Block, Defence::Dodge],
    defence_figure,
    rolls_under: false,
    block_holds,
    sleeper_defends: false,
    defends_misses: false,
    status: STATUS.field,
    caution: Some("These rules follow a written description, and were not measured on its game."),
    notes,
    tables_folder: "../rom-2.4/",
};

/// Reads the game's tables.
pub fn load<'a>(files: &'a Files<'a>) -> Loading<'a> {
    Mud::load(&EDITION, files)
}

/// Returns the base percent chance of a defence: half the skill for a player, or the level up to 30
/// for an NPC. An NPC's parry and dodge flags make no difference.
fn base(defender: &Fighter, defence: Defence) -> i32 {
    if defender.is_npc { defender.level.min(30) } else { defender.skill(defence.skill()) / 2 }
}

fn defence_figure(figure: &mut Roll<'_>, defence: Defence, setup: &MudSetup) {
    let label = if setup.defender.is_npc { "an NPC's level, up to 30" } else { "half the skill" };
    figure.add(defence.source().step(label), base(&setup.defender, defence));
    defence.halve_for_blindness(figure, setup);
    if defence == Defence::Parry {
        defence.add_levels(figure, setup);
    }
}

fn block_holds(dice: &Dice, MudSetup { attacker, defender, .. }: &MudSetup) -> bool {
    match attacker.weapon {
        Weapon::Flail => false,
        Weapon::Whip => dice.chance(base(defender, Defence::Block) / 2, 100),
        Weapon::Axe => {
            !dice.chance(attacker.skill(Skill::Axe), 100)
                || dice.chance(defender.skill(Skill::ShieldBlock), 100)
        }
        _ => true,
    }
}

const NOT_MEASURED: &str = "Defences and extra attacks follow MadROM's written description, and \
    were not measured on that game. The damage is ROM 2.4's: MadROM's is known to differ.";
const EXACT_PERCENT: &str = "By convention, a defence or an extra attack of N% succeeds exactly \
    N times in 100, where ROM's own rolls give one less.";
const WHIP: &str = "By convention, a block holds against a whip only on a second roll, at half \
    the chance of the first.";
const AXE: &str = "By convention, a block is lost to an axe if the attacker succeeds with its \
    full axe skill and the defender then fails with its full shield block skill.";
const PARALYSIS: &str =
    "By convention, paralysis takes away the defences and changes nothing else.";
const IDLE_FLAGS: &str = "In this game a mob parries and dodges by its level alone, so its Parry \
    and Dodge flags change nothing.";
const HELPLESS: &str = "By convention, the swings go on against a player who has fallen helpless.";

fn notes(setup: &MudSetup) -> Vec<Note> {
    let (attacker, defender) = (&setup.attacker, &setup.defender);
    let can_succeed = |defence: Defence| {
        positions(setup).into_iter().any(|position| defence.hindrance(setup, position).is_none())
            && explained(|dice| defence.percent(dice, setup)).0.max() > 0
    };
    let rolls_a_percent = EDITION.defences.into_iter().any(can_succeed)
        || slots(setup).any(|slot| matches!(slot, Slot::Extra(_)));
    let meets_a_block = |weapon| attacker.weapon == weapon && can_succeed(Defence::Block);
    let notes = [
        ("game", NOT_MEASURED, true),
        ("game", EXACT_PERCENT, rolls_a_percent),
        (paths::ATTACKER_WEAPON_TYPE, WHIP, meets_a_block(Weapon::Whip)),
        (paths::ATTACKER_WEAPON_TYPE, AXE, meets_a_block(Weapon::Axe)),
        (paths::DEFENDER_STATUS, PARALYSIS, defender.status.has(Status::Paralyzed)),
        (paths::DEFENDER_HP, HELPLESS, !defender.is_npc && setup.action == Action::Round),
    ];
    let has_idle_flags = |it: &Fighter| it.flags.has(Flag::Parry) || it.flags.has(Flag::Dodge);
    let flags = [(paths::ATTACKER_FLAGS, attacker), (paths::DEFENDER_FLAGS, defender)]
        .map(|(path, fighter)| (path, IDLE_FLAGS, has_idle_flags(fighter)));
    let notes = notes.into_iter().chain(flags).filter(|&(.., applies)| applies);
    notes.map(|(field, message, _)| NoteKind::Setup.on(field, message)).collect()
}
