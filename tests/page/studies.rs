//! "Which is better?": each example from its one click, and the set-ups through their controls.

use wasm_bindgen_test::wasm_bindgen_test;

use crate::driver::Page;

/// The page after a click on the example that holds `words`, and its verdict.
async fn example(words: &str) -> (Page, String) {
    example_of("nethack-3.6.7", words).await
}

async fn example_of(game: &str, words: &str) -> (Page, String) {
    let page = Page::open(&format!("game={game}")).await;
    let place = page.texts(".examples a").iter().position(|text| text.contains(words)).unwrap();
    page.click(&format!(".examples li:nth-child({}) a", place + 1)).await;
    let verdict = page.verdict().await;
    (page, verdict)
}

fn rows(page: &Page) -> Vec<String> {
    page.texts(".ranking tbody th button")
}

#[wasm_bindgen_test]
async fn magicbane_is_better_at_7() {
    let (page, verdict) = example("Magicbane").await;
    assert!(verdict.starts_with("+7 is best"), "{verdict}");
    assert_eq!(
        (rows(&page), page.all(".chart .line").len()),
        (vec!["+2".into(), "★ +7".into()], 2)
    );
    assert_eq!(page.text(".ranking td"), page.figure("mean-actions"));
}

#[wasm_bindgen_test]
async fn frost_brand_passes_excalibur() {
    let (page, verdict) = example("Frost Brand").await;
    assert!(verdict.starts_with("Excalibur is best") && verdict.ends_with(" on."), "{verdict}");
    assert_eq!(page.all(".chart .crossing").len(), 1);
}

#[wasm_bindgen_test]
async fn silver_goes_in_the_off_hand_and_a_click_puts_it_there() {
    let (page, verdict) = example("Two weapons").await;
    assert!(
        verdict.contains(&format!("With one weapon: {}", page.figure("mean-actions"))),
        "{verdict}"
    );
    let best = page.text(".ranking td");
    page.click(".ranking tbody tr").await;
    assert_eq!([page.value("offhand.name"), page.figure("mean-actions")], ["silver dagger", &best]);
}

#[wasm_bindgen_test]
async fn an_elven_ranger_takes_the_bow() {
    let (page, _) = example("Ranger").await;
    assert_eq!(rows(&page), ["★ bow", "crossbow", "daggers"]);
}

#[wasm_bindgen_test]
async fn a_monk_keeps_the_robe() {
    let (page, verdict) = example("Monk").await;
    assert!(verdict.starts_with("Robe is best"), "{verdict}");
    assert_eq!(page.texts(".ranking td:last-child"), ["100%", "50%"]);
}

#[wasm_bindgen_test]
async fn vorpal_blade_beheads_in_one_fight_of_five() {
    // One hit in 20, over 4.18 hits.
    let (_, verdict) = example("Vorpal").await;
    assert!(
        verdict.contains("4.18 attacks") && verdict.contains("ends 20.89% of its"),
        "{verdict}"
    );
}

#[wasm_bindgen_test]
async fn the_elvenkings_damage_falls_with_ac() {
    let (page, verdict) = example("Elvenking").await;
    assert!(verdict.contains(&format!("{} at 10", page.figure("mean-damage"))), "{verdict}");
    assert!(verdict.contains("halved from -7 on"), "{verdict}");
}

#[wasm_bindgen_test]
async fn the_best_style_depends_on_the_foe() {
    assert!(example_of("dnethack-3.25", "vampire lord").await.1.starts_with("Sacred is best"));
    assert!(
        example_of("dnethack-3.25", "iron golem")
            .await
            .1
            .starts_with("Eldritch: acid splash is best")
    );
}

#[wasm_bindgen_test]
async fn a_flail_gets_round_a_shield() {
    let (_, verdict) = example_of("mud", "flail").await;
    assert!(
        verdict.starts_with("Flail is best") && verdict.contains("fewer than with sword"),
        "{verdict}"
    );
}

#[wasm_bindgen_test]
async fn set_ups_are_duplicated_renamed_kept_in_the_address_and_removed() {
    let page = Page::open("weapon=mace&monster=troll&hero.level=10").await;
    page.click("[name='duplicate']").await;
    page.pick("weapon.name", "katana").await;
    page.type_in("setup-name", "<b>sharp</b>").await;
    page.click("[name='edits-alone']").await;
    page.select("game", "nethack-5.0.0").await;
    let verdict = page.verdict().await;
    assert!(verdict.starts_with("<b>sharp</b> is best") && page.all("b").is_empty(), "{verdict}");

    let query = page.query();
    drop(page);
    let page = Page::open(&query).await;
    assert_eq!((page.verdict().await, page.value("game")), (verdict, "nethack-5.0.0".into()));
    page.click("[name='remove-setup']").await;
    assert_eq!([page.value("weapon.name"), page.value("game")], ["mace", "nethack-3.6.7"]);
}

#[wasm_bindgen_test]
async fn a_table_is_filtered_and_sorted() {
    let page = Page::open("weapon=mace&hero.level=10&view=rank&rank=monsters&rank.class=T").await;
    page.verdict().await;
    page.type_in("filter", "CE TR").await;
    assert_eq!(rows(&page), ["ice troll"]);
    page.type_in("filter", "troll").await;
    page.click(".ranking thead button").await;
    assert_eq!(rows(&page), ["ice troll", "rock troll", "troll", "water troll"]);
}

#[wasm_bindgen_test]
async fn share_copies_the_table_as_it_is_filtered_and_sorted() {
    let page = Page::open("weapon=mace&hero.level=10&view=rank&rank=monsters&rank.class=T").await;
    page.verdict().await;
    page.type_in("filter", " troll").await;
    page.click(".ranking thead button").await;
    page.click("[name='share-markdown']").await;
    let copied = page.shared().await;
    let names: Vec<_> = copied.lines().skip(4).filter_map(|row| row.split('|').nth(1)).collect();
    assert_eq!(names, [" ice troll ", " rock troll ", " troll ", " water troll "]);
}

#[wasm_bindgen_test]
async fn share_offers_no_figures_beside_an_error() {
    let page = Page::open("weapon=mace&monster=troll").await;
    page.type_in("hero.level", "99").await;
    assert_eq!(page.texts("#sharing button:not([disabled])"), ["Link", "Embed code"]);
    page.type_in("hero.level", "9").await;
    assert!(page.all("#sharing [disabled]").is_empty());
}

#[wasm_bindgen_test]
async fn what_the_hero_cannot_use_is_listed_with_a_badge_once_it_is_asked_for() {
    let page = Page::open("weapon=mace&monster=troll&hero.level=10&view=rank").await;
    page.verdict().await;
    page.type_in("filter", "Tsurugi of").await;
    assert!(rows(&page).is_empty());
    page.click("[name='rank.usable']").await;
    page.verdict().await;
    assert_eq!(page.text(".ranking .leaning"), "evades you");
    assert!(page.query().contains("rank.usable=no"), "{}", page.query());
}

#[wasm_bindgen_test]
async fn long_work_gives_way_to_an_edit() {
    let page = Page::open("weapon=mace&view=rank&targets=all monsters").await;
    assert_eq!(page.all(".inquiry[aria-busy='true'] progress").len(), 1);
    page.click("[name='targets'][value='all monsters']").await;
    page.verdict().await;
    assert!(!page.text(".ranking thead").contains("Worst case"));
}

#[wasm_bindgen_test]
async fn the_next_step_loads_what_it_promised() {
    let page = Page::open("weapon=mace&hero.role=priest&monster=vampire&view=next").await;
    assert!(page.verdict().await.starts_with("Mace skill to basic gains most"));
    let promised = page.text(".ranking td");
    page.click(".ranking tbody tr").await;
    assert_eq!(page.figure("mean-actions"), promised);
}

#[wasm_bindgen_test]
async fn a_visitors_hero_outlasts_a_shared_link() {
    Page::open("monster=newt").await.type_in("hero.level", "9").await;
    let shared = Page::reopen("monster=troll&hero.level=20").await;
    shared.type_in("hero.level", "21").await;
    drop(shared);
    assert_eq!(Page::reopen("monster=ogre").await.value("hero.level"), "9");
}

#[wasm_bindgen_test]
async fn compare_offers_a_second_set_up_until_there_is_one() {
    let page = Page::open("weapon=mace&view=compare").await;
    page.verdict().await;
    page.click("[name='add-setup']").await;
    page.verdict().await;
    assert_eq!((rows(&page).len(), page.all("[name='add-setup']").len()), (2, 0));
}

#[wasm_bindgen_test]
async fn a_set_of_targets_is_folded_away_under_its_names() {
    let page = Page::open("weapon=mace&view=compare&targets=troll,ogre").await;
    assert_eq!(page.text(".inquiry details:not([open]) .in-use"), "troll, ogre");
}

#[wasm_bindgen_test]
async fn a_note_that_every_row_has_is_given_once_and_only_another_is_marked() {
    let page = Page::open("game=mud&view=rank").await;
    page.verdict().await;
    assert!(page.text(".finding > .hint").contains("written description"));
    let names = page.texts(".ranking tbody th");
    assert!(["mace", "whip †"].iter().all(|name| names.contains(&name.to_string())), "{names:?}");
}

#[wasm_bindgen_test]
async fn on_the_monsters_turn_it_is_the_monsters_that_are_ranked() {
    let page =
        Page::open("action=monster-melee&hero.role=knight&monster=troll&view=rank&rank.class=T")
            .await;
    assert!(page.verdict().await.contains("Mildest: troll,"));
}

#[wasm_bindgen_test]
async fn a_ranking_has_a_glyph_for_each_row_and_bars_in_proportion() {
    for (query, symbol) in [("rank=weapons", ")"), ("rank=monsters&rank.class=D", "D")] {
        let page = Page::open(&format!("view=rank&{query}")).await;
        page.verdict().await;
        assert_eq!(page.text(".ranking tbody .glyph"), symbol);
        assert_eq!(page.all(".ranking tbody .glyph").len(), page.all(".ranking tbody tr").len());
        let per_unit = |cell: &web_sys::Element| {
            let style = cell.get_attribute("style").unwrap();
            let length: f64 = style.trim_start_matches("--length: ").parse().unwrap();
            length / cell.text_content().unwrap().trim_start_matches("★ ").parse::<f64>().unwrap()
        };
        let scales: Vec<_> = page.all(".ranking td[style]").iter().map(per_unit).collect();
        assert!(scales.len() > 10 && scales.iter().all(|it| (it / scales[0] - 1.0).abs() < 0.02));
    }
}
