//! NetHack 3.6.7.

use hitdice_dice::{Blow, Roll};

use super::NetHack;
use super::edition::Edition;
pub(crate) use super::fields::FIELDS;
use super::rules::artifact::{self, Effect};
use super::rules::{Foe, Strike, bonuses, joust, unarmed, weapon_damage};
use crate::games::{Files, Rules};

pub(crate) const EXAMPLE: &[(&str, &str)] = &[
    ("hero.role", "samurai"),
    ("hero.alignment", "lawful"),
    ("hero.level", "10"),
    ("hero.strength", "18/50"),
    ("hero.dexterity", "14"),
    ("hero.skills.saber", "basic"),
    ("weapon.name", "Grayswandir"),
    ("weapon.enchantment", "2"),
    ("weapon.beatitude", "blessed"),
    ("monster.name", "vampire lord"),
];

static EDITION: Edition = Edition { hit };

pub(crate) fn load(files: &Files<'_>) -> Result<Box<dyn Rules>, String> {
    NetHack::load(&EDITION, files)
}

/// Uhitm.c `hmon_hitmon`.
fn hit(strike: &Strike<'_>, mut d20: Roll<'_>, foe: &mut Foe) -> Blow {
    let mut damage = d20.dice().damage();

    // A blow that rolls less than 2 is too slight for skill or a backstab to count.
    let mut solid = false;
    if let Some(weapon) = strike.proper_weapon() {
        weapon_damage::add(&mut damage, weapon, strike.target(), Some(strike.hero()));
        solid = damage.is(|n| n >= 2);
        if solid {
            bonuses::backstab(&mut damage, strike, foe);
        }
    } else if let Some(weapon) = strike.weapon {
        unarmed::bash(&mut damage, strike, weapon);
    } else {
        unarmed::fist(&mut damage, strike);
        solid = damage.is(|n| n >= 2);
        unarmed::gloves(&mut damage, strike);
    }

    let drain = match artifact::hit(&mut damage, strike, &mut d20, foe) {
        Effect::Continues(drain) => drain,
        Effect::Fizzles => return Blow::hit(damage),
        Effect::Kills => return Blow::Kill,
    };
    let jousts = joust::happens(&mut damage, strike);

    if damage.is(|n| n > 0) {
        bonuses::rings_and_strength(&mut damage, strike);
    }
    if solid || jousts {
        bonuses::skill(&mut damage, strike);
    }
    bonuses::floor(&mut damage, strike);
    if jousts {
        joust::land(&mut damage, strike, foe);
    }
    Blow::draining_hit(damage, drain)
}
