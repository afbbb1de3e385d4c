//! Tests of dice that no formula describes, and of rolls that are built from other rolls.

use hitdice_dice::{Action, Blow, Dice, Engine, Fate, Operation, Pmf, Step, chances, d, explained};

const STEP: Step = Step::new("step", "test");

#[test]
fn an_exploding_die_skips_its_top_face_and_has_the_mean_of_the_series() {
    let die = d(6).pmf().exploding(6, 0);
    assert_eq!(die.at(6), 0.0);
    assert!((die.at(8) - 1.0 / 36.0).abs() < 1e-12);
    // 6/5 rolls are made on average, each worth 3.5 and the bonus.
    assert!((die.mean() - 4.2).abs() < 1e-10);
    assert!((d(6).pmf().exploding(6, 1).sum_of(3).mean() - 3.0 * 5.4).abs() < 1e-10);
}

#[test]
fn a_die_that_always_shows_its_top_face_does_not_explode() {
    assert_eq!(Pmf::certain(1).exploding(1, 2), Pmf::certain(3));
}

#[test]
fn a_margin_is_conditioned_on_each_earlier_answer() {
    let bands = chances(|dice| {
        let mut margin = dice.roll(d(4)).margin_over(dice.roll(d(4)));
        (margin.is(|by| by > 0), margin.is(|by| by > 2))
    });
    let sixteenths: Vec<_> = bands.iter().map(|&(band, p)| (band, (p * 16.0).round())).collect();
    assert_eq!(sixteenths, [((true, true), 1.0), ((true, false), 5.0), ((false, false), 10.0)]);
}

#[test]
fn a_total_goes_on_from_the_number_that_was_looked_at() {
    let (total, _) = explained(|dice| {
        let mut total = dice.total();
        total.add(STEP, d(2).and(1, 1));
        let first = total.look();
        total.subtract_roll(Step::new("less", "test"), Operation::Other("-"), dice.roll(-first));
        total
    });
    assert_eq!(total.iter().collect::<Vec<_>>(), [(4, 0.5), (6, 0.5)]);
}

/// One blow that always hits, with damage drawn from the given distribution.
struct LoadedDie(Pmf);

impl Action for LoadedDie {
    type State = ();

    fn starts(&self) -> Vec<((), f64)> {
        vec![((), 1.0)]
    }

    fn blow(&self, dice: &Dice, index: usize, _: &mut ()) -> Option<Blow> {
        let mut damage = dice.damage();
        damage.add_roll(STEP, Operation::AddUnusual(d(4), "loaded"), dice.draw(&self.0));
        (index == 0).then(|| Blow::hit(damage))
    }

    fn carry_over(&self, _: &()) {}
}

#[test]
fn an_example_draws_with_the_chances_that_were_given() {
    let engine = Engine::new(LoadedDie(Pmf::new(1, vec![0.75, 0.0, 0.0, 0.25])));
    assert_eq!(engine.damage().landed.mean(), 1.75);
    let fates = engine.play(&Pmf::certain(30_000), 1, 2_000).actions;
    let count = |damage| fates.iter().filter(|blows| blows[0].fate == Fate::Hit(damage)).count();
    assert_eq!(count(1) + count(4), 2_000);
    assert!((420..580).contains(&count(4)));
}
