//! Follows each side's hit points alone, and puts the two together round by round.
//!
//! No blow depends on the hit points of a fighter who stands, and one who falls never strikes again.
//! So the fight is a race to fall. The defender is followed as if the attacker could not fall, which
//! gives the chance that it falls in each round. That share is then taken out of the attacker's
//! distribution, wherever the attacker still stands.

use std::ops::Range;

use hitdice_dice::duel::{Budget, Cohorts, Solo, Verdict, Wanted};
use hitdice_dice::{Mark, Pmf, TooLarge};

use super::blinded::Reckoning;
use super::endurance::{Endurance, Fate};
use super::rounds::{Phase, Rounds};
use crate::vocabulary::Side;

pub struct Race<'a> {
    rounds: &'a Rounds<'a>,
    pub defender: Endurance<'a>,
    attacker: Solo<'a>,
    /// The attacker, where both sides stand and the attacker can see.
    sighted: Cohorts,
    /// The attacker, where both stand and the attacker is blind.
    blind: Cohorts,
    reckoning: Reckoning,
    /// The attacker, where they are helpless.
    fallen_attacker: Cohorts,
    /// The defender, where it is helpless. A cohort's number is the rounds since it fell.
    fallen_defender: Cohorts,
    /// For each round, the hit points of an attacker who fells the defender in it.
    victors: Vec<Pmf>,
    won: Pmf,
    endings: Pmf,
    /// The chance that the attacker has been blinded by a spell that left them standing.
    pub blinded: f64,
}

/// The chances that the fight ends in one round.
#[derive(Default)]
struct Ends {
    in_a_death: f64,
    otherwise: f64,
}

impl<'a> Race<'a> {
    /// A race in which blindness is reckoned as [`Reckoning::HalfOfTheFight`].
    pub fn new(rounds: &'a Rounds<'a>) -> Self {
        let ((attacker, sighted), defender) = (rounds.solo(Side::Attacker), Endurance::new(rounds));
        Self {
            rounds,
            sighted,
            blind: attacker.nobody(),
            reckoning: Reckoning::HalfOfTheFight,
            fallen_attacker: attacker.nobody(),
            fallen_defender: defender.solo.nobody(),
            attacker,
            defender,
            victors: Vec::new(),
            won: Pmf::default(),
            endings: Pmf::default(),
            blinded: 0.0,
        }
    }

    /// A race in which blindness is reckoned exactly.
    pub async fn counting_blindness(
        rounds: &'a Rounds<'a>,
        wanted: Wanted,
        budget: &mut Budget,
    ) -> Result<Self, TooLarge> {
        let mut race = Self::new(rounds);
        let player = (&mut race.attacker, &race.sighted);
        race.reckoning =
            Reckoning::counted(rounds, player, &mut race.defender, wanted, budget).await?;
        Ok(race)
    }

    /// The number of rounds that have been played.
    pub fn length(&self) -> usize {
        self.victors.len()
    }

    /// Plays the fight. The verdict has no marks.
    pub async fn run(&mut self, wanted: Wanted, budget: &mut Budget) -> Result<Verdict, TooLarge> {
        let (mut deaths, mut turns, mut going, mut trimmed) = (Vec::new(), Vec::new(), 1.0, 0.0);
        for round in 1..=self.rounds.terms.most_rounds {
            let ends = self.play(round, budget).await?;
            deaths.push(ends.in_a_death);
            turns.push(ends.in_a_death + ends.otherwise);
            going = 0.0;
            let fallen = [&mut self.fallen_attacker, &mut self.fallen_defender];
            for cohorts in [&mut self.sighted, &mut self.blind].into_iter().chain(fallen) {
                trimmed += cohorts.trim(wanted.negligible());
                going += cohorts.total();
            }
            if going < wanted.cutoff() {
                break;
            }
        }
        Ok(Verdict {
            won: self.won.map(|left| left - self.rounds.brink(Side::Attacker)),
            died: deaths.iter().sum(),
            endings: self.endings.iter().map(|(mark, chance)| (mark as Mark, chance)).collect(),
            undecided: going + trimmed,
            turns: Pmf::new(1, turns),
            deaths: Pmf::new(1, deaths),
            ..Verdict::default()
        })
    }

    async fn play(&mut self, round: i32, budget: &mut Budget) -> Result<Ends, TooLarge> {
        self.defender.extend_to(round, budget).await?;
        let (mut ends, own_set) =
            (Ends::default(), self.rounds.number_of(Phase::Set(Side::Attacker)));
        self.strike_the_attacker(round, 0..own_set, &mut ends, budget).await?;
        self.set_the_helpless_aside();
        self.fallen_defender.age();
        let finished = self.defender.solo.play(&mut self.fallen_defender, round, own_set, budget);
        let dead = finished.await?.dead;
        for (age, chance) in dead.iter() {
            let victors = &self.victors[(round - age - 1) as usize];
            self.won.mix(victors, chance);
            ends.otherwise += chance;
            budget.spend(4 * victors.weights().len() as u64).await?;
        }
        let newly_blind = self.attacker.take_coupled(&mut self.sighted);
        ends.otherwise += self.strike_blind(round, newly_blind) + self.strike_with_sight(round);
        self.strike_the_attacker(round, own_set..usize::MAX, &mut ends, budget).await?;
        Ok(ends)
    }

    /// Plays those of the `phases` that are against the attacker.
    async fn strike_the_attacker(
        &mut self,
        round: i32,
        phases: Range<usize>,
        ends: &mut Ends,
        budget: &mut Budget,
    ) -> Result<(), TooLarge> {
        for phase in self.rounds.phases_against(Side::Attacker).filter(|it| phases.contains(it)) {
            for cohorts in [&mut self.sighted, &mut self.blind, &mut self.fallen_attacker] {
                let losses = self.attacker.play(cohorts, round, phase, budget).await?;
                ends.in_a_death += losses.dead.total();
                ends.otherwise += losses.endings.total();
                self.endings.mix(&losses.endings, 1.0);
            }
            if phase == self.rounds.number_of(Phase::Special) {
                let hit_points = self.attacker.take_coupled(&mut self.sighted.clone()).hit_points();
                self.blinded +=
                    hit_points.total_where(|left| left > self.rounds.brink(Side::Attacker));
            }
        }
        Ok(())
    }

    fn set_the_helpless_aside(&mut self) {
        for cohorts in [&mut self.sighted, &mut self.blind] {
            let mut helpless = cohorts.take_at_most(self.rounds.brink(Side::Attacker));
            helpless.regroup(&|_| Pmf::certain(0));
            self.fallen_attacker.mix(&helpless, 1.0);
        }
    }

    /// Plays the set of all who are blind, with the `newly_blind`. Returns the chance that it ends the fight.
    fn strike_blind(&mut self, round: i32, newly_blind: Cohorts) -> f64 {
        let Some(sets) = &self.defender.blind_sets else { return 0.0 };
        self.reckoning.admit(&mut self.blind, newly_blind, round, sets);
        let victors = self.reckoning.strike(&mut self.blind, round, sets);
        self.won.mix(&victors, 1.0);
        victors.total()
    }

    /// Plays the set of an attacker who can see. Returns the chance that it ends the fight.
    fn strike_with_sight(&mut self, round: i32) -> f64 {
        let Fate { dead, helpless, stands } = &self.defender.fates[round as usize - 1];
        let falls = dead + helpless.total();
        let victors = self.sighted.take_share(&|_| [falls, *stands]);
        let attacker_stands = if victors.is_empty() { 0.0 } else { victors.total() / falls };
        let victors = victors.normalized();
        self.won.mix(&victors, dead * attacker_stands);
        self.victors.push(victors);
        self.fallen_defender.mix(helpless, attacker_stands);
        dead * attacker_stands
    }
}
