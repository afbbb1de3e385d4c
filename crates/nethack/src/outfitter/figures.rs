//! How the figures that a player gave for their hero follow a change of gear.
//!
//! A scenario has them as the status line and enlightenment show them, so what the present gear gives
//! is in them already.

use hitdice_format::scenario::{Field, Group, Params, Strength, join};
use hitdice_format::{Named, Set, names};

use super::pieces;
use crate::combatants::{Armor, Hero};
use crate::fields::*;
use crate::paths;
use crate::rules::{RuleSet, armor};
use crate::vocabulary::{Element, HeroSpeed, ItemTrait};

/// Whether the piece sets an attribute in a way that cannot be undone without knowing the natural one.
pub fn hides_an_attribute(piece: &Armor) -> bool {
    piece.is(ItemTrait::Power)
        || piece.is(ItemTrait::DunceCap)
        || piece.item.name() == "robe of weakness"
}

/// The changes that turn the given figures of `old` into those of `new` (do_wear.c `adj_abon`,
/// `Ring_on`). `given` holds the checked fields of `old`.
pub fn follow(rules: &RuleSet, said: &Params, given: &Group, old: &Hero, new: &Hero) -> Params {
    let mut changes = Params::default();
    let is_said = |field: &Field| said.filled(&join(paths::HERO, field.key)).is_some();
    let mut set = |field: &Field, text: &dyn ToString| {
        changes.set(&join(paths::HERO, field.key), &text.to_string());
    };
    let gain = |names: &[&str]| enchantment_of(new, names) - enchantment_of(old, names);

    for (field, value, gain) in [
        (&DEXTERITY, old.dexterity, gain(&["gauntlets of dexterity", "ring of gain dexterity"])),
        (&CONSTITUTION, old.constitution, gain(&["ring of gain constitution"])),
        (&INTELLIGENCE, old.intelligence, gain(&[BRILLIANCE, "ring of gain intelligence"])),
        (&WISDOM, old.wisdom, gain(&[BRILLIANCE, "ring of gain wisdom"])),
    ] {
        if gain != 0 {
            set(field, &(value + gain).clamp(3, 25));
        }
    }
    // SLASH'EM's gauntlets of power go by the hero's own strength, which is not worked out.
    let sets_strength =
        |it: &Armor| it.is(ItemTrait::Power) && !it.is(ItemTrait::AddsToAnAttribute);
    let rings = gain(&["ring of gain strength"]);
    match [old, new].map(|hero| hero.worn.0.iter().any(sets_strength)) {
        [false, true] => set(&STRENGTH, &Strength::of(25)),
        [_, false] if rings != 0 => set(&STRENGTH, &stronger(old.strength, rings)),
        _ => {}
    }

    let is_hasted = [old, new].map(|hero| hero.of_gear.speed == Some(HeroSpeed::VeryFast));
    if is_said(&HERO_SPEED) && is_hasted[0] != is_hasted[1] {
        let natural = new.innate.speed.unwrap_or(HeroSpeed::Normal);
        set(&HERO_SPEED, &natural.name());
    }
    if is_said(&MAGIC_CANCELLATION) {
        let [was, is] = [old, new].map(|hero| armor::cancellation_from_gear(rules, hero));
        if was != is {
            set(&MAGIC_CANCELLATION, &(old.body.magic_cancellation + is - was).clamp(0, 3));
        }
    }
    let (was, is) = (old.of_gear, new.of_gear);
    if let Some(list) = kept(given.choices(&RESISTANCES), was.resistances, is.resistances) {
        set(&RESISTANCES, &list);
    }
    if is_said(&INTRINSICS)
        && let Some(list) = kept(given.choices(&INTRINSICS), was.properties, is.properties)
    {
        set(&INTRINSICS, &list);
    }
    changes
}

const BRILLIANCE: &str = "helm of brilliance";

/// The sum of the enchantments of the pieces that are, or are made from, one of these items.
fn enchantment_of(hero: &Hero, names: &[&str]) -> i32 {
    let named = pieces(hero).filter(|piece| names.contains(&piece.item.base.name.as_str()));
    named.map(|piece| piece.enchantment).sum()
}

/// Each point is one step along 3 to 18, 18/01 to 18/**, and 19 to 25.
fn stronger(strength: Strength, points: i32) -> Strength {
    let low = (3..=18).map(Strength::of).chain((1..=100).map(Strength::eighteen));
    let all: Vec<_> = low.chain((19..=25).map(Strength::of)).collect();
    let place = all.iter().position(|&step| step == strength).unwrap_or_default();
    all[place.saturating_add_signed(points as isize).min(all.len() - 1)]
}

/// What is `listed`, less what the old gear gave and the new does not, if that is any of it.
fn kept<T: Named>(listed: Set<T>, old: Set<T>, new: Set<T>) -> Option<String> {
    let is_lost = |it: &T| old.has(*it) && !new.has(*it);
    let names = listed.iter().filter(|it| !is_lost(it)).map(Named::name);
    listed.iter().any(|it| is_lost(&it)).then(|| names.collect::<Vec<_>>().join(","))
}

/// Names the listed resistances that would go with the gear, though the hero may have them anyway.
pub fn taken_as_gear(given: &Group, hero: &Hero) -> Option<String> {
    let is_in_doubt = |it: &Element| *it != Element::Magic && hero.of_gear.resistances.has(*it);
    let doubted = names::list(given.choices(&RESISTANCES).iter().filter(is_in_doubt), "and");
    (!doubted.is_empty())
        .then(|| format!("Your resistance to {doubted} is taken to come from your gear alone."))
}
