//! What one action can do to the hero besides its own damage.

use hitdice_dice::{Mark, Pmf, Toll};
use hitdice_format::report::{Distribution, Fight, Hazard, Report};

use super::Encounter;

/// Puts in words the chance of each mark, and the chance that the hero is killed outright.
pub type Describe<'a> = dyn Fn(&[(Mark, f64)], f64) -> Vec<Hazard> + 'a;

/// Where the effects of an action come from, and the words for them.
pub struct Effects {
    /// Whose blows have them.
    pub cause: Cause,
    /// The words.
    pub describe: Box<Describe<'static>>,
}

/// Whose blows have the effects of an action.
pub enum Cause {
    /// The action's own, which are made at the hero.
    TheAction,
    /// The action's own, which are made at the monster but can turn on the hero.
    Backfire,
    /// Those with which the defender answers the hero, as an action of their own. This is `None`
    /// for a defender that does not answer.
    Replies(Option<Box<Encounter>>),
}

impl Encounter {
    /// What one action can do to the hero besides its damage, as far as that is worked out.
    pub fn hazards(&self) -> Vec<Hazard> {
        let Some(effects) = &self.effects else { return Vec::new() };
        let of = |it: &Self| (it.engine.marks(), it.engine.damage().instant_kill);
        let (marks, killed) = match &effects.cause {
            Cause::TheAction => of(self),
            Cause::Backfire => (self.engine.marks(), 0.0),
            Cause::Replies(replies) => replies.as_deref().map(of).unwrap_or_default(),
        };
        (effects.describe)(&marks, killed)
    }

    /// What the defender's answers to one action cost the hero, as far as that is worked out.
    pub fn damage_taken(&self) -> Toll {
        match self.effects.as_ref().map(|effects| &effects.cause) {
            Some(Cause::Replies(Some(replies))) => {
                let damage = replies.engine.damage();
                Toll { damage: damage.with_misses(), killed: damage.instant_kill }
            }
            _ => Toll::nothing(),
        }
    }
}

pub fn add(report: &mut Report, encounter: &Encounter, effects: &Effects) {
    let (marks, killed) = match &effects.cause {
        Cause::TheAction => (encounter.engine.marks(), report.instant_kill),
        Cause::Backfire => (encounter.engine.marks(), 0.0),
        Cause::Replies(None) => {
            report.damage_taken = Some(Distribution::of(&Pmf::certain(0)));
            (Vec::new(), 0.0)
        }
        Cause::Replies(Some(replies)) => {
            let damage = replies.engine.damage();
            // An outright kill takes no hit points, and is listed among the effects.
            let spared = replies.sparing.as_ref().unwrap_or(&replies.engine).damage();
            let mut taken = spared.with_misses();
            taken.mix(&Pmf::certain(0), spared.instant_kill);
            report.damage_taken = Some(Distribution::of(&taken));
            (replies.engine.marks(), damage.instant_kill)
        }
    };
    report.hazards = (effects.describe)(&marks, killed);
    // The action's own outright kills are in `instant_kill`.
    let is_listed = |hazard: &&Hazard| !report.peril || hazard.name != Fight::KILLED_OUTRIGHT;
    let mut chances = std::collections::BTreeMap::new();
    chances.extend(report.hazards.iter().filter(is_listed).map(|it| (it.name, it.chance)));
    report.effects = Some(chances);
}
