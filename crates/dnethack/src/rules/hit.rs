//! The damage of one hit (xhity.c `hmoncore`), which is worked out in four steps.
//!
//! Step 1 adds up the base damage, ordinary artifact bonuses, strength, rings, skill, expert traits
//! and eldritch dice. Step 2 subtracts the target's damage reduction (DR). Step 3 applies its
//! resistance or weakness to the damage type. Step 4 adds the damage that steps 2 and 3 do not
//! affect: the bonus of an artifact with an element or a list of foes, poison, acid, and hatreds
//! such as silver.

use hitdice_dice::{Blow, Dice, Roll, d};
use hitdice_format::scenario::Strength;

use super::Source::{self, Bonuses, DamageTypes, Hit, Poison, StrengthDamage, WeaponDamage};
use super::attack::Fight;
use super::strike::{Delivery, Strike};
use super::to_hit::Landing;
use super::{armor, artifact, eldritch, expert, hatreds, volley};
use crate::setup::{Hero, Monster, WikiRule};
use crate::vocabulary::*;

pub fn land(dice: &Dice, strike: &Strike, landing: Landing, fight: &mut Fight) -> Blow {
    if artifact::beheads(strike, landing) && strike.target().is(Trait::Headless) {
        return Blow::Miss;
    }
    let is_proper = strike.delivery != Delivery::Misused;
    let spell_is_last = strike.setup.follows(WikiRule::EldritchDice);
    let coating = eldritch::coating(strike, fight);
    let (mut damage, mut base) = (dice.damage(), 0);

    if is_proper {
        base_damage(&mut damage, strike, landing);
        base = artifact::add_early(&mut damage, strike, landing);
        bonuses(&mut damage, strike, fight);
    } else {
        damage.add(Hit.step("not made for melee"), 1);
    }
    expert::add(&mut damage, strike, landing.long_slashes, fight);
    if !spell_is_last {
        eldritch::cast(&mut damage, strike, fight);
    }
    damage.at_least(Hit.step("a hit does at least 1"), 1);

    armor::reduce(&mut damage, strike);
    if strike.delivery != Delivery::Bite {
        resistances(&mut damage, strike);
    }

    if is_proper {
        artifact::add_late(&mut damage, strike, base);
        coatings(&mut damage, strike, coating);
    }
    if spell_is_last {
        eldritch::cast(&mut damage, strike, fight);
    }
    hatreds::add(&mut damage, strike, fight);
    Blow::hit(damage)
}

/// Adds the base damage: the weapon's dice and enchantment, less erosion (weapon.c `dmgval`). A
/// graze normally deals a fixed amount in place of all this.
fn base_damage(damage: &mut Roll<'_>, strike: &Strike, landing: Landing) {
    let dice = damage.dice();
    if let Some(amount) = landing.grazes.then(|| expert::graze_damage(dice, strike)).flatten() {
        return damage.add(Source::Swing.step("graze instead"), amount);
    }
    let step = match strike.delivery {
        Delivery::Punch => Hit.step("punch"),
        Delivery::Bite => Hit.step("bite"),
        Delivery::Bash => Source::WeaponDice.step("shield's die"),
        _ if strike.is_in(Style::GreatWeapon) => Source::GreatWeapon.step("great-weapon dice"),
        _ => Source::WeaponDice.step("weapon's dice"),
    };
    damage.add_roll(step, strike.dice.shown(0), strike.dice.roll(dice));
    let is_crystal = strike.weapon().is_some_and(|held| held.base.traits.has(ItemTrait::Crystal));
    damage.add_if(is_crystal, WeaponDamage.step("crystal"), strike.enchantment() / 3);
    damage.adjust(WeaponDamage.step("enchantment"), strike.enchantment());
    damage.at_least(WeaponDamage.step("the weapon does at least 0"), 0);
    let chops = strike.skill() == Some(Skill::Axe) && strike.target().is(Trait::Wooden);
    damage.add_if(chops, WeaponDamage.step("axe against wood"), d(4));
    if let Some(item) = strike.item.filter(|_| !strike.edge().has(DamageType::Blunt)) {
        let eroded = |n: i32| if n > 0 { (n - item.erosion).max(1) } else { 0 };
        damage.apply(
            WeaponDamage.step("erosion, leaving at least 1"),
            ["", "-1", "-2", "-3"][item.erosion as usize],
            eroded,
        );
    }
    match volley::precision(strike) {
        1 => {}
        2 => damage.apply(Hit.step("crossbow's precision"), "× 2", |n| n * 2),
        _ => damage.apply(Hit.step("crossbow's precision"), "× 3", |n| n * 3),
    }
}

fn bonuses(damage: &mut Roll<'_>, strike: &Strike, fight: &mut Fight) {
    damage.adjust(StrengthDamage.step("strength"), strength(strike));
    damage.adjust(StrengthDamage.step("dexterity"), finesse(strike));
    damage.adjust(Bonuses.step("increase damage"), strike.hero().increase_damage);
    damage.adjust(Bonuses.step("skill"), skill(strike));
    if let Some(amount) = fight.opening {
        damage.add(Hit.step("after a puncture"), amount + 1);
        fight.opening = Some(amount / 2);
    }
}

/// What skill adds to damage (weapon.c `weapon_dam_bonus`).
pub fn skill(strike: &Strike) -> i32 {
    let is_ammo = strike.weapon().is_some_and(|weapon| weapon.base.kind.is_ammunition());
    strike.rank().map_or(0, |rank| match strike.delivery {
        Delivery::Punch => rank.of([-4, -2, 0, 1, 2, 3, 4]),
        Delivery::Thrown if is_ammo => 0,
        _ => rank.of([-5, -2, 0, 2, 5]) * volley::precision(strike),
    })
}

fn has_finesse(strike: &Strike) -> bool {
    strike.weapon().is_some_and(|weapon| weapon.base.traits.has(ItemTrait::Finesse))
}

pub fn strength_factor(strike: &Strike) -> f64 {
    let factor = strike.weapon().map_or(1.0, |weapon| strike.setup.strength_factor(weapon));
    match has_finesse(strike) {
        true if strike.setup.edition.finesse_ignores_hands => 0.5,
        true => factor / 2.0,
        false => factor,
    }
}

/// Returns the damage bonus from strength (weapon.c `dbon`). A missile fired from a launcher gets
/// none, and a shield bash gets only a penalty.
pub fn strength(strike: &Strike) -> i32 {
    let bonus = strength_bonus(strike.hero());
    match strike.delivery {
        Delivery::Fired => 0,
        Delivery::Bash => bonus.min(0),
        _ => (f64::from(bonus) * strength_factor(strike)) as i32,
    }
}

fn strength_bonus(hero: &Hero) -> i32 {
    let (of, eighteen) = (Strength::of, Strength::eighteen);
    #[rustfmt::skip]
    let steps = [
        (of(4), -2), (of(5), -1), (of(6), 0), (of(16), 1), (of(18), 2), (eighteen(25), 3),
        (eighteen(50), 4), (eighteen(75), 5), (eighteen(100), 6), (of(22), 7), (of(25), 8),
    ];
    hero.strength.look_up(-3, &steps)
}

fn finesse(strike: &Strike) -> i32 {
    match strike.hero().dexterity {
        _ if !has_finesse(strike) => 0,
        25 => 8,
        dexterity => (dexterity - 10) / 2,
    }
}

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

/// Whether the target resists every damage type of the blow. This is never true of Fire Brand,
/// whose blast counts as a type that nothing resists.
pub fn is_resisted(strike: &Strike) -> bool {
    !strike.can(Power::Fireball) && strike.types().iter().all(|kind| resists(strike.target(), kind))
}

/// Applies the target's resistances to weapons and damage types (step 3). Damage is quartered if
/// the target resists all of the blow's types. It is doubled if the target resists exactly two of
/// blunt, piercing and slashing, and the blow has a type that it does not resist.
fn resistances(damage: &mut Roll<'_>, strike: &Strike) {
    let target = strike.target();
    if target.is(Trait::ResistsWeapons) {
        return damage.apply(DamageTypes.step("resists weapons"), "= 1", |_| 1);
    }
    if let Some(item) = strike.item.filter(|item| item.material.is_soft())
        && target.is(Trait::ThickSkinned)
    {
        match item.artifact {
            Some(_) => damage.apply(DamageTypes.step("soft against thick skin"), "÷ 4", |n| n / 4),
            None => damage.apply(DamageTypes.step("soft against thick skin"), "= 0", |_| 0),
        }
    }
    let kinds = [DamageType::Blunt, DamageType::Piercing, DamageType::Slashing];
    let has_one_weakness = kinds.iter().filter(|&&kind| resists(target, kind)).count() == 2;
    if is_resisted(strike) {
        let quartered =
            |n: i32| if artifact::is_roused(strike) { n } else { (n / 4).max(n.min(1)) };
        damage.apply(
            DamageTypes.step("damage type is resisted, leaving at least 1"),
            "÷ 4",
            quartered,
        );
    } else if has_one_weakness && !strike.can(Power::Fireball) {
        damage.apply(DamageTypes.step("damage type is its weakness"), "× 2", |n| n * 2);
    }
}

pub fn is_poisoned(strike: &Strike) -> bool {
    strike.item.is_some_and(|item| item.poisoned || item.can(Power::Poisoned))
}

fn coatings(damage: &mut Roll<'_>, strike: &Strike, coating: Option<Element>) {
    let harms = |element| !strike.target().resists(element);
    if (is_poisoned(strike) || coating == Some(Element::Poison)) && harms(Element::Poison) {
        match damage.dice().chance(1, 10) {
            true => damage.add(Poison.step("deadly poison"), 80),
            false => damage.add(Poison.step("poison"), d(6)),
        }
    }
    let burns = coating == Some(Element::Acid) && harms(Element::Acid);
    damage.add_if(burns, Poison.step("acid coating"), d(10));
}
