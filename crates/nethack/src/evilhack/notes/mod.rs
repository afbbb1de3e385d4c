//! The notes that are EvilHack's alone.

mod differs;
mod left_out;
mod unusual;

use hitdice_format::NoteKind;

use crate::notes::Notes;
use crate::setup::NetHackSetup;

pub fn add(notes: &mut Notes, setup: &NetHackSetup) {
    left_out::add(notes.of(NoteKind::LeftOut), setup);
    unusual::add(notes, setup);
    differs::add(notes.of(NoteKind::Differs), setup);
}
