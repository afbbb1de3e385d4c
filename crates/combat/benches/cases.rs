//! Times the whole call on every reference scenario: JSON text in, JSON text out, nothing cached.
//!
//! Beside it, in the same run, it times what a simulation of the same rules would cost.

use std::hint::black_box;
use std::time::Instant;

use hitdice_combat::{Scenario, calculate, encounter, games};
use serde_json::Value;

/// Each scenario counts with the median of this many runs.
const RUNS: usize = 9;

/// The fights that are timed. A simulation needs about a million for three good digits.
const FIGHTS: u32 = 20;

fn milliseconds(work: impl Fn()) -> f64 {
    let time = |_| {
        let start = Instant::now();
        work();
        start.elapsed().as_secs_f64() * 1e3
    };
    percentile(&mut (0..RUNS).map(time).collect::<Vec<_>>(), 50)
}

fn percentile(values: &mut [f64], percent: usize) -> f64 {
    values.sort_by(f64::total_cmp);
    values[(values.len() - 1) * percent / 100]
}

fn main() {
    println!(
        "{:<16} {:>6} {:>10} {:>10} {:>10} {:>16}",
        "game", "cases", "median ms", "99% ms", "slowest ms", "example fights"
    );
    for game in &games::ALL {
        let path = format!("{}/tests/cases/{}.jsonl", env!("CARGO_MANIFEST_DIR"), game.id);
        let (mut times, mut ratios) = (Vec::new(), Vec::new());
        for line in std::fs::read_to_string(path).unwrap().lines() {
            let text = serde_json::from_str::<Value>(line).unwrap()["scenario"].to_string();
            let Ok(fight) = encounter(&Scenario::from_json(&text).unwrap()) else { continue };
            let exact = milliseconds(|| {
                let report = calculate(&Scenario::from_json(black_box(&text)).unwrap()).unwrap();
                black_box(serde_json::to_string(&report).unwrap());
            });
            let sampled =
                milliseconds(|| (0..FIGHTS).for_each(|seed| drop(black_box(fight.roll(seed)))));
            times.push(exact);
            ratios.push(exact / sampled * f64::from(FIGHTS));
        }
        let [median, most, slowest] = [50, 99, 100].map(|percent| percentile(&mut times, percent));
        let ratio = percentile(&mut ratios, 50);
        println!(
            "{:<16} {:>6} {median:>10.3} {most:>10.3} {slowest:>10.3} {ratio:>16.1}",
            game.id,
            times.len()
        );
    }
    println!(
        "\nexample fights: how many seeded fights cost as much as one exact answer, at the median"
    );
}
