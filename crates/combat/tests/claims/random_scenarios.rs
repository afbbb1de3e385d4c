//! What must hold of every scenario, tried on seeded ones and on walks through each game's form.

use hitdice_combat::games::{self, Game};
use hitdice_combat::heroes::{self, Hero};
use hitdice_combat::page::{Control, Widget};
use hitdice_combat::study::{self};
use hitdice_combat::{InGame, Params, Scenario, pace};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::generator::Generator;
use crate::sums::assert_adds_up;

const NONSENSE: [&str; 8] =
    ["", " ", "-", "1e9", "99999999999999999999", "<b>é</b>", "a,b,,", "0.name"];

/// Something that a player might put in a control.
fn edit(game: Game, control: &Control, rng: &mut Pcg32) -> String {
    match &control.widget {
        Widget::Stepper { .. } if rng.random_bool(0.1) => {
            [-128, -99, 99, 127].choose(rng).unwrap().to_string()
        }
        Widget::Stepper { .. } => rng.random_range(-9..=30).to_string(),
        Widget::Text(_) => format!("{}d{}", rng.random_range(1..=9), rng.random_range(1..=12)),
        Widget::Button | Widget::Remark => String::new(),
        Widget::Select(options) | Widget::Segments(options) | Widget::Checks(options) => {
            options.choose(rng).unwrap().value.clone()
        }
        Widget::Toggle(on) => (!on).to_string(),
        Widget::Picker { nothing: Some(_), .. } if rng.random_bool(0.15) => String::new(),
        Widget::Picker { catalog, .. } => {
            game.choices(*catalog).choose(rng).unwrap().name.to_owned()
        }
    }
}

/// Tries `claim` on `count` scenarios of each action of each game.
fn for_random_scenarios(seed: u64, count: usize, claim: impl Fn(Game, &Scenario)) {
    let mut refused = Vec::new();
    for listing in &games::ALL {
        let mut generator = Generator::new(listing, seed);
        for action in generator.actions() {
            let scenarios = std::iter::from_fn(|| generator.accepted(&action)).take(count);
            let tried = scenarios.map(|scenario| {
                println!("{:?}", Params::of(&scenario).unwrap());
                claim(games::bundled(listing), &scenario);
            });
            if tried.count() < count {
                refused.push(format!("{} {}", listing.id, action.as_str().unwrap()));
            }
        }
    }
    assert_eq!(
        refused,
        [
            "slashem-0.0.8 cast",
            "slashem-0.0.8 zap",
            "evilhack-0.9.3 zap",
            "evilhack-0.9.3 monster-fire",
            "evilhack-0.9.3 monster-breathe"
        ]
    );
}

#[test]
fn any_scenario_adds_up_and_can_be_played() {
    for_random_scenarios(1, 15, |game, scenario| {
        let encounter = game.encounter(scenario).unwrap();
        assert_adds_up(&encounter.report());
        assert!(!encounter.roll(0).actions.is_empty());
        game.cards(scenario).unwrap();
    });
}

#[test]
fn the_figures_alone_and_a_paced_report_are_those_of_the_whole_result() {
    for_random_scenarios(4, 4, |game, scenario| {
        let whole = game.encounter(scenario).unwrap();
        let paced = pace::finish(game.encounter(scenario).unwrap().paced_report());
        assert_eq!(paced, whole.report_in_brief());
        let whole = hitdice_combat::calculate(scenario).unwrap();
        assert_eq!(hitdice_combat::figures(scenario).unwrap(), whole.into());
    });
}

#[test]
fn any_scenario_means_the_same_as_parameters() {
    for_random_scenarios(2, 8, |game, scenario| {
        let again = Params::of(scenario).unwrap().scenario().unwrap();
        let [before, after] = [scenario, &again].map(|it| game.encounter(it).unwrap().roll(1));
        assert_eq!(after, before);
    });
}

#[test]
fn any_hero_comes_back_from_a_file() {
    for_random_scenarios(3, 8, |game, scenario| {
        let mut study = study::of(Params::of(scenario).unwrap());
        let hero = Hero::of(&NONSENSE.join("\"\u{a0}\n```\n{"), &study.hero());
        let read = heroes::read(&heroes::write(std::slice::from_ref(&hero))).unwrap();
        assert_eq!(read, [hero]);

        // Another hero takes their place, and then they take it back.
        let said = |study: &study::Study| {
            let filled = study.shared().iter().filter(|(_, text)| !text.is_empty());
            filled.map(|field| format!("{field:?}")).collect::<std::collections::BTreeSet<_>>()
        };
        let before = said(&study);
        study.put_hero(&study::of(study::example(game.listing)).hero(), false);
        study.put_hero(&read[0].params().0, false);
        assert_eq!(said(&study), before);
    });
}

#[test]
fn every_answer_adds_up_and_every_error_has_a_field() {
    for listing in &games::ALL {
        let game = games::bundled(listing);
        for seed in 0..25 {
            let rng = &mut Pcg32::seed_from_u64(seed);
            let (mut params, _) = Params::read(&listing.schema, listing.example.iter().copied());
            for _ in 0..40 {
                let form = game.form(&params);
                let controls: Vec<&Control> =
                    form.iter().flat_map(|section| section.controls()).collect();
                let is_picker =
                    |control: &&Control| matches!(control.widget, Widget::Picker { .. });
                let control = controls
                    .choose_weighted(rng, |control| if is_picker(control) { 3 } else { 1 })
                    .unwrap();
                let text = if rng.random_bool(0.1) {
                    NONSENSE.choose(rng).unwrap().to_string()
                } else {
                    edit(game, control, rng)
                };
                let mut edited = params.clone();
                if control.widget != Widget::Remark {
                    game.edit(&mut edited, &control.path, &text);
                }
                let edited = edited.with(game.suggestions(&edited).iter());
                println!("{edited:?}");
                match edited
                    .scenario()
                    .and_then(|scenario| Ok((game.encounter(&scenario)?, game.cards(&scenario)?)))
                {
                    Ok((encounter, _)) => {
                        assert_adds_up(&encounter.report());
                        assert!(!encounter.roll(0).actions.is_empty());
                        params = edited;
                    }
                    Err(problem) => {
                        let form = game.form(&edited);
                        let mut controls = form.iter().flat_map(|section| section.controls());
                        assert!(controls.any(|control| control.owns(&problem.field)), "{problem}");
                    }
                }
            }
        }
    }
}
