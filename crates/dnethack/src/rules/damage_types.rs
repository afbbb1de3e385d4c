//! What the shape and make of a weapon do against the target's body (xhity.c `hmoncore`). Most of
//! this is step 3 in `hit`.

use hitdice_dice::Roll;

use super::Source::DamageTypes;
use super::armor::{self, Layers};
use super::artifact;
use super::strike::Strike;
use crate::setup::Monster;
use crate::vocabulary::*;

pub fn resistance_to(kind: DamageType) -> Option<Trait> {
    match kind {
        DamageType::Blunt => Some(Trait::ResistsBlunt),
        DamageType::Piercing => Some(Trait::ResistsPiercing),
        DamageType::Slashing => Some(Trait::ResistsSlashing),
        DamageType::Energy => None,
    }
}

fn resists(target: &Monster, kind: DamageType) -> bool {
    resistance_to(kind).is_some_and(|resistance| target.is(resistance))
}

/// Whether the target resists every damage type of the blow. Nothing resists energy.
pub fn is_resisted(strike: &Strike) -> bool {
    strike.types().iter().all(|kind| resists(strike.target(), kind))
}

/// Whether the weapon is a saw, and the target is soft enough and bare enough to be torn by it.
fn tears(strike: &Strike) -> bool {
    let target = strike.target();
    strike.has(ItemTrait::Serrated)
        && [Slot::Suit, Slot::Shirt, Slot::Cloak].iter().all(|&it| target.worn.at(it).is_none())
        && !target.is(Trait::ResistsSlashing)
        && !target.is(Trait::ResistsWeapons)
        // The margin keeps a mean of exactly 8 from being rounded below it.
        && armor::reduction(target, Layers::All).mean() < 8.0 - 1e-9
}

/// Whether the weapon is a church shortsword that has to slash, and so loses its special damage.
pub fn is_turned_aside(strike: &Strike) -> bool {
    let target = strike.target();
    strike.has(ItemTrait::MustPierce)
        && target.is(Trait::ResistsPiercing)
        && !target.is(Trait::ResistsSlashing)
}

fn hunts(strike: &Strike) -> bool {
    strike.has(ItemTrait::HuntsBeasts)
        && strike.target().is(Trait::BeastOrImpure)
        && !is_turned_aside(strike)
}

fn add_a_fifth(damage: &mut Roll<'_>, holds: bool, label: &'static str) {
    if holds {
        damage.apply(DamageTypes.step(label), "× 1.2", |n| (f64::from(n) * 1.2) as i32);
    }
}

/// Scales the sum of step 1.
pub fn before_reduction(damage: &mut Roll<'_>, strike: &Strike) {
    add_a_fifth(damage, tears(strike), "serrated");
    let is_early = !strike.setup.edition.beast_bonus_follows_dr;
    add_a_fifth(damage, is_early && hunts(strike), "against a beast");
}

/// Scales the damage of artifacts and properties in step 4.
pub fn scale_late_damage(damage: &mut Roll<'_>, strike: &Strike) {
    add_a_fifth(damage, tears(strike), "serrated, for that too");
    let is_late = strike.setup.edition.beast_bonus_follows_dr;
    add_a_fifth(damage, is_late && hunts(strike), "against a beast, for that too");
}

/// Step 3.
pub fn after_reduction(damage: &mut Roll<'_>, strike: &Strike) {
    if strike.target().is(Trait::ResistsWeapons) {
        damage.apply(DamageTypes.step("resists weapons"), "= 1", |_| 1);
    } else {
        thick_skin(damage, strike);
        resistances(damage, strike);
    }
    let is_late = strike.setup.edition.beast_bonus_follows_dr;
    add_a_fifth(damage, is_late && hunts(strike), "against a beast");
}

fn thick_skin(damage: &mut Roll<'_>, strike: &Strike) {
    let is_stopped = strike.target().is(Trait::ThickSkinned) && !strike.is_an_energy_blade();
    let Some(item) = strike.held().filter(|item| is_stopped && item.material.is_soft()) else {
        return;
    };
    let (step, properties) = (DamageTypes.step("soft against thick skin"), item.all_properties());
    if item.artifact.is_some() || properties.has(Property::Flaying) {
        damage.apply(step, "÷ 4", |n| n / 4);
    } else if properties.has(Property::Excoriating) {
        damage.apply(step, "÷ 6", |n| n / 6);
    } else {
        damage.apply(step, "= 0", |_| 0);
    }
}

/// Damage is quartered if the target resists all of the blow's types. It is doubled if the target
/// resists exactly two of blunt, piercing and slashing, and the blow has the third and no energy.
fn resistances(damage: &mut Roll<'_>, strike: &Strike) {
    let kinds = [DamageType::Blunt, DamageType::Piercing, DamageType::Slashing];
    let has_one_weakness =
        kinds.iter().filter(|&&kind| resists(strike.target(), kind)).count() == 2;
    if is_resisted(strike) {
        if !artifact::is_roused(damage.dice(), strike) {
            let step = DamageTypes.step("damage type is resisted, leaving at least 1");
            damage.apply(step, "÷ 4", |n| (n / 4).max(n.min(1)));
        }
    } else if has_one_weakness && !strike.types().has(DamageType::Energy) {
        damage.apply(DamageTypes.step("damage type is its weakness"), "× 2", |n| n * 2);
    }
}
