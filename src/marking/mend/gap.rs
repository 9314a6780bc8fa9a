//! The places where a statement may be missing, and how one is put there.

use tree_sitter::Node;

use crate::marking::code::syntax::{children, descendants, field, is_block, is_function, is_loop, is_statement};
use crate::marking::code::{Patch, Syntax};
use crate::marking::program::Language;

pub const ONE_LEVEL: &str = "    ";

#[derive(Clone, Copy)]
pub enum Gap<'a> {
    Before(Node<'a>),
    After(Node<'a>),
    /// In a block that is empty.
    Inside(Node<'a>),
    /// Under an `if`, an `else` or a loop with no braces, which has taken for its body this statement that is not
    /// indented under it.
    Above(Node<'a>),
}

impl<'a> Gap<'a> {
    /// Those under a node, but not in the functions that it holds, nor after a statement that leaves.
    pub fn all(syntax: &Syntax, under: Node<'a>) -> Vec<Self> {
        let inner: Vec<Node> = descendants(under).filter(|&node| is_function(node)).collect();
        let is_own = |node: &Node| !inner.iter().any(|it| it.byte_range().contains(&node.start_byte()));
        let mut gaps = Vec::new();
        for node in descendants(under).filter(is_own) {
            let is_listed = node.parent().is_some_and(|parent| is_block(parent) || parent == syntax.root());
            if is_block(node) && children(node).is_empty() {
                gaps.push(Self::Inside(node));
            } else if is_statement(node) && is_listed {
                if !follows_a_statement(node) && node.start_byte() > 0 {
                    gaps.push(Self::Before(node));
                }
                if !leaves(node) {
                    gaps.push(Self::After(node));
                }
            } else if is_statement(node) && is_taken_by_mistake(syntax, node) {
                gaps.push(Self::Above(node));
            }
        }
        gaps
    }

    /// The layout shows that something is missing here.
    pub const fn is_hole(self) -> bool {
        matches!(self, Self::Inside(_) | Self::Above(_))
    }

    pub const fn node(self) -> Node<'a> {
        match self {
            Self::Before(node) | Self::After(node) | Self::Inside(node) | Self::Above(node) => node,
        }
    }

    /// Puts lines here, laid out as their neighbours are.
    pub fn filled(self, syntax: &Syntax, lines: &[String]) -> Patch {
        let node = self.node();
        let before = syntax.line_before(node);
        let starts_its_line = before.trim().is_empty();
        let is_in_block = node.parent().is_some_and(|parent| is_block(parent) || parent == syntax.root());
        let is_python = syntax.language == Language::Python;
        let in_one_line = lines.join(if is_python { "; " } else { " " });
        let on_own_lines = |at: usize, indent: &str| {
            Patch::insert(at, lines.iter().map(|line| format!("\n{indent}{line}")).collect::<String>())
        };
        let ends_its_line = |at: usize| {
            let rest = syntax.text[at..syntax.line_end(at)].trim();
            rest.is_empty() || rest.starts_with(['#', '/'])
        };
        let end_of_last_line = (node.start_byte() - before.len()).saturating_sub(1);
        let text = syntax.text_of(node);
        match self {
            Self::After(_) if is_in_block && starts_its_line && ends_its_line(node.end_byte()) => {
                on_own_lines(syntax.line_end(node.end_byte()), before)
            }
            Self::After(_) if is_python => Patch::insert(node.end_byte(), format!("; {in_one_line}")),
            Self::After(_) if is_in_block => Patch::insert(node.end_byte(), format!(" {in_one_line}")),
            Self::After(_) => Patch::replace(node, format!("{{ {text} {in_one_line} }}")),

            Self::Before(_) if !is_in_block => Patch::replace(node, format!("{{ {in_one_line} {text} }}")),
            Self::Before(_) if starts_its_line => on_own_lines(end_of_last_line, before),
            Self::Before(_) if is_python => Patch::insert(node.start_byte(), format!("{in_one_line}; ")),
            Self::Before(_) => Patch::insert(node.start_byte(), format!("{in_one_line} ")),

            Self::Inside(_) if ends_its_line(node.start_byte() + 1) => {
                on_own_lines(syntax.line_end(node.start_byte()), &format!("{}{ONE_LEVEL}", indent(syntax, node)))
            }
            Self::Inside(_) => Patch::insert(node.start_byte() + 1, format!(" {in_one_line} ")),
            Self::Above(_) => {
                let owner = node.parent().unwrap_or(node);
                let head_end = node.prev_sibling().unwrap_or(owner).end_byte();
                on_own_lines(syntax.line_end(head_end), &format!("{}{ONE_LEVEL}", indent(syntax, owner)))
            }
        }
    }
}

pub fn leaves(statement: Node) -> bool {
    matches!(statement.kind(), "return_statement" | "break_statement" | "continue_statement")
}

fn follows_a_statement(node: Node) -> bool {
    let mut before = std::iter::successors(node.prev_named_sibling(), Node::prev_named_sibling);
    before.find(|it| !it.kind().ends_with("comment")).is_some_and(is_statement)
}

fn is_taken_by_mistake(syntax: &Syntax, statement: Node) -> bool {
    let Some(owner) = statement.parent() else { return false };
    let is_body = field(owner, &["consequence", "body"]) == Some(statement);
    let has_body = owner.kind() == "if_statement" || is_loop(owner);
    let before = syntax.line_before(statement);
    (has_body && is_body || owner.kind() == "else_clause")
        && before.trim().is_empty()
        && before.len() <= indent(syntax, owner).len()
}

/// The white space that a node's line starts with.
pub fn indent<'a>(syntax: &Syntax<'a>, node: Node) -> &'a str {
    let before = syntax.line_before(node);
    &before[..before.len() - before.trim_start().len()]
}
