//! The whole fight: its verdict, its tab, its roll, and its place in the questions.

use hitdice_combat::report::Fight;
use hitdice_combat::report::wording::percent;
use hitdice_combat::{InGame, calculate};
use hitdice_web::link;
use wasm_bindgen_test::wasm_bindgen_test;

use crate::driver::Page;

const HERO: &str = "hero.level=6&hero.hp=30&hero.ac=4&weapon=long+sword";

/// The fight of the page's link, as a script would get it.
fn fight_of(page: &Page) -> Fight {
    let params = link::read(&format!("{}&fight=yes", page.query())).params();
    calculate(&params.scenario().unwrap()).unwrap().fight.unwrap()
}

#[wasm_bindgen_test]
async fn the_verdict_follows_each_edit_and_says_why_it_is_too_hopeful() {
    let page = Page::open(&format!("{HERO}&monster=wraith")).await;
    let before = page.who_wins().await;
    let fight = fight_of(&page);
    assert_eq!(before, fight.summary);
    assert_eq!(page.texts(".reservations li")[0], fight.caveats[0].describe());

    page.click("[name='hero.resistances'][value='drain life']").await;
    page.type_in("hero.hp", "9").await;
    assert_eq!(page.who_wins().await, fight_of(&page).summary);
    assert_ne!(page.who_wins().await, before);
    assert!(!page.text(".verdict-box").contains("Too hopeful"));
}

#[wasm_bindgen_test]
async fn the_verdict_names_the_defaults_that_it_rests_on() {
    let page = Page::open("weapon=mace&monster=wraith").await;
    page.who_wins().await;
    assert!(page.text(".reservations li").contains("You have 100 hit points and AC 10"));
    page.type_in("hero.hp", "20").await;
    page.who_wins().await;
    assert!(page.text(".reservations").contains("You have AC 10"));
}

#[wasm_bindgen_test]
async fn a_link_that_asks_for_a_fight_opens_on_its_outcomes_and_settings() {
    let page = Page::open(&format!("{HERO}&monster=wolf&fight.first=monster")).await;
    page.who_wins().await;
    assert_eq!(page.text("[role=tab][aria-selected=true]"), "Fight");
    let (fight, chances) = (fight_of(&page), page.texts(".outcomes strong"));
    assert_eq!(chances, [Fight::WON, Fight::DIED].map(|name| percent(fight.chance_of(name))));
    assert_eq!(page.all(".outcome-bar .fate").len(), 2);
    assert_eq!(page.texts(".assumptions li"), fight.assumptions);
    assert_eq!(page.all("#tab-panel .chart").len(), 2);

    page.select("fight.first", "hero").await;
    page.who_wins().await;
    assert_ne!(page.texts(".outcomes strong"), chances);
    page.type_in("fight.max_turns", "2").await;
    page.who_wins().await;
    assert!(page.text(".outcomes").contains("Both still stand"));

    page.type_in("fight.max_turns", "0").await;
    assert!(page.text(".notice.problem").starts_with("Most turns: Expected"));
    assert_eq!(page.value("fight.max_turns"), "0");
}

#[wasm_bindgen_test]
async fn what_can_end_the_game_stands_above_the_sentence_until_it_is_prevented() {
    let page = Page::open(&format!("{HERO}&monster=cockatrice&action=monster-melee")).await;
    assert!(page.text(".verdict-box > .hazards.grave:first-child").contains("stone"));
    assert!(!page.text(".sentence").contains("stone"));
    page.click("[name='hero.resistances'][value='petrification']").await;
    assert!(page.all(".hazards.grave").is_empty());
}

#[wasm_bindgen_test]
async fn a_passive_attack_is_given_with_the_answer_and_explained() {
    let page = Page::open(&format!("{HERO}&hero.role=wizard&monster=blue+jelly")).await;
    assert!(page.text(".cautions .hazards").contains("Each attack costs you"));
    assert_eq!(page.all(".why .replies .swing").len(), 1);
}

#[wasm_bindgen_test]
async fn a_resistance_of_the_role_is_ticked_for_good_and_stays_out_of_the_link() {
    let page = Page::open(&format!("{HERO}&monster=wolf")).await;
    assert_eq!(
        page.texts("label:has([name='hero.resistances']:checked:disabled)"),
        ["Cold(from role)"]
    );
    page.click("[name='hero.resistances'][value='fire']").await;
    assert!(page.query().contains("hero.resistances=fire") && !page.query().contains("cold"));
}

#[wasm_bindgen_test]
async fn roll_plays_both_sides_unless_its_link_is_from_before_there_were_two() {
    let page = Page::open(&format!("{HERO}&monster=wolf&seed=5")).await;
    page.who_wins().await;
    page.click("#tab-roll").await;
    let (both, link) = (page.text(".fight"), page.query());
    assert!(!page.all(".blow.taken").is_empty());
    page.click("[name=roll][value=action]").await;
    let one = page.text(".fight");
    assert!(page.all(".blow.taken").is_empty());
    drop(page);

    for (query, played) in [(link, both), (format!("{HERO}&monster=wolf&seed=5&view=roll"), one)] {
        let page = Page::open(&query).await;
        page.who_wins().await;
        assert_eq!(page.text(".fight"), played);
    }
}

#[wasm_bindgen_test]
async fn a_ranking_by_the_chance_to_win_marks_its_rows_and_gives_the_reason() {
    let page =
        Page::open(&format!("{HERO}&monster=wolf&view=rank&rank=monsters&rank.class=W")).await;
    page.verdict().await;
    assert!(page.all(".leaning").is_empty());
    page.click("[name='rank.of'][value=win]").await;
    assert!(page.verdict().await.starts_with("Likeliest win"));
    assert_eq!(page.text(".ranking .leaning"), "too hopeful");
    assert!(page.text(".reason").starts_with("Too hopeful"));
}

#[wasm_bindgen_test]
async fn a_fork_of_dnethack_offers_whole_fights_too() {
    let page = Page::open("game=notnotdnethack&monster=wolf&view=rank").await;
    page.verdict().await;
    assert_eq!(page.all("#tab-fight").len(), 1);
    assert!(!page.all("[name='rank.of']").is_empty());
}
