//! A player's saving throws (magic.c `saves_spell`, `saves_dispel`).

use hitdice_dice::Dice;

use super::roll_under;
use crate::setup::{Fighter, Reaction};
use crate::vocabulary::{Class, DamageType};

/// The figure that a d100 must be under to save against a spell of this level and type.
pub fn figure(player: &Fighter, level: i32, damage_type: DamageType) -> i32 {
    let mut figure = 50 + 5 * (player.level - level) - 2 * player.saving_throw;
    match player.resistances.against(damage_type) {
        Reaction::Immune => return 101,
        Reaction::Resistant => figure += 2,
        Reaction::Vulnerable => figure -= 2,
        Reaction::Normal => {}
    }
    if matches!(player.class.name, Class::Mage | Class::Cleric) {
        figure = figure * 9 / 10;
    }
    figure.clamp(5, 95)
}

pub fn succeeds(dice: &Dice, player: &Fighter, level: i32, damage_type: DamageType) -> bool {
    roll_under(dice, figure(player, level, damage_type))
}

/// Whether a spell of the player's own level outlasts a dispel magic of this `level`.
pub fn outlasts_a_dispel(dice: &Dice, player: &Fighter, level: i32) -> bool {
    roll_under(dice, (50 + 5 * (player.level - level)).clamp(5, 95))
}
