//! Running programs from the top of the project, with the tool cache first on the path.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

pub struct Shell {
    pub root: PathBuf,
    pub target: PathBuf,
    /// Outside the checkout, so that tools are built once for all clones.
    pub cache: PathBuf,
    path: OsString,
}

impl Shell {
    pub fn new() -> Result<Self> {
        let root =
            Path::new(env!("CARGO_MANIFEST_DIR")).parent().ok_or("no project folder")?.to_owned();
        let variable = |name| env::var_os(name).map(PathBuf::from);
        let user_cache =
            variable("XDG_CACHE_HOME").or_else(|| Some(env::home_dir()?.join(".cache")));
        let cache = (variable("HITDICE_TOOLS").or_else(|| Some(user_cache?.join("hitdice"))))
            .ok_or("Set HITDICE_TOOLS to a folder for the tools.")?;
        let cache = std::path::absolute(cache)?;
        let inherited = env::var_os("PATH").unwrap_or_default();
        let ours = [cache.join("bin"), cache.join("conda/bin"), cache.join("python/bin")];
        let path = env::join_paths(ours.into_iter().chain(env::split_paths(&inherited)))?;
        let target = root.join(variable("CARGO_TARGET_DIR").unwrap_or_else(|| "target".into()));
        Ok(Self { root, target, cache, path })
    }

    /// Where a program is, if it is on the path.
    pub fn find(&self, program: &str) -> Option<PathBuf> {
        let file = format!("{program}{}", env::consts::EXE_SUFFIX);
        env::split_paths(&self.path).map(|folder| folder.join(&file)).find(|path| path.is_file())
    }

    /// A command from words with spaces between them.
    pub fn command(&self, line: &str) -> Command {
        let mut words = line.split(' ');
        let mut command = Command::new(words.next().unwrap_or_default());
        command.args(words).current_dir(&self.root).env("PATH", &self.path);
        // Trunk takes only `true` and `false` here, and refuses the usual `1`.
        if env::var_os("NO_COLOR").is_some() {
            command.env("NO_COLOR", "true");
        }
        command
    }

    pub fn run(&self, line: &str) -> Result {
        finish(&mut self.command(line))
    }

    /// What a command prints, if it runs and succeeds.
    pub fn output(&self, line: &str) -> Option<String> {
        let output = self.command(line).output().ok().filter(|output| output.status.success())?;
        Some(String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }

    pub fn is_root(&self) -> bool {
        self.output("id -u").as_deref() == Some("0")
    }
}

/// Shows a command, runs it, and fails if it does.
pub fn finish(command: &mut Command) -> Result {
    printed(command.stdin(Stdio::inherit()).stdout(Stdio::inherit())).map(drop)
}

/// Like `finish`, but returns what the command prints. Its complaints are still shown.
pub fn printed(command: &mut Command) -> Result<String> {
    let words = std::iter::once(command.get_program()).chain(command.get_args());
    let line = words.map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ");
    eprintln!("$ {line}");
    match command.stderr(Stdio::inherit()).output() {
        Ok(output) if output.status.success() => Ok(String::from_utf8(output.stdout)?),
        Ok(output) => Err(format!("`{line}` failed: {}", output.status).into()),
        Err(error) => Err(format!("`{line}` did not start: {error}").into()),
    }
}
