//! Getting a hero in without typing.

use gloo::utils::window;
use wasm_bindgen_test::wasm_bindgen_test;

use crate::driver::Page;

const INVENTORY: &str = "Weapons
a - the blessed rustproof +6 Excalibur (weapon in hand)
b - an uncursed +0 dagger
c - a runed broadsword
Armor
d - an uncursed +3 small shield (being worn)
what is this";

const KNIGHT: &str = include_str!("../../crates/combat/tests/pasted/nethack-5.0.0/01.txt");

async fn paste(page: &Page, text: &str) {
    page.click("[name='paste']").await;
    page.type_in("pasted", text).await;
}

#[wasm_bindgen_test]
async fn a_pasted_screen_is_shown_first_and_then_its_weapons_are_ranked() {
    let page = Page::open("weapon=mace&monster=troll&hero.level=12").await;
    paste(&page, INVENTORY).await;
    assert_eq!(page.texts(".unread li"), ["what is this"]);
    assert!(page.texts(".understood li").contains(&"weapon: blessed +6 Excalibur".to_owned()));
    assert_eq!(page.value("weapon.name"), "mace");

    page.select("open", "0").await;
    page.type_in("pasted-luck", "4").await;
    page.click("[name='accept']").await;
    assert!(page.verdict().await.starts_with("Blessed +6 Excalibur is best"));
    assert_eq!(page.texts(".ranking tbody th button").len(), 3);
    assert_eq!([page.value("weapon.name"), page.value("hero.luck")], ["Excalibur", "4"]);

    page.click("[name='undo']").await;
    assert_eq!([page.value("weapon.name"), page.value("hero.luck")], ["mace", ""]);
}

#[wasm_bindgen_test]
async fn a_picker_takes_a_weapon_as_it_is_wished_for() {
    let page = Page::open("monster=troll").await;
    page.pick("weapon.name", "blessed rustproof +7 Grayswandir").await;
    let fields =
        ["name", "enchantment", "beatitude"].map(|key| page.value(&format!("weapon.{key}")));
    assert_eq!(fields, ["Grayswandir", "7", "blessed"]);
}

#[wasm_bindgen_test]
async fn a_preset_is_saved_and_comes_back_and_so_does_the_last_state() {
    let page = Page::open("monster=troll").await;
    let storage = window().local_storage().unwrap().unwrap();
    storage.set_item("hitdice.saved.<i>Ann", "{ damaged").unwrap();
    page.select("preset", "Priest, at the start").await;
    page.type_in("hero-name", "<i>Ann").await;
    page.click("[name='save-hero']").await;
    assert_eq!(storage.get_item("hitdice.saved.<i>Ann").unwrap().unwrap(), "{ damaged");
    assert!(page.text(".saved").contains("cannot be read"));
    page.pick("weapon.name", "club").await;
    drop(page);

    let page = Page::reopen("").await;
    assert_eq!([page.value("weapon.name"), page.value("monster.name")], ["club", "troll"]);
    assert_eq!(page.texts("[name='open-hero']"), ["<i>Ann (2)"]);
    page.click("[name='open-hero']").await;
    assert_eq!([page.value("weapon.name"), page.value("weapon.beatitude")], ["mace", "blessed"]);
}

#[wasm_bindgen_test]
async fn a_pasted_hero_keeps_the_skills_of_the_same_role_only() {
    for (role, kept) in [("knight", 1), ("samurai", 0)] {
        let page = Page::open(&format!("hero.role={role}&hero.skills.flail=basic")).await;
        paste(&page, KNIGHT).await;
        page.click("[name='accept']").await;
        assert_eq!(page.all("[name='hero.skills.flail']").len(), kept, "{role}");
    }
}

#[wasm_bindgen_test]
async fn undo_takes_back_a_paste_from_another_game_and_its_tab() {
    let page = Page::open("game=mud&view=kill").await;
    assert!(page.all("[name='paste']").is_empty());
    page.select("game", "slashem-0.0.8").await;
    let before = page.query();
    paste(&page, KNIGHT).await;
    page.click("[name='accept']").await;
    assert_eq!([page.value("game"), page.text("[aria-selected=true]")], ["nethack-5.0.0", "Rank"]);
    page.click("[name='undo']").await;
    assert_eq!(page.query(), before);
    assert!(page.all("[name='undo']").is_empty());
}

#[wasm_bindgen_test]
async fn an_open_line_that_is_pasted_twice_is_asked_about_once() {
    let page = Page::open("monster=troll").await;
    paste(&page, "a runed broadsword\na runed broadsword").await;
    assert_eq!(page.all("[name='open']").len(), 1);
}
