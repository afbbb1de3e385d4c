//! Checks the engine against brute force, and its example fights against its exact distributions,
//! on rules that are generated at random from fixed seeds.

mod program;

use std::collections::BTreeMap;

use hitdice_dice::{Engine, Formula, Length, Pmf, pace};
use program::{Defender, MaybeDefender, Program};

/// The starting distribution for brute force: every starting state with every number of hit points.
fn at_full_health(program: &Program, hit_points: &Pmf) -> BTreeMap<MaybeDefender, f64> {
    let defenders = program.starts.iter().flat_map(|&(state, p)| {
        let defender = move |full| Some(Defender { state, hit_points: full, maximum: full });
        hit_points.iter().map(move |(full, q)| (defender(full), p * q))
    });
    defenders.collect()
}

#[track_caller]
fn assert_close(found: f64, expected: f64, seed: u64) {
    assert!((found - expected).abs() < 1e-9, "seed {seed}: {found} is not {expected}");
}

#[test]
fn damage_matches_brute_force() {
    for seed in 0..300 {
        let program = Program::random(seed);
        let outcomes = program.brute_force_action(at_full_health(&program, &Pmf::certain(10_000)));
        let lost = |(outcome, p): (&MaybeDefender, &f64)| {
            outcome.map(|defender| (10_000 - defender.hit_points, *p))
        };
        let expected: Pmf = outcomes.iter().filter_map(lost).collect();

        let damage = Engine::new(program).damage();
        let found = damage.with_misses();
        assert_close(damage.instant_kill, outcomes.get(&None).copied().unwrap_or(0.0), seed);
        assert_eq!(found.iter().count(), expected.iter().count(), "seed {seed}");
        expected.iter().for_each(|(lost, p)| assert_close(found.at(lost), p, seed));
    }
}

#[test]
fn actions_to_kill_match_brute_force() {
    for seed in 0..120 {
        let program = Program::random(seed);
        let hit_points = Formula::dice(2, 4).plus(seed as i32 % 7).pmf();
        let kills = Engine::new(program.clone()).actions_to_kill(&hit_points).unwrap();
        assert_close(kills.chances.total() + kills.tail, 1.0, seed);

        let mut outcomes = at_full_health(&program, &hit_points);
        for action in 1..=15 {
            outcomes = program.brute_force_action(outcomes);
            assert_close(kills.chances.at(action), outcomes.remove(&None).unwrap_or(0.0), seed);
        }
        if kills.tail < 1e-9 {
            assert!((kills.mean.unwrap() - kills.chances.mean()).abs() < 1e-5, "seed {seed}");
            let deviation = kills.chances.variance().sqrt();
            assert!((kills.deviation.unwrap() - deviation).abs() < 1e-3, "seed {seed}");
        }
    }
}

#[test]
fn the_steps_of_the_explanation_add_up_to_the_damage() {
    for seed in 0..300 {
        let engine = Engine::new(Program::random(seed));
        let (accounts, damage) = (engine.explain(), engine.damage().with_misses());
        for account in &accounts {
            let Some(last) = account.steps.last() else { continue };
            assert_close(last.total.mean, account.damage.mean(), seed);
            let range = (account.damage.min(), account.damage.max());
            assert_eq!((last.total.min, last.total.max), range, "seed {seed}");
        }
        if !damage.is_empty() {
            assert_close(accounts.iter().map(|account| account.adds).sum(), damage.mean(), seed);
        }
    }
}

#[test]
fn example_fights_last_as_long_as_the_distribution_says() {
    const FIGHTS: u64 = 2_000;
    let hit_points = Formula::dice(3, 4).pmf();
    for seed in 0..30 {
        let engine = Engine::new(Program::random(seed));
        let exact = engine.actions_to_kill(&hit_points).unwrap().chances;
        let fights = (0..FIGHTS).map(|fight| engine.play(&hit_points, seed * FIGHTS + fight, 10));
        let seen: Pmf = (fights.filter(|fight| fight.killed))
            .map(|fight| (fight.actions.len() as i32, 1.0 / FIGHTS as f64))
            .collect();
        for actions in 1..=10 {
            let p = exact.at(actions);
            // Five standard errors, plus a little for outcomes too rare for the normal
            // approximation.
            let tolerance = 5.0 * (p * (1.0 - p) / FIGHTS as f64).sqrt() + p.min(0.001) + 1e-9;
            assert!((seen.at(actions) - p).abs() <= tolerance, "seed {seed}, {actions} actions");
        }
    }
}

#[test]
fn the_outlook_is_the_damage_and_the_mean_of_the_whole_fight() {
    for seed in 0..300 {
        let (engine, hit_points) = (Engine::new(Program::random(seed)), Formula::dice(3, 6).pmf());
        let (damage, mean) = engine.outlook(&hit_points);
        let (mean, whole) = (mean.unwrap(), engine.actions_to_kill(&hit_points).unwrap().mean);
        assert_eq!((damage, mean.is_some()), (engine.damage(), whole.is_some()), "seed {seed}");
        assert_close(mean.unwrap_or(1.0) / whole.unwrap_or(1.0), 1.0, seed);

        let (mut engine, mean) = (engine, |length: Length| length.mean_if_ends.unwrap_or(1.0));
        let quick = pace::finish(engine.paced_length(&hit_points)).1.unwrap();
        let whole = engine.actions_to_kill(&hit_points).unwrap().length;
        assert_close(quick.endless, whole.endless, seed);
        assert_close(mean(quick) / mean(whole), 1.0, seed);
    }
}
