//! Generated gear, held against monsters that were counted in the real games.

mod counted;

use std::collections::BTreeMap;

use hitdice_combat::report::Block;
use hitdice_combat::{Scenario, calculate};
use serde::Deserialize;
use serde_json::json;

const GAMES: [&str; 2] = ["nethack-3.6.7", "nethack-5.0.0"];

type Counts = BTreeMap<String, f64>;

/// The gear of many monsters of one species. The missile is the one chosen at distance 5.
#[derive(Deserialize)]
struct CountedSpecies {
    name: String,
    trials: f64,
    ac: Counts,
    melee_weapon: Counts,
    missile: Counts,
    items: Counts,
}

#[derive(Deserialize)]
struct CountedElvenking {
    game: String,
    gear: String,
    trials: f64,
    counts: Counts,
}

/// Each chance in the Gear panel, by its table's heading and its row: `It has dagger`, or `AC 4`.
fn panel(game: &str, action: &str, species: &str, gear: &str) -> Counts {
    let monster = json!({ "name": species, "gear": gear, "distance": 5 });
    let scenario = json!({ "game": game, "action": action, "monster": monster });
    let panels = calculate(&Scenario::from(scenario)).unwrap().panels;
    let blocks = panels.into_iter().find(|panel| panel.id == "gear").unwrap().blocks;
    let chances = blocks.into_iter().flat_map(|block| match block {
        Block::Chart { distribution, .. } => {
            distribution.iter().map(|(ac, chance)| (format!("AC {ac}"), chance)).collect()
        }
        Block::Table { columns, rows } => (rows.iter())
            .map(|row| (format!("{} {}", columns[0], row.cells[0]), row.value.unwrap()))
            .collect(),
        _ => Vec::new(),
    });
    chances.collect()
}

#[track_caller]
fn assert_agree(whose: &str, counts: &Counts, trials: f64, chances: &Counts) {
    for name in counts.keys() {
        assert!(chances.contains_key(name), "{whose}: {name} happens only in the game");
    }
    for (name, &chance) in chances {
        let count = counts.get(name).copied().unwrap_or(0.0);
        let noise = 5.0 * (trials * chance * (1.0 - chance)).max(0.0).sqrt() + 3.0;
        assert!(
            (count - trials * chance).abs() < noise,
            "{whose}: {name} is {count} of {trials}, against {chance}"
        );
    }
}

#[test]
fn every_case_with_generated_gear_agrees_with_its_game() {
    GAMES.iter().for_each(|game| counted::assert_all_agree(&format!("{game}-kits")));
    counted::assert_all_agree("slashem-0.0.8-kits");
}

#[test]
fn every_species_has_the_armor_weapons_and_items_that_were_counted() {
    for game in GAMES {
        let path = format!("{}/tests/cases/{game}-kit-counts.json", env!("CARGO_MANIFEST_DIR"));
        let counted: Vec<CountedSpecies> =
            serde_json::from_str(&std::fs::read_to_string(path).unwrap()).unwrap();
        assert_eq!(counted.len(), 106);
        for CountedSpecies { name, trials, ac, melee_weapon, missile, items } in counted {
            let mut counts = Counts::new();
            let tables =
                [("AC", ac), ("It wields", melee_weapon), ("It sends", missile), ("It has", items)];
            for (heading, table) in tables {
                for (row, count) in table {
                    let row = if row == "none" { "nothing" } else { &row };
                    counts.insert(format!("{heading} {row}"), count);
                }
            }
            let mut chances = panel(game, "monster-fire", &name, "generated");
            // These counts leave out every tool but the pick-axe.
            chances.remove("It has crystal ball");
            assert_agree(&format!("{game}, {name}"), &counts, trials, &chances);
        }
    }
}

#[test]
fn the_elvenking_has_what_was_counted_in_a_throne_room_and_outside_one() {
    let counted: Vec<CountedElvenking> =
        serde_json::from_str(include_str!("cases/elvenking-kits.json")).unwrap();
    assert_eq!(counted.len(), 4);
    for CountedElvenking { game, gear, trials, counts } in counted {
        let chances = panel(&game, "melee", "Elvenking", &gear);
        assert_agree(&format!("{game}, {gear}"), &counts, trials, &chances);
    }
}
