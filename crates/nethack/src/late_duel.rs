//! Keeps this family's whole fights out of a first download. `hitdice_roguelike::late_duel` explains
//! how.

use hitdice_roguelike::late_duel::{LateDuel, Link};

use crate::fight::WholeFight;

static LINK: Link<WholeFight> = Link::new();

/// Lets this family's whole fights be worked out and played. Their code is linked in with whatever
/// calls this.
pub fn link_fights() {
    LINK.get_or_init(|| |fight| fight);
}

pub fn of(fight: WholeFight) -> LateDuel<WholeFight> {
    LateDuel(fight, &LINK)
}
