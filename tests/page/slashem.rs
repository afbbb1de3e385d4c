use wasm_bindgen_test::wasm_bindgen_test;

use crate::driver::Page;

/// Every swing of a level 20 hero hits a jackal.
async fn against_a_jackal() -> Page {
    Page::open("game=slashem-0.0.8&hero.level=20&monster=jackal").await
}

fn techniques(page: &Page) -> Vec<String> {
    let options = page.all("[name='technique.name']");
    options.iter().map(|option| option.get_attribute("value").unwrap_or_default()).collect()
}

#[wasm_bindgen_test]
async fn a_samurai_is_offered_kiii_and_sees_what_it_doubles() {
    let page = against_a_jackal().await;
    assert!(techniques(&page).is_empty());
    page.select("hero.role", "samurai").await;
    assert_eq!(techniques(&page), ["", "kiii"]);
    page.pick("weapon.name", "long sword").await;
    page.select("hero.skills.long sword", "expert").await;
    assert_eq!(page.figure("mean-damage"), "6.25");

    page.click("[name='technique.name'][value=kiii]").await;
    // 2 × d8, and 2 for skill 7 times in 8.
    assert_eq!(page.figure("mean-damage"), "10.75");
    assert!(page.text(".beside").starts_with("Without kiii: 100% to hit, 6.25 per attack"));
    assert!(page.text(".why").contains("doubles all of the above"));
    page.click("#tab-technique").await;
    assert_eq!(
        page.texts(".listing tbody tr > *"),
        ["Dice against the small", "doubled", "Weapon skill", "left alone"]
    );

    page.click("[name='technique.name']").await;
    assert_eq!((page.figure("mean-damage").as_str(), page.all(".beside").len()), ("6.25", 0));
}

#[wasm_bindgen_test]
async fn a_rangers_flurry_doubles_for_a_drow_and_adds_for_an_elf() {
    let page = against_a_jackal().await;
    page.select("hero.role", "ranger").await;
    page.select("hero.race", "drow").await;
    page.pick("weapon.name", "dark elven bow").await;
    assert_eq!(page.value("ammo.name"), "dark elven arrow");
    page.select("hero.skills.bow", "basic").await;
    page.click("[name='technique.name'][value='missile flurry']").await;
    // 2.5 arrows of 2 × (d7 + 2), against 1.5 of d7 + 2.
    assert_eq!([page.figure("shots"), page.figure("mean-damage")], ["2.50", "30.00"]);
    assert!(page.text(".beside").contains("9.00 per volley"));

    page.select("hero.race", "elf").await;
    page.pick("weapon.name", "elven bow").await;
    page.pick("ammo.name", "elven arrow").await;
    // The die has 3 sides and two chances of 1 in 3 at another. Each arrow is d7 + 1 + 2.
    assert_eq!([page.figure("shots"), page.figure("mean-damage")], ["3.33", "23.33"]);
    page.select("weapon.beatitude", "cursed").await;
    assert_eq!(page.figure("shots"), "3.17");
}

#[wasm_bindgen_test]
async fn a_cavemans_roar_brings_up_the_pet() {
    let page = against_a_jackal().await;
    page.select("hero.role", "caveman").await;
    page.click("[name='technique.name'][value='primal roar']").await;
    assert_eq!(page.value("pet.name"), "dog");
    page.type_in("pet.level", "14").await;
    assert!(page.text(".sentence").starts_with("Your dog hits the jackal"));
    assert_eq!(page.figure("mean-damage"), "7.00");
    assert!(page.text(".beside").contains("Without primal roar: 100% to hit, 3.50 per round"));

    assert!(page.all("[name='pet.weapon.name']").is_empty());
    page.pick("pet.name", "soldier").await;
    assert_eq!(page.value("pet.level"), "");
    page.type_in("pet.level", "14").await;
    page.pick("pet.weapon.name", "mace").await;
    assert_eq!(page.figure("hit-chance"), "80%");
    page.select("hero.skills.mace", "basic").await;
    // 2 × (d8 + d6 + 1).
    assert_eq!(page.figure("mean-damage"), "18.00");
}

#[wasm_bindgen_test]
async fn a_weak_weapon_is_told_what_it_needs() {
    let page = against_a_jackal().await;
    page.pick("weapon.name", "long sword").await;
    page.pick("monster.name", "wraith").await;
    assert_eq!(page.figure("mean-damage"), "0.00");
    assert!(page.text(".notes").contains("It needs to be +1."));
    page.select("hero.skills.long sword", "basic").await;
    page.type_in("weapon.enchantment", "1").await;
    assert_eq!(page.figure("mean-damage"), "5.50");
}
