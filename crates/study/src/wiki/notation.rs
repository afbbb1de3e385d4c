//! Writes the steps of a hit's explanation as dice, such as `(d8+7)×2`.

use hitdice_dice::{Line, Operation, Spread};
use hitdice_format::report::wording::percent;

/// The damage of a hit, as a wiki prints it.
#[derive(Clone, Default, PartialEq)]
pub struct Notation {
    /// What every hit does.
    pub dice: String,
    /// Each step that only some hits take, with its chance.
    pub sometimes: Vec<String>,
    /// What each multiplication or division in `dice` stands for.
    pub legend: Vec<String>,
}

/// One part of a sum.
struct Term {
    source: &'static str,
    /// Its dice, which are empty if it is only a number.
    dice: String,
    flat: i32,
}

impl Notation {
    /// A multiplication or division from a source in `apart` is only of what that source added.
    pub fn of(steps: &[Line], apart: &[&str]) -> Self {
        let (mut notation, mut terms, mut floor) = (Self::default(), Vec::new(), None);
        let mut before = Spread::default();
        for Line { step, operation, chance, total } in steps {
            let changes_nothing = (total.min, total.max) == (before.min, before.max)
                && (total.mean - before.mean).abs() < 1e-9;
            before = *total;
            let term = |dice: String, flat| Term { source: step.source, dice, flat };
            let symbol = operation.map(|operation| operation.to_string().replace(' ', ""));
            let is_certain = *chance > 1.0 - 1e-9;
            let adds = !matches!(operation, Some(Operation::AtLeast(_) | Operation::Other(_)));
            // What is added after a least amount is no part of what was raised to that.
            if let Some(least) = floor.take_if(|_| adds && is_certain && !changes_nothing) {
                let dice = format!("({})", sum(&terms, Some(least)));
                terms = vec![Term { source: "", dice, flat: 0 }];
            }
            match *operation {
                _ if changes_nothing => {}
                _ if total.min == total.max => {
                    (terms, floor) = (vec![term(String::new(), total.min)], None);
                    notation = Self::default();
                }
                Some(Operation::AtLeast(least)) => floor = Some(least),
                _ if !is_certain => {
                    let does = symbol.unwrap_or_else(|| "more".to_owned());
                    let how_often = percent(*chance);
                    notation.sometimes.push(format!("{does} in {how_often} ({})", step.label));
                }
                Some(Operation::Add(formula)) => {
                    let dice = formula.plus(-formula.flat());
                    let dice = if dice.most() > 0 { dice.to_string() } else { String::new() };
                    terms.push(term(dice, formula.flat()));
                }
                Some(Operation::AddUnusual(formula, how)) => {
                    terms.push(term(format!("({formula} {how})"), 0));
                }
                Some(Operation::Subtract(formula)) if formula.most() == formula.flat() => {
                    terms.push(term(String::new(), -formula.flat()));
                }
                Some(Operation::Subtract(_)) => terms.push(term(symbol.unwrap_or_default(), 0)),
                Some(Operation::Other(_)) => {
                    let is_outside =
                        |it: &Term| apart.contains(&step.source) && it.source != step.source;
                    let start = terms.iter().rposition(is_outside).map_or(0, |last| last + 1);
                    let floor = floor.take_if(|_| start == 0);
                    let (inner, symbol) = (sum(&terms[start..], floor), symbol.unwrap_or_default());
                    let is_a_sum = terms.len() > start + 1 || inner.contains(['+', '-', ',']);
                    let inner = if is_a_sum { format!("({inner})") } else { inner };
                    terms.truncate(start);
                    terms.push(term(inner + &symbol, 0));
                    notation.legend.push(format!("{symbol} ({})", step.label));
                }
                None => terms.push(term(format!("({})", step.label), 0)),
            }
        }
        Self { dice: sum(&terms, floor), ..notation }
    }
}

/// Writes the dice in order, then the numbers as one, and then any least amount.
fn sum(terms: &[Term], floor: Option<i32>) -> String {
    let mut text = String::new();
    for dice in terms.iter().map(|term| &term.dice).filter(|dice| !dice.is_empty()) {
        text += if text.is_empty() || dice.starts_with('-') { "" } else { "+" };
        text += dice;
    }
    match terms.iter().map(|term| term.flat).sum::<i32>() {
        flat if text.is_empty() => text = flat.to_string(),
        0 => {}
        flat => text += &format!("{flat:+}"),
    }
    text + &floor.map(|least| format!(", at least {least}")).unwrap_or_default()
}
