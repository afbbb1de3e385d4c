//! NetHack 5.0.0.

use hitdice_dice::{Dice, Formula, Roll, d};
use hitdice_format::NoteKind;
use hitdice_format::scenario::Strength;
use hitdice_game::{Definition, Dialect, Files, Loading, Signs, loaded};

use crate::combatants::Hero;
use crate::edition::{Dungeon, Edition, Heroes};
use crate::game::NetHack;
use crate::notes::{self, Notes};
use crate::paths;
use crate::rules::rule_set::*;
use crate::rules::{
    Foe, Landed, MonsterOnHero, Outcome, Source, Strike, artifact, bonuses, erosion, joust, poison,
    spell_choice, unarmed, weapon_damage,
};
use crate::setup::NetHackSetup;
use crate::v3_6_7::{self, RULE_SET as BASE};
use crate::vocabulary::{
    Action, AttackKind, ItemTrait, Material, Power, Property, Skill, Status, Trait,
};

/// How it speaks of its hero.
pub const DIALECT: Dialect = crate::dialects::V5_0_0;

/// What the list of games needs to know of it.
pub const GAME: Definition = Definition {
    counterpart: Some("nethack-3.6.7"),
    // It was called 3.7 until its release.
    signs: Some(Signs(&["nethack version 5.", "nethack version 3.7"])),
    ..v3_6_7::GAME
};

/// The scimitar goes by the saber's skill here.
#[rustfmt::skip]
const SKILLS: &[Skill] = &{
    use Skill::*;
    [
        Dagger, Knife, Axe, PickAxe, ShortSword, Broadsword, LongSword, TwoHandedSword, Saber, Club,
        Mace, MorningStar, Flail, Hammer, Quarterstaff, Polearms, Spear, Trident, Lance, Bow, Sling,
        Crossbow, Dart, Shuriken, Boomerang, Whip, UnicornHorn, AttackSpells, HealingSpells,
        DivinationSpells, EnchantmentSpells, ClericalSpells, EscapeSpells, MatterSpells, BareHands,
        MartialArts, TwoWeapons, Riding,
    ]
};

static EDITION: Edition = Edition {
    heroes: Heroes { skills: SKILLS, ..v3_6_7::EDITION.heroes },
    rules: RULE_SET,
    dungeon: Some(Dungeon::V5_0_0),
    ..v3_6_7::EDITION
};

const RULE_SET: RuleSet = RuleSet {
    melee: Melee { hit, misses_wake: false, knockback: true, ..BASE.melee },
    attributes: Attributes {
        luck_to_hit: |luck| (luck.abs() + 2) / 3 * luck.signum(),
        strength_to_hit: &v3_6_7::strength_to_hit(Strength::eighteen(50)),
        ..BASE.attributes
    },
    two_weapons: TwoWeapons { allows_any_kind: false, ..BASE.two_weapons },
    weapons: Weapons {
        healers_learn_anatomy: true,
        drain_spares_a_point_a_level: true,
        ..BASE.weapons
    },
    unarmed: Unarmed { second_punch: true, ..BASE.unarmed },
    backstab: Backstab {
        open_to: &[Status::Fleeing, Status::Asleep, Status::Paralyzed],
        ..BASE.backstab
    },
    poison: Poison {
        in_monsters_melee_up_to: 5,
        worst: Some(Formula::dice(4, 6).plus(6)),
        ..BASE.poison
    },
    missiles: Missiles {
        unicorns_catch: Some(|hero, missile| {
            missile.is(ItemTrait::Gem) && hero.launcher().is_none()
        }),
        ..BASE.missiles
    },
    spells: Spells {
        quarterstaff_aid: 3,
        intelligence_before_cold_dice: true,
        lightning_blinds_sleepers: false,
        new_shapes: 278,
        ..BASE.spells
    },
    defenses: Defenses {
        shown_ac: |_, ac| ac.clamp(-99, 99),
        catches_missiles: true,
        halving_covers_missiles: true,
        guarding_cancellation: 2,
        ..BASE.defenses
    },
    monster_attacks: MonsterAttacks {
        elves_aim_better: true,
        cold_touch_turns_physical: true,
        ..BASE.monster_attacks
    },
    special_attacks: SpecialAttacks {
        demons_summon_one_in: 16,
        one_chance_at_the_pack: true,
        touch_of_death: Some(Formula::dice(8, 6).plus(50)),
        tentacles_that_end_the_round: 9,
        gazes_burn_armor: true,
        spheres_really_explode: true,
        ..BASE.special_attacks
    },
    gulps: Gulps { digestion, armor_softens: true, ..BASE.gulps },
    monster_spells: MonsterSpells {
        weights: spell_choice::by_stepping_down,
        cost_of_a_missing_point: d(4).plus(2),
        destroy_armor: erosion::erode_some_pieces,
        paralysis_hurts: true,
        ..BASE.monster_spells
    },
    passives: Passives {
        paralysis_stops_the_attack: true,
        cold_gain_rounds_at_random: true,
        cold_divides_from: 2,
        ..BASE.passives
    },
    erosion: Erosion { dragon_hide_decays: true, gear_shields_gear: true, ..BASE.erosion },
    turns: Turns {
        healing_period: |_| 1,
        healing,
        slow_speed: |speed| if speed < 12 { (2 * speed + 1) / 3 } else { 4 + speed / 3 },
        ..BASE.turns
    },
    generation: Generation { lowest_hit_points_raised: true, gear_erodes: true, ..BASE.generation },
    ..BASE
};

/// Reads the game's tables.
pub fn load<'a>(files: &'a Files<'a>) -> Loading<'a> {
    loaded(NetHack::load(&EDITION, own_notes, files))
}

/// The damage of one of the hero's hits, in the game's order (uhitm.c `hmon_hitmon`). Unlike in
/// 3.6.7, skill counts even for a roll of 1, and the damage is raised to 1 before poison is added.
fn hit<'d>(strike: &Strike<'_>, mut d20: Roll<'d>, foe: &mut Foe) -> Landed<'d> {
    let mut damage = d20.dice().damage();
    if is_harmless_stone(strike) {
        damage.add(Source::HarmlessStone.step("stone does it no harm"), 0);
        return Landed::Hurts(damage, None);
    }

    let mut skill_counts = false;
    if let Some(contact) = strike.contact() {
        weapon_damage::add(&mut damage, &contact);
        skill_counts = true;
        if bonuses::can_backstab(strike, foe) && damage.is(|n| n >= 2) {
            bonuses::backstab(&mut damage, strike, foe);
        }
        bonuses::anatomy(&mut damage, strike);
    } else if let Some(weapon) = strike.weapon {
        unarmed::bash(&mut damage, strike, weapon);
    } else {
        unarmed::fist(&mut damage, strike);
        skill_counts = !strike.target().is(Trait::Shade);
        unarmed::gloves(&mut damage, strike);
    }

    let drain = match artifact::of_a_strike(&mut damage, strike, &mut d20, foe) {
        Outcome::Continues(drain) => drain,
        Outcome::Fizzles => return Landed::Fizzles(damage),
        Outcome::Kills => return Landed::Kills,
    };
    let jousts = joust::happens(&mut damage, strike);
    bonuses::own_bow(&mut damage, strike);

    let hurts = damage.is(|n| n > 0);
    if hurts {
        bonuses::rings(&mut damage, strike);
        scaled_strength(&mut damage, strike, foe);
        if skill_counts {
            bonuses::skill(&mut damage, strike);
        }
        bonuses::at_least_1(&mut damage);
    }
    let is_venomous = strike.proper_weapon().is_some_and(|weapon| weapon.can(Power::Poisons));
    let poisons = poison::is_coated(strike) || (is_venomous && d20.is(|face| face <= 5));
    if poisons && poison::kills(&mut damage, strike.target()) {
        return Landed::Kills;
    }
    bonuses::floor(&mut damage, strike);
    if jousts {
        joust::land(&mut damage, strike, foe);
    }
    unarmed::stagger(&mut damage, strike, foe);
    Landed::Hurts(damage, drain)
}

fn is_harmless_stone(strike: &Strike<'_>) -> bool {
    strike.delivery.is_missile()
        && strike.target().is(Trait::UnhurtByStones)
        && strike.weapon.is_some_and(|weapon| weapon.material == Material::Mineral)
}

/// Adds the bonus for strength. Each of two blows gets three quarters of it, and a two-handed
/// weapon gets one and a half times.
fn scaled_strength(damage: &mut Roll<'_>, strike: &Strike<'_>, foe: &Foe) {
    let bonus = bonuses::strength_bonus(strike);
    let in_both_hands = strike.delivery.is_melee()
        && strike.weapon.is_some_and(|weapon| weapon.is(ItemTrait::TwoHanded));
    let (label, size) = if strike.hero().two_weapons() || foe.double_punch {
        ("strength, shared by two blows", (3 * bonus.abs() + 2) / 4)
    } else if in_both_hands {
        ("strength, in both hands", (3 * bonus.abs() + 1) / 2)
    } else {
        return bonuses::strength(damage, strike);
    };
    damage.adjust(Source::StrengthScaling.step(label), size * bonus.signum());
}

/// Good armor and Constitution make digestion slower (mhitu.c `gulpmu`).
fn digestion<'d>(dice: &'d Dice, pair: MonsterOnHero<'_>) -> Roll<'d> {
    let (own, level) =
        (9 + pair.defender.constitution - pair.defender.ac, pair.attacker.level.max(1));
    dice.draw(&d(20).pmf().map(|roll| 3 + (own + roll).max(0) / level))
}

/// The hero may heal a point on any turn (allmain.c `regen_hp`).
fn healing<'d>(dice: &'d Dice, hero: &Hero) -> Roll<'d> {
    let heals = dice.chance(hero.level + hero.constitution, 100);
    dice.roll(i32::from(heals) + i32::from(hero.has(Property::Regeneration)))
}

fn own_notes(notes: &mut Notes, setup: &NetHackSetup) {
    left_out(notes.of(NoteKind::LeftOut), setup);
    notes::differs::add(notes.of(NoteKind::Differs), setup);
}

/// Notes the rules that this version has changed, but that are worked out here as in 3.6.7.
fn left_out(notes: &mut Notes, setup: &NetHackSetup) {
    let is_a_boomerang = setup.hero.ammo.is_some_and(|ammo| ammo.base.skill == Skill::Boomerang);
    if setup.action == Action::Fire && is_a_boomerang {
        let message = "This version's boomerang can fly on through a monster. That is not worked \
                       out: it flies as in 3.6.7.";
        notes.add(paths::AMMO_NAME, message);
    }
    let hugs = setup.hero.form.is_some_and(|form| form.has_attack(AttackKind::Hug));
    if setup.action == Action::Melee && hugs {
        let message = "Whom your form can grab in this version is not worked out: it hugs as in \
                       3.6.7.";
        notes.add(paths::HERO_FORM, message);
    }
}
