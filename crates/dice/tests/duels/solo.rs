//! One side followed by itself, against brute force.

use hitdice_dice::duel::{Budget, Cohorts, Side, Solo};
use hitdice_dice::{Pmf, pace};

use super::assert_close;
use super::brute_force::{self, Figures};
use super::program::{Deed, ENDINGS, Instruction, Phase, Program, When};

/// A random duel in which only the player is struck, and nobody heals.
fn one_sided(seed: u64) -> Program {
    let mut program = Program::random(3 * seed);
    for (side, phase) in program.sides.iter().zip(&mut program.phases) {
        phase.blows.retain(|blow| *side == Side::Player && !matches!(blow.deed, Deed::Heal(..)));
    }
    program.lineup.kits = vec![Pmf::certain(0)];
    program.lineup.enemy_wounds = 0;
    program
}

/// Plays every turn, and returns the chance of a death by cohort, and the other figures by name.
fn play(program: &Program, solo: &mut Solo<'_>, cohorts: &mut Cohorts) -> (Pmf, Figures) {
    let (mut dead, mut figures) = (Pmf::default(), Figures::new());
    for turn in 1..=program.lineup.most_turns {
        for phase in (0..program.sides.len()).filter(|&it| program.sides[it] == Side::Player) {
            let losses =
                pace::finish(solo.play(cohorts, turn, phase, &mut Budget::default())).unwrap();
            let endings = losses.endings.iter().map(|(mark, it)| (format!("ending {mark}"), it));
            let others =
                [(format!("death {turn}"), losses.dead.total()), ("marked".into(), losses.marked)];
            endings.chain(others).for_each(|(name, it)| *figures.entry(name).or_default() += it);
            dead.mix(&losses.dead, 1.0);
        }
    }
    figures.insert("undecided".into(), cohorts.total());
    (dead, figures)
}

fn start(program: &Program) -> (Solo<'_>, Cohorts) {
    let solo = Solo::new(program, Side::Player, program.lineup.player_maximum);
    let cohorts = solo.start(0, 0, &Pmf::certain(program.lineup.player_hit_points));
    (solo, cohorts)
}

#[test]
fn it_gives_the_deaths_endings_and_marks_that_brute_force_does() {
    for seed in 0..200 {
        let program = one_sided(seed);
        let ((mut solo, start), mut expected) = (start(&program), brute_force::figures(&program));
        let (_, mut found) = play(&program, &mut solo, &mut start.clone());
        for mark in ENDINGS..6 {
            solo.track(mark);
            found.insert(
                format!("mark {mark}"),
                play(&program, &mut solo, &mut start.clone()).1["marked"],
            );
        }
        expected
            .retain(|name, _| !["turn", "died", "killed"].iter().any(|it| name.starts_with(it)));
        assert_close(&found, &expected, |_| 1e-12, seed);
    }
}

#[test]
fn cohorts_that_are_played_together_fare_as_each_does_alone() {
    for seed in 0..200 {
        let program = one_sided(seed);
        let (mut solo, mut whole) = start(&program);
        let mut weak = solo.start(0, 0, &Pmf::certain(1));
        let mut all = whole.clone();
        all.regroup(&|_| Pmf::new(4, vec![0.25, 0.75]));
        all.age();
        all.mix(&weak, 0.5);
        let [together, whole, weak] =
            [&mut all, &mut whole, &mut weak].map(|it| play(&program, &mut solo, it).0);
        let expected =
            [(0, 0.5 * weak.total()), (5, 0.25 * whole.total()), (6, 0.75 * whole.total())];
        for (cohort, chance) in expected {
            assert!((together.at(cohort) - chance).abs() < 1e-12, "seed {seed}, cohort {cohort}");
        }
    }
}

#[test]
fn a_rare_blow_that_is_dropped_still_kills() {
    let mut program = one_sided(0);
    let deed = Deed::Hurt(Side::Player, 8);
    let blows = vec![Instruction { when: When::Always, quarters: 2, deed, mark: None }];
    (program.sides, program.phases) =
        (vec![Side::Player], vec![Phase { thirds: 3, period: 1, blows }]);
    (program.lineup.player_hit_points, program.lineup.player_maximum) = (6, 6);
    program.lineup.most_turns = 1;
    // Half of the blows miss, and each amount of damage has a chance of 1/16. The least is always kept.
    for (negligible, left) in [(0.05, 13.0 / 16.0), (0.1, 9.0 / 16.0)] {
        let (solo, mut cohorts) = start(&program);
        let (dead, _) = play(&program, &mut solo.drop_blows_below(negligible), &mut cohorts);
        assert!(
            (dead.total() - 3.0 / 16.0).abs() < 1e-15 && (cohorts.total() - left).abs() < 1e-15
        );
    }
}
