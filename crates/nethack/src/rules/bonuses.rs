//! What the hero adds to a blow: backstab, rings, strength and skill.

use hitdice_dice::{Roll, d};

use super::Source::{Anatomy, Backstab, LeastDamage, OwnBow, Rings, SkillDamage, StrengthDamage};
use super::{Delivery, Foe, Strike, to_hit};
use crate::vocabulary::{People, Power, Role, Skill, Trait};

/// A Rogue's blow from behind.
pub fn backstab(damage: &mut Roll<'_>, strike: &Strike<'_>, foe: &Foe) {
    damage.add_if(can_backstab(strike, foe), Backstab.step("backstab"), d(strike.hero().level));
}

pub fn can_backstab(strike: &Strike<'_>, foe: &Foe) -> bool {
    strike.hero().is(Role::Rogue)
        && !strike.hero().is_polymorphed()
        && is_open_to_backstab(strike, foe)
        && (strike.rules().backstab.with_anything
            || !(strike.delivery.is_missile() || strike.hero().two_weapons()))
        && strike.proper_weapon().is_some_and(|weapon| !weapon.can(Power::Cleaves))
}

pub fn is_open_to_backstab(strike: &Strike<'_>, foe: &Foe) -> bool {
    strike.rules().backstab.open_to.iter().any(|&status| foe.is(status))
        && !strike.target().is(Trait::CannotBeBackstabbed)
}

/// A Healer's knife does 1 more for every six of the species that have died, up to 3 more.
pub fn anatomy(damage: &mut Roll<'_>, strike: &Strike<'_>) {
    let learned = (strike.monster().previous_kills / 6).min(3);
    damage.add_if(studies_anatomy(strike), Anatomy.step("knowledge of anatomy"), learned);
}

pub fn studies_anatomy(strike: &Strike<'_>) -> bool {
    strike.rules().weapons.healers_learn_anatomy
        && strike.hero().is(Role::Healer)
        && strike.skill() == Skill::Knife
        && strike.delivery.is_melee()
}

/// Adds the bonus of an elf or a drow who shoots their people's arrow from their people's bow, or
/// of a Samurai who shoots a ya from a yumi. It holds even when they are polymorphed.
pub fn own_bow(damage: &mut Roll<'_>, strike: &Strike<'_>) {
    let bonus = own_pair(strike).map_or(0, |people| if people == People::Drow { 2 } else { 1 });
    damage.adjust(OwnBow.step("own people's bow and arrow"), bonus);
}

/// The hero's people, if this is a shot with their own bow and arrow.
pub fn own_pair(strike: &Strike<'_>) -> Option<People> {
    strike
        .launcher()?
        .paired_with(strike.weapon?)
        .filter(|&people| to_hit::is_one_of(people, strike))
}

pub fn rings(damage: &mut Roll<'_>, strike: &Strike<'_>) {
    damage.adjust(Rings.step("increase damage"), strike.hero().increase_damage);
}

pub fn strength(damage: &mut Roll<'_>, strike: &Strike<'_>) {
    damage.adjust(StrengthDamage.step("strength"), strength_bonus(strike));
}

/// What strength adds to damage (weapon.c `dbon`). A missile that is shot from a launcher gets
/// nothing, and nor does a polymorphed hero, however strong the form.
pub fn strength_bonus(strike: &Strike<'_>) -> i32 {
    if strike.delivery == Delivery::Launched || strike.hero().is_polymorphed() {
        return 0;
    }
    strike.hero().strength.look_up(-1, strike.rules().attributes.strength_damage)
}

/// Skill with the weapon and in the saddle (weapon.c `weapon_dam_bonus`).
pub fn skill(damage: &mut Roll<'_>, strike: &Strike<'_>) {
    let (rank, two_weapons) = (strike.rank(), strike.goes_by_two_weapon_skill());
    let (label, bonus) = match strike.skill() {
        _ if two_weapons => ("skill with two weapons", rank.of([-3, -1, 0, 1])),
        Skill::BareHands => ("bare-handed skill", rank.of([0, 1, 1, 2, 2, 3])),
        Skill::MartialArts => ("martial arts", rank.of([1, 3, 4, 6, 7, 9])),
        _ => ("weapon skill", rank.of(strike.rules().skills.damage)),
    };
    damage.adjust(SkillDamage.step(label), bonus);
    if strike.hero().is_mounted() && !two_weapons {
        damage.adjust(
            SkillDamage.step("riding skill"),
            strike.hero().rank(Skill::Riding).of([0, 0, 1, 2]),
        );
    }
}

/// Raises the damage to 1, however great the penalties were. Against a shade it is raised only to
/// 0.
pub fn floor(damage: &mut Roll<'_>, strike: &Strike<'_>) {
    match strike.target().is(Trait::Shade) {
        true => damage.at_least(LeastDamage.step("penalties stop at 0"), 0),
        false => damage.at_least(LeastDamage.step("a hit does at least 1"), 1),
    }
}

/// Raises the damage to 1 even against a shade. An edition that has this step takes it straight
/// after the bonuses and penalties.
pub fn at_least_1(damage: &mut Roll<'_>) {
    damage.at_least(LeastDamage.step("penalties leave at least 1"), 1);
}
