//! Notes for when the monster attacks. They name what could kill the hero and is not in the result.

use hitdice_format::names::list;

use super::Notes;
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
    let reaches_far = |attack: &Attack| {
        matches!(
            attack.kind,
            AttackKind::Spit | AttackKind::Breath | AttackKind::Gaze | AttackKind::Spell
        )
    };
    if let Some(attacks) = named(&|attack| {
        coverage(setup.sides(), attack) == Coverage::Nothing && (in_melee || reaches_far(attack))
    }) {
        notes.add(paths::MONSTER_NAME, format!("Not counted at all: its {attacks}."));
    }
    if let Some(attacks) =
        named(&|attack| in_melee && coverage(setup.sides(), attack) == Coverage::Part)
    {
        notes.add(
            paths::MONSTER_NAME,
            format!("Counted for hit points alone, and not for what else it does: its {attacks}."),
        );
    }
    let summons = monster.body.is(Trait::Were)
        || (monster.body.is(Trait::Demon) && !monster.body.is(Trait::NeverSummons));
    if in_melee && summons {
        notes.add(paths::MONSTER_NAME, "It can summon help as it attacks. That is not worked out.");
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
    let weapon_attacks =
        species.attacks.iter().filter(|attack| attack.kind == AttackKind::Weapon).count();
    match setup.action {
        Action::MonsterMelee if species.has_attack(AttackKind::Hug) => {
            notes.add(paths::MONSTER_NAME, "Once it holds you, its hug lands every round. Here each round starts with you free.");
        }
        Action::MonsterFire if weapon_attacks == 0 => {
            notes.add(paths::MONSTER_NAME, "In play it has no weapon attack, and fires nothing.")
        }
        Action::MonsterFire if weapon_attacks > 1 => {
            notes.add(paths::MONSTER_NAME, format!("It fires once for each weapon attack, so its round is {weapon_attacks} of these volleys."));
        }
        _ => {}
    }
    if setup.action == Action::MonsterFire && setup.scene.distance > 8 {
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
