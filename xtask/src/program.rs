//! Compiling to WebAssembly: the page, in parts if it is for release, and the JavaScript API.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::shell::{Result, Shell, finish};
use crate::tools::WASM;

/// What Rust and `.cargo/config.toml` use of WebAssembly.
const FEATURES: &str = "--enable-bulk-memory --enable-nontrapping-float-to-int --enable-sign-ext \
    --enable-mutable-globals --enable-reference-types --enable-multivalue --enable-simd";

/// Options for a module's size under Brotli. Functions are put in the order of their names, so that
/// the instances of a generic one are side by side, and none is inlined into its only caller. The
/// lowest addresses are the far end of the stack, and so count as unused.
const COMPACT: &str = "-O2 --one-caller-inline-max-function-size=0 --low-memory-unused \
    --reorder-functions-by-name --strip-debug --strip-producers --strip-target-features";

/// The module that fetches the parts. The bindings import it.
const PARTS: &str = "./parts.js";

/// Leaves the page's WebAssembly in `folder`. Returns the module of its bindings, to be bundled.
pub fn page(shell: &Shell, folder: &Path, is_release: bool) -> Result<PathBuf> {
    // No part of an earlier build may be left here, or it would be shipped.
    let generated = shell.target.join("bindings").join(if is_release { "web" } else { "debug" });
    if generated.exists() {
        fs::remove_dir_all(&generated)?;
    }
    compile_page(shell, &generated, is_release)?;

    fs::create_dir_all(folder)?;
    for file in fs::read_dir(&generated)? {
        let file = file?;
        if file.path().extension().is_some_and(|extension| extension == "wasm") {
            fs::copy(file.path(), folder.join(file.file_name()))?;
        }
    }
    Ok(generated.join("page.js"))
}

/// Leaves `page.js` and all that it loads in `folder`.
fn compile_page(shell: &Shell, folder: &Path, is_release: bool) -> Result {
    let profile = if is_release { "web" } else { "dev" };
    shell.run(&format!("cargo build --locked --profile {profile} --target {WASM} --bin page"))?;
    if !is_release {
        return finish(&mut bind(shell, &shell.target.join(WASM).join("debug/page.wasm"), folder));
    }
    let main = shell.target.join("page.wasm");
    let mut modules = split(&shell.target.join(WASM).join("web/page.wasm"), &main, folder)?;
    // The parts need the memory and the table that the linker exports.
    finish(bind(shell, &main, folder).arg("--keep-lld-exports"))?;
    modules.push(folder.join("page_bg.wasm"));
    for module in modules {
        let compact = format!("wasm-opt {COMPACT} {FEATURES}");
        finish(shell.command(&compact).arg(&module).arg("-o").arg(&module))?;
    }
    Ok(())
}

/// Leaves `hitdice.js` and its module in `folder`. A script wants speed more than a page's size.
pub fn api(shell: &Shell, folder: &Path) -> Result {
    let options = "--bin api -- -C opt-level=3";
    shell.run(&format!("cargo rustc --locked --profile web --target {WASM} {options}"))?;
    let module = shell.target.join(WASM).join("web/api.wasm");
    finish(bind(shell, &module, folder).args(["--out-name", "hitdice", "--remove-name-section"]))
}

/// Writes the `main` module, and in `folder` the parts, the chunks that they share, and their
/// loader. Returns the parts and the chunks.
fn split(whole: &Path, main: &Path, folder: &Path) -> Result<Vec<PathBuf>> {
    let whole = fs::read(whole)?;
    let mut options = wasm_split_cli_support::Options::new(&whole);
    (options.output_dir, options.main_out_path) = (folder, main);
    (options.link_name, options.main_module) = (PARTS, "./page.js");
    Ok(wasm_split_cli_support::transform(options)?.split_modules)
}

fn bind(shell: &Shell, module: &Path, folder: &Path) -> Command {
    let mut bind = shell.command("wasm-bindgen --target web --no-typescript --out-dir");
    bind.arg(folder).arg(module);
    bind
}
