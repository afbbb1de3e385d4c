//! What follows from the player's choices in the form, and what the form suggests.

use hitdice_format::Named;
use hitdice_format::scenario::Params;

use super::form::{SWAP, Sheet};
use crate::fields::{ACTION, CLASS, NPC};
use crate::game::Mud;
use crate::vocabulary::{Action, Class, Side};

const BACKSTAB: &str = "attacker.skills.backstab";

/// The backstab skill that is suggested when a player chooses to backstab without one, since a
/// skill of 0 always fails. This is the most that practice alone can reach.
const PRACTISED: &str = "75";

pub fn follow_up(game: &'static Mud, params: &mut Params, path: &str) {
    if path == SWAP {
        params.remove(SWAP);
        swap(params);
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

fn swap(params: &mut Params) {
    let before = params.clone();
    Side::BOTH.iter().for_each(|side| params.remove(side.name()));
    for (path, text) in before.iter() {
        let Some((side, rest)) = path.split_once('.') else { continue };
        if let Some(side) = Side::from_name(side) {
            params.set(&format!("{}.{rest}", side.other()), text);
        }
    }
}
