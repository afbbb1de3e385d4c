//! What follows an item's name: how it is in use, its charges, price and weight.

/// One of the hero's hands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Hand {
    /// The left.
    Left,
    /// The right.
    Right,
}

/// How an item is in use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Use {
    /// In the main hand, or in both.
    Wielded,
    /// The second of two weapons.
    OffHand,
    /// One of two weapons. Which of them depends on the hero's main hand.
    HeldIn(Hand),
    /// Ready to be fired.
    Quivered,
    /// Worn as armor.
    Worn,
    /// Worn as a ring.
    RingOn(Hand),
    /// Marked in some way, but not in use.
    Spare,
}

/// Maps the start of a note in parentheses to the use that it indicates. The first match wins.
const USES: [(&str, Use); 24] = [
    ("wielded in other", Use::OffHand),
    ("weapon in other", Use::OffHand),
    ("offhand", Use::OffHand),
    ("off hand", Use::OffHand),
    ("off-hand", Use::OffHand),
    ("wielded in left", Use::HeldIn(Hand::Left)),
    ("wielded in right", Use::HeldIn(Hand::Right)),
    ("wielded", Use::Wielded),
    ("weapon in", Use::Wielded),
    ("tethered", Use::Wielded),
    ("in hand", Use::Wielded),
    ("in quiver", Use::Quivered),
    ("at the ready", Use::Quivered),
    ("quiver", Use::Quivered),
    ("being worn", Use::Worn),
    ("being donned", Use::Worn),
    ("being doffed", Use::Worn),
    ("worn", Use::Worn),
    ("merged to", Use::Worn),
    ("on left", Use::RingOn(Hand::Left)),
    ("on right", Use::RingOn(Hand::Right)),
    ("alternate", Use::Spare),
    ("secondary", Use::Spare),
    ("embedded", Use::Spare),
];

/// Strips trailing notes such as `(weapon in hand)`, and returns the remaining text and the use
/// that they indicate. Unrecognized parentheses are kept, since they may be part of a name that the
/// player gave the item.
pub fn split(words: &str) -> (&str, Option<Use>) {
    const CLOSERS: [char; 3] = [')', '}', ']'];
    let mut rest = words.strip_suffix('.').unwrap_or(words);
    let mut found = None;
    while let Some(place) = rest.rfind(['(', '{', '[']) {
        let note = &rest[place + 1..].to_ascii_lowercase();
        // A narrow screen can cut a line off inside its last note.
        let is_last = note.ends_with(CLOSERS) || !note.contains(CLOSERS);
        let given = USES.iter().find(|(start, _)| note.starts_with(start)).map(|&(_, used)| used);
        if !is_last || (given.is_none() && !is_a_remark(note)) {
            break;
        }
        found = found.or(given);
        rest = rest[..place].trim_end();
    }
    (rest, found)
}

fn is_a_remark(note: &str) -> bool {
    #[rustfmt::skip]
    const REMARKS: [&str; 11] = [
        "unpaid", "for sale", "no charge", "contents", "buy ", "sell ", "lit)", "life)", "death)",
        "auto)", "chained to",
    ];
    note.starts_with(|c: char| c.is_ascii_digit())
        || REMARKS.iter().any(|start| note.starts_with(start))
}
