//! The shield bash panel. It shows how the monster's morale falls over successive attacks, and how
//! that weakens the monster's own attacks.

use std::collections::BTreeMap;
use std::rc::Rc;

use hitdice_dice::{Action, Pmf, states_after};
use hitdice_format::report::wording::{decimal, fixed, percent};
use hitdice_format::report::{Block, Figure, TableRow};

use crate::rules::attack::Attack;
use crate::rules::{monster_melee, morale};
use crate::setup::DNetHackSetup;
use crate::tables::Harm;

/// How many attacks the table covers. This is enough for morale to stop falling if about half of
/// the bashes land.
const ATTACKS: usize = 10;

/// The key figure and the chart show morale after this many attacks.
const SHOWN: usize = 5;

/// The key figure, given the [`course`].
pub fn figure(course: &[Pmf]) -> Figure {
    Figure::mean("morale", &format!("morale after {SHOWN} attacks"), course[SHOWN].mean())
}

pub fn blocks(setup: &Rc<DNetHackSetup>) -> Vec<Block> {
    let course = course(setup);
    let (loss, mark) = morale::loss_and_mark(setup);
    let mut blocks = vec![
        Block::text(format!(
            "Each bash that lands takes {loss} off morale, while that is above {mark}. Each point \
             lost takes 1 off the accuracy and 1 off the damage of every attack that {} makes.",
            setup.monster.species.the()
        )),
        table(setup, &course),
        Block::text(format!(
            "Its round is against your AC of {} and your DR. In play, morale also drifts back by 1, one turn \
             in eight; here the monster takes no turns.",
            setup.hero.ac
        )),
    ];

    if !setup.monster.attacks().all(|attack| attack.is_counted() && attack.harm == Harm::Physical) {
        blocks.push(Block::text("Only the dice of its plain blows are counted in its round."));
    }
    if course[SHOWN].min() < course[SHOWN].max() {
        blocks.push(Block::chart(figure(&course).label, &course[SHOWN]));
    }
    blocks
}

/// Returns the distribution of morale at the start and after each attack, assuming that the monster
/// survives them all.
pub fn course(setup: &Rc<DNetHackSetup>) -> Vec<Pmf> {
    let attack = Attack::of(setup);
    let ends = states_after(&attack, attack.starts());
    let chance_that =
        |bashed| ends.iter().filter(|(end, _)| end.bashed == bashed).map(|(_, p)| p).sum();
    let next = |before: &Pmf| {
        let mut after = Pmf::default();
        after.mix(before, chance_that(false));
        after.mix(&before.map(|morale| morale::after_a_bash(setup, morale)), chance_that(true));
        Some(after)
    };
    std::iter::successors(Some(Pmf::certain(setup.monster.morale)), next)
        .take(ATTACKS + 1)
        .collect()
}

fn table(setup: &DNetHackSetup, course: &[Pmf]) -> Block {
    // Maps each morale value to the chance that the monster hits at least once in a round, and to
    // the round's mean damage.
    let mut rounds = BTreeMap::new();
    for (morale, _) in course.iter().flat_map(Pmf::iter) {
        rounds.entry(morale).or_insert_with(|| {
            let round = monster_melee::Round::of(&setup.with_morale(morale));
            let damage = hitdice_dice::Engine::new(round).damage();
            (1.0 - damage.missed, damage.with_misses().mean())
        });
    }
    let furthest = rounds.keys().map(|morale| morale.abs()).max().unwrap_or(0).max(1);
    let rows = course.iter().enumerate().map(|(attacks, morale)| {
        let (hits, harm) = morale.iter().fold((0.0, 0.0), |(hits, harm), (value, chance)| {
            (hits + chance * rounds[&value].0, harm + chance * rounds[&value].1)
        });
        let is_sure = morale.iter().all(|(value, _)| rounds[&value].0 == 1.0);
        let hits = if is_sure { 1.0 } else { hits.min(1.0 - f64::EPSILON) };
        let mean = morale.mean();
        TableRow {
            cells: vec![attacks.to_string(), decimal(mean, 1), percent(hits), fixed(harm, 2)],
            value: Some(mean),
            bar: Some(mean.abs() / f64::from(furthest)),
        }
    });
    Block::table(&["Attacks", "Mean morale", "Its round hits", "Damage a round"], rows)
}
