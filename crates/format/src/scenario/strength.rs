//! The strength attribute, which has the extra values 18/01 to `18/**` between 18 and 19.

use std::fmt;

/// A strength. Values compare as in the games: 18 is below 18/01, and `18/**` is below 19.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Strength {
    whole: i32,
    percentile: i32,
}

impl Strength {
    /// The strengths at which some bonus may change, in no order.
    pub fn ladder() -> impl Iterator<Item = Self> {
        (3..=25).map(Self::of).chain([1, 25, 50, 51, 75, 76, 91, 100].map(Self::eighteen))
    }

    /// The strength used when a scenario gives none.
    pub const DEFAULT: Self = Self::of(10);
    /// The valid strengths, as an error message lists them.
    pub const ACCEPTED: &str = "3 to 25, 18/01 to 18/99, or 18/**";

    /// A strength without a percentile.
    pub const fn of(whole: i32) -> Self {
        Self { whole, percentile: 0 }
    }

    /// 18/`percentile`, where 100 is 18/\*\*.
    pub const fn eighteen(percentile: i32) -> Self {
        Self { whole: 18, percentile }
    }

    /// Reads `16`, `18/50` or `18/**`.
    pub fn parse(text: &str) -> Option<Self> {
        match text.split_once('/').map(|(whole, part)| (whole.trim(), part.trim())) {
            None => text.trim().parse().ok().filter(|n| (3..=25).contains(n)).map(Self::of),
            Some(("18", "**" | "100")) => Some(Self::eighteen(100)),
            // 18/5 might be either 18/05 or 18/50.
            Some(("18", part)) if part.len() == 2 && part.bytes().all(|c| c.is_ascii_digit()) => {
                part.parse().ok().filter(|&n| n > 0).map(Self::eighteen)
            }
            Some(_) => None,
        }
    }

    /// The figure before any slash.
    pub fn whole(self) -> i32 {
        self.whole
    }

    /// Looks this strength up in `steps`, an ascending list of thresholds with their values.
    /// Returns the value of the highest threshold reached, or `below` if none is.
    pub fn look_up(self, below: i32, steps: &[(Self, i32)]) -> i32 {
        steps.iter().rfind(|(from, _)| self >= *from).map_or(below, |&(_, figure)| figure)
    }
}

impl fmt::Display for Strength {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.percentile {
            0 => write!(f, "{}", self.whole),
            100 => f.write_str("18/**"),
            percentile => write!(f, "18/{percentile:02}"),
        }
    }
}
