//! Which is better: the set-ups, the questions asked of them, and their findings.

mod caster;
mod crowd;
mod examples;
mod inquiry;
mod marks;
mod pack;
mod progress;
mod setups;
mod table;
mod twins;
mod whereabouts;

use hitdice_combat::study::Question;

pub use crowd::Together;
pub use examples::examples;
pub use inquiry::{InquiryProps, inquiry};
pub use progress::progress;
pub use setups::setups;
pub use table::Listing;

/// What a question's tab is called.
pub fn title(question: Question) -> &'static str {
    match question {
        Question::Options => "Options",
        Question::Compare => "Compare",
        Question::Sweep => "Sweep",
        Question::Rank => "Rank",
        Question::Next => "Next step",
        Question::Spells => "Spells",
        Question::Dangers => "Dangers",
        Question::Crowd => "Crowd",
        Question::Outfit => "Outfit",
    }
}
