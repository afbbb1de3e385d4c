//! The rules in which NetHack's editions differ, each under its own name.
//!
//! What differs only in the tables (a pick-axe's bonus, Grimtooth's poison, a golem's hit points)
//! is in the tables.

use hitdice_dice::{Formula, Roll};

use super::rules::{Foe, Landed, Strike};
use super::vocabulary::Status;
use crate::scenario::Strength;

pub(super) struct Edition {
    /// The edition that a returning player would compare this one with.
    pub counterpart: &'static str,
    /// The damage of a blow that has landed on the given d20: the shared steps, in this edition's order.
    pub hit: for<'d> fn(&Strike<'_>, Roll<'d>, &mut Foe) -> Landed<'d>,

    // The hero's blows.
    /// How much of Luck counts toward a melee swing.
    pub luck_to_hit: fn(i32) -> i32,
    /// The strength at which its bonus to hit becomes +2.
    pub second_point_to_hit: Strength,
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

    // Spells.
    /// What a wielded quarterstaff takes off the casting penalty.
    pub quarterstaff_aid: i32,
    /// Whether Intelligence counts before cold's extra dice against the fire resistant.
    pub intelligence_before_cold_dice: bool,

    // The monster's turn.
    /// Whether the hero has the resistances of role, race and level without being given them.
    pub innate_resistances: bool,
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
    /// Whether the lowest roll of hit points is raised by 1.
    pub lowest_hit_points_raised: bool,
    /// Whether generated gear can be eroded.
    pub gear_erodes: bool,
}
