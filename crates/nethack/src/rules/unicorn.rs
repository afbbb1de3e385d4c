//! A unicorn's catch of a gem or a stone (dothrow.c `thitmonst`, `gem_accept`).

use hitdice_dice::{Blow, Dice};

use super::Source::Unicorn;
use super::mishap::afflict;
use super::{Foe, HeroOnMonster};
use crate::combatants::Weapon;
use crate::vocabulary::{MonsterEffect, Trait};

/// Whether the monster takes this missile for a gift, so that it is never rolled to hit.
pub fn is_offered(pair: HeroOnMonster<'_>, missile: &Weapon) -> bool {
    let catches = pair.scene.rules.missiles.unicorns_catch;
    pair.defender.body.is(Trait::CatchesGems)
        && catches.is_some_and(|catches| catches(pair.attacker, missile))
}

/// The unicorn makes peace and teleports, which ends the volley. One that cannot move is missed.
pub fn catch(dice: &Dice, pair: HeroOnMonster<'_>, foe: &mut Foe) -> Blow {
    if pair.defender.is_helpless() {
        dice.tell(Unicorn.step("it cannot move to catch it"));
    } else {
        dice.tell(Unicorn.step("the unicorn catches it"));
        afflict(dice, MonsterEffect::Pacified, Unicorn);
        foe.action_over = true;
    }
    Blow::Miss
}
