//! Holds one MUD with its tables.

use hitdice_game::{Files, Rules};

use crate::setup::Edition;
use crate::tables::Tables;

pub struct Mud {
    pub edition: &'static Edition,
    pub tables: Tables,
}

impl Mud {
    pub fn load(edition: &'static Edition, files: &Files<'_>) -> Result<Box<dyn Rules>, String> {
        Ok(Box::new(Self { edition, tables: Tables::read(files, edition.tables_folder)? }))
    }
}
