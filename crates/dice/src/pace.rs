//! Lets a long computation be run in short slices, without threads or an async runtime.
//!
//! The computation is an `async` function that calls [`pause`] from time to time. It never waits
//! for an event, so it needs no waker and can always be polled again at once. The caller either
//! runs it to the end with [`finish`], or calls [`step`] repeatedly and does other work in between.
//! Dropping the future cancels the computation.

use std::pin::{Pin, pin};
use std::task::{Context, Poll, Waker};

/// Yields to the caller once, which ends the current [`step`].
pub async fn pause() {
    let mut has_paused = false;
    let once = |_: &mut Context<'_>| match std::mem::replace(&mut has_paused, true) {
        true => Poll::Ready(()),
        false => Poll::Pending,
    };
    std::future::poll_fn(once).await;
}

/// Runs `work` until its next [`pause`] or its end.
pub fn step<F: Future + ?Sized>(work: Pin<&mut F>) -> Poll<F::Output> {
    work.poll(&mut Context::from_waker(Waker::noop()))
}

/// Runs `work` to its end, ignoring its pauses.
pub fn finish<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    loop {
        if let Poll::Ready(answer) = step(work.as_mut()) {
            return answer;
        }
    }
}

/// Adds up the work that a loop does, and pauses each time that it has done a fixed amount.
pub struct Meter {
    between_pauses: usize,
    done: usize,
}

impl Meter {
    /// `between_pauses` should be as much work as takes about a millisecond.
    pub fn new(between_pauses: usize) -> Self {
        Self { between_pauses, done: 0 }
    }

    /// Counts some more work, and pauses if that is due.
    pub async fn add(&mut self, work: usize) {
        self.done += work;
        if self.done >= self.between_pauses {
            self.done = 0;
            pause().await;
        }
    }
}
