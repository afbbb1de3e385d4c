//! The damage of object properties and of powered weapons (artifact.c `oproperty_dbon`,
//! `otyp_hit`). Nearly all of it comes in step 4 of `hit`.

use hitdice_dice::{Formula, Operation, Step, d};
use hitdice_format::Named;

use super::Source::{ArtifactHit, Properties, WeaponHit};
use super::effects::Effect;
use crate::tables::ExtraDamage;
use crate::vocabulary::{Element, ItemTrait, Property, Trait};

pub fn of_the_properties(effect: &mut Effect<'_, '_>) {
    let (item, setup) = (effect.item, &effect.strike.setup);
    let properties = item.all_properties();
    for facts in setup.tables.properties.iter().filter(|facts| properties.has(facts.name)) {
        let is_doubled = item.has(ItemTrait::DoublesElements) && facts.name.is_a_major_element();
        for extra in &facts.extra_damage {
            let is_met = match extra.beatitude {
                Some(wanted) if setup.edition.properties_go_by_true_beatitude => item.is(wanted),
                wanted => wanted.is_none_or(|wanted| item.counts_as(wanted)),
            };
            if is_met {
                let step = Properties.step(facts.name.name());
                add_entry(effect, step, extra, if is_doubled { 2.0 } else { 1.0 });
            }
        }
    }
}

/// Adds the extra damage that the tables list for the weapon or artifact itself.
pub fn of_the_item(effect: &mut Effect<'_, '_>) {
    let item = effect.item;
    let step = match item.artifact {
        Some(_) => ArtifactHit.step("artifact's own damage"),
        None => WeaponHit.step("flame"),
    };
    for extra in item.particulars().flat_map(|it| &it.extra_damage) {
        if extra.beatitude.is_none_or(|wanted| item.is(wanted)) {
            add_entry(effect, step, extra, 1.0);
        }
    }
}

fn add_entry(effect: &mut Effect<'_, '_>, step: Step, extra: &ExtraDamage, times: f64) {
    let passes = |&test| effect.target().passes(test);
    let is_felt = (extra.if_any.is_empty() || extra.if_any.iter().any(passes))
        && !extra.unless.iter().any(passes);
    if is_felt && extra.chance.is_none_or(|chance| effect.dice.happens(chance)) {
        let base = if extra.amount.has_base { effect.base() } else { 0 };
        let amount = extra.amount.formula(effect.item.enchantment).plus(base);
        add_scaled(effect, step, amount, times * extra.times.unwrap_or(1.0));
    }
}

/// Adds `amount` × `times` in step 4, rounded toward zero.
fn add_scaled(effect: &mut Effect<'_, '_>, step: Step, amount: Formula, times: f64) {
    let scaled = |n: i32| (f64::from(n) * times) as i32;
    if times == 1.0 {
        effect.add_late(step, amount);
    } else if amount == amount.flat().into() {
        effect.add_late(step, scaled(amount.flat()));
    } else {
        let mut roll = effect.dice.roll(amount);
        roll.apply(step, "", scaled);
        let how = match times {
            1.5 => "and half again",
            2.0 => "doubled",
            3.0 => "tripled",
            _ => "multiplied",
        };
        effect.add_late_roll(step, Operation::AddUnusual(amount, how), roll);
    }
}

/// A wrathful weapon adds up to the whole base damage again, in quarters, as the hero is wounded.
pub fn of_wrath(effect: &mut Effect<'_, '_>) {
    if effect.item.all_properties().has(Property::Wrathful) {
        let hero = effect.strike.hero();
        let wounds = hero.most_hit_points - hero.hit_points;
        let quarters = (4 * (wounds + hero.level) / hero.most_hit_points).min(4);
        let shown = ["", "× 1.25", "× 1.5", "× 1.75", "× 2"][quarters as usize];
        effect.add_share(Properties.step("wrathful"), shown, move |base| base * quarters / 4);
    }
}

/// A charged force weapon adds a die like its own unpowered one, and half the sides of that.
pub fn of_a_force_weapon(effect: &mut Effect<'_, '_>) {
    let (strike, item, is_large) = (effect.strike, effect.item, effect.target().is_large());
    let is_charged = item.has(ItemTrait::Force) && item.powered.is_some();
    let Some(weapon) = strike.weapon().filter(|_| is_charged) else { return };
    let (_, sides) = if is_large { weapon.base.large.main } else { weapon.base.small.main };
    let mut amount = d(sides).plus((sides + 1) / 2);
    if item.has(ItemTrait::ForceWhip) {
        amount = amount.plus(2).and(i32::from(is_large), 4);
    }
    let has_both = item.has(ItemTrait::TwoBlades) && strike.is_alone_in_hand();
    add_scaled(effect, WeaponHit.step("force"), amount, if has_both { 2.0 } else { 1.0 });
}

/// A lit sunrod burns with both shock and acid.
pub fn of_a_sunrod(effect: &mut Effect<'_, '_>) {
    let (item, target) = (effect.item, effect.target());
    let felt = [Element::Shock, Element::Acid].iter().filter(|&&it| !target.resists(it)).count();
    if item.has(ItemTrait::Sunrod) && item.powered.is_some() && felt > 0 {
        let weaknesses = [Trait::WeakToShock, Trait::WeakToAcid].map(|it| i32::from(target.is(it)));
        let times = if felt == 2 { 1.5 } else { 1.0 } * 2f64.powi(weaknesses.iter().sum());
        add_scaled(effect, WeaponHit.step("sunrod"), d(10).plus(item.enchantment), times);
    }
}

/// From +6, a white vibro-weapon adds a fifth for an unhurt hero, and a gold-bladed one for a hero
/// near death.
pub fn of_a_vibro_weapon(effect: &mut Effect<'_, '_>) {
    let (item, hero) = (effect.item, effect.strike.hero());
    let is_near_death = 10 * hero.hit_points <= 3 * hero.most_hit_points;
    let is_roused =
        item.has(ItemTrait::Pure) && !hero.is_hurt() || item.has(ItemTrait::Dark) && is_near_death;
    if is_roused && item.enchantment >= 6 {
        effect.add_share(WeaponHit.step("vibro-weapon at +6 or more"), "× 1.2", |base| base / 5);
    }
}
