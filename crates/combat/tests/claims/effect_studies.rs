//! Questions about an action that is made for its effect.

use hitdice_combat::page::preview;
use hitdice_combat::study::Question;

use crate::studies::ask;
use crate::{assert_close, game_of, params, report};

const SLEEP: &str = "action=zap&wand=wand of sleep&monster=mumak";

#[test]
fn a_comparison_goes_by_the_effect_and_gives_an_attack_its_chance_to_kill_at_once() {
    let others = "b.wand=wand of slow monster&c.wand=wand of fire";
    let found = ask(&format!("{SLEEP}&monster.hp=7&{others}"), Question::Compare);
    // A ray hits AC 0 four times in five, and only six 1s leave a hit point.
    for (row, chance) in found.rows.iter().zip([0.8, 1.0, 0.8 * (1.0 - 1.0 / 46_656.0)]) {
        assert_close(row.outlook.effect_chance.unwrap(), chance);
    }
    assert!(found.verdict.contains("is best: 100% to slow it."), "{}", found.verdict);
}

#[test]
fn a_zap_ranks_monsters_and_each_row_is_its_single_result() {
    let found = ask(&format!("{SLEEP}&rank.class=D"), Question::Rank);
    assert!(found.verdict.ends_with(" 0% to put it to sleep."), "{}", found.verdict);
    for row in &found.rows {
        let single = report(&format!("action=zap&wand=wand of sleep&monster={}", row.name));
        assert_close(row.outlook.effect_chance.unwrap(), single.main_effect.unwrap().chance);
    }
}

#[test]
fn a_zap_is_swept_over_its_distance() {
    let plot = ask(SLEEP, Question::Sweep).plot.unwrap();
    assert_eq!(plot.y_axis, "Chance to put it to sleep");
    let heights = &plot.lines[0].heights;
    assert_close(heights[6].unwrap(), 0.8);
    assert_close(heights[11].unwrap(), 0.8 * 2.0 / 7.0);
}

#[test]
fn the_next_step_for_a_disabling_spell_may_be_to_take_armor_off() {
    let wizard = "hero.role=wizard&hero.intelligence=18&hero.level=5&hero.worn=plate mail";
    let found = ask(&format!("{wizard}&action=cast&spell=sleep&monster=troll"), Question::Next);
    assert!(
        found.verdict.starts_with("Taking off your plate mail gains most"),
        "{}",
        found.verdict
    );
}

#[test]
fn a_picker_says_what_chance_a_wand_would_have() {
    let (before, after) = (params("action=zap&wand=wand of fire&monster=mumak"), params(SLEEP));
    let words = preview(game_of(&after), "wand.name", &before, &after);
    assert_eq!(words.as_deref(), Some("80% to put it to sleep"));
}

#[test]
fn the_roll_to_resist_is_explained_with_its_source() {
    // An air elemental has magic resistance 30, and is level 8.
    let zap = report("action=zap&wand=wand of slow monster&monster=air elemental");
    let rolls = serde_json::to_value(&zap.rolls).unwrap();
    assert_eq!(rolls[0]["steps"][2]["max"], 104);
    assert_eq!(rolls[0]["steps"][2]["source"]["function"], "resist");
    assert_close(zap.figures[0].value, 30.0 / 104.0);
}
