//! A lance from the saddle (uhitm.c `joust`, dothrow.c `mhurtle`).

use hitdice_dice::{Dice, Formula, Roll};

use super::Source::{Joust, JoustDamage};
use super::{Delivery, Foe, Strike, luck};
use crate::vocabulary::{ItemTrait, Size, Skill, Status, Trait};

pub fn is_possible(strike: &Strike<'_>) -> bool {
    let hero = strike.hero();
    hero.is_mounted()
        && strike.delivery.is_melee()
        && strike.skill() == Skill::Lance
        && !hero.worn.has(ItemTrait::Fumbling)
}

/// Whether a hit that has done `damage` so far is a joust: one time in five for each rank.
pub fn happens(damage: &mut Roll<'_>, strike: &Strike<'_>) -> bool {
    is_possible(strike) && damage.is(|n| n > 0) && damage.dice().chance(fifths(strike), 5)
}

fn fifths(strike: &Strike<'_>) -> i32 {
    strike.rank().of([1, 2, 3, 4])
}

/// The joust's dice, and what it does to the monster and the lance.
pub fn land(damage: &mut Roll<'_>, strike: &Strike<'_>, foe: &mut Foe) {
    let dice = damage.dice();
    let sides = if strike.delivery == Delivery::OffHand { 2 } else { 10 };
    damage.add(JoustDamage.step("joust"), Formula::dice(2, sides));

    foe.status.insert(Status::Stunned);
    if strike.target().size < Size::Huge {
        dice.tell(JoustDamage.step("the monster is knocked back"));
        foe.action_over = true;
    } else {
        dice.tell(JoustDamage.step("the monster is stunned"));
    }
    break_the_lance(dice, strike, foe);
}

/// The game rolls one d5 to decide on a joust, and the lance can break only if that showed a 1. Of the
/// faces that give a joust, that is one in `fifths`.
pub fn break_the_lance(dice: &Dice, strike: &Strike<'_>, foe: &mut Foe) {
    if !strike.target().is(Trait::Unsolid)
        && dice.chance(1, fifths(strike))
        && luck::worst_face(dice, 50, strike.hero().luck)
    {
        dice.tell(Joust.step("the lance shatters"));
        foe.action_over = true;
    }
}
