use wasm_bindgen_test::wasm_bindgen_test;

use crate::driver::Page;

/// A warrior whose sword misses only on a 1, against an NPC of the same level.
const DUEL: &str = "attacker.level=20&attacker.weapon.type=sword&attacker.skills.sword=80\
                    &attacker.hitroll=50&defender.npc=true&defender.level=20";

async fn duel(game: &str) -> Page {
    Page::open(&format!("game={game}&{DUEL}")).await
}

#[wasm_bindgen_test]
async fn a_mud_round_follows_the_form() {
    let page = duel("mud").await;
    assert!(page.text(".remark").contains("not measured"));
    // 95% on target, then 20% to parry and 20% to dodge.
    assert_eq!(page.figure("hit-chance"), "60.8%");
    page.click("[name='defender.shield']").await;
    assert_eq!(page.figure("hit-chance"), "48.64%");
    page.select("attacker.weapon.type", "flail").await;
    assert_eq!(page.figure("hit-chance"), "60.8%");
    page.click("[name='defender.status'][value=paralyzed]").await;
    assert_eq!(page.figure("hit-chance"), "95%");
    assert!(page.text(".cautions").contains("By convention, paralysis"));
}

#[wasm_bindgen_test]
async fn the_swings_are_counted_and_each_has_a_fate() {
    let page = duel("rom-2.4").await;
    assert_eq!(page.all(".remark").len() + page.all("[value=paralyzed]").len(), 0);
    page.type_in("attacker.skills.second attack", "52").await;
    page.click("[name='defender.flags'][value=dodge]").await;
    page.click("#tab-swings").await;
    let bars = page.bars();
    assert_eq!((bars[0].0.as_str(), (bars[0].1 / bars[1].1).round()), ("1", 3.0));
    assert_eq!(page.figure("swings"), "1.25");
    assert!(page.texts(".listing tr").contains(&"Dodged19%19% of all swings".to_owned()));
}

#[wasm_bindgen_test]
async fn the_two_change_sides() {
    let page = duel("rom-2.4").await;
    page.click("[name=swap]").await;
    assert!(page.text(".sentence").starts_with("A round of the mob's swings hits you"));
    assert_eq!(page.value("defender.weapon.type"), "sword");
    page.click("[name=swap]").await;
    assert_eq!(page.value("attacker.skills.sword"), "80");
}

#[wasm_bindgen_test]
async fn a_skill_is_offered_from_its_level_and_a_backstab_to_a_thief() {
    let page = duel("rom-2.4").await;
    assert!(page.all("[name=action]").is_empty());
    page.select("attacker.class", "thief").await;
    assert!(page.all("[name='attacker.skills.third attack']").is_empty());
    assert!(page.text(".remark").contains("third attack at level 24"));
    page.type_in("attacker.level", "24").await;
    assert_eq!(page.all("[name='attacker.skills.third attack']").len(), 1);

    page.click("[name=action][value=backstab]").await;
    page.type_in("attacker.skills.backstab", "41").await;
    assert_eq!(page.figure("hit-chance"), "38%");
    assert!(page.all("#tab-kill").is_empty());
}

#[wasm_bindgen_test]
async fn growth_and_training_follow_the_goal_and_intelligence() {
    let page = duel("mud").await;
    page.click("#tab-growth").await;
    page.type_in("goal", "81").await;
    // 95% × 26 in 1,000 × 19%.
    assert_eq!(page.texts(".listing tbody tr > *")[..4], ["Sword", "0.47%", "80%", "213"]);
    page.click("#tab-training").await;
    page.type_in("attacker.intelligence", "18").await;
    assert_eq!(page.texts(".listing tbody tr > *")[..5], ["Parry", "1", "4", "10%", "8"]);
}

#[wasm_bindgen_test]
async fn showdefense_switches_the_defence_messages() {
    let page = duel("mud").await;
    page.click("#tab-roll").await;
    assert!(!page.text(".fight").contains("parries"));
    page.click("[name=showdefense]").await;
    assert!(page.text(".fight").contains("The mob parries your sword."));
}

#[wasm_bindgen_test]
async fn a_backstab_starts_with_a_practised_skill_unless_one_is_given() {
    for (given, skill) in [("", "75"), ("40", "40")] {
        let query = format!("game=rom-2.4&attacker.class=thief&attacker.skills.backstab={given}");
        let page = Page::open(&query).await;
        page.click("[name='action'][value=backstab]").await;
        assert_eq!(page.value("attacker.skills.backstab"), skill);
    }
}

#[wasm_bindgen_test]
async fn a_mob_with_a_special_is_fought_to_the_end() {
    let page = duel("rom-2.4").await;
    page.type_in("attacker.hp", "300").await;
    page.select("defender.special", "spec_breath_gas").await;
    page.click("#tab-fight").await;
    assert!(page.who_wins().await.contains(" and die in "));
    assert!(page.text(".whole-fight").contains("You are poisoned"));
    assert!(page.all("#tab-dangers").is_empty());
}

#[wasm_bindgen_test]
async fn both_sides_say_what_their_defences_save() {
    let page = duel("mud").await;
    page.type_in("attacker.skills.parry", "80").await;
    let lines = page.texts(".worth");
    assert!(lines[0].starts_with("You → it") && lines[0].contains("saved by its dodge"));
    assert!(lines[1].starts_with("It → you") && lines[1].contains("saved by your parry"));
}

#[wasm_bindgen_test]
async fn pasted_screens_fill_the_character_and_leave_the_mob() {
    let page = duel("mud").await;
    page.click("[name=paste]").await;
    assert!(page.text(".pasting").contains("score, skills"));
    page.type_in("pasted", include_str!("../../crates/combat/tests/pasted/rom-2.4/02.txt")).await;
    assert!(page.text(".pasting").contains("Ithriel will be"));
    page.click("[name=accept]").await;
    let names = ["game", "attacker.class", "attacker.weapon.dice", "defender.level"];
    assert_eq!(names.map(|name| page.value(name)), ["mud", "thief", "3d7", "20"]);
}
