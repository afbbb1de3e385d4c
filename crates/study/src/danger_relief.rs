//! Finds the one thing that cuts the danger most, by fighting again with each.
//!
//! A remedy can at best take away all the danger of the species that it bears on. So only the one
//! that could still gain most is tried further, on its gravest species first. Once that one has
//! next to nothing left to try, no other can beat it.

use hitdice_format::Refusal;
use hitdice_format::report::Fight;
use hitdice_game::Remedy;

use super::danger::{Danger, Relief, chance_lost, total};
use super::danger_arena::Arena;
use super::inquiry::StudiedGame;
use super::job::Pace;

/// The species that are left untried may add up to this share of the danger that remains.
const UNTRIED: f64 = 0.02;

/// A fight with a remedy is followed to within this share of what is lost in it now.
const TOLERANCE: f64 = 1e-4;

/// A danger below this needs no remedy.
pub const NEGLIGIBLE: f64 = 1e-4;

/// A remedy must take away this share of the danger to be named.
const WORTH_NAMING: f64 = 0.05;

struct Trial<'a> {
    name: String,
    arena: Arena,
    /// The species that it bears on and has not been tried on, the gravest last.
    untried: Vec<&'a Danger>,
    gained: f64,
}

impl Trial<'_> {
    fn open(&self) -> f64 {
        self.untried.iter().map(|danger| danger.risk()).sum()
    }

    fn most_gain(&self) -> f64 {
        self.gained + self.open()
    }
}

/// `dangers` has the gravest first.
pub async fn best(
    game: StudiedGame,
    remedies: Vec<Remedy>,
    dangers: &[Danger],
    pace: &Pace,
) -> Result<Option<Relief>, Refusal> {
    let (now, mut trials) = (total(dangers), Vec::new());
    if now < NEGLIGIBLE {
        return Ok(None);
    }
    for Remedy { name, params, bears_on } in remedies {
        let bears = |danger: &&Danger| danger.risk() > 0.0 && bears_on.contains(&danger.name);
        let untried = dangers.iter().rev().filter(bears).collect();
        trials.push(Trial { name, arena: Arena::new(game, &params)?, untried, gained: 0.0 });
    }
    loop {
        let likeliest = trials.iter_mut().max_by(|a, b| a.most_gain().total_cmp(&b.most_gain()));
        let Some(trial) = likeliest.filter(|it| it.most_gain() >= now * WORTH_NAMING) else {
            return Ok(None);
        };
        let left = (now - trial.gained).max(0.0);
        let is_settled = trial.open() <= (left - trial.open()) * UNTRIED;
        let Some(danger) = trial.untried.pop().filter(|_| !is_settled) else {
            let name = trial.name.clone();
            return Ok(Some(Relief { name, chance_lost_now: now, chance_lost: left }));
        };
        let tolerance = TOLERANCE * danger.chance_lost.unwrap_or(0.0);
        if let Ok(fight) = trial.arena.fight(danger.name, Some(tolerance)).await? {
            // What was not followed counts as lost, so that no remedy looks better than it is.
            let lost = chance_lost(&fight) + fight.chance_of(Fight::UNDECIDED).min(tolerance);
            trial.gained += danger.risk() - danger.chance_met * lost;
        }
        pace.pause().await;
    }
}
