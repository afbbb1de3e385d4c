//! Where EvilHack differs from what is commonly said of it, in a way that bears on this action.

use crate::evilhack::to_hit;
use crate::notes::Notes;
use crate::rules::{Strike, artifact};
use crate::setup::NetHackSetup;
use crate::vocabulary::{Action, ItemTrait, Magic, Material, Power, Race};
use crate::{actions, paths};
use hitdice_format::scenario::NAME;

pub fn add(notes: &mut Notes, setup: &NetHackSetup) {
    let (hero, monster) = (&setup.hero, &setup.monster);
    actions::strikes(setup).iter().for_each(|strike| of_a_strike(notes, strike));
    if setup.action == Action::Melee && to_hit::is_capped(setup.hero_on_monster()) {
        notes.add(paths::WEAPON_NAME, "An unskilled weapon is often said to hit at most 75% of the time. It is 70%, and the limit holds for a second weapon and a shield too.");
    }
    if setup.zap().is_some_and(|zap| zap.magic == Magic::Missile) {
        notes.add(paths::SPELL, "Skill is often said to make magic missile more accurate. Unlike every other ray it owes nothing to skill, but empty hands give it +3.");
    }
    let hated = match hero.race {
        Race::Elf | Race::Drow => Some(Material::Iron),
        Race::Orc => Some(Material::Mithril),
        Race::Vampire => Some(Material::Silver),
        _ => None,
    };
    if let Some(material) = hated.filter(|&it| {
        setup.action == Action::MonsterMelee
            && monster.weapon.is_some_and(|weapon| weapon.material == it)
    }) {
        notes.add(
            paths::MONSTER_WEAPON_NAME,
            format!(
                "The game says that its {material} weapon sears you, but adds no damage for that."
            ),
        );
    }
}

fn of_a_strike(notes: &mut Notes, strike: &Strike<'_>) {
    let Some(contact) = strike.contact() else { return };
    let (weapon, field) = (contact.weapon, || strike.field(&NAME));
    if strike.monster().ac < 0 {
        notes.add(paths::MONSTER_AC, "A negative AC is often thought to lessen only the hero's wounds. Each hit of a weapon on this monster loses a die too, before any doubling.");
    }
    let aims_at_few = weapon.can(Power::Beheads) || weapon.can(Power::AlwaysSlays);
    if aims_at_few && artifact::applicable(&contact, artifact::TO_HIT).is_none() {
        notes.add(field(), format!("{} is often listed with a bonus to hit against all. It has none against this monster.", weapon.name()));
    }
    if weapon.can(Power::BurnsAndFreezes) {
        notes.add(field(), "Dichotomy is often said to do double damage. It does triple, and 1 more, unless fire or cold is resisted.");
    }
    if strike.hero().race == Race::Giant
        && weapon.is(ItemTrait::TwoHanded)
        && (strike.hero().two_weapons() || strike.hero().worn.shield().is_some())
    {
        notes.add(field(), "A giant is often said to give up the two-handed bonus by using one hand. It stays, and counts for a second weapon and a shield too.");
    }
}
