//! What a monster's move reads and writes besides hit points. In a whole fight some of it lasts
//! from move to move. A single action starts from the default, and forgets it afterwards.

use crate::combatants::Monster;
use crate::vocabulary::MonsterSpeed;

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Bout {
    pub lasting: Lasting,
    /// Whether the hero was paralyzed or asleep when the move began.
    pub was_helpless: bool,
    /// The paralysis or sleep that this move has brought, if any.
    pub stupor: Option<Stupor>,
    /// Whether the hero has been asleep since an earlier turn, so that a blow may wake them.
    pub may_wake: bool,
    pub is_woken: bool,
    /// Whether this move's sleep counts as begun on turn 1, as a gaze's does.
    pub is_sleep_backdated: bool,
    /// Whether the monster has to wait before it can cast or engulf.
    pub is_cooling: bool,
    /// The turns of waiting that this move has begun.
    pub cools_for: i32,
    /// Whether the monster is below its maximum. If this is `None`, it is as the scenario gives it.
    pub is_hurt: Option<bool>,
    /// Whether the monster has the 2 hit points that it needs to multiply. If this is `None`, it has
    /// those that the scenario gives or rolls.
    pub can_multiply: Option<bool>,
    /// The hero's hit points, for the few attacks that go by them. If this is `None`, the hero has
    /// too many to die of the move.
    pub hit_points: Option<i32>,
    /// What is still to happen when the blows of this move are over.
    pub fate: Option<Fate>,
    /// Whether the move is part of a whole fight.
    pub is_in_a_fight: bool,
}

/// What a whole fight keeps from one move of the monster's to the next.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Lasting {
    pub is_held: bool,
    /// How many more gulps the hero stays inside the monster. It is 0 outside.
    pub gulps_left: i32,
    /// Whether a fast hero has been slowed to normal.
    pub is_slowed: bool,
    pub intelligence_lost: i32,
    /// How often the monster has hasted itself.
    pub hastes: u8,
    /// Whether it has made itself invisible, which it will not cast again.
    pub has_vanished: bool,
    /// How many spells it has attempted, if its energy can run out.
    pub attempts: i32,
    pub is_out_of_energy: bool,
    /// Whether it has calmed the hero, which ends their technique.
    pub has_calmed: bool,
    pub is_berserk: bool,
}

/// A spell of paralysis or sleep.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Stupor {
    pub turns: i32,
    pub is_sleep: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Fate {
    MonsterIsCured,
    MonsterDies,
    /// The hero is killed outright, if they have lived through the damage.
    HeroDies,
}

impl Bout {
    pub fn is_helpless(&self) -> bool {
        self.was_helpless || self.stupor.is_some()
    }

    pub fn is_inside(&self) -> bool {
        self.lasting.gulps_left > 0
    }

    /// A new spell of helplessness replaces the old one, unless it is shorter (hack.c `nomul`).
    pub fn fall(&mut self, stupor: Stupor) {
        if self.stupor.is_none_or(|old| old.turns <= stupor.turns) {
            self.stupor = Some(stupor);
        }
    }

    pub fn cool_down(&mut self, turns: i32) {
        (self.is_cooling, self.cools_for) = (true, turns);
    }
}

impl Monster {
    /// Its speed after it has hasted itself this often.
    pub fn speed_after(&self, hastes: u8) -> MonsterSpeed {
        match (self.speed, hastes) {
            (speed, 0) => speed,
            (MonsterSpeed::Slow, 1) => MonsterSpeed::Normal,
            _ => MonsterSpeed::Fast,
        }
    }
}
