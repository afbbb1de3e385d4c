//! [`Roll`], a random total that a rule can change and ask about without knowing its value.
//!
//! A roll holds a whole distribution, so adding a die is one convolution and needs no further run
//! of the rule. Only a question makes the rule branch. The roll is then conditioned on the answer,
//! which keeps later answers consistent with it. For example, once a d20 has answered yes to "at
//! most 10?", it is uniform on 1 to 10, and "is it 1?" has a chance of 1/10.
//!
//! This is exact because different rolls are independent. To keep them so, a roll cannot be cloned,
//! and any method that combines two rolls consumes the other one.

use crate::log::{Entry, TotalKind};
use crate::{Dice, Formula, Operation, Pmf, Spread, Step};

/// A running total, held as its distribution given the answers that the rule has had so far.
///
/// It is not `Clone`, because two copies would act as independent rolls in the exact calculation
/// but as the same number in an example fight. To use a number twice, [`reveal`](Self::reveal) it.
pub struct Roll<'d> {
    dice: &'d Dice,
    pmf: Pmf,
    /// The list in the log that this roll's steps go to, or `None` if they are not logged.
    kind: Option<TotalKind>,
    /// Within [`add_apart`](Self::add_apart), the total that this part will be added to. The log
    /// includes it, so that the explanation shows the running total of the whole.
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
        self.add_formula(step, amount.into());
    }

    fn add_formula(&mut self, step: Step, amount: Formula) {
        let dice = self.dice;
        self.record(step, Operation::Add(amount), 1.0, &|total| dice.roll_onto(total, amount));
    }

    /// Calls [`add`](Self::add) if `applies` is true and `amount` is not the plain number 0.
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

    /// Subtracts dice or a number.
    pub fn subtract(&mut self, step: Step, amount: impl Into<Formula>) {
        let (dice, amount) = (self.dice, amount.into());
        let less = |total: Pmf| dice.roll_onto(total.negated(), amount).negated();
        self.record(step, Operation::Subtract(amount), 1.0, &less);
    }

    /// Adds a `value` that was revealed earlier. The explanation shows it as `rolled`, the dice
    /// that it came from.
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

    /// Subtracts another roll, which the explanation shows as `shown`.
    pub fn subtract_roll(&mut self, step: Step, shown: Operation, other: Roll<'_>) {
        self.add_roll(step, shown, Roll { pmf: other.pmf.negated(), ..other });
    }

    /// This total minus `other`, as a new roll. Use it to ask several questions about how the two
    /// compare. Neither the subtraction nor any later step appears in the explanation.
    pub fn margin_over(self, other: Roll<'_>) -> Self {
        Self::new(self.dice, self.pmf.plus(&other.pmf.negated()), None)
    }

    /// Replaces the total with `change(total)`. The explanation shows the step as `symbol`, unless
    /// it changes no possible value.
    pub fn apply(&mut self, step: Step, symbol: &'static str, change: impl Fn(i32) -> i32) {
        self.record_changes(step, Operation::Other(symbol), false, &change);
    }

    /// Like [`apply`](Self::apply), for a change such as a cap that leaves most values alone. The
    /// explanation also gives the chance that the total is changed.
    pub fn limit(&mut self, step: Step, symbol: &'static str, change: impl Fn(i32) -> i32) {
        self.record_changes(step, Operation::Other(symbol), true, &change);
    }

    /// Replaces the total with `change(total, other)`. This is far cheaper than revealing `other`,
    /// which would run the rest of the rule once for each of its values.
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

    /// Raises the total to `least` if it is lower. The explanation gives the chance of that.
    pub fn at_least(&mut self, step: Step, least: i32) {
        if self.pmf.min() < least {
            self.record_changes(step, Operation::AtLeast(least), true, &|n| n.max(least));
        }
    }

    /// Applies and logs `change`, unless it changes no possible value. With `shows_chance`, the log
    /// has the chance that the total is changed. Without it, the step counts as always applying.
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

    /// Adds a subtotal that `steps` builds from 0. Use it for a part of the sum that is treated
    /// separately, such as a bonus that is halved before it is added.
    pub fn add_apart(&mut self, steps: impl FnOnce(&mut Roll<'d>)) {
        let mut part = Self::new(self.dice, Pmf::certain(0), self.kind);
        if self.dice.log().is_some() {
            part.outer_total = self.spread();
        }
        steps(&mut part);
        self.pmf = self.pmf.plus(&part.pmf);
    }

    /// Asks whether the total passes `test`, and conditions the total on the answer.
    pub fn is(&mut self, test: impl Fn(i32) -> bool) -> bool {
        self.decide(&|value| if test(value) { (1.0, 0.0) } else { (0.0, 1.0) })
    }

    /// Asks whether `test(total, other)` holds, and conditions this total on the answer. For
    /// example, a d20 that is known to have rolled below `other` is more likely to be a 1 than a
    /// fresh d20 is.
    pub fn against(&mut self, other: Roll<'_>, test: impl Fn(i32, i32) -> bool) -> bool {
        self.passes_against(&other.pmf, &test)
    }

    /// It is not generic, so that its loop is compiled with this crate, for speed.
    fn passes_against(&mut self, other: &Pmf, test: &dyn Fn(i32, i32) -> bool) -> bool {
        self.decide(&|own| other.partition_totals(|theirs| test(own, theirs)))
    }

    /// Returns the total's value. The rest of the rule is run once for each possible value, so use
    /// this only on rolls that have few.
    pub fn reveal(mut self) -> i32 {
        self.look()
    }

    /// Like [`reveal`](Self::reveal), but keeps the roll, which from then on has only that value.
    pub fn look(&mut self) -> i32 {
        let value = self.pmf.min() + self.dice.pick(self.pmf.weights()) as i32;
        self.pmf = Pmf::certain(value);
        value
    }

    /// Replaces the total with `value`. The explanation shows the step even if they are equal.
    pub fn replace(&mut self, step: Step, symbol: &'static str, value: i32) {
        self.record(step, Operation::Other(symbol), 1.0, &|_| Pmf::certain(value));
    }

    /// Subtracts a `value` that was revealed earlier. The explanation shows it as `rolled`.
    pub fn subtract_revealed(&mut self, step: Step, rolled: Formula, value: i32) {
        let dice = self.dice;
        self.record(step, Operation::Subtract(rolled), 1.0, &|total| {
            dice.roll_onto(total, (-value).into())
        });
    }

    /// Chooses the answer to a yes-or-no question, and updates the total by Bayes' rule.
    /// `likelihoods` gives the chances of yes and of no for each value of the total.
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

    /// The mean and range to log, including the outer total.
    fn spread(&self) -> Spread {
        Spread::of(&self.pmf).plus(self.outer_total)
    }

    /// Applies `change` to the distribution, and logs the step if this roll is being explained.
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
