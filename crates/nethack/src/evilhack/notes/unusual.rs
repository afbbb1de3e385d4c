//! Set-ups that play does not offer, and rules of EvilHack's that a player may have run into unawares.

use hitdice_format::report::wording::capitalized;
use hitdice_format::scenario::NAME;
use hitdice_format::{NoteKind, Set};

use crate::combatants::Weapon;
use crate::evilhack::{extra_blows, healing, hit, magic_weapons, spells, to_hit, weapons};
use crate::fields::{MATERIAL, PROPERTIES, TAINTED};
use crate::notes::Notes;
use crate::rules::{Delivery, Strike};
use crate::setup::NetHackSetup;
use crate::tables::Makeable;
use crate::vocabulary::{Action, AttackKind, Gear, ItemProperty, Magic, Power, Race};
use crate::{actions, paths};

pub fn add(notes: &mut Notes, setup: &NetHackSetup) {
    let hero = &setup.hero;
    for strike in actions::strikes(setup) {
        strike.weapon.iter().for_each(|weapon| of_a_weapon(notes, &strike, weapon));
    }
    notes.of(NoteKind::Setup);
    for piece in &hero.worn.0 {
        let usual =
            piece.item.artifact.and_then(|it| it.material).unwrap_or(piece.item.base.material);
        if piece.material != usual
            && (piece.item.artifact.is_some() || !piece.item.base.can_be_made_of(piece.material))
        {
            notes.add(
                paths::HERO_WORN,
                format!("In play no {} is made of {}.", piece.item.base.name, piece.material),
            );
        }
    }
    let monster = &setup.monster;
    let is_bare = monster.weapon.is_none() && monster.worn.0.is_empty() && !monster.is_ac_given;
    if is_bare && monster.gear == Gear::None && monster.species.has_attack(AttackKind::Weapon) {
        notes.add(paths::MONSTER_NAME, "It has no weapon or armor here. In play it often has both, so give it those that you see.");
    }
    if hero.race == Race::Aasimar && hero.uses(Power::ColdTouch) {
        notes.add(paths::HERO_WORN, "In play an aasimar cannot wear the Hand of Vecna.");
    }
    if let Some(material) = healing::hated_material_on_the_skin(hero) {
        notes.add(
            paths::HERO_RACE,
            format!("You do not heal at all while {material} touches your skin."),
        );
    }
    match setup.action {
        Action::Melee => melee(notes, setup),
        Action::Cast => casting(notes, setup),
        _ => {}
    }
    if to_hit::wields_what_priests_may_not(hero) && !actions::strikes(setup).is_empty() {
        notes.add(
            paths::WEAPON_NAME,
            "A Priest who wields a weapon with an edge or a point has -40 to hit.",
        );
    }
}

fn of_a_weapon(notes: &mut Notes, strike: &Strike<'_>, weapon: &Weapon) {
    let name = weapon.name().trim_start_matches("The ");
    notes.of(NoteKind::Setup);
    if weapon.material != weapon.usual_material()
        && (weapon.artifact.is_some() || !weapon.base.can_be_made_of(weapon.material))
    {
        notes.add(
            strike.field(&MATERIAL),
            format!("In play no {name} is made of {}.", weapon.material),
        );
    }
    let chance = weapons::chance_to_shatter(weapon, strike.hero().is_in_the_dark);
    if chance > 0.0 && !strike.delivery.is_missile() {
        notes.add(strike.field(&NAME), format!("The {name} shatters on about one hit in {}. Here each attack starts with it whole.", (1.0 / chance).round() as i32));
    }
    let explodes = strike.contact().is_some_and(|contact| magic_weapons::can_explode(&contact));
    if strike.delivery.is_melee() && (explodes || magic_weapons::cold_touch_can_explode(strike)) {
        notes.add(strike.field(&NAME), "The explosions can catch you and your things too.");
    }
    notes.of(NoteKind::Ignored);
    if weapon.tainted && !hit::is_tainted(strike) {
        notes.add(
            strike.field(&TAINTED),
            "Drow poison works only on a weapon that takes poison, and not when it only bashes.",
        );
    }
    let works =
        strike.contact().is_some_and(|contact| magic_weapons::property_of(&contact).is_some());
    if weapon.properties != Set::default() && !works && !weapon.properties.has(ItemProperty::Venom)
    {
        notes.add(strike.field(&PROPERTIES), "Only fire, frost, lightning and venom change damage, and only on a weapon or a sling bullet that is used as it was meant to be.");
    }
}

fn melee(notes: &mut Notes, setup: &NetHackSetup) {
    let hero = &setup.hero;
    if let Some(second) = hero.offhand.filter(|_| to_hit::second_weapon_is_too_heavy(hero)) {
        let (weight, most) = (weapons::weight(&second), to_hit::heaviest_second_weapon(hero));
        let field = Strike::in_hand(setup.hero_on_monster(), Delivery::OffHand).field(&NAME);
        notes.add(field, format!("Your second weapon weighs {weight}, and you can handle {most}. Both swings have -30 to hit."));
    }
    if extra_blows::has_a_rebellious_weapon(hero) {
        notes.add(
            paths::WEAPON_NAME,
            "A cursed weapon wastes one attack in seven, and can strike you instead.",
        );
    }
}

fn casting(notes: &mut Notes, setup: &NetHackSetup) {
    if spells::is_a_druid_in_metal(&setup.hero) {
        notes.add(paths::HERO_WORN, "A Druid who wears any metal fails every spell.");
    }
    let is_a_wave = setup.zap().is_some_and(|zap| zap.magic == Magic::PsionicWave);
    if let Some(why) = spells::what_stops_a_wave(setup.hero_on_monster()).filter(|_| is_a_wave) {
        notes.add(paths::SPELL, format!("{}, so the wave does nothing.", capitalized(why)));
    }
}
