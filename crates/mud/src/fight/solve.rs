//! Works out a fight as two duels: one for the defender's hit points, and one for the attacker's.

use hitdice_dice::duel::{Budget, Lineup, Verdict, Wanted, solve_for};
use hitdice_dice::{Mark, Pmf, TooLarge};
use hitdice_format::{Note, NoteKind};

use super::blindness::BlindFalls;
use super::casting::possible_effects;
use super::falls::{Falls, Odds, falls_within, odds_by_round};
use super::rounds::{Phase, Rounds};
use super::terms::Terms;
use crate::paths;
use crate::rules::special::Special;
use crate::rules::spells::{Effect, Spell};
use crate::vocabulary::Side;

const TOO_LARGE: &str = "The whole fight is too large to follow. Try fewer hit points or rounds.";
const SIMPLER: &str = "This fight is too large to follow in full, so whenever you are blind, you \
    are taken to have been so for half of the fight until then.";

/// The verdict, with a note if the fight had to be made simpler.
pub async fn verdict(terms: &Terms, wanted: Wanted) -> Result<(Verdict, Option<Note>), Note> {
    let too_large = |_| NoteKind::Setup.on(paths::FIGHT, TOO_LARGE);
    let mut solver = Solver { terms, wanted, budget: Budget::default() };
    let mut falls = solver.falls().await.map_err(too_large)?;
    if falls.blind.is_some() && matches!(wanted, Wanted::Estimate(_)) {
        solver.budget = Budget::brief();
    }
    let mut result = solver.with_effects(&falls).await;
    let mut note = None;
    if let (Err(TooLarge), Some(blind)) = (&result, &mut falls.blind) {
        (blind.is_counted, note) = (false, Some(NoteKind::LeftOut.on(paths::FIGHT, SIMPLER)));
        solver.budget = Budget::default();
        result = solver.with_effects(&falls).await;
    }
    Ok((result.map_err(too_large)?, note))
}

struct Solver<'a> {
    terms: &'a Terms,
    wanted: Wanted,
    budget: Budget,
}

impl Solver<'_> {
    fn is_bitten(&self) -> bool {
        self.terms.special() == Some(Special::Bites)
    }

    async fn falls(&mut self) -> Result<Falls, TooLarge> {
        let mut by_round = Vec::new();
        for place in 0..self.terms.setup.damage_types().len() {
            by_round.push(self.odds_with(place as i32).await?);
        }
        let can_be_blinded = self.terms.spells().any(Spell::can_blind);
        let rounds = match falls_within(&by_round[0]) {
            true => by_round[0].len(),
            false => self.terms.most_rounds as usize,
        };
        let blind = can_be_blinded.then(|| BlindFalls::new(self.terms, rounds));
        Ok(Falls { blind: blind.transpose()?, by_round })
    }

    /// The odds of each round for an attacker who cannot fall, and has the type of damage at `place`.
    async fn odds_with(&mut self, place: i32) -> Result<Vec<Odds>, TooLarge> {
        let brink = -self.terms.setup.defender.dies_at();
        let mut fallen = vec![Pmf::default(); 1 + brink as usize];
        let mut last = Verdict::default();
        for left in brink.min(1)..=brink {
            last = self.strike_alone(place, left).await?;
            fallen[left as usize] = std::mem::take(&mut last.deaths);
        }
        // Whoever falls and is not helpless is dead.
        let helpless = |round| fallen.iter().map(|it| it.at(round)).sum::<f64>();
        fallen[0] = last
            .turns
            .iter()
            .map(|(round, all)| (round, (all - helpless(round)).max(0.0)))
            .collect();
        Ok(odds_by_round(&fallen, last.undecided))
    }

    /// Plays the attacker's sets until the defender falls. The verdict's `deaths` are the rounds in
    /// which a player falls with `left` to lose.
    async fn strike_alone(&mut self, place: i32, left: i32) -> Result<Verdict, TooLarge> {
        let phases = [
            self.is_bitten().then_some(Phase::Special),
            Some(Phase::Set(Side::Attacker)),
            (left > 0).then_some(Phase::Count(left)),
        ];
        let rounds = Rounds::new(self.terms, phases.into_iter().flatten().collect())
            .until_the_attacker_falls();
        let lineup = Lineup { kits: vec![Pmf::certain(place)], ..rounds.lineup() };
        self.solve(&rounds, &lineup).await
    }

    /// Follows the attacker's hit points, and then once more for each effect that is wanted.
    async fn with_effects(&mut self, falls: &Falls) -> Result<Verdict, TooLarge> {
        let rounds = Rounds::new(self.terms, self.phases_with(falls));
        let mut verdict = self.solve(&rounds, &self.lineup_with_falls(&rounds)).await?;
        verdict.won.shift(self.terms.setup.attacker.dies_at());
        if matches!(self.wanted, Wanted::Everything) {
            for alike in possible_effects(self.terms) {
                let chance = self.chance_of(alike[0], falls).await?;
                verdict.marks.extend(
                    chance
                        .iter()
                        .flat_map(|&it| alike.iter().map(move |&effect| (effect as Mark, it))),
                );
            }
        }
        Ok(verdict)
    }

    async fn chance_of(&mut self, effect: Effect, falls: &Falls) -> Result<Option<f64>, TooLarge> {
        let verdict = if self.is_bitten() {
            // No helplessness is followed here, so the engine can take the two sides apart itself.
            let rounds = Rounds::whole(self.terms).until(effect);
            self.solve(&rounds, &rounds.lineup()).await?
        } else {
            let rounds = Rounds::new(self.terms, self.phases_with(falls)).until(effect);
            self.solve(&rounds, &self.lineup_with_falls(&rounds)).await?
        };
        Ok(verdict.endings.iter().find(|(mark, _)| *mark == effect as Mark).map(|ending| ending.1))
    }

    /// The parts of a round, with `falls` in place of all that the first duel has played.
    fn phases_with<'f>(&self, falls: &'f Falls) -> Vec<Phase<'f>> {
        let mut phases = Vec::new();
        for phase in Rounds::phases_of(self.terms) {
            match phase {
                Phase::Special if self.is_bitten() => {}
                Phase::Set(Side::Attacker) => {
                    phases.extend((!self.terms.setup.defender.is_npc).then_some(Phase::Finish));
                    phases.push(Phase::Fall(falls));
                }
                other => phases.push(other),
            }
        }
        phases
    }

    fn lineup_with_falls(&self, rounds: &Rounds<'_>) -> Lineup {
        let to_lose = match self.terms.setup.defender.dies_at() {
            0 => self.terms.most_rounds + 1,
            dies_at => 1 - dies_at,
        };
        Lineup {
            enemy_maximum: Pmf::certain(to_lose),
            shows_enemy_maximum: true,
            ..rounds.lineup()
        }
    }

    async fn solve(&mut self, rounds: &Rounds<'_>, lineup: &Lineup) -> Result<Verdict, TooLarge> {
        solve_for(self.wanted, rounds, lineup, &mut self.budget).await
    }
}
