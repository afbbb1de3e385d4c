//! The table of spells, and failure as the figure that a question goes by.

use hitdice_combat::games;
use hitdice_combat::page::Widget;
use hitdice_combat::study::{self, Finding, Question, Table};

use crate::studies::{ask, refusal, single, study};
use crate::{BOTH, assert_close};

const WIZARD: &str = "hero.role=wizard&hero.intelligence=18&hero.level=14&monster=gnome\
                      &hero.skills.attack spells=basic";
const KNIGHT: &str = "game=dnethack-3.25&hero.level=14&hero.wisdom=18&weapon=long sword\
                      &hero.skills.attack spells=skilled&monster=troll";

fn spells(query: &str) -> Finding {
    ask(query, Question::Spells)
}

#[track_caller]
fn row<'a>(table: &'a Table, name: &str) -> Vec<&'a str> {
    let row = table.rows.iter().find(|row| row.cells[0].text == name).unwrap();
    row.cells[1..].iter().map(|cell| cell.text.as_str()).collect()
}

#[test]
fn the_games_that_say_that_they_have_spells_have_them() {
    for listing in &games::ALL {
        let book = games::roster(games::bundled(listing)).spellbook();
        assert_eq!(book.is_some(), Question::Spells.is_asked_in(listing), "{}", listing.id);
    }
    let refused = refusal("game=slashem-0.0.8&monster=newt", Question::Spells);
    assert!(refused.message.starts_with("Spells are not worked out in SLASH'EM"));
}

#[test]
fn it_lists_every_spell_whatever_the_action() {
    for action in ["melee", "monster-melee", "cast&spell=light"] {
        let found = spells(&format!("{WIZARD}&hero.worn=plate mail&action={action}"));
        assert_eq!(found.table.columns, ["Spell", "Level", "School", "Power", "Fail"]);
        assert_eq!(found.table.rows.len(), 40);
        // 119 × (20 - 11) / 15 - 11 = 60 succeed.
        assert_eq!(row(&found.table, "force bolt"), ["1", "attack", "5", "40%"]);
    }
}

#[test]
fn each_row_fails_as_often_as_the_cast_that_it_loads() {
    let gear = "hero.worn=robe,helmet,small shield";
    let wizards = BOTH.map(|game| format!("{game}&{WIZARD}&{gear}&weapon=quarterstaff"));
    let knights = ["", "&style=sacred", "&style=shield bash", "&action=monster-melee"]
        .map(|more| format!("{KNIGHT}&hero.worn=robe,helmet,buckler{more}"));
    for query in wizards.iter().chain(&knights) {
        for row in spells(query).table.rows {
            let mut loaded = study(query);
            loaded.load(&row.load, false);
            let figures = single(&loaded).figures;
            let failure = figures.iter().find_map(|figure| match figure.id.as_str() {
                "failure-rate" => Some(figure.value),
                "cast-chance" => Some(1.0 - figure.value),
                _ => None,
            });
            assert_close(row.cells[4].value.unwrap(), failure.unwrap());
        }
    }
}

#[test]
fn without_a_piece_is_what_the_hero_has_who_does_not_wear_it() {
    let pieces = ["robe", "ring mail", "helmet", "small shield"];
    for hero in [WIZARD, KNIGHT] {
        let pieces =
            pieces.map(|it| if hero == KNIGHT { it.replace("small", "kite") } else { it.into() });
        let wearing = |pieces: &[String]| spells(&format!("{hero}&hero.worn={}", pieces.join(",")));
        let dressed = wearing(&pieces);
        for place in 0..pieces.len() {
            let less = wearing(&[&pieces[..place], &pieces[place + 1..]].concat());
            for (with, without) in dressed.spells.iter().zip(&less.spells) {
                assert_eq!(with.without[place].gear, pieces[place]);
                assert_eq!(with.without[place].failure, without.failure);
            }
        }
    }
}

#[test]
fn a_suit_costs_and_a_robe_saves() {
    let gear =
        |worn| spells(&format!("{WIZARD}&action=cast&spell=force bolt&hero.worn={worn}")).gear;
    assert_eq!(gear("plate mail").columns[1], "Effect on force bolt");
    assert_eq!(row(&gear("plate mail"), "plate mail")[0], "costs 40%");
    assert_eq!(row(&gear("plate mail,robe"), "robe")[0], "saves 40%");
    assert_eq!(row(&gear("leather gloves"), "leather gloves"), ["none", "none", "0"]);
}

#[test]
fn pieces_that_hide_each_others_cost_are_taken_off_together() {
    let worn = "plate mail,helmet,gauntlets of power,iron shoes,leather cloak";
    let found = spells(&format!("hero.wisdom=18&hero.level=20&monster=newt&hero.worn={worn}"));
    assert_eq!(found.verdict, "All 40 spells always fail.");
    assert_eq!(row(&found.gear, "helmet"), ["none by itself", "0"]);
    assert_eq!(row(&found.gear, "leather cloak"), ["none", "0"]);
    assert!(row(&found.gear, "all that hinders")[0].starts_with("costs "));
}

#[test]
fn a_quarterstaff_is_listed_where_it_counts() {
    let gear = |game| spells(&format!("{game}&{WIZARD}&weapon=quarterstaff")).gear;
    assert_eq!(gear(BOTH[0]).rows, []);
    assert!(row(&gear(BOTH[1]), "quarterstaff")[0].starts_with("saves "));
    let knight = spells(&KNIGHT.replace("long sword", "quarterstaff"));
    assert!(row(&knight.gear, "quarterstaff")[0].starts_with("saves "));
}

#[test]
fn a_helm_of_brilliance_takes_its_intelligence_with_it() {
    let helmed =
        spells(&format!("{WIZARD}&hero.worn.0=helm of brilliance&hero.worn.0.enchantment=3"));
    let bare = spells(&format!("{WIZARD}&hero.intelligence=15"));
    for (with, without) in helmed.spells.iter().zip(&bare.spells) {
        assert_eq!(with.without[0].failure, without.failure);
    }
    assert!(helmed.remarks.iter().any(|remark| remark.ends_with("taken to be 3 lower.")));
}

#[test]
fn each_set_up_has_a_column_and_a_piece_can_have_one_more() {
    let found = spells(&format!(
        "{WIZARD}&a.hero.worn.0=plate mail&b.hero.worn.0=robe&c.game=rom-2.4&spells.without=plate mail"
    ));
    assert!(found.table.columns[4].starts_with("Fail: plate mail"));
    assert!(found.table.columns[6].ends_with(", without plate mail"));
    assert_eq!(row(&found.table, "force bolt")[3..], ["40%", "0%", "0%"]);
    assert!(found.verdict.starts_with("Robe"), "{}", found.verdict);
    assert!(found.remarks.contains(&"Spells are not worked out in ROM 2.4.".to_owned()));
}

#[test]
fn two_versions_keep_their_own_spells_and_levels() {
    let query = format!("{WIZARD}&b.game=nethack-5.0.0");
    let table = spells(&query).table;
    assert_eq!(row(&table, "sleep")[..3], ["1 or 3", "enchantment", "5 or 15"]);
    assert_eq!(row(&table, "chain lightning")[3], "–");
    let chain = table.rows.iter().find(|row| row.cells[0].text == "chain lightning").unwrap();
    assert_eq!(chain.load.setup, 1);
}

#[test]
fn dnethack_says_which_spells_it_has_and_what_it_leaves_out() {
    let found = spells(KNIGHT);
    assert_eq!(found.table.rows.len(), 9);
    assert!(found.remarks[0].contains("only the spells of the eldritch style"));
    assert!(found.spells.iter().all(|spell| spell.exact));
    let untrained =
        spells(&format!("{KNIGHT}&hero.skills.attack spells=unskilled&hero.worn=plate mail"));
    assert_eq!(untrained.verdict, "All 9 spells always fail, even without your gear.");
    let helmed = spells(&format!("{KNIGHT}&hero.worn=helm of brilliance"));
    assert!(helmed.table.rows.iter().all(|row| !row.exact));
}

#[test]
fn its_controls_are_what_this_hero_casts_with_and_every_school() {
    let paths = |query: &str| {
        let controls = study::inquiry(&study(query)).caster().unwrap();
        (controls.attributes[0].path.clone(), controls.schools.len())
    };
    assert_eq!(paths(WIZARD), ("hero.intelligence".to_owned(), 7));
    assert_eq!(paths("hero.role=priest&monster=newt"), ("hero.wisdom".to_owned(), 7));
    assert_eq!(paths(KNIGHT), ("hero.wisdom".to_owned(), 2));
}

#[test]
fn a_spell_without_damage_is_judged_by_its_failure() {
    let light = format!("{WIZARD}&action=cast&spell=light&hero.worn.0=plate mail");
    let compared = ask(&format!("{light}&b.hero.worn.0=robe"), Question::Compare);
    assert_eq!(compared.verdict, "Robe is best: 0% failure. With plate mail: 40% failure.");
    assert!(compared.table.rows.iter().all(|row| row.exact));

    let plot = ask(&light, Question::Sweep).plot.unwrap();
    assert_eq!([plot.x_axis, plot.y_axis], ["Your intelligence", "Spell failure"]);
    assert_eq!(plot.lines[0].heights[18 - 3], Some(0.4));

    let next = ask(&light, Question::Next);
    assert_eq!(
        next.verdict,
        "Taking off your plate mail gains most: from 40% failure to 0% failure."
    );
    let ranked = ask(&format!("{}&{light}", BOTH[1]), Question::Rank);
    assert!(ranked.verdict.contains("uarterstaff"), "{}", ranked.verdict);
}

#[test]
fn an_attack_spell_goes_by_the_kill_unless_failure_is_asked_for() {
    let bolt = format!("{WIZARD}&action=cast&spell=force bolt&hero.worn.0=plate mail");
    let compared = ask(&format!("{bolt}&b.hero.worn.0=robe"), Question::Compare);
    assert!(compared.verdict.contains("casts to kill"));
    assert_eq!(row(&compared.table, "plate mail").last(), Some(&"40%"));
    let eldritch = format!("{KNIGHT}&style=eldritch&style.spell=fireball");
    for query in [bolt, eldritch] {
        let plot = ask(&format!("{query}&sweep.of=failure"), Question::Sweep).plot.unwrap();
        let heights: Vec<f64> = plot.lines[0].heights.iter().flatten().copied().collect();
        assert!(heights.is_sorted_by(|a, b| a >= b) && heights[0] > heights[22]);
        assert!(
            ask(&format!("{query}&next.of=failure"), Question::Next).verdict.contains("failure")
        );
    }
}

#[test]
fn failure_is_offered_only_to_one_who_casts() {
    let figures = |query: &str| {
        let rows = study::inquiry(&study(query)).controls(Question::Sweep);
        let Widget::Segments(options) = &rows[0][0].widget else { panic!() };
        options.iter().any(|option| option.value == "failure")
    };
    assert!(figures(&format!("{WIZARD}&action=cast&spell=light")) && !figures(WIZARD));
    for (option, question) in [
        ("sweep.of", Question::Sweep),
        ("compare.of", Question::Compare),
        ("next.of", Question::Next),
    ] {
        assert_eq!(refusal(&format!("{WIZARD}&{option}=failure"), question).field, option);
    }
}
