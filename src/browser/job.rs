//! Working on a question or a fight in slices, between which the page is free.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::task::Poll;

use gloo::timers::future::TimeoutFuture;
use hitdice_combat::study::{self, Finding, Inquiry, Job, Question, Study};
use hitdice_combat::{Problem, Refusal};
use js_sys::Date;
use yew::prelude::*;

use super::spawn_for_an_effect;

/// No new step is started this many milliseconds into a slice.
const SLICE: f64 = 8.0;

/// Progress is shown in this many steps, since the tab is drawn again for each.
const STEPS_SHOWN: f64 = 20.0;

pub struct Work {
    /// The latest answer. While there is `progress`, it is to an earlier edit or only the first rows.
    pub answer: Option<Result<Rc<Finding>, Refusal>>,
    /// From 0 to 1, while work goes on.
    pub progress: Option<f64>,
    /// How much longer it will take, once it has gone on long enough to tell.
    pub seconds_left: Option<u32>,
    /// Whether the player has stopped it. There is then no answer.
    pub is_stopped: bool,
    /// Stops it, or starts it again if it is stopped.
    pub stop_or_start: Callback<MouseEvent>,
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
    let progress = use_state_eq(|| (0.0, None));
    let stopped = use_state(|| None::<K>);
    let is_stopped = stopped.as_ref() == Some(&key);
    let (set_answer, set_progress) = (answered.setter(), progress.setter());
    let (study, set_stopped) = (study.clone(), stopped.setter());
    use_effect_with((!is_stopped).then(|| key.clone()), move |key| {
        let key = key.clone();
        spawn_for_an_effect(async move |wish| {
            let Some(key) = key else { return };
            let clock = Clock::start();
            let goes_on = |part: f64| {
                let shown = ((part * STEPS_SHOWN).floor() / STEPS_SHOWN, clock.seconds_left(part));
                wish.stands().then(|| set_progress.set(shown)).is_some()
            };
            let show = |first_rows| set_answer.set(Some((None, Ok(Rc::new(first_rows)))));
            if let Some(answer) = work(&study, start, goes_on, show).await {
                set_progress.set((0.0, None));
                set_answer.set(Some((Some(key), answer.map(Rc::new))));
            }
        })
    });
    let is_current = answered.as_ref().is_some_and(|(of, _)| of.as_ref() == Some(&key));
    let is_going = !is_current && !is_stopped;
    Work {
        answer: answered.as_ref().filter(|_| !is_stopped).map(|(_, answer)| answer.clone()),
        progress: is_going.then_some(progress.0),
        seconds_left: progress.1.filter(|_| is_going),
        is_stopped,
        stop_or_start: (move |_| set_stopped.set((!is_stopped).then(|| key.clone()))).into(),
    }
}

/// Estimates how long work will take, from how fast it has gone so far.
struct Clock {
    began: f64,
    /// The second in which the last estimate was made, and that estimate.
    last: Cell<(u32, Option<u32>)>,
}

impl Clock {
    fn start() -> Self {
        Self { began: Date::now(), last: Cell::default() }
    }

    /// The time for the rest, when `part` of the work is done. There is none in the first second, and then
    /// it is made anew once a second, so that it can be read.
    fn seconds_left(&self, part: f64) -> Option<u32> {
        let elapsed = (Date::now() - self.began) / 1_000.0;
        if elapsed as u32 > self.last.get().0 {
            let left = (part > 0.0).then(|| (elapsed * (1.0 - part) / part).ceil().max(1.0) as u32);
            self.last.set((elapsed as u32, left));
        }
        self.last.get().1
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
        let is_wanted = goes_on(job.borrow().progress());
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
