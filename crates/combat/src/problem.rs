//! What the user is told beside a result, or in place of one.

use std::fmt;

use serde::Serialize;

/// Why a scenario cannot be answered.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Problem {
    /// The dotted path of the field at fault, or empty if it is the whole text.
    pub field: String,
    /// What is wrong, and what would be accepted.
    pub message: String,
}

impl Problem {
    /// A problem with `field`.
    pub fn new(field: impl Into<String>, message: impl Into<String>) -> Self {
        Self { field: field.into(), message: message.into() }
    }

    /// The same, with a message that says in which of several set-ups, and where in it.
    pub(crate) fn of_setup(self, name: &str) -> Self {
        Self { message: format!("{name}: {self}"), ..self }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { field, message } = self;
        match field.is_empty() || message.contains(&format!(": {field}: ")) {
            true => f.write_str(message),
            false => write!(f, "{field}: {message}"),
        }
    }
}

impl std::error::Error for Problem {}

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
    pub(crate) fn on(self, field: impl Into<String>, message: impl Into<String>) -> Note {
        Note { field: field.into(), kind: self, message: message.into() }
    }
}
