//! What the hero adds to a blow: backstab, rings, strength and skill.

use hitdice_dice::{Roll, d};

use super::Source::{Backstab, LeastDamage, Rings, SkillDamage, StrengthDamage};
use super::{Foe, Strike};
use crate::nethack::vocabulary::{Power, Role, Skill, Status, Trait};
use crate::scenario::Strength;

/// A Rogue's blow from behind.
pub fn backstab(damage: &mut Roll<'_>, strike: &Strike<'_>, foe: &Foe) {
    damage.add_if(can_backstab(strike, foe), Backstab.step("backstab"), d(strike.hero().level));
}

pub fn can_backstab(strike: &Strike<'_>, foe: &Foe) -> bool {
    strike.hero().is(Role::Rogue)
        && foe.is(Status::Fleeing)
        && !strike.setup.two_weapons()
        && strike.proper_weapon().is_some_and(|weapon| !weapon.can(Power::Cleaves))
}

pub fn rings_and_strength(damage: &mut Roll<'_>, strike: &Strike<'_>) {
    damage.adjust(Rings.step("increase damage"), strike.hero().increase_damage);
    damage.adjust(StrengthDamage.step("strength"), strength_bonus(strike.hero().strength));
}

/// Weapon.c `dbon`.
fn strength_bonus(strength: Strength) -> i32 {
    let (of, eighteen) = (Strength::of, Strength::eighteen);
    let above_18 = [(eighteen(1), 3), (eighteen(76), 4), (eighteen(91), 5), (eighteen(100), 6)];
    strength.look_up(strength.look_up(-1, &[(of(6), 0), (of(16), 1), (of(18), 2)]), &above_18)
}

/// Skill with the weapon and in the saddle (weapon.c `weapon_dam_bonus`).
pub fn skill(damage: &mut Roll<'_>, strike: &Strike<'_>) {
    let (rank, two_weapons) = (strike.rank(), strike.setup.two_weapons());
    let (label, bonus) = match strike.skill() {
        _ if two_weapons => ("skill with two weapons", rank.of([-3, -1, 0, 1])),
        Skill::BareHands => ("bare-handed skill", rank.of([0, 1, 1, 2, 2, 3])),
        Skill::MartialArts => ("martial arts", rank.of([1, 3, 4, 6, 7, 9])),
        _ => ("weapon skill", rank.of([-2, 0, 1, 2])),
    };
    damage.adjust(SkillDamage.step(label), bonus);
    if strike.hero().riding && !two_weapons {
        damage.adjust(
            SkillDamage.step("riding skill"),
            strike.hero().rank(Skill::Riding).of([0, 0, 1, 2]),
        );
    }
}

/// A hit does 1 whatever the penalties, except to a shade.
pub fn floor(damage: &mut Roll<'_>, strike: &Strike<'_>) {
    match strike.target().is(Trait::Shade) {
        true => damage.apply(LeastDamage.step("penalties stop at 0"), "≥ 0", |n| n.max(0)),
        false => damage.apply(LeastDamage.step("a hit does at least 1"), "≥ 1", |n| n.max(1)),
    }
}
