//! Reads any text as a game's screens, and takes it in as the page would.

#![no_main]

use hitdice_combat::study;
use hitdice_combat::update::Update;
use hitdice_combat::{InGame, Params, games, paste};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let listing = paste::game_of(text).unwrap_or(&games::ALL[text.len() % games::ALL.len()]);
    let game = games::bundled(listing);
    let Ok(mut pasted) = paste::parse(game, text) else { return };
    for open in pasted.open.clone() {
        pasted.settle(open.readings()[0]);
    }
    // Two rings or a full pack can add up to more than a field holds.
    let Ok(update) = Update::new(game, &pasted) else { return };
    let mut study = study::of(Params::read(&listing.schema, [("monster", "troll")]).0);
    study.put_hero(&update.applied_to(Some(&update.base(&study::example(listing)))), false);
    hitdice_fuzz::answer(game, &study.params(0).scenario().unwrap());
});
