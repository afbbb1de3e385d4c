//! The extra panels of a result: one for each active style, and others for DR and for volleys.

mod armor;
mod dice;
mod morale;
mod powers;

use std::rc::Rc;

use hitdice_dice::explained;
use hitdice_format::report::{Block, Figure, Panel, TableRow};
use hitdice_game::Encounter;

use super::rules::strike::Strike;
use super::rules::swings::strikes;
use super::rules::volley;
use super::setup::DNetHackSetup;
use super::vocabulary::{Action, Style};
pub(super) use powers::why_no_sacred_dice;

pub(super) fn add(encounter: &mut Encounter, setup: &Rc<DNetHackSetup>) {
    if setup.action == Action::MonsterMelee {
        return armor::add_the_heros(encounter, setup);
    }
    let first = &strikes(setup)[0];
    for choice in setup.chosen.iter().filter(|choice| setup.why_off(choice).is_none()) {
        match choice.style {
            style if !setup.uses(style) => {}
            Style::ShieldBash => morale::add(encounter, setup),
            Style::GreatWeapon => dice::add(encounter, first),
            Style::HalfSword => armor::add_half_sword(encounter, first),
            Style::Sacred => powers::add_sacred(encounter, setup),
            Style::Runic => powers::add_runic(encounter),
            Style::Eldritch => powers::add_eldritch(encounter, setup),
        }
    }
    if first.reduction.max() > first.reduction.min() && !setup.uses(Style::HalfSword) {
        encounter.panels.push(Panel {
            id: "armor",
            title: "DR",
            blocks: vec![armor::table(first)],
        });
    }
    if first.is_ranged() {
        add_shots(encounter, first);
    }
}

fn add_shots(encounter: &mut Encounter, shot: &Strike) {
    let (shots, steps) = explained(|dice| volley::shots(dice, shot));
    encounter.figures.push(Figure::mean("shots", "shots per volley", shots.mean()));
    let steps = Block::steps("Shots in a volley", steps, encounter.sources);
    let blocks = vec![Block::chart("shots", &shots), steps];
    encounter.panels.push(Panel { id: "shots", title: "Shots", blocks });
}

fn row(cells: impl Into<Vec<String>>) -> TableRow {
    TableRow { cells: cells.into(), ..TableRow::default() }
}

/// Capitalizes a row's name, and appends "(yours)" if the row applies to the hero.
fn marked(name: &str, is_in_use: bool) -> String {
    hitdice_format::report::wording::capitalized(name) + if is_in_use { " (yours)" } else { "" }
}
