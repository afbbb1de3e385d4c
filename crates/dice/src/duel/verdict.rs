//! How a duel ends.

use crate::{Mark, Pmf};

/// The exact result of a duel. The total of `won`, with `died`, `killed_outright`, `endings` and
/// `undecided`, is 1.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Verdict {
    /// The player's hit points when the enemy is dead and they are not. The weights add up to the
    /// chance of that.
    pub won: Pmf,
    /// The chance that the player runs out of hit points.
    pub died: f64,
    /// The chance that the player is killed whatever their hit points.
    pub killed_outright: f64,
    /// The chance of each mark that stops the duel.
    pub endings: Vec<(Mark, f64)>,
    /// The chance that it has not ended after the last turn. The solver stops early once this is
    /// below 1e-9.
    pub undecided: f64,
    /// The turn on which it ends in any way. The weights add up to the chance that it ends.
    pub turns: Pmf,
    /// The turn on which the player dies in either way. The weights add up to the chance of that.
    pub deaths: Pmf,
    /// The chance that each other mark is made at least once, in a move that the player survives.
    pub marks: Vec<(Mark, f64)>,
}

/// The probability that some part of a duel has absorbed.
#[derive(Default)]
pub(super) struct Tally {
    pub won: Pmf,
    pub died: f64,
    pub killed_outright: f64,
    /// Indexed by the mark.
    pub endings: Pmf,
    /// In a run that tracks a mark, the probability of making it, which ends that run.
    pub marked: f64,
}

impl Tally {
    pub fn add(&mut self, other: &Self, factor: f64) {
        self.won.mix(&other.won, factor);
        self.died += other.died * factor;
        self.killed_outright += other.killed_outright * factor;
        self.endings.mix(&other.endings, factor);
        self.marked += other.marked * factor;
    }
}

/// A verdict that is being added up.
#[derive(Default)]
pub(super) struct Ledger {
    pub total: Tally,
    pub undecided: f64,
    turns: Pmf,
    deaths: Pmf,
}

impl Ledger {
    pub fn add_turn(&mut self, turn: i32, tally: &Tally) {
        let dead = tally.died + tally.killed_outright;
        self.deaths.add_at(turn, dead);
        self.turns.add_at(turn, dead + tally.won.total() + tally.endings.total());
        self.total.add(tally, 1.0);
    }

    pub fn verdict(self, marks: Vec<(Mark, f64)>) -> Verdict {
        let Self {
            total: Tally { won, died, killed_outright, endings, .. },
            undecided,
            turns,
            deaths,
        } = self;
        let endings = endings.iter().map(|(mark, chance)| (mark as Mark, chance)).collect();
        let marks = marks.into_iter().filter(|&(_, chance)| chance > 0.0).collect();
        Verdict { won, died, killed_outright, endings, undecided, turns, deaths, marks }
    }
}
