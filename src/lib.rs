//! The page: state, forms, charts and links. It holds no rule of any game.

mod action;
mod answer;
mod app;
mod area;
mod browser;
mod calculation;
mod callback;
mod chart;
mod crash;
mod crash_record;
mod embed;
mod focus;
mod form;
mod glyph;
mod header;
mod hero;
pub mod link;
mod memory;
mod opening;
mod owner;
mod share;
mod stage;
mod state;
mod study;
mod unread;
mod visit;
mod wikis;

pub use app::{App, start_page};
pub use crash::report_crashes;
pub use embed::{Embed, start_embed};

#[cfg(test)]
mod tests;
