//! Compiling to WebAssembly: the page, in parts if it is for release, and the JavaScript API.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use wasm_split_cli_support::SplitWasm;

use crate::games::{self, Game};
use crate::shell::{Result, Shell, finish};
use crate::tools::WASM;

/// What Rust and `.cargo/config.toml` use of WebAssembly.
const FEATURES: &str = "--enable-bulk-memory --enable-nontrapping-float-to-int --enable-sign-ext \
    --enable-mutable-globals --enable-reference-types --enable-multivalue --enable-simd";

/// Options for a module's size under Brotli. The second level finds a little more after the first.
/// Functions are put in the order of their names, so that the instances of a generic one are side by
/// side, and none is inlined into its only caller. The lowest addresses are the far end of the stack,
/// and so count as unused.
const COMPACT: &str = "-O2 -Os --one-caller-inline-max-function-size=0 --low-memory-unused \
    --reorder-functions-by-name --strip-debug --strip-producers --strip-target-features";

/// More flags for the page's release. LLVM inlines what is marked `#[inline]` far more readily than
/// anything else, even in a crate that is built for size, and it unrolls loops that a browser's compiler
/// unrolls itself. Holding both back takes 8 KB off the first download.
const FOR_SIZE: &str = "target.wasm32-unknown-unknown.rustflags = ['-C', \
    'llvm-args=-inlinehint-threshold=75 -unroll-runtime=false -unroll-allow-partial=false']";

/// The module that fetches the parts. The bindings import it.
const PARTS: &str = "./parts.js";

/// The parts that are never the first to be fetched, and so get no bundle.
const LATER_PARTS: [&str; 2] = ["charts", "extras"];

/// What the name of a bundle starts with. `www/program/bundles.js` reads them.
pub const BUNDLE: &str = "bundle_";

/// The page's program, apart from its WebAssembly.
pub struct Program {
    /// The module of its bindings, for esbuild.
    pub bindings: PathBuf,
    /// The size of the main module.
    pub bytes: u64,
    /// For the file of each game's part, the bundle that holds it and all of its chunks.
    pub bundles: BTreeMap<String, String>,
}

impl Program {
    /// Each game's id with its bundle, in the order of the list of games. A debug build has none.
    pub fn bundles_by_game(&self, shell: &Shell) -> Result<Vec<(String, &String)>> {
        let bundle =
            |Game { id, part, .. }| Some((id, self.bundles.get(&format!("split_{part}.wasm"))?));
        Ok(games::all(shell)?.into_iter().filter_map(bundle).collect())
    }
}

/// Leaves the page's WebAssembly in `folder`.
pub fn page(shell: &Shell, folder: &Path, is_release: bool) -> Result<Program> {
    // No part of an earlier build may be left here, or it would be shipped.
    let generated = shell.target.join("bindings").join(if is_release { "web" } else { "debug" });
    if generated.exists() {
        fs::remove_dir_all(&generated)?;
    }
    let bundles = compile_page(shell, &generated, is_release)?;

    fs::create_dir_all(folder)?;
    for file in fs::read_dir(&generated)? {
        let file = file?;
        if file.path().extension().is_some_and(|extension| extension == "wasm") {
            fs::copy(file.path(), folder.join(file.file_name()))?;
        }
    }
    let bytes = fs::metadata(folder.join("page_bg.wasm"))?.len();
    Ok(Program { bindings: generated.join("page.js"), bytes, bundles })
}

/// Leaves `page.js` and all that it loads in `folder`. Returns [`Program::bundles`].
fn compile_page(
    shell: &Shell,
    folder: &Path,
    is_release: bool,
) -> Result<BTreeMap<String, String>> {
    let build = format!("cargo build --locked --target {WASM} --bin page");
    if !is_release {
        shell.run(&build)?;
        finish(&mut bind(shell, &shell.target.join(WASM).join("debug/page.wasm"), folder))?;
        return Ok(BTreeMap::new());
    }
    finish(shell.command(&build).args(["--profile", "web", "--config", FOR_SIZE]))?;
    let main = shell.target.join("page.wasm");
    let SplitWasm { split_modules: mut modules, prefetch_map, .. } =
        split(&shell.target.join(WASM).join("web/page.wasm"), &main, folder)?;
    // The parts need the memory and the table that the linker exports.
    finish(bind(shell, &main, folder).arg("--keep-lld-exports"))?;
    modules.push(folder.join("page_bg.wasm"));
    for module in modules {
        let compact = format!("wasm-opt {COMPACT} {FEATURES}");
        finish(shell.command(&compact).arg(&module).arg("-o").arg(&module))?;
    }
    let games = prefetch_map.iter().filter(|(part, _)| !LATER_PARTS.contains(&part.as_str()));
    games
        .map(|(part, pieces)| Ok((format!("split_{part}.wasm"), bundle(folder, part, pieces)?)))
        .collect()
}

/// Joins the `pieces` that a part needs into one file, and returns its name. They have much in
/// common, so together they are about 7% smaller under Brotli.
fn bundle(folder: &Path, part: &str, pieces: &[String]) -> Result<String> {
    let mut module = wasm_encoder::Module::new();
    for name in pieces.iter().map(|piece| format!("{piece}.wasm")) {
        let data = fs::read(folder.join(&name))?.into();
        module.section(&wasm_encoder::CustomSection { name: name.into(), data });
    }
    let name = format!("{BUNDLE}{part}.wasm");
    fs::write(folder.join(&name), module.finish())?;
    Ok(name)
}

/// Leaves `hitdice.js` and its module in `folder`. It is built for speed, and not for size as the page is.
pub fn api(shell: &Shell, folder: &Path) -> Result {
    shell.run(&format!("cargo build --locked --release --target {WASM} -p hitdice-api"))?;
    let module = shell.target.join(WASM).join("release/api.wasm");
    finish(bind(shell, &module, folder).args(["--out-name", "hitdice", "--remove-name-section"]))
}

/// Writes the `main` module, and in `folder` the parts, the chunks that they share, and their
/// loader.
fn split(whole: &Path, main: &Path, folder: &Path) -> Result<SplitWasm> {
    let whole = fs::read(whole)?;
    let mut options = wasm_split_cli_support::Options::new(&whole);
    (options.output_dir, options.main_out_path) = (folder, main);
    (options.link_name, options.main_module) = (PARTS, "./page.js");
    Ok(wasm_split_cli_support::transform(options)?)
}

fn bind(shell: &Shell, module: &Path, folder: &Path) -> Command {
    let mut bind = shell.command("wasm-bindgen --target web --no-typescript --out-dir");
    bind.arg(folder).arg(module);
    bind
}
