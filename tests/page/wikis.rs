//! The tab For wikis.

use wasm_bindgen_test::wasm_bindgen_test;

use crate::driver::{Page, settle};

/// The caption of the first table, once it is that of the latest edit.
async fn caption(page: &Page) -> String {
    while page.all(".wikis[aria-busy=false]").is_empty() {
        settle().await;
    }
    page.text(".wikis caption")
}

#[wasm_bindgen_test]
async fn the_table_follows_the_form_and_its_options_are_in_the_link() {
    let page = Page::open("weapon=Grayswandir&monster=newt").await;
    page.click("#tab-wikis").await;
    assert_eq!(caption(&page).await, "Grayswandir, damage of one hit (NetHack 3.6.7)");
    assert_eq!(page.texts(".wikis .segments label"), ["Weapon", "Monster"]);

    page.type_in("table.enchantments", "2").await;
    page.pick("weapon.name", "dagger").await;
    assert!(caption(&page).await.starts_with("Dagger"));
    assert_eq!(page.texts(".wikis tbody tr:first-child td")[1..], ["d4+2", "3–6", "4.5"]);

    page.click("[name=topic][value=launcher]").await;
    assert!(caption(&page).await.starts_with("Thrown dagger, shots in a volley"));
    assert!(page.query().contains("view=launcher-table"), "{}", page.query());
    // Back undoes the choice of the dagger.
    page.go_back().await;
    assert!(caption(&page).await.starts_with("Grayswandir"));
}

#[wasm_bindgen_test]
async fn a_link_opens_its_table_and_a_mud_has_none() {
    let page = Page::open("game=dnethack-3.25&style=sacred&view=style-table&version=1").await;
    assert_eq!(caption(&page).await, "Sacred style, blessed long sword (dNetHack 3.25)");
    assert_eq!(page.text("[role=tab][aria-selected=true]"), "For wikis");
    drop(page);
    assert!(Page::open("game=rom-2.4").await.all("#tab-wikis").is_empty());
}
