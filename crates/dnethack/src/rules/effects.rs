//! Gathers what artifacts, properties and special weapons add to a hit (xhity.c
//! `apply_hit_effects`).
//!
//! Each item that takes part in the hit, such as the weapon, its launcher or a worn ring, is passed
//! through every rule in `RULES`. A rule does not touch the damage. It hands its amounts to an
//! `Effect`, and `hit` adds them in the steps where they belong.

use hitdice_dice::{Blow, Dice, Formula, Operation, Roll, Step, d};

use super::Source::ArtifactHit;
use super::bout::Bout;
use super::strike::{Delivery, Strike};
use super::to_hit::Landing;
use super::{
    artifact, blasts, damage_types, draining, extra_damage, knockback, magic_effects, singular,
    vorpal,
};
use crate::setup::{Item, Monster};
use crate::vocabulary::{Power, Slot};

/// A rule is called for every item, and does nothing unless the item has what it asks for.
type Rule = fn(&mut Effect<'_, '_>);

const RULES: &[Rule] = &[
    singular::slay_outright,
    vorpal::cut,
    artifact::add_bonus,
    extra_damage::of_the_properties,
    extra_damage::of_the_item,
    extra_damage::of_wrath,
    extra_damage::of_a_force_weapon,
    extra_damage::of_a_sunrod,
    extra_damage::of_a_vibro_weapon,
    blasts::explode,
    blasts::stun,
    magic_effects::add,
    singular::black_arrow,
    singular::masamune,
    singular::boreal_scepter,
    singular::tentacle_rod,
    singular::study,
    draining::by_a_weapon,
];

/// The items whose effects count in this blow.
pub fn carriers(strike: &Strike) -> Vec<Item> {
    if !strike.is_proper() || strike.delivery == Delivery::Bite {
        return Vec::new();
    }
    let worn = strike.hero().worn.0.iter().filter(|piece| {
        piece.base.slot == Slot::Ring
            || piece.item.can(Power::ActsThroughWeapons) && strike.delivery != Delivery::Punch
            || piece.item.can(Power::ActsThroughMissiles) && strike.delivery == Delivery::Fired
    });
    let launcher = strike.launcher().map(|launcher| launcher.item);
    strike.item.into_iter().chain(launcher).chain(worn.map(|piece| piece.item)).collect()
}

/// The highest face of the attack's d20 that any rule of this blow needs to know exactly.
pub fn highest_face(strike: &Strike) -> i32 {
    let of_one = |item: &Item| {
        let rules = [magic_effects::highest_face, singular::highest_face, draining::highest_face];
        rules.iter().map(|rule| rule(item)).fold(vorpal::highest_face(item), i32::max)
    };
    strike.carriers.iter().map(of_one).fold(knockback::highest_face(strike), i32::max)
}

/// Runs the rules for every item of the blow. `base` must hold the base damage and nothing else.
/// Returns the blow itself if a rule turns it into a miss or a kill.
pub fn of<'d>(
    base: &mut Roll<'d>,
    strike: &Strike,
    landing: Landing,
    is_sneak: bool,
    bout: &mut Bout,
) -> Result<Gains<'d>, Blow> {
    let (dice, mut gains) = (base.dice(), Gains::default());
    for &item in &strike.carriers {
        let applies = artifact::applies(dice, strike, item);
        let gains = &mut gains;
        let mut effect =
            Effect { strike, item, applies, landing, is_sneak, bout, dice, base, gains };
        for rule in RULES {
            rule(&mut effect);
            effect.gains.ending.take().map_or(Ok(()), Err)?;
        }
    }
    let has_an_artifact = strike.carriers.iter().any(|item| item.artifact.is_some());
    if strike.hero().role.priest && has_an_artifact && landing.is_first() {
        let step = ArtifactHit.step("an artifact in a priest's hands");
        gains.early.push(Term::of(dice, step, d(strike.hero().level)));
    }
    Ok(gains)
}

/// One item's part in a hit.
pub struct Effect<'a, 'd> {
    pub strike: &'a Strike,
    pub item: Item,
    /// Whether the item is an artifact that works against this target.
    pub applies: bool,
    pub landing: Landing,
    pub is_sneak: bool,
    pub bout: &'a mut Bout,
    pub dice: &'d Dice,
    base: &'a mut Roll<'d>,
    gains: &'a mut Gains<'d>,
}

impl<'a, 'd> Effect<'a, 'd> {
    pub fn target(&self) -> &'a Monster {
        self.strike.target()
    }

    /// The base damage. Asking for it runs the rest of the hit once for each value, so prefer
    /// `add_share`.
    pub fn base(&mut self) -> i32 {
        self.base.look()
    }

    /// Adds an amount that depends on the base damage in step 1.
    pub fn add_share(
        &mut self,
        step: Step,
        shown: &'static str,
        of: impl Fn(i32) -> i32 + 'static,
    ) {
        self.gains.shares.push((step, shown, Box::new(of)));
    }

    /// Adds damage in step 1, which DR and damage types will change.
    pub fn add_early(&mut self, step: Step, amount: impl Into<Formula>) {
        self.gains.early.push(Term::of(self.dice, step, amount.into()));
    }

    pub fn add_early_roll(&mut self, step: Step, shown: Operation, roll: Roll<'d>) {
        self.gains.early.push(Term { step, shown, roll });
    }

    /// Adds damage in step 4, which DR and damage types leave alone.
    pub fn add_late(&mut self, step: Step, amount: impl Into<Formula>) {
        self.gains.late.push(Term::of(self.dice, step, amount.into()));
    }

    pub fn add_late_roll(&mut self, step: Step, shown: Operation, roll: Roll<'d>) {
        self.gains.late.push(Term { step, shown, roll });
    }

    /// Adds damage that is dealt apart from the hit, and that nothing in the hit changes.
    pub fn add_apart(&mut self, step: Step, shown: Operation, roll: Roll<'d>) {
        self.gains.apart.push(Term { step, shown, roll });
    }

    /// Adds to the hero's study of the target, once this hit has used the study so far.
    pub fn add_study(&mut self, amount: i32) {
        self.gains.study += amount;
    }

    /// Raises the hero's study of the target to at least this, likewise.
    pub fn raise_study_to(&mut self, least: i32) {
        self.gains.least_study = Some(least);
    }

    /// Ends the hit at once, as a miss or a kill.
    pub fn end(&mut self, why: Step, blow: Blow) {
        self.dice.tell(why);
        self.gains.ending = Some(blow);
    }
}

struct Term<'d> {
    step: Step,
    shown: Operation,
    roll: Roll<'d>,
}

impl<'d> Term<'d> {
    fn of(dice: &'d Dice, step: Step, amount: Formula) -> Self {
        Self { step, shown: Operation::Add(amount), roll: dice.roll(amount) }
    }
}

type Share = (Step, &'static str, Box<dyn Fn(i32) -> i32>);

/// All that the rules have handed over for one hit.
#[derive(Default)]
pub struct Gains<'d> {
    shares: Vec<Share>,
    early: Vec<Term<'d>>,
    late: Vec<Term<'d>>,
    apart: Vec<Term<'d>>,
    study: i32,
    least_study: Option<i32>,
    ending: Option<Blow>,
}

impl<'d> Gains<'d> {
    /// `damage` must still hold the base damage and nothing else.
    pub fn add_early(&mut self, damage: &mut Roll<'d>) {
        // A lone share can be applied to the whole distribution at once.
        let base = (self.shares.len() > 1).then(|| damage.look());
        for (step, shown, of) in self.shares.drain(..) {
            damage.apply(step, shown, |n| n + of(base.unwrap_or(n)));
        }
        add_all(damage, &mut self.early);
    }

    pub fn add_late(&mut self, damage: &mut Roll<'d>, strike: &Strike) {
        if !self.late.is_empty() {
            damage.add_apart(|part| {
                add_all(part, &mut self.late);
                damage_types::scale_late_damage(part, strike);
            });
        }
    }

    pub fn finish(mut self, damage: &mut Roll<'d>, bout: &mut Bout) {
        add_all(damage, &mut self.apart);
        bout.study = (bout.study + self.study).max(self.least_study.unwrap_or(i32::MIN));
    }
}

fn add_all<'d>(damage: &mut Roll<'d>, terms: &mut Vec<Term<'d>>) {
    terms.drain(..).for_each(|Term { step, shown, roll }| damage.add_roll(step, shown, roll));
}
