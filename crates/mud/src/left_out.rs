//! What a fighter can do that changes the outcome and is not worked out.

use hitdice_format::report::wording::capitalized;
use hitdice_format::scenario::join;
use hitdice_format::{Note, NoteKind, names};

use crate::fields::{DAMROLL, FLAGS, WEAPON, WEAPON_DICE, WEAPON_FLAGS};
use crate::rules::damage::{self, LIMIT};
use crate::setup::MudSetup;
use crate::vocabulary::{Flag, WeaponFlag};
use crate::words::Person;

/// The notes on the attacker of `setup`, who is called `who`. `path` gives the path of one of that
/// fighter's fields.
pub fn of(setup: &MudSetup, who: Person, path: &dyn Fn(&str) -> String) -> Vec<Note> {
    let attacker = &setup.attacker;
    let mut notes = Vec::new();
    let mut add = |field: &str, message: String| {
        notes.push(NoteKind::LeftOut.on(path(field), message));
    };
    let moves = names::list(attacker.flags.iter().filter_map(move_left_out), "and");
    if !moves.is_empty() {
        add(FLAGS.key, format!("{} {moves}, which is left out.", who.does("can", "can")));
    }
    let powers = names::list(attacker.weapon_flags.iter().filter_map(power_left_out), "and");
    if !powers.is_empty() {
        let weapon = capitalized(&who.own("weapon"));
        let message = format!("{weapon} can also {powers}, which is left out.");
        add(&join(WEAPON.key, WEAPON_FLAGS.key), message);
    }
    if damage::can_pass_the_limit(setup) {
        let message = format!(
            "A swing can pass {LIMIT} points. The game cuts it to {LIMIT}, as here, and destroys \
             any weapon that dealt it, which is not worked out."
        );
        match attacker.is_armed() {
            true => add(&join(WEAPON.key, WEAPON_DICE.key), message),
            false => add(DAMROLL.key, message),
        }
    }
    notes
}

fn move_left_out(flag: Flag) -> Option<&'static str> {
    match flag {
        Flag::Bash => Some("bash"),
        Flag::Berserk => Some("go berserk"),
        Flag::Dirt => Some("kick dirt"),
        Flag::Disarm => Some("disarm"),
        Flag::Trip => Some("trip"),
        Flag::Fast | Flag::Kick | Flag::Parry | Flag::Dodge => None,
    }
}

fn power_left_out(flag: WeaponFlag) -> Option<&'static str> {
    match flag {
        WeaponFlag::Flaming => Some("blind (flaming)"),
        WeaponFlag::Frost => Some("sap Strength (frost)"),
        WeaponFlag::Shocking => Some("daze (shocking)"),
        WeaponFlag::Vampiric => Some("heal its wielder (vampiric)"),
        WeaponFlag::Poison => Some("poison"),
        WeaponFlag::Sharp => None,
    }
}
