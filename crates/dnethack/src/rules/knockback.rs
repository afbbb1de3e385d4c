//! Jousting, and the other hits that knock the target out of reach and so end the action (xhity.c
//! `hmoncore`).

use hitdice_dice::{Formula, Roll};

use super::Source::{Hit, Joust};
use super::bout::Bout;
use super::strike::{Delivery, Strike};
use super::to_hit::Landing;
use crate::setup::Hero;
use crate::vocabulary::{Action, Power, Race, Skill, Trait};

/// Whether a lance jousts for this hero, and has its expert traits. A chiropteran charges on its own
/// wings.
pub fn can_charge(hero: &Hero) -> bool {
    hero.fights_as_a_rider() || hero.race == Race::Chiropteran
}

/// The chance, in fifths, that a hit or graze is a joust.
pub fn joust_fifths(strike: &Strike) -> i32 {
    let (setup, hero) = (&strike.setup, strike.hero());
    if !can_charge(hero) || setup.action != Action::Melee || !strike.is_in_hand() {
        return 0;
    }
    let jousts = |&skill: &Skill| skill == Skill::Lance || strike.can(Power::Jousts);
    let Some(own) = strike.weapons_skill().filter(jousts).map(|it| hero.rank(it)) else { return 0 };
    let rank = if setup.has_two_weapons { own.min(hero.rank(Skill::TwoWeapons)) } else { own };
    rank.number().max(1)
}

pub fn joust_dice(strike: &Strike) -> Formula {
    Formula::dice(2, if strike.is_off_hand { 2 } else { 10 })
}

/// The highest face of the d20 on which this blow may stagger the target. Staggering does no damage,
/// so this is 0 if no swing follows.
pub fn highest_face(strike: &Strike) -> i32 {
    let target = strike.target();
    let can_stagger = match strike.delivery {
        _ if !strike.is_followed => false,
        Delivery::Punch => {
            !strike.setup.has_two_weapons && !target.is_large() && !target.is(Trait::ThickSkinned)
        }
        _ => strike.is_in_main_hand() && strike.can(Power::Staggers),
    };
    if can_stagger { strike.rank().map_or(0, |rank| (rank.number() - 1).max(0)) } else { 0 }
}

/// Adds the damage of a joust, and records whether the target is knocked away.
pub fn add(
    damage: &mut Roll<'_>,
    strike: &Strike,
    landing: Landing,
    jousts: bool,
    bout: &mut Bout,
) {
    let dice = damage.dice();
    damage.add_if(jousts, Joust.step("joust"), joust_dice(strike));
    let is_sure = strike.delivery != Delivery::Punch
        || strike.item.is_some_and(|gloves| gloves.can(Power::AlwaysStaggers));
    let staggers = landing.face <= highest_face(strike) && (is_sure || dice.chance(1, 5));
    if strike.is_followed && (jousts || staggers) {
        dice.tell(Hit.step("it is knocked out of reach of your other swings"));
        bout.knocked_away = true;
    }
}
