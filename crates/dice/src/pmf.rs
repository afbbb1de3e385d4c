//! [`Pmf`], a probability mass function over the integers, stored as a dense array.
//!
//! Sums of dice take consecutive values, so an array with an offset is compact, and the sum of two
//! independent rolls is the convolution of their arrays.

use crate::simd;

/// The probability that may be cut from the upper tail of one die, which is infinite if the die
/// explodes. It is small enough that a sum of a dozen such dice loses less than 1e-12.
const TAIL_CUTOFF: f64 = 2e-14;

/// A probability mass function: a weight for each integer in a range.
///
/// The weights need not add up to 1, so a `Pmf` can also hold part of a distribution, such as the
/// damage of only the blows that hit. Neither end of the array is ever 0, so [`min`](Self::min) and
/// [`max`](Self::max) are values that can happen.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pmf {
    min: i32,
    weights: Vec<f64>,
}

impl Pmf {
    /// The distribution that is always `value`.
    pub fn certain(value: i32) -> Self {
        Self { min: value, weights: vec![1.0] }
    }

    /// The uniform distribution from `low` to `high`, inclusive.
    pub fn uniform(low: i32, high: i32) -> Self {
        let count = (high - low + 1).max(1) as usize;
        Self { min: low, weights: vec![1.0 / count as f64; count] }
    }

    /// The distribution in which the value `min + i` has weight `weights[i]`.
    pub fn new(min: i32, weights: Vec<f64>) -> Self {
        let mut pmf = Self { min, weights };
        pmf.trim(0.0);
        pmf
    }

    /// Whether no value has any weight.
    pub fn is_empty(&self) -> bool {
        self.weights.is_empty()
    }

    /// The least value. It means nothing if [`is_empty`](Self::is_empty).
    pub fn min(&self) -> i32 {
        self.min
    }

    /// The greatest value. It means nothing if [`is_empty`](Self::is_empty).
    pub fn max(&self) -> i32 {
        self.min + self.weights.len() as i32 - 1
    }

    /// The weights, from [`min`](Self::min) up.
    pub fn weights(&self) -> &[f64] {
        &self.weights
    }

    /// The weight of `value`.
    pub fn at(&self, value: i32) -> f64 {
        let index = usize::try_from(value - self.min).ok();
        index.and_then(|index| self.weights.get(index)).copied().unwrap_or(0.0)
    }

    /// Each value that can happen, with its weight, in rising order.
    pub fn iter(&self) -> impl Iterator<Item = (i32, f64)> + Clone + '_ {
        let entry = |(place, &weight)| (self.min + place as i32, weight);
        self.weights.iter().enumerate().map(entry).filter(|&(_, weight)| weight > 0.0)
    }

    /// The sum of the weights.
    pub fn total(&self) -> f64 {
        simd::total(&self.weights)
    }

    /// The sum of the weights of the values that pass `test`.
    pub fn total_where(&self, test: impl Fn(i32) -> bool) -> f64 {
        self.partition_totals(test).0
    }

    /// The sums of the weights of the values that pass `test`, and of those that fail it.
    pub(crate) fn partition_totals(&self, test: impl Fn(i32) -> bool) -> (f64, f64) {
        let (mut passes, mut fails) = (0.0, 0.0);
        for (value, weight) in self.iter() {
            *(if test(value) { &mut passes } else { &mut fails }) += weight;
        }
        (passes, fails)
    }

    /// The sum, over all values, of the weight here times the weight in `other`.
    pub fn dot(&self, other: &Self) -> f64 {
        let (least, most) = (self.min.max(other.min), self.max().min(other.max()));
        let shared = |it: &'_ Self| (least - it.min) as usize..=(most - it.min) as usize;
        if least > most {
            0.0
        } else {
            simd::dot(&self.weights[shared(self)], &other.weights[shared(other)])
        }
    }

    /// The mean, as if the weights added up to 1.
    pub fn mean(&self) -> f64 {
        // Going from the top down, the weight at index `i` is in `i` of the running totals that are
        // added to `above`. So `above` ends as the sum of weight times index, without multiplying.
        let add = |(total, above), weight: &f64| (total + weight, above + total);
        let (total, above) = self.weights.iter().rev().fold((0.0, 0.0), add);
        f64::from(self.min) + above / total
    }

    /// The variance, as if the weights added up to 1.
    pub fn variance(&self) -> f64 {
        let mean = self.mean();
        let squares = self.iter().map(|(value, p)| (f64::from(value) - mean).powi(2) * p);
        squares.sum::<f64>() / self.total()
    }

    /// The least value whose cumulative weight is at least `weight`, or `None` if no value's is.
    pub fn quantile(&self, weight: f64) -> Option<i32> {
        self.quantiles([weight])[0]
    }

    /// The [`quantile`](Self::quantile) of each of `weights`, which must be in rising order.
    pub fn quantiles<const N: usize>(&self, weights: [f64; N]) -> [Option<i32>; N] {
        let (mut found, mut next, mut sum) = ([None; N], 0, 0.0);
        for (value, weight) in self.iter() {
            sum += weight;
            // The tolerance allows for rounding: ten weights of 1/20 must count as reaching 1/2.
            while weights.get(next).is_some_and(|wanted| sum >= wanted * (1.0 - 1e-12)) {
                found[next] = Some(value);
                next += 1;
            }
        }
        found
    }

    /// Scales the weights so that they add up to 1.
    pub fn normalized(mut self) -> Self {
        let total = self.total();
        self.weights.iter_mut().for_each(|weight| *weight /= total);
        self
    }

    /// Multiplies every weight.
    pub fn scale(&mut self, factor: f64) {
        if factor != 1.0 {
            self.reweigh(|_| factor);
        }
    }

    /// Adds `amount` to every value.
    pub fn shift(&mut self, amount: i32) {
        self.min += amount;
    }

    /// The distribution of minus the value.
    pub fn negated(mut self) -> Self {
        self.min = -self.max();
        self.weights.reverse();
        self
    }

    /// The distribution of `change(value)`. Values with the same result have their weights added.
    pub fn map(&self, change: impl Fn(i32) -> i32) -> Self {
        self.iter().map(|(value, weight)| (change(value), weight)).collect()
    }

    /// A copy in which each weight is multiplied by `factor(value)`. It is not normalized.
    pub fn weighted(&self, factor: impl Fn(i32) -> f64) -> Self {
        let mut weighted = self.clone();
        weighted.reweigh(factor);
        weighted
    }

    /// Like [`weighted`](Self::weighted), but in place.
    pub(crate) fn reweigh(&mut self, factor: impl Fn(i32) -> f64) {
        (self.min..).zip(&mut self.weights).for_each(|(value, weight)| *weight *= factor(value));
        self.trim(0.0);
    }

    /// The distribution of the sum of this and an independent `other`: their convolution.
    pub fn plus(&self, other: &Self) -> Self {
        self.plus_at_least(i32::MIN, other)
    }

    /// Like [`plus`](Self::plus), but leaves out the sums below `least`.
    fn plus_at_least(&self, least: i32, other: &Self) -> Self {
        let (min, is_longer) = (self.min + other.min, self.weights.len() >= other.weights.len());
        let (long, short) = if is_longer { (self, other) } else { (other, self) };
        if short.is_empty() || self.max() + other.max() < least {
            return Self::default();
        }
        let skipped = (least.max(min) - min) as usize;
        let weights = match short.weights[..] {
            [factor] => long.weights[skipped..].iter().map(|weight| weight * factor).collect(),
            _ => simd::convolution(&long.weights, &short.weights, skipped),
        };
        Self::new(least.max(min), weights)
    }

    /// Adds an independent `change` to these hit points. Returns the part of the result that is
    /// above 0, and the total weight of the rest. This is the inner loop of every fight.
    ///
    /// For example, 3 hit points and a change of minus d4 give 1/4 each at 1 and 2, and 1/2 dead.
    pub(crate) fn survivors_and_deaths(&self, change: &Self) -> (Self, f64) {
        // The weight of death is the sum of `P(hit points = h) × P(damage ≥ h)`. Only the lowest
        // `count` values of `h` can be killed. Going down through them, each makes one more amount
        // of damage lethal, so `P(damage ≥ h)` is the running total `lethal`. It starts from the
        // `always_lethal` largest amounts, which exceed all of those values of `h`.
        let count = (1 - change.min - self.min).clamp(0, self.weights.len() as i32);
        let always_lethal =
            (1 - change.min - self.min - count).clamp(0, change.weights.len() as i32);
        let (lethal, others) = change.weights.split_at(always_lethal as usize);
        let (mut lethal, mut others, mut dead) = (simd::total(lethal), others.iter(), 0.0);
        for weight in self.weights[..count as usize].iter().rev() {
            lethal += others.next().unwrap_or(&0.0);
            dead += weight * lethal;
        }
        (self.plus_at_least(1, change), dead)
    }

    /// Like [`plus`](Self::plus), but without the sums above `most`. It is quicker where both have many
    /// values.
    pub fn plus_at_most(&self, most: i32, other: &Self) -> Self {
        let least = self.min + other.min;
        if self.is_empty() || other.is_empty() || least > most {
            return Self::default();
        }
        let mut sums = vec![0.0; (most.min(self.max() + other.max()) - least + 1) as usize];
        let tap = |(value, weight)| ((value - other.min) as usize, weight);
        let taps: Vec<simd::Tap> = other.iter().map(tap).collect();
        simd::add_convolved_columns(&mut sums, &self.weights, &taps, 1);
        Self::new(least, sums)
    }

    /// The sum of `count` independent rolls of this, by repeated squaring. `count` must be at least
    /// 1.
    pub(crate) fn convolution_power(self, count: i32) -> Self {
        if count == 1 {
            return self;
        }
        let half = self.clone().convolution_power(count / 2);
        let even = half.plus(&half);
        if count % 2 == 0 { even } else { even.plus(&self) }
    }

    /// The sum of `count` independent rolls of this. A negligible upper tail is cut off after each
    /// roll, to keep the array short, and the result is normalized.
    pub fn sum_of(&self, count: i32) -> Self {
        let add_one = |sum: Self, _| {
            let mut sum = sum.plus(self);
            sum.trim_top(TAIL_CUTOFF);
            sum
        };
        (0..count).fold(Self::certain(0), add_one).normalized()
    }

    /// The distribution of an exploding die: whenever it shows `top`, it is rolled again and the
    /// new roll is added. `bonus` is added once for every roll made.
    ///
    /// For example, an exploding d6 never totals 6, and totals 8 (a 6, then a 2) with chance 1/36.
    /// The infinite tail is cut off where it is negligible. A die that can show nothing but `top`
    /// is rolled only once.
    pub fn exploding(&self, top: i32, bonus: i32) -> Self {
        let mut last = self.weighted(|face| if face == top { 0.0 } else { 1.0 });
        let again = if last.is_empty() { 0.0 } else { self.at(top) };
        if again == 0.0 {
            return self.map(|face| face + bonus);
        }
        last.shift(bonus);
        let (mut sum, mut reached) = (Self::default(), 1.0);
        while reached > TAIL_CUTOFF {
            sum.mix(&last, reached);
            last.shift(top + bonus);
            reached *= again;
        }
        sum.normalized()
    }

    /// Removes the greatest values, as long as their weights add up to less than `negligible`.
    fn trim_top(&mut self, mut negligible: f64) {
        while let Some(weight) = self.weights.pop_if(|weight| *weight < negligible) {
            negligible -= weight;
        }
    }

    /// Adds `other`'s weights, each times `factor`, to the weights of the same values. This builds
    /// a mixture of alternatives, whereas [`plus`](Self::plus) adds two rolls.
    pub fn mix(&mut self, other: &Self, factor: f64) {
        if !other.is_empty() {
            simd::add_scaled(self.widen_to(other.min, other.max()), &other.weights, factor);
            self.trim(0.0);
        }
    }

    /// Like [`mix`](Self::mix) with a factor of 1, but reuses the longer of the two arrays.
    pub(crate) fn merge(&mut self, mut other: Self) {
        if self.weights.len() < other.weights.len() {
            std::mem::swap(self, &mut other);
        }
        self.mix(&other, 1.0);
    }

    /// Splits this into the values up to and including `most`, and the values above it.
    pub(crate) fn split_above(mut self, most: i32) -> (Self, Self) {
        if most < self.min {
            return (Self::default(), self);
        }
        let count = ((most - self.min + 1) as usize).min(self.weights.len());
        let above = Self::new(self.min + count as i32, self.weights.split_off(count));
        self.trim(0.0);
        (self, above)
    }

    /// Removes the values below `least`, and returns their weight.
    pub(crate) fn take_below(&mut self, least: i32) -> f64 {
        let count = ((least - self.min).max(0) as usize).min(self.weights.len());
        let taken = simd::total(self.weights.drain(..count).as_slice());
        self.min += count as i32;
        self.trim(0.0);
        taken
    }

    /// Removes weights of at most `negligible` from both ends, and returns their sum.
    pub fn trim(&mut self, negligible: f64) -> f64 {
        self.trim_ends(negligible, negligible)
    }

    /// Like [`trim`](Self::trim), with one limit for the least values and another for the greatest.
    pub(crate) fn trim_ends(&mut self, at_the_bottom: f64, at_the_top: f64) -> f64 {
        let mut removed = 0.0;
        while let Some(weight) = self.weights.pop_if(|weight| *weight <= at_the_top) {
            removed += weight;
        }
        let count = self.weights.iter().take_while(|&&weight| weight <= at_the_bottom).count();
        if count > 0 {
            removed += self.weights.drain(..count).sum::<f64>();
            self.min += count as i32;
        }
        removed
    }

    /// Moves the weight of every value above `most` to `most`.
    pub(crate) fn cap(&mut self, most: i32) {
        if !self.is_empty() && self.max() > most {
            let (kept, above) = std::mem::take(self).split_above(most);
            *self = kept;
            self.add_at(most, above.total());
        }
    }

    /// Adds `weight` to the weight of `value`.
    pub(crate) fn add_at(&mut self, value: i32, weight: f64) {
        match self.weights.get_mut(value.wrapping_sub(self.min) as usize) {
            _ if weight <= 0.0 => {}
            Some(sum) => *sum += weight,
            None => self.widen_to(value, value)[0] = weight,
        }
    }

    /// Widens the array to cover `low` to `high`, and returns it from `low` on.
    fn widen_to(&mut self, low: i32, high: i32) -> &mut [f64] {
        if self.is_empty() {
            self.min = low;
        } else if low < self.min {
            self.weights.splice(..0, std::iter::repeat_n(0.0, (self.min - low) as usize));
            self.min = low;
        }
        let length = (high - self.min + 1) as usize;
        if self.weights.len() < length {
            self.weights.resize(length, 0.0);
        }
        &mut self.weights[(low - self.min) as usize..]
    }
}

impl FromIterator<(i32, f64)> for Pmf {
    fn from_iter<I: IntoIterator<Item = (i32, f64)>>(entries: I) -> Self {
        let mut pmf = Self::default();
        entries.into_iter().for_each(|(value, weight)| pmf.add_at(value, weight));
        pmf
    }
}

/// Computes the probability `part / (part + rest)`, and returns exactly 1 only if `rest` is 0.
///
/// A sum of probabilities has rounding error, so comparing it with 1 cannot tell a certain event
/// from a nearly certain one. The weight of the complement can, as it is 0 only if the event is
/// certain. For example, `share(0.9999999999999998, 0.0)` is 1, and `share(1.0, 1e-40)` is below 1.
/// If `part` is 0, the result is 0.
pub fn share(part: f64, rest: f64) -> f64 {
    if part <= 0.0 {
        0.0
    } else if rest <= 0.0 {
        1.0
    } else {
        (part / (part + rest)).min(1.0 - f64::EPSILON)
    }
}
