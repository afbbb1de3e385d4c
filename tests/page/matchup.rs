//! Both sides at once, the header's menus, and a monster's own page.

use wasm_bindgen_test::wasm_bindgen_test;

use crate::driver::{Page, settle};

#[wasm_bindgen_test]
async fn the_chance_of_dying_this_turn_is_beside_the_heros_own_figures() {
    // At speed 18 the ant bites once, or half the time twice, for d4.
    let page = Page::open("monster=giant+ant&hero.ac=19&hero.hp=7").await;
    let turn = || ["turn-damage", "worst-turn", "dead-next-turn"].map(|name| page.figure(name));
    assert_eq!(turn(), ["3.75", "8", "9.38%"]);
    page.type_in("hero.hp", "9").await;
    assert_eq!(turn(), ["3.75", "8", "0%"]);

    // With the monster's action chosen, the usual outputs are still those of one round of it.
    let yours = page.figure("mean-damage");
    page.click("[name=action][value=monster-melee]").await;
    assert_eq!([page.figure("mean-damage"), page.figure("worst-turn")], ["2.50", "8"]);
    assert_eq!(page.figure("other-mean-damage"), yours);
}

#[wasm_bindgen_test]
async fn what_is_not_worked_out_is_a_warning_and_never_a_zero() {
    let page = Page::open("game=dnethack-3.25&monster=cockatrice&weapon=mace&hero.hp=90").await;
    assert!(page.text(".verdict-box > :first-child").contains("turn you to stone"));
    assert_eq!(page.figure("dead-next-turn"), "?");
    assert!(page.all(".sentence.leads").is_empty());
}

#[wasm_bindgen_test]
async fn dnethack_has_a_verdict_on_plain_attacks_and_names_any_other_in_its_place() {
    let page = Page::open("game=dnethack-3.25&monster=wolf&weapon=mace&hero.hp=90").await;
    page.who_wins().await;
    assert!(page.text(".who-wins").starts_with("You win"));
    let page = Page::open("game=dnethack-3.25&monster=owlbear&weapon=mace&hero.hp=90").await;
    assert!(page.text(".verdict-box > :first-child").starts_with("Beware of its hug"));
    assert!(page.all(".who-wins, .sentence.leads").is_empty());
}

#[wasm_bindgen_test]
async fn a_spell_that_does_no_damage_has_its_failure_rate_as_its_one_figure() {
    let page = Page::open("action=cast&spell=light&monster=troll&hero.role=wizard").await;
    page.who_wins().await;
    assert!(page.text(".verdict-box > .leads:first-child").starts_with("Your light spell fails"));
    assert_eq!(page.texts(".figures:not(.peril) .figure span"), ["failure rate"]);
    assert_eq!(page.figure("mean-damage"), "0.00");
}

#[wasm_bindgen_test]
async fn a_rank_over_the_cap_is_listed_apart_under_its_plain_name() {
    let page = Page::open("hero.role=wizard&weapon=mace&monster=newt").await;
    assert_eq!(page.texts("[name='hero.skills.mace'] optgroup option"), ["Skilled", "Expert"]);
}

#[wasm_bindgen_test]
async fn a_picker_draws_only_the_rows_near_the_view() {
    let page = Page::open("game=dnethack-3.25").await;
    page.press(&page.field("monster.name"), "ArrowDown").await;
    assert!(page.all("[role=option]").len() <= 20);
    assert_eq!(page.text("[role=option][aria-selected=true] .name"), "vampire lord");
    let count = page.one("[role=option]").get_attribute("aria-setsize").unwrap();
    assert!(count.parse::<u32>().unwrap() > 500);
}

async fn introduced(query: &str) -> Page {
    let page = Page::reopen(query).await;
    while !page.all(".introduction :is([aria-busy=true], [role=status])").is_empty() {
        settle().await;
    }
    page
}

#[wasm_bindgen_test]
async fn a_visitor_with_no_hero_meets_the_monsters_own_page() {
    drop(Page::open("").await);
    let page = introduced("monster=soldier+ant").await;
    assert!(page.text("main > :first-child .card h2").contains("soldier ant"));
    assert!(page.text(".dangers .grave").contains("deadly poison"));
    assert_eq!(
        page.texts("[name=challenger]"),
        ["Early Samurai", "Middle Samurai", "Late Samurai"]
    );

    // A row's figures are those that its hero then shows in the calculator.
    let row = page.texts(".challengers tbody tr:nth-child(2) td");
    page.click(".challengers tbody tr:nth-child(2) button").await;
    assert!(page.all(".introduction").is_empty());
    assert_eq!(["turn-damage", "worst-turn", "mean-actions"].map(|it| page.figure(it)), row[..3]);
    let chance = row[3].split(' ').next().unwrap();
    assert!(page.who_wins().await.starts_with(&format!("You win {chance} ")));

    page.go_back().await;
    page.click("[name=use-mine]").await;
    assert!(page.all(".introduction").is_empty());
    page.one("[name=pasted]");
}

#[wasm_bindgen_test]
async fn a_visitor_with_a_hero_or_a_fuller_link_goes_straight_to_the_calculator() {
    for query in ["monster=troll&weapon=mace", "monster=troll&view=kill", "monster=troll&version=1"]
    {
        assert!(Page::open(query).await.all(".introduction").is_empty(), "{query}");
    }
    // The page stays while the visitor types their hero in below it, so that no field moves.
    let page = Page::open("monster=troll").await;
    page.type_in("hero.level", "9").await;
    page.one(".introduction");
    drop(page);
    let page = Page::reopen("monster=soldier+ant").await;
    assert_eq!((page.all(".introduction").len(), page.value("hero.level")), (0, "9".to_owned()));
}
