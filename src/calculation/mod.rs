//! What the page and the embed both derive from the set-up in hand.

mod answer;
mod fight;

use std::cell::OnceCell;
use std::rc::Rc;

use hitdice_combat::games::Game;
use hitdice_combat::page::{Control, Form, Section};
use hitdice_combat::report::wording::capitalized;
use hitdice_combat::{Params, Problem};
use yew::prelude::*;

use crate::browser::{Sliced, failure, use_game, use_sliced};
use crate::crash_record;
use crate::state::State;
pub use answer::Answer;
pub use fight::use_fought;

/// The form and the answer for one set-up.
pub struct Calculation {
    pub game: Game,
    pub params: Params,
    /// The form is made when it is first asked for, which a first answer does not wait for.
    form: OnceCell<Form>,
    /// What the game suggests, and what the gear gives.
    unsaid: [Params; 2],
    /// The answer to the latest set-up that had no error, if there has been one.
    pub answer: Option<Answer>,
    /// Whether the current set-up's answer is still being worked out. Until it is, `answer` is out of date.
    pub is_working: bool,
    /// The error in the current set-up. While there is one, `answer` is out of date.
    pub problem: Option<Problem>,
}

impl Calculation {
    fn of(
        game: Game,
        params: &Params,
        unsaid: &[Params; 2],
        current: Option<Result<Answer, Problem>>,
        last_good: &mut Option<Answer>,
    ) -> Self {
        // An answer from another game would be no help beside an error in this one.
        last_good.take_if(|answer| answer.game != game);
        let is_working = current.is_none();
        let problem = current.and_then(|it| it.map(|answer| *last_good = Some(answer)).err());
        let (params, unsaid, answer) = (params.clone(), unsaid.clone(), last_good.clone());
        Self { game, params, form: OnceCell::new(), unsaid, answer, is_working, problem }
    }

    pub fn form(&self) -> &Form {
        self.form.get_or_init(|| {
            let ([suggested, derived], mut form) = (&self.unsaid, self.game.form(&self.params));
            form.iter_mut().for_each(|section| section.imply(derived));
            let controls =
                form.iter_mut().flat_map(|it| it.rows.iter_mut().chain(&mut it.more)).flatten();
            for control in controls.filter(|control| suggested.get(&control.path).is_some()) {
                control.label += " (suggested)";
            }
            form
        })
    }

    /// Whether `answer` belongs to an earlier set-up.
    pub fn is_stale(&self) -> bool {
        self.is_working || self.problem.is_some()
    }

    /// Words a problem with the label of its control, or with its field's name if it has no control.
    pub fn in_the_forms_words(&self, problem: &Problem) -> String {
        match self.control_of(&problem.field) {
            Some(control) => format!("{}: {}", control.label, problem.message),
            None if problem.field.is_empty() => problem.message.clone(),
            None => {
                let words =
                    self.params.in_a_players_words(&self.game.listing.schema, &problem.field);
                format!("{}: {}", capitalized(&words), problem.message)
            }
        }
    }

    /// The sections that the form draws. The settings of a whole fight are in its tab instead.
    pub fn sections(&self) -> impl Iterator<Item = &Section> {
        self.form().iter().filter(|section| section.title != Section::FIGHT)
    }

    /// Finds the control beside which an error in `field` is shown.
    pub fn control_of(&self, field: &str) -> Option<&Control> {
        self.form().iter().flat_map(|section| section.controls()).find(|it| it.owns(field))
    }
}

/// Returns the calculation, or a notice to show in its place until the game has loaded.
#[hook]
pub fn use_calculation(state: &State) -> Rc<Result<Calculation, Html>> {
    let (listing, last_good) = (state.game(), use_mut_ref(|| None));
    let game = use_game(listing);
    crash_record::keep(&state.study, &state.view, state.steps);
    let said = state.study.said(state.study.in_hand());
    let suggested = [state.study.suggestions(&said), state.study.given_by_gear(&said)];
    let (loaded, params) = (game.clone().and_then(Result::ok), state.params());
    let work = use_memo((loaded, params.clone()), |(game, params)| {
        game.map(|game| Sliced::start(Answer::of(game, params.clone())))
    });
    use_sliced(work.as_ref().as_ref().and_then(Sliced::unfinished));
    let current = work.as_ref().as_ref().and_then(Sliced::get).cloned();
    use_memo(
        (game, params, suggested, current.is_some()),
        |(game, params, suggested, _)| match game {
            Some(Ok(game)) => {
                Ok(Calculation::of(*game, params, suggested, current, &mut last_good.borrow_mut()))
            }
            Some(Err(reason)) => {
                Err(failure(&format!("{} did not load ({reason}).", listing.name)))
            }
            None => Err(
                html! { <p class="notice loading" role="status">{ format!("Loading {}…", listing.name) }</p> },
            ),
        },
    )
}
