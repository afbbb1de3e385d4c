//! The hero's action, blow by blow: a melee attack, a strike at reach or a volley.

use std::rc::Rc;

use hitdice_dice::{Action, Blow, Dice, MOST_ACTIONS};

use super::strike::{Delivery, Strike, strikes};
use super::{hatreds, hit, to_hit, volley};
use crate::setup::DNetHackSetup;
use crate::vocabulary::{Status, Style};

/// What one blow leaves for the next.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Fight {
    /// How many more times the power will pay for the style, unless it never runs out.
    pub uses_left: Option<i32>,
    pub asleep: bool,
    /// What a puncture added, for the later blows of this action to gain from.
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

/// The power that the style in use takes each time.
pub fn power_cost(setup: &DNetHackSetup) -> Option<i32> {
    let sacred = setup.uses(Style::Sacred).then_some(hatreds::SACRED_COST);
    sacred.or(setup.spell().map(|spell| spell.level))
}

impl Attack {
    pub fn of(setup: &Rc<DNetHackSetup>) -> Self {
        let uses = setup.hero.power.zip(power_cost(setup)).map(|(power, cost)| power / cost);
        let start = Fight {
            // An action pays once at most, so more than this is as good as endless.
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
