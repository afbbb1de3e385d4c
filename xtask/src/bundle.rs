//! The site's scripts and styles, each joined into one text by esbuild.
//!
//! Generated JavaScript is never edited. Where it must fetch in another way, esbuild binds its
//! `fetch` to the export of that name in a module of ours.

use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};

use crate::program::Program;
use crate::shell::{Result, Shell, printed};

pub struct Bundler<'a> {
    pub shell: &'a Shell,
    pub minifies: bool,
}

impl Bundler<'_> {
    /// The bindings and the loader of the parts, as one module with the bindings' exports.
    pub fn page(&self, program: &Program) -> Result<String> {
        let mut esbuild = self.esbuild("--format=esm --inject:www/program/fetch.js");
        esbuild
            .arg(format!("--define:GAME_BUNDLES={}", json!(program.bundles_by_game(self.shell)?)));
        esbuild.arg(format!("--define:PROGRAM_BYTES={}", program.bytes));
        printed(esbuild.arg(bundles_of(program)).arg(&program.bindings))
    }

    /// The same as a classic script that starts itself, since a sandboxed frame can load no module
    /// from a host that sends no CORS header.
    pub fn embed(&self, program: &Program) -> Result<String> {
        let mut esbuild = self.classic("www/embed/start.js");
        esbuild
            .arg(format!("--alias:bindings={}", program.bindings.display()))
            .arg(bundles_of(program));
        printed(
            esbuild.args(["--inject:www/embed/files.js", "--define:import.meta.url=location.href"]),
        )
    }

    /// The API's `bindings`, with the script that they import.
    pub fn api(&self, bindings: &Path) -> Result<String> {
        printed(self.esbuild("--format=esm --alias:tape=./www/package/tape.js").arg(bindings))
    }

    pub fn worker(&self, release: &Value) -> Result<String> {
        printed(self.classic("www/offline/worker.js").arg(format!("--define:RELEASE={release}")))
    }

    pub fn script(&self, entry: &str) -> Result<String> {
        printed(&mut self.classic(entry))
    }

    pub fn styles(&self, entry: &str) -> Result<String> {
        // Debian 12's esbuild does not know that these browsers take nested rules.
        printed(self.esbuild(entry).arg("--supported:nesting=true"))
    }

    /// Modules are strict, and esbuild does not keep them so in a classic script.
    fn classic(&self, entry: &str) -> Command {
        let mut esbuild = self.esbuild("--format=iife");
        esbuild.args([r#"--banner:js="use strict";"#, entry]);
        esbuild
    }

    fn esbuild(&self, arguments: &str) -> Command {
        let mut esbuild = self.shell.command(&format!("esbuild --bundle {arguments}"));
        // Minifying may otherwise bring in syntax that is newer than the oldest browser we name.
        esbuild.arg("--target=chrome123,firefox121,safari17.5");
        // The bindings import the loader once for each part, always under the same key.
        esbuild.arg("--log-override:duplicate-object-key=silent");
        esbuild.args(self.minifies.then_some("--minify"));
        esbuild
    }
}

fn bundles_of(program: &Program) -> String {
    format!("--define:BUNDLES={}", json!(program.bundles))
}
