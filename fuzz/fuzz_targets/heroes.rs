//! Reads any text as a file of heroes, writes it out again, and opens its first hero as the page would.

#![no_main]

use hitdice_combat::{InGame, Params, games, heroes, study};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(read) = heroes::read(text) else { return };
    assert_eq!(heroes::read(&heroes::write(&read)).unwrap(), read);
    let Some(hero) = read.first() else { return };
    let listing = hero.game().unwrap();
    let game = games::bundled(listing);
    let mut study = study::of(Params::read(&listing.schema, [("monster", "troll")]).0);
    study.put_hero(&hero.params().0, false);
    if let Ok(scenario) = study.params(0).scenario() {
        hitdice_fuzz::answer(game, &scenario);
    }
});
