//! Tests of dice notation, of exact certainty, and of extreme fights: unwinnable, certain, very
//! long and too large.

use hitdice_dice::{Action, Blow, Dice, Engine, Formula, Pmf, Step, TooLarge, d, pace, share};

/// One blow that lands `percent` of the time.
struct Club {
    percent: i32,
    damage: Formula,
}

impl Action for Club {
    type State = ();

    fn starts(&self) -> Vec<((), f64)> {
        vec![((), 1.0)]
    }

    fn blow(&self, dice: &Dice, index: usize, _: &mut ()) -> Option<Blow> {
        (index == 0).then(|| {
            if !dice.chance(self.percent, 100) {
                return Blow::Miss;
            }
            let mut damage = dice.damage();
            damage.add(Step::new("club", ""), self.damage);
            Blow::hit(damage)
        })
    }

    fn carry_over(&self, _: &()) {}
}

fn club(percent: i32, damage: impl Into<Formula>) -> Engine {
    Engine::new(Club { percent, damage: damage.into() })
}

#[test]
fn notation_is_read_and_written() {
    let formula: Formula = "1d6 + 2D4+1".parse().unwrap();
    assert_eq!(formula.to_string(), "d6+2d4+1");
    assert_eq!((formula.pmf().min(), formula.pmf().max(), formula.mean()), (4, 15, 9.5));
    for bad in ["", "d", "3d", "d6+d6+d6", "-1d6", "9999d6", "six"] {
        assert!(bad.parse::<Formula>().is_err(), "{bad}");
    }
}

#[test]
fn only_certainty_is_exactly_one() {
    assert_eq!(share(0.999_999_999_999_999_8, 0.0), 1.0);
    assert!(share(1.0, 1e-40) < 1.0);
}

#[test]
fn the_median_of_a_d20_is_10() {
    assert_eq!(d(20).pmf().quantile(0.5), Some(10));
}

#[test]
fn a_fight_that_cannot_be_won_has_all_its_probability_in_the_tail() {
    for engine in [club(0, 5), club(50, 0)] {
        let kills = engine.actions_to_kill(&Pmf::certain(10)).unwrap();
        assert!(kills.chances.is_empty());
        assert_eq!((kills.tail, kills.mean), (1.0, None));
    }
}

#[test]
fn a_certain_kill_has_no_tail() {
    let kills = club(100, 4).actions_to_kill(&Pmf::certain(10)).unwrap();
    assert_eq!((kills.chances, kills.tail), (Pmf::certain(3), 0.0));
}

#[test]
fn the_mean_counts_fights_longer_than_are_listed() {
    let kills = club(5, 1).actions_to_kill(&Pmf::certain(60)).unwrap();
    assert_eq!(kills.chances.max(), 1_000);
    assert!(kills.tail > 0.5);
    assert!((kills.mean.unwrap() - 1_200.0).abs() < 1e-6);
}

#[test]
fn the_quickest_kill_is_found_however_unlikely() {
    let kills = club(100, 60).actions_to_kill(&Formula::dice(60, 8).pmf()).unwrap();
    assert_eq!(kills.chances.min(), 1);
    assert!((kills.chances.at(1) / 8_f64.powi(-60) - 1.0).abs() < 1e-9);
}

#[test]
fn a_fight_too_large_to_follow_is_refused() {
    let kills = club(100, d(5_000)).actions_to_kill(&Pmf::uniform(2_000_000, 2_100_000));
    assert_eq!(kills, Err(TooLarge));
}

#[test]
fn a_long_fight_pauses_on_its_way_to_the_same_answer() {
    let (mut engine, hit_points) = (club(50, d(100)), Pmf::certain(20_000));
    let at_once = engine.actions_to_kill(&hit_points);
    let mut work = std::pin::pin!(engine.paced_actions_to_kill(&hit_points));
    let steps = std::iter::repeat_with(|| pace::step(work.as_mut()));
    let (pauses, answer) = steps.enumerate().find(|(_, step)| step.is_ready()).unwrap();
    assert!(pauses > 10, "{pauses} pauses");
    assert_eq!(answer, std::task::Poll::Ready(at_once));
}

#[test]
fn the_outlook_has_a_mean_exactly_when_the_whole_fight_has_one() {
    let engine = club(50, d(4).plus(-1));
    let means = (1_000..1_700).step_by(20).map(|full| {
        let hit_points = Pmf::uniform(full - 3, full);
        let whole = engine.actions_to_kill(&hit_points).unwrap().mean;
        let quick = engine.outlook(&hit_points).1.unwrap();
        assert_eq!(quick.is_some(), whole.is_some(), "{full}");
        assert!((quick.unwrap_or(1.0) / whole.unwrap_or(1.0) - 1.0).abs() < 1e-9, "{full}");
        whole
    });
    let means: Vec<_> = means.collect();
    assert!(means[0].is_some() && means[means.len() - 1].is_none());
}

#[test]
fn a_sum_can_be_cut_off_at_any_value() {
    let (one, other) = (Pmf::new(-3, vec![1.0; 40]), Pmf::new(2, vec![2.0, 0.0, 1.0, 4.0]));
    assert!(one.plus_at_most(-2, &other).is_empty());
    for most in -1..45 {
        assert_eq!(
            one.plus_at_most(most, &other),
            one.plus(&other).weighted(|sum| f64::from(sum <= most))
        );
    }
}
