//! The interpreter of kits (makemon.c `m_initweap`, `m_initinv`; worn.c `m_dowear`).
//!
//! It takes a kit's entries in order, and keeps every way that the monster may be equipped so far.
//! Of each way it remembers only the pieces that the caller asks about, so most ways merge, and all
//! the armor is one distribution of AC within each.

use hitdice_dice::Pmf;

use super::condition;
use crate::combatants::Monster;
use crate::rules::Scene;
use crate::tables::{Entry, Kit, Piece, Tables};
use crate::vocabulary::{Gear, ItemTrait, Slot, Trait};

/// A monster that is about to be given its gear.
#[derive(Clone, Copy)]
pub struct Recruit<'a> {
    pub scene: &'a Scene,
    pub tables: &'static Tables,
    pub monster: &'a Monster,
}

/// One way that a monster may be equipped.
#[derive(Clone)]
pub struct Way {
    /// The pieces that it has, of those that were asked about.
    pub pieces: Vec<&'static Piece>,
    has_a_shield: bool,
    /// Its AC. The weights add up to the chance of this way.
    pub ac: Pmf,
}

/// All that comes of giving a monster its kits.
pub struct Draw {
    pub ways: Vec<Way>,
    /// Each piece that it may be given, with the chance of that. One item may be here several
    /// times, for branches that exclude one another.
    pub given: Vec<(&'static Piece, f64)>,
}

impl Recruit<'_> {
    /// The kits that it gets. There are none if its gear is not generated.
    pub fn kits(self) -> Vec<&'static Kit> {
        let gear = self.monster.gear;
        if gear == Gear::None {
            return Vec::new();
        }
        let mut kits = self.tables.kits_of(self.monster.species);
        kits.retain(|kit| !kit.in_a_throne_room || gear == Gear::ThroneRoom);
        kits
    }

    /// Gives it its kits. The ways are told apart by the pieces that `matter`.
    pub fn draw(self, matters: &dyn Fn(&Piece) -> bool) -> Draw {
        let Monster { species, worn, level, .. } = self.monster;
        let mut ways = vec![Way {
            pieces: Vec::new(),
            has_a_shield: worn.covers(Slot::Shield),
            ac: Pmf::certain(self.scene.rules.generation.usual_ac(species, worn, *level)),
        }];
        let mut given = Vec::new();
        for kit in self.kits() {
            let mut giver = Giver { recruit: self, kit, matters, given: &mut given };
            for entry in &kit.gets {
                let passed_over = kit.while_ac_above.map(|goal| take_those_at(goal, &mut ways));
                ways = giver.give(entry, ways);
                merge(&mut ways, passed_over.unwrap_or_default());
            }
        }
        if self.monster.is_ac_given {
            for way in &mut ways {
                way.ac = Pmf::new(self.monster.ac, vec![way.ac.total()]);
            }
        }
        Draw { ways, given }
    }

    /// The piece of `way` that comes first in an order. A two-handed one is passed over unless the
    /// monster is strong and has no shield.
    pub fn first(
        self,
        way: &Way,
        place: &dyn Fn(&Piece) -> Option<usize>,
    ) -> Option<&'static Piece> {
        let has_both_hands = self.monster.body.is(Trait::Strong) && !way.has_a_shield;
        let needs_both = |piece| {
            self.tables.kit_weapon(piece).is_some_and(|it| it.traits.has(ItemTrait::TwoHanded))
        };
        let usable = way.pieces.iter().filter(|piece| has_both_hands || !needs_both(piece));
        Some(usable.filter_map(|&piece| Some((place(piece)?, piece))).min_by_key(|it| it.0)?.1)
    }
}

/// Gives the entries of one kit.
struct Giver<'a> {
    recruit: Recruit<'a>,
    kit: &'static Kit,
    matters: &'a dyn Fn(&Piece) -> bool,
    given: &'a mut Vec<(&'static Piece, f64)>,
}

impl Giver<'_> {
    fn give(&mut self, entry: &'static Entry, mut ways: Vec<Way>) -> Vec<Way> {
        let options = match entry {
            Entry::OneOf(options) => options,
            Entry::Piece(piece) => {
                self.give_piece(piece, &mut ways);
                return ways;
            }
        };
        let mut after = Vec::new();
        for (chance, entries) in options {
            let mut branch = ways.clone();
            branch.iter_mut().for_each(|way| way.ac.scale(*chance));
            merge(&mut after, entries.iter().fold(branch, |ways, entry| self.give(entry, ways)));
        }
        after
    }

    /// All armor is put on at once, however bad it is.
    fn give_piece(&mut self, piece: &'static Piece, ways: &mut [Way]) {
        self.given.push((piece, ways.iter().map(|way| way.ac.total()).sum()));
        if (self.matters)(piece) {
            ways.iter_mut().for_each(|way| way.pieces.push(piece));
        }
        if let Some(armor) = self.recruit.tables.kit_armor(piece).filter(|_| !self.kit.cannot_wear)
        {
            let change = condition::protection(self.recruit, piece, armor).negated();
            for way in ways {
                way.ac = way.ac.plus(&change);
                way.has_a_shield |= armor.base.slot == Slot::Shield;
            }
        }
    }
}

/// Takes out of `ways` the part whose AC is `goal` or better, and returns it.
fn take_those_at(goal: i32, ways: &mut [Way]) -> Vec<Way> {
    let mut reached = ways.to_vec();
    for (way, reached) in ways.iter_mut().zip(&mut reached) {
        reached.ac = way.ac.weighted(|ac| f64::from(ac <= goal));
        way.ac = way.ac.weighted(|ac| f64::from(ac > goal));
    }
    reached
}

/// Adds each of `more` to the way that has the same pieces, if there is one.
fn merge(ways: &mut Vec<Way>, more: Vec<Way>) {
    let addresses = |piece: &&Piece| std::ptr::from_ref(*piece);
    for way in more.into_iter().filter(|way| !way.ac.is_empty()) {
        let is_alike = |known: &&mut Way| {
            known.has_a_shield == way.has_a_shield
                && known.pieces.iter().map(addresses).eq(way.pieces.iter().map(addresses))
        };
        match ways.iter_mut().find(is_alike) {
            Some(known) => known.ac.mix(&way.ac, 1.0),
            None => ways.push(way),
        }
    }
}
