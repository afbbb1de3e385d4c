//! Getting a hero in without typing.

use gloo::utils::window;
use wasm_bindgen_test::wasm_bindgen_test;

use crate::driver::{Page, settle};

const INVENTORY: &str = "Weapons
a - the blessed rustproof +6 Excalibur (weapon in hand)
b - an uncursed +0 dagger
c - a runed broadsword
Armor
d - an uncursed +3 small shield (being worn)
what is this";

const KNIGHT: &str = include_str!("../../crates/combat/tests/pasted/nethack-5.0.0/01.txt");

const VALKYRIE: &str = include_str!("../../crates/combat/tests/pasted/nethack-3.6.7/01.txt");
const RANGER: &str = include_str!("../../crates/combat/tests/pasted/nethack-3.6.7/03.txt");

async fn open_saved_heroes(page: &Page) {
    page.click(".saved summary").await;
    while page.all("[name='hero-name']").is_empty() {
        settle().await;
    }
}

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
    assert_eq!(page.texts(".ranking tbody th button").len(), 4);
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
async fn a_dnethack_role_is_picked_first_and_then_its_race() {
    let page = Page::open("game=dnethack-3.25&monster=troll").await;
    open_saved_heroes(&page).await;
    page.select("preset", "Wizard, at the start").await;
    assert_eq!([page.value("hero.role"), page.value("hero.race")], ["wizard", "human"]);
    page.select("preset-race", "Gnome").await;
    assert_eq!([page.value("hero.role"), page.value("hero.race")], ["wizard", "gnome"]);
    page.select("preset", "Knight, at the start").await;
    assert_eq!([page.value("preset-race"), page.value("hero.race")], ["Human", "human"]);
}

#[wasm_bindgen_test]
async fn a_preset_is_saved_and_comes_back_and_so_does_the_last_state() {
    let page = Page::open("monster=troll").await;
    let storage = window().local_storage().unwrap().unwrap();
    storage.set_item("hitdice.saved.<i>Ann", "{ damaged").unwrap();
    open_saved_heroes(&page).await;
    page.select("preset", "Priest, at the start").await;
    page.type_in("hero-name", "<i>Ann").await;
    page.click("[name='save-hero']").await;
    assert_eq!(storage.get_item("hitdice.saved.<i>Ann").unwrap().unwrap(), "{ damaged");
    assert!(page.text(".saved").contains("cannot be read"));
    page.pick("weapon.name", "club").await;
    drop(page);

    let page = Page::reopen("").await;
    assert_eq!([page.value("weapon.name"), page.value("monster.name")], ["club", "troll"]);
    open_saved_heroes(&page).await;
    assert_eq!(page.texts("[name='open-hero']"), ["<i>Ann (2)"]);
    page.click("[name='open-hero']").await;
    assert_eq!([page.value("weapon.name"), page.value("weapon.beatitude")], ["mace", "blessed"]);
}

#[wasm_bindgen_test]
async fn a_whole_list_of_skills_settles_every_skill() {
    for role in ["knight", "samurai"] {
        let page = Page::open(&format!("hero.role={role}&hero.skills.whip=basic")).await;
        paste(&page, KNIGHT).await;
        page.click("[name='accept']").await;
        assert!(page.all("[name='hero.skills.whip']").is_empty(), "{role}");
    }
}

#[wasm_bindgen_test]
async fn the_review_asks_for_what_no_line_tells_and_refuses_a_luck_that_is_no_number() {
    let page = Page::open("").await;
    let before_the_attributes = RANGER.split("attributes:").next().unwrap();
    paste(&page, before_the_attributes.rsplit_once('\n').unwrap().0).await;
    assert!(page.text(".assumed").contains("NetHack 3.6.7 is assumed"));
    assert!(page.all("[name='pasted-role'], [name='pasted-skill']").is_empty());
    page.select("pasted-race", "elf").await;

    page.type_in("pasted-luck", "lots").await;
    assert!(page.text(".pasting .problem").contains("from -13 to 13"));
    assert!(page.field("accept").has_attribute("disabled"));
    page.type_in("pasted-luck", "").await;
    page.click("[name='accept']").await;
    assert_eq!([page.value("hero.role"), page.value("hero.race")], ["ranger", "elf"]);
    assert_eq!(page.figure("mean-damage"), "27.00");
}

#[wasm_bindgen_test]
async fn an_inventory_alone_asks_for_the_role_and_the_wielded_weapons_skill() {
    let page = Page::open("").await;
    paste(&page, INVENTORY).await;
    page.select("pasted-role", "knight").await;
    page.select("pasted-skill", "expert").await;
    page.click("[name='accept']").await;
    assert_eq!(
        [page.value("hero.role"), page.value("hero.skills.long sword")],
        ["knight", "expert"]
    );
    assert_eq!(page.value("hero.level"), "");
}

#[wasm_bindgen_test]
async fn a_pasted_hero_meets_a_links_monster_and_is_not_replaced_by_a_shared_one() {
    let page = Page::open("").await;
    assert_eq!(page.text(".whose p"), "An example hero");
    paste(&page, VALKYRIE).await;
    page.click("[name='accept']").await;
    open_saved_heroes(&page).await;
    assert_eq!([page.text(".whose p"), page.value("hero-name")], ["Your hero: Brunna", "Brunna"]);
    drop(page);

    let page = Page::reopen("version=1&hero.role=wizard&monster=newt").await;
    assert_eq!(page.text(".whose p"), "The hero of this link");
    page.type_in("hero.level", "5").await;
    drop(page);

    let page = Page::reopen("monster=minotaur").await;
    assert_eq!([page.value("weapon.name"), page.value("monster.name")], ["Excalibur", "minotaur"]);
}

#[wasm_bindgen_test]
async fn the_name_that_was_typed_for_one_hero_is_not_offered_for_the_next() {
    let page = Page::open("monster=troll").await;
    open_saved_heroes(&page).await;
    page.type_in("hero-name", "Ann").await;
    page.select("preset", "Priest, at the start").await;
    assert_eq!(page.value("hero-name"), "");
}

#[wasm_bindgen_test]
async fn back_returns_to_each_choice_and_to_what_waited_for_another_game() {
    let page = Page::open("game=slashem-0.0.8&hero.role=ranger&monster=troll").await;
    for race in ["elf", "drow"] {
        page.select("hero.race", race).await;
    }
    page.select("game", "nethack-3.6.7").await;
    assert!(page.text(".whose .missing").contains("no drow"));
    page.type_in("hero.level", "5").await;
    page.go_back().await;
    page.select("game", "slashem-0.0.8").await;
    assert_eq!(page.value("hero.race"), "drow");
    for _ in 0..3 {
        page.go_back().await;
    }
    assert_eq!(page.value("hero.race"), "elf");
}

#[wasm_bindgen_test]
async fn a_filter_and_a_sort_order_end_with_their_table() {
    let page = Page::open("weapon=mace&monster=troll&view=rank").await;
    page.verdict().await;
    page.type_in("filter", "sword").await;
    page.click(".ranking thead button").await;
    page.click("[name='rank'][value='monsters']").await;
    page.verdict().await;
    assert_eq!(page.value("filter"), "");
    assert!(page.all(".ranking [aria-sort]").is_empty());
}

#[wasm_bindgen_test]
async fn undo_takes_back_a_paste_from_another_game_and_its_tab() {
    let page = Page::open("game=mud&view=kill").await;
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

#[wasm_bindgen_test]
async fn a_hero_of_version_1_gets_back_the_weapon_of_their_last_state() {
    for (level, weapon) in [("9", "katana"), ("3", "")] {
        drop(Page::open("monster=troll").await);
        let storage = window().local_storage().unwrap().unwrap();
        storage.set_item("hitdice.hero", "version=1&game=nethack-3.6.7&hero.level=9").unwrap();
        let last = format!("?game=nethack-3.6.7&hero.level={level}&weapon=katana&monster=newt");
        storage.set_item("hitdice.last", &last).unwrap();
        Page::reopen("monster=troll").await.pick("monster.name", "ogre").await;
        let page = Page::reopen("monster=minotaur").await;
        assert_eq!([page.value("hero.level"), page.value("weapon.name")], ["9", weapon]);
    }
}
