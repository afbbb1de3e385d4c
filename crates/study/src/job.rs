//! Runs a long calculation in small steps. It pauses after each scenario, and at intervals within a
//! long fight, so that the caller can show progress or cancel it.

use std::cell::Cell;
use std::pin::Pin;
use std::rc::Rc;
use std::task::Poll;

use hitdice_dice::pace;
use hitdice_format::Refusal;

use super::Finding;

/// A question that is being answered.
pub struct Job {
    work: Pin<Box<dyn Future<Output = Result<Finding, Refusal>>>>,
    pace: Rc<Pace>,
}

/// The progress counters that a job shares with the calculation that it runs.
#[derive(Default)]
pub(super) struct Pace {
    done: Cell<usize>,
    total: Cell<usize>,
    so_far: Cell<Option<Finding>>,
}

impl Job {
    pub(super) fn new(
        work: impl AsyncFnOnce(Rc<Pace>) -> Result<Finding, Refusal> + 'static,
    ) -> Self {
        let pace = Rc::new(Pace::default());
        Self { work: Box::pin(work(pace.clone())), pace }
    }

    /// Works out one more scenario, or part of a long one. It must not be called again after it has
    /// returned `Ready`.
    pub fn step(&mut self) -> Poll<Result<Finding, Refusal>> {
        pace::step(self.work.as_mut())
    }

    /// How much is done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        (self.pace.done.get() as f64 / self.pace.total.get().max(1) as f64).min(1.0)
    }

    /// Takes the part of the answer that is ready to be shown, if there is more since the last call.
    pub fn take_first_rows(&self) -> Option<Finding> {
        self.pace.so_far.take()
    }

    /// Runs the job to completion.
    pub fn finish(self) -> Result<Finding, Refusal> {
        pace::finish(self.work)
    }
}

impl Pace {
    /// Says how many scenarios there are to work out.
    pub fn plan(&self, scenarios: usize) {
        self.total.set(scenarios);
    }

    /// Offers a part of the answer, to be shown while the rest is worked out.
    pub fn show(&self, so_far: Finding) {
        self.so_far.set(Some(so_far));
    }

    /// Counts a scenario as done, and ends a [step](Job::step).
    pub async fn pause(&self) {
        self.done.set(self.done.get() + 1);
        pace::pause().await;
    }
}
