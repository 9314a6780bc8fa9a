//! What a compiler or a crash said about the copy, as it would have been said about the student's own file.

use std::path::{MAIN_SEPARATOR, Path};

use super::toolchain::Recipe;
use crate::marking::program::{Source, printable_lines};

/// A long message keeps its start, where compilers say most, and its end, where Python does.
const FIRST_LINES: usize = 20;
const LAST_LINES: usize = 8;
const LONGEST_LINE: usize = 300;

pub fn of(said: &str, recipe: &Recipe, folder: &Path, source: &Source) -> Vec<String> {
    let said = said.replace("file://", "").replace(&format!("{}{MAIN_SEPARATOR}", folder.display()), "");
    let copy: Vec<String> = recipe.files.first().map(|(_, text)| printable_lines(text).collect()).unwrap_or_default();
    let mut lines: Vec<String> = Vec::new();
    let mut follows_quote = false;
    for line in printable_lines(said.trim_matches('\n')) {
        // Node quotes the line that it ran, probes and all, and marks a place in that.
        let quoted = line.contains("queens_probe_").then(|| copy.iter().position(|probed| *probed == line)).flatten();
        let is_foreign = line.starts_with(char::is_whitespace)
            && ["QueensProbe", "probe.cjs", "node:internal"].iter().any(|name| line.contains(name));
        if let Some(own) = quoted.and_then(|at| source.lines.get(at)) {
            lines.push(own.clone());
        } else if !is_foreign && !follows_quote {
            lines.push(line.replace(&recipe.name, &source.name).chars().take(LONGEST_LINE).collect());
        }
        follows_quote = quoted.is_some();
    }
    lines.dedup();
    if lines.len() > FIRST_LINES + LAST_LINES {
        lines.splice(FIRST_LINES..lines.len() - LAST_LINES, ["...".to_owned()]);
    }
    lines
}
