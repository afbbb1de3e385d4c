//! A generated kit, as a panel and as facts for the monster's card.

use hitdice_format::report::wording::percent;
use hitdice_format::report::{Block, Panel, TableRow};
use hitdice_game::page::Card;

use crate::rules::kit;
use crate::setup::NetHackSetup;
use crate::vocabulary::{Action, Gear};

fn items(gear: Gear) -> impl Iterator<Item = (String, f64)> {
    kit::pieces(gear).map(|(piece, chance)| (piece.to_string(), chance))
}

fn wielded(gear: Gear) -> impl Iterator<Item = (String, f64)> {
    kit::wielded(gear).into_iter().map(|(piece, chance)| {
        (piece.map_or("nothing".to_owned(), |piece| piece.to_string()), chance)
    })
}

pub fn panel(setup: &NetHackSetup) -> Option<Panel> {
    let gear = Some(setup.monster.gear).filter(|&gear| gear != Gear::None)?;
    let row = |(name, chance)| TableRow::chance(name, chance, []);
    let blocks = vec![
        Block::chart("Its AC", &kit::armor_class(setup)),
        Block::table(&["It has", "chance"], items(gear).map(row)),
        Block::table(&["It wields", "chance"], wielded(gear).map(row)),
    ];
    Some(Panel { id: "gear", title: "Gear", blocks })
}

pub fn add_facts(card: &mut Card, setup: &NetHackSetup) {
    let (gear, action) = (setup.monster.gear, setup.action);
    if gear == Gear::None {
        return;
    }
    let part = |matters| {
        move |(name, chance): (String, f64)| (format!("{name} {}", percent(chance)), matters)
    };
    let armor_classes = kit::armor_class(setup).negated();
    let armor_classes = armor_classes.iter().map(|(ac, chance)| (format!("AC {}:", -ac), chance));
    card.list("Kit", items(gear).map(part(false)));
    card.list("Wields", wielded(gear).map(part(action == Action::MonsterMelee)));
    card.list("With its kit", armor_classes.map(part(!action.is_the_monsters())));
}
