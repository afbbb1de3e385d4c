//! Labels for the field that a sweep or a suggested improvement changes.

use hitdice_format::report::wording::capitalized;
use hitdice_format::scenario::{FieldRole, Trail};

/// Returns a field's full label, such as `Weapon enchantment`, `Long sword skill` or `Monster AC`.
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

/// Like `label`, but omits the owner of the hero's own fields: `Luck` in place of `Hero luck`.
pub fn own_label(trail: &Trail<'_>) -> String {
    match trail.has(FieldRole::Hero) && !trail.has(FieldRole::Skills) {
        true => capitalized(&trail.words()[1..].join(" ")),
        false => label(trail),
    }
}
