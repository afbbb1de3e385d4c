//! Lays the list of what the hero wears out in slots, for a form.
//!
//! The list may be in any order. A piece that is put on in the form goes to its slot's own place in
//! the list if that is free, so that set-ups which differ in one slot differ in one entry.

use hitdice_format::scenario::{MOST_ENTRIES, NAME, Params, is_within, join};
use hitdice_game::page::{Catalog, Control};

use crate::paths::{HERO_WORN, worn_paths};

/// The name of a slot in the tables, and its label.
pub type Labelled = (&'static str, &'static str);

/// The slots for armor, followed by those for jewelry.
#[rustfmt::skip]
pub const ALL: &[Labelled] = &[
    ("suit", "Suit"), ("cloak", "Cloak"), ("helm", "Helm"), ("gloves", "Gloves"),
    ("boots", "Boots"), ("shield", "Shield"), ("shirt", "Shirt"),
    ("ring", "Left ring"), ("ring", "Right ring"), ("amulet", "Amulet"), ("eyes", "Eyes"),
];

/// The slots for armor alone.
pub const OF_ARMOR: &[Labelled] = ALL.split_at(7).0;

/// One row of the equipment.
pub struct Place {
    /// The slot, or `None` for a piece that fits in no free one.
    pub slot: Option<&'static str>,
    /// The path of the entry in the list. It is empty if the slot is, and the list is full.
    pub piece: String,
    label: &'static str,
}

impl Place {
    /// The picker of what is worn here.
    pub fn picker(&self, params: &Params) -> Control {
        if self.piece.is_empty() {
            return Control::remark(
                self.label,
                [self.label, ": take something off first."].concat(),
            );
        }
        let catalog = self.slot.map_or(Catalog::Armor, Catalog::Slot);
        Control::picker(params, &join(&self.piece, NAME.key), self.label, catalog, Some("nothing"))
    }
}

/// A place for each of `slots`, and then one for each piece that is left over. `slot_of` gives the
/// slot of a name that the game knows.
pub fn lay_out(
    params: &Params,
    slots: &[Labelled],
    slot_of: &dyn Fn(&str) -> Option<&'static str>,
) -> Vec<Place> {
    let (paths, worn) = (worn_paths("hero"), params.only(&|path| is_within(path, HERO_WORN)));
    // For each entry that holds a piece which has no place yet, the slot that it fits, if any.
    let mut waiting = [None; MOST_ENTRIES];
    for (entry, piece) in paths.iter().enumerate() {
        let name = worn.get(&join(piece, NAME.key)).map(str::trim);
        // Details without a name are an error, which needs a picker to stand beside.
        let is_nameless = || worn.iter().any(|(path, it)| is_within(path, piece) && !it.is_empty());
        if name.map_or_else(is_nameless, |name| !name.is_empty()) {
            waiting[entry] = Some(name.and_then(slot_of));
        }
    }
    let mut is_taken = waiting.map(|piece| piece.is_some());

    let mut entries = vec![None; slots.len()];
    let own_entries = |place: usize| [place, place + ALL.len()];
    // A piece stays in the slot whose own entry it has, and so does a name that was mistyped there.
    for (is_known, must_be_own) in [(true, true), (true, false), (false, true)] {
        for (place, &(slot, _)) in slots.iter().enumerate() {
            for (entry, piece) in waiting.iter_mut().enumerate() {
                if entries[place].is_none()
                    && *piece == Some(is_known.then_some(slot))
                    && (!must_be_own || own_entries(place).contains(&entry))
                {
                    (entries[place], *piece) = (Some(entry), None);
                }
            }
        }
    }

    let mut places = Vec::new();
    for (place, &(slot, label)) in slots.iter().enumerate() {
        let mut candidates = own_entries(place).into_iter().chain((0..MOST_ENTRIES).rev());
        let entry = entries[place].or_else(|| candidates.find(|&entry| !is_taken[entry]));
        let mut piece = String::new();
        if let Some(entry) = entry {
            (is_taken[entry], piece) = (true, paths[entry].clone());
        }
        places.push(Place { slot: Some(slot), piece, label });
    }
    for (piece, _) in paths.into_iter().zip(waiting).filter(|(_, piece)| piece.is_some()) {
        places.push(Place { slot: None, piece, label: "Also worn" });
    }
    places
}

/// If the edit of `path` has emptied a slot, this takes the piece's details off with it. Another
/// slot may get its entry, and must not get its enchantment too.
pub fn take_off(params: &mut Params, path: &str) {
    if let Some((piece, key)) = path.rsplit_once('.')
        && key == NAME.key
        && is_within(piece, HERO_WORN)
        && params.filled(path).is_none()
    {
        params.remove(piece);
    }
}
