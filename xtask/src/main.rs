//! `cargo xtask`: every task that needs more than Cargo, with its own set-up.

mod assemble;
mod bundle;
mod columns;
mod games;
mod manual;
mod pack;
mod program;
mod shell;
mod tables;
mod template;
mod tools;

use std::process::ExitCode;

use shell::{Result, Shell};
use tools::{BENCH, Needs, WASM};

const USAGE: &str = "\
usage: cargo xtask <task>

  serve [options]   run the page at http://127.0.0.1:8080, rebuilding on change (options go to Trunk)
  build             leave the optimised site in dist/, the command line in target/release/,
                    and the npm tarball and the site's archive in target/packages/
  test              run the lints and every test
  test quick        check the formatting, and run the unit tests and the counted cases
  soak [options]    work out random scenarios and check each result (options: count, seed, ordinary)
  bench [parts]     measure speed, memory and size, natively and in Chromium
  mediawiki         try the template and the loader in Debian's MediaWiki, on loopback
  screenshot        take the manual's screenshots again";

fn main() -> ExitCode {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let args: Vec<&str> = args.iter().map(String::as_str).collect();
    let outcome = match args[..] {
        ["serve", ref options @ ..] => serve(options),
        ["build"] => tools::set_up(Needs::Building).and_then(|shell| build(&shell)),
        ["test"] => test(),
        ["test", "quick"] => quick_test(),
        ["soak", ref options @ ..] => soak(options),
        ["bench", ref parts @ ..] => bench(parts),
        ["screenshot"] => screenshot(),
        ["mediawiki"] => mediawiki(),
        ["assemble"] => assemble::run(),
        _ => Err(USAGE.into()),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

fn serve(options: &[&str]) -> Result {
    let shell = tools::set_up(Needs::Building)?;
    shell::finish(shell.command("trunk serve").args(options))
}

fn build(shell: &Shell) -> Result {
    build_site(shell)?;
    shell.run("cargo build --locked --release -p hitdice-cli")
}

fn build_site(shell: &Shell) -> Result {
    shell.run("trunk build --release")?;
    program::api(shell, &shell.root.join("dist/api"))?;
    pack::run(shell)
}

fn lint(shell: &Shell) -> Result {
    shell.run("cargo fmt --all --check")?;
    shell.run("cargo clippy --locked --workspace --all-targets -- -D warnings")?;
    let in_browsers = format!("--target {WASM} -p hitdice-web -p hitdice-api");
    shell.run(&format!("cargo clippy --locked {in_browsers} --all-targets -- -D warnings"))?;
    match shell.find("actionlint") {
        Some(_) => shell.run("actionlint .github/workflows/pages.yml")?,
        None => eprintln!("The workflow is not linted, since actionlint is not on the path."),
    }

    // With the same versions and the same folder, little of the fuzzers has to be checked afresh.
    std::fs::copy(shell.root.join("Cargo.lock"), shell.root.join("fuzz/Cargo.lock"))?;
    shell.run("cargo fmt --check --manifest-path fuzz/Cargo.toml")?;
    let fuzz = "cargo clippy --no-default-features --manifest-path fuzz/Cargo.toml -- -D warnings";
    shell::finish(shell.command(fuzz).env("CARGO_TARGET_DIR", &shell.target))?;

    shell.run("npm --prefix tests/site run lint")?;
    let mypy = "mypy --cache-dir target/mypy --follow-untyped-imports --disallow-untyped-defs";
    ["ruff format --no-cache --check", "ruff check --no-cache", mypy]
        .into_iter()
        .try_for_each(|lint| shell.run(&format!("{lint} {BENCH}")))
}

fn test() -> Result {
    let shell = tools::set_up(Needs::Testing)?;
    lint(&shell)?;
    shell.run("cargo test --locked --workspace")?;

    let mut in_browser = shell.command(&format!("cargo test --locked --target {WASM} --test page"));
    shell::finish(in_browser.envs(tools::webdriver(&shell)?))?;

    build_site(&shell)?;
    let browsers = [("CHROMIUM", tools::chromium(&shell)?), ("FIREFOX", tools::firefox(&shell)?)];
    shell::finish(shell.command("npm --prefix tests/site test").envs(browsers))
}

/// This needs nothing but Rust.
fn quick_test() -> Result {
    let shell = Shell::new()?;
    shell.run("cargo fmt --all --check")?;
    shell.run("cargo test --locked --workspace --lib --test reference --test layers")
}

fn soak(options: &[&str]) -> Result {
    let soak = "cargo bench --locked -p hitdice-combat --bench soak --";
    shell::finish(Shell::new()?.command(soak).args(options))
}

fn bench(parts: &[&str]) -> Result {
    let shell = tools::set_up(Needs::Testing)?;
    build(&shell)?;
    let mut bench = shell.command(&format!("node {BENCH}/main.js"));
    bench.env("HITDICE", shell.target.join("release/hitdice"));
    shell::finish(bench.args(parts).env("CHROMIUM", tools::chromium(&shell)?))
}

fn mediawiki() -> Result {
    let shell = tools::set_up(Needs::Wiki)?;
    build_site(&shell)?;
    let mut trial = shell.command("node tests/site/mediawiki.js docs/mediawiki.png");
    shell::finish(trial.env("CHROMIUM", tools::chromium(&shell)?))
}

fn screenshot() -> Result {
    let shell = tools::set_up(Needs::Testing)?;
    build_site(&shell)?;
    let mut take = shell.command("node tests/site/screenshot.js docs");
    shell::finish(take.env("CHROMIUM", tools::chromium(&shell)?))
}
