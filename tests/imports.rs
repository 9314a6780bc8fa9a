//! Imports point one way: down the layers, and never in a circle among the modules of a folder.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

/// Each may import those after it.
const LAYERS: [&str; 7] = ["front", "marking", "screens", "widget", "story", "text", "engine"];

/// `["screens", "ui", "board"]`.
type Module = Vec<String>;

fn source() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

fn files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

fn module_of(file: &Path) -> Module {
    let path = file.strip_prefix(source()).unwrap().with_extension("");
    path.iter().map(|part| part.to_string_lossy().into_owned()).filter(|part| part != "mod").collect()
}

/// The paths in some code that begin with `crate` or `super`, with `a::{b, c}` as `a::b` and `a::c`.
fn paths(code: &str) -> Vec<String> {
    let mut paths = Vec::new();
    for (at, _) in code.match_indices("crate::").chain(code.match_indices("super::")) {
        if code[..at].ends_with("::") {
            continue;
        }
        let rest = &code[at..];
        let end = rest.find(|c: char| !c.is_alphanumeric() && c != '_' && c != ':').unwrap();
        let (stem, after) = rest.split_at(end);
        match after.strip_prefix('{').and_then(|group| group.split_once('}')) {
            Some((group, _)) => paths.extend(group.split(',').map(|name| format!("{stem}{}", name.trim()))),
            None => paths.push(stem.to_owned()),
        }
    }
    paths
}

fn resolve(path: &str, from: &Module) -> Module {
    let mut module = from.clone();
    for part in path.split("::") {
        match part {
            "crate" => module.clear(),
            "super" => _ = module.pop(),
            name => module.push(name.to_owned()),
        }
    }
    module
}

/// Each import, as the two modules of one folder at which the ways to its ends part. Tests may import anything.
fn imports() -> BTreeSet<(Module, Module)> {
    let files = files(&source());
    let modules: BTreeSet<Module> = files.iter().map(|file| module_of(file)).collect();
    let mut imports = BTreeSet::new();
    for file in files.iter().filter(|file| !file.ends_with("tests.rs") && !file.ends_with("lib.rs")) {
        let text = fs::read_to_string(file).unwrap().replace("\r\n", "\n");
        let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        let from = module_of(file);
        for path in paths(code) {
            let to = resolve(&path, &from);
            let parting = from.iter().zip(&to).position(|(one, other)| one != other);
            if let Some(at) = parting.filter(|&at| modules.contains(&to[..=at])) {
                imports.insert((from[..=at].to_vec(), to[..=at].to_vec()));
            }
        }
    }
    imports
}

#[test]
fn a_layer_imports_only_those_below_it() {
    let rank = |layer: &Module| LAYERS.iter().position(|name| *name == layer[0]).expect("it is in a layer");
    let between_layers: Vec<_> = imports().into_iter().filter(|(from, _)| from.len() == 1).collect();
    assert!(between_layers.len() >= LAYERS.len(), "no imports were found");
    for (from, to) in between_layers {
        assert!(rank(&from) < rank(&to), "{from:?} imports {to:?}");
    }
}

#[test]
fn only_the_asciicast_uses_the_terminals_widgets() {
    for file in
        files(&source().join("screens")).into_iter().filter(|file| !file.starts_with(source().join("screens/ui")))
    {
        let text = fs::read_to_string(&file).unwrap();
        let uses_them = ["screens::ui", "super::ui", "crate::widget", "ratatui"].iter().any(|name| text.contains(name));
        assert_eq!(uses_them, file.ends_with("export/cast.rs"), "{file:?}");
    }
}

#[test]
fn no_modules_import_each_other_in_a_circle() {
    // An import of a module that imports nothing is on no circle, nor is one by a module that nothing imports.
    let mut left = imports();
    loop {
        let before = left.clone();
        left.retain(|(from, to)| {
            before.iter().any(|(next, _)| next == to) && before.iter().any(|(_, last)| last == from)
        });
        if left == before {
            break;
        }
    }
    let circles: Vec<String> =
        left.iter().map(|(from, to)| format!("{} -> {}", from.join("/"), to.join("/"))).collect();
    assert!(circles.is_empty(), "{circles:#?}");
}
