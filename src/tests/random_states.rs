//! What must hold after any series of actions.

use hitdice_combat::study::tags;
use std::collections::BTreeSet;
use std::rc::Rc;

use hitdice_combat::games::{self, Listing};
use hitdice_combat::page::{Reading, Widget};
use hitdice_format::scenario::{Kind, split};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use yew::Reducible;

use crate::action::Action;
use crate::link::{complete, read, write};
use crate::memory;
use crate::owner::Whose;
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
            let path = ["targets", "sweep.from", "rank.class", "sweep.to"].choose(rng).unwrap();
            Action::Ask { path: path.to_string(), text }
        }
        8 => {
            let mut view = View {
                tab: ["kill", "compare", "roll"].choose(rng).map(|&tab| tab.into()),

                without_misses: rng.random_bool(0.5),
                rolls_one_side: rng.random_bool(0.5),
                seed: rng.random_range(0..=u32::MAX),
                ..View::default()
            };
            *view.open_reading() = Reading::ALL.choose(rng).copied();
            Action::Look(view)
        }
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

/// A state of one game, after some random edits.
fn random_state(game: &Listing, rng: &mut Pcg32) -> Rc<State> {
    let mut state = Rc::new(read(&format!("?game={}", game.id)));
    for _ in 0..rng.random_range(0..12) {
        let action = if rng.random_bool(0.05) { Action::Duplicate } else { edit(&state, rng) };
        state = state.reduce(action);
    }
    state
}

/// What the page shows and calculates with. A choice that is spelt out at its default is the same
/// as one that is not made, and the order of a list of choices means nothing.
fn shown(state: &State) -> (BTreeSet<String>, Whose) {
    let mut lines = BTreeSet::from([format!("{:?} {:?}", state.view, state.study.options)]);
    for (place, game) in state.study.games().into_iter().enumerate() {
        let said = state.study.said(place);
        for (path, text) in said.with(state.study.params(place).iter()).iter() {
            match game.schema.resolve(path) {
                Ok((_, Kind::Choice { default, .. })) if text == default => {}
                Ok((_, Kind::List(_))) => {
                    lines.extend(split(text).map(|word| format!("{place} {path} {word}")))
                }
                // To pick an example's value again is to make it one's own.
                _ if text.is_empty() || path == tags::FROM_EXAMPLE => {}
                // This tag counts only for the figures that it brings, which are among the lines.
                _ if path == tags::FROM_GEAR => {}
                _ => _ = lines.insert(format!("{place} {path} {text}")),
            }
        }
    }
    (lines, state.owner.whose)
}

#[track_caller]
fn assert_restored(before: &State, after: &State, trip: &str) {
    let ((was, whose_it_was), (is, whose)) = (shown(before), shown(after));
    assert!(
        was == is,
        "after {trip}, {} has {:?} in place of {:?}",
        write(before),
        &is - &was,
        &was - &is
    );
    assert_eq!((whose, &after.owner.heroes), (whose_it_was, &before.owner.heroes), "{trip}");
}

#[test]
fn any_trip_through_other_games_restores_the_state_even_with_reloads_on_the_way() {
    for (seed, home) in games::ALL.iter().cycle().take(200).enumerate() {
        let rng = &mut Pcg32::seed_from_u64(seed as u64);
        let before = random_state(home, rng);
        let stops = rng.random_range(1..=3);
        let trip: Vec<_> = games::ALL.sample(rng, stops).chain([home]).collect();
        let mut state = before.clone();
        for &game in &trip {
            games::bundled(game);
            state = state.reduce(Action::ChooseGame(game));
            if rng.random_bool(0.3) {
                state = Rc::new(memory::read(&memory::write(&state), &state.owner.heroes).unwrap());
            }
        }
        assert_restored(
            &before,
            &state,
            &format!("{:?}", trip.iter().map(|it| it.id).collect::<Vec<_>>()),
        );
    }
}

#[test]
fn any_trip_through_other_actions_styles_or_targets_restores_the_state() {
    let mut trips = 0;
    for (seed, home) in games::ALL.iter().cycle().take(200).enumerate() {
        let (game, rng) = (games::bundled(home), &mut Pcg32::seed_from_u64(seed as u64));
        let before = random_state(home, rng);
        // An edit makes an example the visitor's, so the trip starts from one that already is.
        let mut before = before.reduce(Action::Adopt);
        // A monster that is picked comes as it is met, so the trip starts from one that was picked.
        if let Some(name) = before.params().filled("monster.name") {
            for text in ["jackal", name] {
                before =
                    before.reduce(Action::Edit { path: "monster.name".into(), text: text.into() });
            }
        }
        let params = before.params();
        let form = game.form(&params);
        for control in form.iter().flat_map(|section| section.controls()) {
            let (options, usual): (Vec<&str>, _) = match (&control.widget, control.path.as_str()) {
                (
                    Widget::Select(options) | Widget::Segments(options),
                    "action" | "style.name" | "second_style.name",
                ) => (
                    options.iter().map(|it| it.value.as_str()).collect(),
                    options.iter().find(|it| it.chosen).map(|it| it.value.as_str()),
                ),
                (_, "monster.name") => (
                    vec!["troll", "soldier", "Demogorgon"],
                    params.filled("monster.name").filter(|it| it.len() > 8),
                ),
                _ => continue,
            };
            let Some(usual) = usual else { continue };
            let trip: Vec<_> = options.sample(rng, 2).copied().chain([usual]).collect();
            let edit = |state: Rc<State>, text: &&str| {
                state.reduce(Action::Edit { path: control.path.clone(), text: text.to_string() })
            };
            let after = trip.iter().fold(before.clone(), edit);
            // Something that the player has emptied is suggested again when they come back.
            let is_in_error = game.suggestions(&params).iter().next().is_some();
            if !is_in_error {
                let ((was, _), (is, _)) = (shown(&before), shown(&after));
                assert!(
                    was == is,
                    "after {trip:?}, {} has {:?} in place of {:?}",
                    write(&before),
                    &is - &was,
                    &was - &is
                );
                trips += 1;
            }
        }
    }
    assert!(trips > 300, "{trips}");
}
