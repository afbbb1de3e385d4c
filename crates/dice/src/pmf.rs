//! Probabilities over whole numbers, as a dense array.

/// What may be cut from the top of one die, so that a dozen of them lose less than 1e-12.
const LEFT_OF_AN_EXPLOSION: f64 = 2e-14;

/// A weight for each whole number in a range.
///
/// The weights need not add up to 1: part of a distribution is a `Pmf` too. Neither end of the
/// array is ever 0, so [`min`](Self::min) and [`max`](Self::max) are values that can happen.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pmf {
    min: i32,
    weights: Vec<f64>,
}

impl Pmf {
    /// Always `value`.
    pub fn certain(value: i32) -> Self {
        Self { min: value, weights: vec![1.0] }
    }

    /// Each of `low` to `high` equally often.
    pub fn uniform(low: i32, high: i32) -> Self {
        let count = (high - low + 1).max(1) as usize;
        Self { min: low, weights: vec![1.0 / count as f64; count] }
    }

    /// `weights[i]` for the value `min + i`.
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
        (self.min..).zip(self.weights.iter().copied()).filter(|&(_, weight)| weight > 0.0)
    }

    /// The sum of the weights.
    pub fn total(&self) -> f64 {
        self.weights.iter().fold(0.0, |sum, weight| sum + weight)
    }

    /// The sum of the weights of the values that pass `test`.
    pub fn total_where(&self, test: impl Fn(i32) -> bool) -> f64 {
        self.iter().filter(|&(value, _)| test(value)).fold(0.0, |sum, (_, weight)| sum + weight)
    }

    /// The mean, as if the weights added up to 1.
    pub fn mean(&self) -> f64 {
        let above: f64 = self.iter().map(|(value, p)| f64::from(value - self.min) * p).sum();
        f64::from(self.min) + above / self.total()
    }

    /// The variance, as if the weights added up to 1.
    pub fn variance(&self) -> f64 {
        let mean = self.mean();
        let squares = self.iter().map(|(value, p)| (f64::from(value) - mean).powi(2) * p);
        squares.sum::<f64>() / self.total()
    }

    /// The least value with at least `weight` at or below it.
    pub fn quantile(&self, weight: f64) -> Option<i32> {
        // Ten twentieths must count as a half, however their sum rounds.
        let mut wanted = weight * (1.0 - 1e-12);
        self.iter().find_map(|(value, p)| {
            wanted -= p;
            (wanted <= 0.0).then_some(value)
        })
    }

    /// The same shape, adding up to 1.
    pub fn normalized(mut self) -> Self {
        let total = self.total();
        self.weights.iter_mut().for_each(|weight| *weight /= total);
        self
    }

    /// Multiplies every weight.
    pub fn scale(&mut self, factor: f64) {
        self.weights.iter_mut().for_each(|weight| *weight *= factor);
        self.trim(0.0);
    }

    /// Adds `amount` to every value.
    pub fn shift(&mut self, amount: i32) {
        self.min += amount;
    }

    /// Every value with the opposite sign.
    pub fn negated(mut self) -> Self {
        self.min = -self.max();
        self.weights.reverse();
        self
    }

    /// Every value put through `change`.
    pub fn map(&self, change: impl Fn(i32) -> i32) -> Self {
        self.iter().map(|(value, weight)| (change(value), weight)).collect()
    }

    /// Every weight multiplied by the `factor` of its value.
    pub fn weighted(&self, factor: impl Fn(i32) -> f64) -> Self {
        let weights = (self.min..).zip(&self.weights).map(|(value, p)| p * factor(value));
        Self::new(self.min, weights.collect())
    }

    /// The sum of this and an independent `other`.
    pub fn plus(&self, other: &Self) -> Self {
        let mut sum = Self::default();
        sum.mix_sum(self, other);
        sum
    }

    /// The sum of `count` independent rolls of this, without a top too unlikely to matter.
    pub fn sum_of(&self, count: i32) -> Self {
        let add_one = |sum: Self, _| {
            let mut sum = sum.plus(self);
            sum.trim_top(LEFT_OF_AN_EXPLOSION);
            sum
        };
        (0..count).fold(Self::certain(0), add_one).normalized()
    }

    /// This die, rolled again and added whenever it shows `top`, with `bonus` for each roll made.
    /// A die that can show nothing else is rolled once.
    pub fn exploding(&self, top: i32, bonus: i32) -> Self {
        let mut last = self.weighted(|face| if face == top { 0.0 } else { 1.0 });
        let again = if last.is_empty() { 0.0 } else { self.at(top) };
        if again == 0.0 {
            return self.map(|face| face + bonus);
        }
        last.shift(bonus);
        let (mut sum, mut reached) = (Self::default(), 1.0);
        while reached > LEFT_OF_AN_EXPLOSION {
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

    /// Adds `other`'s weights, each times `factor`.
    pub fn mix(&mut self, other: &Self, factor: f64) {
        if !other.is_empty() {
            add_scaled(self.room_for(other.min, other.max()), &other.weights, factor);
            self.trim(0.0);
        }
    }

    /// Adds the weights of the sum of `a` and `b`. This is the inner loop of every fight.
    pub(crate) fn mix_sum(&mut self, a: &Self, b: &Self) {
        if a.is_empty() || b.is_empty() {
            return;
        }
        let (long, short) = if a.weights.len() < b.weights.len() { (b, a) } else { (a, b) };
        let room = self.room_for(a.min + b.min, a.max() + b.max());
        for (offset, &factor) in short.weights.iter().enumerate() {
            if factor > 0.0 {
                add_scaled(&mut room[offset..], &long.weights, factor);
            }
        }
        self.trim(0.0);
    }

    /// The values up to `most`, and those above it.
    pub(crate) fn split_above(mut self, most: i32) -> (Self, Self) {
        let count = ((most - self.min + 1).max(0) as usize).min(self.weights.len());
        let above = Self::new(self.min + count as i32, self.weights.split_off(count));
        self.trim(0.0);
        (self, above)
    }

    /// Removes the values below `least`, and returns their weight.
    pub(crate) fn take_below(&mut self, least: i32) -> f64 {
        let count = ((least - self.min).max(0) as usize).min(self.weights.len());
        let taken = self.weights.drain(..count).fold(0.0, |sum, weight| sum + weight);
        self.min += count as i32;
        self.trim(0.0);
        taken
    }

    /// Removes weights of at most `negligible` from both ends, and returns their sum.
    pub(crate) fn trim(&mut self, negligible: f64) -> f64 {
        let mut removed = 0.0;
        while let Some(weight) = self.weights.pop_if(|weight| *weight <= negligible) {
            removed += weight;
        }
        let count = self.weights.iter().take_while(|&&weight| weight <= negligible).count();
        if count > 0 {
            removed += self.weights.drain(..count).sum::<f64>();
            self.min += count as i32;
        }
        removed
    }

    /// Widens the array to cover `low` to `high`, and returns it from `low` on.
    fn room_for(&mut self, low: i32, high: i32) -> &mut [f64] {
        if self.is_empty() {
            self.min = low;
        } else if low < self.min {
            self.weights.splice(..0, std::iter::repeat_n(0.0, (self.min - low) as usize));
            self.min = low;
        }
        let length = self.weights.len().max((high - self.min + 1) as usize);
        self.weights.resize(length, 0.0);
        &mut self.weights[(low - self.min) as usize..]
    }
}

impl FromIterator<(i32, f64)> for Pmf {
    fn from_iter<I: IntoIterator<Item = (i32, f64)>>(entries: I) -> Self {
        let mut pmf = Self::default();
        for (value, weight) in entries.into_iter().filter(|&(_, weight)| weight > 0.0) {
            pmf.room_for(value, value)[0] += weight;
        }
        pmf
    }
}

fn add_scaled(sums: &mut [f64], weights: &[f64], factor: f64) {
    for (sum, weight) in sums.iter_mut().zip(weights) {
        *sum += weight * factor;
    }
}

/// `part / (part + rest)`, which is exactly 1 only if `rest` is exactly 0.
///
/// Sums of probabilities round, so comparing one with 1 cannot tell the certain from the nearly
/// certain. Weighing it against everything else can.
pub fn share(part: f64, rest: f64) -> f64 {
    if part <= 0.0 {
        0.0
    } else if rest <= 0.0 {
        1.0
    } else {
        (part / (part + rest)).min(1.0 - f64::EPSILON)
    }
}
