//! The chart of the chance of being dead by each turn of a whole fight.

use hitdice_format::report::Fight;
use hitdice_format::report::wording::capitalized;

use super::odds::dead_by;
use super::{Line, Plot};

/// The chart ends once every line has reached this part of its last height.
const DRAWN: f64 = 0.998;

/// It has at least the first of these numbers of turns, and about the second of points at most.
const FEWEST_TURNS: usize = 5;
const MOST_VALUES: usize = 120;

impl Plot {
    /// Draws one fight, with its own name for a turn.
    pub fn of_a_fight(fight: &Fight) -> Self {
        let plot = Self::of_deaths(&[("You are dead", Some(&fight.dead_by_turn))]);
        Self { x_axis: capitalized(fight.turn_name) + "s", ..plot }
    }

    /// Draws a line for each name. The chances are by the end of each turn from the first, and are
    /// `None` for a fight that is not worked out.
    pub fn of_deaths(fights: &[(&str, Option<&[f64]>)]) -> Self {
        let end = |chances: &[f64]| {
            let last = chances.last()?;
            Some(chances.iter().position(|&chance| chance >= last * DRAWN)? + 1)
        };
        let worked_out = || fights.iter().filter_map(|(_, chances)| *chances);
        // A chart that went on past the last turn would claim that nothing happens there.
        let followed = worked_out().map(<[f64]>::len).max().unwrap_or(1).max(1);
        let last = worked_out().filter_map(end).fold(FEWEST_TURNS, usize::max).min(followed);
        let step = last.div_ceil(MOST_VALUES);
        let turns = || (0..last + step).step_by(step);
        let line = |&(name, chances): &(&str, Option<&[f64]>)| Line {
            name: name.to_owned(),
            heights: turns().map(|turn| Some(dead_by(chances?, turn))).collect(),
        };
        Self {
            x_axis: "Turns".to_owned(),
            y_axis: "Chance of being dead by then".to_owned(),
            is_chance: true,
            values: turns().map(|turn| turn.to_string()).collect(),
            lines: fights.iter().map(line).collect(),
            crossings: Vec::new(),
        }
    }
}
