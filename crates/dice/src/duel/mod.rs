//! A fight in which both sides strike and heal, turn by turn.
//!
//! A game describes it as a [`Duel`]: a small status, a fixed list of phases that make up a turn,
//! and the moves that are made in them. [`solve`] gives the exact [`Verdict`], and [`play`] runs the
//! same rules with seeded dice.
//!
//! A duel is an absorbing Markov chain over the status and the two sides' hit points. Its
//! distribution is stored as dense planes of hit points, one for each status (`plane.rs`). Where
//! nothing couples the two pools of hit points, each is followed alone, which is far cheaper than
//! their product (`apart.rs`). The solver assumes that it can do so, checks as it goes, and starts
//! again with whole planes if it cannot.
//!
//! The chance that a mark is made at least once takes one more run for each mark, in which making
//! it is an absorbing state. Marks that the rules treat alike share one run.
//!
//! | file | holds |
//! |---|---|
//! | `rules` | what a game describes |
//! | `erased`, `stages` | those rules by number, and what each part of a move can do |
//! | `plane`, `rise`, `pool` | the hit points of the two sides |
//! | `joint`, `phase`, `step` | all the planes, and how probability moves among them |
//! | `together`, `apart` | the two methods |
//! | `solo`, `legs`, `cohorts` | one side by itself, for a game that puts the two together in its own way |
//! | `verdict`, `example` | the exact result, and a seeded fight |

mod apart;
mod cohorts;
mod erased;
mod example;
mod joint;
mod legs;
mod phase;
mod plane;
mod pool;
mod rise;
mod rules;
mod solo;
mod stages;
mod step;
mod together;
mod verdict;

use std::rc::Rc;

use crate::{TooLarge, pace};
use erased::{Erased, Rules};
use joint::Halt;
use phase::{MAX_WORK, Stepper, WORK_BETWEEN_PAUSES};

pub use cohorts::Cohorts;
pub use example::{Ending, Example, ExampleBlow, play};
pub use phase::Wanted;
pub use rules::{Act, Duel, Health, Lineup, Side};
pub use solo::{Losses, Solo};
pub use verdict::Verdict;

/// How [`solve`] goes about its work. Both give the same result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// The cheapest that is valid.
    Cheapest,
    /// The two pools together, even if they could be followed alone. It is there to check the other.
    Together,
}

/// The work that is left for a duel and for any simpler ones that are tried in its place. All of them
/// together take less than a second.
pub struct Budget(u64);

/// What a duel that uses all of its own limit leaves for simpler ones. Most are given up much sooner.
const FOR_SIMPLER_DUELS: u64 = 300_000_000;

const LAST_TRY: u64 = 600_000_000;

impl Budget {
    /// About a tenth of a second, for one duel among many.
    pub fn brief() -> Self {
        Self(MAX_WORK / 10)
    }

    /// Takes off some work, counted in multiplications, and [pauses](pace) about every millisecond.
    /// Fails if so much is not left.
    pub async fn spend(&mut self, work: u64) -> Result<(), TooLarge> {
        let before = self.0;
        self.0 = before.checked_sub(work).ok_or(TooLarge)?;
        if before / WORK_BETWEEN_PAUSES != self.0 / WORK_BETWEEN_PAUSES {
            pace::pause().await;
        }
        Ok(())
    }

    /// Makes sure that about a tenth of a second is left, for a last try.
    pub fn top_up(&mut self) {
        self.0 = self.0.max(LAST_TRY);
    }
}

impl Default for Budget {
    fn default() -> Self {
        Self(MAX_WORK + FOR_SIMPLER_DUELS)
    }
}

/// Works out a duel exactly. It [pauses](pace) about every millisecond.
pub async fn solve(
    duel: &impl Duel,
    lineup: &Lineup,
    method: Method,
    budget: &mut Budget,
) -> Result<Verdict, TooLarge> {
    solve_erased(Rc::new(Erased::new(duel)), lineup, method, budget, Wanted::Everything).await
}

/// Like [`solve`], for a caller that needs only the ways in which the duel ends. It saves the run for
/// each mark, so the verdict's `marks` may be empty. Those runs are still made if they could use up
/// the budget, so that both functions refuse the same duels.
pub async fn solve_for_endings(
    duel: &impl Duel,
    lineup: &Lineup,
    budget: &mut Budget,
) -> Result<Verdict, TooLarge> {
    solve_for(Wanted::Endings, duel, lineup, budget).await
}

/// Works out as much of a duel as is `wanted`, by the cheapest method.
pub async fn solve_for(
    wanted: Wanted,
    duel: &impl Duel,
    lineup: &Lineup,
    budget: &mut Budget,
) -> Result<Verdict, TooLarge> {
    solve_erased(Rc::new(Erased::new(duel)), lineup, Method::Cheapest, budget, wanted).await
}

async fn solve_erased(
    rules: Rc<dyn Rules + '_>,
    lineup: &Lineup,
    method: Method,
    budget: &mut Budget,
    wanted: Wanted,
) -> Result<Verdict, TooLarge> {
    let stepper = &mut Stepper::new(&rules, lineup, budget.0.min(MAX_WORK), wanted);
    let mut result = Err(Halt::Coupled);
    if method == Method::Cheapest && !lineup.shows_enemy_maximum {
        result = apart::solve(stepper).await;
    }
    if let Err(Halt::Coupled) = result {
        result = together::solve(stepper).await;
    }
    budget.0 = budget.0.saturating_sub(stepper.stages.work);
    result.map_err(|_| TooLarge)
}
