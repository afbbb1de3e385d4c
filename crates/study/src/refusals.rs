//! Puts a refusal in a player's words, which name its field and its set-up.

use hitdice_format::report::wording::capitalized;
use hitdice_format::{Refusal, RefusalKind};

use super::{Inquiry, Question, Study, keys};

impl Inquiry {
    /// Says which set-up was refused, if there are several.
    pub(super) fn of_setup(&self, place: usize, refusal: Refusal) -> Refusal {
        if self.setups().len() == 1 {
            return refusal;
        }
        let name = capitalized(&self.names()[place]);
        let message = match self.field_in_words(place, &refusal) {
            Some(field) => format!("{name}, {field}: {}", refusal.problem.message),
            None => format!("{name}: {}", refusal.problem.message),
        };
        RefusalKind::OfASetup.on(refusal.problem.field, message)
    }

    /// The message of a refusal of `question`, after the name of what is at fault.
    pub fn explain(&self, question: Question, refusal: &Refusal) -> String {
        let (path, message) = (&refusal.problem.field, &refusal.problem.message);
        // A menu's own refusals say what they are about. A number that was typed needs its label.
        let typed = self
            .controls(question)
            .into_iter()
            .flatten()
            .find(|control| control.path == *path && keys::TYPED.contains(&path.as_str()));
        match typed.map(|it| it.label).or(self.field_in_words(self.in_hand(), refusal)) {
            Some(what) => format!("{}: {message}", capitalized(&what)),
            None => message.clone(),
        }
    }

    /// What a player calls the field at fault, if the message needs that to be understood.
    fn field_in_words(&self, place: usize, refusal: &Refusal) -> Option<String> {
        let path = &refusal.problem.field;
        let is_bare = matches!(refusal.kind, RefusalKind::Invalid | RefusalKind::Incomplete);
        (is_bare && !path.is_empty() && !Study::owns(path))
            .then(|| self.params(place).in_a_players_words(&self.games()[place].schema, path))
    }
}
