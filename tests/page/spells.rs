//! The Spells tab.

use wasm_bindgen_test::wasm_bindgen_test;

use crate::driver::Page;

const WIZARD: &str = "hero.role=wizard&hero.intelligence=18&hero.level=14&monster=gnome\
                      &hero.skills.attack+spells=basic&hero.worn.0=plate+mail";

/// The cells of a spell's row, once the table is worked out.
async fn row(page: &Page, spell: &str) -> Vec<String> {
    page.verdict().await;
    let place = page.texts(".ranking tbody th button").iter().position(|it| it == spell).unwrap();
    page.texts(&format!(".ranking tbody tr:nth-child({}) td", place + 1))
}

#[wasm_bindgen_test]
async fn only_a_game_with_spells_has_the_tab() {
    for (game, has_it) in
        [("nethack-5.0.0", 1), ("notdnethack", 1), ("slashem-0.0.8", 0), ("mud", 0)]
    {
        let page = Page::open(&format!("game={game}")).await;
        assert_eq!(page.all("#tab-spells").len(), has_it, "{game}");
    }
}

#[wasm_bindgen_test]
async fn the_tab_sets_what_the_hero_casts_with_and_a_row_casts_its_spell() {
    let page = Page::open(&format!("{WIZARD}&view=spells")).await;
    assert_eq!(row(&page, "force bolt").await, ["1", "attack", "5", "40%"]);
    assert_eq!(page.all(".ranking tbody tr").len(), 40);
    assert!(page.text(".gear tbody tr").starts_with("plate mailcosts "));

    let before = row(&page, "identify").await;
    page.select("caster.hero.skills.divination spells", "expert").await;
    assert_ne!(row(&page, "identify").await, before);
    page.type_in("caster.hero.intelligence", "16").await;
    // (88 + 20) × 9 / 15 - 11 = 53 succeed.
    assert_eq!(row(&page, "force bolt").await[3], "47%");
    assert!(page.query().contains("hero.intelligence=16"), "{}", page.query());

    page.select("spells.without", "plate mail").await;
    assert_eq!(row(&page, "force bolt").await[3..], ["47%", "0%"]);

    page.click(".ranking tbody tr").await;
    assert!(page.verdict().await.starts_with("Detect monsters fails"));
    assert!(page.query().contains("spell=detect+monsters&action=cast"), "{}", page.query());
}

#[wasm_bindgen_test]
async fn a_spell_without_damage_is_graphed_by_its_failure() {
    let page = Page::open(&format!("{WIZARD}&action=cast&spell=light&view=sweep")).await;
    assert!(page.verdict().await.starts_with("Spell failure: "));
    assert_eq!(page.one("[name='sweep.of']:checked").get_attribute("value").unwrap(), "failure");
}
