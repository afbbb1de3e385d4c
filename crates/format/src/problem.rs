//! What the user is told in place of a result.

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
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { field, message } = self;
        match field.is_empty() {
            true => f.write_str(message),
            false => write!(f, "{field}: {message}"),
        }
    }
}

impl std::error::Error for Problem {}

/// A [`Problem`] with its kind, for code that acts on the kind.
///
/// The kind is kept out of `Problem`, whose two fields are the published error format. A `Refusal`
/// serializes to the same JSON, and `?` converts it to a `Problem`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(transparent)]
pub struct Refusal {
    /// What sort of problem it is.
    #[serde(skip)]
    pub kind: RefusalKind,
    /// What the user is told.
    pub problem: Problem,
}

/// The sorts of [`Refusal`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RefusalKind {
    /// A value is not one that its field takes.
    Invalid,
    /// A name is in none of the game's tables.
    UnknownName,
    /// The action needs something that the set-up lacks, such as a missile to fire.
    Incomplete,
    /// The game allows it, but no useful part of it is worked out here.
    NotWorkedOut,
    /// One of several set-ups was refused. The message says which, and names the field itself.
    OfASetup,
}

impl RefusalKind {
    /// A refusal of this kind, of the field at a dotted path.
    pub fn on(self, field: impl Into<String>, message: impl Into<String>) -> Refusal {
        Refusal { kind: self, problem: Problem::new(field, message) }
    }

    /// Creates a refusal without a field, for code that does not know the path. The caller adds it
    /// with [`Refusal::at`].
    pub fn because(self, message: impl Into<String>) -> Refusal {
        self.on(String::new(), message)
    }
}

impl Refusal {
    /// Sets the path of the field at fault.
    pub fn at(mut self, path: impl Into<String>) -> Self {
        self.problem.field = path.into();
        self
    }

    /// Prefixes the message with the name of a set-up and the field's path, for a program's own use.
    /// Studies name the field in a player's words instead.
    pub fn of_setup(self, name: &str) -> Self {
        let message = format!("{name}: {self}");
        RefusalKind::OfASetup.on(self.problem.field, message)
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.kind {
            RefusalKind::OfASetup => f.write_str(&self.problem.message),
            _ => self.problem.fmt(f),
        }
    }
}

impl std::error::Error for Refusal {}

impl From<Problem> for Refusal {
    fn from(problem: Problem) -> Self {
        Self { kind: RefusalKind::Invalid, problem }
    }
}

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Self {
        refusal.problem
    }
}
