//! The hero's action, blow by blow: a melee attack, a strike at reach or a volley.

use std::rc::Rc;

use hitdice_dice::{Action, Blow, Dice, MOST_ACTIONS};

use super::strike::{Delivery, Strike, strikes};
use super::{hatreds, hit, to_hit, volley};
use crate::setup::DNetHackSetup;
use crate::vocabulary::{Status, Style};

/// The state that is carried from one blow to the next.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Fight {
    /// How many more uses of the style the hero's power can pay for. `None` means unlimited.
    pub uses_left: Option<i32>,
    pub asleep: bool,
    /// The damage that a puncture added earlier in this action. A following shield bash or bite
    /// gains this amount plus 1 to hit and to damage, and the amount is halved each time one lands.
    pub opening: Option<i32>,
    pub shots_left: i32,
    /// Whether this action's shield bash has landed.
    pub bashed: bool,
}

impl Fight {
    pub fn has_power(&self) -> bool {
        self.uses_left != Some(0)
    }

    pub fn pay(&mut self, dice: &Dice, cost: i32) {
        dice.spend(cost);
        self.uses_left = self.uses_left.map(|uses| uses - 1);
    }
}

pub struct Attack {
    strikes: Vec<Strike>,
    start: Fight,
}

/// Returns the power cost of one use of the active style, or `None` if no active style costs power.
pub fn power_cost(setup: &DNetHackSetup) -> Option<i32> {
    let sacred = setup.uses(Style::Sacred).then_some(hatreds::SACRED_COST);
    sacred.or(setup.spell().map(|spell| spell.level))
}

impl Attack {
    pub fn of(setup: &Rc<DNetHackSetup>) -> Self {
        let uses = setup.hero.power.zip(power_cost(setup)).map(|(power, cost)| power / cost);
        let start = Fight {
            // An action pays for the style at most once, so power for `MOST_ACTIONS` uses cannot
            // run out within a fight and need not be tracked.
            uses_left: uses.filter(|&uses| uses < MOST_ACTIONS as i32),
            asleep: setup.monster.status.has(Status::Asleep),
            opening: None,
            shots_left: 0,
            bashed: false,
        };
        Self { strikes: strikes(setup), start }
    }

    fn next(&self, dice: &Dice, index: usize, fight: &mut Fight) -> Option<&Strike> {
        let first = &self.strikes[0];
        if !first.is_ranged() {
            return self.strikes.get(index);
        }
        let shots = if index == 0 { volley::shots(dice, first).reveal() } else { fight.shots_left };
        fight.shots_left = (shots - 1).max(0);
        (shots > 0).then_some(first)
    }
}

impl Action for Attack {
    type State = Fight;

    fn starts(&self) -> Vec<(Fight, f64)> {
        vec![(self.start, 1.0)]
    }

    fn blow(&self, dice: &Dice, index: usize, fight: &mut Fight) -> Option<Blow> {
        let strike = self.next(dice, index, fight)?;
        let Some(landing) = to_hit::swing(dice, strike, fight) else { return Some(Blow::Miss) };
        fight.asleep &= landing.grazes;
        fight.bashed |= strike.delivery == Delivery::Bash;
        Some(hit::land(dice, strike, landing, fight))
    }

    fn carry_over(&self, fight: &Fight) -> Fight {
        Fight { uses_left: fight.uses_left, ..self.start }
    }
}
