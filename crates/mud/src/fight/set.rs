//! A *set*: all of one side's swings in a round, and then an NPC's kick.

use hitdice_dice::duel::Act;
use hitdice_dice::{Blow, Dice};

use super::terms::Terms;
use crate::rules::round::{Progress, Slot, slots};
use crate::setup::MudSetup;
use crate::vocabulary::{Action, DamageType, Position, Side, Status};

/// What blindness takes off hitroll.
const BLIND_HITROLL: i32 = 4;

/// What a mob's spells have done to the attacker that lasts for the fight.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Condition {
    pub is_blind: bool,
    pub has_lost_sanctuary: bool,
    pub strength_lost: i32,
}

impl Condition {
    /// The set-up in which `side` swings, with the attacker in this condition.
    pub fn setup(self, terms: &Terms, side: Side) -> MudSetup {
        let mut setup = terms.round_of(side);
        let tables = setup.tables;
        let player = setup.fighter_mut(side);
        if self.is_blind {
            player.is_blind = true;
            player.hitroll -= BLIND_HITROLL;
        }
        if self.has_lost_sanctuary {
            player.status.remove(Status::Sanctuary);
        }
        if self.strength_lost > 0 {
            let [was, is] =
                [0, self.strength_lost].map(|it| tables.attribute(player.strength - it));
            player.hitroll += is.strength_hitroll - was.strength_hitroll;
            player.damroll += is.strength_damroll - was.strength_damroll;
        }
        setup
    }
}

/// A set that is being made. Its blow 0 only settles whether it is made at all.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Set {
    pub side: Side,
    pub progress: Progress,
    pub condition: Condition,
    pub is_a_backstab: bool,
    /// Whether the lag of a failed backstab keeps an NPC from kicking.
    pub is_lagged: bool,
    /// Whether the one who would make it is helpless.
    pub is_called_off: bool,
}

impl Set {
    pub fn new(side: Side, position: Position, damage: DamageType, condition: Condition) -> Self {
        Self {
            side,
            progress: Progress::start(position, damage),
            condition,
            is_a_backstab: false,
            is_lagged: false,
            is_called_off: false,
        }
    }

    pub fn setup(&self, terms: &Terms) -> MudSetup {
        let mut setup = self.condition.setup(terms, self.side);
        if self.is_a_backstab {
            setup.action = Action::Backstab;
        }
        setup
    }

    /// The slot of blow number `index`, from 1.
    pub fn slot(&self, setup: &MudSetup, index: usize) -> Option<Slot> {
        slots(setup).nth(index.checked_sub(1)?).filter(|&it| it != Slot::Kick || !self.is_lagged)
    }

    pub fn blow(&mut self, dice: &Dice, terms: &Terms, index: usize) -> Option<Act> {
        let target = self.side.other().in_a_duel();
        if index == 0 {
            return (!self.is_called_off).then_some(Act::Strike(target, Blow::Skipped));
        }

        let setup = self.setup(terms);
        let slot = self.slot(&setup, index)?;
        Some(Act::Strike(target, self.progress.blow(dice, &setup, slot)))
    }
}
