use crate::{assert_close, hit, report};

#[test]
fn a_swing_hits_when_the_d20_is_below_the_total() {
    // 1 + level 5 + AC 7 + Luck 2 = 15.
    let report =
        report("weapon=mace&hero.skills.mace=basic&hero.level=5&hero.luck=2&monster=jackal");
    assert_close(report.swings[0].to_hit.last().unwrap().mean, 15.0);
    assert_close(report.hit_chance, 0.70);
}

#[test]
fn a_total_of_21_is_certain_and_a_total_of_1_is_hopeless() {
    let at = |ac| {
        report(&format!(
            "weapon=mace&hero.skills.mace=basic&hero.level=3&monster=newt&monster.ac={ac}"
        ))
    };
    assert_eq!((at(17).hit_chance, at(-3).hit_chance), (1.0, 0.0));
    assert_eq!(at(-3).summary, "Your +0 mace never hits the newt.");
}

#[test]
fn skill_adds_nothing_to_a_roll_of_1() {
    // 1, or 2 to 8 with +2.
    assert_eq!(
        hit("weapon=long sword&hero.skills.long sword=expert&monster=jackal"),
        (1, 10, 6.25)
    );
}

#[test]
fn erosion_leaves_1() {
    // d4 - 3 is 1 on every face.
    assert_eq!(hit("weapon=dagger&weapon.erosion=3&monster=jackal"), (1, 1, 1.0));
}

#[test]
fn a_blessed_weapon_hurts_a_shade_that_its_blade_cannot() {
    assert_eq!(
        hit("weapon=mace&weapon.beatitude=blessed&hero.skills.mace=basic&monster=shade"),
        (1, 4, 2.5)
    );
    let plain = report("weapon=mace&hero.strength=25&monster=shade");
    assert!(plain.hit_chance > 0.0 && plain.is_harmless());
}

#[test]
fn a_bow_in_melee_ignores_its_enchantment_and_keeps_the_heros_strength() {
    assert_eq!(hit("weapon=bow&weapon.enchantment=7&hero.strength=18&monster=jackal"), (3, 4, 3.5));
}

#[test]
fn a_rogue_backstabs_with_one_weapon_and_not_with_two() {
    let rogue = "hero.role=rogue&hero.level=10&weapon=club&weapon.enchantment=1&hero.skills.club=basic\
                 &monster=jackal&monster.status=fleeing";
    assert_eq!(hit(rogue), (3, 17, 10.0));
    assert_eq!(
        hit(&format!("{rogue}&offhand=dagger&hero.skills.two weapon combat=basic")),
        (1, 6, 3.5)
    );
}

#[test]
fn the_first_swing_wakes_a_sleeper_for_the_second() {
    let swings =
        report("hero.level=10&weapon=mace&offhand=mace&monster=jackal&monster.status=asleep")
            .swings;
    assert_close(swings[0].hit_chance - swings[1].hit_chance, 0.10);
}

#[test]
fn a_joust_knocks_the_monster_out_of_reach_of_the_second_swing() {
    let knight = "hero.role=knight&hero.level=30&hero.riding=true&hero.skills.lance=expert\
                  &hero.skills.two weapon combat=skilled&weapon=lance&offhand=mace";
    assert_close(report(&format!("{knight}&monster=jackal")).swings[1].chance, 0.4);
    // Too heavy to push, so only a broken lance ends the attack: 1/5 × 1/50.
    assert_close(report(&format!("{knight}&monster=titan&monster.ac=10")).swings[1].chance, 0.996);
}

#[test]
fn worn_armor_lowers_a_monsters_ac_unless_that_is_given() {
    let soldier = "monster=soldier&monster.worn.0=plate mail&monster.worn.0.enchantment=1&monster.worn.0.erosion=2";
    let ac = |query: &str| report(query).swings[0].to_hit[2].dice.clone();
    assert_eq!(ac(soldier), "+4");
    assert_eq!(ac(&format!("{soldier}&monster.ac=-2")), "-2");
}
