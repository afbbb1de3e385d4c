//! The Outfit tab.

use wasm_bindgen_test::wasm_bindgen_test;

use crate::driver::Page;

const HERO: &str = "hero.level=5&hero.hp=30&hero.ac=6&weapon=club&monster=wolf&view=outfit";

#[wasm_bindgen_test]
async fn the_best_of_the_pack_is_put_on_by_choosing_its_row() {
    let page = Page::open(HERO).await;
    assert!(page.verdict().await.starts_with("Your pack has nothing else"));
    page.pick("pack-armor", "splint mail").await;
    assert!(page.verdict().await.starts_with("Put on your splint mail."));
    let won = page.text(".ranking tbody td:nth-child(3)");

    page.click(".ranking tbody tr").await;
    assert_eq!(page.value("hero.ac"), "0");
    assert!(page.who_wins().await.contains(&won));
    assert!(page.text(".pack dl").contains("splint mail in use"));
}

#[wasm_bindgen_test]
async fn a_mud_has_no_such_tab() {
    assert!(Page::open("game=rom-2.4").await.all("#tab-outfit").is_empty());
}
