//! The whole fight's tab, and one example of it.

mod outcomes;
mod roll;
mod tab;

pub use roll::roll;
pub use tab::Tab;
