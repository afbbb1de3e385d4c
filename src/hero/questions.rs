//! What the review asks for because it matters and the text does not say: role, race, the skill of
//! the weapon in hand, and Luck.

use hitdice_combat::Params;
use hitdice_combat::games::Game;
use hitdice_combat::page::{Control, SelectOption, Widget};
use hitdice_combat::paste::Pasted;
use hitdice_combat::study::tags;
use hitdice_format::scenario::{FieldRole, is_within};

/// Each question, by the role of its field and the name of its control.
const QUESTIONS: [(FieldRole, &str); 4] = [
    (FieldRole::Class, "pasted-role"),
    (FieldRole::Race, "pasted-race"),
    (FieldRole::Skills, "pasted-skill"),
    (FieldRole::Luck, "pasted-luck"),
];

pub struct Question {
    /// The field that it is about.
    pub path: String,
    /// The form's control for that field, under a name of its own.
    pub control: Control,
}

/// The questions about `hero`, and the hero with the `answers` so far, which are by their controls'
/// names.
pub fn ask(
    game: Game,
    pasted: &Pasted,
    hero: &Params,
    answers: &Params,
) -> (Vec<Question>, Params) {
    let (mut questions, mut answered) = (Vec::new(), hero.clone());
    for (role, name) in QUESTIONS {
        // An earlier answer can change a later question: a Monk's fists go by martial arts.
        let Some(control) = control_for(game, &answered, role) else { continue };
        let is_settled = pasted.settles.iter().any(|path| is_within(&control.path, path));
        // Luck changes unseen, so it is asked about every time.
        if role != FieldRole::Luck && (is_settled || hero.filled(&control.path).is_some()) {
            continue;
        }
        // A rank is easy to say. A MUD's many percentages are for the form.
        if role == FieldRole::Skills && !matches!(control.widget, Widget::Select(_)) {
            continue;
        }
        let path = control.path.clone();
        answers.get(name).into_iter().for_each(|text| answered.set(&path, text));
        let mut control = control_for(game, &answered, role).unwrap_or(control);
        control.path = name.to_owned();
        match &mut control.widget {
            Widget::Select(options) => offer_not_knowing(options, control.text.is_empty()),
            _ => control.label += ", which no screen shows",
        }
        questions.push(Question { path, control });
    }
    (questions, answered)
}

/// The form's first control for a field of this role. The rows in view come first, because they
/// have the skill that is in use, and those under More have the skills of other weapons.
fn control_for(game: Game, hero: &Params, role: FieldRole) -> Option<Control> {
    let form = game.form(&tags::removed_from(hero).with(game.suggestions(hero).iter()));
    let in_view = form.iter().flat_map(|section| &section.rows).flatten();
    let mut controls = in_view.chain(form.iter().flat_map(|section| section.controls()));
    controls.find(|control| game.listing.schema.trail(&control.path).has(role)).cloned()
}

/// Puts an empty choice first, so that the default is not shown as if the player had chosen it.
fn offer_not_knowing(options: &mut Vec<SelectOption>, is_unanswered: bool) {
    let usual = options.iter().find(|option| option.chosen && is_unanswered);
    let label =
        usual.map_or("Not sure".to_owned(), |it| format!("Not sure (taken as {})", it.label));
    options.iter_mut().for_each(|option| option.chosen &= !is_unanswered);
    options.insert(
        0,
        SelectOption {
            value: String::new(),
            label,
            chosen: is_unanswered,
            given_by: None,
            is_over_cap: false,
        },
    );
}
