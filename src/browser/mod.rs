//! Hooks onto the browser: its history, its network, its window.

mod history;
mod tables;
mod width;

pub use history::use_page_state;
pub use tables::use_game;
pub use width::use_width;
