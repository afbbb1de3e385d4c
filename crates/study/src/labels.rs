//! What a sweep or a step calls the field that it changes.

use hitdice_format::report::wording::capitalized;
use hitdice_format::scenario::{FieldRole, Trail};

/// `Weapon enchantment`, `Long sword skill`, `Monster AC`.
pub fn label(trail: &Trail<'_>) -> String {
    let words = trail.words();
    capitalized(&match &words[..] {
        [owner, .., skill] if trail.has(FieldRole::Skills) => match trail.has(FieldRole::Target) {
            true => format!("{owner}'s {skill} skill"),
            false => format!("{skill} skill"),
        },
        _ => words.join(" "),
    })
}

/// The same where it goes without saying whose a field is: `Luck` for `Hero luck`.
pub fn own_label(trail: &Trail<'_>) -> String {
    match trail.has(FieldRole::Hero) && !trail.has(FieldRole::Skills) {
        true => capitalized(&trail.words()[1..].join(" ")),
        false => label(trail),
    }
}
