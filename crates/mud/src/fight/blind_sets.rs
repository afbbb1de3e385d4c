//! The chance that a blind player's set kills the mob.
//!
//! It depends on how many rounds were fought with sight, and how many blind. The first number gives a
//! distribution of the mob's hit points. The second gives, for each number of hit points, the chance
//! that just so many blind sets take them. Each pair of numbers then costs only a sum of products.

use hitdice_dice::duel::Budget;
use hitdice_dice::{Engine, Pmf, TooLarge};

use super::set::Condition;
use super::terms::Terms;
use crate::rules::round::Round;
use crate::vocabulary::{Position, Side};

/// The mob's hit points are followed down to this chance. They are a single list, so that is cheap.
pub const NEGLIGIBLE: f64 = 1e-20;

/// The most rounds times hit points for which the lists are made. It allows any mob 100 rounds.
const MOST_CELLS: usize = 3_300_000;

pub struct BlindSets {
    /// The damage of one blind set.
    damage: Pmf,
    /// The chance that one blind set kills, by the hit points that the mob has left.
    kills: Pmf,
    /// The total damage of as many blind sets as there have been rounds, short of what kills any mob.
    dealt: Pmf,
    /// The hit points of a mob that is alive after each number of rounds with sight.
    alive: Vec<Pmf>,
    /// For each number of blind sets, the chance by hit points that the next one kills, and that the
    /// mob outlives it.
    fates: Vec<[Pmf; 2]>,
    /// What [`odds`](Self::odds) returns, by its two arguments.
    odds: Vec<Vec<[f64; 2]>>,
}

impl BlindSets {
    pub fn new(terms: &Terms) -> Self {
        let blind = Condition { is_blind: true, ..Condition::default() };
        let mut setup = blind.setup(terms, Side::Attacker);
        setup.defender.position = Position::Standing;
        let damage = Engine::new(Round(setup)).damage().with_misses();
        let kills = (1..=damage.max()).map(|n| (n, damage.total_where(|it| it >= n))).collect();
        let (alive, fates, odds) = Default::default();
        Self { damage, kills, dealt: Pmf::certain(0), alive, fates, odds }
    }

    /// Works out the odds of one more round. `alive` has the hit points with which the mob starts it,
    /// if the player has not been blinded.
    pub async fn add_round(&mut self, alive: Pmf, budget: &mut Budget) -> Result<(), TooLarge> {
        self.alive.push(alive);
        let most = self.alive[0].max();
        let mut work = 2 * self.dealt.weights().len() * self.damage.weights().len();
        let dies = self.dealt.plus_at_most(most, &self.kills);
        self.dealt = self.dealt.plus_at_most(most, &self.damage);
        self.dealt.trim(NEGLIGIBLE);
        let (least, mut less) = (self.dealt.min(), 0.0);
        let lives = (least..most).filter(|_| !self.dealt.is_empty()).map(|dealt| {
            less += self.dealt.at(dealt);
            less
        });
        self.fates.push([dies, Pmf::new(least + 1, lives.collect())]);

        let pairs = self.alive.iter().rev().zip(&self.fates);
        let odds = pairs.map(|(alive, fates)| fates.each_ref().map(|fate| alive.dot(fate)));
        self.odds.push(odds.collect());
        work += 2 * self.alive.iter().map(|alive| alive.weights().len()).sum::<usize>();
        let cells: usize = self.fates.iter().map(|[_, lives]| lives.weights().len()).sum();
        if cells > MOST_CELLS { Err(TooLarge) } else { budget.spend(work as u64).await }
    }

    /// The chance that the mob dies in `round`, and that it outlives that round, if the player is blind
    /// in it and in the `blind_sets` rounds before it.
    pub fn odds(&self, round: i32, blind_sets: i32) -> [f64; 2] {
        self.odds[round as usize - 1][blind_sets as usize]
    }

    /// The highest chance that the mob dies in `round`, whenever the player was blinded.
    pub fn best_chance_to_kill(&self, round: i32) -> f64 {
        self.odds[round as usize - 1].iter().map(|[dies, _]| *dies).fold(0.0, f64::max)
    }

    /// The chance that the mob outlives as many rounds as there are `blindings`, against a player who was
    /// blinded in one of them. Each is the weight of its round.
    pub fn outlives(&self, blindings: &[f64]) -> f64 {
        let odds = self.odds[blindings.len() - 1].iter().rev();
        let weighted = odds.zip(blindings).map(|([_, lives], weight)| lives * weight);
        weighted.sum::<f64>() / blindings.iter().sum::<f64>().max(f64::MIN_POSITIVE)
    }

    /// The distribution of the round in which the mob dies, if it is alive in `round` after `blind_sets`.
    /// The round after `last` stands for all later ones.
    pub fn round_of_the_kill(&self, round: i32, blind_sets: i32, last: i32) -> Pmf {
        let odds = |later| self.odds(later, blind_sets + later - round);
        let weights = (round..=last).map(|later| odds(later)[0]).chain([odds(last)[1]]);
        match Pmf::new(round, weights.collect()) {
            rounds if rounds.is_empty() => Pmf::certain(round),
            rounds => rounds.normalized(),
        }
    }
}
