//! The browser's services: history, storage, network, downloads, event loop and window.

mod article;
mod disclosure;
mod download;
mod hero;
mod history;
mod job;
mod paint;
mod parts;
mod reload;
mod sliced;
mod tables;
mod width;
mod wish;

pub use article::use_article;
pub use disclosure::use_disclosure;
pub use download::{csv_address, download};
pub use hero::{Kept, ask_to_persist, storage};
pub use history::{rehearse_state, use_page_state};
pub use job::{Work, in_slices, use_finding, use_work};
pub use paint::{first_painted, next_frame, next_task, painted};
pub use parts::{Draw, ExtraProps, NotFetched, draw_extras_in_turn, drawn_later};
pub(crate) use parts::{extra, part};
pub use reload::failure;
pub use sliced::{Sliced, use_sliced};
pub use tables::use_game;
pub use width::use_width;
pub use wish::{Wish, spawn_for_an_effect};
