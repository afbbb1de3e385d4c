//! What Dexterity, role and race add to the hero's AC (do_wear.c `find_ac`).

use super::fists;
use crate::combatants::Hero;
use crate::vocabulary::{Race, Role, Slot};

/// The AC that the status line shows, given what gear and protection come to.
pub fn shown(hero: &Hero, mut ac: i32) -> i32 {
    ac -= match hero.dexterity {
        ..4 => -3,
        4..6 => -2,
        6..8 => -1,
        8..14 => 0,
        dexterity @ 14..21 => dexterity - 14,
        21 => 6,
        22..24 => 7,
        24.. => 8,
    };
    if hero.is(Role::Monk) && hero.weapon.is_none() && fists::is_unhampered(hero) {
        ac -= (hero.level / 2 + 2).min(11);
    }
    if matches!(hero.race, Race::Doppelganger | Race::Lycanthrope) && !hero.worn.covers(Slot::Suit)
    {
        ac -= hero.level / 4 + 1;
    }
    ac.clamp(-128, 127)
}
