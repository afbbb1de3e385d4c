//! The panel with the hero's pack.

use wasm_bindgen_test::wasm_bindgen_test;

use crate::driver::Page;

#[wasm_bindgen_test]
async fn things_and_spells_are_added_and_removed_without_pasting() {
    let page = Page::open("weapon=mace&monster=troll&view=rank&rank=carried").await;
    page.verdict().await;
    page.type_in("pack-line", "14 +5 daggers, a wand of fire (0:4)").await;
    page.click("[name=pack-add]").await;
    page.pick("pack-spell", "force b").await;
    page.pick("pack-weapon", "Grayswandir").await;
    let shown = ["14 +5 daggers×", "Grayswandir×", "mace in use", "wand of fire (4 charges)×"];
    assert_eq!(page.texts(".pack li"), [&shown[..], &["force bolt×"]].concat());
    assert!(page.query().contains("spells=force+bolt"), "{}", page.query());

    page.click("[aria-label='Remove force bolt']").await;
    assert!(!page.query().contains("spells"), "{}", page.query());
    page.type_in("pack-line", "a katanna").await;
    page.click("[name=pack-add]").await;
    assert!(page.text(".pack .problem").contains("katanna"));
    assert_eq!(page.texts(".pack li"), shown);
}
