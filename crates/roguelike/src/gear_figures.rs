//! The hero's figures that follow from their gear, and what a form says where others are in use.

use hitdice_format::scenario::{Field, Params, join};
use hitdice_game::page::{Control, FROM_GEAR, Row, UNLIKE_THE_GEAR, Widget};

use crate::fields::HERO_AC;

/// One of the hero's figures, such as AC.
struct Figure {
    path: String,
    words: String,
    of_gear: String,
    in_use: String,
    /// A sentence on what may account for a difference, after a space, or else nothing.
    cause: &'static str,
}

/// The figures that a hero's gear gives.
#[derive(Default)]
pub struct GearFigures(Vec<Figure>);

impl GearFigures {
    /// Adds what the gear gives for a field of the hero, and what the scenario has there.
    pub fn add(&mut self, field: &Field, of_gear: &dyn ToString, in_use: &dyn ToString) {
        self.0.push(Figure {
            path: join("hero", field.key),
            words: field.in_words(),
            of_gear: of_gear.to_string(),
            in_use: in_use.to_string(),
            cause: "",
        });
    }

    /// Like [`add`](Self::add), for the hero's AC.
    pub fn add_ac(&mut self, of_gear: i32, in_use: i32) {
        self.add(&HERO_AC, &of_gear, &in_use);
        if let Some(ac) = self.0.last_mut().filter(|_| in_use < of_gear.min(10)) {
            ac.cause = " Protection may be the difference.";
        }
    }

    /// What the gear gives, by the path of each field.
    pub fn params(&self) -> Params {
        let mut params = Params::default();
        for figure in &self.0 {
            params.set(&figure.path, &figure.of_gear);
        }
        params
    }

    /// A remark on each figure that is not the gear's. If one of them is only a default, as in a link
    /// that gives no AC, a button offers the gear's in its place.
    pub fn differences(&self, params: &Params) -> Row {
        let (mut sentences, mut is_any_a_default) = (Vec::new(), false);
        for Figure { path, words, of_gear, in_use, cause } in &self.0 {
            if of_gear != in_use {
                let is_a_default = params.filled(path).is_none();
                let (why, advice) = match is_a_default {
                    true => ("since none was given", ""),
                    false => ("as typed or pasted", " Empty that field to go by your gear."),
                };
                sentences.push(format!(
                    "Your gear gives {words} {of_gear}, but {in_use} is used, {why}.{cause}{advice}"
                ));
                is_any_a_default |= is_a_default;
            }
        }
        let mut row = Row::new();
        if !sentences.is_empty() {
            let remark = Control::remark("", sentences.join(" "));
            row.push(Control { path: UNLIKE_THE_GEAR.to_owned(), ..remark });
        }
        if is_any_a_default {
            let button = Control::remark("", "Go by my gear");
            row.push(Control { path: FROM_GEAR.to_owned(), widget: Widget::Button, ..button });
        }
        row
    }
}
