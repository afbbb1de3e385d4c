use crate::{assert_close, hit, report};

#[test]
fn silver_is_halved_rounding_up_before_grayswandir_doubles_it() {
    // 2 × (d8 + 1 to 10). An untouched d20 would give 3 to 36.
    assert_eq!(hit("weapon=Grayswandir&hero.skills.saber=basic&monster=vampire"), (4, 36, 20.0));
}

#[test]
fn enchantment_is_doubled_and_strength_rings_and_skill_are_not() {
    let query = "weapon=Frost Brand&weapon.enchantment=3&hero.skills.long sword=expert&hero.strength=18\
                 &hero.increase_damage=1&monster=jackal";
    assert_eq!(hit(query), (13, 27, 20.0));
}

#[test]
fn a_monsters_dragon_scales_cancel_a_brand() {
    let query = "weapon=Fire Brand&hero.skills.long sword=basic&monster=soldier";
    assert_eq!(hit(query), (2, 16, 9.0));
    assert_eq!(hit(&format!("{query}&monster.worn=red dragon scales")), (1, 8, 4.5));
}

#[test]
fn a_resisted_brand_that_rolls_0_does_nothing_at_all() {
    let query =
        "weapon=Fire Brand&weapon.enchantment=-8&hero.level=30&hero.strength=25&monster=fire ant";
    assert_eq!(hit(query), (0, 0, 0.0));
}

#[test]
fn vorpal_blade_beheads_on_one_swing_in_20_however_seldom_it_hits() {
    for level in [1, 30] {
        assert_close(
            report(&format!("weapon=Vorpal Blade&hero.level={level}&monster=troll")).instant_kill,
            0.05,
        );
    }
}

#[test]
fn every_hit_beheads_a_jabberwock() {
    let report = report("weapon=Vorpal Blade&hero.level=30&monster=jabberwock");
    assert_eq!((report.instant_kill, report.damage.pmf.len(), report.damage.mean), (1.0, 0, None));
}

#[test]
fn the_sceptre_takes_a_cavemans_alignment() {
    // The gnome is neutral.
    let most = |role| {
        hit(&format!(
            "weapon=Sceptre of Might&hero.role={role}&hero.skills.mace=basic&monster=gnome"
        ))
        .1
    };
    assert_eq!((most("caveman"), most("priest")), (7, 14));
}

#[test]
fn magicbane_never_scares_from_plus_9() {
    let scares = |plus| {
        let report = report(&format!(
            "weapon=Magicbane&weapon.enchantment={plus}&hero.level=30&monster=jackal"
        ));
        report.swings[0]
            .steps
            .iter()
            .find(|step| step.label == "scare")
            .map_or(0.0, |step| step.chance)
    };
    for (plus, chance) in [(2, 0.20), (3, 0.10), (7, 0.05), (9, 0.0), (99, 0.0)] {
        assert_close(scares(plus), chance);
    }
}

#[test]
fn a_drain_takes_its_hit_points_even_when_penalties_cancel_the_damage() {
    assert_eq!(hit("weapon=Stormbringer&hero.increase_damage=-50&monster=troll"), (1, 8, 4.5));
}
