//! What a whole fight leaves out, beyond what every one of them does.

use hitdice_roguelike::late_duel::unknown_danger_in_words;
use std::rc::Rc;

use hitdice_format::NoteKind::{LeftOut, Setup};
use hitdice_format::report::wording::capitalized;
use hitdice_format::{Named, Note, Set};

use super::{each, heros_attack, looks, monsters_attack};
use crate::paths;
use crate::rules::strike::Strike;
use crate::rules::swings::strikes;
use crate::rules::{attack, draining};
use crate::setup::{DNetHackSetup, Item, Monster};
use crate::tables::Attack;
use crate::vocabulary::*;

/// Names what the monster can do that is not worked out, and that rules out any verdict.
pub fn unknown_danger(monster: &Monster) -> Option<Note> {
    let is_special = |attack: &&Attack| attack.least_level <= monster.level && !attack.is_plain();
    let mut dangers: Vec<String> = Vec::new();
    for attack in monster.species.attacks.iter().filter(is_special) {
        let named = attack.to_string();
        dangers.extend((!dangers.contains(&named)).then_some(named));
    }
    let grows = monster.is(Trait::DamageScales);
    dangers.extend(grows.then(|| "damage that grows with its level".to_owned()));
    (!dangers.is_empty()).then(|| LeftOut.on(paths::MONSTER_NAME, unknown_danger_in_words(dangers)))
}

/// `given` is the set-up as the scenario has it, and `setup` is that of the hero's melee in the fight.
pub fn add(notes: &mut Vec<Note>, given: &DNetHackSetup, setup: &Rc<DNetHackSetup>) {
    let (strikes, mut found) = (strikes(setup), Vec::new());
    of_the_monster(&mut found, &setup.monster);
    monsters_attack::add(&mut found, setup);
    of_the_hero(&mut found, setup);
    heros_attack::add(&mut found, &strikes);
    for strike in &strikes {
        of_a_strike(&mut found, strike);
    }
    looks::add(&mut found, &setup.hero);
    if given.monster.status != Set::default() {
        let message = "In a whole fight the monster is awake and stands its ground, whatever state you gave it.";
        found.push(Setup.on(paths::MONSTER_STATUS, message));
    }
    for note in found {
        notes.extend((!notes.contains(&note)).then_some(note));
    }
}

fn of_the_monster(notes: &mut Vec<Note>, monster: &Monster) {
    let calls = monster.is(Trait::Demon) || monster.is(Trait::Minion);
    #[rustfmt::skip]
    each(notes, &[
        (calls, paths::MONSTER_NAME, "the help that a demon or a god's minion may call. The real danger is greater"),
        (monster.is(Trait::Backstabs), paths::MONSTER_NAME, "its sneak attacks. The real danger is greater"),
    ]);
}

fn of_the_hero(notes: &mut Vec<Note>, setup: &DNetHackSetup) {
    use Race::*;
    let hero = &setup.hero;
    let is_usual = matches!(hero.race, Human | Dwarf | Elf | Gnome | Orc);
    let race =
        format!("the speed and healing of the {} race. They are taken to be a human's", hero.race);
    let is_odd = [Role::Madman, Role::Binder, Role::Anachrononaut].contains(&hero.role.name);
    let role =
        format!("what the {}'s own powers do in a whole fight", capitalized(hero.role.name.name()));
    let power = match hero.power {
        Some(_) => "the power for your style that comes back during a fight",
        None => "the power that your style spends in a fight. It is taken never to run out",
    };
    #[rustfmt::skip]
    each(notes, &[
        (!is_usual, paths::HERO_RACE, &race),
        (is_odd, paths::HERO_ROLE, &role),
        (hero.encumbrance == Encumbrance::Strained, paths::HERO_ENCUMBRANCE, "the hit points that it costs to attack while strained"),
        (attack::power_cost(setup).is_some(), paths::HERO_POWER, power),
    ]);
    for weapon in setup.weapon.iter().chain(&setup.offhand) {
        let what = format!("what {} does for your speed or healing", weapon.item.name);
        each(notes, &[(weapon.item.can(Power::Sustains), &weapon.field("name"), &what)]);
    }
}

fn of_a_strike(notes: &mut Vec<Note>, strike: &Strike) {
    let (monster, field) = (strike.target(), heros_attack::field_of(strike));
    let any = |test: &dyn Fn(&Item) -> bool| strike.carriers.iter().any(test);
    let drains = !monster.resists(Element::Drain)
        && any(&|it| it.can(Power::DrainsLife) || it.all_properties().has(Property::LifeDrinking));
    let goes_by_wounds = any(&|it| {
        let hums = (it.has(ItemTrait::Pure) || it.has(ItemTrait::Dark)) && it.enchantment >= 6;
        hums || it.can(Power::GoesByWounds) || it.all_properties().has(Property::Wrathful)
    });
    #[rustfmt::skip]
    each(notes, &[
        (drains, &field, "the levels that your weapon drains in a fight. Only the damage is followed"),
        (draining::bite_drains(strike), paths::HERO_RACE, "the levels and hit points that your bite drains in a fight"),
        (goes_by_wounds, &field, "how your damage changes with the wounds that you take in a fight"),
    ]);
}
