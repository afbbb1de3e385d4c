//! The rules in which NetHack's editions differ, each under its own name.
//!
//! What differs only in the tables (a pick-axe's bonus, Grimtooth's poison, a golem's hit points)
//! is in the tables.

use hitdice_dice::{Dice, Formula, Roll};
use hitdice_format::scenario::{Group, Strength};

use super::notes::Notes;
use super::rules::weapon_damage::SituationBonus;
use super::rules::{Contact, Foe, Landed, Strike};
use super::setup::{NetHackSetup, Weapon};
use super::tables::Species;
use super::vocabulary::{Action, Skill, Status};

pub struct Edition {
    // What a scenario can ask for.
    pub roles: &'static [&'static str],
    pub races: &'static [&'static str],
    pub skills: &'static [Skill],
    /// Those that are worked out.
    pub actions: &'static [Action],
    /// Whether a polymorphed hero is worked out.
    pub covers_forms: bool,
    /// Whether monsters' blows that are not plain physical ones are worked out.
    pub covers_special_blows: bool,
    /// Whether the chances of a corpse's gifts are worked out.
    pub covers_corpses: bool,
    /// Adds the notes that are this edition's alone.
    pub notes: fn(&mut Notes, &NetHackSetup, &Group),

    // The order of a blow.
    /// The total of a melee swing.
    pub melee_to_hit: for<'d> fn(&'d Dice, &Strike<'_>, &mut Foe) -> Roll<'d>,
    /// The damage of a blow that has landed on the given d20: the shared steps, in this edition's order.
    pub hit: for<'d> fn(&Strike<'_>, Roll<'d>, &mut Foe) -> Landed<'d>,

    // The hero's blows.
    /// How much of Luck counts toward a melee swing.
    pub luck_to_hit: fn(i32) -> i32,
    /// The strengths at which its bonus to hit changes, from -2 below the first.
    pub strength_to_hit: &'static [(Strength, i32)],
    /// The same for damage, from -1.
    pub strength_damage: &'static [(Strength, i32)],
    /// What dexterity adds to a melee swing.
    pub dexterity_to_hit: fn(i32) -> i32,
    /// Adds what being a Monk does to a melee swing.
    pub monk_to_hit: fn(&mut Roll<'_>, &Strike<'_>),
    /// What each rank in a weapon's skill adds to hit.
    pub skill_to_hit: [i32; 6],
    /// The same for damage.
    pub skill_damage: [i32; 6],
    /// Whether the hero's skill is part of a weapon's own value to hit, whoever holds it.
    pub skill_in_weapons_value: bool,
    /// What the skill with two weapons is called.
    pub two_weapon_skill: Skill,
    /// Whether that skill stands in for the weapon's, with penalties of its own.
    pub two_weapon_skill_replaces: bool,
    /// Whether the off hand may hold an artifact.
    pub artifacts_in_off_hand: bool,
    /// The fixed bonuses that a weapon has against some monsters.
    pub flat_bonuses: fn(&Contact<'_>) -> Vec<SituationBonus>,
    /// Whether the enchantment of gloves adds to a punch.
    pub gloves_enchant_fists: bool,
    /// Whether a coat of poison works however the weapon is used.
    pub poison_at_hand: bool,
    /// The highest d20 that beheads or bisects.
    pub beheads_on: i32,
    /// The hit points that a weapon drains with one level.
    pub drained_with_a_level: fn(&Species, i32) -> Formula,
    /// Whether missiles and each of two weapons can backstab.
    pub backstabs_with_anything: bool,
    /// Whether a sleeper wakes to any attack, and not only to one that lands or nearly does.
    pub misses_wake: bool,
    /// The states in which a monster can be backstabbed.
    pub open_to_backstab: &'static [Status],
    /// Whether skill with bare hands can earn a second punch.
    pub second_punch: bool,
    /// Whether a Healer's knife gains by earlier kills of the species.
    pub healers_learn_anatomy: bool,
    /// Whether a weapon's drain leaves a monster more maximum hit points than levels.
    pub drain_spares_a_point_a_level: bool,
    /// Whether a far bigger attacker can knock the defender away, which ends its round.
    pub knockback: bool,
    /// Whether launchers, ammunition and missiles are allowed in two-weapon combat.
    pub two_weapons_of_any_kind: bool,

    // The hero's missiles.
    /// The number of shots in a volley.
    pub shots: for<'d> fn(&'d Dice, &NetHackSetup, &Weapon) -> Roll<'d>,
    /// Whether some roles, and the clumsy, get fewer of them.
    pub weak_volleys: bool,
    /// Whether an elven bow can add a shot unless it is cursed, so that the form must ask.
    pub uncursed_elven_bows_add_shots: bool,
    /// Whether an applied polearm has the penalty of a thrown one.
    pub applied_counts_as_thrown: bool,
    /// Whether a missile that cannot hurt a shade flies through it, and is no hit at all.
    pub missiles_pass_through_shades: bool,

    // Spells.
    /// What a wielded quarterstaff takes off the casting penalty.
    pub quarterstaff_aid: i32,
    /// Whether Intelligence counts before cold's extra dice against the fire resistant.
    pub intelligence_before_cold_dice: bool,

    // The monster's turn.
    /// Whether the hero has the resistances of role, race and level without being given them.
    pub innate_resistances: bool,
    /// Takes off a blow what the hero's AC, which is negative, absorbs.
    pub absorb: fn(&mut Roll<'_>, i32),
    /// Whether a monster's launcher, missile or polearm only bashes in melee.
    pub monsters_bash: bool,
    /// Whether gauntlets of power add to a monster's weapon.
    pub monsters_use_gauntlets: bool,
    /// Whether elven monsters get their bonuses with bows.
    pub elven_monsters_aim_better: bool,
    /// Whether the hero can catch a missile.
    pub missiles_can_be_caught: bool,
    /// Whether half physical damage counts against missiles.
    pub halving_covers_missiles: bool,
    /// Whether a monster's poisoned weapon works in melee.
    pub monsters_poison_in_melee: bool,
    /// What the worst of poison does to the hero, where it does not kill.
    pub worst_poison: Option<Formula>,
    /// Whether a lich's touch turns into a lesser, physical blow against the cold resistant.
    pub cold_touch_turns_physical: bool,

    // How monsters are made.
    pub riders_hit_points: Formula,
    /// One roll of this is added for each level, beside the d8s.
    pub hit_points_a_level: Formula,
    /// Whether the lowest roll of hit points is raised by 1.
    pub lowest_hit_points_raised: bool,
    /// Whether generated gear can be eroded.
    pub gear_erodes: bool,
}
