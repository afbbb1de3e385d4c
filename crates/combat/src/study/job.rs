//! Long work that stops after each scenario, for its caller to go on with or to drop.

use std::cell::Cell;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use super::Finding;
use crate::Problem;

/// A question that is being answered.
pub struct Job {
    work: Pin<Box<dyn Future<Output = Result<Finding, Problem>>>>,
    pace: Rc<Pace>,
}

/// How the work tells of its progress.
#[derive(Default)]
pub(super) struct Pace {
    done: Cell<usize>,
    total: Cell<usize>,
}

impl Job {
    pub(super) fn new(
        work: impl AsyncFnOnce(Rc<Pace>) -> Result<Finding, Problem> + 'static,
    ) -> Self {
        let pace = Rc::new(Pace::default());
        Self { work: Box::pin(work(pace.clone())), pace }
    }

    /// Works out one more scenario. After the answer it must not be called again.
    pub fn step(&mut self) -> Poll<Result<Finding, Problem>> {
        self.work.as_mut().poll(&mut Context::from_waker(Waker::noop()))
    }

    /// How much is done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        (self.pace.done.get() as f64 / self.pace.total.get().max(1) as f64).min(1.0)
    }

    /// Does all the rest.
    pub fn finish(mut self) -> Result<Finding, Problem> {
        loop {
            if let Poll::Ready(answer) = self.step() {
                return answer;
            }
        }
    }
}

impl Pace {
    /// Says how many scenarios there are to work out.
    pub fn plan(&self, scenarios: usize) {
        self.total.set(scenarios);
    }

    /// Ends a [step](Job::step).
    pub async fn pause(&self) {
        self.done.set(self.done.get() + 1);
        let mut has_paused = false;
        std::future::poll_fn(|_| match std::mem::replace(&mut has_paused, true) {
            true => Poll::Ready(()),
            false => Poll::Pending,
        })
        .await;
    }
}
