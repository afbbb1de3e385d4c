//! Where the game differs from what is commonly said of it, in a way that bears on this attack.

use super::Notes;
use crate::nethack::rules::{Foe, Strike, artifact, bonuses, joust, melee, unarmed, weapon_damage};
use crate::nethack::setup::{Setup, Weapon};
use crate::nethack::vocabulary::{Role, Status, Trait};

pub fn add(notes: &mut Notes, setup: &Setup) {
    for strike in melee::strikes(setup) {
        match strike.proper_weapon() {
            Some(weapon) => of_a_weapon(notes, &strike, weapon),
            None if strike.weapon.is_none() && unarmed::has_holy_gloves(&strike) => {
                blessing(notes, &strike, "hero.worn".to_owned());
            }
            None => {}
        }
    }
    if setup.hero.is(Role::Rogue)
        && setup.two_weapons()
        && setup.monster.status.has(Status::Fleeing)
    {
        notes.add(
            "offhand.name",
            "A Rogue who fights with two weapons never backstabs, with either.",
        );
    }
}

fn of_a_weapon(notes: &mut Notes, strike: &Strike<'_>, weapon: &Weapon) {
    let target = strike.target();
    let doubles = artifact::doubles(weapon, target, Some(strike.hero()));
    let has_bonus =
        |kind| weapon_damage::situation(weapon, target).any(|bonus| bonus.against == kind);

    if doubles && weapon_damage::situation(weapon, target).next().is_some() {
        notes.add(
            strike.field("name"),
            "The blessed and silver bonuses are often said not to be doubled. The game halves \
             their sum, rounding up, and then doubles it, so an odd sum gains 1.",
        );
    }
    if weapon.is_blessed() {
        blessing(notes, strike, strike.field("beatitude"));
    }
    if has_bonus(Trait::Wooden) || has_bonus(Trait::HatesLight) || joust::is_possible(strike) {
        notes.add(
            strike.field("name"),
            "The axe, light and jousting bonuses are often listed as not doubled. In the game they \
             never meet double damage: no artifact has both against one monster.",
        );
    }
    let backstabs = bonuses::can_backstab(strike, &Foe::of(&strike.setup.monster));
    if doubles && (weapon.erosion > 0 || weapon.enchantment < 0 || backstabs) {
        notes.add(
            strike.field("name"),
            "Erosion, negative enchantment and backstab are doubled, as is often said, but the \
             floors come first: 0 after enchantment and 1 after erosion. Skill and backstab count \
             only if the roll is 2 or more before the doubling.",
        );
    }
}

fn blessing(notes: &mut Notes, strike: &Strike<'_>, field: String) {
    if strike.target().is(Trait::Demon) && !strike.target().is(Trait::Undead) {
        notes.add(field, "The blessed bonus is often given for the undead alone. The game gives it against demons too.");
    }
}
