//! The parts of the program that a release fetches only when they are needed.
//!
//! A part is whatever its values alone lead to, code and text alike. The build finds that out,
//! so nothing can be called before it is here. A debug build is all one piece.

use futures_util::FutureExt;
use yew::prelude::*;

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

/// Makes a component that no first answer needs: it is fetched, and then drawn by a function.
///
/// They share one part, since each part more doubles the pieces that parts have in common. It is not
/// asked for before the first paint, which it would hold up. With `else`, a function is given the
/// properties and the usual notice, and says what stands in the component's place until then.
macro_rules! extra {
    ($name:ident($props:ty) = $draw:expr) => {
        $crate::browser::extra!($name($props) = $draw, else |_, notice| notice);
    };
    ($name:ident($props:ty) = $draw:expr, else $stand_in:expr) => {
        $crate::browser::part!(fetch in extras: fn($props) -> Html = $draw);

        #[component]
        pub fn $name(props: &$props) -> Html {
            let stand_in: fn(&$props, Html) -> Html = $stand_in;
            let later = || async {
                $crate::browser::first_painted().await;
                fetch().await
            };
            match $crate::browser::use_part(later) {
                Ok(draw) => draw(props.clone()),
                Err(notice) => stand_in(props, notice),
            }
        }
    };
}

pub(crate) use {extra, part};

/// The value of a part, or what to show in its place.
#[hook]
pub fn use_part<T, F>(fetch: fn() -> F) -> Result<T, Html>
where
    T: Copy + 'static,
    F: Future<Output = Result<T, NotFetched>> + 'static,
{
    let part = use_state(|| fetch().now_or_never());
    let waiting = part.is_none().then(|| part.setter());
    use_effect_with((), move |()| {
        if let Some(waiting) = waiting {
            yew::platform::spawn_local(async move { waiting.set(Some(fetch().await)) });
        }
    });
    match &*part {
        Some(Ok(value)) => Ok(*value),
        missing => Err(stand_in(missing.is_some())),
    }
}

fn stand_in(has_failed: bool) -> Html {
    html! {
        if has_failed {
            <p class="problem" role="alert">{ "This part of the page did not load. Open it again, or reload." }</p>
        } else {
            <p class="hint" role="status">{ "Loading…" }</p>
        }
    }
}
