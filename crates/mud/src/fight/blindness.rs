//! The chance that a blind player's set kills the mob.
//!
//! It depends on how many sets were made with sight, and how many blind. The first number gives a
//! distribution of the mob's hit points. The second gives, for each number of hit points, the chance
//! that just so many blind sets take them. Each pair of numbers then costs only a sum of products.

use std::cell::RefCell;

use hitdice_dice::{Engine, Pmf, TooLarge};

use super::set::Condition;
use super::terms::Terms;
use crate::rules::round::Round;
use crate::setup::MudSetup;
use crate::vocabulary::{Position, Side};

/// A blind player is taken to need at most this many times as long, when the lists are sized.
const MOST_SLOWING: usize = 3;

/// The most rounds times hit points for which the lists are made. It allows any mob 100 rounds.
const MOST_CELLS: usize = 3_300_000;

pub struct BlindFalls {
    /// Whether the sets that were made blind are counted. If not, half of all so far are taken to be.
    pub is_counted: bool,
    /// The damage of the attacker's set in round 1, of a later one, and of one that is made blind.
    opening: Pmf,
    sighted: Pmf,
    blind: Pmf,
    /// The chance that one blind set kills, by the hit points that the mob has left.
    blind_kills: Pmf,
    lists: RefCell<Lists>,
}

/// The lists grow as the duel asks for later rounds.
struct Lists {
    /// The hit points of a mob that is alive after each number of rounds with sight.
    alive: Vec<Pmf>,
    /// For each number of blind sets, their total damage, short of what kills any such mob.
    dealt: Pmf,
    /// For each number of blind sets, the chance by hit points that the next one kills, and that the
    /// mob outlives it.
    fates: Vec<[Pmf; 2]>,
}

impl BlindFalls {
    /// `rounds` is how long a fight with sight can last.
    pub fn new(terms: &Terms, rounds: usize) -> Result<Self, TooLarge> {
        let full = terms.setup.defender.lethal_damage();
        let rounds = (MOST_SLOWING * rounds).min(terms.most_rounds as usize);
        if rounds * full.max() as usize > MOST_CELLS {
            return Err(TooLarge);
        }
        let damage = |setup: MudSetup| Engine::new(Round(setup)).damage().with_misses();
        let later = |is_blind| {
            let mut setup =
                Condition { is_blind, ..Condition::default() }.setup(terms, Side::Attacker);
            setup.defender.position = Position::Standing;
            damage(setup)
        };
        let sighted = later(false);
        let opening = match terms.opener {
            Some(Side::Attacker) => damage(terms.setup),
            Some(Side::Defender) => Pmf::certain(0),
            None => sighted.clone(),
        };
        let lists = Lists { alive: vec![full], dealt: Pmf::certain(0), fates: Vec::new() };
        let blind = later(true);
        let blind_kills = (1..=blind.max()).map(|n| (n, blind.total_where(|it| it >= n))).collect();
        Ok(Self { is_counted: true, opening, sighted, blind, blind_kills, lists: lists.into() })
    }

    /// The weights of the mob's death and survival in `round`, after `blind_sets` earlier ones.
    pub fn odds(&self, round: i32, blind_sets: i32) -> [f64; 2] {
        let blind_sets = if self.is_counted { blind_sets } else { (round - 1) / 2 } as usize;
        let sighted_rounds = (round as usize - 1).saturating_sub(blind_sets);
        let lists = &mut *self.lists.borrow_mut();
        while lists.alive.len() <= sighted_rounds {
            self.add_a_sighted_round(&mut lists.alive);
        }
        while lists.fates.len() <= blind_sets {
            self.add_a_blind_set(lists);
        }
        let alive = &lists.alive[sighted_rounds];
        lists.fates[blind_sets].each_ref().map(|fate| {
            let least = alive.min().max(fate.min());
            let [these, those] = [alive, fate]
                .map(|it| it.weights().get((least - it.min()) as usize..).unwrap_or_default());
            these.iter().zip(those).map(|(one, other)| one * other).sum()
        })
    }

    fn add_a_sighted_round(&self, alive: &mut Vec<Pmf>) {
        let damage = if alive.len() == 1 { &self.opening } else { &self.sighted };
        let after = alive[alive.len() - 1].plus(&damage.clone().negated());
        alive.push(after.weighted(|hit_points| f64::from(hit_points > 0)));
    }

    fn add_a_blind_set(&self, lists: &mut Lists) {
        let most = lists.alive[0].max();
        let within = |pmf: Pmf| pmf.weighted(|value| f64::from(value <= most));
        let dies = within(lists.dealt.plus(&self.blind_kills));
        lists.dealt = within(lists.dealt.plus(&self.blind));
        let mut less = 0.0;
        let lives = (1..=most).map(|hit_points| {
            less += lists.dealt.at(hit_points - 1);
            less
        });
        lists.fates.push([dies, Pmf::new(1, lives.collect())]);
    }
}
