//! Tests that after any series of actions, the link of a state opens that state again.

use std::collections::BTreeSet;
use std::rc::Rc;

use hitdice_combat::games;
use hitdice_combat::page::{Reading, Widget};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use yew::Reducible;

use crate::action::Action;
use crate::link::{complete, read, write};
use crate::state::{State, View};

#[rustfmt::skip]
const ODD: [&str; 12] = [
    "", " ", "+7", "-99", "30001", "a&b=c", "100%", "%41", "#?/\\", "<b>é𝔘</b>", "a,b,,", "\u{a0}\n\0",
];

fn edit(state: &State, rng: &mut Pcg32) -> Action {
    let game = games::bundled(state.game());
    let form = game.form(&state.params());
    let controls = form.iter().flat_map(|section| section.controls());
    let controls: Vec<_> = controls.filter(|control| control.widget != Widget::Remark).collect();
    let control = controls.choose(rng).unwrap();
    let text = match &control.widget {
        Widget::Select(options) | Widget::Segments(options) | Widget::Checks(options) => {
            options.choose(rng).unwrap().value.clone()
        }
        Widget::Toggle(on) => (!on).to_string(),
        Widget::Button => String::new(),
        _ if rng.random_bool(0.3) => ODD.choose(rng).unwrap().to_string(),
        Widget::Picker { catalog, .. } => game.choices(*catalog).choose(rng).unwrap().name.into(),
        _ => rng.random_range(1..=25).to_string(),
    };
    Action::Edit { path: control.path.clone(), text }
}

fn action(state: &State, rng: &mut Pcg32) -> Action {
    let text = ODD.choose(rng).unwrap().to_string();
    match rng.random_range(0..20) {
        0 | 1 => Action::Duplicate,
        2 => Action::Select(rng.random_range(0..6)),
        3 if state.study.setups().len() > 1 => Action::Rename(text),
        4 => Action::RemoveSetup,
        5 => Action::EditAlone(rng.random_bool(0.5)),
        6 => Action::ChooseGame(games::ALL.choose(rng).unwrap()),
        7 => {
            let path = ["targets", "sweep.from", "rank.class", "carried"].choose(rng).unwrap();
            Action::Ask { path: path.to_string(), text }
        }
        8 => Action::Look(View {
            tab: ["kill", "compare", "roll"].choose(rng).map(|&tab| tab.into()),
            reading: Reading::ALL.choose(rng).copied(),
            without_misses: rng.random_bool(0.5),
            seed: rng.random_range(0..=u32::MAX),
        }),
        _ => edit(state, rng),
    }
}

/// Each set-up's name and filled fields, the one in hand, the options and the view. Neither the
/// order of fields nor an empty one means anything.
fn meaning(state: &State) -> BTreeSet<String> {
    let study = &state.study;
    let mut lines = BTreeSet::from([format!("{} {:?}", study.in_hand(), state.view)]);
    let setups = study.setups().iter().enumerate();
    let parts =
        setups.map(|(place, setup)| (format!("{place} {}", setup.name), study.params(place)));
    for (name, params) in parts.chain([("options".to_owned(), study.options.clone())]) {
        let is_said = |&(path, text): &(&str, &str)| path != "version" && !text.is_empty();
        lines.extend(params.iter().filter(is_said).map(|field| format!("{name}: {field:?}")));
    }
    lines
}

#[test]
fn any_state_comes_back_from_its_link() {
    for (seed, game) in games::ALL.iter().cycle().take(16).enumerate() {
        let rng = &mut Pcg32::seed_from_u64(seed as u64);
        let mut state = Rc::new(read(&format!("?game={}", game.id)));
        for _ in 0..40 {
            let action = action(&state, rng);
            state = state.reduce(action);
            if rng.random_bool(0.3) {
                let link = match rng.random_bool(0.5) {
                    true => write(&state),
                    false => complete(&state.study, &state.view),
                };
                let again = read(&link);
                assert_eq!(again.unread, [], "{link}");
                let (before, after) = (meaning(&state), meaning(&again));
                let (lost, new) = (&before - &after, &after - &before);
                assert!(before == after, "{link} has {new:?} in place of {lost:?}");
            }
        }
    }
}
