//! Computes distributions of things other than damage, such as morale or the number of swings made.
//! It enumerates the paths through a rule and adds up the chances of those with equal results.
//!
//! Hit points are not tracked, so the results describe a defender that does not die of damage, and
//! [`Action::observe`] is never called.

use crate::{Action, Blow, Dice};

/// The distribution of the state after one action, given its distribution `starts` before it.
///
/// The states are those at the end of the action, before [`Action::carry_over`]. Paths that kill
/// outright are left out, so the chances add up to those of `starts` minus the chance of that.
pub fn states_after<A: Action>(action: &A, starts: Vec<(A::State, f64)>) -> Vec<(A::State, f64)> {
    let (mut going, mut ended) = (starts, Vec::new());
    let mut index = 0;
    while !going.is_empty() {
        for (state, chance) in std::mem::take(&mut going) {
            let play = |dice: &Dice| {
                let mut state = state.clone();
                (action.blow(dice, index, &mut state), state)
            };
            for path in Dice::every_path(false, play) {
                match path.value {
                    (Some(Blow::Kill), _) => {}
                    (Some(_), state) => merge(&mut going, state, chance * path.weight),
                    (None, state) => merge(&mut ended, state, chance * path.weight),
                }
            }
        }
        index += 1;
    }
    ended
}

/// Every value that `rule` can return, each with its chance.
pub fn chances<T: PartialEq>(rule: impl Fn(&Dice) -> T) -> Vec<(T, f64)> {
    let mut outcomes = Vec::new();
    for path in Dice::every_path(false, rule) {
        merge(&mut outcomes, path.value, path.weight);
    }
    outcomes
}

/// Adds `chance` to the entry for `outcome`, creating the entry if there is none.
fn merge<T: PartialEq>(outcomes: &mut Vec<(T, f64)>, outcome: T, chance: f64) {
    match outcomes.iter_mut().find(|(known, _)| *known == outcome) {
        Some((_, sum)) => *sum += chance,
        None => outcomes.push((outcome, chance)),
    }
}
