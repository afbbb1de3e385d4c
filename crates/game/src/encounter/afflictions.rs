//! What one action can do to the monster besides its damage.

use hitdice_dice::Mark;
use hitdice_format::report::{Affliction, Report};

use super::Encounter;

/// How to read the marks that an action leaves on the monster.
#[derive(Clone, Copy)]
pub struct Afflicts {
    /// Names a mark that has this chance, or gives `None` if it is not an effect on the monster.
    pub name: fn(Mark, f64) -> Option<Affliction>,
    /// The effect that the action is made for, if it is not made for damage.
    pub purpose: Option<Mark>,
}

impl Encounter {
    /// Each effect that one action can have on a monster with too many hit points to die of damage.
    pub fn afflictions(&self) -> Vec<Affliction> {
        let Some(Afflicts { name, .. }) = self.afflicts else { return Vec::new() };
        self.engine.marks().into_iter().filter_map(|(mark, chance)| name(mark, chance)).collect()
    }

    /// The effect that the action is made for, with a chance of 0, if it is not made for damage.
    pub fn purpose(&self) -> Option<Affliction> {
        let Afflicts { name, purpose } = self.afflicts?;
        name(purpose?, 0.0)
    }

    /// The chance that one action kills the monster or has the effect that it is made for, and what
    /// that chance is called, as in `to put it to sleep`.
    pub fn chance_to_work(&self) -> (f64, String) {
        let damage = self.engine.damage();
        let (mut chance, mut label) = (damage.instant_kill, "to kill it at once".to_owned());
        let Some(purpose) = self.purpose() else {
            for (full, weight) in self.hit_points.iter().flat_map(|full| full.iter()) {
                chance += weight * damage.landed.total_where(|dealt| dealt >= full);
            }
            return (at_most_certain(chance), label);
        };
        // A charm that cannot tame has its other effect in place of that.
        let effect = self.afflictions().into_iter().find(|it| it.helps);
        if let Some(effect) = effect.or(Some(purpose).filter(|_| chance == 0.0)) {
            label = effect.label() + if chance > 0.0 { " or kill it" } else { "" };
            chance += effect.chance;
        }
        (at_most_certain(chance), label)
    }
}

/// Takes the rounding error out of a sum of chances that covers every case.
fn at_most_certain(chance: f64) -> f64 {
    if chance > 1.0 - 1e-14 { 1.0 } else { chance }
}

pub fn add(report: &mut Report, encounter: &Encounter) {
    report.afflictions = encounter.afflictions();
    if let Some(effects) = &mut report.effects {
        effects.extend(report.afflictions.iter().map(|it| (it.name, it.chance)));
    }
    if report.damage.max == 0 {
        // An action that can only kill, as cancelling does a clay golem, is told as any other kill.
        let in_vain = encounter.purpose().filter(|_| report.instant_kill == 0.0);
        report.main_effect = report.afflictions.iter().copied().find(|it| it.helps).or(in_vain);
    }
}
