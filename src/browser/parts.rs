//! The parts of the program that a release fetches only when they are needed.
//!
//! A part is whatever its one value alone leads to, code and text alike. The build finds that out,
//! so nothing can be called before it is here. A debug build is all one piece.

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
