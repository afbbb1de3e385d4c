//! What an action does to the monster besides taking hit points.

use serde::Serialize;

use super::wording::{capitalized, percent};
use super::{Block, Report, TableRow};

/// Something that can happen to the monster besides a loss of hit points.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Affliction {
    /// Its key in `effects`: `monster asleep`.
    pub name: &'static str,
    /// The words before and after the monster's name: `put` and ` to sleep`.
    #[serde(skip)]
    pub verb: [&'static str; 2],
    /// The chance that it happens in one action that the monster survives.
    pub chance: f64,
    /// Whether it is good for the hero. It is not if the monster only grows stronger.
    pub helps: bool,
    /// Whether the monster stops attacking for a while: it sleeps, flees, is gone or is at peace.
    pub disables: bool,
}

impl Affliction {
    /// What its chance is called: `to put it to sleep`.
    pub fn label(&self) -> String {
        format!("to {} it{}", self.verb[0], self.verb[1])
    }

    /// What the action does to `whom`: `puts the troll to sleep 62% of the time`.
    pub fn describe(&self, whom: &str) -> String {
        let does = format!("{}s {whom}{}", self.verb[0], self.verb[1]);
        match self.chance {
            0.0 => format!("never {does}"),
            1.0 => format!("{does} every time"),
            chance => format!("{does} {} of the time", percent(chance)),
        }
    }
}

impl Report {
    /// A table of all that can happen in one action, for one that has no damage to chart.
    pub fn happenings(&self) -> Block {
        let row = |what: &str, chance: f64| TableRow {
            cells: vec![capitalized(what), percent(chance)],
            value: Some(chance),
            bar: Some(chance),
        };
        let mut rows = vec![row(&format!("your {} lands", self.action_name), self.hit_chance)];
        let events = self.swings.iter().take(1).flat_map(|swing| &swing.events);
        rows.extend(events.map(|event| row(event.label, event.chance)));
        Block::Table {
            columns: vec![format!("In one {}", self.action_name), "Chance".into()],
            rows,
        }
    }

    /// The effects on the monster other than the [main one](Self::main_effect).
    pub fn side_effects(&self) -> impl Iterator<Item = &Affliction> {
        self.afflictions.iter().filter(|&&it| Some(it) != self.main_effect)
    }
}
