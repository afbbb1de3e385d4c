//! Reads any bytes as an area file, and fights its first mob as the page would.

#![no_main]

use hitdice_combat::{InGame, area, games, script, study};

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let read = script::mobs(file);
    assert!(read.mobs.is_sorted_by(|a, b| a.vnum < b.vnum));
    let Some(mob) = read.mobs.first() else { return };
    let game = games::bundled(area::usual_game());
    let study = study::of(study::example(game.listing));
    let (_, params) = study::inquiry(&study).meeting(mob).unwrap();
    hitdice_fuzz::answer(game, &params.scenario().unwrap());
});
