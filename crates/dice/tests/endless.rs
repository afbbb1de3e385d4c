//! Fights that sometimes do not end.

use hitdice_dice::{Action, Blow, Dice, Engine, Length, Pmf, Step, pace};

/// Hits for 1, on as many faces of a d4 as the start says.
struct Sling(Vec<(i32, f64)>);

impl Action for Sling {
    type State = i32;

    fn starts(&self) -> Vec<(i32, f64)> {
        self.0.clone()
    }

    fn blow(&self, dice: &Dice, index: usize, &mut faces: &mut i32) -> Option<Blow> {
        (index == 0).then(|| {
            if dice.attack_die(4).is(|face| face > faces) {
                return Blow::Miss;
            }
            let mut damage = dice.damage();
            damage.add(Step::new("stone", "test"), 1);
            Blow::hit(damage)
        })
    }

    fn carry_over(&self, &faces: &i32) -> i32 {
        faces
    }
}

/// Holds both the solver and the recurrence to a mean and a chance.
#[track_caller]
fn assert_length(starts: &[(i32, f64)], hit_points: &Pmf, mean: f64, endless: f64) {
    let mut engine = Engine::new(Sling(starts.to_vec()));
    let whole = engine.actions_to_kill(hit_points).unwrap();
    let quick: Length = pace::finish(engine.paced_length(hit_points)).1.unwrap();
    for length in [whole.length, quick] {
        assert!((length.mean_if_ends.unwrap() / mean - 1.0).abs() < 1e-9, "{length:?}");
        assert!((length.endless - endless).abs() <= 1e-9 * endless, "{length:?}");
        assert_eq!(length.mean().is_some(), endless == 0.0);
    }
    assert_eq!(whole.mean, whole.length.mean());
}

#[test]
fn a_start_that_cannot_be_hit_is_left_out_of_the_mean_however_rare() {
    // Three hits take 3 actions from one start and 12 from the other.
    for rare in [0.0, 1e-15, 0.2] {
        let starts = [(4, (1.0 - rare) / 3.0), (1, (1.0 - rare) * 2.0 / 3.0), (0, rare)];
        assert_length(&starts, &Pmf::certain(3), 9.0, rare);
    }
}

#[test]
fn so_are_hit_points_that_outlast_the_limit() {
    assert_length(&[(2, 1.0)], &Pmf::uniform(998, 1_001), 2.0 * 999.0, 0.25);
}

#[test]
fn a_fight_that_surely_outlasts_the_limit_has_no_mean() {
    let (mut engine, full) = (Engine::new(Sling(vec![(2, 1.0)])), Pmf::certain(5_000));
    let never = Length { mean_if_ends: None, endless: 1.0 };
    assert_eq!(engine.actions_to_kill(&full).unwrap().length, never);
    assert_eq!(pace::finish(engine.paced_length(&full)).1, Ok(never));
}
