//! What each target does with the scenario that it has read.

use hitdice_combat::Scenario;
use hitdice_combat::games::Game;

/// Works a scenario out, unless it is refused, and holds its chances to a sum of 1.
pub fn answer(game: Game, scenario: &Scenario) {
    let Ok(encounter) = game.encounter(scenario) else { return };
    let report = encounter.report();
    assert!((report.damage.pmf.iter().sum::<f64>() + report.instant_kill - 1.0).abs() < 1e-9);
    encounter.roll(0);
    game.cards(scenario).unwrap();
}
