//! What a monster's blow does to the hero (mhitu.c `hitmu`).

use hitdice_dice::{Blow, Dice, Formula, Roll, d};

use super::Source::{self, MonsterDamage, MonsterWeapon};
use super::artifact::{self, Effect};
use super::poison::{self, Dose};
use super::{Contact, magicbane, natural, unarmed, weapon_damage};
use crate::setup::NetHackSetup;
use crate::tables::Attack;
use crate::vocabulary::{
    AttackKind, Beatitude, Element, Harm, ItemTrait, Power, Role, Slot, Trait, WeaponKind,
};

/// How much of an attack is worked out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Coverage {
    Whole,
    /// The hit points that it takes, and not what else it does.
    HitPoints,
    Nothing,
}

pub fn coverage(setup: &NetHackSetup, attack: &Attack) -> Coverage {
    use Harm::*;
    match attack.harm {
        _ if !attack.kind.is_a_blow() => Coverage::Nothing,
        Physical => Coverage::Whole,
        _ if !setup.edition.covers_special_blows => Coverage::Nothing,
        // These take hit points only at times, by rules of their own, or none at all.
        TouchOfDeath | Wrap | WoundLegs | Heal | Polymorph | Seduce | StealItem => {
            Coverage::Nothing
        }
        Blind | Confuse | Hallucinate | DrainEnergy => Coverage::Nothing,
        _ => Coverage::HitPoints,
    }
}

/// A hit with `attack`. `weapon` is there for a weapon attack, and `die` is the roll that hit.
pub fn hit(
    dice: &Dice,
    setup: &NetHackSetup,
    attack: &Attack,
    weapon: Option<Contact<'_>>,
    mut die: Roll<'_>,
) -> Blow {
    let hero = &setup.hero;
    let mut damage = dice.damage();
    if let Some(reason) = deflection(dice, setup, attack) {
        damage.add(MonsterDamage.step(reason), 0);
        return Blow::hit(damage);
    }
    // Only a physical attack does its weapon's damage.
    let weapon = weapon.filter(|_| attack.harm == Harm::Physical);
    dice_and_weapon(&mut damage, MonsterDamage, attack, weapon.as_ref());
    if let Some(contact) = &weapon {
        match with_weapon(&mut damage, contact, &mut die) {
            Effect::Continues(_) => {}
            Effect::Fizzles => return Blow::hit(damage),
            Effect::Kills => return Blow::Kill,
        }
    }
    natural::elemental(&mut damage, attack.harm, &hero.body, MonsterDamage.step("resisted"));
    if attack.harm == Harm::Acid && dice.chance(2, 3) {
        damage.apply(MonsterDamage.step("the acid does not take"), "× 0", |_| 0);
    }
    if attack.harm == Harm::Stun && dice.chance(1, 4) {
        damage.apply(MonsterDamage.step("it stuns instead"), "÷ 2", |n| n / 2);
    }

    if hero.ac < 0 && !reaches_brain(dice, setup, attack) && damage.is(|n| n > 0) {
        (setup.edition.absorb)(&mut damage, hero.ac);
        damage.at_least(MonsterDamage.step("which leaves 1"), 1);
    }
    let is_mitred = hero.is(Role::Priest)
        && setup.monster.body.is(Trait::HatesBlessings)
        && hero.worn.on(Slot::Helm).is_some_and(|helm| helm.can(Power::ShieldsPriest));
    if is_mitred || hero.carries(Power::HalvesDamage) {
        halve(&mut damage, MonsterDamage);
    }

    let is_coated =
        |contact: Contact<'_>| contact.weapon.is_poisoned() || contact.weapon.can(Power::Poisons);
    let dose = if attack.harm.is_poison() {
        (dice.chance(1, 8) && !natural::is_cancelled(dice, &hero.body)).then_some(Dose::Sting)
    } else {
        let can_poison = setup.edition.monsters_poison_in_melee && weapon.is_some_and(is_coated);
        (can_poison && die.is(|face| face <= 5)).then_some(Dose::Blade)
    };
    if dose.is_some_and(|dose| poison::kills_hero(&mut damage, setup, dose)) {
        return Blow::Kill;
    }
    Blow::hit(damage)
}

/// A monster's weapon comes on top of its attack's dice, unless it only bashes.
pub fn dice_and_weapon(
    damage: &mut Roll<'_>,
    source: Source,
    attack: &Attack,
    weapon: Option<&Contact<'_>>,
) {
    match weapon {
        Some(contact) if bashes(contact) => {
            unarmed::plain_bash(damage, contact.weapon, contact.target)
        }
        _ => {
            damage.add(source.step("attack's dice"), attack.dice);
            weapon.into_iter().for_each(|contact| weapon_damage::add(damage, contact));
        }
    }
}

pub fn bashes(contact: &Contact<'_>) -> bool {
    contact.setup.edition.monsters_bash && contact.weapon.base.kind != WeaponKind::Melee
}

/// NetHack's armor takes off as much as it is below 0.
pub fn absorb(damage: &mut Roll<'_>, ac: i32) {
    damage.subtract(MonsterDamage.step("your negative AC"), d(-ac));
}

pub fn halve(damage: &mut Roll<'_>, source: Source) {
    damage.apply(source.step("half physical damage, rounding up"), "÷ 2", |n| (n + 1) / 2);
}

/// Why a hit does nothing at all, if it does.
fn deflection(dice: &Dice, setup: &NetHackSetup, attack: &Attack) -> Option<&'static str> {
    let hero = &setup.hero;
    let cloak =
        hero.worn.on(Slot::Cloak).filter(|cloak| cloak.item.base.traits.has(ItemTrait::Slippery));
    match attack.kind {
        AttackKind::Kick if hero.body.is(Trait::ThickSkinned) => Some("stopped by thick skin"),
        AttackKind::Hug if attack.harm == Harm::Physical && !hero.body.is(Trait::Sticky) => {
            // Half of all hugs try for a grip, and a cursed oilskin cloak fails one time in three.
            let sixths = if cloak?.beatitude == Beatitude::Cursed { 2 } else { 3 };
            dice.chance(sixths, 6).then_some("it slips off your cloak")
        }
        _ => None,
    }
}

/// What else a weapon does. An artifact works on the whole, the attack's own dice included.
fn with_weapon(damage: &mut Roll<'_>, contact: &Contact<'_>, die: &mut Roll<'_>) -> Effect {
    let is_mighty = contact.setup.edition.monsters_use_gauntlets
        && contact.setup.monster.worn.has(ItemTrait::Power);
    damage.add_if(is_mighty, MonsterWeapon.step("gauntlets of power"), d(4).plus(2));
    damage.at_least(MonsterWeapon.step("a weapon does at least 1"), 1);

    let applied = artifact::damage_bonus(damage, contact);
    if contact.weapon.can(Power::MagicalEffects) {
        magicbane::extra_dice(damage, contact.weapon.enchantment, die, applied);
    }
    // A hero in a jabberwock's form is as doomed as any other.
    artifact::wound(damage, contact, die, applied).unwrap_or(Effect::Continues(None))
}

/// A tentacle that gets to the brain is not lessened by AC. A helmet stops seven in eight.
fn reaches_brain(dice: &Dice, setup: &NetHackSetup, attack: &Attack) -> bool {
    let hero = &setup.hero;
    attack.harm == Harm::DrainIntelligence
        && !hero.body.is(Trait::Headless)
        && !(hero.worn.covers(Slot::Helm) && dice.chance(7, 8))
}

/// The attack that the monster makes in place of number `index`, if it changes it (`getmattk`).
pub fn substitute(setup: &NetHackSetup, index: usize, last_one_hit: bool) -> Attack {
    let attacks = &setup.monster.species.attacks;
    let attack = attacks[index];
    let repeats = last_one_hit && index > 0 && attacks[index - 1].harm == attack.harm;
    let is_futile =
        setup.edition.cold_touch_turns_physical && setup.hero.body.resists(Element::Cold);
    match (attack.kind, attack.harm) {
        (_, Harm::Disease | Harm::Pestilence | Harm::Famine) if repeats => {
            Attack { harm: Harm::Stun, ..attack }
        }
        (AttackKind::Touch, Harm::Cold) if index == 0 && is_futile => {
            let (count, sides) = attack.dice.first_dice();
            let dice = Formula::dice((count + 1) / 2, if sides == 10 { 6 } else { sides });
            Attack { harm: Harm::Physical, dice, ..attack }
        }
        _ => attack,
    }
}
