//! ROM 2.4b6, unmodified.

use hitdice_dice::Roll;

use super::Mud;
use super::edition::Edition;
pub(crate) use super::fields::EXAMPLE;
use super::fields::{STATUS_WITHOUT_PARALYSIS, fields};
use super::setup::Setup;
use super::vocabulary::Defence;
use crate::games::{Files, Rules};
use crate::scenario::field::Field;

pub(crate) const FIELDS: &[Field] = fields!(STATUS_WITHOUT_PARALYSIS);

static EDITION: Edition = Edition {
    defences: [Defence::Parry, Defence::Dodge, Defence::Block],
    defence_figure,
    rolls_under: true,
    block_holds: |_, _| true,
    sleeper_defends: true,
    defends_misses: true,
    status: STATUS_WITHOUT_PARALYSIS,
    caution: None,
    notes: |_| Vec::new(),
    tables_folder: "",
    counterpart: "mud",
};

pub(crate) fn load(files: &Files<'_>) -> Result<Box<dyn Rules>, String> {
    Mud::load(&EDITION, files)
}

/// Fight.c `check_parry`, `check_dodge` and `check_shield_block`.
fn defence_figure(figure: &mut Roll<'_>, defence: Defence, setup: &Setup) {
    let (skill, source) = (setup.defender.skill(defence.skill()), defence.source());
    match defence {
        Defence::Parry | Defence::Dodge => figure.add(source.step("half the skill"), skill / 2),
        Defence::Block => figure.add(source.step("a fifth of the skill, and 3"), skill / 5 + 3),
    }
    if defence == Defence::Parry && !setup.defender.is_armed() {
        figure.apply(source.step("no weapon"), "÷ 2", |n| n / 2);
    }
    defence.add_levels(figure, setup);
}
