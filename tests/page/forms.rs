use wasm_bindgen::JsCast;
use wasm_bindgen_test::wasm_bindgen_test;
use web_sys::HtmlElement;

use crate::driver::{Page, settle};

#[wasm_bindgen_test]
async fn it_opens_on_a_worked_example() {
    let page = Page::open("").await;
    assert!(
        page.text(".sentence").starts_with("Your blessed +2 Grayswandir hits the vampire lord")
    );
    assert_eq!(page.value("hero.role"), "samurai");
    assert!(page.bars().len() > 20);
}

#[wasm_bindgen_test]
async fn filling_in_the_forms_gives_the_answer_and_its_chart() {
    let page = Page::open("monster=newt").await;
    page.select("hero.role", "knight").await;
    page.type_in("hero.level", "5").await;
    page.type_in("hero.strength", "16").await;
    page.pick("weapon.name", "longswrod").await;
    page.type_in("weapon.enchantment", "+2").await;
    page.select("hero.skills.long sword", "skilled").await;
    page.pick("monster.name", "jack").await;

    // 1 + 5 + 7 + 2 + 2 = 17 to hit, for d8 + 2 + 1 + 1.
    assert_eq!(page.figure("hit-chance"), "80%");
    assert_eq!(page.figure("mean-damage"), "6.80");
    let (labels, heights): (Vec<_>, Vec<_>) = page.bars().into_iter().unzip();
    assert_eq!(labels, ["miss", "5", "6", "7", "8", "9", "10", "11", "12"]);
    assert!(heights[1] > 50.0 && heights[1..].iter().all(|&height| height == heights[1]));
}

#[wasm_bindgen_test]
async fn an_off_hand_brings_its_skills_and_a_second_swing() {
    let page = Page::open("weapon=katana&hero.level=30&monster=newt").await;
    assert!(page.all("[name='hero.skills.two weapon combat']").is_empty());
    page.pick("offhand.name", "short sword").await;
    page.select("hero.skills.two weapon combat", "basic").await;
    assert_eq!(page.texts(".swing h3"), ["Katana", "Short sword (off hand)"]);
    page.pick("offhand.name", "").await;
    assert_eq!(page.texts(".swing h3"), ["Katana"]);
}

#[wasm_bindgen_test]
async fn an_error_stands_beside_its_field_and_the_last_result_stays() {
    let page = Page::open("").await;
    let before = page.figure("mean-damage");
    page.type_in("hero.strength", "18/").await;
    assert!(page.text("#field-problem").contains("18/01 to 18/99"));
    assert_eq!(
        page.field("hero.strength").get_attribute("aria-describedby").unwrap(),
        "field-problem"
    );
    assert_eq!(
        (page.value("hero.strength"), page.figure("mean-damage")),
        ("18/".to_owned(), before)
    );
    assert_eq!(page.all(".stale").len(), 1);
    page.type_in("hero.strength", "18/**").await;
    assert!(page.all(".stale, #field-problem").is_empty());
}

#[wasm_bindgen_test]
async fn a_name_that_is_not_known_is_kept_as_text() {
    let page = Page::open("").await;
    page.type_in("monster.name", "<img src=x>").await;
    page.leave("monster.name").await;
    assert_eq!(page.value("monster.name"), "<img src=x>");
    assert!(page.text("#field-problem").contains("“<img src=x>”"));
    assert!(page.all("img").is_empty());
}

#[wasm_bindgen_test]
async fn leaving_a_picker_takes_what_was_typed_for_and_nothing_else() {
    let page = Page::open("weapon=mace&monster=troll").await;
    page.type_in("weapon.name", "excal").await;
    page.leave("weapon.name").await;
    assert_eq!(page.value("weapon.name"), "Excalibur");

    page.type_in("monster.name", "").await;
    page.press(&page.field("monster.name"), "Tab").await;
    assert_eq!(page.value("monster.name"), "troll");

    page.type_in("weapon.name", "").await;
    page.press(&page.field("weapon.name"), "Tab").await;
    assert!(page.text(".sentence").starts_with("Your bare-handed attack hits the troll"));
}

#[wasm_bindgen_test]
async fn bare_hands_are_found_by_their_name() {
    for (typed, chosen) in [("bare hands", ""), ("Bare", ""), ("hands", ""), ("bar", "bardiche")] {
        let page = Page::open("weapon=mace&monster=troll").await;
        page.pick("weapon.name", typed).await;
        assert_eq!(page.value("weapon.name"), chosen, "{typed}");
    }
}

#[wasm_bindgen_test]
async fn a_picker_and_a_number_work_by_keys() {
    let page = Page::open("monster=giant ant&hero.strength=18").await;
    for key in ["ArrowDown", "ArrowDown", "Enter"] {
        page.press(&page.field("monster.name"), key).await;
    }
    assert_eq!(page.value("monster.name"), "killer bee");
    page.type_in("monster.name", "troll").await;
    settle().await;
    let troll = page.texts("[role=option]:first-child > span");
    assert_eq!(troll, ["T", "troll", "level 7 · AC 4 · large", "23.4 attacks to kill"]);
    page.press(&page.field("monster.name"), "Escape").await;
    assert_eq!(page.value("monster.name"), "killer bee");

    page.press(&page.field("hero.strength"), "ArrowUp").await;
    assert_eq!(page.value("hero.strength"), "18/01");
}

#[wasm_bindgen_test]
async fn the_address_holds_the_state_and_back_undoes() {
    let page = Page::open("weapon=mace&monster=troll").await;
    let before = page.text(".sentence");
    page.select("weapon.beatitude", "cursed").await;
    page.type_in("hero.level", "1").await;
    page.type_in("hero.level", "14").await;
    let (link, after) = (page.query(), page.text(".sentence"));

    page.go_back().await;
    assert_eq!(
        (page.value("hero.level"), page.value("weapon.beatitude")),
        (String::new(), "cursed".to_owned())
    );
    page.go_back().await;
    assert_eq!(
        (page.text(".sentence"), page.value("weapon.beatitude")),
        (before, "uncursed".to_owned())
    );

    drop(page);
    assert_eq!(Page::open(&link).await.text(".sentence"), after);
}

#[wasm_bindgen_test]
async fn a_link_of_version_1_opens_whole() {
    let page = Page::open(include_str!("link-1.txt").trim()).await;
    assert!(page.all(".notice").is_empty());
    assert_eq!(
        (page.figure("hit-chance"), page.figure("hit-damage")),
        ("100%".to_owned(), "11–27".to_owned())
    );
    assert!(page.text(".chart .axis").starts_with("Attacks to kill: chance of at most"));
}

#[wasm_bindgen_test]
async fn a_wrong_field_that_the_form_lacks_can_be_removed() {
    let page = Page::open("monster=troll&hero.wisdom=99").await;
    assert!(
        page.text("[role=alert]").starts_with("Your wisdom: Expected a whole number from 3 to 25")
    );
    page.click("[role=alert] button").await;
    assert!(page.text(".sentence").contains("the troll"));
}

#[wasm_bindgen_test]
async fn a_monsters_level_can_come_from_the_depth() {
    let page = Page::open("monster=troll&hero.level=11").await;
    page.click("[name='monster.level_from_depth']").await;
    page.type_in("hero.depth", "12").await;
    assert_eq!(page.text(".card dd"), "9 (base 7)");
}

#[wasm_bindgen_test]
async fn armor_and_status_are_one_click_away() {
    let page = Page::open("hero.role=monk&hero.level=3&monster=troll").await;
    assert_eq!(page.figure("hit-chance"), "60%");
    page.click("[name='monster.status'][value=asleep]").await;
    page.click("[name='monster.status'][value=stunned]").await;
    assert_eq!(page.figure("hit-chance"), "80%");
    page.pick("hero.worn.0.name", "plate mail").await;
    assert_eq!(page.figure("hit-chance"), "0%");
}

#[wasm_bindgen_test]
async fn taking_off_a_piece_keeps_the_focus_among_the_armor() {
    let page = Page::open("monster=troll&hero.worn.0=plate mail&hero.worn.1=helmet").await;
    page.click("[name=equipment]").await;
    let first: HtmlElement = page.field("hero.worn.0.name").unchecked_into();
    first.focus().unwrap();
    page.pick("hero.worn.0.name", "").await;
    settle().await;
    assert_eq!(gloo::utils::document().active_element(), Some(page.field("hero.worn.0.name")));
}

#[wasm_bindgen_test]
async fn more_says_what_is_set_behind_it() {
    let page = Page::open(
        "hero.alignment=lawful&hero.riding=on&hero.worn=robe,small shield\
         &hero.worn.0.beatitude=blessed&monster=troll&monster.status=asleep,stunned",
    )
    .await;
    assert_eq!(
        page.texts(".in-use"),
        ["robe · small shield", "alignment lawful · riding", "", "asleep, stunned"]
    );
}

#[wasm_bindgen_test]
async fn an_error_stands_once_beside_its_field_and_opens_its_drawer() {
    let page = Page::open("weapon=mace&action=apply").await;
    assert_eq!(page.all(".problem").len(), 1);
    assert!(page.text(".row:has([name='weapon.name']) [role=alert]").starts_with("Only a polearm"));
    drop(page);

    let page = Page::open("weapon=mace&hero.increase_damage=many").await;
    page.one("#more-hero:not([hidden]) [role=alert]");
    page.type_in("hero.increase_damage", "2").await;
    page.one("#more-hero:not([hidden])");
}
