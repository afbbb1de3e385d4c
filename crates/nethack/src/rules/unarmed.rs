//! Blows that get nothing from a weapon's dice: fists, and weapons used the wrong way.

use hitdice_dice::{Dice, Roll, d};

use super::Source::{BareHands, Bashing, Gloves, Stagger};
use super::weapon_damage::{self, passes_through};
use super::{Contact, Delivery, Foe, HeroOnMonster, Strike, luck};
use crate::combatants::Weapon;
use crate::vocabulary::{Beatitude, Skill, Slot, Status, Trait, WeaponKind};

/// The die of a bare-handed blow.
pub fn fist(damage: &mut Roll<'_>, strike: &Strike<'_>) {
    match strike.skill() {
        _ if passes_through(strike.rules(), None, strike.target()) => {
            damage.add(BareHands.step("passes through a shade"), 0)
        }
        Skill::MartialArts => damage.add(BareHands.step("trained fist"), d(4)),
        _ => damage.add(BareHands.step("fist"), d(2)),
    }
}

/// Blessed gloves count (weapon.c `special_dmgval`), and in some editions their enchantment.
pub fn gloves(damage: &mut Roll<'_>, strike: &Strike<'_>) {
    damage.add_if(wears_holy(Slot::Gloves, strike.sides), Gloves.step("blessed gloves"), d(4));
    let enchantment = strike.hero().worn.on(Slot::Gloves).map_or(0, |gloves| gloves.enchantment);
    damage.add_if(
        strike.rules().unarmed.gloves_enchant_fists,
        Gloves.step("gloves' enchantment"),
        enchantment,
    );
}

/// Whether the hero's armor in `slot` is blessed, and the monster is one that blessed things hurt.
pub fn wears_holy(slot: Slot, pair: HeroOnMonster<'_>) -> bool {
    pair.attacker.worn.on(slot).is_some_and(|piece| piece.beatitude == Beatitude::Blessed)
        && pair.defender.body.is(Trait::HatesBlessings)
}

/// Whether an attack with bare hands is two punches: one time in five for each rank above Basic.
pub fn is_double_punch(dice: &Dice, strike: &Strike<'_>) -> bool {
    strike.rules().unarmed.second_punch
        && strike.weapon.is_none()
        && !strike.hero().worn.covers(Slot::Shield)
        && dice.chance(strike.rank().of([0, 0, 1, 2, 3, 4]), 5)
}

/// A good first punch can send the monster reeling, out of reach of the second.
pub fn stagger(damage: &mut Roll<'_>, strike: &Strike<'_>, foe: &mut Foe) {
    let (worn, target, dice) = (&strike.hero().worn, strike.target(), damage.dice());
    if foe.double_punch
        && !worn.covers(Slot::Suit)
        && !target.is_large()
        && !target.is(Trait::ThickSkinned)
        && damage.is(|n| n >= 2)
        && dice.chance(strike.rank() as i32, 100)
    {
        dice.tell(Stagger.step("the monster staggers back"));
        foe.status.insert(Status::Stunned);
        foe.action_over = true;
    }
}

/// A blow with a launcher, a missile or a polearm that is too close. Only silver still counts.
pub fn bash(damage: &mut Roll<'_>, strike: &Strike<'_>, weapon: &Weapon) {
    if roll_a_bash(damage, strike, weapon) {
        damage.add_if(weapon_damage::sears(weapon, strike.target()), Bashing.step("silver"), d(20));
        break_a_boomerang(damage, strike, weapon);
    }
}

/// Adds the die of a bash, and says whether the weapon touched the monster.
pub fn roll_a_bash(damage: &mut Roll<'_>, strike: &Strike<'_>, weapon: &Weapon) -> bool {
    let touches = !passes_through(strike.rules(), Some(weapon), strike.target());
    match touches {
        true => damage.add(Bashing.step("bashing"), d(2)),
        false => damage.add(Bashing.step("passes through a shade"), 0),
    }
    touches
}

/// A boomerang that is swung can break, which adds a point.
pub fn break_a_boomerang(damage: &mut Roll<'_>, strike: &Strike<'_>, weapon: &Weapon) {
    if weapon.base.skill == Skill::Boomerang && strike.delivery == Delivery::MainHand {
        let breaks = luck::worst_face(damage.dice(), 4, strike.hero().luck);
        damage.add_if(breaks, Bashing.step("the boomerang breaks"), 1);
    }
}

/// The simpler bash of SLASH'EM. Silver adds no damage to it, and it passes through a shade unless
/// the weapon is a silver arrow.
pub fn plain_bash(damage: &mut Roll<'_>, contact: &Contact<'_>) {
    let (weapon, target) = (contact.weapon, contact.target());
    let is_an_arrow = (weapon.base.kind, weapon.base.skill) == (WeaponKind::Ammo, Skill::Bow);
    match passes_through(contact.rules(), Some(weapon).filter(|_| is_an_arrow), target) {
        true => damage.add(Bashing.step("passes through a shade"), 0),
        false => damage.add(Bashing.step("bashing"), d(2)),
    }
}
