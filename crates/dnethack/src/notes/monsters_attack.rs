//! Notes on what is left out of the monster's attack, and of the hero's defense against it.

use hitdice_format::{Note, Set, names};

use super::{each, left_out};
use crate::paths;
use crate::rules::hero_dr;
use crate::setup::{DNetHackSetup, Piece};
use crate::tables::Harm;
use crate::vocabulary::{Intrinsic, ItemTrait, Power, Race, Slot, Trait};

pub fn add(notes: &mut Vec<Note>, setup: &DNetHackSetup) {
    let monster = &setup.monster;
    let (counted, uncounted): (Vec<_>, Vec<_>) =
        monster.attacks().partition(|attack| attack.is_counted());
    let uncounted = names::list(uncounted, "and");
    let in_part = names::list(counted.iter().filter(|attack| attack.harm != Harm::Physical), "and");
    let own_rules = format!("what is special about {}", monster.species.the());
    let is_hindered = monster.status != Set::default();
    #[rustfmt::skip]
    each(notes, &[
        (!uncounted.is_empty(), paths::MONSTER_NAME, &format!("its {uncounted}. The real danger is greater")),
        (!in_part.is_empty(), paths::MONSTER_NAME, &format!("its {in_part}, beyond dice counted as physical, with no DR taken off")),
        (monster.is(Trait::DamageScales), paths::MONSTER_NAME, "how its damage grows with its level"),
        (monster.is(Trait::StrikesAhead), paths::MONSTER_NAME, "that it strikes only the way it faces"),
        (monster.is(Trait::Special), paths::MONSTER_NAME, &own_rules),
        (is_hindered, paths::MONSTER_STATUS, "how its status hinders its attack"),
        (!monster.worn.0.is_empty(), paths::MONSTER_WORN, "what its armor does to its attack"),
    ]);
    of_the_hero(notes, setup);
    setup.hero.worn.0.iter().for_each(|piece| of_a_piece(notes, piece));
    of_the_weapons(notes, setup);
}

fn of_the_hero(notes: &mut Vec<Note>, setup: &DNetHackSetup) {
    let hero = &setup.hero;
    let has_a_hide = matches!(hero.race, Race::Android | Race::Clockwork | Race::HalfDragon)
        || hero.race > Race::YukiOnna;
    let has = |intrinsic| hero.intrinsics.has(intrinsic);
    #[rustfmt::skip]
    each(notes, &[
        (has_a_hide, paths::HERO_RACE, "any DR that your race has by nature"),
        (hero.is_riding, paths::HERO_RIDING, "the attacks that go to your steed"),
        (has(Intrinsic::DivineProtection), paths::HERO_INTRINSICS, "the DR of divine protection"),
        (has(Intrinsic::HalfPhysicalDamage), paths::HERO_INTRINSICS, "half physical damage. You are taken to lack it"),
        (!hero.carrying.is_empty(), paths::HERO_CARRYING, "what artifacts do from the pack"),
    ]);
}

fn of_a_piece(notes: &mut Vec<Note>, piece: &Piece) {
    let (item, field) = (piece.item, piece.field("name"));
    // An artifact's own material is covered by the note on the artifact.
    if item.artifact.is_some() && !item.can(Power::Special) {
        return each(
            notes,
            &[(true, &field, &format!("what {} does for your defense", item.name))],
        );
    }
    if item.artifact.is_some() || !item.has(ItemTrait::Shuffled) {
        left_out::record(notes, field.clone(), item);
    }
    let halves = format!("that the {} halves physical damage", item.name);
    each(notes, &[(item.has(ItemTrait::HalvesBlows), &field, &halves)]);
    if piece.base.slot == Slot::Shield {
        return;
    }
    left_out::unusual_material(notes, piece);
    #[rustfmt::skip]
    each(notes, &[
        (item.erosion > 0, &piece.field("erosion"), "eroded armor. Each step is taken to cost 1 DR"),
        (item.properties != Set::default(), &piece.field("properties"), "what a property does to the DR of armor"),
    ]);
}

fn of_the_weapons(notes: &mut Vec<Note>, setup: &DNetHackSetup) {
    for weapon in setup.weapon.iter().chain(&setup.offhand) {
        let what = format!("what {} does for your defense", weapon.item.name);
        each(notes, &[(weapon.item.can(Power::Guards), &weapon.field("name"), &what)]);
    }
    if let Some(weapon) = hero_dr::hand_guard(setup) {
        let is_recast = weapon.item.material != weapon.item.usual_material;
        let what = "what this material does to the DR of your weapon's hilt";
        each(notes, &[(is_recast, &weapon.field("material"), what)]);
    }
}
