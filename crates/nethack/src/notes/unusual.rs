//! Set-ups that are worked out as given, though play does not offer them or a player may not mean them.

use hitdice_format::Named;
use hitdice_format::names::list;
use hitdice_format::report::wording::{capitalized, counted};
use hitdice_format::scenario::{Group, NAME, Strength, join};
use hitdice_game::Caution;

use super::Notes;
use crate::combatants::{Hero, Outfit};
use crate::fields::{MONSTER, MONSTER_LEVEL, PET};
use crate::rules::{Delivery, multishot};
use crate::setup::NetHackSetup;
use crate::vocabulary::{
    Action, Alignment, AttackKind, Beatitude, Power, Rank, Skill, Slot, Trait, WeaponKind,
};
use crate::{actions, paths};

pub fn add(notes: &mut Notes, setup: &NetHackSetup, scenario: &Group) {
    race(notes, &setup.hero);
    skills(notes, setup, Skill::ALL);
    hands(notes, setup);
    blows(notes, setup);
    form(notes, setup);
    outfit(notes, paths::HERO_WORN, &setup.hero.worn);
    outfit(notes, paths::HERO_WORN, &setup.hero.jewelry);
    outfit(notes, paths::MONSTER_WORN, &setup.monster.worn);

    let monster = &setup.monster;
    let pet = setup.pet.as_ref().map(|pet| (&PET, pet.species));
    for (field, species) in pet.into_iter().chain([(&MONSTER, monster.species)]) {
        let asked = scenario.group_or_defaults(field).optional(&MONSTER_LEVEL);
        if asked.is_some_and(|level| level != species.level_if_asked(asked)) {
            let name = capitalized(&species.the());
            notes.add(
                join(field.key, MONSTER_LEVEL.key),
                format!("{name} is always level {}.", species.level),
            );
        }
    }
    for attack in monster.species.attacks.iter().filter(|attack| {
        attack.kind == AttackKind::ExplodeOnDeath && !setup.action.is_the_monsters()
    }) {
        notes.add(paths::MONSTER_NAME, format!("It explodes for {} when it dies.", attack.dice));
    }
}

pub fn of_a_caster(notes: &mut Notes, setup: &NetHackSetup, schools: &[Skill]) {
    skills(notes, setup, schools);
    outfit(notes, paths::HERO_WORN, &setup.hero.worn);
}

/// Notes a race that the role cannot have. Alignment is not checked, since any hero can convert.
fn race(notes: &mut Notes, hero: &Hero) {
    if !hero.role.races.has(hero.race) {
        let (role, races) =
            (capitalized(hero.role.name.name()), list(hero.role.races.iter(), "or"));
        notes.add(paths::HERO_RACE, format!("In play the {role}'s race is {races}."));
    }
}

fn skills(notes: &mut Notes, setup: &NetHackSetup, among: &[Skill]) {
    let hero = &setup.hero;
    let role = capitalized(hero.role.name.name());
    for &(skill, rank) in &hero.skills.0 {
        let is_gift = setup
            .hero
            .weapons()
            .any(|weapon| weapon.artifact.is_some() && weapon.base.skill == skill);
        let cap = hero.role.cap(hero.race, skill).max(if is_gift {
            Rank::Basic
        } else {
            Rank::Unskilled
        });
        if rank <= cap || !among.contains(&skill) {
            continue;
        }
        let own = hero.role.unarmed_skill();
        let message = match (skill, cap) {
            (Skill::BareHands | Skill::MartialArts, _) if skill != own => {
                format!("The {role}'s bare hands go by {own}, so {skill} is not used.")
            }
            (Skill::TwoWeapons | Skill::TwoHandedCombat, _)
                if skill != setup.scene.rules.two_weapons.skill =>
            {
                format!(
                    "Here two weapons go by {}, so {skill} is not used.",
                    setup.scene.rules.two_weapons.skill
                )
            }
            _ if !setup.edition.heroes.skills.contains(&skill) => {
                format!("This game has no {skill} skill, so it is not used.")
            }
            (_, Rank::Unskilled) => format!("In play the {role} is restricted in {skill}."),
            _ => format!("In play the {role} cannot pass {cap} in {skill}."),
        };
        notes.add(join(paths::HERO_SKILLS, skill.name()), message);
    }
}

fn hands(notes: &mut Notes, setup: &NetHackSetup) {
    if let Some(why) = against_the_pair(setup) {
        notes.caution(Caution::ForbiddenPair);
        notes.add(paths::OFFHAND_NAME, why);
    } else if setup.hero.offhand.is_none() && lacks_a_hand(&setup.hero) {
        notes.add(paths::WEAPON_NAME, LACKS_A_HAND);
    }
}

pub const LACKS_A_HAND: &str = "In play you cannot wield a two-handed weapon with a shield.";

/// Whether the hero has both a shield and a weapon that needs two hands.
pub fn lacks_a_hand(hero: &Hero) -> bool {
    hero.worn.shield().is_some() && hero.weapon.is_some_and(|it| hero.needs_both_hands_for(&it))
}

/// Says why play forbids the hero's two weapons, if it does.
pub fn against_the_pair(setup: &NetHackSetup) -> Option<String> {
    let (hero, rules) = (&setup.hero, &setup.scene.rules.two_weapons);
    let offhand = hero.offhand.as_ref()?;
    let needs_both = hero.weapons().any(|weapon| hero.needs_both_hands_for(weapon));
    let is_of =
        |side| hero.weapons().any(|it| it.artifact.is_some_and(|it| it.alignment == Some(side)));
    let are_opposed = is_of(Alignment::Lawful) && is_of(Alignment::Chaotic);
    let has_ranged = hero
        .weapons()
        .any(|weapon| !matches!(weapon.base.kind, WeaponKind::Melee | WeaponKind::Polearm));
    let obstacles = [
        (hero.form.is_none() && !hero.role.two_weapons, "in this role"),
        (hero.role.two_weapons && !hero.role.can_use_two_weapons(hero.race), "as this race"),
        (hero.form.is_some_and(|form| !form.traits.has(Trait::CanTwoWeapon)), "in this form"),
        (has_ranged && !rules.allows_any_kind, "when one is a launcher or a missile"),
        (needs_both, "when one needs two hands"),
        (hero.weapons().any(|weapon| weapon.is_stone()), "when one is a stone"),
        (hero.worn.shield().is_some(), "with a shield"),
        (
            are_opposed && !rules.allows_opposed_artifacts,
            "when one is a lawful artifact and one a chaotic",
        ),
        (offhand.artifact.is_some() && !rules.allows_artifacts, "with an artifact in the off hand"),
        (offhand.beatitude == Beatitude::Cursed, "with a cursed one in the off hand"),
    ];
    let obstacles = list(obstacles.iter().filter(|(holds, _)| *holds).map(|(_, why)| why), "or");
    (!obstacles.is_empty())
        .then(|| format!("In play you cannot fight with two weapons {obstacles}."))
}

fn blows(notes: &mut Notes, setup: &NetHackSetup) {
    for strike in actions::strikes(setup) {
        let Some(weapon) = strike.weapon else { continue };
        let name = weapon.name().trim_start_matches("The ");
        if strike.proper_weapon().is_none() {
            let why = match (weapon.base.kind, strike.delivery) {
                (WeaponKind::Polearm, _) => "needs distance or a steed",
                (WeaponKind::Ammo, Delivery::Thrown) => "is thrown without its launcher",
                (_, Delivery::Thrown) => "is not made to be thrown",
                _ => "is not made for melee",
            };
            if strike.delivery == Delivery::OffHand {
                notes.caution(Caution::SecondWeaponOnlyBashes);
            }
            notes.add(strike.field(&NAME), format!("The {name} {why}, so it only bashes: its dice, enchantment and your skill add no damage."));
        }
        if weapon.can(Power::Cleaves)
            && strike.delivery.is_melee()
            && !setup.hero.two_weapons()
            && !setup.hero.is_polymorphed()
        {
            notes.add(paths::WEAPON_NAME, "Cleaver also swings at the squares on either side. These figures are for the monster in the middle.");
        }
        if !strike.delivery.is_missile() {
            continue;
        }
        let range = multishot::range(setup.scene.rules, &setup.hero, weapon);
        if setup.scene.distance > range {
            notes.add(
                paths::MONSTER_DISTANCE,
                format!(
                    "The monster is out of range: the {name} flies {}.",
                    counted(range, "square")
                ),
            );
        }
        if weapon.can(Power::Hurled) && setup.hero.strength < Strength::of(25) {
            notes.add(paths::AMMO_NAME, format!("In play it takes strength 25 to throw {name}."));
        }
    }
}

fn form(notes: &mut Notes, setup: &NetHackSetup) {
    let Some(form) = setup.hero.form else { return };
    if form.traits.has(Trait::NoPolymorph) {
        notes.add(paths::HERO_FORM, "In play a hero cannot take this form.");
    }
    if form.traits.has(Trait::CannotWield) && setup.hero.weapon.is_some() {
        notes.add(paths::WEAPON_NAME, "In play this form cannot wield a weapon.");
    }
    let is_a_command =
        |kind| matches!(kind, AttackKind::Breath | AttackKind::Spit | AttackKind::Gaze);
    for attack in form
        .attacks
        .iter()
        .filter(|attack| is_a_command(attack.kind) && setup.action == Action::Melee)
    {
        notes.add(
            paths::HERO_FORM,
            format!("Your form's {} is a command of its own, and no part of melee.", attack.kind),
        );
    }
}

fn outfit(notes: &mut Notes, field: &str, outfit: &Outfit) {
    for &slot in Slot::ALL {
        let (most, words) = if slot == Slot::Ring { (2, "two pieces") } else { (1, "one piece") };
        if outfit.0.iter().filter(|piece| piece.item.base.slot == slot).count() > most {
            notes.add(field, format!("In play nobody wears more than {words} as {slot}."));
        }
    }
}
