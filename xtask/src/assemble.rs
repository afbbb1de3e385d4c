//! What is added to Trunk's output after each build: the embed, and the service worker.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs};

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::json;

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
    let www = Shell::new()?.root.join("www");
    let folder = env::var_os("TRUNK_STAGING_DIR").ok_or("Trunk runs this task after a build.")?;
    let site = Site::read(folder.into())?;
    site.add_embed(&www)?;
    // While developing, every reload must show the latest build.
    site.add_worker(&www, env::var("TRUNK_PROFILE").is_ok_and(|it| it == "release"))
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
    fn add_embed(&self, www: &Path) -> Result {
        let wasm = self.files.iter().find(|file| file.ends_with("_bg.wasm")).ok_or("no wasm")?;
        let wrap = |file: &str, text: String| {
            self.write(
                &format!("embed/{file}.js"),
                &format!("document.currentScript.content = {};\n", json!(text)),
            )
        };
        wrap(wasm, BASE64_STANDARD.encode(fs::read(self.folder.join(wasm))?))?;
        for table in self.files.iter().filter(|file| file.starts_with("data/")) {
            wrap(table, fs::read_to_string(self.folder.join(table))?)?;
        }

        let bindings = wasm.replace("_bg.wasm", ".js");
        let module = fs::read_to_string(self.folder.join(&bindings))?;
        let (body, _) = module.rsplit_once("export").ok_or("the bindings export nothing")?;
        let body = body.replace("import.meta.url", "location.href");
        let script = format!(
            "window.hitdiceInit = (() => {{\n\"use strict\";\n{body}\nreturn __wbg_init;\n}})();\n"
        );
        self.write(&format!("embed/{bindings}"), &script)?;
        self.write("embed/start.js", &fs::read_to_string(www.join("embed/start.js"))?)?;

        let index = fs::read_to_string(self.folder.join("index.html"))?;
        let sheets =
            index.split("<style").filter_map(|part| part.split_once("</style>")?.0.split_once('>'));
        let mut styles: String = sheets.map(|(_, rules)| rules).collect();
        styles += &fs::read_to_string(www.join("styles/embed.css"))?;
        let page = fs::read_to_string(www.join("embed/embed.html"))?
            .replace("{{bindings}}", &bindings)
            .replace("{{wasm}}", wasm)
            .replace("{{release}}", &self.release)
            .replace("/* styles */", &styles);
        self.write("embed.html", &page)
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
