//! Vorpal cuts, which add twenty times the base damage and 8d20 (artifact.c `special_weapon_hit`).

use hitdice_dice::{Blow, Formula, Operation};

use super::Source::VorpalCut;
use super::effects::Effect;
use super::strike::Strike;
use crate::setup::Item;
use crate::tables::{Cut, Vorpal};
use crate::vocabulary::{DamageType, ItemTrait, Power, Property, Trait};

/// Whether the item makes vorpal cuts. Those of an artifact that is not worked out are left out.
pub fn is_vorpal(item: &Item) -> bool {
    let is_its_own = item.can(Power::Vorpal) || item.particular(|it| it.vorpal).is_some();
    is_its_own && !item.can(Power::Special) || item.all_properties().has(Property::Vorpal)
}

pub fn highest_face(item: &Item) -> i32 {
    match item.particular(|it| it.vorpal).map_or(1, |rule| rule.on) {
        on if on < 20 && is_vorpal(item) => on,
        _ => 0,
    }
}

/// The rule by which this item cuts the strike's target, or `None` if it never does.
pub fn rule_of(strike: &Strike, item: &Item) -> Option<Vorpal> {
    let target = strike.target();
    if !is_vorpal(item) {
        return None;
    }
    let is_its_prey = |rule: &Vorpal| {
        rule.against.is_none_or(|kind| target.is(kind))
            && !(item.has(ItemTrait::Stake) && target.is(Trait::NoBodyPlan))
    };
    let usual = Vorpal { on: 1, way: way_by_types(strike), against: None };
    let mut rule = match item.particular(|it| it.vorpal) {
        Some(own) if is_its_prey(&own) => own,
        Some(_) if item.artifact.is_some() || !item.all_properties().has(Property::Vorpal) => {
            return None;
        }
        _ => usual,
    };
    let (is_large, has_a_head) = (target.is_large(), !target.is(Trait::Headless));
    if item.can(Power::SlaysJabberwocks) && target.is(Trait::Jabberwock) {
        rule.on = 20;
    } else if item.can(Power::CommandsTheWind) {
        rule.way = if is_large && has_a_head { Cut::Smash } else { Cut::Bisect };
    } else if item.can(Power::BisectsTheHeadless) && is_large && !has_a_head {
        rule.way = Cut::Bisect;
    } else if item.can(Power::HuntsLife) && !has_a_head {
        return None;
    }
    Some(rule)
}

fn way_by_types(strike: &Strike) -> Cut {
    let types = if strike.weapon().is_some() { strike.edge() } else { strike.types() };
    match (types.has(DamageType::Slashing), types.has(DamageType::Piercing)) {
        (true, true) => Cut::Behead,
        (true, false) => Cut::Bisect,
        (false, true) => Cut::Pierce,
        (false, false) => Cut::Smash,
    }
}

pub fn cut(effect: &mut Effect<'_, '_>) {
    let (item, target) = (effect.item, effect.target());
    let Some(Vorpal { on, way, .. }) = rule_of(effect.strike, &item) else { return };
    if effect.landing.face > on || item.can(Power::HuntsLife) && !effect.is_sneak {
        return;
    }
    let is_shapeless = target.is(Trait::Amorphous) || target.is(Trait::Noncorporeal);
    let is_shallow = match way {
        Cut::Behead if target.is(Trait::Headless) => {
            return effect.end(VorpalCut.step("a vorpal cut finds no head"), Blow::Miss);
        }
        Cut::Behead if is_shapeless => return,
        Cut::Bisect => target.is_large(),
        Cut::Pierce => is_shapeless || target.is(Trait::NoBodyPlan) || !target.is(Trait::HasBlood),
        Cut::Behead | Cut::Smash => false,
    };
    if is_shallow {
        return effect.add_share(VorpalCut.step("shallow vorpal cut"), "× 2", |base| base);
    }
    let is_doubled = item.can(Power::CommandsTheWind)
        || item.can(Power::SlaysJabberwocks) && target.is(Trait::Jabberwock);
    let (times, dice) = (if is_doubled { 2 } else { 1 }, Formula::dice(8, 20));
    let shown = if is_doubled { "× 41" } else { "× 21" };
    effect.add_share(VorpalCut.step("vorpal cut"), shown, move |base| base * 20 * times);
    let (step, mut roll) = (VorpalCut.step("vorpal dice"), effect.dice.roll(dice));
    roll.apply(step, "", |n| n * times);
    let shown =
        if is_doubled { Operation::AddUnusual(dice, "doubled") } else { Operation::Add(dice) };
    effect.add_early_roll(step, shown, roll);
}
