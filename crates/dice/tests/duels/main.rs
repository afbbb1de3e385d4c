//! Seeded random duels against brute force, and example duels against the exact result.

mod brute_force;
mod program;
mod solo;
mod twins;

use brute_force::Figures;
use hitdice_dice::duel::{self, Ending, Method, Side, Verdict};
use hitdice_dice::{Pmf, TooLarge, pace};
use program::{Deed, Instruction, Phase, Program, When};

fn solve(program: &Program, method: Method) -> Result<Verdict, TooLarge> {
    pace::finish(duel::solve(program, &program.lineup, method, &mut duel::Budget::default()))
}

fn figures(verdict: &Verdict) -> Figures {
    let mut figures = Figures::from([
        ("died".into(), verdict.died),
        ("killed outright".into(), verdict.killed_outright),
        ("undecided".into(), verdict.undecided),
    ]);
    for (name, pmf) in
        [("won with", &verdict.won), ("turn", &verdict.turns), ("death", &verdict.deaths)]
    {
        figures.extend(pmf.iter().map(|(value, chance)| (format!("{name} {value}"), chance)));
    }
    for (name, list) in [("ending", &verdict.endings), ("mark", &verdict.marks)] {
        figures.extend(list.iter().map(|(mark, chance)| (format!("{name} {mark}"), *chance)));
    }
    figures
}

fn assert_close(ours: &Figures, theirs: &Figures, within: impl Fn(f64) -> f64, seed: u64) {
    for name in ours.keys().chain(theirs.keys()) {
        let [ours, theirs] =
            [ours, theirs].map(|figures| figures.get(name).copied().unwrap_or(0.0));
        assert!((ours - theirs).abs() <= within(ours), "seed {seed}, {name}: {ours}, not {theirs}");
    }
}

#[test]
fn both_methods_give_what_brute_force_does() {
    for seed in 0..600 {
        let program = Program::random(seed);
        let expected = brute_force::figures(&program);
        for method in [Method::Cheapest, Method::Together] {
            let found = figures(&solve(&program, method).unwrap());
            // The solver may stop early, but only once less than 1e-9 is left.
            let has_stopped = found["undecided"] < 1e-9 && found["undecided"] > 0.0;
            assert_close(&found, &expected, |_| if has_stopped { 1e-9 } else { 1e-12 }, seed);
        }
    }
}

#[test]
fn an_estimate_is_off_by_no_more_than_its_tolerance() {
    const TOLERANCE: f64 = 1e-3;
    let mut rough = 0;
    for seed in 0..600 {
        let (program, budget) = (Program::random(seed), &mut duel::Budget::default());
        let exact = solve(&program, Method::Cheapest).unwrap();
        let wanted = duel::Wanted::Estimate(TOLERANCE);
        let found =
            pace::finish(duel::solve_for(wanted, &program, &program.lineup, budget)).unwrap();
        for error in [exact.died - found.died, exact.won.total() - found.won.total()] {
            assert!(error.abs() <= TOLERANCE, "seed {seed}: {error}");
        }
        rough += usize::from(found.undecided > exact.undecided + 1e-6);
    }
    assert!(rough > 10, "only {rough} of these duels stopped early");
}

#[test]
fn seeded_duels_agree_with_the_exact_result() {
    const TRIALS: u32 = 2_000;
    for seed in 0..30 {
        let (program, mut seen) = (Program::random(seed), Figures::new());
        for trial in 0..TRIALS {
            let example = duel::play(&program, &program.lineup, trial.into());
            let (turn, death) =
                (format!("turn {}", example.turns.len()), format!("death {}", example.turns.len()));
            let mut names = match example.ending {
                Ending::Won => vec![format!("won with {}", example.player_left), turn],
                Ending::Died => vec!["died".into(), turn, death],
                Ending::KilledOutright => vec!["killed outright".into(), turn, death],
                Ending::Stopped(mark) => vec![format!("ending {mark}"), turn],
                Ending::Undecided => vec!["undecided".into()],
            };
            names.extend(example.marks.iter().map(|mark| format!("mark {mark}")));
            names
                .into_iter()
                .for_each(|name| *seen.entry(name).or_default() += 1.0 / f64::from(TRIALS));
        }
        let exact = figures(&solve(&program, Method::Cheapest).unwrap());
        let five_deviations = |chance: f64| 5.0 * ((chance + 1e-3) / f64::from(TRIALS)).sqrt();
        assert_close(&exact, &seen, five_deviations, seed);
    }
}

/// Each side hits three times in four for a d20, and the enemy's blow is answered by `extra`.
fn long_duel(hit_points: i32, extra: Deed) -> Program {
    let blow = |deed| Instruction { when: When::Always, quarters: 3, deed, mark: None };
    let phase = |blows| Phase { thirds: 3, period: 1, blows };
    let mut program = Program::random(0);
    program.sides = vec![Side::Enemy, Side::Player];
    program.phases = vec![
        phase(vec![blow(Deed::Hurt(Side::Enemy, 20))]),
        phase(vec![blow(Deed::Hurt(Side::Player, 20)), blow(extra)]),
    ];
    let lineup = &mut program.lineup;
    (lineup.player_hit_points, lineup.player_maximum) = (hit_points, hit_points);
    (lineup.enemy_maximum, lineup.most_turns) = (Pmf::certain(hit_points), 1_000);
    program
}

#[test]
fn a_long_duel_stops_once_less_than_a_billionth_is_left() {
    for extra in [Deed::Anger, Deed::Stun(2)] {
        let verdict = solve(&long_duel(100, extra), Method::Cheapest).unwrap();
        assert!(verdict.undecided > 0.0 && verdict.undecided < 1e-9, "{}", verdict.undecided);
        assert!((verdict.turns.total() + verdict.undecided - 1.0).abs() < 1e-12);
        assert!(verdict.turns.max() < 100);
    }
}

#[test]
fn a_duel_that_is_too_large_together_can_still_be_followed_apart() {
    let program = long_duel(5_000, Deed::Anger);
    assert_eq!(solve(&program, Method::Together), Err(TooLarge));
    // The enemy's blows do 1 more, which over 5,000 hit points decides nearly every duel.
    assert!(solve(&program, Method::Cheapest).unwrap().died > 0.95);
}
