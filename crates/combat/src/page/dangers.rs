//! What makes a monster dangerous, in sentences, for its own page.

use hitdice_format::report::wording::decimal;
use hitdice_format::scenario::{FieldRole, Params, is_within};
use hitdice_game::{Game, Pace};

use super::Matchup;
use super::matchup::{other_side, report};

/// What a monster can do to one hero.
#[derive(Debug, Default, PartialEq)]
pub struct Dangers {
    /// What may end the game.
    pub grave: Vec<String>,
    /// Its speed, its damage, and its lesser effects.
    pub lesser: Vec<String>,
    /// What is not worked out of its attacks.
    pub left_out: Vec<String>,
}

/// The dangers of the monster in `params`, whose action is the hero's melee.
pub fn dangers(game: Game, params: &Params) -> Dangers {
    let Ok(own) = report(game, params) else { return Dangers::default() };
    let Ok(matchup) = Matchup::of(game, params, &own) else { return Dangers::default() };
    let mut grave = own.describe_hazards(true);
    grave.extend(matchup.warnings());
    // Touching some monsters is safe only with a weapon.
    let weapon = game.listing.schema.path_of(&[FieldRole::Weapon]).unwrap_or_default();
    let unarmed = report(game, &params.only(&|path| !is_within(path, &weapon)));
    let hazards = unarmed.iter().flat_map(|unarmed| &unarmed.hazards);
    let new =
        hazards.filter(|it| it.deadly && own.hazards.iter().all(|known| known.name != it.name));
    grave.extend(new.map(|hazard| hazard.describe("your bare-handed attack")));

    let speed = other_side(game, params).ok().and_then(|side| side.pace).map(|pace| pace.speed);
    let mut lesser = Vec::from_iter(speed.filter(|&speed| speed > Pace::ROUND).map(|speed| {
        let moves = decimal(f64::from(speed) / f64::from(Pace::ROUND), 2);
        format!("It is fast: {moves} moves for each of yours at normal speed.")
    }));
    lesser.extend(matchup.other.iter().map(|melee| melee.summary_of_the_damage().to_owned()));
    lesser.extend(matchup.further.iter().map(|other| other.summary_of_the_damage().to_owned()));
    lesser.extend(own.describe_damage_taken());
    lesser.extend(own.describe_hazards(false));
    lesser.extend(matchup.side_effects());
    Dangers { grave, lesser, left_out: matchup.left_out(&own) }
}
