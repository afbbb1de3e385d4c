//! Running programs from the top of the project, with the tool cache first on the path.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

/// Where Cargo, conda and Python put programs in the tool cache.
const TOOL_FOLDERS: &[&str] = match cfg!(windows) {
    true => &["bin", "conda", "conda/bin", "conda/Library/bin", "conda/Scripts", "python/Scripts"],
    false => &["bin", "conda/bin", "python/bin"],
};

/// What a program's file name can end in. On Windows, npm is `npm.cmd` and conda is `conda.bat`.
const ENDINGS: &[&str] = if cfg!(windows) { &[".exe", ".cmd", ".bat"] } else { &[""] };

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
        let ours = TOOL_FOLDERS.iter().map(|folder| cache.join(folder));
        let path = env::join_paths(ours.chain(env::split_paths(&inherited)))?;
        let target = root.join(variable("CARGO_TARGET_DIR").unwrap_or_else(|| "target".into()));
        Ok(Self { root, target, cache, path })
    }

    /// Where a program is, if it is on the path.
    pub fn find(&self, program: &str) -> Option<PathBuf> {
        find_in(&self.path, program, ENDINGS)
    }

    /// A command from words with spaces between them.
    pub fn command(&self, line: &str) -> Command {
        let mut words = line.split(' ');
        let program = words.next().unwrap_or_default();
        // Windows finds a program by its bare name only if that ends in `.exe`.
        let found = self.find(program).filter(|_| cfg!(windows));
        let mut command = Command::new(found.unwrap_or_else(|| program.into()));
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

fn find_in(path: &OsStr, program: &str, endings: &[&str]) -> Option<PathBuf> {
    env::split_paths(path).find_map(|folder| {
        let mut files = endings.iter().map(|ending| folder.join(format!("{program}{ending}")));
        files.find(|file| file.is_file())
    })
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_program_is_found_under_any_of_its_endings() {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR"));
        let find = |endings| find_in(folder.as_os_str(), "Cargo", endings);
        assert_eq!(find(&[".exe", ".toml"]), Some(folder.join("Cargo.toml")));
        assert_eq!(find(&[".exe"]), None);
    }
}
