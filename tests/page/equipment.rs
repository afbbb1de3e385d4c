use wasm_bindgen_test::wasm_bindgen_test;

use crate::driver::Page;

/// What is typed in the field for AC, and what it stands for while it is empty.
fn ac(page: &Page) -> [String; 2] {
    [page.value("hero.ac"), page.field("hero.ac").get_attribute("placeholder").unwrap()]
}

fn remarks(page: &Page) -> String {
    page.texts(".remark").join(" ")
}

#[wasm_bindgen_test]
async fn dragon_mail_a_cloak_and_a_shield_give_an_ac() {
    let page = Page::open("action=monster-melee&monster=troll&hero.level=9").await;
    let bare = page.figure("mean-damage");
    page.pick("hero.worn.0.name", "+2 gdsm").await;
    page.pick("hero.worn.1.name", "cloak of protection").await;
    page.pick("hero.worn.5.name", "shield of reflection").await;
    assert_eq!(ac(&page), ["", "-6"]);
    assert!(remarks(&page).contains("AC -6, magic cancellation 3, magic resistance, reflection"));
    assert_ne!(page.figure("mean-damage"), bare);
    assert!(!page.query().contains("hero.ac"));

    page.type_in("hero.ac", "10").await;
    assert_eq!(page.figure("mean-damage"), bare);
    assert!(remarks(&page).contains("Your gear gives AC -6, but 10 is used"));
    page.type_in("hero.ac", "").await;
    page.type_in("hero.protection", "2").await;
    assert_eq!(ac(&page), ["", "-8"]);
}

#[wasm_bindgen_test]
async fn a_link_that_gives_no_ac_offers_that_of_its_gear() {
    let page = Page::open("monster=troll&hero.worn=plate mail").await;
    assert_eq!(ac(&page), ["", "10"]);
    page.click("[name=from_gear]").await;
    assert_eq!(ac(&page), ["", "3"]);
    assert!(page.all("[name=from_gear]").is_empty());
}

#[wasm_bindgen_test]
async fn a_piece_that_the_game_lacks_can_be_taken_off() {
    let page = Page::open("monster=troll&hero.worn.20=tutu").await;
    assert_eq!(page.all("[role=alert]").len(), 1);
    page.pick("hero.worn.20.name", "").await;
    assert!(page.all("[role=alert], [name='hero.worn.20.name']").is_empty());
}
