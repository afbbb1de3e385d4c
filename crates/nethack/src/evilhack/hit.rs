//! The damage of one of the hero's hits, in the game's order (uhitm.c `hmon_hitmon`).

use hitdice_dice::{Dice, Formula, Roll, d};

use super::magic_weapons::{self, Blast};
use super::{armor, weapons};
use crate::combatants::{Body, Weapon};
use crate::rules::Source::{
    Backstab, BareHands, Gloves, JoustDamage, OwnBow, Poison, Stagger, StrengthDamage,
    WeaponDamage, WornDamage,
};
use crate::rules::{
    Contact, Delivery, Foe, Landed, Outcome, Sides, Strike, bonuses, joust, magicbane, poison,
    spell_damage, unarmed, weapon_damage,
};
use crate::vocabulary::{
    Alignment, Element, ItemProperty, ItemTrait, Power, Race, Size, Skill, Slot, Status, Trait,
};

pub fn hit<'d>(strike: &Strike<'_>, mut d20: Roll<'d>, foe: &mut Foe) -> Landed<'d> {
    let (dice, hero) = (d20.dice(), strike.hero());
    let mut damage = dice.damage();
    let earns_skill = first_roll(&mut damage, strike, foe);
    let mut blast = None;
    let outcome = strike
        .contact()
        .map(|contact| magic_weapons::hit(&mut damage, &contact, &mut d20, &mut blast, foe));
    let drain = match outcome.unwrap_or(Outcome::Continues(None)) {
        Outcome::Continues(drain) => drain,
        Outcome::Fizzles if blast.is_none() => return Landed::Fizzles(damage),
        Outcome::Fizzles => {
            blast.iter().for_each(|it| it.add(&mut damage, strike.sides, foe));
            return Landed::Hurts(damage, None);
        }
        Outcome::Kills => return Landed::Kills,
    };
    let jousts = joust::happens(&mut damage, strike);
    from_the_launcher(&mut damage, strike);
    if !finish(&mut damage, strike, earns_skill || jousts, foe) {
        return Landed::Kills;
    }
    if jousts {
        land_a_joust(&mut damage, strike, foe);
    } else if strike.weapon.is_none() {
        stagger(&mut damage, strike, foe);
    }
    blast.iter().for_each(|it| it.add(&mut damage, strike.sides, foe));
    Blast::of_a_cold_touch(dice, strike)
        .iter()
        .for_each(|it| it.add(&mut damage, strike.sides, foe));
    // Only the second weapon's swing goes by whether the first is still whole.
    if let Some(weapon) =
        strike.weapon.filter(|_| strike.delivery == Delivery::MainHand && hero.two_weapons())
    {
        weapons::may_shatter(dice, weapon, hero.is_in_the_dark, foe);
    }
    Landed::Hurts(damage, drain)
}

/// Rolls the weapon or the fist, and says whether the blow earns the bonus for skill.
fn first_roll(damage: &mut Roll<'_>, strike: &Strike<'_>, foe: &Foe) -> bool {
    match (strike.contact(), strike.weapon) {
        (Some(contact), _) => {
            weapons::add(damage, &contact, foe);
            swing_a_giants_club(damage, strike, &contact, foe);
            let is_solid = damage.is(|n| n >= 2);
            if is_solid && !strike.delivery.is_missile() && bonuses::can_backstab(strike, foe) {
                backstab(damage, strike, contact.weapon);
            }
            is_solid
        }
        (None, Some(weapon)) => {
            if unarmed::roll_a_bash(damage, strike, weapon)
                && !strike.target().is(Trait::Noncorporeal)
            {
                unarmed::break_a_boomerang(damage, strike, weapon);
            }
            false
        }
        (None, None) => {
            punch(damage, strike, foe);
            !strike.target().is(Trait::Noncorporeal)
        }
    }
}

fn swing_a_giants_club(
    damage: &mut Roll<'_>,
    strike: &Strike<'_>,
    contact: &Contact<'_>,
    foe: &Foe,
) {
    if strike.hero().race == Race::Giant
        && strike.skill() == Skill::Club
        && !strike.target().is(Trait::Noncorporeal)
    {
        let mut again = damage.dice().roll(0);
        weapons::add(&mut again, contact, foe);
        damage.apply_with(
            WeaponDamage.step("a giant's club: the better of two rolls"),
            "best of 2",
            again,
            i32::max,
        );
        damage.add(WeaponDamage.step("a giant's club"), 1);
    }
}

fn backstab(damage: &mut Roll<'_>, strike: &Strike<'_>, weapon: &Weapon) {
    let level = strike.hero().level;
    match strike.is_one_of_two() {
        true => {
            damage.add(Backstab.step("backstab with two weapons"), d((level / 2).max(1)).plus(1))
        }
        false => damage.add(Backstab.step("backstab"), d(level)),
    }
    let is_deadlier = weapon.can(Power::BetterBackstab) && strike.delivery == Delivery::MainHand;
    damage.add_if(is_deadlier, Backstab.step("Shadowblade's backstab"), level / 2 + 1);
}

fn punch(damage: &mut Roll<'_>, strike: &Strike<'_>, foe: &Foe) {
    let gloves = strike.hero().worn.on(Slot::Gloves);
    let enchantment = gloves.map_or(0, |gloves| gloves.enchantment);
    let gloves = gloves.map(armor::as_a_weapon);
    let touches = enchantment >= 2
        || !weapon_damage::passes_through(strike.rules(), gloves.as_ref(), strike.target());
    match touches && strike.target().is(Trait::Noncorporeal) {
        true => damage.add(BareHands.step("your gloves just touch it"), 1),
        false => unarmed::fist(damage, strike),
    }
    damage.add_if(touches, Gloves.step("gloves' enchantment"), enchantment);
    gloves.iter().for_each(|gloves| weapons::add(damage, &strike.with(gloves), foe));
}

fn from_the_launcher(damage: &mut Roll<'_>, strike: &Strike<'_>) {
    let Some(launcher) = strike.launcher() else { return };
    if launcher.base.skill == Skill::Sling && strike.target().is(Trait::Giant) {
        damage.apply(OwnBow.step("a sling against a giant"), "× 2", |n| 2 * n);
    }
    damage.add_if(launcher.can(Power::AddsToItsAmmunition), OwnBow.step("artifact launcher"), d(6));
    let is_own = launcher.base.skill == Skill::Bow && bonuses::own_pair(strike).is_some();
    damage.add_if(is_own, OwnBow.step("own people's bow and arrow"), 1);
}

/// The steps from strength to the least damage, which a shield bash has too. Returns false if the
/// monster is killed outright.
pub fn finish(
    damage: &mut Roll<'_>,
    strike: &Strike<'_>,
    earns_skill: bool,
    foe: &mut Foe,
) -> bool {
    if damage.is(|n| n > 0) {
        bonuses::rings(damage, strike);
        bonuses::strength(damage, strike);
        if strike.hero().weapon.is_some_and(|weapon| weapon.is(ItemTrait::TwoHanded)) {
            let bonus = bonuses::strength_bonus(strike);
            damage.adjust(
                StrengthDamage.step("strength with a two-handed weapon"),
                (3 * bonus + 1) / 2 - bonus,
            );
        }
    }
    if !add_the_heros_gear(damage, strike) {
        return false;
    }
    if earns_skill {
        bonuses::skill(damage, strike);
    }
    let is_venomous =
        |it: &Weapon| it.properties.has(ItemProperty::Venom) || it.can(Power::AlwaysPoisoned);
    if (poison::is_coated(strike) || strike.weapon.is_some_and(is_venomous))
        && poison::kills(damage, strike.target())
    {
        return false;
    }
    if is_tainted(strike) && falls_asleep(damage.dice(), strike, foe) {
        damage.dice().tell(Poison.step("drow poison puts it to sleep"));
        // A blow does not wake a monster from this kind of sleep, so it counts as paralysis.
        foe.status.insert(Status::Paralyzed);
    }
    bonuses::floor(damage, strike);
    true
}

/// Adds what the hero's other gear gives any hit. Returns false if that kills outright.
fn add_the_heros_gear(damage: &mut Roll<'_>, strike: &Strike<'_>) -> bool {
    let (hero, target) = (strike.hero(), strike.target());
    let scales = hero.worn.on(Slot::Suit).and_then(|suit| suit.scales);
    damage.add_if(
        scales.is_some_and(|it| it.traits.has(ItemTrait::Scorches)),
        WornDamage.step("red dragon scales"),
        d(6),
    );
    let gloves = hero
        .worn
        .on(Slot::Gloves)
        .filter(|_| hero.weapon.is_none() && !strike.delivery.is_missile());
    if gloves.is_some_and(|gloves| magic_weapons::armor_kills(damage, gloves, 3, target)) {
        return false;
    }
    if hero.weapon.is_some_and(|weapon| weapon.can(Power::MultipliesAgainstLiches)) {
        if target.is(Trait::BetrayedByKas) {
            damage.apply(WornDamage.step("the Sword of Kas against Vecna"), "× 3", |n| 3 * n);
        } else if target.is(Trait::Lich) {
            damage.apply(WornDamage.step("the Sword of Kas against a lich"), "× 2", |n| 2 * n);
        }
    }
    damage.add_if(chills(strike), WornDamage.step("the Hand of Vecna"), d(5).plus(7));
    let is_pure = hero.uses(Power::StrengthensALawfulFist)
        && hero.alignment == Alignment::Lawful
        && strike.skill() == Skill::MartialArts;
    damage.add_if(is_pure, WornDamage.step("the Gauntlets of Purity"), d(4).plus(2));
    true
}

/// Whether the Hand of Vecna adds its cold to this blow.
pub fn chills(strike: &Strike<'_>) -> bool {
    strike.hero().uses(Power::ColdTouch)
        && !strike.delivery.is_missile()
        && !strike.target().resists(Element::Cold)
}

/// Whether the blow carries drow poison.
pub fn is_tainted(strike: &Strike<'_>) -> bool {
    poison::can_be_coated(strike)
        && strike.weapon.is_some_and(|it| it.tainted && it.is(ItemTrait::Poisonable))
}

fn falls_asleep(dice: &Dice, strike: &Strike<'_>, foe: &Foe) -> bool {
    !strike.target().resists(Element::Sleep)
        && !spell_damage::resists(
            dice,
            Sides::HeroOnMonster(strike.sides),
            foe,
            magicbane::ATTACK_LEVEL,
        )
}

fn land_a_joust(damage: &mut Roll<'_>, strike: &Strike<'_>, foe: &mut Foe) {
    if strike.target().is(Trait::Unsolid) {
        return;
    }
    let faces = if strike.delivery == Delivery::OffHand { 2 } else { 5 + strike.hero().level / 3 };
    damage.add(JoustDamage.step("joust"), Formula::dice(2, faces));
    knock_back(damage.dice(), strike.target(), foe);
    joust::break_the_lance(damage.dice(), strike, foe);
}

/// A hard punch can knock the monster back or confuse it.
fn stagger(damage: &mut Roll<'_>, strike: &Strike<'_>, foe: &mut Foe) {
    let (hero, target, dice) = (strike.hero(), strike.target(), damage.dice());
    let can = !hero.worn.covers(Slot::Suit)
        && !hero.worn.covers(Slot::Shield)
        && !target.is(Trait::ThickSkinned)
        && !target.is(Trait::Unsolid);
    let out_of = if hero.race == Race::Giant { 40 } else { 100 };
    if !(can && dice.chance(strike.rank() as i32, out_of) && damage.is(|n| n >= 2)) {
        return;
    }
    if dice.chance(1, 2) {
        knock_back(dice, target, foe);
    } else if !target.is(Trait::Mindless) {
        dice.tell(Stagger.step("the monster is confused"));
        foe.is_confused = true;
    }
}

/// Sends the monster out of reach. One that is too big for that is stunned (dothrow.c `mhurtle`).
pub fn knock_back(dice: &Dice, target: &Body, foe: &mut Foe) {
    if target.size < Size::Huge {
        dice.tell(Stagger.step("the monster is knocked back"));
        foe.action_over = true;
    } else if (!target.is(Trait::Unique) || dice.chance(1, 5)) && foe.stun(target) {
        dice.tell(Stagger.step("the monster is stunned"));
    }
}
