//! Puts probes into a copy of a program. Each line keeps its number: Python's added lines are marked for `probe.py`.

use tree_sitter::Node;

use super::recursion::{self, Recursion};
use super::syntax::{Syntax, ancestors, children, contains, field, is_block, is_function, is_loop};
use crate::marking::program::{Language, Record, Role, Shape, Site, Unfollowed};

const ADDED: &str = "# queens probe";
const FRAME: &str = "queens_probe_frame";

/// The text of the copy, and what its probes mean.
pub struct Probed {
    pub text: String,
    pub shapes: Vec<Shape>,
}

pub fn insert(syntax: &Syntax) -> Result<Probed, Unfollowed> {
    let (mut insertions, mut shapes) = (Vec::new(), Vec::new());
    for recursion in recursion::find(syntax)? {
        let mut prober =
            Prober { syntax, recursion: &recursion, function: shapes.len(), sites: Vec::new(), insertions: Vec::new() };
        prober.body(recursion.body, Role::Entry, recursion.depth.unwrap_or("0"));
        if prober.sites.len() <= Shape::MOST_SITES {
            insertions.append(&mut prober.insertions);
            shapes.push(Shape { sites: prober.sites, ..recursion.shape.clone() });
        }
    }
    if shapes.is_empty() {
        return Err(Unfollowed::Unclear);
    }
    insertions.sort_by_key(|&(at, _)| at);
    let (mut text, mut done) = (String::new(), 0);
    for (at, code) in insertions {
        text += syntax.text.get(done..at).ok_or(Unfollowed::Unclear)?;
        text += &code;
        done = at;
    }
    Ok(Probed { text: text + &syntax.text[done..], shapes })
}

struct Prober<'a> {
    syntax: &'a Syntax<'a>,
    recursion: &'a Recursion<'a>,
    function: usize,
    sites: Vec<Site>,
    /// Code and where it goes. Pieces for the same place stay in this order.
    insertions: Vec<(usize, String)>,
}

impl Prober<'_> {
    /// Probes the start of a function's or a loop's body, and then its statements.
    fn body(&mut self, body: Node, role: Role, value: &str) {
        let code = self.probe(role, body.parent().unwrap_or(body), value);
        let first = if is_block(body) { children(body).first().copied().unwrap_or(body) } else { body };
        self.open(first, &code);
        self.visit(body, false);
        self.close(first);
    }

    /// In a loop of its own, such as a safety test or a printer, only the ways out are worth a probe.
    fn visit(&mut self, node: Node, is_in_other_loop: bool) {
        if node == self.recursion.the_loop {
            return self.the_loop(node);
        }
        let role = match node.kind() {
            "if_statement" => Role::If,
            "return_statement" => Role::Leave,
            "break_statement" if !is_in_other_loop => Role::Leave,
            "continue_statement" if !is_in_other_loop => Role::Continue,
            _ => Role::Other,
        };
        let has_probe = is_statement(node) && (!is_in_other_loop || role == Role::Leave);
        if has_probe {
            let code = self.probe(role, node, "0");
            self.open(node, &code);
        }
        let inner = if is_loop(node) { Vec::from_iter(field(node, &["body"])) } else { children(node) };
        for child in inner.into_iter().filter(|&child| !is_function(child) && !child.kind().starts_with("class")) {
            self.visit(child, is_in_other_loop || is_loop(node));
        }
        if has_probe {
            self.close(node);
        }
    }

    fn the_loop(&mut self, the_loop: Node) {
        // A label must stay next to its loop.
        let whole = the_loop.parent().filter(|parent| parent.kind() == "labeled_statement").unwrap_or(the_loop);
        let start = match self.recursion.bound {
            Some(bound) => self.probe(Role::Bound, the_loop, bound),
            None => self.probe(Role::Other, the_loop, "0"),
        };
        self.open(whole, &start);
        if let Some(body) = field(the_loop, &["body"]) {
            self.body(body, Role::Try, self.recursion.choice);
        }
        let (code, end) = (self.probe(Role::LoopEnd, the_loop, "0"), the_loop.end_byte());
        if self.syntax.language == Language::Python {
            let line_end = self.syntax.text[end..].find('\n').map_or(self.syntax.text.len(), |more| end + more);
            self.insertions.push((line_end, format!("\n{}{code}  {ADDED}", self.line_before(the_loop))));
        } else {
            self.insertions.push((end, format!("{code};")));
        }
        self.close(whole);
    }

    /// Makes a site at a node, and gives the code of its probe.
    fn probe(&mut self, role: Role, node: Node, value: &str) -> String {
        let site = Record::site_number(self.function, self.sites.len());
        let makes = |call: &Node| contains(node, *call) && ancestors(*call).find(|&it| is_statement(it)) == Some(node);
        self.sites.push(Site {
            role,
            line: node.start_position().row as u32 + 1,
            calls: self.recursion.calls.iter().any(makes),
        });
        let (declare, probes, cast) = match self.syntax.language {
            Language::Python => ("", "queens_probe_", ""),
            Language::JavaScript => ("const ", "queens_probe_", ""),
            Language::C | Language::Cpp => ("int ", "queens_probe_", "(int)"),
            Language::Java => ("int ", "QueensProbe.", "(int)"),
        };
        match role {
            Role::Entry => format!("{declare}{FRAME} = {probes}enter({site}, {cast}({value}))"),
            _ => format!("{probes}note({FRAME}, {site}, {cast}({value}))"),
        }
    }

    /// Puts code before a statement. Every `open` has its `close`.
    fn open(&mut self, statement: Node, code: &str) {
        let before = self.line_before(statement);
        let code = match self.syntax.language {
            Language::Python if before.trim().is_empty() => format!("{code}  {ADDED}\n{before}"),
            _ if self.needs_braces(statement) => format!("{{{code};"),
            _ => format!("{code};"),
        };
        self.insertions.push((statement.start_byte(), code));
    }

    fn close(&mut self, statement: Node) {
        if self.needs_braces(statement) {
            self.insertions.push((statement.end_byte(), "}".to_owned()));
        }
    }

    fn needs_braces(&self, statement: Node) -> bool {
        self.syntax.language != Language::Python && !statement.parent().is_some_and(is_block)
    }

    fn line_before(&self, node: Node) -> &str {
        self.syntax.text[..node.start_byte()].rsplit('\n').next().unwrap_or_default()
    }
}

/// Whether a probe may stand before a node.
fn is_statement(node: Node) -> bool {
    let (kind, Some(parent)) = (node.kind(), node.parent()) else { return false };
    let is_declaration =
        matches!(kind, "declaration" | "local_variable_declaration" | "lexical_declaration" | "variable_declaration");
    let is_idle = matches!(kind, "case_statement" | "empty_statement" | "global_statement" | "nonlocal_statement");
    let is_held = matches!(parent.kind(), "labeled_statement" | "init_statement" | "switch_rule");
    (kind.ends_with("_statement") || is_loop(node) || is_declaration && is_block(parent))
        && !(is_block(node) || is_idle || is_held)
}
