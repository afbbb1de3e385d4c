//! NetHack 3.6.7.

use hitdice_dice::Roll;

use super::NetHack;
use super::edition::Edition;
pub(crate) use super::fields::FIELDS;
use super::rules::artifact::{self, Effect};
use super::rules::{Foe, Landed, Strike, bonuses, joust, poison, unarmed, weapon_damage};
use super::vocabulary::Status;
use crate::games::{Files, Rules};
use crate::scenario::Strength;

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

static EDITION: Edition = Edition {
    counterpart: "nethack-5.0.0",
    hit,
    luck_to_hit: |luck| luck,
    second_point_to_hit: Strength::eighteen(51),
    misses_wake: true,
    open_to_backstab: &[Status::Fleeing],
    second_punch: false,
    healers_learn_anatomy: false,
    drain_spares_a_point_a_level: false,
    knockback: false,
    two_weapons_of_any_kind: true,
    quarterstaff_aid: 0,
    intelligence_before_cold_dice: false,
    innate_resistances: false,
    elven_monsters_aim_better: false,
    missiles_can_be_caught: false,
    halving_covers_missiles: false,
    monsters_poison_in_melee: false,
    worst_poison: None,
    cold_touch_turns_physical: false,
    lowest_hit_points_raised: false,
    gear_erodes: false,
};

pub(crate) fn load(files: &Files<'_>) -> Result<Box<dyn Rules>, String> {
    NetHack::load(&EDITION, files)
}

/// Uhitm.c `hmon_hitmon`.
fn hit<'d>(strike: &Strike<'_>, mut d20: Roll<'d>, foe: &mut Foe) -> Landed<'d> {
    let mut damage = d20.dice().damage();

    // A blow that rolls less than 2 is too slight for skill or a backstab to count.
    let mut solid = false;
    if let Some(contact) = strike.contact() {
        weapon_damage::add(&mut damage, &contact);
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
        Effect::Fizzles => return Landed::Fizzles(damage),
        Effect::Kills => return Landed::Kills,
    };
    let jousts = joust::happens(&mut damage, strike);
    bonuses::own_bow(&mut damage, strike);

    if damage.is(|n| n > 0) {
        bonuses::rings(&mut damage, strike);
        bonuses::strength(&mut damage, strike);
    }
    if solid || jousts {
        bonuses::skill(&mut damage, strike);
    }
    if poison::is_coated(strike) && poison::kills(&mut damage, strike.target()) {
        return Landed::Kills;
    }
    bonuses::floor(&mut damage, strike);
    if jousts {
        joust::land(&mut damage, strike, foe);
    }
    Landed::Hurts(damage, drain)
}
