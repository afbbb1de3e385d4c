//! The part of a fight in which the player has been blinded, and the mob still stands.
//!
//! Blindness changes both sides' blows, but once its round is known the two sides are independent
//! again. So the player's hit points are kept in one cohort for each round in which it came. Late in a
//! long fight there would be many of those, while few rounds are left in which the mob can die. The
//! cohorts are then regrouped by the round of its death, which keeps their number down.

use hitdice_dice::duel::{Budget, Cohorts, Solo, Wanted};
use hitdice_dice::{Pmf, TooLarge};

use super::blind_sets::BlindSets;
use super::endurance::Endurance;
use super::rounds::Rounds;
use crate::vocabulary::Side;

/// How the rounds that a player has fought blind are reckoned.
#[derive(Clone, Copy)]
pub enum Reckoning {
    /// Exactly. Until the round `regroup`, a cohort's number is the number of sets that it has made
    /// blind. From then on it is the round in which the mob dies. After the round `last`, the chance
    /// that both still stand is negligible.
    Counted { regroup: i32, last: i32 },
    /// They are taken to be half of all so far, which needs only one cohort.
    HalfOfTheFight,
}

impl Reckoning {
    /// Finds the two rounds of an exact reckoning. For that it follows the `player` from their `start`,
    /// against a mob that cannot die.
    pub async fn counted(
        rounds: &Rounds<'_>,
        (player, start): (&mut Solo<'_>, &Cohorts),
        mob: &mut Endurance<'_>,
        wanted: Wanted,
        budget: &mut Budget,
    ) -> Result<Self, TooLarge> {
        let (mut sighted, mut blind) = (start.clone(), player.nobody());
        // For each round, the chance that the player is blinded in it.
        let mut blindings = Vec::new();
        let (mut last, mut safe_rounds) = (0, 0);
        while last < rounds.terms.most_rounds {
            last += 1;
            mob.extend_to(last, budget).await?;
            let Some(blind_sets) = &mob.blind_sets else { break };
            for cohorts in [&mut sighted, &mut blind] {
                for phase in rounds.phases_against(Side::Attacker) {
                    player.play(cohorts, last, phase, budget).await?;
                }
                cohorts.take_at_most(rounds.brink(Side::Attacker));
                cohorts.trim(wanted.negligible());
            }
            let blinded = player.take_coupled(&mut sighted);
            blindings.push(blinded.total());
            blind.mix(&blinded, 1.0);
            if blind_sets.best_chance_to_kill(last) <= wanted.negligible()
                && safe_rounds == last - 1
            {
                safe_rounds = last;
            }
            // A blind player who has lived this long was mostly blinded later than the average, and so has
            // hurt the mob more. The product therefore errs on the side of a longer fight.
            let both_stand = blind.total() * blind_sets.outlives(&blindings)
                + sighted.total() * mob.fates[last as usize - 1].stands;
            if both_stand < wanted.cutoff() / 2.0 {
                break;
            }
        }
        Ok(Self::Counted { regroup: (last / 2).min(last - safe_rounds).max(1), last })
    }

    /// Adds those who have been blinded in `round` to `blind`. They come as cohort 0.
    pub fn admit(self, blind: &mut Cohorts, mut more: Cohorts, round: i32, sets: &BlindSets) {
        match self {
            Self::Counted { regroup, last } if (regroup..=last).contains(&round) => {
                let kill = |blind_sets| sets.round_of_the_kill(round, blind_sets, last);
                if round == regroup {
                    blind.regroup(&kill);
                }
                more.regroup(&kill);
                blind.mix(&more, 1.0);
            }
            _ => blind.mix(&more, 1.0),
        }
    }

    /// Plays the set of a blind player, and returns their hit points where it kills the mob.
    pub fn strike(self, blind: &mut Cohorts, round: i32, sets: &BlindSets) -> Pmf {
        const DIES: [f64; 2] = [1.0, 0.0];
        const LIVES: [f64; 2] = [0.0, 1.0];
        let odds = |blind_sets| Some(sets.odds(round, blind_sets)).filter(|it| *it != [0.0; 2]);
        match self {
            // What little is left stays undecided.
            Self::Counted { last, .. } if round > last => Pmf::default(),
            Self::Counted { regroup, .. } if round >= regroup => {
                blind.take_share(&|kill| if kill == round { DIES } else { LIVES })
            }
            Self::Counted { .. } => {
                let victors = blind.take_share(&|blind_sets| odds(blind_sets).unwrap_or(DIES));
                blind.age();
                victors
            }
            Self::HalfOfTheFight => blind.take_share(&|_| odds((round - 1) / 2).unwrap_or(DIES)),
        }
    }
}
