//! The Options and Crowd tabs.

use wasm_bindgen_test::wasm_bindgen_test;

use crate::driver::Page;

const HILD: &str = "hero.level=7&hero.hp=20&hero.ac=3&weapon=long+sword&monster=soldier+ant";

#[wasm_bindgen_test]
async fn a_wand_that_is_added_to_the_pack_is_weighed_and_its_row_zaps_it() {
    let page = Page::open(&format!("{HILD}&view=options")).await;
    assert!(page.verdict().await.starts_with("Best: long sword"));
    page.type_in("pack-line", "a wand of sleep (0:4)").await;
    page.click("[name=pack-add]").await;
    let verdict = page.verdict().await;
    assert!(verdict.starts_with("Safest: zap wand of sleep"), "{verdict}");

    let first_row = page.text(".ranking tbody tr");
    page.click(".ranking tbody tr").await;
    assert!(page.query().contains("action=zap"), "{}", page.query());
    page.verdict().await;
    assert_eq!(page.text(".ranking tbody tr"), first_row);
}

#[wasm_bindgen_test]
async fn attackers_are_added_and_removed_and_the_verdict_counts_them() {
    let page = Page::open(HILD).await;
    assert!(page.all("#tab-crowd, .together").is_empty());
    page.click("[name=another]").await;
    page.verdict().await;
    page.pick("others.add", "warg").await;
    page.pick("others.add", "warg").await;
    assert!(page.verdict().await.contains("Together the 3 deal"));
    assert!(page.query().contains("others=warg"), "{}", page.query());
    assert_eq!(page.text("[name=another]"), "+ 2 more attacking");
    assert_eq!(page.all(".chart .fatal").len(), 1);

    page.click("[aria-label='Remove warg']").await;
    assert!(page.verdict().await.contains("Together the 2 deal"));
    page.go_back().await;
    assert!(page.verdict().await.contains("Together the 3 deal"));
    assert_eq!(page.all(".together").len(), 1);
}

#[wasm_bindgen_test]
async fn a_mud_has_neither() {
    let page = Page::open("game=rom-2.4&others=wolf").await;
    assert!(page.all("#tab-options, #tab-crowd, [name=another], .together").is_empty());
}
