//! How long the defender stands against an attacker who cannot fall.

use hitdice_dice::TooLarge;
use hitdice_dice::duel::{Budget, Cohorts, Solo};

use super::blind_sets::{BlindSets, NEGLIGIBLE};
use super::rounds::Rounds;
use crate::rules::spells::Spell;
use crate::vocabulary::Side;

/// Until the defender can fall, far smaller chances are followed, so that a fight which can be won is not
/// said to be hopeless.
const NEGLIGIBLE_AT_FIRST: f64 = 1e-150;

/// The defender's rounds, which are worked out only as far as they are asked for.
pub struct Endurance<'a> {
    rounds: &'a Rounds<'a>,
    pub solo: Solo<'a>,
    standing: Cohorts,
    /// What becomes of the defender in each round, if the attacker has not been blinded.
    pub fates: Vec<Fate>,
    /// Its chances against a blind attacker, if it can blind them.
    pub blind_sets: Option<BlindSets>,
}

/// The probability of each thing that a round can do to a defender who has stood until then.
pub struct Fate {
    pub dead: f64,
    pub helpless: Cohorts,
    pub stands: f64,
}

impl<'a> Endurance<'a> {
    pub fn new(rounds: &'a Rounds<'a>) -> Self {
        let (solo, standing) = rounds.solo(Side::Defender);
        let can_blind = rounds.terms.spells().any(Spell::can_blind);
        let blind_sets = can_blind.then(|| BlindSets::new(rounds.terms));
        Self { rounds, solo, standing, fates: Vec::new(), blind_sets }
    }

    /// Works out the rounds up to `last`, unless that has been done.
    pub async fn extend_to(&mut self, last: i32, budget: &mut Budget) -> Result<(), TooLarge> {
        for round in self.fates.len() as i32 + 1..=last {
            if let Some(blind_sets) = &mut self.blind_sets {
                blind_sets.add_round(self.standing.hit_points(), budget).await?;
            }
            let mut dead = 0.0;
            for phase in self.rounds.phases_against(Side::Defender) {
                dead +=
                    self.solo.play(&mut self.standing, round, phase, budget).await?.dead.total();
            }
            let helpless = self.standing.take_at_most(self.rounds.brink(Side::Defender));
            self.fates.push(Fate { dead, helpless, stands: self.standing.total() });
            let can_fall = self.fates.iter().any(|fate| fate.dead + fate.helpless.total() > 0.0);
            self.standing.trim(if can_fall { NEGLIGIBLE } else { NEGLIGIBLE_AT_FIRST });
        }
        Ok(())
    }
}
