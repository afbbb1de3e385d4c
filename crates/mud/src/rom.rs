//! ROM 2.4b6, unmodified.

use hitdice_dice::Roll;
use hitdice_format::Named;
use hitdice_format::scenario::typed::{Choice, List, Typed};
use hitdice_game::{Definition, Dialect, Files, Loading, Signs};

use super::fields::{EXAMPLE, ONE_STATUS, fighter, scenario, statuses};
use super::game::Mud;
use super::setup::{Edition, MudSetup};
use super::vocabulary::{Defence, Status};

const STATUS: Typed<List<Choice<Status>>> = statuses(&ONE_OF_ITS_OWN);
/// Every status but paralysis, which is the last.
const ONE_OF_ITS_OWN: Typed<Choice<Status>> =
    ONE_STATUS.among(Status::NAMES.split_at(Status::Paralyzed as usize).0);

/// The words by which its screens are told.
pub const DIALECT: Dialect = Dialect { phrases: &[PHRASES], ..Dialect::NONE };

#[rustfmt::skip]
const PHRASES: &[&str] = &[
    " years old (", " sex: ", " movement.", " training sessions", " armor: pierce", " piercing.",
    " hitroll: ", " you are using:", "<wielded>", "<worn ", " spell: ", " affected by the following",
    " affected by any spells", " is type ", " weapon type is ", " practice sessions", " level 1: ",
    " second attack ", " enhanced damage ", " hand to hand ", " shield block ", " parry ", " dodge ",
];

/// The game's entry in the list of games.
pub const GAME: Definition = Definition {
    fields: &scenario(&fighter(STATUS.field)),
    example: EXAMPLE,
    counterpart: Some("mud"),
    signs: Some(Signs(&[])),
    has_spells: false,
};

static EDITION: Edition = Edition {
    defences: [Defence::Parry, Defence::Dodge, Defence::Block],
    defence_figure,
    rolls_under: true,
    block_holds: |_, _| true,
    sleeper_defends: true,
    defends_misses: true,
    status: STATUS.field,
    caution: None,
    notes: |_| Vec::new(),
    tables_folder: "",
};

/// Reads the game's tables.
pub fn load<'a>(files: &'a Files<'a>) -> Loading<'a> {
    Mud::load(&EDITION, files)
}

/// Adds up the number that a d100 must roll under for a defence to succeed (fight.c `check_parry`,
/// `check_dodge` and `check_shield_block`).
fn defence_figure(figure: &mut Roll<'_>, defence: Defence, setup: &MudSetup) {
    let (skill, source) = (setup.defender.skill(defence.skill()), defence.source());
    match defence {
        Defence::Parry | Defence::Dodge => figure.add(source.step("half the skill"), skill / 2),
        Defence::Block => figure.add(source.step("a fifth of the skill, and 3"), skill / 5 + 3),
    }
    if defence == Defence::Parry && !setup.defender.is_armed() {
        figure.apply(source.step("no weapon"), "÷ 2", |n| n / 2);
    }
    defence.halve_for_blindness(figure, setup);
    defence.add_levels(figure, setup);
}
