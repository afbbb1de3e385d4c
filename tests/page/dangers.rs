//! The Dangers tab.

use wasm_bindgen_test::wasm_bindgen_test;

use crate::driver::Page;

const NOVICE: &str = "hero.level=2&hero.hp=18&hero.ac=6&weapon=spear&monster=newt&view=dangers";

#[wasm_bindgen_test]
async fn only_a_game_with_whole_fights_has_the_tab() {
    for (game, has_it) in [("nethack-5.0.0", 1), ("slashem-0.0.8", 1), ("notdnethack", 0)] {
        let page = Page::open(&format!("game={game}")).await;
        assert_eq!(page.all("#tab-dangers").len(), has_it, "{game}");
    }
}

#[wasm_bindgen_test]
async fn a_game_without_places_says_why_it_has_no_dangers() {
    let page = Page::open("game=slashem-0.0.8&view=dangers").await;
    page.who_wins().await;
    assert!(page.text(".dangers .problem").contains("how often each monster appears"));
    assert!(page.all(".dangers input, .dangers select").is_empty());
}

#[wasm_bindgen_test]
async fn the_tab_sets_the_depth_and_the_place_and_a_row_loads_its_fight() {
    let page = Page::open(NOVICE).await;
    assert!(page.verdict().await.starts_with("In the main dungeon, at dungeon level 1, you lose "));
    page.type_in("whereabouts.hero.depth", "4").await;
    page.select("dangers.place", "mines").await;
    assert!(page.verdict().await.starts_with("In the Mines, at dungeon level 4, you lose "));
    assert!(page.query().contains("dangers.place=mines"), "{}", page.query());

    let name = page.text(".ranking tbody th button");
    let lost = page.text(".ranking tbody td:nth-child(3)");
    page.click(".ranking tbody tr").await;
    assert!(page.query().contains(&format!("monster={}", name.replace(' ', "+"))));
    let verdict = page.who_wins().await;
    assert!(verdict.contains(&lost), "{lost} is not in {verdict}");
}
