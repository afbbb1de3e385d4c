//! Working on a question or a fight in slices, between which the page is free.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::task::Poll;

use gloo::timers::future::TimeoutFuture;
use hitdice_combat::study::{self, Finding, Inquiry, Job, Question, Study};
use hitdice_combat::{Problem, Refusal};
use js_sys::Date;
use yew::prelude::*;

/// No new step is started this many milliseconds into a slice.
const SLICE: f64 = 8.0;

/// Progress is shown in this many steps, since the tab is drawn again for each.
const STEPS_SHOWN: f64 = 20.0;

pub struct Work {
    /// The latest answer. While there is `progress`, it is to an earlier edit or only the first rows.
    pub answer: Option<Result<Rc<Finding>, Refusal>>,
    /// From 0 to 1, while work goes on.
    pub progress: Option<f64>,
}

/// The answer to a question. A change of the study drops the work in hand.
#[hook]
pub fn use_finding(study: &Rc<Study>, question: Question) -> Work {
    use_work(study.clone(), study, move |inquiry| inquiry.ask(question))
}

/// The answer of the job that `start` makes of the study. `key` is all that the answer depends on,
/// and a change of it drops the work in hand.
#[hook]
pub fn use_work<K, S>(key: K, study: &Rc<Study>, start: S) -> Work
where
    K: Clone + PartialEq + 'static,
    S: FnOnce(Inquiry) -> Job + 'static,
{
    // An answer is kept with the key that it is the whole answer for.
    let answered = use_state(|| None::<(Option<K>, Result<Rc<Finding>, Refusal>)>);
    let progress = use_state_eq(|| 0.0);
    let (set_answer, set_progress) = (answered.setter(), progress.setter());
    let study = study.clone();
    use_effect_with(key.clone(), move |key| {
        let (key, is_wanted) = (key.clone(), Rc::new(Cell::new(true)));
        let wish = is_wanted.clone();
        yew::platform::spawn_local(async move {
            let goes_on = |part| is_wanted.get().then(|| set_progress.set(part)).is_some();
            let show = |first_rows| set_answer.set(Some((None, Ok(Rc::new(first_rows)))));
            if let Some(answer) = work(&study, start, goes_on, show).await {
                set_progress.set(0.0);
                set_answer.set(Some((Some(key), answer.map(Rc::new))));
            }
        });
        move || wish.set(false)
    });
    let is_current = answered.as_ref().is_some_and(|(of, _)| of.as_ref() == Some(&key));
    Work {
        answer: answered.as_ref().map(|(_, answer)| answer.clone()),
        progress: (!is_current).then_some(*progress),
    }
}

/// `goes_on` is told the progress before each slice, and `show` is given any rows that are ready early.
async fn work(
    study: &Study,
    start: impl FnOnce(Inquiry) -> Job,
    goes_on: impl Fn(f64) -> bool,
    show: impl Fn(Finding),
) -> Option<Result<Finding, Refusal>> {
    for listing in study.games() {
        if let Err(reason) = super::tables::load(listing).await {
            return goes_on(0.0).then(|| Err(Problem::new("", reason).into()));
        }
    }
    let job = RefCell::new(start(study::inquiry(study)));
    let before_a_slice = || {
        let is_wanted = goes_on((job.borrow().progress() * STEPS_SHOWN).floor() / STEPS_SHOWN);
        job.borrow().take_first_rows().filter(|_| is_wanted).into_iter().for_each(&show);
        is_wanted
    };
    in_slices(&before_a_slice, || job.borrow_mut().step()).await
}

/// Takes steps until one is ready, or until `goes_on`, which is asked before each slice, says no.
pub async fn in_slices<T>(goes_on: &dyn Fn() -> bool, step: impl Fn() -> Poll<T>) -> Option<T> {
    let mut next_turn = TimeoutFuture::new(0);
    loop {
        next_turn.await;
        // A browser holds a chain of timers to 4 ms each, which this one spends on the slice.
        next_turn = TimeoutFuture::new(0);
        if !goes_on() {
            return None;
        }
        let end = Date::now() + SLICE;
        while Date::now() < end {
            if let Poll::Ready(answer) = step() {
                return Some(answer);
            }
        }
    }
}
