//! Parses, prints and computes the distribution of dice notation, such as `d8`, `2d10` and
//! `d6+2d4+1`.

use std::fmt;
use std::str::FromStr;

use crate::{Pmf, sums};

/// Up to two kinds of dice and a flat amount, added together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Formula {
    /// The number of dice and the number of sides, for each kind of die.
    groups: [(i32, i32); 2],
    flat: i32,
}

/// One die.
pub const fn d(sides: i32) -> Formula {
    Formula::dice(1, sides)
}

impl Formula {
    /// `count` dice with `sides` sides each.
    pub const fn dice(count: i32, sides: i32) -> Self {
        Self { groups: [(count, sides), (0, 0)], flat: 0 }
    }

    /// Adds `amount` to the flat part.
    pub const fn plus(mut self, amount: i32) -> Self {
        self.flat += amount;
        self
    }

    /// Sets the second kind of dice, replacing any that was there. `d(6).and(2, 4)` is `d6+2d4`.
    pub const fn and(mut self, count: i32, sides: i32) -> Self {
        self.groups[1] = (count, sides);
        self
    }

    /// The distribution of the sum.
    pub fn pmf(self) -> Pmf {
        self.added_to(Pmf::certain(0))
    }

    /// The mean of the sum.
    pub fn mean(self) -> f64 {
        self.each_die().map(|sides| f64::from(sides + 1) / 2.0).sum::<f64>() + f64::from(self.flat)
    }

    /// The most that the sum can be.
    pub fn most(self) -> i32 {
        self.each_die().sum::<i32>() + self.flat
    }

    /// The number of dice and the number of sides of the first kind.
    pub fn first_dice(self) -> (i32, i32) {
        self.groups[0]
    }

    /// The distribution of `pmf` plus this formula.
    pub(crate) fn added_to(self, mut pmf: Pmf) -> Pmf {
        pmf.shift(self.flat);
        for (count, sides) in self.rolled() {
            let mut dice = sums::of_dice(count, sides);
            // Adding a constant is only a shift, so it needs no convolution.
            if pmf.weights() == [1.0] {
                dice.shift(pmf.min());
                pmf = dice;
            } else {
                pmf = pmf.plus(&dice);
            }
        }
        pmf
    }

    /// The flat amount.
    pub fn flat(self) -> i32 {
        self.flat
    }

    /// The number of sides of each die.
    pub(crate) fn each_die(self) -> impl Iterator<Item = i32> {
        self.rolled().flat_map(|(count, sides)| std::iter::repeat_n(sides, count as usize))
    }

    fn rolled(self) -> impl Iterator<Item = (i32, i32)> {
        self.groups.into_iter().filter(|&(count, sides)| count > 0 && sides > 0)
    }
}

impl From<i32> for Formula {
    fn from(flat: i32) -> Self {
        Self::default().plus(flat)
    }
}

impl fmt::Display for Formula {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut separator = "";
        for (count, sides) in self.rolled() {
            match count {
                1 => write!(f, "{separator}d{sides}")?,
                _ => write!(f, "{separator}{count}d{sides}")?,
            }
            separator = "+";
        }
        match (separator, self.flat) {
            ("", flat) => write!(f, "{flat}"),
            (_, 0) => Ok(()),
            (_, flat) => write!(f, "{flat:+}"),
        }
    }
}

/// Text that is not a [`Formula`].
#[derive(Debug, PartialEq, Eq)]
pub struct BadFormula;

impl fmt::Display for BadFormula {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("expected dice such as 3d6 or d6+2d4+1")
    }
}

impl std::error::Error for BadFormula {}

impl FromStr for Formula {
    type Err = BadFormula;

    fn from_str(text: &str) -> Result<Self, BadFormula> {
        let number = |digits: &str| digits.parse::<u8>().map(i32::from).map_err(|_| BadFormula);
        let mut formula = Self::default();
        let mut groups = formula.groups.iter_mut();
        for term in text.split('+').map(str::trim) {
            match term.split_once(['d', 'D']) {
                Some((count, sides)) => {
                    let count = if count.is_empty() { 1 } else { number(count)? };
                    *groups.next().ok_or(BadFormula)? = (count, number(sides)?);
                }
                None => {
                    let flat: u16 = term.parse().map_err(|_| BadFormula)?;
                    formula.flat = formula.flat.saturating_add(flat.into());
                }
            }
        }
        Ok(formula)
    }
}
