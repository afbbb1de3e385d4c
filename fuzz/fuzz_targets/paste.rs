//! Reads any text as a game's screens, and takes it in as the page would.

#![no_main]

use hitdice_combat::study;
use hitdice_combat::{InGame, Params, games, paste};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let listing = paste::game_of(text).unwrap_or(&games::ALL[text.len() % games::ALL.len()]);
    let game = games::bundled(listing);
    let Ok(mut pasted) = paste::parse(game, text) else { return };
    for open in pasted.open.clone() {
        pasted.settle(open.readings()[0]);
    }
    // Two rings or a full pack can add up to more than a field holds.
    let Ok(params) = Params::of(&pasted.scenario.into()) else { return };
    let mut study = study::of(Params::read(&listing.schema, [("monster", "troll")]).0);
    study.take_in(listing, &params, &study::carried_among(game, &pasted.items));
    hitdice_fuzz::answer(game, &study.shared().scenario().unwrap());
});
