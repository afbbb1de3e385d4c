//! Places as sets of targets, in which each species counts as often as it is met.

use hitdice_format::RefusalKind::Invalid;
use hitdice_format::{Refusal, names};
use hitdice_game::{Atlas, Place};

use super::Inquiry;
use super::inquiry::StudiedGame;
use super::keys::TARGETS;

/// How much each species of some places counts.
pub struct Weights {
    /// Each species once, with the sum of its chances in those places.
    pub species: Vec<(&'static str, f64)>,
    /// Says where they are met.
    pub remark: String,
}

/// The places of a game. There are none if it has no atlas.
pub fn places(game: StudiedGame) -> Vec<Place> {
    game.roster.atlas().map(Atlas::places).unwrap_or_default()
}

/// The index of the place that `typed` names, by its id or as a set.
pub fn find(places: &[Place], typed: &str) -> Option<usize> {
    names::position(places.iter().map(|place| place.id), typed)
        .or_else(|| names::position(places.iter().map(|place| place.set), typed))
}

/// Weighs the species of the places that `entries` name, or returns `None` if they name none. Every
/// set-up of one game gets the same weights, so that the set-ups face the same monsters.
pub fn weights(
    study: &Inquiry,
    game: StudiedGame,
    entries: &[&str],
) -> Result<Option<Weights>, Refusal> {
    let places = places(game);
    let Some(first) = entries.iter().find_map(|entry| find(&places, entry)) else {
        return Ok(None);
    };
    let games = study.games();
    let setup =
        [study.in_hand()].into_iter().chain(0..games.len()).find(|&it| games[it] == game.listing);
    let params = study.params(setup.unwrap_or_default());

    let (mut species, mut seen, mut whereabouts) = (Vec::<(_, f64)>::new(), Vec::new(), Vec::new());
    for entry in entries {
        let place = find(&places, entry).ok_or_else(|| {
            let (set, other) = (places[first].set, names::quoted(entry));
            Invalid.on(
                TARGETS,
                format!("A place goes only with other places. Choose {set} or {other}."),
            )
        })?;
        if seen.contains(&place) {
            continue;
        }
        seen.push(place);
        let census = game.census(place, &params)?;
        for inhabitant in &census.inhabitants {
            match species.iter_mut().find(|(name, _)| *name == inhabitant.name) {
                Some((_, weight)) => *weight += inhabitant.chance,
                None => species.push((inhabitant.name, inhabitant.chance)),
            }
        }
        whereabouts.push(census.whereabouts);
    }
    let sentence = |it: &String| format!("{it}, each species counts as often as you meet it.");
    let remark = whereabouts.iter().map(sentence).collect::<Vec<_>>().join(" ");
    Ok(Some(Weights { species, remark }))
}
