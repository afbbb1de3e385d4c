//! A distribution with its usual figures.

use hitdice_dice::{Kills, Pmf};
use serde::Serialize;

/// A mean among the fights that end stands for the fight if fewer than this many do not.
const RARE: f64 = 0.01;

/// The mean to show and to rank by: that of the fights that end, if nearly all do.
pub fn usual(mean_if_ends: Option<f64>, endless_chance: Option<f64>) -> Option<f64> {
    mean_if_ends.filter(|_| endless_chance.is_some_and(|chance| chance < RARE))
}

/// The chance of each whole number. A figure that does not exist is `None`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Distribution {
    /// The least value.
    pub min: i32,
    /// The greatest value listed.
    pub max: i32,
    /// `pmf[i]` is the chance of exactly `min + i`.
    pub pmf: Vec<f64>,
    /// For actions to kill: the chance of needing more than `max`, or of never killing.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tail: Option<f64>,
    /// The mean.
    pub mean: Option<f64>,
    /// The standard deviation.
    pub deviation: Option<f64>,
    /// For actions to kill: the chance that the fight may never end. Unless it is 0, there is no
    /// `mean`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub endless_chance: Option<f64>,
    /// For actions to kill: the mean among the fights that end, if any do.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mean_if_ends: Option<f64>,
    /// For actions to kill: the standard deviation among the fights that end, if any do.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub deviation_if_ends: Option<f64>,
    /// The 50th percentile.
    pub median: Option<i32>,
    /// The other percentiles.
    pub percentiles: Percentiles,
}

/// `p90` is the least value that is not exceeded 90% of the time.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[allow(missing_docs, reason = "the comment above covers every field")]
pub struct Percentiles {
    pub p1: Option<i32>,
    pub p5: Option<i32>,
    pub p10: Option<i32>,
    pub p25: Option<i32>,
    pub p75: Option<i32>,
    pub p90: Option<i32>,
    pub p95: Option<i32>,
    pub p99: Option<i32>,
}

impl Distribution {
    /// Builds a distribution from weights that may add up to less than 1. The weights are listed
    /// unchanged, but the mean, deviation and percentiles are those of the normalized distribution.
    pub fn of(pmf: &Pmf) -> Self {
        let figures = (!pmf.is_empty()).then(|| (pmf.mean(), pmf.variance().sqrt()));
        let (mean, deviation) = figures.unzip();
        Self { mean, deviation, ..Self::listing(pmf, pmf.total(), 0) }
    }

    /// Builds the conditional distribution, by scaling the weights to add up to 1. Returns `None`
    /// if `pmf` is empty.
    pub fn given(pmf: Pmf) -> Option<Self> {
        (!pmf.is_empty()).then(|| Self::of(&pmf.normalized()))
    }

    /// The number of actions that a kill takes.
    pub fn of_kills(kills: &Kills) -> Self {
        Self {
            tail: Some(kills.tail),
            mean: kills.mean,
            deviation: kills.deviation,
            endless_chance: Some(kills.length.endless),
            mean_if_ends: kills.length.mean_if_ends,
            deviation_if_ends: kills.deviation_if_ends,
            ..Self::listing(&kills.chances, 1.0, 1)
        }
    }

    /// The mean to show. For actions to kill, it leaves out the fights that may never end if they are
    /// under 1% of all, and [`left_out`](Self::left_out) must then be shown beside it.
    pub fn usual_mean(&self) -> Option<f64> {
        self.mean.or(usual(self.mean_if_ends, self.endless_chance))
    }

    /// The standard deviation that goes with [`usual_mean`](Self::usual_mean).
    pub fn usual_deviation(&self) -> Option<f64> {
        self.deviation.or(usual(self.deviation_if_ends, self.endless_chance))
    }

    /// The chance of the fights that [`usual_mean`](Self::usual_mean) leaves out, if there are any.
    pub fn left_out(&self) -> Option<f64> {
        self.usual_mean().and(self.endless_chance).filter(|&chance| chance > 0.0)
    }

    /// The turn on which a whole fight ends. `tail` is the chance that it does not, and the mean and
    /// the deviation are those of the fights that do.
    pub fn of_turns(turns: &Pmf, tail: f64) -> Self {
        let Self { mean, deviation, .. } = Self::of(turns);
        Self { tail: Some(tail), mean, deviation, ..Self::listing(turns, 1.0, 1) }
    }

    fn listing(pmf: &Pmf, whole: f64, if_empty: i32) -> Self {
        let percents = [1.0, 5.0, 10.0, 25.0, 50.0, 75.0, 90.0, 95.0, 99.0];
        let (min, max) = if pmf.is_empty() { (if_empty, if_empty) } else { (pmf.min(), pmf.max()) };
        let [p1, p5, p10, p25, median, p75, p90, p95, p99] =
            pmf.quantiles(percents.map(|percent| whole * percent / 100.0));
        Self {
            min,
            max,
            pmf: pmf.weights().to_vec(),
            tail: None,
            mean: None,
            deviation: None,
            endless_chance: None,
            mean_if_ends: None,
            deviation_if_ends: None,
            median,
            percentiles: Percentiles { p1, p5, p10, p25, p75, p90, p95, p99 },
        }
    }

    /// Each value from `min` to `max`, with its chance.
    pub fn iter(&self) -> impl Iterator<Item = (i32, f64)> + '_ {
        (self.min..).zip(self.pmf.iter().copied())
    }
}
