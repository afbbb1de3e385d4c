//! The other side of a set-up: the defender's round of swings at the attacker.

use hitdice_format::Refusal;
use hitdice_format::scenario::{Group, Params};
use hitdice_game::{Opposition, OtherSide, Pace};

use crate::game::Mud;
use crate::{page, paths};

impl Opposition for Mud {
    fn other_side(&'static self, params: &Params, _: &Group) -> Result<OtherSide, Refusal> {
        let mut params = page::swapped(params);
        params.remove(paths::ACTION);
        Ok(OtherSide {
            params,
            path_there: page::across,
            further: Vec::new(),
            pace: Some(Pace { turn: "round", ..Pace::STEADY }),
            threats: Vec::new(),
        })
    }
}
