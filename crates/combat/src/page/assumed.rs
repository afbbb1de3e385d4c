//! The defaults that decide a whole fight, and that are easily taken for the player's own figures.

use hitdice_format::names::list;
use hitdice_format::scenario::{FieldRole, Kind, Params, Schema};

/// Says which of the hero's hit points and AC are defaults, if either is.
pub fn assumed_of_the_hero(game: &Schema, params: &Params) -> Option<String> {
    let default = |role| {
        let (path, field) = game.field_in(&[FieldRole::Hero, role])?;
        let Kind::Integer { default, .. } = field.kind else { return None };
        default.filter(|_| params.filled(&path).is_none())
    };
    let assumed = [
        default(FieldRole::HitPoints).map(|points| format!("{points} hit points")),
        default(FieldRole::ArmorClass).map(|class| format!("AC {class}")),
    ];
    let assumed = list(assumed.into_iter().flatten(), "and");
    (!assumed.is_empty()).then(|| format!("You have {assumed}, until you enter your own."))
}
