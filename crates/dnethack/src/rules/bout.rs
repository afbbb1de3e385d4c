//! What one blow leaves behind for the later ones.

use hitdice_dice::Dice;

use crate::setup::Monster;
use crate::vocabulary::Status;

/// Only the hero's power and the monster's drained levels outlast the action. The engine runs each
/// blow once for every different bout, so a rule records nothing that no later blow will read.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Bout {
    /// How many more uses of the style the hero's power can pay for. `None` means unlimited.
    pub uses_left: Option<i32>,
    pub levels_drained: i32,
    pub asleep: bool,
    pub stunned: bool,
    pub opened: bool,
    /// Whether a blow has knocked the monster out of reach, which ends the action.
    pub knocked_away: bool,
    /// How well the hero has studied the monster. It adds to hit, and to the damage of the next
    /// hit, which halves it.
    pub study: i32,
    /// The marks that the puncture trait has left. Each is a tenth of a chance of a puncture.
    pub marks: i32,
    /// A count of the punctures so far. Later swings add it to hit, and a die of its size to damage.
    pub punctures: i32,
    pub shots_left: i32,
    /// How many more times the swing that has just landed will strike, and the face of its d20.
    pub strikes_left: i32,
    pub face: i32,
    /// Whether this action's shield bash has landed.
    pub bashed: bool,
}

impl Bout {
    /// The bout at the start of an action against this monster.
    pub fn against(monster: &Monster) -> Self {
        Self {
            asleep: monster.status.has(Status::Asleep),
            stunned: monster.status.has(Status::Stunned),
            opened: monster.status.has(Status::Opened),
            ..Self::default()
        }
    }

    pub fn has_power(&self) -> bool {
        self.uses_left != Some(0)
    }

    pub fn pay(&mut self, dice: &Dice, cost: i32) {
        dice.spend(cost);
        self.uses_left = self.uses_left.map(|uses| uses - 1);
    }

    /// The monster's level by now.
    pub fn level_of(&self, monster: &Monster) -> i32 {
        monster.level - self.levels_drained
    }

    /// Drains levels from the monster. Returns false if it has too few, which kills it.
    pub fn drain(&mut self, monster: &Monster, levels: i32) -> bool {
        let survives = levels <= self.level_of(monster);
        self.levels_drained += if survives { levels } else { 0 };
        survives
    }
}
