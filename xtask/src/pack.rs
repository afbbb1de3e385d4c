//! The JavaScript package in `dist/api/`, and the two archives in `target/packages/`.

use std::fs;

use crate::bundle::Bundler;
use crate::shell::{Result, Shell, finish};
use crate::template::fill;

const VERSION: &str = env!("CARGO_PKG_VERSION");
const LICENCES: [&str; 2] = ["LICENSE-APACHE", "LICENSE-MIT"];

pub fn run(shell: &Shell) -> Result {
    let (dist, packages) = (shell.root.join("dist"), shell.target.join("packages"));
    let api = dist.join("api");
    let bindings = api.join("hitdice.js");
    fs::write(&bindings, Bundler { shell, minifies: false }.api(&bindings)?)?;
    shell.run("cargo run --locked --quiet -p hitdice-typings -- dist/api")?;
    let manifest = fill(&shell.root.join("www/package/manifest.json"), &[("version", VERSION)])?;
    fs::write(api.join("package.json"), manifest)?;
    fs::copy(shell.root.join("www/package/node.js"), api.join("node.js"))?;
    fs::copy(shell.root.join("docs/javascript.md"), api.join("README.md"))?;
    for licence in LICENCES {
        fs::copy(shell.root.join(licence), api.join(licence))?;
        fs::copy(shell.root.join(licence), dist.join(licence))?;
    }

    // npm wants everything in a folder of this name.
    let staged = packages.join("package");
    fs::create_dir_all(&staged)?;
    for file in fs::read_dir(&api)? {
        let file = file?;
        fs::copy(file.path(), staged.join(file.file_name()))?;
    }
    let archive = |name: String, from, what| {
        finish(shell.command("tar -czf").arg(packages.join(name)).arg("-C").arg(from).arg(what))
    };
    archive(format!("hitdice-{VERSION}.tgz"), &packages, "package")?;
    archive(format!("hitdice-site-{VERSION}.tar.gz"), &dist, ".")?;
    Ok(fs::remove_dir_all(staged)?)
}
