//! The rules in which the MUDs differ.

use hitdice_dice::{Dice, Roll};
use hitdice_format::Note;
use hitdice_format::scenario::Field;

use super::MudSetup;
use crate::vocabulary::Defence;

pub struct Edition {
    /// The defences, in the order in which they are rolled.
    pub defences: [Defence; 3],
    /// Adds up the figure that a defence is rolled against.
    pub defence_figure: fn(&mut Roll<'_>, Defence, &MudSetup),
    /// Whether a defence or an extra attack needs a d100 under its figure, and not at most that.
    pub rolls_under: bool,
    /// Whether a block that has succeeded holds against the attacker's weapon.
    pub block_holds: fn(&Dice, &MudSetup) -> bool,
    /// Whether a swing wakes a sleeper in time to defend against it.
    pub sleeper_defends: bool,
    /// Whether the defences are rolled against a swing that missed.
    pub defends_misses: bool,

    /// The `status` field, with the statuses that this game has.
    pub status: Field,
    /// A line for the head of the form.
    pub caution: Option<&'static str>,
    /// The notes that only this game has.
    pub notes: fn(&MudSetup) -> Vec<Note>,
    /// The way from this game's data folder to the one with the classes and skills.
    pub tables_folder: &'static str,
}
