//! What the first few actions of a fight do, for questions about a single turn.

use crate::joint_pmf::{HUGE_HIT_POINTS, JointPmf, Key};
use crate::{Engine, Pmf, Watch, share};

/// What some actions do to a defender with too many hit points to die of damage. `killed` and the
/// total weight of `damage` add up to 1.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Toll {
    /// The hit points lost when no blow kills outright.
    pub damage: Pmf,
    /// The chance that a blow kills outright.
    pub killed: f64,
}

impl Toll {
    /// The toll of no action at all.
    pub fn nothing() -> Self {
        Self::of(Pmf::certain(0))
    }

    /// The toll of `damage` that never kills outright.
    pub fn of(damage: Pmf) -> Self {
        Self { damage, killed: 0.0 }
    }

    /// The toll of this and of an independent `other` together.
    pub fn plus(&self, other: &Self) -> Self {
        let damage = self.damage.plus(&other.damage);
        Self { damage, killed: self.killed + self.damage.total() * other.killed }
    }

    /// Adds `other` as an alternative that has this `chance`.
    pub fn mix(&mut self, other: &Self, chance: f64) {
        self.damage.mix(&other.damage, chance);
        self.killed += other.killed * chance;
    }

    /// The chance that it kills a defender who has `hit_points`.
    pub fn kills(&self, hit_points: i32) -> f64 {
        let (fatal, survived) = self.damage.partition_totals(|damage| damage >= hit_points);
        share(fatal + self.killed, survived)
    }
}

impl Engine {
    /// The toll of no action, of one, and so on up to `most` in a row. What a fight carries from one
    /// action to the next, such as a weapon that was drawn at random, is carried here too.
    pub fn tolls(&self, most: usize) -> Vec<Toll> {
        let outcomes = &mut self.outcomes.borrow_mut();
        let mut alive = JointPmf::with_huge_hit_points(&outcomes.rule.starts());
        let mut tolls = vec![Toll::nothing()];
        for done in 0..most {
            let after = std::mem::take(&mut alive).apply_action(outcomes, 0);
            let mut left = Pmf::default();
            for (key, hit_points) in after.alive {
                left.mix(&hit_points, 1.0);
                let state = outcomes.rule.carry_over(key.state);
                alive.at(Key { state, any_hit: false, ..key }).merge(hit_points);
            }
            let mut damage = left.negated();
            damage.shift(HUGE_HIT_POINTS);
            tolls.push(Toll { damage, killed: tolls[done].killed + after.dead });
        }
        tolls
    }

    /// The chance that the first action kills a defender whose hit points are distributed as
    /// `hit_points`.
    pub fn first_action_kills(&self, hit_points: &Pmf) -> f64 {
        let outcomes = &mut self.outcomes.borrow_mut();
        let tracks_maximum = outcomes.rule.watches() == Watch::Maximum;
        let (mut dead, mut alive) = (0.0, 0.0);
        for (start, chance) in outcomes.rule.starts() {
            let defender = JointPmf::at_full_health(start, hit_points, tracks_maximum);
            let after = defender.apply_action(outcomes, 0);
            dead += chance * after.dead;
            alive += chance * after.alive.total();
        }
        share(dead, alive)
    }
}
