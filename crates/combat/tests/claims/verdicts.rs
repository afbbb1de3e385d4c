//! A verdict says what was measured, and calls nothing mild or level that is only unknown.

use hitdice_combat::study::{Finding, Question};

use crate::assert_close;
use crate::studies::ask;

#[test]
fn every_question_is_measured_against_the_set_and_names_it() {
    let query = "hero.level=12&weapon=katana&monster=newt&targets=troll,ogre&rank.plain=yes";
    let average = |changes: &str| {
        let one = |name| {
            let query = format!("hero.level=12&weapon=katana&monster={name}{changes}");
            ask(&query, Question::Compare).rows[0].outlook.mean_actions.unwrap()
        };
        (one("troll") + one("ogre")) / 2.0
    };
    for question in [Question::Compare, Question::Sweep, Question::Rank, Question::Next] {
        let Finding { verdict, rows, table, plot, .. } = ask(query, question);
        let changes: String =
            rows[0].load.changes.iter().map(|(path, text)| format!("&{path}={text}")).collect();
        assert_close(rows[0].outlook.mean_actions.unwrap(), average(&changes));
        assert!(verdict.ends_with(" Measured against troll and ogre."), "{verdict}");
        assert!(table.csv(&table.view("", None)).ends_with(",\"troll and ogre\"\r\n"));
        assert!(plot.is_none_or(|plot| plot.y_axis.ends_with("against troll and ogre")));
    }
    let monsters = ask(&format!("{query}&rank=monsters&rank.class=T"), Question::Rank);
    assert!(!monsters.verdict.contains("against"), "{}", monsters.verdict);
}

#[test]
fn the_mildest_monster_is_one_whose_damage_is_all_counted() {
    for game in ["nethack-3.6.7", "slashem-0.0.8", "dnethack-3.25"] {
        let query = format!("game={game}&action=monster-melee&hero.hp=10&rank.max=16");
        let finding = ask(&query, Question::Rank);
        let (_, mildest) = finding.verdict.split_once("Mildest: ").unwrap();
        let row = finding.rows.iter().find(|row| mildest.starts_with(&format!("{},", row.name)));
        let outlook = &row.unwrap().outlook;
        assert!(outlook.exact && outlook.mean_damage > Some(0.0), "{}", finding.verdict);
        assert!(finding.rows.is_sorted_by_key(|row| !row.outlook.exact));
    }
}

#[test]
fn an_unknown_figure_sorts_last_and_a_lower_bound_keeps_its_sign() {
    let table =
        ask("game=notnotdnethack&weapon=mace&rank=monsters&rank.class=e", Question::Rank).table;
    let column = table.columns.iter().position(|it| it == "Hits back").unwrap();
    for is_reversed in [false, true] {
        let rows = table.view("", Some((column, is_reversed)));
        assert!(rows.is_sorted_by_key(|row| row.cells[column].value.is_none()));
        assert_eq!(rows.last().unwrap().cells[column].text, "?");
    }
    let bound = table.rows.iter().find(|row| row.cells[column].text.ends_with('+')).unwrap();
    assert!(table.csv(&[bound]).contains(&format!(",{}+,", bound.cells[column].value.unwrap())));
}

#[test]
fn no_weapon_is_best_for_a_spell_that_none_changes() {
    let finding =
        ask("hero.role=wizard&action=cast&spell=force bolt&monster=troll", Question::Rank);
    assert!(finding.verdict.starts_with("It makes no difference"), "{}", finding.verdict);
    assert!(finding.table.rows.iter().all(|row| !row.cells[0].is_best));
}

const LONG: &str = "game=rom-2.4&attacker.level=20&b.attacker.weapon.type=sword";

#[test]
fn fights_that_outlast_what_is_followed_have_no_race() {
    let finding = ask(&format!("{LONG}&defender.hp=2000"), Question::Compare);
    assert!(
        finding.races.is_empty() && finding.verdict.contains("too long"),
        "{}",
        finding.verdict
    );
}

#[test]
fn a_sweep_tells_such_fights_apart_by_their_damage() {
    let query = format!("{LONG}&defender.hp=2000&sweep=attacker.damroll&sweep.from=4&sweep.to=5");
    let finding = ask(&query, Question::Sweep);
    assert_eq!(finding.table.rows[0].cells[1].value, None);
    assert!(!finding.verdict.contains("level"), "{}", finding.verdict);
}

#[test]
fn bare_hands_are_a_flat_line_beside_a_weapons_enchantment() {
    let plot = ask("monster=troll&b.weapon=mace&sweep=weapon.enchantment", Question::Sweep).plot;
    let [bare, mace] = &plot.unwrap().lines[..] else { panic!("there are two set-ups") };
    assert!(bare.heights.iter().all(|height| height.is_some() && *height == bare.heights[0]));
    assert!(mace.heights[7] < mace.heights[0]);
}

#[test]
fn a_line_is_not_named_by_what_is_swept() {
    let query = "monster=troll&a.weapon=Excalibur&a.weapon.enchantment=2&b.weapon=mace";
    assert_eq!(ask(query, Question::Sweep).plot.unwrap().lines[0].name, "Excalibur");
}

#[test]
fn a_sweep_in_steps_reaches_its_end() {
    for (from, to) in [("1", "200"), ("200", "1"), ("7", "7")] {
        let query =
            format!("monster=newt&sweep=monster.hp&sweep.of=hit&sweep.from={from}&sweep.to={to}");
        let values = ask(&query, Question::Sweep).plot.unwrap().values;
        assert_eq!([&values[0], values.last().unwrap()], [from, to]);
    }
}
