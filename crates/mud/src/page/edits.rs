//! What follows from the player's choices in the form, and what the form suggests.

use hitdice_format::Named;
use hitdice_format::scenario::Params;

use super::form::SWAP;
use super::sheet::Sheet;
use crate::fields::{ACTION, CLASS, NPC};
use crate::game::Mud;
use crate::paths;
use crate::vocabulary::{Action, Class, Side};

const BACKSTAB: &str = "attacker.skills.backstab";

/// The backstab skill that is suggested when a player chooses to backstab without one, since a
/// skill of 0 always fails. This is the most that practice alone can reach.
const PRACTISED: &str = "75";

pub fn follow_up(game: &'static Mud, params: &mut Params, path: &str) {
    if path == SWAP {
        params.remove(SWAP);
        *params = swapped(params);
        // What the player has said of the fight still means the same fighter.
        for path in [paths::FIGHT_OPENING, paths::FIGHT_FIRST] {
            if let Some(side) = params.filled(path).and_then(Side::from_typed) {
                params.set(path, side.other().name());
            }
        }
        if !Sheet::new(game, params, Side::Attacker).can_backstab() {
            params.remove(ACTION.key);
        }
    }
    for side in Side::BOTH {
        let sheet = Sheet::new(game, params, side);
        if path == sheet.path(&NPC) && !sheet.is_npc && sheet.class == Class::None {
            params.remove(&sheet.path(&CLASS));
        }
    }
}

pub fn suggestions(game: &'static Mud, params: &Params) -> Params {
    let lacks_the_skill = params.filled(ACTION.key) == Some(Action::Backstab.name())
        && params.filled(BACKSTAB).is_none()
        && !Sheet::new(game, params, Side::Attacker).is_npc;
    Params::default().with(lacks_the_skill.then_some((BACKSTAB, PRACTISED)))
}

/// The same set-up with the attacker and the defender exchanged.
pub fn swapped(params: &Params) -> Params {
    let mut swapped = Params::default();
    params.iter().for_each(|(path, text)| swapped.set(&across(path), text));
    swapped
}

/// The path of the same field of the other fighter. A path that is no fighter's stays as it is.
pub fn across(path: &str) -> String {
    let of_a_fighter = path
        .split_once('.')
        .and_then(|(side, rest)| Some(format!("{}.{rest}", Side::from_name(side)?.other())));
    of_a_fighter.unwrap_or_else(|| path.to_owned())
}
