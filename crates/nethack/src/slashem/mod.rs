//! SLASH'EM 0.0.8: NetHack 3.6.7's steps, but for the rules that are named here.

mod fields;
mod fists;
mod hit;
mod missiles;
mod notes;
mod to_hit;

use hitdice_dice::{Formula, Roll, d};
use hitdice_format::scenario::Strength;
use hitdice_game::{Definition, Files, Rules, Signs};

use super::edition::Edition;
use super::rules::Source::MonsterDamage;
use super::v3_6_7;
use super::vocabulary::{Action, Skill};
use crate::game::NetHack;

/// What the list of games needs to know of it.
pub const GAME: Definition = Definition {
    fields: fields::FIELDS,
    counterpart: Some("nethack-3.6.7"),
    signs: Signs::banner("slash'em version"),
    ..v3_6_7::GAME
};

static EDITION: Edition = Edition {
    roles: fields::ROLES,
    races: fields::RACES,
    skills: fields::SKILLS,
    actions: &[Action::Melee, Action::Fire, Action::Apply, Action::PetMelee, Action::MonsterMelee],
    covers_forms: false,
    covers_special_blows: false,
    covers_corpses: false,
    notes: notes::add,
    melee_to_hit: to_hit::melee,
    hit: hit::hit,
    strength_to_hit: to_hit::STRENGTH,
    strength_damage: STRENGTH_DAMAGE,
    dexterity_to_hit: to_hit::dexterity,
    monk_to_hit: to_hit::monk,
    skill_to_hit: [-4, 0, 1, 2, 3, 4],
    skill_damage: [-2, 0, 1, 2, 3, 4],
    skill_in_weapons_value: true,
    two_weapon_skill: Skill::TwoHandedCombat,
    two_weapon_skill_replaces: false,
    artifacts_in_off_hand: true,
    flat_bonuses: hit::flat_bonuses,
    gloves_enchant_fists: true,
    poison_at_hand: true,
    beheads_on: 2,
    drained_with_a_level: |_, _| d(8),
    backstabs_with_anything: true,
    shots: missiles::shots,
    weak_volleys: false,
    uncursed_elven_bows_add_shots: true,
    applied_counts_as_thrown: true,
    missiles_pass_through_shades: false,
    innate_resistances: true,
    absorb,
    monsters_bash: true,
    monsters_use_gauntlets: false,
    riders_hit_points: Formula::dice(10, 8).plus(20),
    hit_points_a_level: d(2),
    ..v3_6_7::EDITION
};

/// Weapon.c `dbon`.
const STRENGTH_DAMAGE: &[(Strength, i32)] = &[
    (Strength::of(6), 0),
    (Strength::of(16), 1),
    (Strength::of(18), 2),
    (Strength::eighteen(1), 3),
    (Strength::eighteen(100), 4),
    (Strength::of(19), 5),
    (Strength::of(20), 6),
    (Strength::of(21), 7),
    (Strength::of(22), 8),
    (Strength::of(23), 9),
    (Strength::of(24), 10),
    (Strength::of(25), 11),
];

/// Reads the game's tables.
pub fn load(files: &Files<'_>) -> Result<Box<dyn Rules>, String> {
    NetHack::load(&EDITION, files)
}

/// Armor absorbs nothing down to -10, and from there its die gains a side for each five points.
fn absorb(damage: &mut Roll<'_>, ac: i32) {
    let step = MonsterDamage.step("your AC below -10");
    match (-ac - 10) / 5 + 1 {
        _ if ac >= -10 => {}
        sides @ ..=10 => damage.subtract(step, d(sides)),
        sides => {
            let die = damage.dice().roll(d(sides));
            damage.apply_with(step, "-1 to -10", die, |n, face| n - face.min(10));
        }
    }
}
