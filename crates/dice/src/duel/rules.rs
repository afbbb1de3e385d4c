//! What a game describes: who fights, and what each of them does in a turn.

use std::hash::Hash;

use crate::{Blow, Dice, Mark, Pmf, Roll};

/// One of the two who fight. If both fall in one move, the player has lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// The one whose chances are asked about.
    Player,
    /// The other, whose hit points may be rolled.
    Enemy,
}

/// The rules of a duel.
///
/// Every turn has the same phases, and in each of them at most one move is made. A move is played
/// to its end or to a death. Like an [`Action`](crate::Action), these functions are run many times,
/// and may change nothing but the state that they are given.
pub trait Duel {
    /// All that lasts from one move to the next, apart from hit points: timers, holds, speed. Each
    /// distinct status gets a plane of hit points of its own.
    type Status: Clone + Eq + Hash;

    /// All that the blows of one move read and write. What they can do is worked out once for each
    /// distinct value, so leave out what they do not need, such as how long a paralysis has to run.
    type Move: Clone + Eq + Hash;

    /// The phases of a turn in order, each given as the side whose hit points it mainly changes. A
    /// blow at the enemy and the enemy's own healing are both phases of [`Side::Enemy`].
    fn phases(&self) -> &[Side];

    /// The status at the start, for an enemy with the [kit](Lineup::kits) of this `offense` and
    /// `defense`. Only the phases of [`Side::Player`] may read the first, and only the others the
    /// second.
    fn start(&self, offense: usize, defense: i32) -> Self::Status;

    /// Starts phase number `phase` of `turn`, which counts from 1. Returns the move to be made in
    /// it, if there is one.
    fn begin(
        &self,
        dice: &Dice,
        turn: i32,
        phase: usize,
        status: &mut Self::Status,
    ) -> Option<Self::Move>;

    /// Plays blow number `index` of a move, counted from 0, or returns `None` if the move is over.
    fn blow(&self, dice: &Dice, index: usize, made: &mut Self::Move) -> Option<Act>;

    /// Records in the status what a finished move has done.
    fn finish(&self, status: &mut Self::Status, made: &Self::Move);

    /// What an enemy that has just been killed still does to the player. The rest of `made` is not
    /// played.
    fn parting_blow(&self, dice: &Dice, made: &Self::Move) -> Blow;

    /// Whose health the next blow of a move needs to know, if anybody's.
    fn watches(&self, index: usize, made: &Self::Move) -> Option<Side>;

    /// Records in the move what it [`watches`](Self::watches), in no more detail than it needs.
    fn observe(&self, made: &mut Self::Move, side: Side, health: Health);

    /// Whether the status holds something that a phase of one side has written, and that a phase of
    /// the other side will read. A blow that paralyzes the player does that, as it costs them their
    /// own blows. While this is false, the solver may follow the two sides' hit points apart.
    fn couples(&self, status: &Self::Status) -> bool;

    /// Whether making this [mark](Dice::mark) stops the duel at the end of the move. Of several such
    /// marks in one move, the lowest counts.
    fn is_an_ending(&self, mark: Mark) -> bool;
}

/// What one blow of a move does.
#[derive(Clone, Debug)]
pub enum Act {
    /// Strikes this side. A drain of maximum hit points is not followed.
    Strike(Side, Blow),
    /// Gives this side hit points, up to its maximum. Make it with [`Act::heal`].
    Heal(Side, Pmf),
    /// Gives the enemy hit points, even past its maximum, which stays as it was.
    Feed(i32),
}

impl Act {
    /// A blow that is not made. The move goes on.
    pub const SKIPPED: Self = Self::Strike(Side::Player, Blow::Skipped);

    /// Heals `side` by `amount`, which must not be below 0.
    pub fn heal(side: Side, amount: Roll<'_>) -> Self {
        Self::Heal(side, amount.into_pmf())
    }
}

/// What a move can see of one side's hit points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Health {
    /// How far they are below the maximum.
    pub wounds: i32,
    /// The hit points themselves. For the enemy they are known only with
    /// [`Lineup::shows_enemy_maximum`].
    pub left: Option<i32>,
}

/// How the two sides stand at the start.
#[derive(Clone, Debug)]
pub struct Lineup {
    /// The player's hit points, which must be above 0.
    pub player_hit_points: i32,
    /// The player's maximum hit points.
    pub player_maximum: i32,
    /// The distribution of the enemy's maximum hit points.
    pub enemy_maximum: Pmf,
    /// How far below its maximum the enemy starts. It must leave it alive.
    pub enemy_wounds: i32,
    /// Whether moves need to see the enemy's hit points, and not only its wounds. The duel is then
    /// worked out once for each maximum.
    pub shows_enemy_maximum: bool,
    /// The gear that the enemy may have. `kits[offense].at(defense)` is the chance of one kit, and
    /// all of those add up to 1. What the two numbers stand for is up to the game.
    pub kits: Vec<Pmf>,
    /// The turn after which the duel is undecided.
    pub most_turns: i32,
}
