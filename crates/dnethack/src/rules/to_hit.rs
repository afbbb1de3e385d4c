//! Adds up the hero's accuracy and rolls a d20 against it (xhity.c `tohitval`, `xmeleehity`).

use hitdice_dice::{Dice, Roll, d};
use hitdice_format::Named;
use hitdice_format::scenario::Strength;

use super::Source::{ToHit, WeaponToHit};
use super::attack::Fight;
use super::strike::{Delivery, Strike};
use super::{armor, artifact, expert, volley};
use crate::setup::{Hero, WikiRule};
use crate::vocabulary::*;

/// How a blow lands.
#[derive(Clone, Copy)]
pub struct Landing {
    /// Whether the d20 is known to have shown 1. The die is checked only for a vorpal weapon or an
    /// accuracy of 1 or less, so in other cases this is false whatever was rolled.
    pub rolled_one: bool,
    pub grazes: bool,
    pub long_slashes: usize,
}

pub fn swing(dice: &Dice, strike: &Strike, fight: &Fight) -> Option<Landing> {
    let accuracy = accuracy(dice, strike, fight);
    let (hits, rolled_one, mut margin) = throw_d20(accuracy, strike.can(Power::Vorpal));
    if hits {
        let long_slashes = expert::long_slashes(strike, &mut margin);
        return Some(Landing { rolled_one, grazes: false, long_slashes });
    }
    let graze = Landing { rolled_one, grazes: true, long_slashes: 0 };
    expert::grazes(strike, &mut margin).then_some(graze)
}

/// Rolls the attack's d20. Returns whether the attack hits, whether the die is known to show 1, and
/// the margin, which is accuracy minus the die.
pub fn throw_d20(mut accuracy: Roll<'_>, a_one_matters: bool) -> (bool, bool, Roll<'_>) {
    let mut d20 = accuracy.dice().attack_die(20);
    let is_one = (a_one_matters || accuracy.is(|total| total <= 1)) && d20.is(|face| face == 1);
    let mut margin = accuracy.margin_over(d20);
    // A 1 hits with any accuracy above -10.
    let hits = margin.is(|margin| if is_one { margin + 1 > -10 } else { margin > 0 });
    (hits, is_one, margin)
}

pub fn for_level(level: i32, accuracy_per_level: f64) -> i32 {
    (f64::from(level) * accuracy_per_level) as i32
}

fn accuracy<'d>(dice: &'d Dice, strike: &Strike, fight: &Fight) -> Roll<'d> {
    let (hero, target) = (strike.hero(), strike.target());
    let mut total = dice.to_hit();
    let is_at_home = strike.is_ranged() && hero.is(Role::Ranger);
    let per_level = if is_at_home { 1.0 } else { hero.role.accuracy_per_level };
    total.add(ToHit.step("experience level"), for_level(hero.level, per_level));
    total.add(ToHit.step("base"), if strike.is_ranged() { -1 } else { 1 });
    armor::add_armor_class(&mut total, strike, fight.asleep);
    total.adjust(ToHit.step("increase accuracy"), hero.increase_accuracy);
    skill(&mut total, strike);
    match hero.luck {
        0 => {}
        1.. => total.add(ToHit.step("Luck"), d(hero.luck)),
        _ => total.subtract(ToHit.step("Luck"), d(-hero.luck)),
    }
    total.adjust(ToHit.step("encumbrance"), [0, -1, -3, -5][hero.encumbrance.index()]);
    total.add_if(fight.asleep, ToHit.step("monster is asleep"), 2);
    for (status, label, bonus) in [
        (Status::Fleeing, "monster is fleeing", 2),
        (Status::Stunned, "monster is stunned", 2),
        (Status::Paralyzed, "monster is paralyzed", 4),
    ] {
        total.add_if(target.status.has(status), ToHit.step(label), bonus);
    }
    total.add_if(hero.race == Race::Elf && target.is(Trait::Orc), ToHit.step("elf against orc"), 1);
    total.add_if(strike.delivery != Delivery::Fired, ToHit.step("strength"), strength(hero));
    total.adjust(ToHit.step("dexterity"), dexterity(hero));
    total.adjust(ToHit.step("after a puncture"), fight.opening.map_or(0, |amount| amount + 1));
    weapon(&mut total, strike);
    if strike.is_ranged() {
        volley::to_hit(&mut total, strike);
    }
    artifact::to_hit(&mut total, strike);
    total
}

fn skill(total: &mut Roll<'_>, strike: &Strike) {
    let Some(rank) = strike.rank() else { return };
    match strike.delivery {
        Delivery::Punch => {
            total.add(ToHit.step("bare-handed skill"), rank.of([-2, 0, 1, 2, 3, 4, 5]))
        }
        _ => total.add(ToHit.step("skill"), rank.of([-4, -4, 0, 2, 5])),
    }
    let striking = strike.mastery(ExpertTrait::Striking);
    total.adjust(ToHit.step("striking"), striking.map_or(0, |rank| rank.of([0, 0, 0, 2, 5])));
    let is_aimed = strike.is_in(Style::HalfSword) && !strike.setup.follows(WikiRule::HalfSword);
    total.add_if(is_aimed, ToHit.step("half-sword"), 2);
}

/// What the weapon or shield itself adds (weapon.c `hitval`).
fn weapon(total: &mut Roll<'_>, strike: &Strike) {
    let Some(item) = strike.item else { return };
    total.adjust(ToHit.step("too large for you"), -4 * item.size.step().max(0));
    let Some(weapon) = strike.weapon() else {
        let shield = strike.hero().worn.at(Slot::Shield);
        return total
            .adjust(WeaponToHit.step("shield's AC"), shield.map_or(0, |held| held.base.ac));
    };
    total.adjust(WeaponToHit.step("weapon's own bonus"), weapon.base.to_hit);
    total.adjust(WeaponToHit.step("enchantment"), strike.enchantment());
    let is_holy = item.is(Beatitude::Blessed) && !strike.is_of_kind(WeaponKind::Stone);
    let bonus = if item.can(Power::Holy) { 9 } else { 2 };
    total.add_if(
        is_holy && strike.target().is(Trait::HatesHoly),
        WeaponToHit.step("blessed"),
        bonus,
    );
    let prey = match weapon.base.skill {
        Some(Skill::Spear) => Trait::SpearTarget,
        Some(Skill::Trident) => Trait::TridentTarget,
        Some(Skill::PickAxe) => Trait::PickTarget,
        _ => return,
    };
    total.add_if(strike.target().is(prey), WeaponToHit.step("weapon suits the target"), 2);
}

fn strength(hero: &Hero) -> i32 {
    let (of, eighteen) = (Strength::of, Strength::eighteen);
    let steps = [(of(6), -1), (of(8), 0), (of(17), 1), (eighteen(55), 2), (eighteen(100), 3)];
    hero.strength.look_up(-2, &steps)
}

fn dexterity(hero: &Hero) -> i32 {
    match hero.dexterity {
        ..8 => hero.dexterity / 2 - 4,
        8.. => (hero.dexterity - 14).max(0),
    }
}
