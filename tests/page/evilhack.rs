use wasm_bindgen_test::wasm_bindgen_test;

use crate::driver::Page;

/// Every swing of a level 20 hero hits a jackal.
const SWORDSMAN: &str = "game=evilhack-0.9.3&hero.level=20&hero.skills.long+sword=basic&weapon=long+sword&monster=jackal";

#[wasm_bindgen_test]
async fn a_weapons_material_quality_and_property_are_chosen_and_an_artifact_has_its_own() {
    let page = Page::open(SWORDSMAN).await;
    assert_eq!(page.figure("mean-damage"), "4.50");
    page.select("weapon.material", "mithril").await;
    page.select("weapon.quality", "superior").await;
    page.select("weapon.properties", "fire").await;
    assert_eq!(page.figure("mean-damage"), "13.50");
    page.pick("weapon.name", "Vorpal Blade").await;
    assert!(page.all("[name='weapon.material'], [name='weapon.properties']").is_empty());
}

#[wasm_bindgen_test]
async fn a_ranking_of_materials_finds_silver_for_a_vampire() {
    let page =
        Page::open(&format!("{SWORDSMAN}&view=rank").replace("jackal", "vampire+noble")).await;
    page.verdict().await;
    page.click("[name='rank'][value='materials']").await;
    assert!(page.verdict().await.starts_with("Silver long sword is best"));
}
