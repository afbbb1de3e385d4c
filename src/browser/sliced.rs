//! Work that is usually done at once, and is finished in slices when it turns out to be long.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;
use std::task::Poll;

use futures_util::future::LocalBoxFuture;
use hitdice_combat::pace;
use yew::prelude::*;

use super::{in_slices, spawn_for_an_effect};

/// This many steps, of about a millisecond each, are taken before anything is drawn. Counting steps
/// and not time makes the same set-ups instant on every machine.
const STEPS_AT_ONCE: usize = 6;

/// A value that is being worked out. Whoever shows it calls [`use_sliced`].
pub struct Sliced<T> {
    work: Rc<Steps>,
    result: Rc<OnceCell<T>>,
}

/// The part of [`Sliced`] that does not depend on the value's type, so that it is compiled once.
pub struct Steps(RefCell<Option<LocalBoxFuture<'static, ()>>>);

impl Steps {
    fn start(future: LocalBoxFuture<'static, ()>) -> Rc<Self> {
        let work = Self(RefCell::new(Some(future)));
        (0..STEPS_AT_ONCE).for_each(|_| _ = work.step());
        work.into()
    }

    fn step(&self) -> Poll<()> {
        let mut future = self.0.borrow_mut();
        future.take_if(|future| pace::step(future.as_mut()).is_ready());
        if future.is_none() { Poll::Ready(()) } else { Poll::Pending }
    }
}

impl PartialEq for Steps {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl<T: 'static> Sliced<T> {
    /// Takes the first steps of a future that [pauses](pace).
    pub fn start(future: impl Future<Output = T> + 'static) -> Self {
        let result = Rc::new(OnceCell::new());
        let slot = Rc::clone(&result);
        Self { work: Steps::start(Box::pin(async move { _ = slot.set(future.await) })), result }
    }

    /// The value, once it is worked out.
    pub fn get(&self) -> Option<&T> {
        self.result.get()
    }

    /// What is still to be done, if anything is.
    pub fn unfinished(&self) -> Option<Rc<Steps>> {
        self.get().is_none().then(|| Rc::clone(&self.work))
    }
}

/// Goes on with `unfinished` work, and draws the component again when it is done. It stops when the
/// component asks for other work or goes away.
#[hook]
pub fn use_sliced(unfinished: Option<Rc<Steps>>) {
    let redraw = use_force_update();
    use_effect_with(unfinished, move |work| {
        let work = work.clone();
        spawn_for_an_effect(async move |wish| {
            let Some(work) = work else { return };
            if in_slices(&|| wish.stands(), || work.step()).await.is_some() {
                redraw.force_update();
            }
        })
    });
}
