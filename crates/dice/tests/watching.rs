//! Tests of rules that observe the defender's health, spend power, or count something besides
//! damage.

use hitdice_dice::{
    Action, Blow, Dice, Drain, Engine, Pmf, Step, Watch, chances, d, explained, states_after,
};

const STEP: Step = Step::new("step", "");

/// Hits half the time. A hit deals 2, drains 1 and spends 3, but it deals 6 if the amount observed
/// before the blow is below 8. The state is whether that is so, and the number of hits made.
struct Finisher(Watch);

impl Action for Finisher {
    type State = (bool, i32);

    fn starts(&self) -> Vec<((bool, i32), f64)> {
        vec![((false, 0), 1.0)]
    }

    fn blow(&self, dice: &Dice, index: usize, (weak, hits): &mut (bool, i32)) -> Option<Blow> {
        (index == 0).then(|| {
            if dice.chance(1, 2) {
                return Blow::Miss;
            }
            *hits += 1;
            dice.spend(3);
            let mut damage = dice.damage();
            damage.add(STEP, if *weak { 6 } else { 2 });
            Blow::draining_hit(damage, Some(Drain { amount: 1, step: STEP }))
        })
    }

    fn carry_over(&self, _: &(bool, i32)) -> (bool, i32) {
        (false, 0)
    }

    fn watches(&self) -> Watch {
        self.0
    }

    fn observe(&self, (weak, _): &mut (bool, i32), amount: i32) {
        *weak = amount < 8;
    }
}

#[test]
fn a_rule_observes_what_it_watches_in_fights_and_in_examples() {
    // Starting from 10, the hit points after each hit are:
    // - watching nothing: 8, 6, 4, 2, 0;
    // - watching the maximum: 8, 6, 4, by when the maximum is 7, so the fourth hit deals 6;
    // - watching for at most 7 hit points: 8, 6, so the third hit deals 6.
    for (watch, hits) in [(Watch::Nothing, 5), (Watch::Maximum, 4), (Watch::AtMost(7), 3)] {
        let engine = Engine::new(Finisher(watch));
        let kills = engine.actions_to_kill(&Pmf::certain(10)).unwrap();
        assert_eq!(kills.chances.min(), hits);
        assert!((kills.mean.unwrap() - f64::from(2 * hits)).abs() < 1e-9);
        assert!((kills.spent.unwrap() - f64::from(3 * hits)).abs() < 1e-9);
        assert_eq!(engine.damage().spent, 1.5);

        let blows = engine.play(&Pmf::certain(10), 1, 100).actions.concat();
        assert_eq!(blows.iter().filter(|blow| !blow.steps.is_empty()).count(), hits as usize);
    }
}

#[test]
fn states_can_be_followed_without_damage() {
    let finisher = Finisher(Watch::Nothing);
    let after_two = states_after(&finisher, states_after(&finisher, finisher.starts()));
    assert_eq!(after_two, [((false, 0), 0.25), ((false, 1), 0.5), ((false, 2), 0.25)]);
    assert_eq!(chances(|dice| dice.roll(d(4)).reveal() > 1), [(false, 0.25), (true, 0.75)]);
}

#[test]
fn any_total_can_be_explained() {
    let (total, lines) = explained(|dice| {
        let mut total = dice.total();
        total.add(Step::new("one", ""), d(2));
        total.add_if(dice.chance(1, 4), Step::new("two", ""), 2);
        total
    });
    assert_eq!((total.mean(), lines[1].total.mean, lines[1].chance), (2.0, 2.0, 0.25));
}

/// Two blows that each drain d4, but never take the maximum below 5. Each deals what it drains plus
/// 0 to 2. The state is how much can be drained, up to 4, so all maxima above 8 act alike.
struct LimitedDrain {
    /// Whether `observes_up_to` tells the engine about that limit of 8.
    declares_limit: bool,
}

impl Action for LimitedDrain {
    type State = i32;

    fn starts(&self) -> Vec<(i32, f64)> {
        vec![(4, 1.0)]
    }

    fn blow(&self, dice: &Dice, index: usize, drainable: &mut i32) -> Option<Blow> {
        (index < 2).then(|| {
            let amount = dice.roll(d(4)).reveal().min(*drainable);
            let drain = Drain { amount, step: STEP };
            Blow::draining_hit(dice.roll(d(3).plus(amount - 1)), Some(drain))
        })
    }

    fn carry_over(&self, _: &i32) -> i32 {
        4
    }

    fn watches(&self) -> Watch {
        Watch::Maximum
    }

    fn observe(&self, drainable: &mut i32, maximum: i32) {
        *drainable = (maximum - 5).clamp(0, 4);
    }

    fn observes_up_to(&self, _: &i32) -> i32 {
        if self.declares_limit { 8 } else { i32::MAX }
    }
}

#[test]
fn merging_maxima_above_the_observed_limit_changes_nothing() {
    let [merged, tracked] = [true, false].map(|declares_limit| {
        Engine::new(LimitedDrain { declares_limit })
            .actions_to_kill(&Pmf::uniform(10, 50))
            .unwrap()
            .chances
    });
    assert_eq!((merged.min(), merged.max()), (tracked.min(), tracked.max()));
    assert!(tracked.iter().all(|(actions, chance)| (merged.at(actions) - chance).abs() < 1e-14));
}
