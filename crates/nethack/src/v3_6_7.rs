//! NetHack 3.6.7.

use hitdice_dice::{Dice, Formula, Roll, d};
use hitdice_format::fields;
use hitdice_format::scenario::typed::{Choice, Object, Typed};
use hitdice_format::scenario::{self, Field, Strength, VERSION};
use hitdice_game::{Definition, Dialect, Files, Loading, Signs, loaded};

use crate::combatants::Hero;
use crate::edition::{Dungeon, Edition, EditionCoverage, Heroes};
use crate::fields::*;
use crate::game::NetHack;
use crate::rules::rule_set::*;
use crate::rules::{
    Foe, Landed, MonsterOnHero, Outcome, Strike, armor, artifact, bonuses, casting, erosion,
    hit_points, joust, luck, multishot, poison, spell_choice, spell_damage, to_hit, unarmed,
    weapon_damage, zap,
};
use crate::vocabulary::{Action, Magic, Material, Race, Role, Skill, Status, WeaponKind};
use crate::{notes, round};

/// How it speaks of its hero.
pub const DIALECT: Dialect = crate::dialects::V3_6_7;

/// What the list of games needs to know of it.
pub const GAME: Definition = Definition {
    fields: FIELDS,
    example: EXAMPLE,
    counterpart: Some("nethack-5.0.0"),
    signs: Some(Signs(&["nethack version 3.6"])),
    has_spells: true,
};

#[rustfmt::skip]
const FIELDS: &[Field] = fields![
    VERSION, scenario::GAME, RULES, OWN_ACTION, OWN_HERO, WEAPON, OFFHAND, HEROS_AMMO, SPELL, WAND,
    MONSTER, FIGHT,
];
const OWN_ACTION: Typed<Choice<Action>> = ACTION.among(&Action::names(ACTIONS));
const OWN_HERO: Typed<Object> = HERO.holding(&hero_fields(ROLES, RACES));

const ACTIONS: [Action; 8] = [
    Action::Melee,
    Action::Fire,
    Action::Apply,
    Action::Cast,
    Action::Zap,
    Action::MonsterMelee,
    Action::MonsterFire,
    Action::MonsterBreathe,
];

#[rustfmt::skip]
const ROLES: &[&str] = &{
    use Role::*;
    Role::names([
        Archeologist, Barbarian, Caveman, Healer, Knight, Monk, Priest, Ranger, Rogue, Samurai,
        Tourist, Valkyrie, Wizard,
    ])
};

const RACES: &[&str] = &Race::names([Race::Human, Race::Elf, Race::Dwarf, Race::Gnome, Race::Orc]);

#[rustfmt::skip]
const SKILLS: &[Skill] = &{
    use Skill::*;
    [
        Dagger, Knife, Axe, PickAxe, ShortSword, Broadsword, LongSword, TwoHandedSword, Scimitar,
        Saber, Club, Mace, MorningStar, Flail, Hammer, Quarterstaff, Polearms, Spear, Trident,
        Lance, Bow, Sling, Crossbow, Dart, Shuriken, Boomerang, Whip, UnicornHorn, AttackSpells,
        HealingSpells, DivinationSpells, EnchantmentSpells, ClericalSpells, EscapeSpells,
        MatterSpells, BareHands, MartialArts, TwoWeapons, Riding,
    ]
};

const EXAMPLE: &[(&str, &str)] = &[
    ("hero.role", "samurai"),
    ("hero.alignment", "lawful"),
    ("hero.level", "10"),
    ("hero.strength", "18/50"),
    ("hero.dexterity", "14"),
    ("hero.hp", "92"),
    ("hero.skills.saber", "basic"),
    // Every roguelike has armor of these names, so the example can be taken to any of them.
    ("hero.worn.0.name", "splint mail"),
    ("hero.worn.0.enchantment", "2"),
    ("hero.worn.1.name", "elven cloak"),
    ("hero.worn.2.name", "orcish helm"),
    ("hero.worn.4.name", "high boots"),
    ("hero.worn.4.enchantment", "1"),
    ("weapon.name", "Grayswandir"),
    ("weapon.enchantment", "2"),
    ("weapon.beatitude", "blessed"),
    ("monster.name", "vampire lord"),
];

pub(crate) const EDITION: Edition = Edition {
    heroes: Heroes {
        roles: ROLES,
        races: RACES,
        alignments: crate::fields::ALIGNED,
        skills: SKILLS,
        drop_their_banes: true,
    },
    coverage: EditionCoverage {
        actions: &ACTIONS,
        forms: true,
        corpses: true,
        gear: true,
        wishes: true,
        real_play: true,
    },
    rules: RULE_SET,
    dungeon: Some(Dungeon::V3_6_7),
    assumed_in_tables: &[],
};

/// The other editions are written as their differences from these rules.
pub(crate) const RULE_SET: RuleSet = RuleSet {
    melee: Melee {
        to_hit: to_hit::melee,
        hit,
        misses_wake: true,
        knockback: false,
        is_lost: |_, _| false,
        extra_blows: &[],
    },
    attributes: Attributes {
        luck_to_hit: |luck| luck,
        strength_to_hit: &strength_to_hit(Strength::eighteen(51)),
        strength_damage: &[
            (Strength::of(6), 0),
            (Strength::of(16), 1),
            (Strength::of(18), 2),
            (Strength::eighteen(1), 3),
            (Strength::eighteen(76), 4),
            (Strength::eighteen(91), 5),
            (Strength::eighteen(100), 6),
        ],
        dexterity_to_hit: to_hit::dexterity_bonus,
    },
    skills: WeaponSkills {
        to_hit: [-4, 0, 2, 3, 3, 3],
        damage: [-2, 0, 1, 2, 2, 2],
        in_weapons_value: false,
        add_to_hit: to_hit::skill,
    },
    two_weapons: TwoWeapons {
        skill: Skill::TwoWeapons,
        skill_replaces: true,
        to_hit: [-9, -7, -5, -3],
        allows_artifacts: false,
        allows_opposed_artifacts: true,
        allows_any_kind: true,
    },
    weapons: Weapons {
        flat_bonuses: |_| Vec::new(),
        own_to_hit: |_, _| {},
        add_make: |_, _| {},
        own_situation: |_, _| {},
        touches_shades: |_| false,
        weight: |weapon| weapon.base.weight,
        some_are_never_scared: false,
        beheads_on: 1,
        drained_with_a_level: |_, species, level| hit_points::of_a_level(species, level),
        healers_learn_anatomy: false,
        drain_spares_a_point_a_level: false,
    },
    unarmed: Unarmed {
        monk_to_hit: to_hit::monk,
        martial_to_hit: [2, 3, 4, 5, 6, 7],
        gloves_enchant_fists: false,
        second_punch: false,
    },
    backstab: Backstab { with_anything: false, open_to: &[Status::Fleeing] },
    poison: Poison {
        works_at_hand: false,
        works_in_a_bash: false,
        in_monsters_melee_up_to: 0,
        worst: None,
    },
    missiles: Missiles {
        shots: multishot::of_the_hero,
        shots_for_race: multishot::for_race,
        reach: multishot::reach,
        luck_to_hit: |luck| luck,
        own_to_hit: |_, _| {},
        slips: |_, missile| missile.is_cursed(),
        weak_volleys: true,
        uncursed_elven_bows_add_shots: false,
        applied_counts_as_thrown: false,
        pass_through_shades: true,
        unicorns_catch: Some(|_, missile| missile.is_stone()),
    },
    spells: Spells {
        quarterstaff_aid: 0,
        shield_hinders: |shield| shield.item.base.weight > casting::LIGHT_SHIELD,
        knights_pray_in_metal: false,
        own_penalty: |_, _| {},
        own_chance: |_, _| {},
        cost: |_, spell| spell.power,
        storms: &[Magic::Fireball, Magic::ConeOfCold],
        ray_base: 17,
        aim_ray: zap::aim_ray,
        bolt_base: |_| 10,
        bolt_dice: |_| Formula::dice(2, 12),
        land: spell_damage::land,
        opposites_hurt: true,
        resistance_per_cancellation: 0,
        intelligence_before_cold_dice: false,
        lightning_blinds_sleepers: true,
        new_shapes: 273,
    },
    defenses: Defenses {
        shown_ac: |_, ac| ac.clamp(-128, 127),
        absorb: armor::absorb,
        catches_missiles: false,
        halving_covers_missiles: false,
        halving_goes_beyond_blows: false,
        cancellation_of_materials: |_, _| 0,
        cancellation_odds: (3, 10),
        protection_cancels: true,
        free_action_slips: None,
        swimmers_never_drown: false,
        flying_guards_legs: false,
        guarding_cancellation: 0,
    },
    monster_attacks: MonsterAttacks {
        range: 7,
        shots: multishot::of_a_monster,
        cancelling_turns_weapons_physical: true,
        wrong_weapons_bash: false,
        use_gauntlets: true,
        elves_aim_better: false,
        cold_touch_turns_physical: false,
        own_to_hit: |_, _| {},
    },
    rounds: Rounds {
        has_special_attacks: true,
        coverage: round::coverage_with_specials,
        land: round::land_any,
    },
    special_attacks: SpecialAttacks {
        demons_summon_one_in: 13,
        weres_summon_one_in: 10,
        shrieks_summon_one_in: 10,
        mind_blast: d(15),
        tentacles_hurt_twice: false,
        stoning_replaces_damage: false,
        teleporting_never_kills: true,
        polymorph_replaces_damage: true,
        choking_is_halved_without_breath: false,
        only_own_artifact_is_stolen: false,
        one_chance_at_the_pack: false,
        touch_of_death: None,
        tentacles_that_end_the_round: 0,
        gazes_burn_armor: false,
        spheres_really_explode: false,
    },
    gulps: Gulps {
        digestion,
        all_last_like_digestion: false,
        armor_softens: false,
        need_a_rest: true,
        drain_power: true,
        corrode_gear: false,
    },
    monster_spells: MonsterSpells {
        arcane: spell_choice::ARCANE,
        clerical: spell_choice::CLERICAL,
        wait: |dice, _, level| dice.roll((10 - level).max(2)),
        failure: |level| (2, level.max(2)),
        attempts: |_| None,
        missiles_roll_again: true,
        lightning_always_blinds: false,
        weights: spell_choice::by_redrawing,
        cost_of_a_missing_point: Formula::dice(0, 0).plus(6),
        destroy_armor: erosion::destroy_a_piece,
        paralysis_hurts: false,
    },
    passives: Passives {
        answer_every_swing: false,
        fire_burns_weapons: true,
        disenchanting_needs_life: false,
        divides_puddings: |weapon| {
            matches!(weapon.material, Material::Iron | Material::Metal)
                && !matches!(weapon.base.kind, WeaponKind::Ammo | WeaponKind::Missile)
        },
        paralysis_stops_the_attack: false,
        cold_gain_rounds_at_random: false,
        cold_divides_from: 1,
    },
    erosion: Erosion {
        blessing_holds: |luck| luck::chance_of_the_best_face(4, luck),
        tries_again_after_a_blessing: true,
        splashes_ignore_blessings: false,
        drain_resistance_guards: true,
        dragon_hide_decays: false,
        gear_shields_gear: false,
    },
    turns: Turns {
        spare_points_carry_over: false,
        golems_heal: true,
        hero_heals: |_| true,
        healing_period: |hero| if hero.level < 10 { 42 / (hero.level + 2) + 1 } else { 3 },
        healing,
        slow_speed: |speed| (2 * speed + 1) / 3,
    },
    generation: Generation {
        armor_class: |species, worn| species.ac - worn.protection(),
        armor_of_a_level: |_| 0,
        hit_die: |_| 8..=8,
        riders_hit_points: Formula::dice(10, 8),
        hit_points_a_level: Formula::dice(0, 0),
        lowest_hit_points_raised: false,
        gear_erodes: false,
    },
};

/// What strength adds to hit (weapon.c `abon`), given the strength at which that becomes +2.
pub(super) const fn strength_to_hit(second_point: Strength) -> [(Strength, i32); 5] {
    [
        (Strength::of(6), -1),
        (Strength::of(8), 0),
        (Strength::of(17), 1),
        (second_point, 2),
        (Strength::eighteen(100), 3),
    ]
}

/// Reads the game's tables.
pub fn load<'a>(files: &'a Files<'a>) -> Loading<'a> {
    loaded(NetHack::load(&EDITION, notes::differs::add, files))
}

/// The damage of one of the hero's hits, in the game's order (uhitm.c `hmon_hitmon`).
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

    let drain = match artifact::of_a_strike(&mut damage, strike, &mut d20, foe) {
        Outcome::Continues(drain) => drain,
        Outcome::Fizzles => return Landed::Fizzles(damage),
        Outcome::Kills => return Landed::Kills,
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

/// Good armor and Constitution make digestion slower (mhitu.c `gulpmu`).
fn digestion<'d>(dice: &'d Dice, pair: MonsterOnHero<'_>) -> Roll<'d> {
    let hero = pair.defender;
    by_the_eaters_level(dice, 9 - hero.ac + hero.constitution / 3, pair.attacker.level)
}

/// The hero's `own` number of gulps, with more for a monster below level 25 and fewer for one above.
pub(super) fn by_the_eaters_level(dice: &Dice, own: i32, level: i32) -> Roll<'_> {
    let below_25 = 25 - level;
    dice.draw(&d(below_25.abs()).pmf().map(|roll| own + roll / 2 * below_25.signum()))
}

/// From level 10, a hero of good Constitution heals several points at a time (allmain.c `regen_hp`).
fn healing<'d>(dice: &'d Dice, hero: &Hero) -> Roll<'d> {
    if hero.level < 10 || hero.constitution <= 12 {
        return dice.roll(1);
    }
    dice.draw(&d(hero.constitution).pmf().map(|roll| roll.min(hero.level - 9)))
}
