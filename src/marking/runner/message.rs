//! What a compiler or a crash said about the copy, as it would have been said about the student's own file.

use std::path::MAIN_SEPARATOR;

use super::file_source::last_part;
use super::project::Project;
use super::toolchain::Toolchain;
use super::workspace::Workspace;
use crate::marking::program::Language;
use crate::text::notation::{decode, printable, printable_lines};

/// A long message keeps its start, where compilers say most, and its end, where Python does.
const FIRST_LINES: usize = 20;
const LAST_LINES: usize = 8;
const LONGEST_LINE: usize = 300;
/// Of a flood, so many bytes at each end are looked at.
const MOST_BYTES: usize = 1 << 16;

pub fn of(said: &[u8], project: &Project, workspace: &Workspace) -> Vec<String> {
    let tail = said.len().saturating_sub(MOST_BYTES).max(said.len().min(MOST_BYTES));
    let said = [&said[..said.len().min(MOST_BYTES)], &said[tail..]].concat();
    let kit = workspace.kit().display().to_string();
    let said = decode(&said).replace("file://", "");

    let mut lines: Vec<String> = Vec::new();
    let mut place = None;
    let mut to_skip = 0;
    for line in printable_lines(said.trim_matches('\n')) {
        if to_skip > 0 {
            to_skip -= 1;
        } else if line.starts_with(&kit) && project.bundle.language == Language::JavaScript {
            // Node heads its message with a place, the line there and a mark under that.
            to_skip = 2;
        } else if line.contains("queens_probe_") && !line.trim_start().starts_with("at ") {
            lines.extend(place.and_then(|(file, number)| own_line(project, file, number)));
            to_skip = 1;
        } else if !is_foreign(&line, &kit) {
            place = project.place_in(&line).map(|(at, _)| (at.file, at.line));
            let line = with_own_names(&without_paths(&line, project, workspace), project);
            lines.push(line.chars().take(LONGEST_LINE).collect());
        }
    }
    lines.dedup();
    if lines.len() > FIRST_LINES + LAST_LINES {
        lines.splice(FIRST_LINES..lines.len() - LAST_LINES, ["...".to_owned()]);
    }
    lines
}

/// A text with nothing in it of where things are on the marker's machine, so that it can be sent to the student.
pub fn without_paths(text: &str, project: &Project, workspace: &Workspace) -> String {
    let own = workspace.own().display().to_string();
    let mut text = text.replace(&format!("{own}{MAIN_SEPARATOR}"), "").replace(&own, ".");
    let toolchain = Toolchain::of(project.bundle.language);
    let installed = toolchain.iter().flat_map(|toolchain| &toolchain.readable).filter_map(|path| path.parent());
    for folder in installed.chain([workspace.folder()]).filter(|folder| folder.parent().is_some()) {
        text = text.replace(&format!("{}{MAIN_SEPARATOR}", folder.display()), &format!("...{MAIN_SEPARATOR}"));
    }
    text
}

fn is_foreign(line: &str, kit: &str) -> bool {
    let is_frame = line.trim_start().starts_with("at ");
    line.contains(kit) || is_frame && ["queensprobe.", "queens_probe_", "node:"].iter().any(|name| line.contains(name))
}

fn own_line(project: &Project, file: usize, number: u32) -> Option<String> {
    printable_lines(project.syntaxes[file].text).nth((number as usize).checked_sub(1)?)
}

fn with_own_names(line: &str, project: &Project) -> String {
    let mut line = line.to_owned();
    for (copy, file) in project.copy_names.iter().zip(&project.bundle.files) {
        line = line.replace(&format!("./{copy}"), copy).replace(last_part(copy), &printable(last_part(&file.path)));
    }
    line
}
