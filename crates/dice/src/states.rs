//! Following an action's state alone, for what is not damage: morale, swings made, skills gained.

use crate::{Action, Blow, Dice};

/// Where one action leaves a defender that damage cannot kill, from each of `starts`.
///
/// The states are those at the action's end, before [`Action::carry_over`]. Their chances add up
/// to less than 1 by the chance of an instant kill.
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

/// Everything that `rule` can return, each with its chance.
pub fn chances<T: PartialEq>(rule: impl Fn(&Dice) -> T) -> Vec<(T, f64)> {
    let mut outcomes = Vec::new();
    for path in Dice::every_path(false, rule) {
        merge(&mut outcomes, path.value, path.weight);
    }
    outcomes
}

fn merge<T: PartialEq>(outcomes: &mut Vec<(T, f64)>, outcome: T, chance: f64) {
    match outcomes.iter_mut().find(|(known, _)| *known == outcome) {
        Some((_, sum)) => *sum += chance,
        None => outcomes.push((outcome, chance)),
    }
}
