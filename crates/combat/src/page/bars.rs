//! A distribution as the bars of a chart, read exactly, as "at least" or as "at most".

use hitdice_dice::share;
use hitdice_format::report::{Distribution, Report};
use hitdice_format::{Named, named};

/// A long tail is cut where less than this much probability remains, and the remainder goes into
/// one last bar.
const DRAWN: f64 = 0.001;

/// If there are more values than this, each bar covers several of them.
const MOST_BARS: usize = 300;

named! {
    /// What the height of a bar means.
    #[derive(Default)]
    pub enum Reading {
        /// The chance of that value.
        #[default]
        Exactly = "exactly",
        /// The chance of that value or a greater.
        AtLeast = "at least",
        /// The chance of that value or a lesser.
        AtMost = "at most",
    }
}

impl Reading {
    /// All three.
    pub const ALL: &[Self] = <Self as Named>::ALL;
}

/// What a bar stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BarKind {
    /// Nothing landed.
    Miss,
    /// An amount of damage or a number of actions. If [`Bars::span`] is above 1, this is the first
    /// value that the bar covers.
    Value(i32),
    /// More damage or more actions than this, or never.
    MoreThan(i32),
    /// An instant kill.
    Kill,
}

/// One bar, with its height under each [`Reading`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bar {
    /// What it stands for.
    pub kind: BarKind,
    span: i32,
    chances: [f64; 3],
}

impl Bar {
    /// Its height under `reading`.
    pub fn chance(&self, reading: Reading) -> f64 {
        self.chances[reading.index()]
    }

    /// What it stands for, in a word or two.
    pub fn label(&self) -> String {
        match self.kind {
            BarKind::Miss => "miss".to_owned(),
            BarKind::Value(value) if self.span == 1 => value.to_string(),
            BarKind::Value(value @ ..0) => format!("{value} to {}", value + self.span - 1),
            BarKind::Value(value) => format!("{value}–{}", value + self.span - 1),
            BarKind::MoreThan(0) => "more".to_owned(),
            BarKind::MoreThan(value) => format!("{}+", value + 1),
            BarKind::Kill => "kill".to_owned(),
        }
    }
}

/// The bars of one chart, from the worst outcome of damage or the fewest actions upward.
#[derive(Clone, Debug, PartialEq)]
pub struct Bars {
    /// The bars. Their values are consecutive.
    pub bars: Vec<Bar>,
    /// How many values each bar stands for: 1, unless there are hundreds.
    pub span: i32,
    /// The mean of the values, where there is one.
    pub mean: Option<f64>,
}

impl Bars {
    /// The damage of one action, with or without those that miss.
    pub fn damage(report: &Report, with_misses: bool) -> Self {
        let misses = if with_misses { report.miss_chance } else { 0.0 };
        let landed = (report.hit_chance - report.instant_kill).max(f64::MIN_POSITIVE);
        let values = report.damage_on_hit.iter().flat_map(|hit| hit.iter());
        let values = values.map(|(value, chance)| (BarKind::Value(value), chance * landed));
        let weights = (misses > 0.0)
            .then_some((BarKind::Miss, misses))
            .into_iter()
            .chain(without_a_long_tail(values.collect()))
            .chain((report.instant_kill > 0.0).then_some((BarKind::Kill, report.instant_kill)));
        let mean = match with_misses {
            true => report.damage.mean,
            false => report.damage_on_hit.as_ref().and_then(|hit| hit.mean),
        };
        Self::new(weights.collect(), mean)
    }

    /// The actions to kill, if they were worked out.
    pub fn actions_to_kill(report: &Report) -> Option<Self> {
        report.actions_to_kill.as_ref().map(Self::of_a_length)
    }

    /// The actions or turns that a fight takes. The longest fights share one last bar.
    pub fn of_a_length(kills: &Distribution) -> Self {
        let mut weights: Vec<_> = kills.iter().map(|(n, p)| (BarKind::Value(n), p)).collect();
        let mut rest = kills.tail.unwrap_or_default();
        if rest > 0.0 || weights.len() > 20 {
            while let Some((_, chance)) = weights.pop_if(|(_, chance)| rest + *chance < DRAWN) {
                rest += chance;
            }
        }
        if rest > 0.0 {
            weights.push((BarKind::MoreThan(kills.min + weights.len() as i32 - 1), rest));
        }
        Self::new(weights, kills.usual_mean())
    }

    /// The `damage` of several actions, beside their chance to kill outright.
    pub fn of_a_toll(damage: &Distribution, instant_kill: f64) -> Self {
        let values = damage.iter().map(|(value, chance)| (BarKind::Value(value), chance));
        let mut weights = without_a_long_tail(values.collect());
        weights.extend((instant_kill > 0.0).then_some((BarKind::Kill, instant_kill)));
        Self::new(weights, damage.mean)
    }

    /// Any other distribution.
    pub fn of(distribution: &Distribution) -> Self {
        let weights = distribution.iter().map(|(value, chance)| (BarKind::Value(value), chance));
        Self::new(weights.collect(), distribution.mean)
    }

    /// Builds the bars from `weights`, which must be in display order and need not add up to 1.
    fn new(weights: Vec<(BarKind, f64)>, mean: Option<f64>) -> Self {
        let mut spans = (0..).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i32.pow(power)));
        let span = spans.find(|&span| weights.len() <= MOST_BARS * span as usize).unwrap_or(1);
        let weights = gathered(weights, span);
        let mut above = vec![0.0; weights.len() + 1];
        for (place, (_, weight)) in weights.iter().enumerate().rev() {
            above[place] = above[place + 1] + weight;
        }
        let mut below = 0.0;
        let bars = weights.into_iter().zip(&above[1..]).map(|((kind, own), &above)| {
            let chances =
                [share(own, below + above), share(own + above, below), share(below + own, above)];
            below += own;
            Bar { kind, span, chances }
        });
        Self { bars: bars.collect(), span, mean }
    }
}

/// Merges the values into buckets of width `span`, each labelled with its first value.
fn gathered(weights: Vec<(BarKind, f64)>, span: i32) -> Vec<(BarKind, f64)> {
    let mut runs: Vec<(BarKind, f64)> = Vec::new();
    for (kind, weight) in weights {
        let kind = if let BarKind::Value(value) = kind {
            BarKind::Value(value - value.rem_euclid(span))
        } else {
            kind
        };
        match runs.last_mut().filter(|(last, _)| *last == kind) {
            Some((_, sum)) => *sum += weight,
            None => runs.push((kind, weight)),
        }
    }
    runs
}

/// Exploding dice reach far beyond what can be seen, so such a tail goes into one last bar.
fn without_a_long_tail(mut weights: Vec<(BarKind, f64)>) -> Vec<(BarKind, f64)> {
    let (all, mut rest) = (weights.iter().map(|(_, weight)| weight).sum::<f64>(), 0.0);
    let is_seen = |&(_, weight): &(BarKind, f64)| {
        let seen = rest + weight >= DRAWN * all;
        rest += if seen { 0.0 } else { weight };
        seen
    };
    if let Some(last) = weights.iter().rposition(is_seen)
        && let BarKind::Value(value) = weights[last].0
        && weights.len() > 100.max(2 * last)
    {
        weights.truncate(last + 1);
        weights.push((BarKind::MoreThan(value), rest));
    }
    weights
}
