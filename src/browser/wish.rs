//! Work that an effect starts, and that is of no more use once the effect is undone.

use std::cell::Cell;
use std::rc::Rc;

/// Tells such work whether to go on.
pub struct Wish(Rc<Cell<bool>>);

impl Wish {
    pub fn stands(&self) -> bool {
        self.0.get()
    }
}

/// Starts `work`, and returns the effect's clean-up, which ends the wish.
pub fn spawn_for_an_effect(work: impl AsyncFnOnce(Wish) + 'static) -> impl FnOnce() {
    let stands = Rc::new(Cell::new(true));
    let wish = Wish(Rc::clone(&stands));
    yew::platform::spawn_local(async move { work(wish).await });
    move || stands.set(false)
}
