//! A Jupyter notebook as one Python program: its code cells in order.

use serde_json::Value;

use super::Patch;
use super::syntax::{Syntax, children};

/// The magics that only time the code after them.
const TIMERS: [&str; 3] = ["time", "timeit", "capture"];

pub struct Notebook {
    pub text: String,
    /// The byte at which each cell ends.
    pub cell_ends: Vec<usize>,
}

/// `None` if it is no notebook.
pub fn read(json: &str) -> Option<Notebook> {
    let json: Value = serde_json::from_str(json).ok()?;
    let mut notebook = Notebook { text: String::new(), cell_ends: Vec::new() };
    for cell in json["cells"].as_array()?.iter().filter(|cell| cell["cell_type"] == "code") {
        let source: String = match &cell["source"] {
            Value::Array(lines) => lines.iter().filter_map(Value::as_str).collect(),
            whole => whole.as_str().unwrap_or_default().to_owned(),
        };
        let cell_magic = source.trim_start().strip_prefix("%%").and_then(|rest| rest.split_whitespace().next());
        let is_python = cell_magic.is_none_or(|magic| TIMERS.contains(&magic));
        for line in source.lines() {
            notebook.text += &if is_python { as_python(line) } else { format!("# {line}") };
            notebook.text.push('\n');
        }
        notebook.cell_ends.push(notebook.text.len());
        notebook.text.push('\n');
    }
    Some(notebook)
}

/// A line for the notebook or its shell is not run. What it only times is.
fn as_python(line: &str) -> String {
    let code = line.trim_start();
    let indent = &line[..line.len() - code.len()];
    let is_magic = code
        .strip_prefix(['%', '!'])
        .is_some_and(|rest| rest.starts_with(|c: char| c.is_alphabetic() || "%./".contains(c)));
    match code.strip_prefix("%time ") {
        Some(timed) => format!("{indent}{}", timed.trim_start()),
        None if is_magic => format!("{indent}pass  # {code}"),
        None => line.to_owned(),
    }
}

/// Prints the value that a cell ends with, as the notebook would show it.
pub fn displays(syntax: &Syntax, cell_ends: &[usize]) -> Vec<Patch> {
    let statements = children(syntax.root());
    let mut patches = Vec::new();
    let mut start = 0;
    for &end in cell_ends {
        let last = statements.iter().rfind(|statement| (start..end).contains(&statement.start_byte()));
        if let Some(&last) = last.filter(|last| last.kind() == "expression_statement")
            && !last.named_child(0).is_some_and(|inner| inner.kind().contains("assignment"))
            && !syntax.text[last.end_byte()..].starts_with(';')
        {
            patches.push(Patch::insert(last.start_byte(), "queens_probe_show(("));
            patches.push(Patch::insert(last.end_byte(), "))"));
        }
        start = end;
    }
    patches
}
