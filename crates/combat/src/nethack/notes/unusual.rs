//! Set-ups that are worked out as given, though play does not offer them or a player may not mean them.

use super::Notes;
use crate::named::Named;
use crate::names::list;
use crate::nethack::fields::{MONSTER, MONSTER_LEVEL};
use crate::nethack::rules::melee;
use crate::nethack::setup::{Hero, Outfit, Setup};
use crate::nethack::vocabulary::{
    AttackKind, Beatitude, ItemTrait, Power, Rank, Skill, Slot, Trait, WeaponKind,
};
use crate::report::wording::capitalized;
use crate::scenario::Group;

pub fn add(notes: &mut Notes, setup: &Setup, scenario: &Group) {
    race(notes, &setup.hero);
    skills(notes, setup);
    hands(notes, setup);
    outfit(notes, "hero.worn", &setup.hero.worn);
    outfit(notes, "monster.worn", &setup.monster.worn);

    let monster = &setup.monster;
    let asked = scenario.group_or_defaults(&MONSTER).optional(&MONSTER_LEVEL);
    if monster.body.is(Trait::FixedLevel) && asked.is_some_and(|level| level != monster.level) {
        let name = capitalized(&monster.species.the());
        notes.add("monster.level", format!("{name} is always level {}.", monster.level));
    }
    for attack in
        monster.species.attacks.iter().filter(|attack| attack.kind == AttackKind::ExplodeOnDeath)
    {
        notes.add("monster.name", format!("It explodes for {} when it dies.", attack.dice));
    }
}

/// The race only: any hero can convert to another alignment.
fn race(notes: &mut Notes, hero: &Hero) {
    if !hero.role.races.has(hero.race) {
        let (role, races) =
            (capitalized(hero.role.name.name()), list(hero.role.races.iter(), "or"));
        notes.add("hero.race", format!("In play the {role}'s race is {races}."));
    }
}

fn skills(notes: &mut Notes, setup: &Setup) {
    let hero = &setup.hero;
    let role = capitalized(hero.role.name.name());
    for &(skill, rank) in &hero.skills {
        let is_gift =
            setup.weapons().any(|weapon| weapon.artifact.is_some() && weapon.base.skill == skill);
        let cap = hero.role.cap(skill).max(if is_gift { Rank::Basic } else { Rank::Unskilled });
        if rank <= cap {
            continue;
        }
        let own = hero.role.unarmed_skill();
        let message = match (skill, cap) {
            (Skill::BareHands | Skill::MartialArts, _) if skill != own => {
                format!("The {role}'s bare hands go by {own}, so {skill} is not used.")
            }
            (_, Rank::Unskilled) => format!("In play the {role} is restricted in {skill}."),
            _ => format!("In play the {role} cannot pass {cap} in {skill}."),
        };
        notes.add(format!("hero.skills.{skill}"), message);
    }
}

fn hands(notes: &mut Notes, setup: &Setup) {
    let hero = &setup.hero;
    let has_shield = hero.worn.covers(Slot::Shield);
    let needs_both = setup.weapons().any(|weapon| weapon.is(ItemTrait::TwoHanded));
    if let Some(offhand) = &setup.offhand {
        let obstacles = [
            (!hero.role.two_weapons, "in this role"),
            (needs_both, "when one needs two hands"),
            (setup.weapons().any(|weapon| weapon.is_stone()), "when one is a stone"),
            (has_shield, "with a shield"),
            (offhand.artifact.is_some(), "with an artifact in the off hand"),
            (offhand.beatitude == Beatitude::Cursed, "with a cursed one in the off hand"),
        ];
        let obstacles =
            list(obstacles.iter().filter(|(holds, _)| *holds).map(|(_, why)| why), "or");
        if !obstacles.is_empty() {
            notes.add(
                "offhand.name",
                format!("In play you cannot fight with two weapons {obstacles}."),
            );
        }
    } else if needs_both && has_shield {
        notes.add("weapon.name", "In play you cannot wield a two-handed weapon with a shield.");
    }

    for strike in melee::strikes(setup) {
        let Some(weapon) = strike.weapon else { continue };
        if strike.proper_weapon().is_none() {
            let why = if weapon.base.kind == WeaponKind::Polearm {
                "needs distance or a steed"
            } else {
                "is not made for melee"
            };
            let name = weapon.name().trim_start_matches("The ");
            notes.add(strike.field("name"), format!("The {name} {why}, so it only bashes: its dice, enchantment and your skill add no damage."));
        }
        if weapon.can(Power::Cleaves) && !setup.two_weapons() {
            notes.add("weapon.name", "Cleaver also swings at the squares on either side. These figures are for the monster in the middle.");
        }
    }
}

fn outfit(notes: &mut Notes, field: &str, outfit: &Outfit) {
    for &slot in Slot::ALL {
        if outfit.0.iter().filter(|piece| piece.item.base.slot == slot).count() > 1 {
            notes.add(field, format!("In play nobody wears more than one piece as {slot}."));
        }
    }
}
