//! Reads remarks out of what compilers and sanitizers say.

use std::time::Duration;

use tree_sitter::{Node, Point};

use super::file_source::last_part;
use super::project::{Project, Trial};
use super::recipe::{self, Instrumentation};
use crate::engine::count::Monitor;
use crate::marking::code::Syntax;
use crate::marking::code::syntax::{assigned, children, is_loop, is_value_used, line_of, subscript};
use crate::marking::program::{Given, Location, Remark, RemarkKind};
use crate::text::notation::printable;

/// An index goes out of bounds early or never, and an endless program need not be waited for twice.
pub const CHECKED_RUN_LIMIT: Duration = Duration::from_secs(2);
const MOST_REMARKS: usize = 5;
/// The warnings that tell of a mistake, and not of style.
#[rustfmt::skip]
const TELLING: [&str; 7] = [
    "[-Wuninitialized]", "[-Wempty-body]", "around assignment", "result of an assignment", "[divzero]", "[empty]",
    "with a literal",
];

/// What the compiler's checks found in a program in C or C++.
#[derive(Default)]
pub struct Checked {
    pub remarks: Vec<Remark>,
    /// The sanitizers ran, and neither they nor the compiler found anything.
    pub is_clean: bool,
}

/// Builds a copy with the compiler's checks, and runs it if the sanitizers are there.
pub fn of_checked_copy(project: &Project, given: &Given, monitor: &Monitor) -> Checked {
    let texts = project.texts(&[], Instrumentation::Checked);
    let standard = recipe::standards(project.bundle.language)[0];
    let Ok(build) = project.build(&texts, Instrumentation::Checked, standard, monitor) else {
        return Checked::default();
    };
    let mut remarks = Vec::new();
    let mut has_run = false;
    let trial = project.trial(given);
    let trial = Trial { time_limit: trial.time_limit.min(CHECKED_RUN_LIMIT), ..trial };
    if build.succeeded
        && let Ok(remains) = build.run(&trial, monitor)
    {
        let said = String::from_utf8_lossy(&remains.exit.errors);
        has_run = !said.contains("Sanitizer");
        remarks.extend(of_sanitizer(&said, project));
    }
    remarks.extend(of_warnings(&build.said, project));
    Checked { is_clean: has_run && remarks.is_empty(), remarks }
}

pub fn of_warnings(said: &[u8], project: &Project) -> Vec<Remark> {
    let mut remarks: Vec<Remark> = Vec::new();
    for line in String::from_utf8_lossy(said).lines() {
        let Some((_, words)) = line.split_once("arning: ") else { continue };
        let Some((at, _)) = project.place_in(line) else { continue };
        let kind = if words.contains("[-Wreturn-type]") && words.contains("non-void") {
            no_return(&project.syntaxes[at.file], at.line, project)
        } else if TELLING.iter().any(|sign| words.contains(sign)) {
            let words = words.split(" [-W").next().unwrap_or(words).trim_end_matches(['.', '?']);
            Some(RemarkKind::Warning(printable(words)))
        } else {
            None
        };
        if remarks.len() < MOST_REMARKS && !remarks.iter().any(|remark| remark.at == at) {
            remarks.extend(kind.map(|kind| Remark { at, kind }));
        }
    }
    remarks
}

fn no_return(syntax: &Syntax, line: u32, project: &Project) -> Option<RemarkKind> {
    let holds_line = |node: Node| line_of(node) <= line && line <= node.end_position().row as u32 + 1;
    let function = syntax.functions().filter(|function| holds_line(function.node)).last()?;
    if function.name == "main" {
        return None;
    }
    let mut calls = project.syntaxes.iter().flat_map(|file| file.calls_of(function.name, file.root()));
    Some(RemarkKind::NoReturn {
        function: printable(function.name),
        ends_with_loop: children(function.body).last().is_some_and(|&last| is_loop(last)),
        is_value_used: calls.any(is_value_used),
    })
}

/// A sanitizer stops the program at its first finding.
fn of_sanitizer(said: &str, project: &Project) -> Option<Remark> {
    let (at, column) = said.lines().find_map(|line| project.place_in(line))?;
    let syntax = &project.syntaxes[at.file];
    let is_whole = |node: &Node| subscript(*node).is_some() && node.parent().is_none_or(|it| !is_array_of(it, *node));
    let mut accesses: Vec<Node> = syntax.nodes().filter(|&node| line_of(node) == at.line).filter(is_whole).collect();
    let name = |access: &Node| subscript(*access).map(|it| printable(syntax.text_of(it.array)));

    let finding = said.lines().find_map(|line| line.split_once("runtime error: ")).map(|(_, words)| words);
    let kind = match finding {
        Some(words) if words.contains("out of bounds") => {
            let place = Point::new(at.line as usize - 1, column.unwrap_or(1).saturating_sub(1));
            accesses.retain(|access| access.start_position() <= place && place < access.end_position());
            let is_written = |access: &Node| access.parent().and_then(assigned) == Some(*access);
            RemarkKind::OutOfBounds {
                array: accesses.last().and_then(name),
                writes: accesses.last().is_some_and(is_written),
                is_before_start: words.starts_with("index -"),
            }
        }
        Some(words) => RemarkKind::Warning(printable(words)),
        None if said.contains("-buffer-overflow") || said.contains("-buffer-underflow") => {
            let mut names: Vec<String> = accesses.iter().filter_map(name).collect();
            names.dedup();
            RemarkKind::OutOfBounds {
                array: if names.len() == 1 { names.pop() } else { None },
                writes: said.contains("WRITE of size"),
                is_before_start: ["underflow", "to the left of", "bytes before"].iter().any(|it| said.contains(it)),
            }
        }
        None => return None,
    };
    Some(Remark { at, kind })
}

fn is_array_of(outer: Node, inner: Node) -> bool {
    subscript(outer).is_some() && outer.named_child(0) == Some(inner)
}

impl Project<'_> {
    /// The line of the program that a message names as `file:line`, and the column if that follows.
    pub fn place_in(&self, message: &str) -> Option<(Location, Option<usize>)> {
        self.copy_names.iter().enumerate().find_map(|(file, name)| {
            let (before, after) = message.split_once(&format!("{}:", last_part(name)))?;
            if before.ends_with(char::is_alphanumeric) {
                return None;
            }
            let mut numbers = after.split([':', ' ', ')']);
            let line = numbers.next()?.parse().ok().filter(|&line| line > 0)?;
            Some((Location { file, line }, numbers.next().and_then(|column| column.parse().ok())))
        })
    }
}
