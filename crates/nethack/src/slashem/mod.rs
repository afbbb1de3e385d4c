//! SLASH'EM 0.0.8: NetHack 3.6.7's steps, but for the rules that are named here.

mod armor_class;
mod fields;
mod fists;
mod hit;
mod missiles;
mod monster_spells;
mod notes;
mod to_hit;

use hitdice_dice::{Formula, Roll, d};
use hitdice_format::scenario::Strength;
use hitdice_game::{Definition, Dialect, Files, Loading, Signs, loaded};

use crate::edition::{Edition, EditionCoverage, Heroes};
use crate::game::NetHack;
use crate::rules::Source::MonsterDamage;
use crate::rules::rule_set::*;
use crate::v3_6_7::{self, RULE_SET as BASE};
use crate::vocabulary::{Action, Material, Skill};

/// How it speaks of its hero.
pub const DIALECT: Dialect = crate::dialects::SLASHEM;

/// What the list of games needs to know of it.
pub const GAME: Definition = Definition {
    fields: fields::FIELDS,
    counterpart: Some("nethack-3.6.7"),
    signs: Some(Signs(&["slash'em version", "slashem version", "to slash'em!", "to slashem!"])),
    has_spells: false,
    ..v3_6_7::GAME
};

static EDITION: Edition = Edition {
    heroes: Heroes {
        roles: fields::ROLES,
        races: fields::RACES,
        skills: fields::SKILLS,
        alignments: crate::fields::ALIGNED,
        drop_their_banes: false,
    },
    coverage: EditionCoverage {
        actions: &[
            Action::Melee,
            Action::Fire,
            Action::Apply,
            Action::PetMelee,
            Action::MonsterMelee,
            Action::MonsterFire,
            Action::MonsterBreathe,
        ],
        forms: false,
        corpses: false,
        gear: true,
        wishes: true,
        real_play: false,
    },
    rules: RULE_SET,
    dungeon: None,
    assumed_in_tables: &[],
};

const RULE_SET: RuleSet = RuleSet {
    melee: Melee { to_hit: to_hit::melee, hit: hit::hit, ..BASE.melee },
    attributes: Attributes {
        strength_to_hit: to_hit::STRENGTH,
        strength_damage: STRENGTH_DAMAGE,
        dexterity_to_hit: to_hit::dexterity,
        ..BASE.attributes
    },
    skills: WeaponSkills {
        to_hit: [-4, 0, 1, 2, 3, 4],
        damage: [-2, 0, 1, 2, 3, 4],
        in_weapons_value: true,
        ..BASE.skills
    },
    two_weapons: TwoWeapons {
        skill: Skill::TwoHandedCombat,
        skill_replaces: false,
        allows_artifacts: true,
        ..BASE.two_weapons
    },
    weapons: Weapons {
        flat_bonuses: hit::flat_bonuses,
        beheads_on: 2,
        drained_with_a_level: |_, _, _| d(8),
        ..BASE.weapons
    },
    unarmed: Unarmed { monk_to_hit: to_hit::monk, gloves_enchant_fists: true, ..BASE.unarmed },
    backstab: Backstab { with_anything: true, ..BASE.backstab },
    poison: Poison {
        works_at_hand: true,
        works_in_a_bash: true,
        in_monsters_melee_up_to: i32::MAX,
        ..BASE.poison
    },
    missiles: Missiles {
        unicorns_catch: None,
        shots: missiles::shots,
        weak_volleys: false,
        uncursed_elven_bows_add_shots: true,
        applied_counts_as_thrown: true,
        pass_through_shades: false,
        ..BASE.missiles
    },
    defenses: Defenses {
        shown_ac: armor_class::shown,
        absorb,
        halving_covers_missiles: true,
        halving_goes_beyond_blows: true,
        cancellation_odds: (49, 150),
        protection_cancels: false,
        free_action_slips: Some(|luck| lucky_roll(5, 10, luck)),
        swimmers_never_drown: true,
        flying_guards_legs: true,
        ..BASE.defenses
    },
    monster_attacks: MonsterAttacks {
        range: 5,
        shots: missiles::of_a_monster,
        cancelling_turns_weapons_physical: false,
        wrong_weapons_bash: true,
        use_gauntlets: false,
        ..BASE.monster_attacks
    },
    special_attacks: SpecialAttacks {
        weres_summon_one_in: 4,
        shrieks_summon_one_in: 8,
        mind_blast: d(4).plus(3),
        tentacles_hurt_twice: true,
        stoning_replaces_damage: true,
        teleporting_never_kills: false,
        polymorph_replaces_damage: false,
        choking_is_halved_without_breath: true,
        only_own_artifact_is_stolen: true,
        ..BASE.special_attacks
    },
    gulps: Gulps {
        digestion: |dice, pair| {
            v3_6_7::by_the_eaters_level(dice, 10 - pair.defender.ac, pair.attacker.level)
        },
        all_last_like_digestion: true,
        need_a_rest: false,
        drain_power: false,
        corrode_gear: true,
        ..BASE.gulps
    },
    monster_spells: monster_spells::RULES,
    passives: Passives {
        answer_every_swing: true,
        fire_burns_weapons: false,
        disenchanting_needs_life: true,
        divides_puddings: |weapon| weapon.material == Material::Iron,
        paralysis_stops_the_attack: true,
        cold_divides_from: 2,
        ..BASE.passives
    },
    erosion: Erosion {
        blessing_holds: |luck| lucky_roll(1, 4, luck),
        tries_again_after_a_blessing: false,
        splashes_ignore_blessings: true,
        drain_resistance_guards: false,
        ..BASE.erosion
    },
    turns: Turns { spare_points_carry_over: true, golems_heal: false, ..BASE.turns },
    generation: Generation {
        riders_hit_points: Formula::dice(10, 8).plus(20),
        hit_points_a_level: d(2),
        ..BASE.generation
    },
    ..BASE
};

/// What strength adds to damage (weapon.c `dbon`).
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
pub fn load<'a>(files: &'a Files<'a>) -> Loading<'a> {
    loaded(NetHack::load(&EDITION, notes::add, files))
}

/// The chance that a small die, shifted by Luck, shows one of its `good` faces (rnd.c `rnl`). The
/// shift is a third of Luck, or all of it below -5, and is left out one time in 50 less Luck.
fn lucky_roll(good: i32, faces: i32, luck: i32) -> f64 {
    let shifted = (good + if luck < -5 { luck } else { luck / 3 }).clamp(0, faces);
    let one_in = 50 - luck;
    f64::from(good + (one_in - 1) * shifted) / f64::from(one_in * faces)
}

/// An AC of -10 or worse absorbs nothing. A better one takes off a die that gains a face for every
/// five points: 1 at -11, a d2 at -15, a d3 at -20. It never takes off more than 10.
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
