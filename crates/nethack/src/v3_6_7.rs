//! NetHack 3.6.7.

use hitdice_dice::{Formula, Roll};
use hitdice_format::fields;
use hitdice_format::scenario::typed::{Choice, Object, Typed};
use hitdice_format::scenario::{self, Field, Strength, VERSION};
use hitdice_game::{Definition, Files, Rules, Signs};

use super::edition::Edition;
use super::fields::*;
use super::notes;
use super::rules::artifact::{self, Effect};
use super::rules::{
    Foe, Landed, Strike, bonuses, hit_points, joust, monster_blow, multishot, poison, to_hit,
    unarmed, weapon_damage,
};
use super::vocabulary::{Action, Race, Role, Skill, Status};
use crate::game::NetHack;

/// What the list of games needs to know of it.
pub const GAME: Definition = Definition {
    fields: FIELDS,
    example: EXAMPLE,
    counterpart: Some("nethack-5.0.0"),
    signs: Signs::banner("nethack version 3.6"),
};

#[rustfmt::skip]
const FIELDS: &[Field] = fields![
    VERSION, scenario::GAME, RULES, OWN_ACTION, OWN_HERO, WEAPON, OFFHAND, AMMO, SPELL, MONSTER,
];
const OWN_ACTION: Typed<Choice<Action>> = ACTION.among(&Action::names(ACTIONS));
const OWN_HERO: Typed<Object> = HERO.holding(&hero_fields(ROLES, RACES));

const ACTIONS: [Action; 6] = [
    Action::Melee,
    Action::Fire,
    Action::Apply,
    Action::Cast,
    Action::MonsterMelee,
    Action::MonsterFire,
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
    ("hero.skills.saber", "basic"),
    ("weapon.name", "Grayswandir"),
    ("weapon.enchantment", "2"),
    ("weapon.beatitude", "blessed"),
    ("monster.name", "vampire lord"),
];

pub(super) const EDITION: Edition = Edition {
    roles: ROLES,
    races: RACES,
    skills: SKILLS,
    actions: &ACTIONS,
    covers_forms: true,
    covers_special_blows: true,
    covers_corpses: true,
    notes: |notes, setup, _| notes::differs::add(notes, setup),
    melee_to_hit: to_hit::melee,
    hit,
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
    monk_to_hit: to_hit::monk,
    skill_to_hit: [-4, 0, 2, 3, 3, 3],
    skill_damage: [-2, 0, 1, 2, 2, 2],
    skill_in_weapons_value: false,
    two_weapon_skill: Skill::TwoWeapons,
    two_weapon_skill_replaces: true,
    artifacts_in_off_hand: false,
    flat_bonuses: |_| Vec::new(),
    gloves_enchant_fists: false,
    poison_at_hand: false,
    beheads_on: 1,
    drained_with_a_level: hit_points::of_a_level,
    backstabs_with_anything: false,
    misses_wake: true,
    open_to_backstab: &[Status::Fleeing],
    second_punch: false,
    healers_learn_anatomy: false,
    drain_spares_a_point_a_level: false,
    knockback: false,
    two_weapons_of_any_kind: true,
    shots: multishot::of_the_hero,
    weak_volleys: true,
    uncursed_elven_bows_add_shots: false,
    applied_counts_as_thrown: false,
    missiles_pass_through_shades: true,
    quarterstaff_aid: 0,
    intelligence_before_cold_dice: false,
    innate_resistances: false,
    absorb: monster_blow::absorb,
    monsters_bash: false,
    monsters_use_gauntlets: true,
    elven_monsters_aim_better: false,
    missiles_can_be_caught: false,
    halving_covers_missiles: false,
    monsters_poison_in_melee: false,
    worst_poison: None,
    cold_touch_turns_physical: false,
    riders_hit_points: Formula::dice(10, 8),
    hit_points_a_level: Formula::dice(0, 0),
    lowest_hit_points_raised: false,
    gear_erodes: false,
};

/// Weapon.c `abon`, given the strength at which the bonus becomes +2.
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
pub fn load(files: &Files<'_>) -> Result<Box<dyn Rules>, String> {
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
