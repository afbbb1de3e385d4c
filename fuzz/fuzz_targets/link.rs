//! Opens any query as the page would: its form, its answer, its question and its link.

#![no_main]

use hitdice_combat::study::{self, Question};
use hitdice_combat::{InGame, games};
use hitdice_web::link;

libfuzzer_sys::fuzz_target!(|query: &str| {
    let state = link::read(query);
    let (game, params) = (games::bundled(state.game()), state.params());
    game.form(&params);
    state.study.names();
    if let Ok(scenario) = params.scenario() {
        hitdice_fuzz::answer(game, &scenario);
    }
    let asked = Question::ALL.iter().find(|it| state.view.tab.as_deref() == Some(it.id()));
    if let Some(&question) = asked {
        state.study.games().into_iter().for_each(|game| _ = games::bundled(game));
        // Enough for a comparison or a short sweep. A whole ranking would slow the search.
        let mut job = study::inquiry(&state.study).ask(question);
        _ = (0..20).any(|_| job.step().is_ready());
    }
    let again = link::read(&link::write(&state));
    assert_eq!(again.study.games().len(), state.study.games().len());
    assert!(again.game() == state.game());
    assert_eq!(again.view, state.view);
});
