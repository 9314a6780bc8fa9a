//! A Jupyter notebook as one Python program: its code cells in order.

use serde_json::Value;

use super::Patch;
use super::syntax::{Syntax, children};

/// The magics that only time the code after them.
const TIMERS: [&str; 3] = ["time", "timeit", "capture"];
/// The magics that people write without their `%`.
const COMMANDS: [&str; 6] = ["pip", "conda", "cd", "ls", "pwd", "matplotlib"];
/// Stands before each line that is not run.
const NOT_RUN: &str = "pass  # not run: ";

pub struct Notebook {
    pub text: String,
    /// The byte at which each cell ends.
    pub cell_ends: Vec<usize>,
}

pub enum NotebookError {
    Damaged,
    /// Its kernel is for this language, which is not Python.
    Language(String),
}

pub fn read(json: &str) -> Result<Notebook, NotebookError> {
    let json: Value = serde_json::from_str(json).map_err(|_| NotebookError::Damaged)?;
    let metadata = &json["metadata"];
    let language = metadata["kernelspec"]["language"].as_str().or(metadata["language_info"]["name"].as_str());
    if let Some(language) = language.filter(|language| !language.to_lowercase().contains("python")) {
        return Err(NotebookError::Language(language.to_owned()));
    }
    let mut notebook = Notebook { text: String::new(), cell_ends: Vec::new() };
    for cell in json["cells"].as_array().ok_or(NotebookError::Damaged)?.iter().filter(|it| it["cell_type"] == "code") {
        let source: String = match &cell["source"] {
            Value::Array(lines) => lines.iter().filter_map(Value::as_str).collect(),
            whole => whole.as_str().unwrap_or_default().to_owned(),
        };
        notebook.text += &cell_as_python(&source);
        notebook.cell_ends.push(notebook.text.len());
        notebook.text.push('\n');
    }
    Ok(notebook)
}

/// Whether a notebook's text has a line that is not run, and that may have printed an answer.
pub fn leaves_something_out(text: &str) -> bool {
    let mut left_out =
        text.lines().filter_map(|line| Some(line.split_once(NOT_RUN)?.1.trim_start_matches(['%', '!', ' '])));
    left_out.any(|line| !COMMANDS.iter().chain(&TIMERS[..1]).any(|command| line.split(' ').next() == Some(command)))
}

fn cell_as_python(source: &str) -> String {
    let cell_magic = source.trim_start().strip_prefix("%%").and_then(|rest| rest.split_whitespace().next());
    if cell_magic.is_some_and(|magic| !TIMERS.contains(&magic)) {
        return source.lines().map(|line| format!("{NOT_RUN}{line}\n")).collect();
    }
    // A notebook takes the indentation of a cell's first line off all its lines.
    let indent = source.lines().find(|line| !line.trim().is_empty()).map_or("", indentation);
    source.lines().map(|line| line_as_python(line.strip_prefix(indent).unwrap_or(line)) + "\n").collect()
}

fn indentation(line: &str) -> &str {
    &line[..line.len() - line.trim_start().len()]
}

/// A line for the notebook or its shell is not run. What it only times is.
fn line_as_python(line: &str) -> String {
    let code = line.trim();
    let is_name = |text: &str| !text.is_empty() && text.chars().all(|c| c.is_alphanumeric() || "_.".contains(c));
    let assignment = code.split_once('=').filter(|(name, _)| is_name(name.trim()));
    let value = assignment.map_or(code, |(_, value)| value.trim_start());
    if value.starts_with("%time ") {
        return line.replacen("%time ", "", 1);
    }
    let is_shell = value.starts_with('!') && !value.starts_with("!=");
    let is_magic =
        value.strip_prefix('%').is_some_and(|rest| rest.starts_with(|c: char| c.is_alphabetic() || c == '%'));
    let is_help = code.contains('?') && is_name(code.trim_matches('?'));
    let (first_word, rest) = code.split_once(' ').unwrap_or((code, ""));
    let is_command = line == line.trim_start()
        && COMMANDS.contains(&first_word)
        && rest.starts_with(|c: char| c.is_alphabetic() || "./~".contains(c));
    if is_shell || is_magic || is_help || is_command {
        format!("{}{NOT_RUN}{code}", indentation(line))
    } else {
        line.to_owned()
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_only_a_notebook_understands_is_left_out() {
        for line in ["! pip install x", "!ls", "pip install x", "x = !cmd", "len?", "?len", "%matplotlib inline"] {
            assert_eq!(cell_as_python(line), format!("{NOT_RUN}{line}\n"));
        }
        for python in ["pip = 3", "x = a % b", "if a \\\n  != b: pass", "print('why?')", "ls", "x = (a\n  % b)"] {
            assert_eq!(cell_as_python(python), format!("{python}\n"));
        }
        assert_eq!(cell_as_python("r = %time f()"), "r = f()\n");
        assert_eq!(cell_as_python("\n  if a:\n    b"), "\nif a:\n  b\n");
    }

    #[test]
    fn installing_and_timing_print_no_answer() {
        assert!(!leaves_something_out(&cell_as_python("%%time\n! pip install x\nsolve()")));
        assert!(leaves_something_out(&cell_as_python("!python solve.py")));
        assert!(leaves_something_out(&cell_as_python("%timeit solve()")));
    }
}
