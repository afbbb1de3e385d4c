//! The gear that a monster is generated with. It is rolled once, and lasts the whole fight.

mod condition;
mod draw;
pub mod melee;
pub mod ranged;

use hitdice_dice::Pmf;

use super::{MonsterOnHero, Scene};
use crate::combatants::{Armor, Monster, Outfit};
use crate::tables::{Entry, Piece, Species, Tables};
use crate::vocabulary::Skill;
use draw::Recruit;

impl<'a> Recruit<'a> {
    fn of(tables: &'static Tables, pair: MonsterOnHero<'a>) -> Self {
        Self { scene: pair.scene, tables, monster: pair.attacker }
    }
}

/// Whether the monster has generated gear, and its species is generated with something.
pub fn has_any(tables: &'static Tables, pair: MonsterOnHero<'_>) -> bool {
    !Recruit::of(tables, pair).kits().is_empty()
}

/// Each piece that the monster may have, with its chance. One item may be here several times, for
/// cases that exclude one another.
pub fn pieces(tables: &'static Tables, pair: MonsterOnHero<'_>) -> Vec<(&'static Piece, f64)> {
    Recruit::of(tables, pair).draw(&|_| false).given
}

/// Whether the monster may be wielding a weapon of its kit.
pub fn may_wield(tables: &'static Tables, pair: MonsterOnHero<'_>) -> bool {
    melee::wielded(tables, pair).iter().any(|(piece, _)| piece.is_some())
}

/// Whether a species may be generated with a gun.
pub fn may_have_a_gun(tables: &Tables, species: &Species) -> bool {
    fn has_one(tables: &Tables, entries: &[Entry]) -> bool {
        entries.iter().any(|entry| match entry {
            Entry::Piece(piece) => {
                tables.kit_weapon(piece).is_some_and(|it| it.skill == Skill::Firearms)
            }
            Entry::OneOf(options) => options.iter().any(|(_, entries)| has_one(tables, entries)),
        })
    }
    tables.kits_of(species).iter().any(|kit| has_one(tables, &kit.gets))
}

/// The armor that every generated monster of a species wears.
pub fn always_worn(tables: &'static Tables, species: &Species) -> Outfit {
    let kits = tables.kits_of(species).into_iter();
    let kits = kits
        .filter(|kit| !kit.in_a_throne_room && !kit.cannot_wear && kit.while_ac_above.is_none());
    let armor = kits.flat_map(|kit| &kit.gets).filter_map(|entry| match entry {
        Entry::Piece(piece) => tables.kit_armor(piece),
        Entry::OneOf(_) => None,
    });
    Outfit(armor.map(Armor::plain).collect())
}

/// The monster's AC, over every kit that it may have.
pub fn armor_class(scene: &Scene, tables: &'static Tables, monster: &Monster) -> Pmf {
    let mut ac = Pmf::default();
    for way in (Recruit { scene, tables, monster }).draw(&|_| false).ways {
        ac.mix(&way.ac, 1.0);
    }
    ac.normalized()
}

/// The attacker with each weapon that it may be wielding, or with none, and the chance of each.
/// This is empty if it has no generated gear, or if the scenario gives it a weapon.
pub fn armed(tables: &'static Tables, pair: MonsterOnHero<'_>) -> Vec<(Monster, f64)> {
    if pair.attacker.weapon.is_some() || !has_any(tables, pair) {
        return Vec::new();
    }
    outfitted(tables, pair).into_iter().map(|(monster, ac)| (monster, ac.total())).collect()
}

/// The attacker with each weapon that it may be wielding, or with none, and the joint chance of that
/// with each AC. All the weights add up to 1. One weapon stands for all those whose blows on this
/// hero are the same.
pub fn outfitted(tables: &'static Tables, pair: MonsterOnHero<'_>) -> Vec<(Monster, Pmf)> {
    let monster = pair.attacker;
    if monster.weapon.is_some() {
        return vec![(monster.clone(), armor_class(pair.scene, tables, monster))];
    }
    let weapons = melee::weapons(tables, pair).into_iter();
    weapons.map(|(weapon, ac)| (Monster { weapon, ..monster.clone() }, ac)).collect()
}
