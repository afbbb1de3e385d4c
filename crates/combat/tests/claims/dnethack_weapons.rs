//! dNetHack's object properties, coatings, special weapons and artifacts.

use crate::assert_close;
use crate::dnethack::{accuracy, hit, report};

#[test]
fn clarent_digs_and_so_gains_2_to_hit_against_a_xorn() {
    let gain = |monster| {
        let against = format!("monster={monster}&hero.role=priest");
        accuracy(&format!("{against}&weapon=Clarent")) - accuracy(&against)
    };
    // A priest has the whole of its d10 against anything.
    assert_close(gain("jackal"), 10.0);
    assert_close(gain("xorn"), 12.0);
}

#[test]
fn a_major_property_adds_the_base_damage_and_a_lesser_one_dice() {
    assert_eq!(hit("weapon.enchantment=2&weapon.properties=flaming"), (6, 20, 13.0));
    assert_eq!(hit("weapon.enchantment=2&weapon.properties=red-hot"), (5, 22, 13.5));
    let resisted = "monster=hell hound pup";
    assert_eq!(hit(&format!("{resisted}&weapon.properties=flaming")), hit(resisted));
}

#[test]
fn a_coating_from_two_sources_counts_once() {
    assert_eq!(hit("weapon=Dirge&weapon.coating=acid"), hit("weapon=Dirge"));
    assert_eq!(hit("weapon.coating=filth").1, 8 + 100);
}

#[test]
fn a_powered_weapon_is_charged_unless_the_scenario_says_otherwise() {
    let blade = "weapon=vibroblade&hero.skills.short sword=basic";
    assert_eq!(hit(blade), (5, 15, 10.0));
    assert_eq!(hit(&format!("{blade}&weapon.powered=false")), (1, 6, 3.5));
}

#[test]
fn each_head_of_a_viperwhip_may_strike() {
    let swings = report("weapon=viperwhip&weapon.heads=4").swings;
    for (swing, chance) in swings.iter().zip([1.0, 0.75, 0.5, 0.25]) {
        assert_close(swing.chance, chance);
    }
    assert_eq!(swings.len(), 4);
}

#[test]
fn a_worn_ring_adds_to_a_weapons_hit_and_a_third_is_refused() {
    assert_eq!(hit("hero.worn=Narya"), (2, 18, 10.0));
    let three = "hero.worn.0=Narya&hero.worn.1=Nenya&hero.worn.2=Vilya";
    let refusal = crate::attempt(&crate::dnethack::knight(three)).unwrap_err();
    assert_eq!(refusal.field, "hero.worn.2.name");
}

#[test]
fn drained_levels_carry_over_until_the_monster_has_none_left() {
    let fight = report("weapon=Stormbringer&monster.level=3&monster.hp=5000").actions_to_kill;
    let fight = fight.unwrap();
    // Now and then it drinks deep, and takes more than one level.
    assert!(fight.min <= 4 && fight.mean.unwrap() <= 4.0 + 1e-9 && fight.mean.unwrap() > 3.5);
}

#[test]
fn a_bright_artifact_turns_a_troll_to_stone() {
    assert_close(report("weapon=Sunsword&monster=troll").instant_kill, 1.0);
    assert_close(report("weapon=Sunsword").instant_kill, 0.0);
}

#[test]
fn gold_still_makes_excaliburs_holy_die_a_d20() {
    let most = |rest: &str| hit(&format!("weapon=Excalibur&monster=ghoul&{rest}")).1;
    let blessing = |rest: &str| most(&format!("{rest}&weapon.beatitude=blessed")) - most(rest);
    assert_eq!([blessing(""), blessing("weapon.material=gold")], [4 + 21, 20 + 21]);
}

#[test]
fn the_idol_can_be_carried_although_a_comma_parts_a_links_list() {
    assert!(report("hero.carrying=Idol of Bokrug the water-lizard").exact);
    let scenario = serde_json::json!({
        "game": "dnethack-3.25",
        "hero": { "carrying": ["Idol of Bokrug, the water-lizard"] },
        "monster": { "name": "jackal" },
    });
    assert!(hitdice_combat::calculate(&scenario.into()).unwrap().exact);
}
