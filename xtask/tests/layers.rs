//! No folder of modules may be in a circle of imports.
//!
//! The compiler forbids a circle of crates, but not one inside a crate. This test reads every
//! `crate::` and `super::` path in the source. Files in one folder may use each other freely, but
//! if a folder uses something beside it, then that must not use the folder, directly or not.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// A module's path from the root of its crate, such as `["rules", "to_hit"]`.
type Module = Vec<String>;

/// The text of each module of a crate, without its comments and its unit tests.
type Crate = BTreeMap<Module, String>;

fn read(folder: &Path, parent: &[String], modules: &mut Crate) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
        let is_the_parent = ["lib", "main", "mod"].contains(&name.as_str());
        let module =
            [parent, if is_the_parent { &[] } else { std::slice::from_ref(&name) }].concat();
        if path.is_dir() {
            read(&path, &module, modules);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let text = fs::read_to_string(&path).unwrap();
            let code = text.lines().take_while(|line| *line != "#[cfg(test)]");
            let code = code.filter(|line| !line.trim_start().starts_with("//"));
            modules.entry(module).or_default().extend(code.flat_map(|line| [line, " "]));
        }
    }
}

/// Reads `a::{b, c::d}` from the start of `text` as `a::b` and `a::c::d`, and returns the rest.
fn expand<'a>(text: &'a str, mut path: Module, paths: &mut Vec<Module>) -> &'a str {
    let text = text.trim_start();
    if let Some(mut rest) = text.strip_prefix('{') {
        while !rest.trim_start().starts_with('}') {
            rest = expand(rest, path.clone(), paths);
            rest = rest[rest.find([',', '}']).unwrap()..].trim_start_matches(',');
        }
        return &rest.trim_start()[1..];
    }
    let (word, rest) =
        text.split_at(text.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap());
    match word {
        "crate" => path.clear(),
        "super" => _ = path.pop(),
        "self" => {}
        _ => path.push(word.to_owned()),
    }
    match rest.strip_prefix("::") {
        Some(rest) => expand(rest, path, paths),
        None => {
            paths.push(path);
            rest
        }
    }
}

/// The paths in a module's text that start with `start`.
fn paths_from(start: &str, module: &Module, text: &str) -> Vec<Module> {
    let mut paths = Vec::new();
    for (place, _) in text.match_indices(start) {
        if !text[..place].ends_with(|c: char| c.is_alphanumeric() || "_:".contains(c)) {
            expand(&text[place..], module.clone(), &mut paths);
        }
    }
    paths
}

/// The paths by which a module names things in its own children.
fn paths_into_children(modules: &Crate, module: &Module) -> Vec<Module> {
    let children =
        modules.keys().filter(|it| it.len() == module.len() + 1 && it.starts_with(module));
    let paths = |child: &Module| {
        paths_from(&format!("{}::", child[module.len()]), module, &modules[module])
    };
    children.flat_map(paths).collect()
}

/// The module that defines what `path` names, even where its parent passes it on with `pub use`.
fn definer(modules: &Crate, path: &Module) -> Module {
    let length = (0..=path.len()).rfind(|&length| modules.contains_key(&path[..length])).unwrap();
    let module = path[..length].to_vec();
    let is_the_item =
        |inner: &Module| path.get(length).is_some_and(|item| inner.last() == Some(item));
    let passed_on = paths_into_children(modules, &module).into_iter().find(is_the_item);
    passed_on.map_or(module, |inner| definer(modules, &inner))
}

/// Each import, as an arrow between two things in the same folder. `mod.rs` is one of those things.
fn arrows(modules: &Crate) -> BTreeSet<(Module, Module)> {
    let mut arrows = BTreeSet::new();
    for (module, text) in modules {
        let mut paths =
            ["crate::", "super::"].map(|start| paths_from(start, module, text)).concat();
        paths.extend(paths_into_children(modules, module));
        for used in paths.iter().map(|path| definer(modules, path)) {
            let shared = module.iter().zip(&used).take_while(|(a, b)| a == b).count();
            let within = |path: &Module| match path.get(shared) {
                Some(_) => path[..=shared].to_vec(),
                None => [path, &["mod.rs".to_owned()][..]].concat(),
            };
            arrows.extend((used != *module).then(|| (within(module), within(&used))));
        }
    }
    arrows
}

/// The shortest circle through each folder that is in one, such as `a -> b -> a`.
fn circles(modules: &Crate) -> Vec<String> {
    let arrows = arrows(modules);
    let folders: BTreeSet<_> = modules.keys().filter_map(|it| Some(it.split_last()?.1)).collect();
    let circle = |folder: &[String]| {
        let (mut trails, mut seen) = (vec![vec![folder]], BTreeSet::new());
        while !trails.is_empty() {
            let trail = trails.remove(0);
            for (_, next) in arrows.iter().filter(|(from, _)| trail.last() == Some(&&from[..])) {
                let longer = [&trail[..], &[next]].concat();
                if next == folder {
                    return Some(
                        longer.iter().map(|it| it.join("/")).collect::<Vec<_>>().join(" -> "),
                    );
                }
                trails.extend(seen.insert(next).then_some(longer));
            }
        }
        None
    };
    folders.into_iter().filter_map(circle).collect()
}

#[test]
fn no_folder_is_in_a_circle_of_imports() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    let crates = fs::read_dir(root.join("crates")).unwrap().map(|entry| entry.unwrap().path());
    let mut found = Vec::new();
    for folder in crates.chain([root.to_owned()]) {
        let mut modules = Crate::new();
        read(&folder.join("src"), &[], &mut modules);
        found.extend(circles(&modules).iter().map(|it| format!("{}: {it}", folder.display())));
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn a_circle_is_found_through_braces_and_through_what_a_parent_passes_on() {
    let module = |(path, text): (&str, &str)| {
        (path.split_terminator('/').map(str::to_owned).collect(), text.to_owned())
    };
    let mut modules: Crate = [
        ("", "pub use game::Game;"),
        ("game", "use crate::{rules::{self, hit::Hit}, words};"),
        ("rules", ""),
        ("rules/hit", "use super::super::words::Word;"),
        ("words", ""),
    ]
    .map(module)
    .into();
    assert_eq!(circles(&modules), [""; 0]);
    modules.extend([module(("words", "fn name(game: &crate::Game) {}"))]);
    assert_eq!(circles(&modules), ["rules -> words -> game -> rules"]);
}
