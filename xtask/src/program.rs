//! Compiling to WebAssembly: the page, in parts if it is for release, and the JavaScript API.

use std::fs;
use std::path::{Path, PathBuf};

use crate::shell::{Result, Shell, finish};
use crate::tools::WASM;

/// What Rust and `.cargo/config.toml` use of WebAssembly.
const FEATURES: &str = "--enable-bulk-memory --enable-nontrapping-float-to-int --enable-sign-ext \
    --enable-mutable-globals --enable-reference-types --enable-multivalue --enable-simd";

/// The module that fetches the parts. The bindings import it.
pub const PARTS: &str = "parts.js";

/// Leaves `page.js` and all that it loads in `folder`.
pub fn page(shell: &Shell, folder: &Path, is_release: bool) -> Result {
    if !is_release {
        return bind(shell, &compile(shell, "page", "dev")?, folder, "page");
    }
    let (whole, main) = (fs::read(compile(shell, "page", "web")?)?, shell.target.join("page.wasm"));
    let link = format!("./{PARTS}");
    let mut options = wasm_split_cli_support::Options::new(&whole);
    (options.output_dir, options.main_out_path) = (folder, &main);
    (options.link_name, options.main_module) = (&link, "./page.js");
    let parts = wasm_split_cli_support::transform(options)?.split_modules;
    // Compiling as it arrives is refused if the host gives the wrong content type.
    let loader = fs::read_to_string(folder.join(PARTS))?;
    let patient = "instantiate(await (await src).arrayBuffer(),";
    fs::write(folder.join(PARTS), loader.replace("instantiateStreaming(src,", patient))?;
    for part in parts {
        // This takes out their names, and the padding that was left for relocations.
        let compact = format!("wasm-opt -O2 --strip-debug {FEATURES}");
        finish(shell.command(&compact).arg(&part).arg("-o").arg(&part))?;
    }
    bind(shell, &main, folder, "page --remove-name-section")
}

/// Leaves `hitdice.js` and its module in `folder`.
pub fn api(shell: &Shell, folder: &Path) -> Result {
    bind(shell, &compile(shell, "api", "web")?, folder, "hitdice --remove-name-section")
}

fn compile(shell: &Shell, program: &str, profile: &str) -> Result<PathBuf> {
    shell.run(&format!(
        "cargo build --locked --profile {profile} --target {WASM} --bin {program}"
    ))?;
    let folder = if profile == "dev" { "debug" } else { profile };
    Ok(shell.target.join(WASM).join(folder).join(program).with_extension("wasm"))
}

fn bind(shell: &Shell, module: &Path, folder: &Path, name_and_options: &str) -> Result {
    // The parts need the memory and the table that the linker exports.
    let bind = format!(
        "wasm-bindgen --target web --no-typescript --keep-lld-exports --out-name {name_and_options}"
    );
    finish(shell.command(&bind).arg("--out-dir").arg(folder).arg(module))
}
