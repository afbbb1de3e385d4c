//! Notes on what is left out of the monster's attack.

use hitdice_format::{Note, Set, names};

use super::each;
use crate::paths;
use crate::setup::{DNetHackSetup, Piece};
use crate::tables::Harm;
use crate::vocabulary::Trait;

pub fn add(notes: &mut Vec<Note>, setup: &DNetHackSetup) {
    let monster = &setup.monster;
    let (counted, uncounted): (Vec<_>, Vec<_>) =
        monster.attacks().partition(|attack| attack.is_counted());
    let uncounted = names::list(uncounted, "and");
    let in_part = names::list(counted.iter().filter(|attack| attack.harm != Harm::Physical), "and");
    let gives_dr = |piece: &Piece| piece.base.covers != Set::default();
    let is_hindered = monster.status != Set::default();
    #[rustfmt::skip]
    each(notes, &[
        (!uncounted.is_empty(), paths::MONSTER_NAME, &format!("its {uncounted}. The real danger is greater")),
        (!in_part.is_empty(), paths::MONSTER_NAME, &format!("its {in_part}, beyond dice counted as physical")),
        (monster.is(Trait::DamageScales), paths::MONSTER_NAME, "how its damage grows with its level"),
        (monster.is(Trait::StrikesAhead), paths::MONSTER_NAME, "that it strikes only the way it faces"),
        (monster.is(Trait::Special), paths::MONSTER_NAME, "what is special about this species"),
        (is_hindered, paths::MONSTER_STATUS, "how its status hinders its attack"),
        (!monster.worn.0.is_empty(), paths::MONSTER_WORN, "what its armor does to its attack"),
        (setup.hero.worn.0.iter().any(gives_dr), paths::HERO_WORN, "the DR of your armor. You are taken to have none"),
        (!setup.hero.carrying.is_empty(), paths::HERO_CARRYING, "what artifacts do from the pack"),
    ]);
}
