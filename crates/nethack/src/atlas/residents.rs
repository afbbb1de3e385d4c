//! The residents of the fixed levels, as they were counted in the game.
//!
//! The tables are built into this module and are not among a game's files, which every first visit
//! fetches. A Quest is the sum of its levels, with the lower filler counted one and a half times.

use serde::Deserialize;

use super::Shares;
use crate::edition::Dungeon;
use crate::tables::Tables;

/// The numbers are those in a hundred games.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Count<'a> {
    /// The place's id, or for a Quest the role's name.
    place: &'a str,
    /// The monsters of the species that are too rare to be listed.
    others: i32,
    #[serde(borrow)]
    hostile: Vec<(&'a str, i32)>,
}

const TESTED: &str = "the tests read the residents of every place";

/// Returns the share of each listed species, and that of all the others.
pub fn shares(tables: &'static Tables, dungeon: Dungeon, place: &str) -> (Shares, f64) {
    let text = match dungeon {
        Dungeon::V3_6_7 => include_str!("../../data/residents-3.6.7.json"),
        Dungeon::V5_0_0 => include_str!("../../data/residents-5.0.0.json"),
    };
    let counts: Vec<Count<'_>> = serde_json::from_str(text).expect(TESTED);
    let Count { others, hostile, .. } = counts.iter().find(|it| it.place == place).expect(TESTED);
    let total = f64::from(others + hostile.iter().map(|(_, count)| count).sum::<i32>());
    let share = |&(name, count): &(&str, i32)| {
        (tables.species.get(name).expect(TESTED), f64::from(count) / total)
    };
    (hostile.iter().map(share).collect(), f64::from(*others) / total)
}
