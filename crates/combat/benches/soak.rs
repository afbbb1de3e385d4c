//! Works out seeded random scenarios of every game and action, and checks that each result adds up.
//!
//! The first argument is how many, and the default is a million. The second is the seed, and the default
//! is 0. Many numbers are drawn at their limits, unless the word `ordinary` follows.
//!
//! Every scenario has its fight to the kill, and about a third ask for the whole fight too. Each
//! one that fails or comes near the limit of time is printed as JSON.

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/claims/generator.rs"]
mod generator;
#[path = "../tests/claims/sums.rs"]
mod sums;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::process::ExitCode;
use std::time::Duration;

use cpu_time::ThreadTime;
use generator::Generator;
use hitdice_combat::{Scenario, calculate, games};

/// The command line has the same allocator.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Each scenario should be answered or refused within this much processor time.
const LIMIT: Duration = Duration::from_secs(1);

#[derive(Debug, Default)]
struct Tally {
    scenarios: usize,
    whole_fights_asked: usize,
    whole_fights_answered: usize,
    failed: usize,
    over_the_limit: usize,
    slowest: Duration,
    total: Duration,
}

impl Tally {
    fn add(&mut self, scenario: &Scenario) {
        let start = ThreadTime::now();
        let fought = catch_unwind(AssertUnwindSafe(|| {
            let report = calculate(scenario).unwrap();
            sums::assert_adds_up(&report);
            report.fight.is_some()
        }));
        let mut time = start.elapsed();
        // A shared machine can slow any one run, so a time that would set a record is taken again.
        if fought.is_ok() && time > self.slowest.min(LIMIT) {
            let start = ThreadTime::now();
            _ = std::hint::black_box(calculate(scenario));
            time = time.min(start.elapsed());
        }
        self.scenarios += 1;
        self.whole_fights_asked += usize::from(scenario["fight"].is_object());
        self.whole_fights_answered += usize::from(matches!(fought, Ok(true)));
        self.failed += usize::from(fought.is_err());
        self.over_the_limit += usize::from(time > LIMIT);
        (self.slowest, self.total) = (self.slowest.max(time), self.total + time);
        if fought.is_err() || time > LIMIT * 4 / 5 {
            println!(
                "{} in {time:.2?}: {}",
                if fought.is_err() { "failed" } else { "slow" },
                **scenario
            );
        }
    }
}

fn main() -> ExitCode {
    let mut numbers = std::env::args().filter_map(|word| word.parse::<usize>().ok());
    let (count, seed) = (numbers.next().unwrap_or(1_000_000), numbers.next().unwrap_or(0));
    let mut sources: Vec<_> = (games::ALL.iter().zip((seed * games::ALL.len()) as u64..))
        .map(|(listing, seed)| {
            let mut generator = Generator::new(listing, seed);
            generator.is_ordinary = std::env::args().any(|word| word == "ordinary");
            let mut actions = generator.actions();
            actions.retain(|action| generator.accepted(action).is_some());
            (generator, actions.into_iter().cycle())
        })
        .collect();
    let mut tally = Tally::default();
    for place in (0..sources.len()).cycle() {
        let (generator, actions) = &mut sources[place];
        let Some(scenario) = actions.next().and_then(|it| generator.accepted(&it)) else {
            continue;
        };
        tally.add(&scenario);
        if tally.scenarios % 10_000 == 0 || tally.scenarios >= count {
            println!("{tally:?}");
        }
        if tally.scenarios >= count {
            break;
        }
    }
    // Only Linux has this file.
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    status.lines().filter(|line| line.starts_with("VmHWM")).for_each(|peak| println!("{peak}"));
    if tally.failed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
