//! The cockatrice corpse, gems, and the number of missiles that are left.

use hitdice_combat::games;
use hitdice_game::Slot;

use super::wands::effect;
use super::{BOTH, assert_close, attempt, figure, game_of, hit, params, report};

const CORPSE: &str = "weapon=cockatrice corpse&hero.worn=leather gloves&hero.level=5";

#[test]
fn a_corpse_kills_with_every_hit_and_gets_nothing_from_skill_or_a_blessing() {
    for game in BOTH {
        // A d20 must be below 1 + level 5 + AC 2.
        let query =
            format!("{game}&{CORPSE}&weapon.beatitude=blessed&monster=vampire&monster.ac=2");
        assert_close(report(&query).instant_kill, 7.0 / 20.0);
    }
}

#[test]
fn what_survives_a_corpse_takes_1_with_rings_and_strength() {
    for game in BOTH {
        let strong = format!("{game}&{CORPSE}&hero.strength=18&hero.increase_damage=3");
        assert_eq!(hit(&format!("{strong}&monster=gargoyle")), (6, 6, 6.0));
        assert_eq!(hit(&format!("{strong}&monster=shade")), (0, 0, 0.0));
        let golem = report(&format!("{strong}&monster=iron golem"));
        assert_close(effect(&golem, "monster polymorphed"), golem.hit_chance);
        assert!(golem.instant_kill == 0.0 && golem.actions_to_kill.is_none());
    }
}

#[test]
fn a_corpse_in_bare_hands_kills_the_hero_and_has_no_whole_fight() {
    let bare = "weapon=cockatrice corpse&monster=troll&fight.first=hero";
    let stoned = report(bare);
    assert!(stoned.hazards[0].deadly && stoned.hazards[0].chance == 1.0 && stoned.fight.is_none());
    for guard in ["hero.worn=leather gloves", "hero.resistances=petrification"] {
        let safe = report(&format!("{bare}&{guard}"));
        assert!(safe.hazards.is_empty() && safe.fight.is_some());
    }
}

#[test]
fn a_corpse_that_is_thrown_or_one_of_two_weapons_is_refused() {
    for (query, field) in [
        ("action=fire&ammo=cockatrice corpse", "ammo.name"),
        ("weapon=katana&offhand=cockatrice corpse", "offhand.name"),
        ("weapon=cockatrice corpse&offhand=katana", "offhand.name"),
        ("action=monster-melee&monster.weapon=cockatrice corpse", "monster.weapon.name"),
    ] {
        assert_eq!(attempt(&format!("{query}&monster=soldier")).unwrap_err().field, field);
    }
}

#[test]
fn rankings_try_no_corpse_and_gems_only_as_missiles() {
    let set_up = params("monster=troll");
    let roster = games::roster(game_of(&set_up));
    let has = |slot, name| roster.candidates(slot, &set_up).iter().any(|it| it.name == name);
    assert!(!has(Slot::Weapons, "cockatrice corpse") && !has(Slot::Missiles, "cockatrice corpse"));
    assert!(!has(Slot::Weapons, "gem") && has(Slot::Missiles, "gem"));
}

#[test]
fn a_unicorn_catches_any_stone_in_3_6_7_and_only_a_thrown_gem_in_5_0_0() {
    let missiles = ["ammo=ruby", "ammo=rock", "ammo=ruby&weapon=sling", "ammo=dagger"];
    for (game, caught) in BOTH.into_iter().zip([[1.0, 1.0, 1.0, 0.0], [1.0, 0.0, 0.0, 0.0]]) {
        for (missile, caught) in missiles.into_iter().zip(caught) {
            let hero = "action=fire&hero.level=10";
            let throw = report(&format!("{game}&{hero}&{missile}&monster=gray unicorn"));
            assert_eq!(effect(&throw, "monster pacified"), caught, "{game} {missile}");
            assert_eq!(throw.is_harmless(), caught == 1.0);
        }
    }
}

#[test]
fn the_missiles_that_are_left_limit_a_volley() {
    for game in BOTH.into_iter().chain(["game=slashem-0.0.8"]) {
        // An Expert Rogue throws d4 daggers. With two left that is 1, 2, 2 or 2.
        let rogue = format!(
            "{game}&action=fire&hero.role=rogue&hero.skills.dagger=expert&ammo=dagger&monster=troll"
        );
        for (count, shots) in [(1, 1.0), (2, 1.75), (14, 2.5)] {
            assert_close(figure(&format!("{rogue}&ammo.count={count}"), "shots"), shots);
        }
        assert_eq!(report(&format!("{rogue}&ammo.count=2")).swings.len(), 2);
        assert_eq!(attempt(&format!("{rogue}&ammo.count=0")).unwrap_err().field, "ammo.count");
    }
    let archer =
        "game=dnethack-3.25&action=fire&hero.role=ranger&hero.level=14&weapon=bow&ammo=arrow";
    assert_close(figure(&format!("{archer}&ammo.count=1&monster=troll"), "shots"), 1.0);
}
