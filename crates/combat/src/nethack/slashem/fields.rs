//! The fields of a SLASH'EM scenario: NetHack's, with more heroes, a technique and a pet.

use crate::named::Named;
use crate::nethack::fields::*;
use crate::nethack::vocabulary::{Action, Race, Role};
use crate::scenario::field::{Field, GAME, Kind, VERSION};

pub(crate) const FIELDS: &[Field] =
    &[VERSION, GAME, RULES, ANY_ACTION, ANY_HERO, WEAPON, OFFHAND, AMMO, TECHNIQUE, PET, MONSTER];

/// Casting is in the game and is not worked out, so it is let through to an error that says so.
const ANY_ACTION: Field = Field { kind: Kind::choice::<Action>(Action::Melee as usize), ..ACTION };

const ANY_HERO: Field = Field { kind: Kind::Group(&hero_fields(Role::NAMES, Race::NAMES)), ..HERO };
