//! Notes for when the monster attacks. They name what could kill the hero and is not in the result.

use hitdice_format::names::list;

use super::Notes;
use crate::actions::breathe;
use crate::paths;
use crate::round::{Coverage, coverage};
use crate::setup::NetHackSetup;
use crate::tables::Attack;
use crate::vocabulary::{Action, AttackKind, Element, Power, Trait};

/// The speed at which a monster has one round to each turn.
const NORMAL_SPEED: i32 = 12;

pub fn left_out(notes: &mut Notes, setup: &NetHackSetup) {
    let (hero, monster) = (&setup.hero, &setup.monster);
    let named = |test: &dyn Fn(&Attack) -> bool| {
        let mut attacks: Vec<_> = monster
            .species
            .attacks
            .iter()
            .filter(|attack| test(attack))
            .map(Attack::describe)
            .collect();
        attacks.dedup();
        Some(list(attacks, "and")).filter(|attacks| !attacks.is_empty())
    };
    let in_melee = setup.action == Action::MonsterMelee;
    let is_in_play = |attack: &Attack| in_melee && attack.kind.is_made_in_melee();
    let covered =
        |part| named(&|attack| is_in_play(attack) && coverage(setup.sides(), attack) == part);
    if let Some(attacks) = covered(Coverage::Nothing) {
        notes.add(paths::MONSTER_NAME, format!("Not counted at all: its {attacks}."));
    }
    let breath = named(&|attack| {
        setup.action == Action::MonsterBreathe
            && hero.is_polymorphed()
            && !attack.kind.is_made_in_melee()
    });
    if let Some(attacks) = covered(Coverage::Part).filter(|_| !hero.is_polymorphed()) {
        notes.add(paths::MONSTER_NAME, format!("Of its {attacks} only the dice are counted, as if they were plain. The real danger is greater."));
    } else if let Some(attacks) = covered(Coverage::Part).or(breath) {
        notes.add(paths::HERO_FORM, format!("Anything that your form has for or against its {attacks} is not worked out, apart from resistances."));
    }
    if hero.riding {
        notes.add(paths::HERO_RIDING, "Attacks that go to your steed are not worked out.");
    }
    if in_melee
        && hero.form.is_some_and(|form| {
            form.has_attack(AttackKind::Passive) || form.traits.has(Trait::Divides)
        })
    {
        notes.add(paths::HERO_FORM, "How your form answers blows is not worked out.");
    }
    if in_melee {
        weapon(notes, setup);
    }
}

/// What is left out of the rounds to die, though a whole fight follows it.
pub fn left_out_of_repeats(notes: &mut Notes, setup: &NetHackSetup) {
    let goes_by_hit_points =
        |it: &Attack| setup.scene.rules.special_attacks.go_by_hit_points(it.harm);
    if setup.action == Action::MonsterMelee
        && setup.monster.species.attacks.iter().any(goes_by_hit_points)
    {
        let message = "Its blow works differently when it could kill. The rounds to die leave that out, and a whole fight does not.";
        notes.add(paths::MONSTER_NAME, message);
    }
}

fn weapon(notes: &mut Notes, setup: &NetHackSetup) {
    let Some(weapon) = setup.monster.weapon else { return };
    if weapon.can(Power::Drains) && !setup.hero.body.resists(Element::DrainLife) {
        notes.add(
            paths::MONSTER_WEAPON_NAME,
            "Each hit also drains a level, with its hit points. That is not worked out.",
        );
    }
    if weapon.can(Power::MagicalEffects) {
        notes.add(
            paths::MONSTER_WEAPON_NAME,
            "Magicbane's dice are counted. Its stunning, scaring and cancelling are not.",
        );
    }
}

pub fn cautions(notes: &mut Notes, setup: &NetHackSetup) {
    let (hero, species) = (&setup.hero, setup.monster.species);
    if species.speed > NORMAL_SPEED {
        notes.add(
            paths::MONSTER_NAME,
            format!("At speed {} it can act more than once for each of your turns.", species.speed),
        );
    }
    if hero.is_polymorphed() {
        notes.add(paths::HERO_HP, "These are your form's hit points. At 0 you return to your own form, unless you are unchanging.");
    }
    let range = setup.scene.rules.monster_attacks.range;
    let weapon_attacks =
        species.attacks.iter().filter(|attack| attack.kind == AttackKind::Weapon).count();
    match setup.action {
        Action::MonsterMelee if species.has_attack(AttackKind::Hug) => {
            notes.add(paths::MONSTER_NAME, "Once it holds you, its hug lands every round. Here each round starts with you free.");
        }
        Action::MonsterMelee
            if species.has_attack(AttackKind::Engulf)
                && setup.scene.rules.rounds.has_special_attacks =>
        {
            notes.add(paths::MONSTER_NAME, "Once you are inside it, every gulp lands. Here each round starts with you outside.");
        }
        Action::MonsterMelee if species.has_attack(AttackKind::Explode) => {
            notes.add(
                paths::MONSTER_NAME,
                "It dies of its explosion, so in play there is only one round.",
            );
        }
        Action::MonsterMelee if species.breath().is_some() => {
            notes.add(paths::MONSTER_NAME, "It never breathes or spits at a hero who is next to it, but it does from a distance.");
        }
        Action::MonsterMelee if !species.attacks.iter().any(|it| it.kind.is_made_in_melee()) => {
            let answers = " It can still hurt you when you attack it.";
            let more = if species.attacks.is_empty() { "" } else { answers };
            notes.add(paths::MONSTER_NAME, format!("It makes no attack of its own.{more}"));
        }
        Action::MonsterBreathe if !breathe::range(setup).contains(&setup.scene.distance) => {
            notes.add(
                paths::MONSTER_DISTANCE,
                format!("It breathes or spits only from 2 to {range} squares away."),
            );
        }
        Action::MonsterBreathe if setup.monster.is_cancelled => {
            notes.add(paths::MONSTER_NAME, "Once cancelled, it can neither breathe nor spit.");
        }
        Action::MonsterFire if weapon_attacks == 0 => {
            notes.add(paths::MONSTER_NAME, "In play it has no weapon attack, and fires nothing.")
        }
        Action::MonsterFire if weapon_attacks > 1 => {
            notes.add(paths::MONSTER_NAME, format!("It fires once for each weapon attack, so its round is {weapon_attacks} of these volleys."));
        }
        _ => {}
    }
    if setup.action == Action::MonsterFire && setup.scene.distance > range {
        notes.add(paths::MONSTER_DISTANCE, "In play a monster does not fire from this far.");
    }
    let is_poisoned = setup.monster.ammo.is_some_and(|ammo| ammo.is_poisoned())
        && setup.action == Action::MonsterFire;
    if is_poisoned && !hero.body.resists(Element::Poison) {
        notes.add(
            paths::MONSTER_AMMO_POISONED,
            "Poison can also lower your strength, which is not carried into later volleys.",
        );
    }
}
