//! What lasts from one move of a fight to the next, and what a single move works with.

use crate::actions::exchange;
use crate::round;
use crate::rules::{Bout, Foe, Lasting, Stupor};

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Status {
    /// The monster's place among those that are armed in each way.
    pub arms: usize,
    /// Its AC, with the gear that it was generated with.
    pub ac: i32,
    pub lasting: Lasting,
    /// Moves are handed out at the start of a turn, so a change of speed counts from the next.
    pub pace: Pace,
    /// The turns until the monster can cast or engulf again.
    pub cool_down: i32,
    /// The hero's movement points. A move costs 12.
    pub movement: i32,
    /// The monster's, where they carry over. This is `None` until they have been rolled.
    pub monsters_movement: Option<i32>,
    /// Whether the hero's technique has not yet run its course.
    pub has_technique: bool,
    pub power: Option<i32>,
    /// The turns for which the hero is still paralyzed or asleep.
    pub helpless: i32,
    pub sleep: Sleep,
}

/// The changes of speed that were in force at the start of this turn.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Pace {
    pub is_slowed: bool,
    pub hastes: u8,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Sleep {
    #[default]
    Awake,
    SinceThisTurn,
    /// Only now can a blow wake the hero.
    SinceAnEarlierTurn,
    /// A gaze's sleep counts as begun on turn 1, whenever it comes.
    Backdated,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Move {
    Attack {
        foe: Foe,
        progress: exchange::Progress,
        stamina: Stamina,
        has_technique: bool,
    },
    Cast {
        foe: Foe,
        has_failed: bool,
    },
    Monsters {
        arms: usize,
        foe: Foe,
        progress: round::Progress,
    },
    MonsterHeals,
    /// `is_low` says whether it is wounded enough to go berserk.
    MonsterRages {
        is_berserk: bool,
        is_low: bool,
    },
    /// If no healing is due on this turn, it is the point that regeneration gives.
    HeroHeals {
        is_due: bool,
    },
}

/// What a heavy load does to the hero's attack (hack.c `domove`, `overexertion`).
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Stamina {
    /// The load is too light to matter.
    Untested,
    /// It depends on the hero's hit points, which have not been looked at yet.
    Unknown {
        costs_a_point: bool,
    },
    Enough {
        costs_a_point: bool,
    },
    TooLow,
    /// The point that it costs would be the hero's only one.
    PassesOut,
}

impl Status {
    /// How things stand for a move of the monster's on this turn.
    pub fn bout(&self, turn: i32) -> Bout {
        Bout {
            lasting: self.lasting,
            was_helpless: self.helpless > 0,
            may_wake: self.sleep == Sleep::SinceAnEarlierTurn
                || (self.sleep == Sleep::Backdated && turn > 1),
            is_cooling: self.cool_down > 0,
            is_in_a_fight: true,
            ..Bout::default()
        }
    }

    /// Takes in any waking, paralysis or sleep that a move has brought.
    pub fn suffer(&mut self, bout: &Bout) {
        if bout.is_woken {
            (self.helpless, self.sleep) = (1, Sleep::Awake);
        }
        if let Some(Stupor { turns, is_sleep }) = bout.stupor.filter(|it| it.turns >= self.helpless)
        {
            self.helpless = turns;
            self.sleep = match is_sleep {
                true if bout.is_sleep_backdated => Sleep::Backdated,
                true => Sleep::SinceThisTurn,
                false => Sleep::Awake,
            };
        }
    }

    /// Counts the timers down at the end of a turn.
    pub fn tick(&mut self) {
        self.cool_down = (self.cool_down - 1).max(0);
        self.helpless = (self.helpless - 1).max(0);
        let sleeps_on = self.sleep != Sleep::Awake && self.helpless > 0;
        self.sleep = if sleeps_on { Sleep::SinceAnEarlierTurn } else { Sleep::Awake };
        self.pace = Pace { is_slowed: self.lasting.is_slowed, hastes: self.lasting.hastes };
    }
}
