//! The parts of the program that a release fetches only when they are needed.
//!
//! A part is whatever its one value alone leads to, code and text alike. The build finds that out,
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

/// Makes `async fn name() -> Result<Type, NotFetched>`, which fetches a part and gives its value.
macro_rules! part {
    ($name:ident: $type:ty = $value:expr) => {
        #[cfg(not(debug_assertions))]
        #[wasm_split_helpers::wasm_split($name, fallible)]
        fn $name() -> Result<$type, $crate::browser::NotFetched> {
            Ok($value)
        }

        #[cfg(debug_assertions)]
        async fn $name() -> Result<$type, $crate::browser::NotFetched> {
            Ok($value)
        }
    };
}

pub(crate) use part;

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
