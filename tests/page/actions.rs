//! Each of NetHack's actions, set up through the form.

use wasm_bindgen_test::wasm_bindgen_test;

use crate::driver::{Page, settle};

async fn choose(page: &Page, action: &str) {
    page.click(&format!("[name=action][value={action}]")).await;
}

#[wasm_bindgen_test]
async fn a_bow_brings_up_its_arrows_and_a_chart_of_the_shots() {
    let page = Page::open("hero.role=ranger&hero.level=30&monster=gnome").await;
    page.select("hero.race", "elf").await;
    page.pick("weapon.name", "elven bow").await;
    assert_eq!(page.value("ammo.name"), "elven arrow");
    page.select("hero.skills.bow", "basic").await;
    // A d3 of arrows, each d7 + 1.
    assert_eq!([page.figure("shots"), page.figure("mean-damage")], ["2.00", "10.00"]);
    page.click("#tab-shots").await;
    assert_eq!(
        page.bars().into_iter().map(|(label, _)| label).collect::<Vec<_>>(),
        ["1", "2", "3"]
    );
    page.type_in("monster.distance", "7").await;
    assert!(page.text(".notes").contains("out of range"));
}

#[wasm_bindgen_test]
async fn a_polearm_is_applied() {
    let page = Page::open("hero.level=30&monster=gnome").await;
    choose(&page, "apply").await;
    page.pick("weapon.name", "bardiche").await;
    page.select("hero.skills.polearms", "basic").await;
    assert_eq!([page.figure("hit-damage"), page.figure("mean-damage")], ["2–8", "5.00"]);
}

#[wasm_bindgen_test]
async fn a_spell_has_a_failure_rate_with_its_reasons() {
    let page = Page::open("hero.role=wizard&hero.level=14&monster=jackal").await;
    choose(&page, "cast").await;
    page.type_in("hero.intelligence", "18").await;
    page.select("hero.skills.attack spells", "basic").await;
    assert_eq!([page.value("spell"), page.figure("failure-rate")], ["force bolt", "0%"]);
    page.pick("hero.worn.0.name", "plate mail").await;
    assert_eq!(page.figure("failure-rate"), "40%");
    page.click("#tab-casting").await;
    assert!(page.text("#tab-panel").contains("metal suit+10"));
    page.pick("spell", "magic mis").await;
    assert_eq!(page.figure("hit-damage"), "9–49");
}

#[wasm_bindgen_test]
async fn a_form_makes_its_attacks_and_the_wikis_rules_are_a_switch() {
    let page = Page::open("weapon=long+sword&hero.skills.long+sword=basic&monster=jackal").await;
    page.pick("hero.form", "elvenking").await;
    assert_eq!(
        [page.text(".swing h3"), page.figure("mean-damage")],
        ["Long sword 2 times", "9.00"]
    );
    assert!(page.text(".why .notes").contains("By the wiki's rules the mean damage is 19."));
    page.click("[name=rules][value=wiki]").await;
    assert_eq!(page.figure("mean-damage"), "19.00");
}

#[wasm_bindgen_test]
async fn the_monsters_melee_shows_the_chance_of_being_dead_after_each_round() {
    let page = Page::open("monster=jackal").await;
    choose(&page, "monster-melee").await;
    page.type_in("hero.ac", "1").await;
    page.type_in("hero.hp", "2").await;
    page.click("#tab-kill").await;
    page.press(&page.one(".chart"), "Home").await;
    assert!(page.text(".chart .axis").starts_with("Rounds to die: chance of at most"));
    assert!(page.text(".readout").ends_with("at most 1: 25%"));
    assert!(page.all(".inexact").is_empty());

    page.pick("monster.name", "cockatrice").await;
    assert!(page.text(".hazards.grave").contains("you start turning to stone"));
    page.select("game", "slashem-0.0.8").await;
    page.pick("monster.name", "gypsy").await;
    assert!(!page.all(".toolbar .inexact").is_empty());
    assert!(page.text(".cautions").contains("steal one of your intrinsics"));
}

#[wasm_bindgen_test]
async fn the_monsters_volley_has_its_launcher_and_its_arrows() {
    let page = Page::open("monster=Elvenking&monster.weapon=elven+bow").await;
    choose(&page, "monster-fire").await;
    assert_eq!([page.value("monster.ammo.name"), page.figure("shots")], ["elven arrow", "4.00"]);
    page.type_in("monster.weapon.enchantment", "5").await;
    assert_eq!(page.figure("shots"), "5.00");
}

#[wasm_bindgen_test]
async fn the_elvenkings_card_shows_his_kit() {
    let page = Page::open("monster=Elvenking").await;
    page.select("monster.gear", "throne room").await;
    let card = page.text(".card");
    assert!(
        card.contains("pick-axe 66.67%")
            && card.contains("mace 44.44%")
            && card.contains("AC 7, mace"),
        "{card}"
    );
}

#[wasm_bindgen_test]
async fn one_click_shows_the_other_version_with_the_steps_that_differ() {
    let page =
        Page::open("hero.luck=10&weapon=club&hero.skills.club=basic&monster=Elvenking").await;
    page.click("#tab-other").await;
    assert_eq!(page.text("#tab-other"), "In 5.0.0");
    assert_eq!(page.texts(".counterpart .steps .differs .dice"), ["+10", "+4"]);
    page.click(".counterpart button").await;
    assert_eq!([page.value("game"), page.value("hero.luck")], ["nethack-5.0.0", "10"]);
    assert!(page.text(".sentence").contains("the elven monarch"));
}

#[wasm_bindgen_test]
async fn the_other_version_names_a_cause_that_is_not_a_step_and_sets_the_fights_side_by_side() {
    let page = Page::open("weapon=club&monster=hobgoblin&hero.hp=8&view=other").await;
    let verdict = page.who_wins().await;
    assert_eq!(
        page.texts(".counterpart .cause"),
        [
            "Hit points are rolled differently: 1 to 8 (mean 4.50) in NetHack 3.6.7, and 2 to 8 (mean 4.63) in NetHack 5.0.0."
        ]
    );
    while page.text(".versions").contains('…') {
        settle().await;
    }
    let wins = page.texts(".versions tr:nth-last-child(2).differs td");
    assert!(verdict.starts_with(&format!("You win {} of", wins[0])), "{verdict} {wins:?}");
    drop(page);

    let page = Page::open("action=monster-melee&monster=jackal&view=other").await;
    assert!(page.texts(".versions th").contains(&"Rounds to die".to_owned()));
}

#[wasm_bindgen_test]
async fn a_sword_in_hand_is_not_called_a_launcher() {
    let page = Page::open("action=fire&weapon=katana&ammo=dagger").await;
    assert_eq!(page.text("[for='field-weapon.name']"), "Wields (not a launcher)");
    page.pick("weapon.name", "bow").await;
    assert_eq!(page.text("[for='field-weapon.name']"), "Launcher");
}

#[wasm_bindgen_test]
async fn the_other_version_works_out_its_own_ac_from_the_gear() {
    // Only in SLASH'EM does Dexterity count towards AC.
    let hero =
        "hero.dexterity=20&hero.worn=ring+mail&from_gear=on&monster=jackal&action=monster-melee";
    let there = Page::open(hero).await.figure("hit-chance");
    let page = Page::open(&format!("game=slashem-0.0.8&{hero}&view=other")).await;
    assert_ne!(page.figure("hit-chance"), there);
    assert_eq!(page.texts(".versions tbody tr:first-child td"), [page.figure("hit-chance"), there]);
}

#[wasm_bindgen_test]
async fn a_zap_suggests_a_wand_and_leads_with_the_effect_of_one_that_does_no_damage() {
    let page = Page::open("hero.level=5&monster=mumak").await;
    choose(&page, "zap").await;
    assert_eq!([page.value("wand.name"), page.figure("hit-damage")], ["wand of striking", "2–24"]);
    page.pick("wand.name", "cursed sleep").await;
    // The ray hits AC 0 four times in five, if the wand does not explode.
    assert_eq!(page.figure("effect-chance"), "79.2%");
    assert!(page.all("#tab-kill").is_empty() && page.text("#tab-damage") == "Effect");
    assert!(page.text("#tab-panel").contains("Your wand explodes1%"));
    page.click("[name='share-markdown']").await;
    assert!(page.shared().await.contains("puts the mumak to sleep 79.2% of the time"));
}
