//! Claims about the games and the format, made through the public scenario, with figures worked
//! out from the rules.

mod advice;
mod areas;
mod artifacts;
mod corpses_and_gems;
mod crowd;
mod dangers;
mod dnethack;
mod dnethack_coverage;
mod dnethack_fights;
mod dnethack_form;
mod dnethack_kits;
mod dnethack_pasting;
mod dnethack_roles;
mod dnethack_styles;
mod dnethack_weapons;
mod editions;
mod effect_studies;
mod equipment;
mod equipment_form;
mod evilhack;
mod evilhack_page;
mod fights;
mod format;
mod forms;
mod gear;
mod generator;
mod heroes;
mod limits;
mod matchup;
mod melee;
mod missiles;
mod mud;
mod mud_fights;
mod mud_growth;
mod mud_screens;
mod notes;
mod options;
mod outfits;
mod page;
mod peril;
mod random_scenarios;
mod rounds;
mod slashem;
mod slashem_fights;
mod special_attacks;
mod spell_table;
mod spells;
mod studies;
mod sums;
mod tables;
mod techniques;
mod verdicts;
mod wands;
mod whole_fights;
mod wiki_tables;
mod wins;
mod words;

use hitdice_combat::games::{self, Game};
use hitdice_combat::{InGame, NoteKind, Params, Problem, Report, calculate};

const BOTH: [&str; 2] = ["game=nethack-3.6.7", "game=nethack-5.0.0"];

/// Parameters as a link writes them. The game is NetHack 3.6.7 unless they name another.
fn params(query: &str) -> Params {
    let pairs = query.split('&').filter_map(|pair| pair.trim_start().split_once('='));
    let game =
        pairs.clone().find(|(path, _)| *path == "game").map_or("nethack-3.6.7", |(_, id)| id);
    let (params, unread) = Params::read(&games::find(game).unwrap().schema, pairs);
    assert_eq!(unread, []);
    params
}

fn game_of(params: &Params) -> Game {
    games::bundled(params.game().unwrap())
}

fn attempt(query: &str) -> Result<Report, Problem> {
    calculate(&params(query).scenario()?)
}

#[track_caller]
fn report(query: &str) -> Report {
    attempt(query).unwrap()
}

/// The least, the most and the mean of the first swing's hit.
#[track_caller]
fn hit(query: &str) -> (i32, i32, f64) {
    let hit = report(query).swings.remove(0).damage_on_hit.unwrap();
    (hit.min, hit.max, (hit.mean.unwrap() * 1e9).round() / 1e9)
}

/// One of the action's own figures.
#[track_caller]
fn figure(query: &str, id: &str) -> f64 {
    report(query).figures.iter().find(|figure| figure.id == id).unwrap().value
}

/// The fields that have a note of this kind.
fn noted(report: &Report, kind: NoteKind) -> Vec<&str> {
    report.notes.iter().filter(|note| note.kind == kind).map(|note| note.field.as_str()).collect()
}

/// Holds the solver's number of actions to kill against fights that are played with seeded dice, which
/// share none of its short cuts. The two means may differ by four standard errors.
#[track_caller]
fn assert_agrees_with_play(query: &str) {
    const FIGHTS: u32 = 1_000;
    let encounter = hitdice_combat::encounter(&params(query).scenario().unwrap()).unwrap();
    let kills = encounter.report().actions_to_kill.unwrap();
    assert!(kills.tail.unwrap() < 1e-9 && kills.endless_chance == Some(0.0));
    assert_close(kills.pmf.iter().sum::<f64>() + kills.tail.unwrap(), 1.0);

    let full = encounter.hit_points.as_ref().unwrap();
    let length = |seed: u32| encounter.engine.play(full, seed.into(), 1_000).actions.len() as f64;
    let played = (0..FIGHTS).map(length).sum::<f64>() / f64::from(FIGHTS);
    let (mean, error) = (kills.mean.unwrap(), kills.deviation.unwrap() / f64::from(FIGHTS).sqrt());
    assert!(error < 0.02 * mean, "so few fights would prove little");
    assert!((played - mean).abs() < 4.0 * error, "{played} in play, but {mean} worked out");
}

#[track_caller]
fn assert_close(found: f64, expected: f64) {
    assert!((found - expected).abs() < 1e-9, "{found} is not {expected}");
}
