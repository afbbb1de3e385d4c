//! A number that has been rolled but not looked at.

use crate::log::{Entry, TotalKind};
use crate::{Dice, Formula, Operation, Pmf, Spread, Step};

/// A running total: every value that it may have, given what the rule has learned of it so far.
///
/// It is not `Clone`. Two copies would be independent rolls in a distribution and one roll in an
/// example. To use a number twice, [`reveal`](Self::reveal) it.
pub struct Roll<'d> {
    dice: &'d Dice,
    pmf: Pmf,
    kind: Option<TotalKind>,
    /// The total that this one will join, which the explanation counts in.
    outer_total: Spread,
}

impl<'d> Roll<'d> {
    pub(crate) fn new(dice: &'d Dice, pmf: Pmf, kind: Option<TotalKind>) -> Self {
        Self { dice, pmf, kind, outer_total: Spread::default() }
    }

    pub(crate) fn into_pmf(self) -> Pmf {
        self.pmf
    }

    /// The dice that this was rolled with.
    pub fn dice(&self) -> &'d Dice {
        self.dice
    }

    /// Adds dice or a number. The explanation shows the step even if it adds 0.
    pub fn add(&mut self, step: Step, amount: impl Into<Formula>) {
        let (dice, amount) = (self.dice, amount.into());
        self.record(step, Operation::Add(amount), 1.0, &|total| dice.roll_onto(total, amount));
    }

    /// [`add`](Self::add), if the step `applies` and has something to add.
    pub fn add_if(&mut self, applies: bool, step: Step, amount: impl Into<Formula>) {
        let amount = amount.into();
        if applies && amount != Formula::default() {
            self.add(step, amount);
        }
    }

    /// Adds a bonus or penalty, unless it is 0.
    pub fn adjust(&mut self, step: Step, amount: i32) {
        self.add_if(true, step, amount);
    }

    /// Takes off dice or a number.
    pub fn subtract(&mut self, step: Step, amount: impl Into<Formula>) {
        let (dice, amount) = (self.dice, amount.into());
        let less = |total: Pmf| dice.roll_onto(total.negated(), amount).negated();
        self.record(step, Operation::Subtract(amount), 1.0, &less);
    }

    /// Adds a `value` that was revealed earlier, and is explained as the dice that it came from.
    pub fn add_revealed(&mut self, step: Step, rolled: Formula, value: i32) {
        let dice = self.dice;
        self.record(step, Operation::Add(rolled), 1.0, &|total| {
            dice.roll_onto(total, value.into())
        });
    }

    /// Adds another roll, which the explanation shows as `shown`.
    pub fn add_roll(&mut self, step: Step, shown: Operation, other: Roll<'_>) {
        self.record(step, shown, 1.0, &|total| total.plus(&other.pmf));
    }

    /// Takes off another roll, which the explanation shows as `shown`.
    pub fn subtract_roll(&mut self, step: Step, shown: Operation, other: Roll<'_>) {
        self.add_roll(step, shown, Roll { pmf: other.pmf.negated(), ..other });
    }

    /// By how much this total exceeds `other`, for several questions about the two. The
    /// explanation ends with this total.
    pub fn margin_over(self, other: Roll<'_>) -> Self {
        Self::new(self.dice, self.pmf.plus(&other.pmf.negated()), None)
    }

    /// Puts the total through `change`, which the explanation shows as `symbol` if it does anything.
    pub fn apply(&mut self, step: Step, symbol: &'static str, change: impl Fn(i32) -> i32) {
        self.record_changes(step, Operation::Other(symbol), false, &change);
    }

    /// The same, for a change that most totals escape. The explanation says how many do not.
    pub fn limit(&mut self, step: Step, symbol: &'static str, change: impl Fn(i32) -> i32) {
        self.record_changes(step, Operation::Other(symbol), true, &change);
    }

    /// [`apply`](Self::apply), of the total and another roll. It is far cheaper than revealing the other.
    pub fn apply_with(
        &mut self,
        step: Step,
        symbol: &'static str,
        other: Roll<'_>,
        change: impl Fn(i32, i32) -> i32,
    ) {
        self.record(step, Operation::Other(symbol), 1.0, &|total| {
            let change = &change;
            let with = |(theirs, chance): (i32, f64)| {
                total.iter().map(move |(own, p)| (change(own, theirs), p * chance))
            };
            other.pmf.iter().flat_map(with).collect()
        });
    }

    /// Raises the total to `least`. The explanation says how often it needs to.
    pub fn at_least(&mut self, step: Step, least: i32) {
        self.record_changes(step, Operation::AtLeast(least), true, &|n| n.max(least));
    }

    fn record_changes(
        &mut self,
        step: Step,
        shown: Operation,
        shows_chance: bool,
        change: &dyn Fn(i32) -> i32,
    ) {
        let (changed, kept) = self.pmf.partition_totals(|n| change(n) != n);
        if changed > 0.0 {
            let chance = if shows_chance { crate::share(changed, kept) } else { 1.0 };
            self.record(step, shown, chance, &|total| total.map(change));
        }
    }

    /// Adds a sum that `steps` builds from 0, for parts that are rounded on their own.
    pub fn add_apart(&mut self, steps: impl FnOnce(&mut Roll<'d>)) {
        let mut part = Self::new(self.dice, Pmf::certain(0), self.kind);
        if self.dice.log().is_some() {
            part.outer_total = self.spread();
        }
        steps(&mut part);
        self.pmf = self.pmf.plus(&part.pmf);
    }

    /// Asks whether the total passes `test`. From here on it is only the values that agree.
    pub fn is(&mut self, test: impl Fn(i32) -> bool) -> bool {
        self.decide(&|value| if test(value) { (1.0, 0.0) } else { (0.0, 1.0) })
    }

    /// Asks whether `test` holds of this total and `other`, and keeps what that tells of this one:
    /// the d20 that hit is more often a 1 than the d20 that was thrown.
    pub fn against(&mut self, other: Roll<'_>, test: impl Fn(i32, i32) -> bool) -> bool {
        self.decide(&|own| other.pmf.partition_totals(|theirs| test(own, theirs)))
    }

    /// Looks at the number. The rest of the rule is run once for each value, so keep it small.
    pub fn reveal(mut self) -> i32 {
        self.look()
    }

    /// Looks at the number and keeps the total, which is only that number from here on.
    pub fn look(&mut self) -> i32 {
        let value = self.pmf.min() + self.dice.pick(self.pmf.weights()) as i32;
        self.pmf = Pmf::certain(value);
        value
    }

    /// Puts `value` in the total's place. The explanation shows the step even if they are equal.
    pub fn replace(&mut self, step: Step, symbol: &'static str, value: i32) {
        self.record(step, Operation::Other(symbol), 1.0, &|_| Pmf::certain(value));
    }

    /// Takes off a `value` that was revealed earlier, as [`add_revealed`](Self::add_revealed) adds one.
    pub fn subtract_revealed(&mut self, step: Step, rolled: Formula, value: i32) {
        let dice = self.dice;
        self.record(step, Operation::Subtract(rolled), 1.0, &|total| {
            dice.roll_onto(total, (-value).into())
        });
    }

    /// Answers a question whose chances of yes and of no are `likelihoods` for each value.
    fn decide(&mut self, likelihoods: &dyn Fn(i32) -> (f64, f64)) -> bool {
        let mut weights = [0.0; 2];
        for (value, weight) in self.pmf.iter() {
            let (yes, no) = likelihoods(value);
            weights = [weights[0] + weight * yes, weights[1] + weight * no];
        }
        let answer = self.dice.pick(&weights) == 0;
        if weights.iter().all(|&weight| weight > 0.0) {
            let agrees = |value| if answer { likelihoods(value).0 } else { likelihoods(value).1 };
            self.pmf.reweigh(|value| agrees(value) / weights[usize::from(!answer)]);
        }
        answer
    }

    fn spread(&self) -> Spread {
        Spread::of(&self.pmf).plus(self.outer_total)
    }

    fn record(
        &mut self,
        step: Step,
        operation: Operation,
        chance: f64,
        change: &dyn Fn(Pmf) -> Pmf,
    ) {
        let logged = self.kind.zip(self.dice.log()).map(|(kind, log)| (kind, log, self.spread()));
        self.pmf = change(std::mem::take(&mut self.pmf));
        if let Some((kind, mut log, before)) = logged {
            log.entries_mut(kind).push(Entry {
                step,
                operation,
                chance,
                before,
                after: self.spread(),
            });
        }
    }
}
