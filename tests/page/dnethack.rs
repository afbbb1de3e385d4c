use wasm_bindgen_test::wasm_bindgen_test;

use crate::driver::Page;

/// A Knight with a long sword and no style, who never misses a troll.
async fn knight() -> Page {
    Page::open(
        "game=dnethack-3.25&hero.level=14&hero.increase_accuracy=40&weapon=long+sword\
         &hero.skills.long+sword=basic&monster=troll",
    )
    .await
}

fn says(page: &Page, selector: &str, words: &str) -> bool {
    page.texts(selector).iter().any(|text| text.contains(words))
}

#[wasm_bindgen_test]
async fn all_six_styles_are_listed_and_one_that_is_off_says_why() {
    let page = knight().await;
    assert_eq!(page.texts(".remark").iter().filter(|it| it.ends_with("is ready.")).count(), 5);
    assert!(says(&page, ".remark", "Shield bash needs a shield."));
    page.select("style.name", "half-sword").await;
    assert!(says(&page, ".remark", "Half-sword is on"));
    page.pick("hero.worn.5.name", "buckler").await;
    assert!(says(&page, ".remark", "Half-sword needs you to take off your shield"));
    assert!(says(&page, ".notes li", "needs you to take off your shield"));
}

#[wasm_bindgen_test]
async fn shield_bashing_brings_a_shield_and_charts_morale() {
    let page = knight().await;
    page.select("style.name", "shield bash").await;
    page.select("hero.skills.shield bashing", "expert").await;
    page.select("hero.worn.5.size", "large").await;
    page.type_in("hero.worn.5.enchantment", "2").await;
    // d12, then d10 + 2 + 5.
    assert_eq!(page.figure("mean-damage"), "19.00");
    assert!(page.text(".beside").contains("6.50 per attack"));
    page.click("#tab-morale").await;
    assert_eq!(page.texts(".listing tbody td:nth-child(2)")[..3], ["0", "-3", "-6"]);
    assert_eq!(page.all(".listing .gauge").len(), 11);
}

#[wasm_bindgen_test]
async fn great_weapon_fighting_shows_the_changed_dice_by_either_rules() {
    let page = knight().await;
    page.pick("weapon.name", "two-handed sword").await;
    page.select("style.name", "great weapon").await;
    page.select("hero.skills.great weapon fighting", "expert").await;
    assert_eq!(page.figure("great-weapon-gain"), "3d6 → 3d3 + 9");
    page.select("hero.skills.two handed sword", "basic").await;
    page.click("[name='rules'][value='wiki']").await;
    assert_eq!(page.figure("great-weapon-gain"), "3d6 → 3d5 + 3");
}

#[wasm_bindgen_test]
async fn half_sword_shows_the_armor_that_it_goes_through() {
    let page = knight().await;
    page.select("style.name", "half-sword").await;
    page.pick("monster.name", "soldier").await;
    page.pick("monster.worn.0.name", "high-elven gauntlets").await;
    assert_eq!([page.figure("ac-ignored"), page.figure("dr-ignored")], ["2", "0.57"]);
    page.click("#tab-armor").await;
    assert!(says(&page, ".listing tbody tr", "Arms (1/7)440"));
}

#[wasm_bindgen_test]
async fn the_sacred_style_spends_power_while_the_god_answers() {
    let page = knight().await;
    page.select("style.name", "sacred").await;
    page.select("hero.skills.sacred weapon techniques", "expert").await;
    page.select("weapon.beatitude", "blessed").await;
    page.pick("monster.name", "ghoul").await;
    page.type_in("monster.hp", "300").await;
    page.type_in("hero.power", "17").await;
    assert_eq!(page.figure("power-per-kill"), "15.00");
    page.select("hero.god_holiness", "unholy").await;
    assert_eq!(page.figure("power-per-action"), "0.00");
    assert!(says(&page, ".notes li", "needs a cursed weapon"));
}

#[wasm_bindgen_test]
async fn the_runic_style_grants_magic_resistance_and_no_damage() {
    let page = knight().await;
    page.select("style.name", "runic").await;
    assert_eq!(page.figure("mean-damage"), "6.50");
    assert!(says(&page, ".notes li", "grants magic resistance"));
}

#[wasm_bindgen_test]
async fn the_eldritch_style_has_nine_spells_and_explains_its_chance() {
    let page = knight().await;
    page.select("style.name", "eldritch").await;
    assert_eq!(page.all("[name='style.spell'] option").len(), 9);
    page.select("style.spell", "cone of cold").await;
    page.select("hero.skills.eldritch weapon techniques", "skilled").await;
    page.select("hero.skills.attack spells", "skilled").await;
    page.type_in("hero.wisdom", "18").await;
    // d12, and 3d6 for 4 power 85 times in 100.
    assert_eq!([page.figure("cast-chance"), page.figure("power-per-action")], ["85%", "3.40"]);
    assert!(page.figure("mean-damage").starts_with("15.4"));
    page.click("#tab-spell").await;
    assert_eq!(page.all(".listing tbody tr").len(), 9);
    assert!(says(&page, ".blocks", "5.5 × wisdom"));
}

#[wasm_bindgen_test]
async fn a_fork_fires_a_volley_when_a_bow_is_chosen() {
    let page = Page::open("game=notdnethack&hero.role=ranger&hero.race=elf&monster=troll").await;
    page.pick("weapon.name", "elven bow").await;
    assert_eq!(page.value("ammo.name"), "elven arrow");
    assert_eq!(page.figure("shots"), "2.00");
}

#[wasm_bindgen_test]
async fn fire_brings_a_dagger_with_its_skill_and_its_melee_leaves_the_weapon_in_view() {
    let page = Page::open("game=dnethack-3.25").await;
    page.click("[name='action'][value=fire]").await;
    assert_eq!((page.value("ammo.name"), page.all(".problem").len()), ("dagger".to_owned(), 0));
    assert!(page.text(".row:has([name='ammo.enchantment'])").contains("Dagger skill"));
    page.click("[name='action'][value=monster-melee]").await;
    assert_eq!(page.texts(".panel > legend"), ["You", "With", "Against"]);
    assert_eq!(page.value("weapon.name"), "long sword");
}

#[wasm_bindgen_test]
async fn a_lance_brings_the_steed_into_view_and_jousts_from_it() {
    let page = knight().await;
    page.pick("weapon.name", "lance").await;
    page.select("hero.skills.lance", "basic").await;
    page.click(".panel > .rows [name='hero.riding']").await;
    page.select("hero.skills.riding", "expert").await;
    // d8 + 5, and 2d10 two times in five.
    assert_eq!(page.figure("mean-damage"), "13.90");
}

#[wasm_bindgen_test]
async fn properties_are_added_and_removed_one_at_a_time() {
    let page = knight().await;
    page.select("weapon.properties", "flaming").await;
    assert_eq!(page.figure("mean-damage"), "13.00");
    page.select("weapon.properties", "flaming,frosted").await;
    assert_eq!(page.figure("mean-damage"), "20.00");
    page.select("weapon.properties", "frosted").await;
    assert_eq!(page.figure("mean-damage"), "13.50");
}
