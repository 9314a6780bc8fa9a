//! The edits to try among statements: a missing `return`, one statement too many, one in the wrong place.
//!
//! `undo`, `calls` and `omissions` add to these the statements that may have been left out.

use std::collections::BTreeSet;

use tree_sitter::Node;

use super::edit::Rarity::{Common, Evident, Rare, Unusual, Usual};
use super::edit::{Edit, Rarity};
use super::expressions::prints;
use super::gap::{Gap, ONE_LEVEL, indent, leaves};
use crate::marking::code::syntax::{
    Function, Heading, ancestors, assigned, bare, children, descendants, field, is_block, is_loop, is_statement,
    is_value_used, subscript,
};
use crate::marking::code::{Patch, Syntax};
use crate::marking::program::{Language, Topic};

/// The edits for each statement of a file.
pub fn all(syntax: &Syntax) -> Vec<Edit> {
    let mut editor = StatementEditor { syntax, edits: Vec::new() };
    for statement in syntax.nodes().filter(|&node| is_statement(node) && !node.kind().contains("import")) {
        let function = syntax.function_around(statement);
        editor.remove_or_move(statement);
        editor.jumps(statement);
        editor.loop_steps(statement);
        editor.missing_else(statement);
        if let Some(function) = function {
            editor.endings(statement, function);
            editor.around_the_call(statement, function);
        }
    }
    editor.missing_calls();
    editor.omissions();
    editor.edits
}

pub struct StatementEditor<'a> {
    pub syntax: &'a Syntax<'a>,
    edits: Vec<Edit>,
}

impl<'a> StatementEditor<'a> {
    pub fn is_python(&self) -> bool {
        self.syntax.language == Language::Python
    }

    /// Code as a statement.
    pub fn ended(&self, code: &str) -> String {
        if self.is_python() { code.to_owned() } else { format!("{code};") }
    }

    /// The lines of an `if` with one statement under it.
    pub fn guarded(&self, condition: &str, code: &str) -> Vec<String> {
        if self.is_python() {
            vec![format!("if {condition}:"), format!("{ONE_LEVEL}{code}")]
        } else {
            vec![format!("if ({condition}) {code};")]
        }
    }

    pub fn truth(&self, value: bool) -> &'static str {
        match (self.syntax.language, value) {
            (Language::Python, true) => "True",
            (Language::Python, false) => "False",
            (Language::C, true) if !self.syntax.text.contains("true") => "1",
            (Language::C, false) if !self.syntax.text.contains("true") => "0",
            (_, true) => "true",
            (_, false) => "false",
        }
    }

    /// `row += 1`, as the language has it.
    pub fn stepped(&self, variable: &str, heading: Heading) -> String {
        let sign = if heading == Heading::Up { '+' } else { '-' };
        if self.is_python() { format!("{variable} {sign}= 1") } else { format!("{variable}{sign}{sign}") }
    }

    pub fn returns_a_value(&self, function: Function) -> bool {
        descendants(function.body).any(|node| node.kind() == "return_statement" && !children(node).is_empty())
    }

    /// Whether a node is under an `if` of a recursive function, outside its loop.
    pub fn is_in_base_case(&self, node: Node) -> bool {
        let Some(function) = self.syntax.function_around(node) else { return false };
        let around = || ancestors(node).take_while(|&outer| outer != function.node);
        self.syntax.is_recursive(function)
            && around().any(|outer| outer.kind() == "if_statement")
            && !around().any(is_loop)
    }

    pub fn fill(&mut self, gap: Gap, code: &str, topic: Topic, rarity: Rarity) {
        self.fill_with_lines(gap, &[self.ended(code)], topic, rarity);
    }

    pub fn fill_with_lines(&mut self, gap: Gap, lines: &[String], topic: Topic, rarity: Rarity) {
        let rarity = if gap.is_hole() && rarity != Rare { Evident } else { rarity };
        self.edits.push(Edit { patch: gap.filled(self.syntax, lines), topic, rarity });
    }

    fn replace(&mut self, statement: Node, text: String, topic: Topic, rarity: Rarity) {
        self.edits.push(Edit::replace(statement, text, topic, rarity));
    }

    fn remove_or_move(&mut self, statement: Node) {
        let syntax = self.syntax;
        let Some(block) = statement.parent() else { return };
        let siblings = children(block);
        let is_simple = matches!(statement.kind(), "expression_statement" | "return_statement" | "break_statement");
        if !is_simple {
            return;
        }
        // To print less is to change the task.
        let ends_function =
            statement.kind() == "return_statement" && block.parent().and_then(|it| syntax.function(it)).is_some();
        if !descendants(statement).any(|node| prints(syntax, node)) && !ends_function {
            let stand_in = match (is_block(block), self.is_python()) {
                (_, true) if siblings.len() == 1 || !syntax.line_before(statement).trim().is_empty() => "pass",
                (false, false) => ";",
                _ => "",
            };
            let rarity = if statement.kind() == "expression_statement" { Rare } else { Unusual };
            self.replace(statement, stand_in.to_owned(), Topic::Statements, rarity);
        }
        if !is_block(block) {
            return;
        }
        let text = syntax.text_of(statement);
        let at = siblings.iter().position(|&sibling| sibling == statement).unwrap_or(0);
        let mut moved = |range: std::ops::Range<usize>, text: String, rarity: Rarity| {
            self.edits.push(Edit { patch: Patch { range, text }, topic: Topic::Statements, rarity });
        };
        // Past its neighbour, or into the end of that.
        if let Some(&before) = at.checked_sub(1).and_then(|at| siblings.get(at)) {
            let between = &syntax.text[before.end_byte()..statement.start_byte()];
            let range = before.start_byte()..statement.end_byte();
            moved(range, [text, between, syntax.text_of(before)].concat(), Rare);
            let body = field(before, &["consequence", "body"]).filter(|&body| is_block(body));
            if let Some(&last) = body.map(children).unwrap_or_default().last() {
                let closing = &syntax.text[last.end_byte()..before.end_byte()];
                let inside = format!("\n{}{text}{closing}", indent(syntax, last));
                moved(last.end_byte()..statement.end_byte(), inside, Unusual);
            }
        }
        // Out of the end of its block.
        if let Some(outer) = block.parent().filter(|&outer| is_statement(outer) && at > 0 && at + 1 == siblings.len()) {
            let closing = &syntax.text[statement.end_byte()..outer.end_byte()];
            let outside = format!("{closing}\n{}{text}", indent(syntax, outer));
            moved(siblings[at - 1].end_byte()..outer.end_byte(), outside, Usual);
        }
    }

    fn jumps(&mut self, statement: Node) {
        let is_in_loop = ancestors(statement).any(is_loop);
        match statement.kind() {
            "break_statement" => self.replace(statement, self.ended("continue"), Topic::Statements, Common),
            "continue_statement" => self.replace(statement, self.ended("break"), Topic::Statements, Usual),
            "return_statement" if is_in_loop => self.replace(statement, self.ended("continue"), Topic::Return, Usual),
            _ => {}
        }
    }

    /// A statement that is indented like the body of the `if` before it.
    fn missing_else(&mut self, statement: Node) {
        let syntax = self.syntax;
        let Some(before) = statement.prev_named_sibling().filter(|it| it.kind() == "if_statement") else { return };
        let is_indented = syntax.line_before(statement).len() > indent(syntax, before).len();
        if is_indented && field(before, &["alternative"]).is_none() {
            self.fill_with_lines(Gap::After(before), &["else".to_owned()], Topic::Statements, Usual);
        }
    }

    /// A loop's variable that is not its own, is not moved on before a `continue`, or is not set back for a new row.
    fn loop_steps(&mut self, statement: Node) {
        let syntax = self.syntax;
        if let Some(start) = field(statement, &["initializer", "init"]).map(bare).filter(|&it| assigned(it).is_some()) {
            let declare = if syntax.language == Language::JavaScript { "let" } else { "int" };
            self.replace(start, format!("{declare} {}", syntax.text_of(start)), Topic::LoopRange, Usual);
        }
        let Some(the_loop) = ancestors(statement).find(|&node| is_loop(node)) else { return };
        let steps = || descendants(the_loop).filter_map(|node| Some((node, syntax.step(node)?)));
        if statement.kind() == "continue_statement" && the_loop.kind() == "while_statement" {
            for (step, _) in steps() {
                self.fill(Gap::Before(statement), syntax.text_of(step), Topic::LoopRange, Usual);
            }
        }
        if let Some((row, Heading::Up)) = syntax.step(bare(statement)) {
            let is_of_row =
                |cell: &Node| subscript(*cell).is_some_and(|it| syntax.text_of(it.indices[0]) == syntax.text_of(row));
            let cells: BTreeSet<&str> =
                steps().map(|(_, (cell, _))| cell).filter(is_of_row).map(|it| syntax.text_of(it)).collect();
            for cell in cells {
                self.fill(Gap::After(statement), &format!("{cell} = -1"), Topic::LoopRange, Usual);
                self.fill(Gap::After(statement), &format!("{cell} = 0"), Topic::LoopRange, Usual);
            }
        }
    }

    /// What may be missing at the end of an `if` or of a function.
    fn endings(&mut self, statement: Node<'a>, function: Function<'a>) {
        let syntax = self.syntax;
        let Some(parent) = statement.parent() else { return };
        let is_last = !is_block(parent) || children(parent).last() == Some(&statement);
        let owner = if is_block(parent) { parent.parent() } else { Some(parent) };
        let Some(owner) = owner.filter(|&owner| owner.kind() == "if_statement" || owner == function.node) else {
            return;
        };
        if is_last && !leaves(statement) {
            let calls = syntax.calls_of(function.name, syntax.root());
            // An online judge calls its function from outside.
            let is_value_wanted = calls.is_empty() && function.name != "main" || calls.into_iter().any(is_value_used);
            let rarity = if self.is_in_base_case(statement) || owner == function.node { Common } else { Unusual };
            let mut values = vec![self.truth(owner != function.node), self.truth(owner == function.node)];
            if is_value_wanted {
                values.extend(self.counters(function.body));
                if owner == function.node {
                    values.extend(self.variables_at(Gap::After(statement)));
                }
                for value in values {
                    self.fill(Gap::After(statement), &format!("return {value}"), Topic::Return, rarity);
                }
            } else if owner != function.node {
                self.fill(Gap::After(statement), "return", Topic::Return, rarity);
            }
            if ancestors(statement).any(is_loop) {
                self.fill(Gap::After(statement), "break", Topic::Statements, Unusual);
            }
        }
    }

    /// The statement that makes the recursive call: what is done with its result, and the undo after it.
    fn around_the_call(&mut self, statement: Node<'a>, function: Function<'a>) {
        let syntax = self.syntax;
        let comes_back = |call: &Node| {
            let callee = syntax.callee(*call).and_then(|name| syntax.function_named(name));
            callee.is_some_and(|it| it.node == function.node || !syntax.calls_of(function.name, it.body).is_empty())
        };
        if is_loop(statement) {
            return;
        }
        let Some(call) = descendants(statement).find(comes_back) else { return };
        let text = syntax.text_of(call);
        let on_success = self.return_on_success(text).join(&format!("\n{}", indent(syntax, statement)));
        if statement.kind() == "return_statement" {
            self.replace(statement, on_success, Topic::Return, Common);
            self.replace(statement, self.ended(text), Topic::Return, Usual);
        } else if bare(statement) == call {
            self.replace(statement, on_success, Topic::Return, Usual);
            for counter in self.counters(function.body) {
                self.replace(statement, self.ended(&format!("{counter} += {text}")), Topic::Return, Usual);
            }
        }
        self.missing_halves(statement);
    }
}
