//! What a game gives the table of spells.

use hitdice_format::scenario::{Group, Params};
use hitdice_format::{Note, Refusal};

use crate::page::Row;

/// The spells of a game whose chance to cast is worked out. It is reached through
/// [`Roster::spellbook`](crate::Roster::spellbook), so that no first answer links it in.
pub trait Spellbook: Send + Sync {
    /// The scenario's hero as a caster, whatever its action is.
    fn caster(&'static self, scenario: &Group) -> Result<Caster, Refusal>;

    /// The controls that decide how often spells fail, apart from gear. `scenario` holds the checked
    /// values of `params`, if they pass the game's schema.
    fn controls(&'static self, params: &Params, scenario: Option<&Group>) -> CastersControls;

    /// The changes to `params` that make the hero cast the named spell.
    fn to_cast(&'static self, spell: &str, params: &Params) -> Params;
}

/// One hero's spells, and the gear that may bear on them.
pub struct Caster {
    /// Every spell that is worked out.
    pub spells: Vec<Spell>,
    /// The name of the one that the scenario casts, if it casts one.
    pub chosen: Option<&'static str>,
    /// The name of each piece of armor, and of the weapon if it is of a kind that counts.
    pub gear: Vec<String>,
    /// The failure of each of `spells` in percent, once the `gear` at these places is taken off.
    pub failures_without: Failures,
    /// What is left out of these figures, and what is unusual in the caster.
    pub notes: Vec<Note>,
    /// What else to know of the table.
    pub remarks: Vec<String>,
}

/// See [`Caster::failures_without`].
pub type Failures = Box<dyn Fn(&[usize]) -> Vec<i32>>;

/// A spell as the game's menu lists it.
#[derive(Clone, Copy)]
pub struct Spell {
    /// Its name in a scenario.
    pub name: &'static str,
    /// Its level.
    pub level: i32,
    /// The name of its skill, such as `attack spells`.
    pub skill: &'static str,
    /// The power that one cast takes.
    pub power: i32,
}

/// See [`Spellbook::controls`].
pub struct CastersControls {
    /// What this hero casts with, such as Intelligence, followed by their level.
    pub attributes: Row,
    /// The skill in each school.
    pub schools: Row,
}
