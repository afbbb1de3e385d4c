//! Event handlers that act on some events and let the rest go by.

use yew::Callback;

pub trait When<T> {
    /// A handler that passes on whatever `pick` makes of an event, if anything.
    fn when<E: 'static>(&self, pick: impl Fn(E) -> Option<T> + 'static) -> Callback<E>;
}

impl<T: 'static> When<T> for Callback<T> {
    fn when<E: 'static>(&self, pick: impl Fn(E) -> Option<T> + 'static) -> Callback<E> {
        let next = self.clone();
        Callback::from(move |event| pick(event).into_iter().for_each(|picked| next.emit(picked)))
    }
}
