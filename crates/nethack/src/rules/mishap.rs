//! The named effects that attacks of several kinds have in common.

use hitdice_dice::{Dice, Mark, Step};

use super::Source;
use crate::combatants::Hero;
use crate::vocabulary::{Element, Harm, Mishap, MonsterEffect, Property};

/// Records that a mishap happens, and tells of it. `source` is the name of the rule that does it.
pub fn befall(dice: &Dice, mishap: Mishap, source: &'static str) {
    dice.mark(mishap as Mark);
    dice.tell(Step::new(mishap.event(), source));
}

pub fn befall_if(happens: bool, dice: &Dice, mishap: Mishap, source: &'static str) {
    if happens {
        befall(dice, mishap, source);
    }
}

/// Records that an effect on the monster happens, and tells of it.
pub fn afflict(dice: &Dice, effect: MonsterEffect, source: Source) {
    dice.mark(effect.mark());
    dice.tell(source.step(effect.event()));
}

/// Whether a flash of light can blind the hero.
pub fn sees_flashes(hero: &Hero) -> bool {
    !hero.has(Property::Blind) && !hero.body.resists(Element::BlindingLight)
}

/// Whether an attribute can fall, given whether it is already at its least.
pub fn can_weaken(hero: &Hero, is_at_3: bool) -> bool {
    !is_at_3 && !hero.has(Property::SustainAbility)
}

/// Fire, cold or shock reaches the pack on any of several chances, each given as times and out of.
pub fn reach_the_pack(dice: &Dice, harm: Harm, chances: &[(i32, i32)], source: &'static str) {
    let mishap = match harm {
        Harm::Fire => Mishap::PackBurned,
        Harm::Cold => Mishap::PackFrozen,
        _ => Mishap::PackShocked,
    };
    let escapes =
        |&(times, out_of): &(i32, i32)| f64::from((out_of - times).max(0)) / f64::from(out_of);
    befall_if(!dice.happens(chances.iter().map(escapes).product()), dice, mishap, source);
}
