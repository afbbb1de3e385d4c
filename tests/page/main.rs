//! The real page in a real browser: its forms filled in, its charts read.

#![cfg(target_arch = "wasm32")]

mod actions;
mod answer;
mod dangers;
mod dnethack;
mod driver;
mod equipment;
mod evilhack;
mod fight;
mod forms;
mod heroes;
mod matchup;
mod mud;
mod outfit;
mod pack;
mod slashem;
mod spells;
mod studies;
mod turn;
mod wikis;
mod words;

wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);
