//! The chance that each effect of the mob's special procedure comes at least once.
//!
//! For each effect, one side is followed again until the effect comes. The chance that it first comes
//! in a round is then multiplied by the chance that the other side has lasted until that round. The
//! race has already counted blindness.

use hitdice_dice::duel::{Budget, Cohorts, Solo};
use hitdice_dice::{Mark, TooLarge};

use super::blind_sets::BlindSets;
use super::casting::{FIRST_PLAIN_ROUND, possible_effects};
use super::race::Race;
use super::rounds::{Phase, Rounds};
use super::terms::Terms;
use crate::rules::special::Special;
use crate::rules::spells::Effect;
use crate::vocabulary::Side;

/// The outermost hit points are dropped if they have no more than this chance. That changes the chance of
/// an effect by less than 1e-9.
const NEGLIGIBLE: f64 = 1e-13;

/// A run stops once the chance that the fight is going on without the effect is below this.
const CUTOFF: f64 = 5e-11;

/// The chance of each effect, once the `race` has been run.
pub async fn chances(
    terms: &Terms,
    race: &Race<'_>,
    budget: &mut Budget,
) -> Result<Vec<(Mark, f64)>, TooLarge> {
    let (defender, last_round) = (&race.defender, race.length());
    let Some(special) = terms.special() else { return Ok(Vec::new()) };
    let rounds = Rounds::for_effects(terms);
    // A bite weakens the attacker's swings, so it is followed with the mob's hit points.
    let (side, other_stands) = match special {
        Special::Bites => {
            (Side::Defender, Run::new(&rounds, Side::Attacker, budget).stands(last_round).await?)
        }
        _ => {
            let stands = [1.0].into_iter().chain(defender.fates.iter().map(|fate| fate.stands));
            (Side::Attacker, stands.take(last_round).collect())
        }
    };
    let (mut run, mut marks) = (Run::new(&rounds, side, budget), Vec::new());
    for alike in possible_effects(terms) {
        if alike == [Effect::Blinded] {
            marks.extend((race.blinded > 0.0).then_some((Effect::Blinded as Mark, race.blinded)));
            continue;
        }
        run.solo.track(alike[0] as Mark);
        let (mut chance, blinded) = run.with_sight(&other_stands).await?;
        if let Some(blind_sets) = &defender.blind_sets {
            chance += run.blind(&blinded, blind_sets).await?;
        }
        marks.extend(alike.iter().filter(|_| chance > 0.0).map(|&effect| (effect as Mark, chance)));
    }
    Ok(marks)
}

/// One side, against another that cannot fall.
struct Run<'a> {
    solo: Solo<'a>,
    start: Cohorts,
    /// The numbers of this side's phases: its special procedure's if it has that, and a set's.
    special: Option<usize>,
    set: usize,
    budget: &'a mut Budget,
}

impl<'a> Run<'a> {
    fn new(rounds: &'a Rounds<'a>, side: Side, budget: &'a mut Budget) -> Self {
        let (solo, start) = rounds.solo(side);
        let set = rounds.number_of(Phase::Set(side.other()));
        let special = rounds.phases_against(side).find(|&phase| phase != set);
        Self { solo, start, special, set, budget }
    }

    /// Plays the special procedure, and returns the chance that it has the tracked effect.
    async fn special(&mut self, cohorts: &mut Cohorts, round: i32) -> Result<f64, TooLarge> {
        let Some(phase) = self.special else { return Ok(0.0) };
        Ok(self.solo.play(cohorts, round, phase, self.budget).await?.marked)
    }

    async fn set(&mut self, cohorts: &mut Cohorts, round: i32) -> Result<(), TooLarge> {
        self.solo.play(cohorts, round, self.set, self.budget).await?;
        cohorts.trim(NEGLIGIBLE);
        Ok(())
    }

    /// The chance that this side stands at the start of each round, if it has only sets to face.
    async fn stands(&mut self, rounds: usize) -> Result<Vec<f64>, TooLarge> {
        let (mut cohorts, mut stands) = (self.start.clone(), Vec::new());
        for round in 1..=rounds as i32 {
            stands.push(cohorts.total());
            self.set(&mut cohorts, round).await?;
        }
        Ok(stands)
    }

    /// The chance that the effect comes before any blindness. With it come, for each round, the players
    /// who are blinded in that round before they have had the effect.
    async fn with_sight(&mut self, other_stands: &[f64]) -> Result<(f64, Vec<Cohorts>), TooLarge> {
        let (mut cohorts, mut chance, mut blinded) = (self.start.clone(), 0.0, Vec::new());
        for (round, other_stands) in (1..).zip(other_stands) {
            if cohorts.total() * other_stands < CUTOFF {
                cohorts = self.solo.nobody();
            }
            chance += self.special(&mut cohorts, round).await? * other_stands;
            blinded.push(self.solo.take_coupled(&mut cohorts));
            self.set(&mut cohorts, round).await?;
        }
        Ok((chance, blinded))
    }

    /// The chance that the effect first comes to a player who is blind.
    ///
    /// That is a sum over the round in which they were blinded, and over how many rounds later the effect
    /// comes. Playing each of those fights would take the square of the number of rounds. But all later
    /// rounds are alike, so Horner's rule applies: the players for whom the effect is to come after the
    /// most rounds set out first, the others join them on the way, and only the last round is counted.
    /// Each joins with the chance that the mob lasts for as long as they are to be played.
    async fn blind(
        &mut self,
        blinded: &[Cohorts],
        blind_sets: &BlindSets,
    ) -> Result<f64, TooLarge> {
        let (mut cohorts, mut chance) = (self.solo.nobody(), 0.0);
        for wait in (1..blinded.len()).rev() {
            let mut work = 0;
            for (round, joining) in (1..).zip(&blinded[..blinded.len() - wait]) {
                let [_, mob_lasts] = blind_sets.odds(round + wait as i32 - 1, wait as i32 - 1);
                cohorts.mix(joining, mob_lasts);
                work += 2 * joining.cells() as u64;
            }
            self.budget.spend(work).await?;
            self.set(&mut cohorts, FIRST_PLAIN_ROUND).await?;
            chance = self.special(&mut cohorts, FIRST_PLAIN_ROUND).await?;
        }
        Ok(chance)
    }
}
