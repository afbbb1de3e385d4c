//! Martial arts (uhitm.c `martial_dmg`), and a Monk's special strikes.

use hitdice_dice::{Formula, Roll, d};

use crate::combatants::Hero;
use crate::rules::Source::{BareHands, MartialArts, MonkStrike};
use crate::rules::{Strike, unarmed};
use crate::vocabulary::{ItemTrait, Rank, Role, Skill, Slot, Trait};

/// Whether the hero has no shield, and no suit but a robe.
pub fn is_unhampered(hero: &Hero) -> bool {
    !hero.worn.covers(Slot::Shield)
        && hero.worn.on(Slot::Suit).is_none_or(|suit| suit.item.base.traits.has(ItemTrait::Robe))
}

/// The dice of a bare-handed blow.
pub fn punch(damage: &mut Roll<'_>, strike: &Strike<'_>) {
    if strike.skill() != Skill::MartialArts {
        return unarmed::fist(damage, strike);
    }
    if strike.target().is(Trait::Shade) {
        return damage.add(BareHands.step("martial arts against a shade"), d(3).plus(-1));
    }
    let (hero, rank) = (strike.hero(), strike.rank());
    let count = if hero.is(Role::Monk) && rank == Rank::GrandMaster && hero.level > 16 {
        6
    } else if hero.level > 2 * rank as i32 + 3 {
        // No dice at all for the unskilled.
        rank as i32
    } else {
        (hero.level + 2) / 3
    };
    damage.add(MartialArts.step("martial arts dice"), Formula::dice(count, 2));
    match is_unhampered(hero) {
        true => damage.apply(MartialArts.step("free of armor and shield"), "× 2", |n| 2 * n),
        false => damage.add(MartialArts.step("hampered by armor or shield"), 2),
    }
}

/// The last step of a Monk's punch. A low roll of a d100 adds half to the damage, and a very low
/// one doubles it.
pub fn monks_strike(damage: &mut Roll<'_>, strike: &Strike<'_>) {
    let hero = strike.hero();
    let can = hero.is(Role::Monk) && strike.weapon.is_none() && is_unhampered(hero);
    if !can || strike.target().is(Trait::ThickSkinned) {
        return;
    }
    let mut d100 = damage.dice().roll(d(100));
    if d100.is(|face| face < hero.level / 8) {
        damage.apply(MonkStrike.step("an extremely hard strike"), "× 2", |n| 2 * n);
    } else if d100.is(|face| face < hero.level / 4) {
        damage.apply(MonkStrike.step("a very hard strike"), "× 1½", |n| n + n / 2);
    }
}
