//! What a table shows of a whole fight, and how whole fights are ranked.

use std::collections::BTreeMap;

use hitdice_format::Arrange;
use hitdice_format::report::wording::{capitalized, counted, decimal, percent};
use hitdice_format::report::{Caveat, Fight};
use serde::Serialize;

use super::outlook::{some_of, weighted_mean};

/// Chances to win are ranked to this many parts in one. A fight is followed only until 1e-9 of it is
/// left, so finer differences are noise.
const PARTS: f64 = 1e8;

/// The key figures of a whole fight. Against a set, each is the average.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Odds {
    /// The chance that the monster dies and the hero does not.
    pub chance_won: f64,
    /// The chance that the hero dies in the fight, of lost hit points or outright.
    pub chance_dead: f64,
    /// The chance of each way to end, as in a result.
    pub outcomes: BTreeMap<&'static str, f64>,
    /// The mean number of turns, among the fights that end.
    pub mean_turns: Option<f64>,
    /// The hero's mean hit points, among the fights that are won.
    pub mean_hp_left: Option<f64>,
    /// Why real play is known to go better or worse than this.
    pub caveats: Vec<Caveat>,
    /// The chance of being dead by the end of each turn, from the first.
    #[serde(skip)]
    pub(super) dead_by_turn: Vec<f64>,
    /// What the game calls a turn.
    #[serde(skip)]
    turn_name: &'static str,
}

impl Odds {
    pub(super) fn of(fight: Fight) -> Self {
        Self {
            chance_won: fight.chance_of(Fight::WON),
            chance_dead: fight.chance_dead(),
            mean_turns: fight.turns.mean,
            mean_hp_left: fight.hp_left.and_then(|left| left.mean),
            outcomes: fight.outcomes,
            caveats: fight.caveats,
            dead_by_turn: fight.dead_by_turn,
            turn_name: fight.turn_name,
        }
    }

    /// The heading over the lengths of some fights: `Turns`, or `Rounds` if all are of a MUD.
    pub(super) fn heading_of_turns<'a>(fights: impl Iterator<Item = &'a Self>) -> String {
        let names = fights.map(|odds| odds.turn_name);
        capitalized(
            names.reduce(|one, other| if one == other { one } else { "turn" }).unwrap_or("turn"),
        ) + "s"
    }

    /// Averages the fights against the named members of a set, each with its weight. Returns `None` if
    /// there are none.
    pub(super) fn average(members: &[(&str, &Self, f64)]) -> Option<Self> {
        let mean = |figure: &dyn Fn(&Self) -> Option<f64>| {
            weighted_mean(
                members.iter().filter_map(|&(_, each, weight)| Some((figure(each)?, weight))),
            )
        };
        let (mut outcomes, all) = (BTreeMap::new(), members.iter().map(|it| it.2).sum::<f64>());
        for (_, each, weight) in members {
            for (&name, chance) in &each.outcomes {
                *outcomes.entry(name).or_insert(0.0) += chance * weight / all;
            }
        }
        let last = members.iter().map(|(_, each, _)| each.dead_by_turn.len()).max()?;
        let dead_by = |turn| mean(&|each| Some(dead_by(&each.dead_by_turn, turn)));
        Some(Self {
            chance_won: mean(&|each| Some(each.chance_won))?,
            chance_dead: mean(&|each| Some(each.chance_dead))?,
            outcomes,
            mean_turns: mean(&|each| each.mean_turns),
            mean_hp_left: mean(&|each| each.mean_hp_left),
            caveats: caveats_of_a_set(members),
            dead_by_turn: (1..=last).filter_map(dead_by).collect(),
            turn_name: members[0].1.turn_name,
        })
    }

    /// What fights are ranked by, the higher the better: the chance to win, and then the hit points
    /// that are left.
    pub(super) fn merit(&self) -> [i64; 2] {
        [self.chance_won * PARTS, self.mean_hp_left.unwrap_or(0.0) * 1e6]
            .map(|it| it.round() as i64)
    }

    /// The chance that the hero neither wins nor dies, with the likeliest such outcome.
    pub(super) fn otherwise(&self) -> Option<(f64, &'static str)> {
        let others = || {
            let is_usual = |name| [Fight::WON, Fight::DIED, Fight::KILLED_OUTRIGHT].contains(name);
            let others = self.outcomes.iter().filter(move |(name, _)| !is_usual(*name));
            others.filter(|&(name, &chance)| !Fight::is_remainder(name, chance))
        };
        let (likeliest, _) = others().max_by(|a, b| a.1.total_cmp(b.1))?;
        Some((others().map(|(_, chance)| chance).sum(), likeliest))
    }

    /// The caveats that a table marks.
    pub(super) fn marks(&self) -> impl Iterator<Item = &Caveat> {
        self.caveats.iter().filter(|caveat| caveat.lean.is_marked())
    }

    /// `96.8% to win, with 24 hit points left`.
    pub(super) fn headline(&self) -> String {
        let left = self.mean_hp_left.map(|mean| counted(decimal(mean, 1), "hit point"));
        let left = left.map(|left| format!(", with {left} left")).unwrap_or_default();
        format!("{} to win{left}", percent(self.chance_won))
    }
}

/// The chance of being dead by the end of `turn`, which may be before the first or after the last.
pub(super) fn dead_by(dead_by_turn: &[f64], turn: usize) -> f64 {
    dead_by_turn[..turn.min(dead_by_turn.len())].last().copied().unwrap_or(0.0)
}

/// One caveat for each way in which some members' fights err. It gives the first one's reason.
fn caveats_of_a_set(members: &[(&str, &Odds, f64)]) -> Vec<Caveat> {
    let mut all = Vec::new();
    for (name, odds, _) in members {
        all.extend(odds.caveats.iter().map(|caveat| (*name, caveat)));
    }
    all.arrange_by_key(|(_, caveat)| caveat.lean);
    all.dedup_by_key(|(name, caveat)| (*name, caveat.lean));
    let merged = |run: &[(&str, &Caveat)]| {
        let (names, (first, Caveat { lean, message })) =
            (run.iter().map(|(name, _)| name).collect::<Vec<_>>(), run[0]);
        let whose = if run.len() > 1 { format!(". For {first}") } else { String::new() };
        Caveat { lean: *lean, message: format!("Against {}{whose}: {message}", some_of(&names)) }
    };
    all.chunk_by(|a, b| a.1.lean == b.1.lean).map(merged).collect()
}
