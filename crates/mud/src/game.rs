//! Holds one MUD with its tables.

use hitdice_game::{Files, Loading, loaded};

use crate::setup::Edition;
use crate::tables::Tables;

pub struct Mud {
    pub edition: &'static Edition,
    pub tables: Tables,
}

impl Mud {
    pub fn load(edition: &'static Edition, files: &Files<'_>) -> Loading<'static> {
        loaded(Tables::read(files, edition.tables_folder).map(|tables| Self { edition, tables }))
    }
}
