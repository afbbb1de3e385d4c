//! The mobs of a MUD's area file, as they come out of its reader.

use serde::Serialize;
use serde_json::Value;

use crate::Problem;

/// The largest area file that is read, which is 2 MiB.
pub const MOST_AREA_BYTES: usize = 2 << 20;

/// What an area file holds.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Area {
    /// The mobs, in order of vnum. If the file is broken, they are those before the fault.
    pub mobs: Vec<Mob>,
    /// What was passed over in the file, a sentence for each thing.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<String>,
    /// Why the file was not read to its end.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<AreaFault>,
}

/// One mob, as the game would load and equip it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Mob {
    /// Its number in the game.
    pub vnum: i32,
    /// Its short description, without colour codes.
    pub name: String,
    /// Its fields, for a scenario's `attacker` or `defender`.
    #[cfg_attr(feature = "schema", schemars(schema_with = "fighter"))]
    pub fighter: Value,
    /// The vnums of its gear that is defined in another file, and so is not counted.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub missing: Vec<i32>,
    /// Its level.
    #[serde(skip)]
    pub level: i32,
    /// Its mean hit points.
    #[serde(skip)]
    pub hit_points: f64,
    /// The words by which players name it in the game.
    #[serde(skip)]
    pub keywords: String,
    /// How it attacks and what protects it, in a line.
    #[serde(skip)]
    pub facts: String,
    /// What its fields lack, a sentence for each thing.
    #[serde(skip)]
    pub left_out: Vec<String>,
}

/// The place at which an area file stops making sense.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct AreaFault {
    /// What is wrong. The message names the line and the vnum too.
    #[serde(flatten)]
    pub problem: Problem,
    /// The line, counted from 1, unless the file was refused as a whole.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
    /// The mob or object that was being read, if any was.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub vnum: Option<i32>,
}

impl Area {
    /// An area of which nothing could be read.
    pub fn refused(problem: Problem) -> Self {
        Self { error: Some(AreaFault { problem, line: None, vnum: None }), ..Self::default() }
    }
}

impl Mob {
    /// Its name with its vnum, which tells it from others of that name.
    pub fn title(&self) -> String {
        format!("{} #{}", self.name, self.vnum).trim_start().to_owned()
    }
}

/// The typings take this type from that of a scenario.
#[cfg(feature = "schema")]
fn fighter(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
    schemars::json_schema!({ "$ref": "#/definitions/Fighter" })
}
