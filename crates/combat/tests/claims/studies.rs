//! Comparisons, sweeps, rankings and the next step.

use hitdice_combat::study::{self, EXAMPLES, Finding, Question, Study};
use hitdice_combat::{InGame, Params, Problem, Report, calculate, games};

use crate::assert_close;

/// The study of a query, whose game is the first unless it names one.
pub fn study(query: &str) -> Study {
    let pairs = query.split('&').filter_map(|pair| pair.split_once('='));
    let pairs = pairs.map(|(key, text)| (key.replace('+', " "), text.replace('+', " ")));
    let (own, fields): (Vec<_>, Vec<_>) =
        pairs.filter(|(key, _)| key != "view").partition(|(key, _)| Study::owns(key));
    let game = fields.iter().find(|(key, _)| key == "game");
    let game = game.map_or(&games::ALL[0], |(_, id)| games::find(id).unwrap());
    let (shared, unread) = Params::read(&game.schema, fields);
    let (study, also_unread) = study::read(shared, &own);
    assert_eq!([unread, also_unread].concat(), []);
    study.games().into_iter().for_each(|game| _ = games::bundled(game));
    study
}

pub fn ask(query: &str, question: Question) -> Finding {
    study::inquiry(&study(query)).ask(question).finish().unwrap()
}

pub fn refusal(query: &str, question: Question) -> Problem {
    study::inquiry(&study(query)).ask(question).finish().unwrap_err().problem
}

pub fn single(study: &Study) -> Report {
    calculate(&study.params(study.in_hand()).scenario().unwrap()).unwrap()
}

fn assert_rows_are_single_results(study: &Study, question: Question, every: usize) {
    let finding = study::inquiry(study).ask(question).finish().unwrap();
    for row in finding.rows.iter().step_by(every) {
        let mut loaded = study.clone();
        loaded.load(&row.load, false);
        let (report, outlook) = (single(&loaded), &row.outlook);
        let figures = [
            (Some(outlook.hit_chance), Some(report.hit_chance)),
            (outlook.mean_damage, report.damage.mean),
            (outlook.mean_actions, report.actions_to_kill.and_then(|kills| kills.mean)),
        ];
        for (ours, theirs) in figures {
            let is_close = |(a, b): (f64, f64)| (a - b).abs() <= 1e-9 * a.abs().max(1.0);
            let agree = ours.zip(theirs).map_or(ours == theirs, is_close);
            assert!(agree, "{}: {ours:?} and {theirs:?}", row.name);
        }
        // An outfit is measured by both sides' attacks, and the single result is only the hero's.
        let is_in_more_doubt = question == Question::Outfit && !outlook.exact;
        assert!(outlook.exact == report.exact || is_in_more_doubt, "{}", row.name);
    }
}

#[test]
fn a_name_that_is_unknown_in_every_row_refuses_a_ranking_at_once() {
    for (query, field) in [
        ("monster=nwet&rank=weapons", "monster.name"),
        ("monster=newt&weapon=mcae&rank=monsters", "weapon.name"),
    ] {
        let first_step = study::inquiry(&study(query)).ask(Question::Rank).step();
        assert_eq!(
            first_step.map(|answer| answer.unwrap_err().problem.field),
            field.to_owned().into()
        );
    }
}

#[test]
fn every_row_of_every_question_in_every_game_is_the_single_result_that_it_loads() {
    for game in &games::ALL {
        let has_monsters = game.example.iter().any(|(path, _)| *path == "monster.name");
        let has_places = games::roster(games::bundled(game)).atlas().is_some();
        let mut study = study::of(Params::read(&game.schema, game.example.iter().copied()).0);
        for &question in Question::ALL.iter().filter(|it| it.is_asked_in(game)) {
            if question != Question::Dangers || has_places {
                assert_rows_are_single_results(&study, question, 3);
            }
        }
        if has_monsters {
            study.set_option("rank", "monsters");
            assert_rows_are_single_results(&study, Question::Rank, 7);
        }
    }
}

#[test]
fn so_is_every_row_of_the_examples() {
    for (_, query) in EXAMPLES {
        let is_asked = |question: &&Question| query.contains(&format!("view={}", question.id()));
        assert_rows_are_single_results(
            &study(query),
            *Question::ALL.iter().find(is_asked).unwrap(),
            1,
        );
    }
}

#[test]
fn the_curves_of_a_comparison_are_those_of_the_single_results() {
    let study = study("hero.level=9&monster=troll&weapon=Vorpal Blade&b.weapon=mace");
    let kills = single(&study).actions_to_kill.unwrap();
    let plot = study::inquiry(&study).ask(Question::Compare).finish().unwrap().plot.unwrap();
    assert_close(plot.lines[0].heights[4].unwrap(), kills.pmf[..4].iter().sum());
}

/// With 1 hit point each fight is a run of misses and one hit.
const ONE_HIT: &str =
    "weapon=dagger&hero.skills.dagger=basic&hero.level=3&monster=newt&monster.hp=1";

#[test]
fn the_chance_of_killing_sooner_is_that_of_two_geometric_waits() {
    let finding =
        ask(&format!("{ONE_HIT}&a=low&a.monster.ac=0&b=high&b.monster.ac=5"), Question::Compare);
    let [low, high] = [0, 1].map(|place| finding.rows[place].outlook.hit_chance);
    let either = 1.0 - (1.0 - low) * (1.0 - high);
    let race = &finding.races[0];
    assert_eq!((race.first.as_str(), low, high), ("high", 0.25, 0.5));
    assert!((race.sooner - high * (1.0 - low) / either).abs() < 1e-8);
    assert!((race.later - low * (1.0 - high) / either).abs() < 1e-8);
    assert_eq!(
        finding.verdict,
        "High is best: 2.00 attacks to kill, 50% fewer than with low. It kills sooner 60% of the time, and later 20%."
    );
}

#[test]
fn the_verdict_counts_instant_kills_and_not_damage_alone() {
    let query =
        "hero.level=30&monster=troll&monster.hp=3000&a.weapon=Vorpal Blade&b.weapon=Frost Brand";
    let finding = ask(query, Question::Compare);
    assert!(finding.rows[0].outlook.mean_damage < finding.rows[1].outlook.mean_damage);
    assert!(finding.verdict.starts_with("Vorpal Blade is best"), "{}", finding.verdict);
    assert!(finding.table.rows[0].cells.last().unwrap().value.unwrap() > 0.999_999);
}

#[test]
fn on_the_monsters_turn_the_longer_fight_is_the_better() {
    let finding =
        ask("action=monster-melee&monster=troll&a.hero.ac=5&b.hero.ac=-10", Question::Compare);
    assert!(finding.verdict.starts_with("AC -10 is best"), "{}", finding.verdict);
}

#[test]
fn a_sweep_marks_where_double_damage_passes_a_d10() {
    // 2 × (4.5 + e) = 4.5 + e + 5.5 at e = 1.
    let query = "hero.level=30&hero.luck=13&hero.skills.long sword=basic&monster=newt&a.weapon=Excalibur&b.weapon=Frost Brand&sweep.of=damage";
    let finding = ask(query, Question::Sweep);
    assert_eq!(
        finding.verdict,
        "Excalibur is best at +0. Excalibur and Frost Brand are level at +1. Frost Brand is best from +2 on."
    );
    let crossings = finding.plot.unwrap().crossings;
    assert_eq!(crossings.len(), 1);
    assert_close(crossings[0].0, 1.0);
    assert_close(crossings[0].1, 11.0);
}

#[test]
fn a_sweep_takes_ranks_and_strengths_and_long_runs_in_steps() {
    let values =
        |options| ask(&format!("{ONE_HIT}&{options}"), Question::Sweep).plot.unwrap().values;
    assert_eq!(values("sweep=hero.skills.dagger"), ["Unskilled", "Basic", "Skilled", "Expert"]);
    assert_eq!(
        values("sweep=hero.strength&sweep.from=18/91&sweep.to=19"),
        ["18/91", "18/**", "19"]
    );
    assert_eq!(values("sweep=monster.hp&sweep.from=1&sweep.to=1001").len(), 101);
}

#[test]
fn a_question_that_cannot_be_answered_names_its_cause() {
    let field = |options, question| refusal(&format!("{ONE_HIT}&{options}"), question).field;
    assert_eq!(field("sweep=hero.role", Question::Sweep), "sweep");
    assert_eq!(field("sweep=hero.luck&sweep.to=14", Question::Sweep), "sweep.to");
    assert_eq!(field("rank=styles", Question::Rank), "rank");
    assert_eq!(field("targets=demons,trol", Question::Rank), "targets");
    assert!(
        refusal(&format!("{ONE_HIT}&b=odd&b.hero.level=99"), Question::Compare)
            .message
            .starts_with("Odd, your level: Expected")
    );
}

#[test]
fn a_set_is_the_average_of_its_members_and_names_the_worst() {
    let hero = "hero.level=12&weapon=katana";
    let row = |rest: &str| ask(&format!("{hero}&{rest}"), Question::Compare).rows.remove(0).outlook;
    let [newt, troll] =
        ["newt", "troll"].map(|name| row(&format!("monster={name}")).mean_actions.unwrap());
    let both = row("targets=Troll, newt");
    assert_close(both.mean_actions.unwrap(), (newt + troll) / 2.0);
    assert_eq!(both.worst_case, Some("troll"));

    let undead = row("targets=undead");
    assert_eq!((undead.worst_case, undead.endless), (Some("shade"), vec!["shade"]));
}

#[test]
fn weapons_rank_at_the_roles_caps_and_without_artifacts() {
    let ranking = |options| {
        ask(&format!("hero.role=wizard&hero.level=10&monster=troll&{options}"), Question::Rank).rows
    };
    let damage = |rows: &[hitdice_combat::study::Entry], name| {
        rows.iter().find(|row| row.name == name).map(|row| row.outlook.mean_damage)
    };
    let (present, capped) = (ranking(""), ranking("rank.caps=yes&rank.plain=yes"));
    assert!(present.is_sorted_by_key(|row| row.outlook.mean_actions.unwrap_or(f64::INFINITY)));
    assert!(damage(&capped, "dagger") > damage(&present, "dagger"));
    assert_eq!(damage(&capped, "katana"), damage(&present, "katana"));
    assert!(damage(&present, "Mjollnir").is_some() && damage(&capped, "Mjollnir").is_none());
}

#[test]
fn the_off_hand_takes_only_what_play_allows() {
    let rows = ask("weapon=katana&monster=troll&rank=offhands", Question::Rank).rows;
    let has = |name| rows.iter().any(|row| row.name == name);
    assert!(
        has("one weapon") && has("silver saber") && !has("Grayswandir") && !has("two-handed sword")
    );
}

#[test]
fn monsters_are_filtered_and_hit_back() {
    let rows = ask("rank=monsters&rank.class=V&rank.trait=Undead&rank.max=14", Question::Rank).rows;
    assert_eq!(
        rows.iter().map(|row| row.name.as_str()).collect::<Vec<_>>(),
        ["vampire", "vampire lord"]
    );
    let its_round = single(&study("action=monster-melee&monster=vampire"));
    assert_close(
        rows[0].hits_back.as_ref().unwrap().mean_damage.unwrap(),
        its_round.damage.mean.unwrap(),
    );
}

#[test]
fn the_next_step_stops_at_the_roles_cap() {
    let steps = |rank| {
        let query = format!("hero.role=wizard&weapon=mace&hero.skills.mace={rank}&monster=vampire");
        ask(&query, Question::Next).rows.into_iter().map(|row| row.name).collect::<Vec<_>>()
    };
    assert_eq!(steps("unskilled")[0], "Mace skill to basic");
    assert!(steps("basic").contains(&"Weapon blessed".to_owned()));
    assert!(!steps("basic").iter().any(|step| step.contains("skill")));
}

#[test]
fn a_name_stays_text_in_a_spreadsheet() {
    let (mut study, name) = (study(&format!("{ONE_HIT}&b.hero.luck=1")), r#"=SUM("1",2)"#);
    study.rename(name);
    let table = study::inquiry(&study).ask(Question::Compare).finish().unwrap().table;
    let csv = table.csv(&table.view("sum", None));
    assert_eq!(csv.lines().count(), 2);
    assert!(csv.lines().nth(1).unwrap().starts_with(r#""'=SUM(""1"",2)",1."#), "{csv}");
}

#[test]
fn the_hero_is_shared_unless_an_edit_is_for_one_alone() {
    let mut study = study("weapon=mace&monster=troll");
    study.duplicate();
    let mut edit =
        |path, text, alone| study.edit(games::bundled(&games::ALL[0]), path, text, alone);
    edit("weapon.name", "katana", false);
    edit("hero.level", "9", false);
    edit("hero.luck", "3", true);
    let seen = |params: Params| {
        ["weapon.name", "hero.level", "hero.luck"]
            .map(|path| params.get(path).unwrap_or("").to_owned())
    };
    assert_eq!(seen(study.params(0)), ["mace", "9", ""]);
    assert_eq!(study.names(), ["mace", "katana, Luck 3"]);

    study.select(0);
    study.remove();
    assert_eq!(
        (seen(study.shared().clone()), study.pairs().len()),
        (["katana", "9", "3"].map(String::from), 0)
    );
}

#[test]
fn an_off_hand_ranking_says_why_each_pair_is_left_out() {
    let finding =
        ask("hero.role=samurai&weapon=katana&monster=troll&rank=offhands", Question::Rank);
    let has = |name| finding.rows.iter().any(|row| row.name == name);
    assert!(has("dagger") && !has("two-handed sword") && !has("bow"));
    for reason in ["Left out (not as a pair)", "Pairs whose second weapon only bashes"] {
        assert!(finding.remarks.iter().any(|remark| remark.starts_with(reason)), "{reason}");
    }
}

#[test]
fn a_ranking_refuses_a_role_that_only_another_edition_has() {
    let query = "hero.role=yeoman&monster=troll&rank=weapons";
    assert_eq!(refusal(query, Question::Rank).field, "hero.role");
}

const KING: &str = "monster=Elvenking&monster.gear=generated";

#[test]
fn a_rare_kit_that_cannot_be_hit_does_not_make_the_worse_weapon_best() {
    let query = format!("{KING}&hero.level=16&a.weapon=katana&b.weapon=orcish dagger");
    let finding = ask(&query, Question::Compare);
    let [katana, dagger] = [0, 1].map(|place| &finding.rows[place].outlook);
    assert_eq!((katana.mean_actions, dagger.mean_actions.is_some()), (None, true));
    assert!(katana.actions().unwrap() < dagger.actions().unwrap());
    assert!(finding.verdict.starts_with("Katana is best"), "{}", finding.verdict);
    assert!(finding.verdict.contains("(<0.01% of fights may never end)"), "{}", finding.verdict);
    assert_eq!(finding.table.rows[0].cells[1].value, katana.mean_actions_if_ends);

    let ranked = ask(&query, Question::Rank).rows;
    let place = |name| ranked.iter().position(|row| row.name == name).unwrap();
    assert!(place("katana") < place("orcish dagger"));
    assert_close(ranked[place("katana")].outlook.actions().unwrap(), katana.actions().unwrap());
}

#[test]
fn nor_does_it_take_the_length_out_of_a_short_fights_sentence() {
    let archer = "hero.role=ranger&hero.level=10&hero.skills.bow=expert&weapon=bow&ammo=arrow";
    let report = single(&study(&format!("{KING}&action=fire&{archer}")));
    let kills = report.actions_to_kill.unwrap();
    assert_eq!((kills.mean, kills.usual_mean().unwrap().round()), (None, 4.0));
    let said = "volleys on average (<0.01% of fights may never end)";
    assert!(report.summary.contains(said), "{}", report.summary);
}

#[test]
fn a_fight_that_often_does_not_end_has_no_usual_length() {
    let report = single(&study(&format!("{KING}&hero.luck=-3&weapon=katana")));
    let kills = report.actions_to_kill.unwrap();
    assert!(kills.endless_chance.unwrap() > 0.01 && kills.mean_if_ends.is_some());
    assert_eq!(kills.usual_mean(), None);
    assert!(report.summary.contains("may take more than 1000 attacks: "), "{}", report.summary);
}
