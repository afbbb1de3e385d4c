//! Notes on things that change the outcome in the real game but that this calculator leaves out.

use hitdice_format::NoteKind::LeftOut;
use hitdice_format::scenario::Group;
use hitdice_format::{Note, Set, names};

use crate::fields::{CARRYING, FORM, GEAR, HERO, MONSTER, OFFHAND, RIDING, WEAPON};
use crate::paths;
use crate::rules::strike::{Delivery, Strike};
use crate::rules::{artifact, hit};
use crate::setup::{DNetHackSetup, Item, Piece, Weapon};
use crate::tables::{ByPart, Harm, Manner};
use crate::vocabulary::*;

/// Adds a "Not worked out" note for each entry that applies. An entry holds whether it applies, the
/// path of the field concerned, and a description of what is left out.
fn each<const N: usize>(notes: &mut Vec<Note>, things: [(bool, &str, &str); N]) {
    for (_, field, what) in things.into_iter().filter(|&(is_present, ..)| is_present) {
        notes.push(LeftOut.on(field, format!("Not worked out: {what}.")));
    }
}

pub fn of_the_scenario(notes: &mut Vec<Note>, setup: &DNetHackSetup, scenario: &Group) {
    let (hero, monster) = (scenario.group_or_defaults(&HERO), scenario.group_or_defaults(&MONSTER));
    let is_odd_race = matches!(setup.hero.race, Race::Gnome | Race::Orc);
    let has_two_weapons = scenario.has(&OFFHAND) && setup.action == Action::Melee;
    #[rustfmt::skip]
    each(notes, [
        (has_two_weapons, paths::OFFHAND, "two-weapon combat. The second weapon is not counted"),
        (hero.flag(&RIDING), paths::HERO_RIDING, "riding and jousting. You are taken to be on foot"),
        (hero.has(&FORM), paths::HERO_FORM, "polymorph. You are taken to be in your own form"),
        (is_odd_race, paths::HERO_RACE, "a gnome's size, and the bonuses of gnomes and orcs"),
        (!hero.is_empty(&CARRYING), paths::HERO_CARRYING, "what artifacts do from the pack"),
        (monster.has(&WEAPON), paths::MONSTER_WEAPON, "a monster's weapon. It is taken to have none"),
        (monster.choice::<Gear>(&GEAR) != Gear::None, paths::MONSTER_GEAR, "the gear that a monster is made with"),
    ]);
}

pub fn of_the_monsters_attack(notes: &mut Vec<Note>, setup: &DNetHackSetup) {
    let monster = &setup.monster;
    let (counted, uncounted): (Vec<_>, Vec<_>) =
        monster.attacks().partition(|attack| attack.is_counted());
    let uncounted = names::list(uncounted, "and");
    let in_part = names::list(counted.iter().filter(|attack| attack.harm != Harm::Physical), "and");
    let gives_dr = |piece: &Piece| piece.base.covers != Set::default();
    let is_hindered = monster.status != Set::default();
    #[rustfmt::skip]
    each(notes, [
        (!uncounted.is_empty(), paths::MONSTER_NAME, &format!("its {uncounted}. The real danger is greater")),
        (!in_part.is_empty(), paths::MONSTER_NAME, &format!("its {in_part}, beyond dice counted as physical")),
        (monster.is(Trait::DamageScales), paths::MONSTER_NAME, "how its damage grows with its level"),
        (monster.is(Trait::StrikesAhead), paths::MONSTER_NAME, "that it strikes only the way it faces"),
        (monster.is(Trait::Special), paths::MONSTER_NAME, "what is special about this species"),
        (is_hindered, paths::MONSTER_STATUS, "how its status hinders its attack"),
        (!monster.worn.0.is_empty(), paths::MONSTER_WORN, "what its armor does to its attack"),
        (setup.hero.worn.0.iter().any(gives_dr), paths::HERO_WORN, "the DR of your armor. You are taken to have none"),
    ]);
}

pub fn of_the_heros_attack(notes: &mut Vec<Note>, strikes: &[Strike]) {
    let first = &strikes[0];
    let setup = &first.setup;
    target(notes, strikes);
    of_the_item(notes, first);
    for piece in setup.hero.worn.0.iter().chain(&setup.monster.worn.0) {
        record(notes, piece.field("name"), piece.item, piece.base.traits);
    }
    // The hero's AC and DR play no part in their own attack, so the material of their armor matters
    // only for the chance to cast an eldritch spell.
    let casts = setup.hero.worn.0.iter().filter(|_| setup.uses(Style::Eldritch));
    casts.chain(&setup.monster.worn.0).for_each(|piece| unusual_material(notes, piece));
    if let Some(shield) = setup.hero.worn.at(Slot::Shield).filter(|_| setup.uses(Style::ShieldBash))
    {
        rare_material(notes, shield.field("material"), shield.item);
    }
    handling(notes, first);
}

pub fn of_the_item(notes: &mut Vec<Note>, strike: &Strike) {
    for weapon in strike.weapon().into_iter().chain(strike.launcher()) {
        record(notes, weapon.field("name"), weapon.item, weapon.base.traits);
        rare_material(notes, weapon.field("material"), weapon.item);
    }
}

pub fn of_a_caster(notes: &mut Vec<Note>, setup: &DNetHackSetup, scenario: &Group) {
    of_the_scenario(notes, setup, scenario);
    notes.retain(|note| [paths::HERO_FORM, paths::HERO_CARRYING].contains(&&*note.field));
    if let Some(weapon) = &setup.weapon {
        record(notes, weapon.field("name"), weapon.item, weapon.base.traits);
    }
    for piece in &setup.hero.worn.0 {
        record(notes, piece.field("name"), piece.item, piece.base.traits);
        unusual_material(notes, piece);
    }
}

fn unusual_material(notes: &mut Vec<Note>, piece: &Piece) {
    let is_unusual = piece.item.material != piece.item.usual_material;
    each(notes, [(is_unusual, &piece.field("material"), "armor of an unusual material")]);
}

fn record(notes: &mut Vec<Note>, field: String, item: Item, traits: Set<ItemTrait>) {
    if !item.artifact.map_or(traits.has(ItemTrait::Special), |_| item.can(Power::Special)) {
        return;
    }
    let vorpal = item.can(Power::Vorpal).then_some("vorpal");
    let effects = item.artifact.iter().flat_map(|artifact| &artifact.effects).map(String::as_str);
    let effects = names::list(effects.chain(vorpal), "and");
    let effects = if effects.is_empty() { effects } else { format!(" ({effects})") };
    let article = if item.artifact.is_some() { "" } else { "the " };
    let what = format!(
        "what is special about {article}{}{effects}. Only its figures are counted",
        item.name
    );
    each(notes, [(true, &field, &what)]);
}

fn rare_material(notes: &mut Vec<Note>, field: String, item: Item) {
    let is_rare = matches!(item.material, Material::Mercurial | Material::Shadowsteel);
    each(notes, [(is_rare, &field, &format!("what {} gear does", item.material))]);
}

fn target(notes: &mut Vec<Note>, strikes: &[Strike]) {
    let (first, monster) = (&strikes[0], strikes[0].target());
    let attacks = monster.species.attacks.iter();
    let passive =
        attacks.filter(|attack| attack.kind.manner() == Manner::Passive && !first.is_ranged());
    let passive = names::list(passive, "and");
    let is = |status| monster.status.has(status);
    let is_helpless = is(Status::Asleep) || is(Status::Paralyzed) || is(Status::Fleeing);
    let cancels = artifact::behind(first).is_some_and(|artifact| {
        artifact.powers.has(Power::Cancels) && artifact.applies_to(monster)
    });
    let has_odd_hit_points = monster.is(Trait::UnusualHitPoints) && monster.hit_points.is_none();
    let own_rules = format!("what is special about {}", monster.species.the());
    let is_sacred = first.is_in(Style::Sacred);
    #[rustfmt::skip]
    each(notes, [
        (monster.is(Trait::Special), paths::MONSTER_NAME, &own_rules),
        (!passive.is_empty(), paths::MONSTER_NAME, &format!("what its {passive} does to you or your weapon")),
        (has_odd_hit_points, paths::MONSTER_HP, "its hit points, which the game sets in a way of its own. Enter them yourself"),
        (is(Status::Asleep) && strikes.len() > 1, paths::MONSTER_STATUS, "whether the noise of a miss wakes it before your next swing"),
        (is_sacred && is_helpless, paths::MONSTER_STATUS, "the alignment lost by striking a helpless or fleeing foe, which can turn the sacred style"),
        (is_sacred && hit::is_poisoned(first), paths::WEAPON_POISONED, "the alignment lost by using poison, which can turn the sacred style"),
        (cancels && monster.species.magical_dr != ByPart::Alike(0), paths::WEAPON_NAME, "cancelling, which takes away its magical DR"),
    ]);
}

fn handling(notes: &mut Vec<Note>, first: &Strike) {
    let (hero, monster) = (first.hero(), first.target());
    let (is_punch, is_misused) =
        (first.delivery == Delivery::Punch, first.delivery == Delivery::Misused);
    let is_heavy = |weapon: &Weapon| weapon.base.weight * (1 + weapon.item.size.step()) >= 200;
    let (is_polearm, is_launcher) =
        (first.is_of_kind(WeaponKind::Polearm), first.is_of_kind(WeaponKind::Launcher));
    let is_vorpal =
        first.can(Power::Vorpal) && !first.can(Power::Special) && !monster.is(Trait::Headless);
    // The game kills the target if the vorpal damage alone exceeds its hit points, before DR,
    // resistances and penalties reduce it. The engine sees only the reduced damage, so it can miss
    // such a kill.
    let is_lessened = first.reduction.max() > 0
        || monster.is(Trait::ResistsWeapons)
        || hit::is_resisted(first)
        || hit::skill(first) + hit::strength(first) + hero.increase_damage < 0;
    // This is the range of a light missile (projectile.c `calc_range`). Some launchers and
    // strengths reach further, so a longer shot gets a note and is not refused.
    let sure_range = hero.strength.whole() / 2 + i32::from(first.launcher().is_some());
    let is_far = first.is_ranged() && first.setup.distance > sure_range;
    let is_cursed = first.item.is_some_and(|item| item.is(Beatitude::Cursed));
    #[rustfmt::skip]
    each(notes, [
        (is_punch && hero.worn.at(Slot::Gloves).is_some(), paths::HERO_WORN, "what gloves add to a punch"),
        (is_punch && first.rank() >= Some(Rank::Skilled), "hero.skills.bare handed combat", "the knockback of a trained punch"),
        (is_misused && !is_polearm && !is_launcher, paths::WEAPON_NAME, "a missile used in melee. It is counted as 1 damage"),
        (is_misused && is_polearm && first.weapon().is_some_and(is_heavy), paths::WEAPON_NAME, "the weight of so heavy a polearm, swung on foot"),
        (first.delivery == Delivery::Thrown && !first.can(Power::EightDice), paths::AMMO_NAME, "the rules for throwing by hand, beyond dice, strength and skill"),
        (first.is_ranged() && is_cursed, paths::AMMO_BEATITUDE, "how cursed ammunition misfires"),
        (is_far, paths::MONSTER_DISTANCE, "whether your strength carries a shot so far. It is taken to get there"),
        (is_vorpal && monster.worn.at(Slot::Helm).is_some(), paths::MONSTER_WORN, "how a helmet blunts a vorpal cut"),
        (is_vorpal && is_lessened, "actions_to_kill", "a vorpal cut that kills before its damage is lessened. The damage is right, but a kill may come sooner"),
    ]);
}
