//! What a shield bash does to morale (weapon.c `dmgval`).

use crate::setup::{DNetHackSetup, WikiRule};
use crate::vocabulary::Skill;

/// How much a bash takes off, and the mark that morale must be above for that.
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
