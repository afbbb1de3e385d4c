//! Writes `scenario.schema.json` and `hitdice.d.ts` in the folder that its argument names.

mod typescript;

use std::error::Error;
use std::fs;
use std::path::PathBuf;

use hitdice_combat::report::Transcript;
use hitdice_combat::script::{
    self, CompareOptions, Dangers, DangersOptions, GameName, Names, OutfitOptions, RankOptions,
    SweepOptions,
};
use hitdice_combat::study::Finding;
use hitdice_combat::{Pasted, Problem, Report};
use schemars::generate::SchemaSettings;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(std::env::args_os().nth(1).ok_or("Name the folder to write in.")?);
    let scenario = script::scenario_schema();
    fs::write(folder.join("scenario.schema.json"), serde_json::to_string_pretty(&scenario)?)?;

    let mut given = SchemaSettings::draft07().for_deserialize().into_generator();
    given.subschema_for::<(CompareOptions, SweepOptions, RankOptions, DangersOptions)>();
    given.subschema_for::<script::TurnOptions>();
    given.subschema_for::<OutfitOptions>();
    given.subschema_for::<script::TableOptions>();
    let mut got = SchemaSettings::draft07().for_serialize().into_generator();
    got.subschema_for::<(Report, Finding, Transcript, Problem, GameName, Names, Pasted, Dangers)>();
    got.subschema_for::<(script::SeveralAttackers, script::Tactics)>();
    got.subschema_for::<(script::WikiTables, hitdice_combat::Figures)>();
    got.subschema_for::<(hitdice_combat::area::Area, script::AreaRanking)>();

    let mut types = include_str!("functions.d.ts").to_owned();
    for (name, schema) in got.definitions().iter().chain(given.definitions()) {
        types += &typescript::declaration(name, schema);
    }
    types += &typescript::declaration("Scenario", &scenario);
    Ok(fs::write(folder.join("hitdice.d.ts"), types)?)
}
