//! The distribution of several dice of one kind, which is kept once it has been worked out.
//!
//! A ranking asks for each monster's hit dice once for every weapon, and a rule asks for its dice once
//! on every path. A sum such as 40d8 takes longer to work out than all the rest of a blow.

use std::cell::RefCell;

use crate::Pmf;
use crate::numbered::entry;

/// The most weights that are kept, at 8 bytes each. When there are more, all are forgotten.
const MOST_WEIGHTS: usize = 250_000;

#[derive(Default)]
struct Known {
    /// Sorted by the number of dice, and then by their sides.
    sums: Vec<((i32, i32), Pmf)>,
    weights: usize,
}

thread_local! {
    static KNOWN: RefCell<Known> = RefCell::default();
}

/// The sum of `count` dice with `sides` sides each. Both must be at least 1.
pub(crate) fn of_dice(count: i32, sides: i32) -> Pmf {
    if count == 1 {
        return Pmf::uniform(1, sides);
    }
    KNOWN.with_borrow_mut(|known| {
        if known.weights > MOST_WEIGHTS {
            *known = Known::default();
        }
        let sum = entry(&mut known.sums, (count, sides));
        if sum.is_empty() {
            *sum = Pmf::uniform(1, sides).convolution_power(count);
            known.weights += sum.weights().len();
        }
        sum.clone()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sum_is_the_same_when_it_is_new_kept_or_forgotten_and_few_are_kept() {
        let first = of_dice(3, 6);
        assert!((first.at(10) - 27.0 / 216.0).abs() < 1e-15);
        for sides in 1..600 {
            assert_eq!(of_dice(2, sides).max(), 2 * sides);
            assert_eq!(of_dice(3, 6), first);
        }
        assert!(KNOWN.with_borrow(|known| known.sums.len() < 300));
    }
}
