//! Reads any text as a game's screens, and takes it in as the page would.

#![no_main]

use hitdice_combat::study::Study;
use hitdice_combat::{Params, games, paste};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let listing = paste::game_of(text).unwrap_or(&games::ALL[text.len() % games::ALL.len()]);
    let game = games::bundled(listing);
    let Ok(mut pasted) = game.parse(text) else { return };
    for open in pasted.open.clone() {
        pasted.settle(open.readings()[0]);
    }
    // Two rings or a full pack can add up to more than a field holds.
    let Ok(params) = Params::of(&pasted.scenario.into()) else { return };
    let mut study = Study::of(Params::read(listing, [("monster", "troll")]).0);
    study.take_in(game, &params, &pasted.items);
    hitdice_fuzz::answer(game, &study.shared().scenario().unwrap());
});
