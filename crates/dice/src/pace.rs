//! Long work as a future that waits for nothing. It only stops now and then, for whoever polls it
//! to go on with it or to drop it.

use std::pin::{Pin, pin};
use std::task::{Context, Poll, Waker};

/// Ends a [`step`].
pub async fn pause() {
    let mut has_paused = false;
    let once = |_: &mut Context<'_>| match std::mem::replace(&mut has_paused, true) {
        true => Poll::Ready(()),
        false => Poll::Pending,
    };
    std::future::poll_fn(once).await;
}

/// Works until the next [`pause`].
pub fn step<F: Future + ?Sized>(work: Pin<&mut F>) -> Poll<F::Output> {
    work.poll(&mut Context::from_waker(Waker::noop()))
}

/// Works to the end.
pub fn finish<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    loop {
        if let Poll::Ready(answer) = step(work.as_mut()) {
            return answer;
        }
    }
}
