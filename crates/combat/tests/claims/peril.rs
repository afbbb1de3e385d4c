//! The monster's turn.

use hitdice_combat::Report;

use crate::{BOTH, assert_close, figure, hit, report};

fn attacked_by(rest: &str) -> Report {
    report(&format!("action=monster-melee&monster={rest}"))
}

#[test]
fn each_later_attack_has_a_bigger_die() {
    // 10 + level 2 + AC 0, against a d20, a d21 and a d22.
    for (swing, sides) in attacked_by("rothe&hero.ac=0").swings.iter().zip([20.0, 21.0, 22.0]) {
        assert_close(swing.hit_chance, 11.0 / sides);
    }
}

#[test]
fn negative_ac_is_rolled_once_for_the_round() {
    let round = attacked_by("rothe&hero.ac=-10");
    let if_independent: f64 = round.swings.iter().map(|swing| 1.0 - swing.hit_chance).product();
    let misses = |ac: i32| {
        [20.0, 21.0, 22.0].iter().map(|sides| 1.0 - f64::from(11 - ac) / sides).product::<f64>()
    };
    assert_close(round.miss_chance, (1..=10).map(misses).sum::<f64>() / 10.0);
    assert!(round.miss_chance > if_independent + 0.01);
}

#[test]
fn the_chance_of_being_dead_is_given_for_each_round() {
    let fight = attacked_by("jackal&hero.hp=2&hero.ac=1");
    assert!(fight.exact && fight.peril);
    assert_close(fight.actions_to_kill.unwrap().pmf[0], 0.25);
    assert_eq!(
        fight.summary,
        "The jackal hits you 50% of the time for 1 to 2. It can kill you in 1 round (25%), and takes 3.0 on average."
    );
}

#[test]
fn every_attack_that_is_not_worked_out_is_named() {
    let in_a_form = attacked_by("rust monster&hero.form=iron golem");
    assert!(!in_a_form.exact && in_a_form.notes[0].message.contains("rust"));
}

#[test]
fn a_monster_with_no_blow_is_not_shown_as_harmless() {
    assert!(attacked_by("floating eye").notes[0].message.contains("can still hurt you"));
    assert_eq!(
        attacked_by("yellow light").summary,
        "The yellow light hits you every time, but takes no hit points. In 100% of rounds, you are blinded."
    );
}

#[test]
fn a_stings_poison_kills_one_hit_in_240_and_in_5_0_0_does_not() {
    let sting = |rest| attacked_by(&format!("killer bee&hero.ac=20&{rest}"));
    assert_close(sting("").instant_kill, 1.0 / 240.0);
    assert_close(sting("hero.worn=cloak of protection").instant_kill, 0.1 / 240.0);
    assert_eq!(sting("hero.resistances=poison").damage.max, 3);
    assert_eq!((sting(BOTH[1]).instant_kill, sting(BOTH[1]).damage.max), (0.0, 3 + 30));
}

#[test]
fn an_elemental_touch_is_its_dice_unless_it_is_resisted() {
    let query = "action=monster-melee&monster=fire elemental";
    assert_eq!(
        [hit(query), hit(&format!("{query}&hero.resistances=fire"))],
        [(3, 18, 10.5), (0, 0, 0.0)]
    );
}

#[test]
fn an_elfs_racial_arrow_is_a_whole_extra_shot() {
    // A d5 for a prince with an elven bow and arrows, and one more.
    let query =
        "action=monster-fire&monster=Elvenking&monster.weapon=elven bow&monster.ammo=elven arrow";
    assert_close(figure(query, "shots"), 4.0);
}
