//! Plays one duel from a seed, with the same rules as the exact calculation.

use super::{Act, Duel, Health, Lineup, Side};
use crate::marks::Marks;
use crate::{Blow, Dice, Fate, Mark, PlayedBlow};

/// The record of one simulated duel, whose moves are of the type `M`.
#[derive(Clone, Debug)]
pub struct Example<M> {
    /// The enemy's offense, as in [`Lineup::kits`].
    pub offense: usize,
    /// The enemy's defense.
    pub defense: i32,
    /// The enemy's maximum hit points.
    pub enemy_maximum: i32,
    /// The blows of each turn.
    pub turns: Vec<Vec<ExampleBlow<M>>>,
    /// How it ended.
    pub ending: Ending,
    /// The player's hit points at the end, 0 if dead.
    pub player_left: i32,
    /// The marks that were made in moves that the player survived, apart from endings.
    pub marks: Vec<Mark>,
}

/// How an [`Example`] ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The enemy is dead, and the player is not.
    Won,
    /// The player ran out of hit points.
    Died,
    /// The player was killed whatever their hit points.
    KilledOutright,
    /// This mark stopped it.
    Stopped(Mark),
    /// Both still stood after the last turn.
    Undecided,
}

/// One blow of an [`Example`]. A blow that was skipped is recorded only if it reported an event.
#[derive(Clone, Debug)]
pub struct ExampleBlow<M> {
    /// The move that it is part of, as it was before this blow.
    pub made: M,
    /// Whose hit points it is about.
    pub side: Side,
    /// What happened. Healing is a hit for less than 0, and `left` is that side's hit points.
    pub blow: PlayedBlow,

    /// Whether it is the enemy's [parting blow](Duel::parting_blow).
    pub is_parting: bool,
}

/// Plays one random duel. The same `seed` always gives the same duel.
pub fn play<D: Duel>(duel: &D, lineup: &Lineup, seed: u64) -> Example<D::Move> {
    let dice = Dice::seeded(seed);
    let offense = dice.pick(&lineup.kits.iter().map(|kit| kit.total()).collect::<Vec<_>>());
    let defense = dice.draw(&lineup.kits[offense]).reveal();
    let enemy_maximum = dice.draw(&lineup.enemy_maximum).reveal();
    let mut arena = Arena {
        duel,
        dice,
        shows_enemy_maximum: lineup.shows_enemy_maximum,
        left: [lineup.player_hit_points, enemy_maximum - lineup.enemy_wounds],
        maxima: [lineup.player_maximum, enemy_maximum],
        marks: Marks::default(),
        blows: Vec::new(),
    };
    let (mut status, mut turns, mut ending) = (duel.start(offense, defense), Vec::new(), None);
    for turn in 1..=lineup.most_turns {
        ending = (0..duel.phases().len()).find_map(|phase| {
            let made = duel.begin(&arena.dice, turn, phase, &mut status)?;
            arena.play(made, &mut status)
        });
        turns.push(std::mem::take(&mut arena.blows));
        if ending.is_some() {
            break;
        }
    }
    Example {
        offense,
        defense,
        enemy_maximum,
        turns,
        ending: ending.unwrap_or(Ending::Undecided),
        player_left: arena.left[Side::Player as usize],
        marks: arena.marks.iter().filter(|&mark| !duel.is_an_ending(mark)).collect(),
    }
}

/// A duel that is being played.
struct Arena<'a, D: Duel> {
    duel: &'a D,
    dice: Dice,
    shows_enemy_maximum: bool,
    /// The hit points and their maxima, indexed by side.
    left: [i32; 2],
    maxima: [i32; 2],
    marks: Marks,
    /// The blows of this turn so far.
    blows: Vec<ExampleBlow<D::Move>>,
}

impl<D: Duel> Arena<'_, D> {
    /// Plays one move, and says how it ends the duel, if it does.
    fn play(&mut self, mut made: D::Move, status: &mut D::Status) -> Option<Ending> {
        let mut has_won = false;
        for index in 0.. {
            if let Some(side) = self.duel.watches(index, &made) {
                self.duel.observe(&mut made, side, self.health(side));
            }
            let before = made.clone();
            let Some(act) = self.duel.blow(&self.dice, index, &mut made) else { break };
            let mut death = self.apply(act, index, before, false);
            has_won = self.left[Side::Enemy as usize] == 0;
            if has_won {
                let parting = Act::Strike(Side::Player, self.duel.parting_blow(&self.dice, &made));
                death = self.apply(parting, index, made.clone(), true);
            }
            if death.is_some() {
                return death;
            } else if has_won {
                break;
            }
        }
        self.marks = self.marks.and(self.dice.take_marks());
        self.duel.finish(status, &made);
        let stop = self.marks.iter().find(|&mark| self.duel.is_an_ending(mark));
        if has_won { Some(Ending::Won) } else { stop.map(Ending::Stopped) }
    }

    fn health(&self, side: Side) -> Health {
        let left = self.left[side as usize];
        let is_shown = side == Side::Player || self.shows_enemy_maximum;
        Health { wounds: self.maxima[side as usize] - left, left: is_shown.then_some(left) }
    }

    /// Does one act and records it. Says how the player has died, if they have.
    fn apply(&mut self, act: Act, index: usize, made: D::Move, is_parting: bool) -> Option<Ending> {
        let is_skipped = matches!(act, Act::Strike(_, Blow::Skipped));
        let is_healing = !matches!(act, Act::Strike(..));
        let (side, fate) = match act {
            Act::Strike(side, Blow::Skipped | Blow::Miss) => (side, Fate::Miss),
            Act::Strike(side, Blow::Hit(hit)) => (side, Fate::Hit(hit.damage.min())),
            Act::Strike(side, Blow::Kill) => (side, Fate::Kill),
            Act::Heal(side, amount) => {
                (side, Fate::Hit(-amount.min().min(self.health(side).wounds.max(0))))
            }
            Act::Feed(amount) => (Side::Enemy, Fate::Hit(-amount)),
        };
        let (left, mut log) = (&mut self.left[side as usize], self.dice.take_log());
        match fate {
            Fate::Miss => {}
            Fate::Hit(damage) => *left = (*left - damage).max(0),
            Fate::Kill => (*left, log.damage) = (0, Vec::new()),
        }
        let heals_nothing = is_healing && fate == Fate::Hit(0);
        let is_dead = side == Side::Player && *left == 0;
        if !log.events.is_empty() || !(is_skipped || heals_nothing) {
            let blow = PlayedBlow::of(index, fate, log, *left);
            self.blows.push(ExampleBlow { made, side, blow, is_parting });
        }
        is_dead.then_some(if fate == Fate::Kill { Ending::KilledOutright } else { Ending::Died })
    }
}
