//! What a shield bash does to morale (weapon.c `dmgval`).

use crate::setup::{DNetHackSetup, WikiRule};
use crate::vocabulary::Skill;

/// Returns how much morale one bash removes, and the threshold at or below which a bash removes
/// none. At Expert these are 3 and -15, so morale can fall from -14 to -17 and then stays there.
pub fn loss_and_mark(setup: &DNetHackSetup) -> (i32, i32) {
    let rank = setup.hero.rank(Skill::ShieldBashing);
    (rank.of([1, 1, 1, 2, 3]), -5 * rank.steps())
}

pub fn after_a_bash(setup: &DNetHackSetup, morale: i32) -> i32 {
    match loss_and_mark(setup) {
        (_, mark) if morale <= mark => morale,
        (loss, mark) if setup.follows(WikiRule::Morale) => (morale - loss).max(mark),
        (loss, _) => morale - loss,
    }
}
