//! What is added to Trunk's output after each build: the program, the styles, the manual, the
//! embed, and the service worker.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::json;

use crate::bundle::Bundler;
use crate::shell::{Result, Shell};
use crate::template::fill;
use crate::{games, manual, program, tables};

/// The page as Trunk leaves it.
struct Site {
    folder: PathBuf,
    /// The paths of what the page needs, with `/` between their parts.
    files: Vec<String>,
    /// Changes whenever one of them does.
    release: String,
}

pub fn run() -> Result {
    let shell = Shell::new()?;
    let folder = env::var_os("TRUNK_STAGING_DIR").ok_or("Trunk runs this task after a build.")?;
    let (folder, www) = (PathBuf::from(folder), shell.root.join("www"));
    let is_release = env::var("TRUNK_PROFILE").is_ok_and(|it| it == "release");
    let bundler = Bundler { shell: &shell, minifies: is_release };

    let unnamed = folder.join("program");
    let built = program::page(&shell, &unnamed, is_release)?;
    fs::write(unnamed.join("page.js"), bundler.page(&built)?)?;
    let embed = bundler.embed(&built)?;

    // The parts of two releases must never meet, so their folder is named after them all.
    let program =
        format!("program-{}", fingerprint((Site::read(unnamed.clone())?.release, &embed)));
    fs::rename(unnamed, folder.join(&program))?;

    let styles = bundler.styles("www/styles/page.css")?;
    let script = bundler.script("www/page.js")?;
    let theme = bundler.script("www/theme.js")?;
    let index = folder.join("index.html");
    let values =
        [("program", &*program), ("styles", &styles), ("script", &script), ("theme", &theme)];
    fs::write(&index, fill(&index, &values)?)?;

    manual::write_pages(&shell.root, &folder, &bundler.styles("www/styles/manual.css")?, &theme)?;

    tables::join(&folder.join("data"), &games::all(&shell)?)?;

    // What is written from here on is not among the files that the service worker keeps.
    let site = Site::read(folder)?;
    manual::copy_attachments(&shell.root, &site.folder)?;
    site.wrap_for_embed()?;
    site.write(&format!("embed/{program}/page.js"), &embed)?;
    let styles = styles + &bundler.styles("www/styles/embed.css")?;
    let values = [("program", &*program), ("styles", &styles), ("release", &site.release)];
    site.write("embed.html", &fill(&www.join("embed/embed.html"), &values)?)?;

    // While developing, every reload must show the latest build.
    // A bundle only repeats other files.
    let is_kept = |file: &&String| is_release && !file.contains(program::BUNDLE);
    let kept: Vec<_> = site.files.iter().filter(is_kept).collect();
    site.write("worker.js", &bundler.worker(&json!({ "id": site.release, "files": kept }))?)
}

impl Site {
    fn read(folder: PathBuf) -> Result<Self> {
        let mut files = Vec::new();
        list(&folder, "", &mut files)?;
        files.retain(|file| !["loader.js", "_headers"].contains(&file.as_str()));
        files.sort();
        let contents = files.iter().map(|file| fs::read(folder.join(file)));
        let release = fingerprint((&files, contents.collect::<io::Result<Vec<_>>>()?));
        Ok(Self { folder, files, release })
    }

    fn write(&self, path: &str, text: &str) -> Result {
        let path = self.folder.join(path);
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        Ok(fs::write(path, text)?)
    }

    /// A sandboxed frame can load only classic scripts from a host that sends no CORS header, so
    /// each piece of the program and each table is wrapped in one.
    fn wrap_for_embed(&self) -> Result {
        for file in &self.files {
            let text = match file {
                _ if file.ends_with(".wasm") => {
                    BASE64_STANDARD.encode(fs::read(self.folder.join(file))?)
                }
                _ if file.starts_with("data/") => fs::read_to_string(self.folder.join(file))?,
                _ => continue,
            };
            let script = format!("document.currentScript.content = {};\n", json!(text));
            self.write(&format!("embed/{file}.js"), &script)?;
        }
        Ok(())
    }
}

fn fingerprint(value: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

fn list(folder: &Path, prefix: &str, files: &mut Vec<String>) -> Result {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let path = format!("{prefix}{}", entry.file_name().to_string_lossy());
        match entry.file_type()?.is_dir() {
            true => list(&entry.path(), &format!("{path}/"), files)?,
            false => files.push(path),
        }
    }
    Ok(())
}
