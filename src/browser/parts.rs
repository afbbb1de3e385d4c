//! The parts of the program that a release fetches only when they are needed.
//!
//! A part is whatever its values alone lead to, code and text alike. The build finds that out,
//! so nothing can be called before it is here. A debug build is all one piece.

use std::any::Any;
use std::rc::Rc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use futures_util::FutureExt;
use futures_util::future::LocalBoxFuture;
use yew::prelude::*;

use super::{first_painted, next_task};

/// Why a part is not here.
#[derive(Clone, Debug, PartialEq)]
pub struct NotFetched;

impl std::fmt::Display for NotFetched {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("a part of the program did not come")
    }
}

impl From<wasm_split_helpers::SplitLoaderError> for NotFetched {
    fn from(_: wasm_split_helpers::SplitLoaderError) -> Self {
        Self
    }
}

/// Makes `async fn name() -> Result<Type, NotFetched>`, which fetches a part and gives the value.
/// The part has the function's name, unless it is `in` one that is shared.
macro_rules! part {
    ($name:ident: $type:ty = $value:expr) => {
        $crate::browser::part!($name in $name: $type = $value);
    };
    ($name:ident in $part:ident: $type:ty = $value:expr) => {
        #[cfg(not(debug_assertions))]
        #[wasm_split_helpers::wasm_split($part, fallible)]
        fn $name() -> Result<$type, $crate::browser::NotFetched> {
            Ok($value)
        }

        #[cfg(debug_assertions)]
        async fn $name() -> Result<$type, $crate::browser::NotFetched> {
            Ok($value)
        }
    };
}

/// Makes `fn name(props) -> Html` for something that no first answer needs. It is fetched, and then
/// drawn by the function that is given. With `else`, another is given the properties and the usual
/// notice, and says what stands in its place until then.
///
/// They share one part unless they are `in` another, since each part more can double the pieces that
/// parts have in common. They also share one component, since each would add about a kilobyte to the first download.
macro_rules! extra {
    ($name:ident($props:ty) = $draw:expr) => {
        $crate::browser::extra!($name($props) = $draw, else |_, notice| notice);
    };
    ($name:ident($props:ty) = $draw:expr, else $stand_in:expr) => {
        $crate::browser::extra!($name($props) in extras = $draw, else $stand_in);
    };
    ($name:ident($props:ty) in $part:ident = $draw:expr, else $stand_in:expr) => {
        $crate::browser::part!(fetch in $part: $crate::browser::Draw = |props| {
            let draw: fn($props) -> Html = $draw;
            props.downcast_ref().cloned().map(draw).unwrap_or_default()
        });

        pub fn $name(props: $props) -> Html {
            let name = concat!(module_path!(), "::", stringify!($name));
            $crate::browser::drawn_later(name, $crate::browser::ExtraProps {
                props: std::rc::Rc::new(props),
                fetch: || Box::pin(fetch()),
                stand_in: |props, notice| {
                    let stand_in: fn(&$props, Html) -> Html = $stand_in;
                    props.downcast_ref().map(|props| stand_in(props, notice)).unwrap_or_default()
                },
            })
        }
    };
}

pub(crate) use {extra, part};

/// Draws one kind of extra from its properties.
pub type Draw = fn(&dyn Any) -> Html;

#[derive(Properties)]
pub struct ExtraProps {
    pub props: Rc<dyn Any>,
    pub fetch: fn() -> LocalBoxFuture<'static, Result<Draw, NotFetched>>,
    pub stand_in: fn(&dyn Any, Html) -> Html,
}

/// The components that an extra draws compare their own properties.
impl PartialEq for ExtraProps {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.props, &other.props)
    }
}

/// The `name` keeps one kind of extra from inheriting the state of another that was in its place.
pub fn drawn_later(name: &'static str, props: ExtraProps) -> Html {
    html! { <Extra key={name} ..props /> }
}

static ARE_DRAWN_IN_TURN: AtomicBool = AtomicBool::new(false);

/// Says whether each new extra must wait for a task of its own, even if its part is here. That is for
/// while the page opens, when the browser has yet to compile them.
pub fn draw_extras_in_turn(in_turn: bool) {
    ARE_DRAWN_IN_TURN.store(in_turn, Relaxed);
}

/// Calls `draw` in a task in which no other extra is drawn.
async fn in_turn(draw: impl FnOnce()) {
    static IS_TAKEN: AtomicBool = AtomicBool::new(false);
    next_task().await;
    while IS_TAKEN.swap(true, Relaxed) {
        next_task().await;
    }
    draw();
    // Yew may put off the rest of a long drawing to another task, and would add the next one to that.
    next_task().await;
    IS_TAKEN.store(false, Relaxed);
}

#[component]
fn Extra(ExtraProps { props, fetch, stand_in }: &ExtraProps) -> Html {
    // Asked for any sooner, the part would hold up the first paint.
    let fetch = *fetch;
    let later = move || async move {
        first_painted().await;
        fetch().await
    };
    let part =
        use_state(|| if ARE_DRAWN_IN_TURN.load(Relaxed) { None } else { later().now_or_never() });
    let waiting = part.is_none().then(|| part.setter());
    use_effect_with((), move |()| {
        if let Some(waiting) = waiting {
            yew::platform::spawn_local(async move {
                let part = later().await;
                in_turn(|| waiting.set(Some(part))).await;
            });
        }
    });
    match &*part {
        Some(Ok(draw)) => draw(&**props),
        missing => stand_in(&**props, notice(missing.is_some())),
    }
}

fn notice(has_failed: bool) -> Html {
    html! {
        if has_failed {
            { super::failure("This part of the page did not load. Open it again, or reload.") }
        } else {
            <p class="hint loading" role="status">{ "Loading…" }</p>
        }
    }
}
