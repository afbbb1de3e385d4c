//! What roles and races change in dNetHack: riding, two weapons, fists, sneak attacks and volleys.

use hitdice_combat::NoteKind;

use crate::dnethack::{accuracy, hit, knight, report};
use crate::{assert_close, attempt, figure, noted};

fn swings(rest: &str) -> Vec<String> {
    report(rest).swings.into_iter().map(|swing| swing.name).collect()
}

fn shots(rest: &str) -> f64 {
    figure(&knight(&format!("action=fire&{rest}")), "shots")
}

#[test]
fn a_mounted_knight_jousts_with_a_chance_of_a_fifth_for_each_rank() {
    let lance = "weapon=lance&hero.skills.lance=basic&hero.skills.riding=expert";
    let mounted = format!("{lance}&hero.riding=true");
    // On foot d6. On a steed 5 more, and 2d10 two times in five.
    assert_eq!(hit(lance), (1, 6, 3.5));
    assert_eq!(hit(&mounted), (6, 31, 3.5 + 5.0 + 0.4 * 11.0));
    assert_close(accuracy(&mounted) - accuracy(lance), 2.0);
    assert!(report(&mounted).exact);
    assert_eq!(hit(&format!("{mounted}&action=apply")), (6, 11, 8.5));
}

#[test]
fn a_joust_knocks_the_target_out_of_reach_of_the_shield() {
    let bashing = "weapon=lance&hero.skills.lance=expert&hero.worn=buckler&style=shield bash";
    let made = |rest: &str| report(&format!("{bashing}{rest}")).swings[1].chance;
    assert_close(made(""), 1.0);
    assert_close(made("&hero.riding=true"), 0.2);
}

#[test]
fn in_the_forks_a_lance_needs_a_steed_or_a_centaurs_body() {
    let lance = "game=notdnethack&weapon=lance&hero.skills.lance=basic";
    assert_eq!(hit(lance), (1, 1, 1.0));
    assert_eq!(hit(&format!("{lance}&hero.race=centaur")).2, 3.5 + 0.4 * 11.0);
    // A chiropteran's lance works only in the hits that joust.
    assert_close(hit(&format!("{lance}&hero.race=chiropteran")).2, 0.6 + 0.4 * 14.5);
}

#[test]
fn a_heavy_second_weapon_costs_both_hands() {
    let pair = |second| {
        format!("offhand={second}&hero.skills.two weapon combat=basic&hero.skills.dagger=basic")
    };
    // Basic allows a weight of 20. A dagger weighs 10, and a long sword 40.
    assert_close(accuracy(&pair("dagger")) - accuracy(&pair("long sword")), 20.0);
    assert_eq!(hit(&pair("dagger")).1, 8 - 2);
    assert_eq!(hit(&pair("long sword")).1, 1);
    assert_eq!(swings(&pair("dagger")), ["long sword", "dagger, off hand"]);
}

#[test]
fn a_second_weapon_that_cannot_be_used_says_why_and_changes_nothing() {
    for (rest, why) in [
        ("offhand=dagger&hero.worn=buckler", "you wear a shield"),
        ("offhand=two-handed sword", "needs both hands"),
        ("offhand=Excalibur", "refuses"),
        ("offhand=bow", "a launcher"),
        ("hero.two_weapon=true", "an empty hand"),
    ] {
        let report = report(rest);
        assert!(report.exact && report.swings.len() == 1, "{rest}");
        assert!(report.notes.iter().any(|note| note.message.contains(why)), "{rest}");
    }
    assert_eq!(swings("weapon=Excalibur&offhand=Clarent").len(), 2);
}

#[test]
fn a_barbarian_swings_again_and_only_the_main_hand_pays_for_it() {
    let report = report("hero.role=barbarian&hero.level=30&offhand=dagger");
    let totals: Vec<_> = report.swings.iter().map(|it| it.to_hit.last().unwrap().mean).collect();
    let (main, off) = (totals[0], totals[1]);
    for (found, expected) in totals.iter().zip([main, off, main - 10.0, off, main - 20.0, off]) {
        assert_close(*found, expected);
    }
    assert_eq!(totals.len(), 6);
}

#[test]
fn martial_arts_and_bare_handed_combat_are_one_skill() {
    let monk = "hero.role=monk&weapon=";
    for name in ["martial arts", "bare handed combat"] {
        let rest = format!("{monk}&hero.skills.{name}=grand master");
        assert_eq!(hit(&rest), (10, 13, 11.5));
        assert_eq!(noted(&report(&rest), NoteKind::Setup), [""; 0]);
    }
    // A suit costs 20, and the 6 that a level 14 Monk has for going unarmed.
    assert_close(accuracy(monk) - accuracy(&format!("{monk}&hero.worn=plate mail")), 26.0);
}

#[test]
fn the_noise_of_a_swing_usually_spoils_a_sneak_attack_on_a_sleeper() {
    let rogue = |rest: &str| hit(&format!("hero.role=rogue&{rest}")).2 - 4.5;
    // At level 14 it is 3d6+d2, or d14 in notnotdNetHack.
    assert_close(rogue("monster.status=fleeing"), 12.0);
    assert_close(rogue("monster.status=fleeing&game=notnotdnethack"), 7.5);
    assert_close(rogue("monster.status=asleep"), 0.4 * 12.0);
    assert_close(rogue("monster.status=asleep&hero.stealth=false"), 0.1 * 12.0);
}

#[test]
fn a_vampires_bite_kills_a_monster_of_level_0_one_time_in_three() {
    assert_close(report("hero.race=vampire").instant_kill, 1.0 / 3.0);
    assert_close(report("hero.race=vampire&hero.worn=plasteel helm").instant_kill, 0.0);
}

#[test]
fn volleys_go_by_role_and_by_a_guns_rate_of_fire() {
    let daggers = "ammo=dagger&hero.skills.dagger=expert";
    assert_close(shots(daggers), 1.0);
    assert_close(shots(&format!("{daggers}&hero.role=rogue")), 2.5);
    assert_close(shots("weapon=heavy machine gun&ammo=bullet&hero.skills.firearms=expert"), 10.5);
    assert_close(shots("weapon=sniper rifle&ammo=bullet&hero.skills.firearms=expert"), 1.0);
}

#[test]
fn a_launcher_takes_only_missiles_of_its_own_size() {
    let report = report("action=fire&weapon=bow&weapon.size=small&ammo=arrow");
    assert_eq!(noted(&report, NoteKind::Setup), ["ammo.size"]);
    assert_eq!(report.swings[0].damage_on_hit.as_ref().unwrap().max, 1);
}

#[test]
fn each_game_takes_only_its_own_roles_and_races() {
    for (game, rest, is_there) in [
        ("dnethack-3.25", "hero.role=kensei", true),
        ("notnotdnethack", "hero.role=kensei", false),
        ("dnethack-3.25", "hero.race=centaur", false),
        ("notdnethack", "hero.race=centaur", true),
        ("notnotdnethack", "hero.race=octopode", true),
    ] {
        assert_eq!(attempt(&knight(&format!("game={game}&{rest}"))).is_ok(), is_there, "{rest}");
    }
}
