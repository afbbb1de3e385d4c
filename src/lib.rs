//! The page: state, forms, charts and links. It holds no rule of any game.

mod answer;
mod app;
mod browser;
mod calculation;
mod callback;
mod chart;
mod embed;
mod focus;
mod form;
mod glyph;
mod header;
mod hero;
mod link;
mod share;
mod state;
mod study;

pub use app::App;
pub use embed::Embed;
