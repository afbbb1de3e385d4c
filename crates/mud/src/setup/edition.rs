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
    /// Whether a defence or an extra attack needs a d100 strictly below its figure. If so, a figure
    /// of 50 succeeds 49% of the time, and if not, 50%.
    pub rolls_under: bool,
    /// Rolls whether a successful shield block still stops the attacker's weapon. In the described
    /// MUD, flails, whips and axes can get past one.
    pub block_holds: fn(&Dice, &MudSetup) -> bool,
    /// Whether a swing wakes a sleeper in time to defend against it.
    pub sleeper_defends: bool,
    /// Whether the defences are rolled against a swing that missed.
    pub defends_misses: bool,

    /// The `status` field, with the statuses that this game has.
    pub status: Field,
    /// A warning to show at the top of the form.
    pub caution: Option<&'static str>,
    /// The notes that only this game has.
    pub notes: fn(&MudSetup) -> Vec<Note>,
    /// The relative path from this game's data folder to the one that holds its classes and skills.
    pub tables_folder: &'static str,
}
