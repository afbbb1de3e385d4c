//! The panel of a monster's generated gear.

use hitdice_format::report::{Block, Panel, TableRow};

use crate::rules::kit;
use crate::setup::NetHackSetup;
use crate::vocabulary::Gear;

/// Each item that the monster may have, with its chance.
pub fn items(gear: Gear) -> impl Iterator<Item = (String, f64)> {
    kit::pieces(gear).map(|(piece, chance)| (piece.to_string(), chance))
}

/// Each weapon that it may wield, with its chance.
pub fn wielded(gear: Gear) -> impl Iterator<Item = (String, f64)> {
    kit::wielded(gear).into_iter().map(|(piece, chance)| {
        (piece.map_or("nothing".to_owned(), |piece| piece.to_string()), chance)
    })
}

pub fn panel(setup: &NetHackSetup) -> Option<Panel> {
    let gear = Some(setup.monster.gear).filter(|&gear| gear != Gear::None)?;
    let row = |(name, chance)| TableRow::chance(name, chance, []);
    let blocks = vec![
        Block::chart("Its AC", &kit::armor_class(&setup.scene, setup.tables, &setup.monster)),
        Block::table(&["It has", "chance"], items(gear).map(row)),
        Block::table(&["It wields", "chance"], wielded(gear).map(row)),
    ];
    Some(Panel { id: "gear", title: "Gear", blocks })
}
