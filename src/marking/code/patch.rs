//! Changes to a text, each made at a place in the original.

use std::ops::Range;

use tree_sitter::Node;

use super::Syntax;
use super::syntax::is_block;
use crate::marking::program::Language;

/// Ends each line that is added to a Python program, so that `probe.py` can give the others their own numbers.
pub const ADDED: &str = "# queens probe";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Patch {
    pub range: Range<usize>,
    pub text: String,
}

impl Patch {
    pub fn insert(at: usize, text: impl Into<String>) -> Self {
        Self { range: at..at, text: text.into() }
    }

    pub fn replace(node: Node, text: impl Into<String>) -> Self {
        Self { range: node.byte_range(), text: text.into() }
    }

    /// Puts code before a statement, on its line. [`Self::close`] must follow, after any patches inside it.
    pub fn open(syntax: &Syntax, statement: Node, code: &str) -> Self {
        let before = syntax.line_before(statement);
        let text = if syntax.language == Language::Python && before.trim().is_empty() {
            format!("{code}  {ADDED}\n{before}")
        } else if needs_braces(syntax, statement) {
            format!("{{{code};")
        } else {
            format!("{code};")
        };
        Self::insert(statement.start_byte(), text)
    }

    pub fn close(syntax: &Syntax, statement: Node) -> Self {
        Self::insert(statement.end_byte(), if needs_braces(syntax, statement) { "}" } else { "" })
    }

    /// Puts code after a statement that stands in a block, or has been opened.
    pub fn after(syntax: &Syntax, statement: Node, code: &str) -> Self {
        let end = statement.end_byte();
        if syntax.language != Language::Python {
            return Self::insert(end, format!(";{code};"));
        }
        Self::insert(syntax.line_end(end), format!("\n{}{code}  {ADDED}", syntax.line_before(statement)))
    }
}

fn needs_braces(syntax: &Syntax, statement: Node) -> bool {
    let is_in_block = statement.parent().is_some_and(|parent| is_block(parent) || parent == syntax.root());
    syntax.language != Language::Python && !is_in_block
}

/// Patches for the same place are made in the order given. One that overlaps another is left out.
pub fn patched(text: &str, mut patches: Vec<Patch>) -> String {
    patches.sort_by_key(|patch| (patch.range.start, patch.range.len()));
    let mut result = String::with_capacity(text.len());
    let mut done = 0;
    for patch in patches {
        if let Some(kept) = text.get(done..patch.range.start) {
            result += kept;
            result += &patch.text;
            done = patch.range.end;
        }
    }
    result + text.get(done..).unwrap_or_default()
}
