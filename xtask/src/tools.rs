//! Installing whatever a task needs and the machine lacks.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::json;

use crate::shell::{Result, Shell, finish};

pub const WASM: &str = "wasm32-unknown-unknown";
pub const BENCH: &str = "tests/site/bench";
const TRUNK: &str = "0.21.14";
const BINARYEN: &str = "121";
const ESBUILD: &str = "0.28.0";
const ACTIONLINT: &str = "1.7";
const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

#[derive(Clone, Copy, PartialEq)]
pub enum Needs {
    Building,
    Testing,
    /// All that testing does, and a MediaWiki.
    Wiki,
}

pub fn set_up(needs: Needs) -> Result<Shell> {
    let shell = Shell::new()?;
    from_conda(&shell, needs);
    // Before the long builds, so that someone without the rights hears of it at once.
    from_the_system(&shell, needs)?;
    from_rustup(&shell, needs)?;
    if !has_trunk(&shell) {
        from_cargo(&shell, &format!("trunk --locked --version {TRUNK}"))?;
    }
    let bindgen = locked_version(&shell, "wasm-bindgen")?;
    if shell.output("wasm-bindgen --version") != Some(format!("wasm-bindgen {bindgen}")) {
        from_cargo(&shell, &format!("wasm-bindgen-cli --version {bindgen}"))?;
    }
    if needs != Needs::Building {
        from_npm(&shell)?;
        from_pypi(&shell)?;
    }
    Ok(shell)
}

fn has_trunk(shell: &Shell) -> bool {
    shell.output("trunk --version").is_some_and(|version| version.starts_with("trunk 0.21."))
}

/// Ready-made programs install in seconds. Without them, Cargo and Debian supply the same.
fn from_conda(shell: &Shell, needs: Needs) {
    let manager =
        ["micromamba", "mamba", "conda"].into_iter().find(|name| shell.find(name).is_some());
    let lacks = |name: &str| shell.find(name).is_none();
    let lacks_one = !has_trunk(shell)
        || lacks("wasm-opt")
        || lacks("esbuild")
        || (needs != Needs::Building && lacks("actionlint"));
    if let Some(manager) = manager.filter(|_| lacks_one) {
        let prefix = shell.cache.join("conda");
        eprintln!(
            "Installing Trunk, wasm-opt, esbuild and actionlint from conda-forge in {}.",
            prefix.display()
        );
        let packages =
            format!("trunk={TRUNK} binaryen={BINARYEN} esbuild={ESBUILD} actionlint={ACTIONLINT}");
        let create =
            format!("{manager} create -y -q --override-channels -c conda-forge {packages} -p");
        if let Err(error) = finish(shell.command(&create).arg(prefix)) {
            eprintln!("{error}\nGoing on without conda-forge.");
        }
    }
}

/// Installs Debian's packages. On another system, it names the programs that are missing.
fn from_the_system(shell: &Shell, needs: Needs) -> Result {
    let testing = needs != Needs::Building;
    let lacks_wiki = needs == Needs::Wiki && !Path::new("/usr/share/mediawiki").is_dir();
    let lacks = |program| shell.find(program).is_none();
    let lacks_python = || shell.output(&format!("{PYTHON} -m ensurepip --version")).is_none();
    // Each has what people call it, Debian's packages, and whether it is missing.
    let mut wanted = vec![
        ("Binaryen, for wasm-opt", "binaryen", lacks("wasm-opt")),
        ("esbuild", "esbuild", lacks("esbuild")),
        (
            "Chromium or Chrome (or set CHROMIUM to its path)",
            "chromium",
            testing && chromium(shell).is_err(),
        ),
        ("ChromeDriver", "chromium-driver", testing && lacks("chromedriver")),
        ("Firefox (or set FIREFOX to its path)", "firefox-esr", testing && firefox(shell).is_err()),
        ("Node.js", "nodejs", testing && lacks("node")),
        ("npm", "npm", testing && lacks("npm")),
        ("Python 3, with venv", "python3 python3-venv", testing && lacks_python()),
        ("jq", "jq", testing && lacks("jq")),
        ("Debian's MediaWiki, with PHP and SQLite", "mediawiki php-cli php-sqlite3", lacks_wiki),
    ];
    wanted.retain(|(.., is_missing)| *is_missing);
    if wanted.is_empty() {
        return Ok(());
    }
    if lacks("apt-get") {
        let names: Vec<_> = wanted.iter().map(|(name, ..)| *name).collect();
        return Err(
            format!("Install these, then try again:\n\n    {}", names.join("\n    ")).into()
        );
    }
    let missing = wanted.iter().map(|(_, packages, _)| *packages).collect::<Vec<_>>().join(" ");
    let install = format!("apt-get install -y --no-install-recommends {missing}");
    if !shell.is_root() {
        let command = format!("sudo sh -c 'apt-get update && {install}'");
        return Err(format!(
            "Some packages are missing. Run this, then try again:\n\n    {command}"
        )
        .into());
    }
    eprintln!("Installing Debian's {missing}.");
    shell.run("apt-get update -q")?;
    finish(shell.command(&install).env("DEBIAN_FRONTEND", "noninteractive"))
}

fn from_rustup(shell: &Shell, needs: Needs) -> Result {
    let add = |what: &str| {
        eprintln!("Installing a missing part of Rust.");
        let advice = |error| {
            format!("{error}\nRun `rustup {what}` as the owner of the toolchain, then try again.")
        };
        shell.run(&format!("rustup {what}")).map_err(advice)
    };
    let library = shell.output(&format!("rustc --print target-libdir --target {WASM}"));
    if !library.is_some_and(|folder| Path::new(&folder).is_dir()) {
        add(&format!("target add {WASM}"))?;
    }
    let lints = ["cargo clippy --version", "cargo fmt --version"];
    if needs == Needs::Testing && lints.iter().any(|lint| shell.output(lint).is_none()) {
        add("component add clippy rustfmt")?;
    }
    Ok(())
}

fn from_cargo(shell: &Shell, package: &str) -> Result {
    eprintln!("Building {package} in {}. This takes minutes, once.", shell.cache.display());
    let mut install = shell.command(&format!("cargo install --force {package} --root"));
    // Lightly optimised, these tools are quick enough, and they build in a third of the time.
    install.env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "1").env("CARGO_PROFILE_RELEASE_LTO", "off");
    // The libdeflate that Trunk pins asks for `evex512`, which GCC 16 no longer has. With this macro
    // defined, it does not ask.
    let flags = std::env::var("CFLAGS").unwrap_or_default() + " -D__EVEX512__";
    finish(install.env("CFLAGS", flags).arg(&shell.cache))
}

fn from_npm(shell: &Shell) -> Result {
    let changed = |file: &str| fs::metadata(shell.root.join("tests/site").join(file))?.modified();
    if changed("node_modules/.package-lock.json").ok() < Some(changed("package-lock.json")?) {
        eprintln!("Installing the site tests' packages in tests/site/node_modules.");
        shell.run("npm --prefix tests/site ci")?;
    }
    Ok(())
}

/// What the benchmark's Python needs, and its linters.
fn from_pypi(shell: &Shell) -> Result {
    let (list, folder) =
        (shell.root.join(BENCH).join("requirements.txt"), shell.cache.join("python"));
    let installed = folder.join("requirements.txt");
    if fs::read(&installed).ok() != Some(fs::read(&list)?) {
        eprintln!("Installing icepool, Ruff and mypy in {}.", folder.display());
        finish(shell.command(&format!("{PYTHON} -m venv")).arg(&folder))?;
        finish(shell.command("python -m pip install --quiet --requirement").arg(&list))?;
        fs::copy(list, installed)?;
    }
    Ok(())
}

/// The version of a package in `Cargo.lock`.
fn locked_version(shell: &Shell, package: &str) -> Result<String> {
    let lock = fs::read_to_string(shell.root.join("Cargo.lock"))?;
    let entry = lock.lines().skip_while(|line| *line != format!("name = \"{package}\"")).nth(1);
    let version = entry.and_then(|line| line.split('"').nth(1));
    Ok(version.ok_or(format!("Cargo.lock has no {package}"))?.to_owned())
}

pub fn chromium(shell: &Shell) -> Result<PathBuf> {
    browser(shell, "CHROMIUM", &["chromium", "chromium-browser", "google-chrome"])
}

pub fn firefox(shell: &Shell) -> Result<PathBuf> {
    browser(shell, "FIREFOX", &["firefox-esr", "firefox"])
}

/// The browser that an environment `variable` names, or the first of these `programs` on the path.
fn browser(shell: &Shell, variable: &str, programs: &[&str]) -> Result<PathBuf> {
    let on_path = || programs.iter().find_map(|name| shell.find(name));
    let found = std::env::var_os(variable).map(PathBuf::from).or_else(on_path);
    Ok(found.ok_or(format!("{} is not on the path", programs[0]))?)
}

/// The variables that tell `wasm-bindgen-test` how to start Chromium.
pub fn webdriver(shell: &Shell) -> Result<[(&'static str, PathBuf); 3]> {
    let mut args = vec![
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--no-first-run",
        "--window-size=1366,900",
    ];
    // Chromium will not start its sandbox as root.
    args.extend(shell.is_root().then_some("--no-sandbox"));
    let settings = json!({ "goog:chromeOptions": { "binary": chromium(shell)?, "args": args } });
    let file = shell.target.join("webdriver.json");
    fs::write(&file, settings.to_string())?;
    Ok([
        ("CHROMEDRIVER", shell.find("chromedriver").ok_or("ChromeDriver is not on the path")?),
        ("WASM_BINDGEN_TEST_WEBDRIVER_JSON", file),
        ("WASM_BINDGEN_TEST_TIMEOUT", "300".into()),
    ])
}
