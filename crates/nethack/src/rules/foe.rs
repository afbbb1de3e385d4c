//! The defender's state from one blow to the next, and the ways in which a blow can end.

use hitdice_dice::{Blow, Drain, Roll};
use hitdice_format::Set;

use super::Bout;
use crate::combatants::{Body, Combatant};
use crate::vocabulary::{Element, Status};

/// What earlier blows have done to the defender, apart from its hit points, which the engine keeps.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Foe {
    /// Its AC, with any gear that it was generated with.
    pub ac: i32,
    pub level: i32,
    pub status: Set<Status>,
    /// The most maximum hit points that a weapon can drain from it. This is `None` if the edition
    /// has no such limit, or if the maximum is so high that no drain could reach the limit.
    pub drainable: Option<i32>,
    /// Whether the rest of the action is lost, because the defender has been knocked out of reach
    /// or the weapon has broken.
    pub action_over: bool,
    /// Whether this attack is two punches.
    pub double_punch: bool,
    /// Whether a blow of this action has confused it.
    pub is_confused: bool,
    /// Whether the attacker's weapon has shattered in this action.
    pub has_broken_a_weapon: bool,
    /// Whether Magicbane has cancelled it in this action.
    pub is_cancelled: bool,
    /// Whether the hero attacks it from inside, so that every blow hits.
    pub has_engulfed: bool,
    /// How things stand between the monster and the hero.
    pub bout: Bout,
}

impl Foe {
    /// The defender as each action finds it, before any blow.
    pub fn of(defender: Combatant<'_>) -> Self {
        let (ac, level, status) = match defender {
            Combatant::Hero(hero) => (hero.ac, hero.level, Set::default()),
            Combatant::Monster(monster) => (monster.ac, monster.level, monster.status),
        };
        Self { ac, level, status, ..Self::default() }
    }

    /// Stuns it, unless its `body` resists that. Says whether it did.
    pub fn stun(&mut self, body: &Body) -> bool {
        let is_open = !body.resists(Element::Stun);
        self.status.extend(is_open.then_some(Status::Stunned));
        is_open
    }

    pub fn is(&self, status: Status) -> bool {
        self.status.has(status)
    }
}

/// What becomes of a blow after a step that may end it, such as an artifact's special effect.
pub enum Outcome {
    /// The blow goes on. It may have drained a level.
    Continues(Option<Drain>),
    /// The blow ends with no damage, not even the 1 that a hit usually does at least.
    Fizzles,
    /// The defender dies, whatever its hit points.
    Kills,
}

/// How a blow that hit ends.
pub enum Landed<'d> {
    /// It does this damage, and may drain a level.
    Hurts(Roll<'d>, Option<Drain>),
    /// It does no damage, and does not wake a sleeper. The roll is kept for its explanation.
    Fizzles(Roll<'d>),
    Kills,
}

impl Landed<'_> {
    /// Wakes the defender if the blow does that, and hands the blow over to the engine.
    pub fn on(self, foe: &mut Foe) -> Blow {
        match self {
            Self::Hurts(damage, drain) => {
                foe.status.remove(Status::Asleep);
                Blow::draining_hit(damage, drain)
            }
            Self::Fizzles(nothing) => Blow::hit(nothing),
            Self::Kills => Blow::Kill,
        }
    }
}
