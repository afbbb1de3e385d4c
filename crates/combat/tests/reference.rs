//! Every result held against outcomes that were counted in the real games.

mod counted;

use counted::{assert_all_agree, cases};
use hitdice_combat::{calculate, games};

#[test]
fn every_case_agrees_with_its_game() {
    games::ALL.iter().for_each(|game| assert_all_agree(game.id));
}

#[test]
fn every_special_attack_and_whole_fight_agrees_with_nethack_3_6_7() {
    assert_all_agree("nethack-3.6.7-fights");
}

#[test]
fn every_special_attack_and_whole_fight_agrees_with_nethack_5_0_0() {
    assert_all_agree("nethack-5.0.0-fights");
}

#[test]
fn every_special_attack_and_whole_fight_agrees_with_slashem() {
    assert_all_agree("slashem-0.0.8-fights");
}

#[test]
fn every_wand_disabling_spell_gem_and_corpse_agrees_with_both_versions_of_nethack() {
    assert_all_agree("nethack-3.6.7-options");
    assert_all_agree("nethack-5.0.0-options");
}

#[test]
fn every_role_way_to_fight_and_artifact_agrees_with_dnethack() {
    assert_all_agree("dnethack-3.25-more");
}

#[test]
fn every_role_way_to_fight_and_artifact_agrees_with_the_forks_of_dnethack() {
    assert_all_agree("notdnethack-more");
    assert_all_agree("notnotdnethack-more");
}

#[test]
fn every_whole_fight_and_type_of_damage_agrees_with_rom() {
    assert_all_agree("rom-2.4-fights");
}

#[test]
fn a_result_that_is_one_point_off_does_not_agree() {
    let case =
        cases("nethack-3.6.7").into_iter().find(|case| case.id == "nh367-two-weapon-006").unwrap();
    let mut scenario = case.scenario.clone();
    scenario["hero"]["increase_damage"] = 4.into();
    assert!(case.check(&calculate(&scenario.into()).unwrap()).is_err());
}
