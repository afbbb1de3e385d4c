//! Comparisons, sweeps and rankings by the chance to win a whole fight.

use hitdice_combat::page::{Fate, Outcome};
use hitdice_combat::report::{Fight, Lean};
use hitdice_combat::study::{self, Entry, Question, Table};

use crate::studies::{ask, single, study};
use crate::{BOTH, assert_close, report};

const HERO: &str = "hero.level=6&hero.hp=30&hero.ac=4&weapon=long sword";
const BY_WINS: &str = "compare.of=win&sweep.of=win&rank.of=win";

fn won(row: &Entry) -> f64 {
    row.outlook.fight.as_ref().unwrap().chance_won
}

#[test]
fn every_row_is_the_whole_fight_that_it_loads() {
    let questions = [
        (Question::Compare, "b.weapon=mace&c.fight.first=monster"),
        (Question::Sweep, "sweep=hero.ac&sweep.from=3&sweep.to=0"),
        (Question::Rank, "rank=weapons&rank.plain=yes"),
        (Question::Rank, "rank=monsters&rank.class=a"),
    ];
    for (game, (question, options)) in BOTH.iter().flat_map(|game| questions.map(|it| (game, it))) {
        let study = study(&format!("{game}&{HERO}&monster=wolf&fight=yes&{BY_WINS}&{options}"));
        let rows = study::inquiry(&study).ask(question).finish().unwrap().rows;
        for row in rows.iter().step_by(rows.len().div_ceil(6)) {
            let mut loaded = study.clone();
            loaded.load(&row.load, false);
            let report = single(&loaded);
            let (fight, odds) = (report.fight.unwrap(), row.outlook.fight.as_ref().unwrap());
            assert_eq!((&odds.outcomes, &odds.caveats), (&fight.outcomes, &fight.caveats));
            assert_close(odds.chance_won, fight.chance_of(Fight::WON));
            assert_close(odds.chance_dead, *fight.dead_by_turn.last().unwrap());
            assert_eq!(row.outlook.exact, report.exact, "{}", row.name);
        }
    }
}

#[test]
fn armor_wins_a_comparison_that_the_quickest_kill_calls_level() {
    let query = format!("{HERO}&monster=wolf&a=thin&b=thick&b.hero.ac=-5");
    let by_kills = ask(&format!("{query}&fight=yes"), Question::Compare);
    assert!(by_kills.verdict.contains("are level"), "{}", by_kills.verdict);
    assert!(by_kills.rows.iter().all(|row| row.outlook.fight.is_none()));

    let finding = ask(&format!("{query}&{BY_WINS}"), Question::Compare);
    assert!(finding.verdict.starts_with("Thick is best"), "{}", finding.verdict);
    let deaths = report(&format!("{HERO}&monster=wolf&fight=yes")).fight.unwrap().dead_by_turn;
    let thin = &finding.plot.unwrap().lines[0].heights;
    assert_eq!((thin[0], thin[5]), (Some(0.0), Some(deaths[4])));
}

#[test]
fn a_fight_that_is_not_exact_never_beats_one_that_is() {
    let query = format!("{HERO}&monster=wolf&a=plain&b=odd&b.hero.riding=yes&b.hero.hp=300");
    let finding = ask(&format!("{query}&{BY_WINS}"), Question::Compare);
    assert!(finding.verdict.starts_with("Plain: "), "{}", finding.verdict);
    assert!(finding.verdict.ends_with("not all is worked out: odd."), "{}", finding.verdict);
    let marks = finding.table.rows.iter().map(|row| (row.exact, row.cells[0].is_best));
    assert_eq!(marks.collect::<Vec<_>>(), [(true, true), (false, false)]);

    let finding = ask(&format!("{HERO}&monster=wolf&{BY_WINS}&rank.usable=no"), Question::Rank);
    let exact = finding.rows.iter().take_while(|row| row.outlook.exact).count();
    let (ranked, apart) = finding.rows.split_at(exact);
    assert!(ranked.is_sorted_by(|a, b| won(a) >= won(b) - 1e-8));
    assert!(apart.iter().all(|row| !row.outlook.exact));
    assert!(apart.iter().any(|row| row.name == "Stormbringer"));
    assert!(finding.remarks.iter().any(|remark| remark.starts_with("Listed last")));
}

#[test]
fn a_sweep_never_takes_a_missing_fight_for_the_best() {
    let query = format!("{HERO}&monster=wolf&a=here&b=there&b.hero.form=troll&sweep.to=2");
    let finding = ask(&format!("{query}&{BY_WINS}"), Question::Sweep);
    let verdict = "Here is best all the way from 10 to 2. The figures for there are not exact.";
    assert_eq!(finding.verdict, verdict);
    assert_eq!(finding.table.rows[0].cells[2].text, "?");
}

#[test]
fn a_row_is_marked_where_real_play_is_deadlier_and_the_reason_is_given() {
    let query = format!("{HERO}&monster=wraith&a=bare&b=proof&b.hero.resistances=drain life");
    let finding = ask(&format!("{query}&{BY_WINS}"), Question::Compare);
    let (table, rows) = (&finding.table, finding.table.view("", None));
    assert_eq!((rows[0].caveats[0].lean, rows[1].caveats.len()), (Lean::TooHopeful, 0));
    let reason = &rows[0].caveats[0].message;
    assert_eq!(Table::reasons(&rows), [format!("Too hopeful for bare. {reason}")]);
    assert!(table.csv(&rows).contains(reason) && finding.verdict.contains("(too hopeful)"));

    let sweep = ask(&format!("{query}&{BY_WINS}&sweep.to=1"), Question::Sweep).verdict;
    assert!(sweep.ends_with("The figures for bare are too hopeful."), "{sweep}");
}

#[test]
fn a_set_is_the_average_of_its_fights_and_keeps_their_caveats() {
    let row =
        |rest: &str| ask(&format!("{HERO}&{BY_WINS}&{rest}"), Question::Compare).rows.remove(0);
    let both = row("targets=newt,wraith");
    assert_close(won(&both), (won(&row("monster=newt")) + won(&row("monster=wraith"))) / 2.0);
    assert_eq!(both.outlook.worst_case, Some("wraith"));
    assert!(both.outlook.fight.unwrap().caveats[0].message.starts_with("Against wraith: "));
}

#[test]
fn stoning_is_neither_a_win_nor_hidden_behind_a_low_chance_of_death() {
    let query = format!("{HERO}&monster=cockatrice&fight=yes");
    let outcomes = Outcome::all(&report(&query).fight.unwrap());
    assert_close(outcomes.iter().map(|outcome| outcome.chance).sum(), 1.0);
    assert!(outcomes[0].fate == Fate::Won && outcomes.is_sorted_by_key(|outcome| outcome.fate));
    let stoning = outcomes.iter().find(|outcome| outcome.fate == Fate::Dying).unwrap();
    assert!(stoning.label.contains("stone") && stoning.prevented_by.is_some());

    let table = ask(&format!("{query}&{BY_WINS}"), Question::Compare).table;
    assert_eq!(table.columns[3], "Ends otherwise");
    assert!(table.rows[0].cells[3].text.ends_with("(stoning)"));
    assert_close(table.rows[0].cells[3].value.unwrap(), stoning.chance);
}

#[test]
fn a_thief_who_takes_no_hit_points_is_not_called_harmless() {
    let report = report("action=monster-melee&monster=wood nymph");
    let [damage, warning] = [
        "The wood nymph hits you every time, but takes no hit points.",
        "In 100% of rounds, you are robbed.",
    ];
    assert_eq!(report.summary, format!("{damage} {warning}"));
    assert_eq!(report.summary_of_the_damage(), damage);
    assert_eq!(report.hazards[0].describe(report.action_name), warning);
}

#[test]
fn a_ranking_of_unarmed_monsters_says_that_they_are() {
    let ranking = |rest: &str| {
        let query = format!("{HERO}&monster=newt&{BY_WINS}&rank=monsters&rank.class=o&rank.max=4");
        let finding = ask(&format!("{query}&{rest}"), Question::Rank);
        let orc = finding.rows.iter().find(|row| row.name == "hill orc").unwrap();
        (won(orc), finding.remarks.iter().any(|remark| remark.contains("weaker than in play")))
    };
    let (bare, armed) = (ranking(""), ranking("monster.as_met=yes"));
    assert!(bare.0 > armed.0 && bare.1 && !armed.1);
}
