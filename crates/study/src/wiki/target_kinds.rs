//! Finds the kinds of target that a weapon tells apart, by trying it on every species.
//!
//! A species is a size and a set of qualities. Most qualities change nothing for a given weapon, so
//! each species is cut down to those that do. Species that are left alike are one kind.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use hitdice_dice::{Damage, pace};
use hitdice_game::{TargetKind, WeaponTrial};

/// A weapon in one condition, with the hits that have been worked out so far.
pub struct Hits<'a> {
    trial: &'a WeaponTrial,
    condition: Option<&'static str>,
    enchantments: &'a [i32],
    known: BTreeMap<TargetKind, Rc<Vec<Damage>>>,
}

impl<'a> Hits<'a> {
    pub fn new(trial: &'a WeaponTrial, condition: Option<&'static str>, at: &'a [i32]) -> Self {
        Self { trial, condition, enchantments: at, known: BTreeMap::new() }
    }

    /// The damage at each enchantment.
    pub fn on(&mut self, kind: &TargetKind) -> Rc<Vec<Damage>> {
        let Self { trial, condition, enchantments, known } = self;
        let hit = |&plus: &i32| (trial.hit)(kind, *condition, plus).engine.damage();
        let work_out = || Rc::new(enchantments.iter().map(hit).collect());
        Rc::clone(known.entry(kind.clone()).or_insert_with(work_out))
    }

    fn are_alike(&mut self, one: &TargetKind, other: &TargetKind) -> bool {
        one == other || are_equal(&self.on(one), &self.on(other))
    }

    /// Each kind with its species. A species takes the damage of the kind that has most of its
    /// qualities and no other.
    pub async fn kinds(&mut self) -> BTreeMap<TargetKind, Vec<&'static str>> {
        let felt = self.qualities_felt().await;
        let species = self.trial.species.iter();
        let species: Vec<_> = species.map(|(name, kind)| (*name, only(kind, &felt))).collect();
        let least: BTreeSet<_> = species.iter().map(|(_, kind)| self.cut_down(kind)).collect();

        let mut kinds = BTreeMap::<_, Vec<_>>::new();
        for (name, kind) in species {
            // A species that fits two kinds at once needs a kind that has the qualities of both.
            let fitting = least.iter().filter(|other| covers(&kind, other));
            let joined =
                only(&kind, &fitting.flat_map(|it| it.qualities.iter().copied()).collect());
            let kind = if self.are_alike(&joined, &kind) { joined } else { kind };
            kinds.entry(kind).or_default().push(name);
        }
        kinds
    }

    /// A set of qualities that is enough to decide the hit on every species.
    async fn qualities_felt(&mut self) -> BTreeSet<usize> {
        let mut felt = BTreeSet::new();
        loop {
            let known = felt.len();
            for (_, whole) in &self.trial.species {
                if !self.known.contains_key(whole) {
                    pace::pause().await;
                }
                while !self.are_alike(&only(whole, &felt), whole) {
                    let (start, mut more) = (only(whole, &felt), felt.clone());
                    let changes_it = |quality: &usize| {
                        more.insert(*quality) && !self.are_alike(&only(whole, &more), &start)
                    };
                    let Some(found) = whole.qualities.iter().copied().find(changes_it) else {
                        break;
                    };
                    felt.insert(found);
                }
            }
            // Two qualities can cancel out, so a new one may matter to a species that was passed.
            if felt.len() == known {
                return felt;
            }
        }
    }

    /// `kind` without each quality that it can lose with no change to the hit.
    fn cut_down(&mut self, kind: &TargetKind) -> TargetKind {
        let mut least = kind.clone();
        loop {
            let without = |place| {
                let mut less = least.clone();
                less.qualities.remove(place);
                less
            };
            let mut lesser = (0..least.qualities.len()).rev().map(without);
            match lesser.find(|less| self.are_alike(less, kind)) {
                Some(less) => least = less,
                None => return least,
            }
        }
    }
}

/// Whether `kind` has the size and every quality of `other`.
pub fn covers(kind: &TargetKind, other: &TargetKind) -> bool {
    kind.is_large == other.is_large && other.qualities.iter().all(|it| kind.qualities.contains(it))
}

pub fn are_equal(one: &[Damage], other: &[Damage]) -> bool {
    let is_close = |a: f64, b: f64| (a - b).abs() < 1e-10;
    one.iter().zip(other).all(|(a, b)| {
        let mut amounts = a.landed.iter().chain(b.landed.iter()).map(|(amount, _)| amount);
        is_close(a.instant_kill, b.instant_kill)
            && amounts.all(|amount| is_close(a.landed.at(amount), b.landed.at(amount)))
    })
}

fn only(kind: &TargetKind, kept: &BTreeSet<usize>) -> TargetKind {
    let qualities = kind.qualities.iter().copied().filter(|it| kept.contains(it)).collect();
    TargetKind { is_large: kind.is_large, qualities }
}
