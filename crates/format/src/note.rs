//! What the user is told beside a result.

use serde::Serialize;

/// Something to know about a result.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Note {
    /// The dotted path of the field that it is about.
    pub field: String,
    /// What sort of note it is.
    pub kind: NoteKind,
    /// The note.
    pub message: String,
}

/// The sorts of note, the most pressing first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum NoteKind {
    /// Something changes the outcome in the game and is not worked out. The result is not exact.
    LeftOut,
    /// The set-up is worked out as given, but is unusual or cannot arise in play.
    Setup,
    /// A field has no effect here.
    Ignored,
    /// The game differs from what is commonly said of it.
    Differs,
}

impl NoteKind {
    /// A note of this kind about the field at a dotted path.
    pub fn on(self, field: impl Into<String>, message: impl Into<String>) -> Note {
        Note { field: field.into(), kind: self, message: message.into() }
    }
}
