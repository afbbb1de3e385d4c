//! Compiling to WebAssembly: the page, in parts if it is for release, and the JavaScript API.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::shell::{Result, Shell, finish};
use crate::tools::WASM;

/// What Rust and `.cargo/config.toml` use of WebAssembly.
const FEATURES: &str = "--enable-bulk-memory --enable-nontrapping-float-to-int --enable-sign-ext \
    --enable-mutable-globals --enable-reference-types --enable-multivalue --enable-simd";

/// The module that fetches the parts. The bindings import it.
pub const PARTS: &str = "parts.js";

/// Leaves `page.js` and all that it loads in `folder`.
pub fn page(shell: &Shell, folder: &Path, is_release: bool) -> Result {
    let profile = if is_release { "web" } else { "dev" };
    shell.run(&format!("cargo build --locked --profile {profile} --target {WASM} --bin page"))?;
    if !is_release {
        return finish(&mut bind(shell, &shell.target.join(WASM).join("debug/page.wasm"), folder));
    }
    let main = shell.target.join("page.wasm");
    for part in split(&shell.target.join(WASM).join("web/page.wasm"), &main, folder)? {
        // This takes out the names, and the padding that was left for relocations. On the main
        // module wasm-bindgen does both, and wasm-opt gains nothing that Brotli would not.
        let compact = format!("wasm-opt -O2 --strip-debug {FEATURES}");
        finish(shell.command(&compact).arg(&part).arg("-o").arg(&part))?;
    }
    // The parts need the memory and the table that the linker exports.
    finish(bind(shell, &main, folder).args(["--keep-lld-exports", "--remove-name-section"]))
}

/// Leaves `hitdice.js` and its module in `folder`. A script wants speed more than a page's size.
pub fn api(shell: &Shell, folder: &Path) -> Result {
    let options = "--bin api -- -C opt-level=3";
    shell.run(&format!("cargo rustc --locked --profile web --target {WASM} {options}"))?;
    let module = shell.target.join(WASM).join("web/api.wasm");
    finish(bind(shell, &module, folder).args(["--out-name", "hitdice", "--remove-name-section"]))
}

/// Writes the `main` module, and in `folder` the parts and their loader. Returns the parts.
fn split(whole: &Path, main: &Path, folder: &Path) -> Result<Vec<PathBuf>> {
    let (whole, link) = (fs::read(whole)?, format!("./{PARTS}"));
    let mut options = wasm_split_cli_support::Options::new(&whole);
    (options.output_dir, options.main_out_path) = (folder, main);
    (options.link_name, options.main_module) = (&link, "./page.js");
    let parts = wasm_split_cli_support::transform(options)?.split_modules;

    // Compiling a part as it arrives is refused if the host gives it the wrong content type.
    let loader = fs::read_to_string(folder.join(PARTS))?;
    let patient = "instantiate(await (await src).arrayBuffer(),";
    fs::write(folder.join(PARTS), loader.replace("instantiateStreaming(src,", patient))?;
    Ok(parts)
}

fn bind(shell: &Shell, module: &Path, folder: &Path) -> Command {
    let mut bind = shell.command("wasm-bindgen --target web --no-typescript --out-dir");
    bind.arg(folder).arg(module);
    bind
}
