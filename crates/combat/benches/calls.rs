//! Times the whole call on each scenario of standard input: JSON text in, JSON text out.
//!
//! It prints milliseconds, a line for each. `tests/site/bench/calls.js` does the same in Chromium.

use std::hint::black_box;
use std::io::{Result, stdin};
use std::time::{Duration, Instant};

use hitdice_combat::{Answer, Scenario, calculate};

/// A scenario counts with the median of this many rounds, each of at least this length.
const ROUNDS: usize = 3;
const ROUND: Duration = Duration::from_millis(2);

fn call(text: &str) {
    let answer = Answer::from(Scenario::from_json(text).and_then(|scenario| calculate(&scenario)));
    black_box(serde_json::to_string(&answer).ok());
}

fn round(text: &str) -> f64 {
    let (start, mut calls) = (Instant::now(), 0);
    while start.elapsed() < ROUND {
        call(black_box(text));
        calls += 1;
    }
    start.elapsed().as_secs_f64() * 1e3 / f64::from(calls)
}

fn main() -> Result<()> {
    for text in stdin().lines() {
        let text = text?;
        call(&text);
        let mut rounds = [(); ROUNDS].map(|()| round(&text));
        rounds.sort_by(f64::total_cmp);
        println!("{}", rounds[ROUNDS / 2]);
    }
    Ok(())
}
