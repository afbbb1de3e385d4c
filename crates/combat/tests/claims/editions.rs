//! What 5.0.0 changed: each figure is 3.6.7's, then 5.0.0's.

use crate::{BOTH, assert_close, figure, hit, report};

fn in_both<T>(query: &str, read: impl Fn(&str) -> T) -> [T; 2] {
    BOTH.map(|game| read(&format!("{game}&{query}")))
}

fn total_to_hit(query: &str) -> f64 {
    report(query).swings[0].to_hit.last().unwrap().mean
}

#[test]
fn luck_counts_for_a_third_in_melee_and_whole_for_missiles() {
    let [old, new] = in_both("hero.luck=10&weapon=mace&monster=gnome", total_to_hit);
    assert_eq!(old - new, 6.0);
    let [old, new] = in_both("action=fire&hero.luck=10&ammo=dart&monster=gnome", total_to_hit);
    assert_eq!(old, new);
}

#[test]
fn skill_counts_for_a_roll_of_1() {
    assert_eq!(
        in_both("weapon=mace&hero.skills.mace=expert&monster=troll", hit),
        [(1, 8, 5.166_666_667), (3, 8, 5.5)]
    );
}

#[test]
fn strength_is_scaled_for_both_hands_and_for_two_blows() {
    let least = |query: &str| hit(query).0;
    assert_eq!(
        in_both(
            "hero.strength=25&weapon=quarterstaff&hero.skills.quarterstaff=basic&monster=gnome",
            least
        ),
        [7, 10]
    );
    let two = "hero.level=20&hero.strength=25&weapon=club&offhand=club&hero.skills.club=skilled&hero.skills.two weapon combat=skilled";
    assert_eq!(in_both(&format!("{two}&monster=gnome"), least), [7, 6]);
}

#[test]
fn a_master_of_bare_hands_can_punch_twice() {
    let second = |query: &str| report(query).swings.get(1).map_or(0.0, |swing| swing.chance);
    let [old, new] =
        in_both("hero.role=monk&hero.skills.martial arts=master&monster=troll", second);
    assert_eq!(old, 0.0);
    assert_close(new, 0.6);
}

#[test]
fn a_sleeper_can_be_backstabbed_and_a_blob_cannot() {
    let stabs =
        |query: &str| report(query).swings[0].steps.iter().any(|step| step.label == "backstab");
    let rogue = "hero.role=rogue&hero.level=9&weapon=short sword";
    assert_eq!(
        in_both(&format!("{rogue}&monster=troll&monster.status=asleep"), stabs),
        [false, true]
    );
    assert_eq!(
        in_both(&format!("{rogue}&monster=quivering blob&monster.status=fleeing"), stabs),
        [true, false]
    );
}

#[test]
fn a_drain_leaves_a_hit_point_for_each_level() {
    // At 12 hit points and level 10 the drain is cut to 1, and the blade alone does at most 10.
    let query = "weapon=Stormbringer&hero.level=30&hero.skills.broadsword=basic&monster=gnome&monster.level=10&monster.hp=12";
    assert_eq!(in_both(query, |query| report(query).actions_to_kill.unwrap().min), [1, 2]);
}

#[test]
fn the_lowest_roll_of_hit_points_is_raised() {
    assert_eq!(in_both("monster=newt", |query| report(query).hit_points.unwrap().min), [1, 2]);
}

#[test]
fn a_giants_blow_can_end_its_round() {
    let [old, new] = in_both("action=monster-melee&hero.ac=20&monster=ettin mummy", |query| {
        report(query).swings[1].chance
    });
    assert_eq!(old, 1.0);
    assert_close(new, 5.0 / 6.0);
}

#[test]
fn elven_monsters_have_their_archery_back() {
    let query =
        "action=monster-fire&monster=Grey-elf&monster.weapon=elven bow&monster.ammo=elven arrow";
    assert_eq!(in_both(query, total_to_hit), [18.0, 20.0]);
    assert_eq!(in_both(query, hit), [(1, 7, 4.0), (2, 8, 5.0)]);
}

#[test]
fn a_quarterstaff_helps_a_caster() {
    let query = "action=cast&spell=force bolt&hero.role=knight&hero.wisdom=12&weapon=quarterstaff&monster=gnome";
    let [old, new] = in_both(query, |query| figure(query, "failure-rate"));
    assert!(new < old - 0.15);
}

#[test]
fn the_old_gendered_names_and_the_new_neutral_ones_both_work() {
    for game in BOTH {
        let named = |name| report(&format!("{game}&monster={name}"));
        assert_eq!(named("Elvenking"), named("elven monarch"));
        assert_eq!(named("vampire lord"), named("vampire leader"));
    }
}

#[test]
fn the_hardest_drain_of_a_species_at_its_own_hit_points_is_followed() {
    let query = "game=nethack-5.0.0&weapon=Stormbringer&offhand=dagger&hero.level=25&monster=Wizard of Yendor";
    crate::assert_agrees_with_play(query);
}
