//! The one note on armor whose look is drawn anew in each game (o_init.c `shuffle_all`).
//!
//! The game gives a few looks an effect of their own (do_wear.c `arm_ac_bonus`, `arm_dr_bonus`; xhity.c
//! `tohitval`, `hmoncore`). No look of a cloak changes a fight.

use hitdice_format::{Note, NoteKind, names};

use crate::paths;
use crate::setup::Hero;
use crate::vocabulary::{ItemTrait, Slot};

const LOOKS: [(Slot, &str); 3] = [
    (Slot::Helm, "A visored helmet has 1 more AC and DR, and a gold band about half as much."),
    (
        Slot::Gloves,
        "Padded gloves have 1 more DR, fencing gloves add 2 to hit if a hand is free, and fighting \
         gloves add to a punch.",
    ),
    (Slot::Boots, "Combat boots add 1 to AC, DR and to hit."),
];

/// The note is the same for every action and for a whole fight, so a page shows it once.
pub fn add(notes: &mut Vec<Note>, hero: &Hero) {
    let (mut pieces, mut differences) = (Vec::new(), String::new());
    for (slot, difference) in LOOKS {
        if let Some(piece) = hero.worn.at(slot).filter(|it| it.item.has(ItemTrait::Shuffled)) {
            pieces.push(piece.item.name.trim_start_matches("The "));
            differences += &format!(" {difference}");
        }
    }
    if !pieces.is_empty() {
        let pieces = names::list(pieces, "and");
        let message = format!("This assumes a plain look for your {pieces}.{differences}");
        notes.push(NoteKind::Setup.on(paths::HERO_WORN, message));
    }
}
