//! What the page itself puts around the results and the findings is in a player's words too.

use wasm_bindgen_test::wasm_bindgen_test;

use crate::driver::Page;

/// Fails if the text has a dotted path, apart from what is quoted back to the visitor.
#[track_caller]
fn assert_no_path(text: &str) {
    let own: String = text.split(['“', '”']).step_by(2).collect();
    let groups = ["hero.", "weapon.", "monster.", "attacker.", "defender.", "sweep."];
    let mut rests = groups.iter().flat_map(|group| own.split(group).skip(1));
    let path = rests.find(|rest| rest.starts_with(|c: char| c.is_ascii_lowercase()));
    assert_eq!(path.map(|rest| rest.chars().take(40).collect::<String>()), None);
}

#[wasm_bindgen_test]
async fn no_tab_of_a_troubled_link_prints_a_path() {
    for query in [
        "monster=newt&ammo=dart&hero.power=3&hero.levle=3&b.hero.level=99&sweep.from=x",
        "monster=newt&hero.worn.0=helmet&b.hero.worn.0.enchantment=3&setup=b&rank.min=x",
        "game=mud&defender.status=paralyzed&attacker.level=9&hero.luck=3&b.attacker.level=0",
    ] {
        for view in ["compare", "sweep", "rank", "next", "spells"] {
            let page = Page::open(&format!("{query}&view={view}")).await;
            if !page.all(".inquiry").is_empty() {
                page.verdict().await;
            }
            page.texts("p, li, summary, button, th").iter().for_each(|text| assert_no_path(text));
        }
    }
}

#[wasm_bindgen_test]
async fn a_set_ups_own_changes_are_named_as_the_form_has_them() {
    let own = "b.hero.worn.0.enchantment=3&b.game=nethack-5.0.0&b.weapon=";
    let page =
        Page::open(&format!("monster=newt&weapon=mace&hero.worn.0=helmet&{own}&setup=b")).await;
    assert_eq!(
        page.texts(".overrides button"),
        ["game: NetHack 5.0.0 ×", "your helmet's enchantment: +3 ×", "weapon: none ×"]
    );
}

#[wasm_bindgen_test]
async fn why_shows_three_like_claws_once() {
    let page = Page::open("action=monster-melee&monster=xorn").await;
    assert_eq!(page.texts(".why .swing h3"), ["Its claw 3 times", "Its bite"]);
    assert!(page.text(".why").contains("At least one of these lands in"));
}
