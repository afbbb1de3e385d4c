//! What is added to Trunk's output after each build: the program, the embed, and the service worker.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs};

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::json;

use crate::program::{self, PARTS};
use crate::shell::{Result, Shell};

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

    // The parts of two releases must never meet, so their folder is named after them all.
    program::page(&shell, &folder.join("program"), is_release)?;
    let program = format!("program-{}", Site::read(folder.join("program"))?.release);
    fs::rename(folder.join("program"), folder.join(&program))?;
    let index = folder.join("index.html");
    fs::write(&index, fs::read_to_string(&index)?.replace("{{program}}", &program))?;

    let site = Site::read(folder)?;
    site.add_embed(&www, &program)?;
    // While developing, every reload must show the latest build.
    site.add_worker(&www, is_release)
}

impl Site {
    fn read(folder: PathBuf) -> Result<Self> {
        let mut files = Vec::new();
        list(&folder, "", &mut files)?;
        files.retain(|file| !["loader.js", "_headers"].contains(&file.as_str()));
        files.sort();
        let mut hasher = DefaultHasher::new();
        for file in &files {
            (file, fs::read(folder.join(file))?).hash(&mut hasher);
        }
        Ok(Self { folder, files, release: format!("{:016x}", hasher.finish()) })
    }

    fn write(&self, path: &str, text: &str) -> Result {
        let path = self.folder.join(path);
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        Ok(fs::write(path, text)?)
    }

    /// A sandboxed frame can load only classic scripts from a host that sends no CORS header, so
    /// the program and each table are wrapped in one.
    fn add_embed(&self, www: &Path, program: &str) -> Result {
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
        self.write(&format!("embed/{program}/page.js"), &self.classic_bindings(program)?)?;
        self.write("embed/start.js", &fs::read_to_string(www.join("embed/start.js"))?)?;

        let index = fs::read_to_string(self.folder.join("index.html"))?;
        let sheets =
            index.split("<style").filter_map(|part| part.split_once("</style>")?.0.split_once('>'));
        let mut styles: String = sheets.map(|(_, rules)| rules).collect();
        styles += &fs::read_to_string(www.join("styles/embed.css"))?;
        let page = fs::read_to_string(www.join("embed/embed.html"))?
            .replace("{{program}}", program)
            .replace("{{release}}", &self.release)
            .replace("/* styles */", &styles);
        self.write("embed.html", &page)
    }

    /// The program's modules as one classic script, which is told how to fetch.
    fn classic_bindings(&self, program: &str) -> Result<String> {
        let read = |name| fs::read_to_string(self.folder.join(program).join(name));
        let has_parts = self.files.contains(&format!("{program}/{PARTS}"));
        let (parts, bindings) =
            (if has_parts { read(PARTS)? } else { String::new() }, read("page.js")?);
        let (bindings, _) = bindings.rsplit_once("export").ok_or("the bindings export nothing")?;
        let mut body = String::from("const parts = {};\n");
        for line in parts.lines().chain(bindings.lines()) {
            body += &match line.split(' ').collect::<Vec<_>>()[..] {
                ["import", "*", "as", name, ..] => format!("const {name} = parts;"),
                ["import", ..] => continue,
                _ => line.replace("export const ", "parts.").replace("import.meta.url", "base"),
            };
            body.push('\n');
        }
        Ok(format!(
            "window.hitdiceInit = (base, fetch) => {{\n\"use strict\";\n{body}return __wbg_init();\n}};\n"
        ))
    }

    fn add_worker(&self, www: &Path, keeps_files: bool) -> Result {
        let files = if keeps_files { &self.files[..] } else { &[] };
        let release = json!({ "id": self.release, "files": files });
        let worker = fs::read_to_string(www.join("offline/worker.js"))?;
        self.write("worker.js", &format!("const RELEASE = {release};\n\n{worker}"))
    }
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
