//! Advice on one turn: what each thing that the hero could do now comes to, and what several
//! attackers do together.
//!
//! An `Assailant` is one monster's side of the turn. A `Melee` holds all of them, and gives the
//! [`Prospect`](crate::Prospect) of any action of the hero's. `crowd` asks that of one action against each attacker,
//! and `tactics` of each action against one.

use hitdice_format::Refusal;
use hitdice_format::RefusalKind::NotWorkedOut;
use hitdice_format::scenario::{FieldRole, GAME, Params, Schema};
use hitdice_game::{Deed, Tactics};

use super::inquiry::StudiedGame;

/// Whether a game's targets are species that stand on a map, which these questions need.
pub fn is_asked_in(schema: &Schema) -> bool {
    schema.path_of(&[FieldRole::Target, FieldRole::Distance]).is_some()
}

impl StudiedGame {
    pub fn tactics(self) -> Result<&'static dyn Tactics, Refusal> {
        let missing = || format!("Single turns are not worked out in {}.", self.listing.name);
        self.roster.tactics().ok_or_else(|| NotWorkedOut.on(GAME.key, missing()))
    }

    /// The path of the field with these roles, or empty text if the game has none.
    pub fn path(self, roles: &[FieldRole]) -> String {
        self.schema().path_of(roles).unwrap_or_default()
    }

    /// The change that makes `deed` the action.
    pub fn doing(self, deed: Deed) -> Params {
        let action = self.roster.action(deed).unwrap_or_default();
        Params::default().with([(&*self.path(&[FieldRole::Action]), action)])
    }

    /// The change that puts the target this many squares away.
    pub fn at_distance(self, squares: i32) -> Params {
        let path = self.path(&[FieldRole::Target, FieldRole::Distance]);
        Params::default().with([(&*path, &*squares.to_string())])
    }
}
