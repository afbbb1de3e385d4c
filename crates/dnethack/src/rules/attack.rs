//! The hero's action, blow by blow: a melee attack, a strike at reach or a volley.

use std::rc::Rc;

use hitdice_dice::{Action, Blow, Dice, MOST_ACTIONS};

use super::bout::Bout;
use super::strike::{Delivery, Strike};
use super::swings::strikes;
use super::to_hit::Landing;
use super::{draining, extra_strikes, hatreds, hit, missiles, sneak, to_hit, volley};
use crate::setup::DNetHackSetup;
use crate::vocabulary::Style;

pub struct Attack {
    strikes: Vec<Strike>,
    /// For each blow of a melee attack, its strike, and how many blows of the same swing come before
    /// it. A swing has room for as many blows as it may land, and those that it does not are skipped.
    blows: Vec<(usize, i32)>,
    start: Bout,
}

/// Returns the power cost of one use of the active style, or `None` if no active style costs power.
pub fn power_cost(setup: &DNetHackSetup) -> Option<i32> {
    let sacred = setup.uses(Style::Sacred).then_some(hatreds::SACRED_COST);
    sacred.or(setup.spell().map(|spell| spell.level))
}

/// The most blows that one swing can land. A bite that drains counts as two: the drain, and then
/// the wound.
pub fn most_blows(strike: &Strike) -> i32 {
    1 + extra_strikes::rolls(strike).1 + i32::from(draining::bite_drains(strike))
}

impl Attack {
    pub fn of(setup: &Rc<DNetHackSetup>) -> Self {
        let strikes = strikes(setup);
        let of_a_swing = |(at, strike)| (0..most_blows(strike)).map(move |nth| (at, nth));
        let blows: Vec<_> = strikes.iter().enumerate().flat_map(of_a_swing).collect();
        let uses = setup.hero.power.zip(power_cost(setup)).map(|(power, cost)| power / cost);
        // Power for every blow of the longest fight cannot run out, and need not be tracked.
        let paying = blows.iter().filter(|&&(at, _)| strikes[at].is_in_main_hand()).count();
        let uses_left = uses.filter(|&uses| uses < (MOST_ACTIONS * paying.max(1)) as i32);
        Self { strikes, blows, start: Bout { uses_left, ..Bout::against(&setup.monster) } }
    }

    pub fn strikes(&self) -> &[Strike] {
        &self.strikes
    }

    fn shoot(&self, dice: &Dice, index: usize, bout: &mut Bout) -> Option<Blow> {
        let shot = &self.strikes[0];
        let shots = if index == 0 { volley::shots(dice, shot).reveal() } else { bout.shots_left };
        if shots == 0 {
            return None;
        }
        bout.shots_left = shots - 1;
        if missiles::goes_astray(dice, shot) {
            return Some(Blow::Miss);
        }
        let landing = to_hit::swing(dice, shot, bout);
        Some(landing.map_or(Blow::Miss, |landing| hit::land(dice, shot, landing, bout)))
    }
}

/// Rolls to hit, and lands the first blow of the swing.
fn swing(dice: &Dice, strike: &Strike, bout: &mut Bout) -> Blow {
    let landing = to_hit::swing(dice, strike, bout);
    // The noise of a swing comes after its roll and before its damage, so it usually spoils a
    // sneak attack on a sleeper.
    if bout.asleep && (strike.is_followed || sneak::count(strike) > 0) {
        bout.asleep = dice.chance(if strike.hero().has_stealth { 4 } else { 1 }, 10);
    }
    let Some(landing) = landing else { return Blow::Miss };
    bout.bashed |= strike.delivery == Delivery::Bash;
    if let Some(drain) = draining::by_a_bite(dice, strike, bout) {
        (bout.strikes_left, bout.face) = (1, landing.face);
        return drain;
    }
    if landing.extra_strikes > 0 {
        (bout.strikes_left, bout.face) = (landing.extra_strikes, landing.face);
    }
    hit::land(dice, strike, landing, bout)
}

/// Lands a later blow of a swing that has hit, if it has one left. `nth` blows have come before.
fn strike_again(dice: &Dice, strike: &Strike, nth: i32, bout: &mut Bout) -> Blow {
    if bout.strikes_left == 0 {
        return Blow::Skipped;
    }
    let earlier_strikes = if strike.delivery == Delivery::Bite { 0 } else { nth };
    let landing = Landing { earlier_strikes, ..Landing::on(bout.face) };
    bout.strikes_left -= 1;
    if bout.strikes_left == 0 {
        bout.face = 0;
    }
    hit::land(dice, strike, landing, bout)
}

impl Action for Attack {
    type State = Bout;

    fn starts(&self) -> Vec<(Bout, f64)> {
        vec![(self.start, 1.0)]
    }

    fn blow(&self, dice: &Dice, index: usize, bout: &mut Bout) -> Option<Blow> {
        if self.strikes[0].is_ranged() {
            return self.shoot(dice, index, bout);
        }
        let &(at, nth) = self.blows.get(index)?;
        match nth {
            0 => (!bout.knocked_away).then(|| swing(dice, &self.strikes[at], bout)),
            _ => Some(strike_again(dice, &self.strikes[at], nth, bout)),
        }
    }

    fn carry_over(&self, bout: &Bout) -> Bout {
        Bout { uses_left: bout.uses_left, levels_drained: bout.levels_drained, ..self.start }
    }
}
