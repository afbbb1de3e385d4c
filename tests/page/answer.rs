use wasm_bindgen_test::wasm_bindgen_test;

use crate::driver::Page;

/// Hits half the time, for d4.
const DAGGER: &str =
    "weapon=dagger&hero.skills.dagger=basic&hero.level=3&monster=troll&monster.ac=5";

#[wasm_bindgen_test]
async fn the_chart_is_read_three_ways_by_keys_and_as_a_table() {
    let page = Page::open(&DAGGER.replace("troll", "gnome")).await;
    for _ in 0..3 {
        page.press(&page.one(".chart"), "ArrowRight").await;
    }
    assert_eq!(page.text(".readout"), "Exactly 2: 12.5% · at least 2: 37.5% · at most 2: 75%");

    page.click("[name=without-misses]").await;
    page.click("[name=reading][value='at least']").await;
    let bars = page.bars();
    let shares: Vec<_> =
        bars.iter().map(|(_, height)| (height / bars[0].1 * 100.0).round()).collect();
    assert_eq!(shares, [100.0, 75.0, 50.0, 25.0]);

    page.click(".table summary").await;
    page.click("#tab-damage").await;
    assert_eq!(page.texts(".table tbody tr:last-child > *"), ["4", "25%", "25%", "100%"]);
}

#[wasm_bindgen_test]
async fn the_chart_of_attacks_to_kill_halves_with_each_miss() {
    let page = Page::open(&format!("{DAGGER}&monster.hp=1")).await;
    page.press(&page.one("#tab-damage"), "ArrowRight").await;
    let bars = page.bars();
    assert_eq!((bars[0].0.as_str(), bars[0].1 / bars[1].1, bars[1].1 / bars[2].1), ("1", 2.0, 2.0));
    assert_eq!(page.figure("mean-actions"), "2.00");
}

#[wasm_bindgen_test]
async fn each_chart_keeps_its_own_reading() {
    let page = Page::open("action=monster-melee&monster=troll").await;
    let reading = || page.one("[name=reading]:checked").get_attribute("value").unwrap();
    page.click("[name=reading][value='at least']").await;
    page.click("#tab-kill").await;
    assert_eq!(reading(), "at most");
    page.click("[name=reading][value=exactly]").await;
    page.click("#tab-damage").await;
    assert_eq!(reading(), "at least");
    drop(page);

    let page = Page::open("action=monster-melee&monster=troll&view=kill&chart=exactly").await;
    assert_eq!(page.all("[name=reading][value=exactly]:checked").len(), 1);
}

#[wasm_bindgen_test]
async fn what_makes_no_difference_is_named_in_words() {
    let page = Page::open("weapon=mace&monster=troll&hero.power=30").await;
    assert_eq!(page.text(".unused summary"), "Makes no difference here: your power");
}

#[wasm_bindgen_test]
async fn an_instant_kill_has_its_own_bar() {
    let page = Page::open("weapon=Vorpal+Blade&hero.level=30&monster=troll").await;
    assert_eq!(page.text(".bar.kill"), "5%kill");
}

#[wasm_bindgen_test]
async fn the_explanation_adds_up_and_links_to_the_source() {
    let page = Page::open(&format!("{DAGGER}&hero.increase_damage=3")).await;
    assert_eq!(page.texts(".sums > :last-child .mean"), ["2.00", "5.00"]);
    assert_eq!(page.text(".total"), "50% × 5.00 = 2.50 per attack");
    let link = page.one(".sums > :last-child a").get_attribute("href").unwrap();
    assert!(
        link.ends_with("/ed600d9f0f3c37677418f0150f59363ca641f3dc/src/weapon.c#L209"),
        "{link}"
    );
}

#[wasm_bindgen_test]
async fn a_result_that_is_not_exact_says_so_beside_the_figures() {
    let page = Page::open("game=slashem-0.0.8&monster=gypsy").await;
    assert_eq!(page.text(".figures .inexact"), "Not exact");
    assert!(page.text(".left-out").contains("intrinsics"));
}

#[wasm_bindgen_test]
async fn a_rolled_fight_ends_in_death_and_its_link_plays_it_again() {
    let page = Page::open(&format!("{DAGGER}&monster.hp=12")).await;
    page.who_wins().await;
    page.click("#tab-roll").await;
    page.click("[name=roll][value=action]").await;
    page.click("button.primary").await;
    let (link, fight) = (page.query(), page.texts(".blow"));
    assert!(fight.last().unwrap().ends_with("0 HP"));
    assert_eq!(page.text(".ending"), format!("Dead after {} attacks.", fight.len()));
    drop(page);
    let page = Page::open(&link).await;
    page.who_wins().await;
    assert_eq!(page.texts(".blow"), fight);
}
