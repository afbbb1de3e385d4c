//! Rolls are many small arrays, for which this allocator is quicker than the usual one.
//!
//! It is a crate of its own so that it is compiled for speed, where the page is compiled for size.

#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
