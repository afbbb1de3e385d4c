//! What a player should know about a wielded cockatrice corpse.

use hitdice_format::NoteKind;

use super::Notes;
use crate::round::passive;
use crate::rules::corpse;
use crate::setup::NetHackSetup;
use crate::vocabulary::{Action, Harm};
use crate::{actions, paths};

pub const NEEDS_GLOVES: &str =
    "Without gloves or stoning resistance, wielding the corpse turns you to stone at once.";

pub fn add(notes: &mut Notes, setup: &NetHackSetup) {
    if !setup.wields_a_corpse() {
        return;
    }
    notes.of(NoteKind::Setup);
    if corpse::petrifies_its_wielder(&setup.hero) {
        notes.add(paths::WEAPON_NAME, NEEDS_GLOVES);
    }
    if setup.action != Action::Melee {
        return;
    }
    notes.add(
        paths::WEAPON_NAME,
        "The corpse rots away in time, and turns you to stone if you fall on it or lose your gloves. \
         A monster that carries a lizard corpse or acid can save itself. None of that is counted.",
    );
    if actions::changes_the_monster(setup) {
        let message =
            "A hit turns it into a stone golem, so the attacks to kill it are not counted.";
        notes.add(paths::MONSTER_NAME, message);
    }
    if passive::of(&setup.monster).is_some_and(|attack| attack.harm == Harm::Cold) {
        let message = "It can divide between your blows. With a corpse that is not worked out.";
        notes.of(NoteKind::LeftOut).add(paths::MONSTER_NAME, message);
    }
}
