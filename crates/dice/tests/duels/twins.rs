//! Marks that the rules treat alike share one run, and those that only look alike do not.

use hitdice_dice::duel::{self, Act, Budget, Duel, Health, Lineup, Method, Side};
use hitdice_dice::{Blow, Dice, Mark, Pmf, pace};

/// The chance and the damage of each spell. Its place is its mark.
const SPELLS: [(f64, i32); 6] = [(0.1, 0), (0.1, 0), (0.1, 2), (0.1, 3), (0.1, 3), (0.5, 0)];

/// An enemy that casts one of the [`SPELLS`] on each turn, and is never struck.
struct Caster;

impl Duel for Caster {
    type Status = ();
    type Move = ();

    fn phases(&self) -> &[Side] {
        &[Side::Player]
    }

    fn start(&self, _: usize, _: i32) {}

    fn begin(&self, _: &Dice, _: i32, _: usize, _: &mut ()) -> Option<()> {
        Some(())
    }

    fn blow(&self, dice: &Dice, index: usize, _: &mut ()) -> Option<Act> {
        (index == 0).then(|| {
            let spell = dice.pick(&SPELLS.map(|(chance, _)| chance));
            dice.mark(spell as Mark);
            Act::Strike(Side::Player, Blow::hit(dice.roll(SPELLS[spell].1)))
        })
    }

    fn finish(&self, _: &mut (), _: &()) {}

    fn parting_blow(&self, _: &Dice, _: &()) -> Blow {
        Blow::Skipped
    }

    fn watches(&self, _: usize, _: &()) -> Option<Side> {
        None
    }

    fn observe(&self, _: &mut (), _: Side, _: Health) {}

    fn couples(&self, _: &()) -> bool {
        false
    }

    fn is_an_ending(&self, _: Mark) -> bool {
        false
    }
}

/// The chance that the player survives the spell `wanted` within so many turns.
fn chance_of(wanted: usize, hit_points: i32, turns: i32) -> f64 {
    let after = |(spell, &(chance, damage)): (usize, &(f64, i32))| match hit_points - damage {
        left if left <= 0 || turns == 0 => 0.0,
        _ if spell == wanted => chance,
        left => chance * chance_of(wanted, left, turns - 1),
    };
    SPELLS.iter().enumerate().map(after).sum()
}

#[test]
fn each_spell_gets_its_own_chance() {
    let lineup = Lineup {
        player_hit_points: 6,
        player_maximum: 6,
        enemy_maximum: Pmf::certain(1),
        enemy_wounds: 0,
        shows_enemy_maximum: false,
        kits: vec![Pmf::certain(0)],
        most_turns: 5,
    };
    for method in [Method::Cheapest, Method::Together] {
        let verdict = pace::finish(duel::solve(&Caster, &lineup, method, &mut Budget::default()));
        let marks = verdict.unwrap().marks;
        assert_eq!(marks.len(), SPELLS.len());
        for (mark, chance) in marks {
            let expected = chance_of(mark.into(), 6, 5);
            assert!((chance - expected).abs() < 1e-14, "spell {mark}: {chance}, not {expected}");
        }
    }
}
