//! What a player should know about a result, by kind. The monster's turn has a file of its own.

pub mod corpse;
pub mod differs;
mod fight;
mod gear;
pub mod hazards;
mod ignored;
mod left_out;
mod magic;
mod peril;
pub mod unusual;
pub mod wiki;

use hitdice_format::scenario::Group;
use hitdice_format::{Note, NoteKind};
use hitdice_game::Caution;

use crate::setup::NetHackSetup;
use crate::vocabulary::{Action, Skill};
pub use fight::unknown_danger;
pub use left_out::answers_are_counted;

/// Adds the notes that belong to one edition alone.
pub type OwnNotes = fn(&mut Notes, &NetHackSetup);

pub fn on(
    setup: &NetHackSetup,
    scenario: &Group,
    own_notes: OwnNotes,
) -> (Vec<Note>, Vec<Caution>) {
    let mut notes = Notes::default();
    left_out::add(notes.of(NoteKind::LeftOut), setup);
    if setup.action.is_the_monsters() {
        peril::left_out(notes.of(NoteKind::LeftOut), setup);
        peril::left_out_of_repeats(&mut notes, setup);
        peril::cautions(notes.of(NoteKind::Setup), setup);
    }
    magic::add(&mut notes, setup);
    corpse::add(&mut notes, setup);
    gear::add(&mut notes, setup);
    unusual::add(notes.of(NoteKind::Setup), setup, scenario);
    ignored::add(notes.of(NoteKind::Ignored), setup, scenario);
    own_notes(notes.of(NoteKind::Differs), setup);
    (notes.list, notes.cautions)
}

/// The notes on a whole fight, which has the blows of both sides.
pub fn of_a_fight(setup: &NetHackSetup, own_notes: OwnNotes) -> Vec<Note> {
    let mut notes = Notes { are_for_a_fight: true, ..Notes::default() };
    for action in [Action::Melee, Action::MonsterMelee] {
        own_notes(notes.of(NoteKind::Differs), &setup.at_close_quarters(action));
    }
    notes.list.retain(|note| note.kind == NoteKind::LeftOut);
    fight::add(&mut notes, setup);
    notes.list
}

/// The notes on the hero's chance to cast the spells of these `schools`, whatever the action.
pub fn of_a_caster(setup: &NetHackSetup, schools: &[Skill]) -> Vec<Note> {
    let mut notes = Notes::default();
    unusual::of_a_caster(notes.of(NoteKind::Setup), setup, schools);
    notes.list
}

impl Default for Notes {
    fn default() -> Self {
        Self {
            kind: NoteKind::LeftOut,
            list: Vec::new(),
            cautions: Vec::new(),
            are_for_a_fight: false,
        }
    }
}

/// The notes so far, and the kind of those that come next.
pub struct Notes {
    kind: NoteKind,
    list: Vec<Note>,
    cautions: Vec<Caution>,
    /// Whether they are on a whole fight, and not on a single action.
    pub are_for_a_fight: bool,
}

impl Notes {
    pub fn of(&mut self, kind: NoteKind) -> &mut Self {
        self.kind = kind;
        self
    }

    /// Tells studies what the next note says.
    pub fn caution(&mut self, caution: Caution) {
        self.cautions.push(caution);
    }

    /// Adds a note, unless the same message is already there, as happens with two like weapons.
    pub fn add(&mut self, field: impl Into<String>, message: impl Into<String>) {
        let note = self.kind.on(field, message);
        if self.list.iter().all(|earlier| earlier.message != note.message) {
            self.list.push(note);
        }
    }
}
