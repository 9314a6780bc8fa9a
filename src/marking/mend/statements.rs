//! The edits to try among statements: a missing undo or `return`, one too many, one in the wrong place.

use std::collections::BTreeSet;

use tree_sitter::Node;

use super::edit::Rarity::{Common, Rare, Unusual, Usual};
use super::edit::{Edit, Rarity};
use super::expressions::prints;
use crate::marking::code::syntax::{
    Function, Heading, ancestors, arguments, assigned, bare, children, descendants, field, is_block, is_loop,
    is_statement, is_value_used, subscript,
};
use crate::marking::code::{Patch, Syntax};
use crate::marking::program::{Language, Topic};

/// A method that puts something in, and those that may take it out again. `@` is what was put in.
const UNDOING: [(&str, &[&str]); 6] = [
    ("append", &["pop()"]),
    ("push", &["pop()"]),
    ("push_back", &["pop_back()"]),
    ("addLast", &["removeLast()"]),
    ("insert", &["erase(@)"]),
    ("add", &["remove(@)", "delete(@)", "remove(OWNER.size() - 1)"]),
];
/// What marks a queen or a flag, and what may clear it.
const CLEARING: [(&str, &[&str]); 4] = [("1", &["0"]), ("0", &["1"]), ("true", &["false"]), ("false", &["true"])];

/// The edits for each statement of a file.
pub fn all(syntax: &Syntax) -> Vec<Edit> {
    let mut editor = StatementEditor { syntax, edits: Vec::new() };
    for statement in syntax.nodes().filter(|&node| is_statement(node) && !node.kind().contains("import")) {
        let function = syntax.function_around(statement);
        editor.remove_or_move(statement);
        editor.jumps(statement);
        editor.loop_steps(statement);
        editor.missing_steps(statement);
        if let Some(function) = function {
            editor.endings(statement, function);
            editor.around_the_call(statement, function);
        }
    }
    editor.edits
}

struct StatementEditor<'a> {
    syntax: &'a Syntax<'a>,
    edits: Vec<Edit>,
}

impl<'a> StatementEditor<'a> {
    fn is_python(&self) -> bool {
        self.syntax.language == Language::Python
    }

    /// Code as a statement.
    fn ended(&self, code: &str) -> String {
        if self.is_python() { code.to_owned() } else { format!("{code};") }
    }

    fn truth(&self, value: bool) -> &'static str {
        match (self.syntax.language, value) {
            (Language::Python, true) => "True",
            (Language::Python, false) => "False",
            (Language::C, true) if !self.syntax.text.contains("true") => "1",
            (Language::C, false) if !self.syntax.text.contains("true") => "0",
            (_, true) => "true",
            (_, false) => "false",
        }
    }

    fn add(&mut self, after: Node, code: &str, topic: Topic, rarity: Rarity) {
        self.edits.push(Edit::add_after(self.syntax, after, &[self.ended(code)], topic, rarity));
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

    /// A variable that a `while` tests, and that its body forgets to move on.
    fn missing_steps(&mut self, statement: Node) {
        let syntax = self.syntax;
        let Some(condition) = field(statement, &["condition"]) else { return };
        let Some(body) = field(statement, &["body"]) else { return };
        if statement.kind() != "while_statement" || !is_block(body) {
            return;
        }
        let Some(&last) = children(body).last() else { return };
        for name in descendants(condition).filter(|node| node.kind() == "identifier") {
            let name = syntax.text_of(name);
            if !descendants(body).filter_map(assigned).any(|target| syntax.text_of(target) == name) {
                for sign in ["+=", "-="] {
                    self.add(last, &format!("{name} {sign} 1"), Topic::LoopRange, Usual);
                }
            }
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
                let step = self.ended(syntax.text_of(step));
                self.edits.push(Edit::add_before(syntax, statement, &step, Topic::LoopRange, Usual));
            }
        }
        if let Some((row, Heading::Up)) = syntax.step(bare(statement)) {
            let is_of_row =
                |cell: &Node| subscript(*cell).is_some_and(|it| syntax.text_of(it.indices[0]) == syntax.text_of(row));
            let cells: BTreeSet<&str> =
                steps().map(|(_, (cell, _))| cell).filter(is_of_row).map(|it| syntax.text_of(it)).collect();
            for cell in cells {
                self.add(statement, &format!("{cell} = -1"), Topic::Value, Usual);
                self.add(statement, &format!("{cell} = 0"), Topic::Value, Usual);
            }
        }
    }

    /// What may be missing at the end of an `if` or of a function.
    fn endings(&mut self, statement: Node, function: Function) {
        let syntax = self.syntax;
        let Some(parent) = statement.parent() else { return };
        let is_last = !is_block(parent) || children(parent).last() == Some(&statement);
        let owner = if is_block(parent) { parent.parent() } else { Some(parent) };
        let Some(owner) = owner.filter(|&owner| owner.kind() == "if_statement" || owner == function.node) else {
            return;
        };
        let is_recursive = !syntax.calls_of(function.name, function.body).is_empty();
        let is_base_case = owner != function.node && is_recursive && !ancestors(statement).any(is_loop);
        let leaves = matches!(statement.kind(), "return_statement" | "break_statement" | "continue_statement");
        if is_last && !leaves {
            let is_value_wanted = syntax.calls_of(function.name, syntax.root()).into_iter().any(is_value_used);
            let rarity = if is_base_case || owner == function.node { Common } else { Unusual };
            let mut values = vec![self.truth(owner != function.node), self.truth(owner == function.node)];
            if is_value_wanted {
                values.extend(self.counters(function.body));
                for value in values {
                    self.add(statement, &format!("return {value}"), Topic::Return, rarity);
                }
            } else if owner != function.node {
                self.add(statement, "return", Topic::Return, rarity);
            }
            if ancestors(statement).any(is_loop) {
                self.add(statement, "break", Topic::Statements, Unusual);
            }
        }
        if is_base_case && (!is_block(parent) || children(parent).first() == Some(&statement)) {
            for name in self.counters(syntax.root()) {
                let count = self.ended(&format!("{name} += 1"));
                self.edits.push(Edit::add_before(syntax, statement, &count, Topic::Statements, Unusual));
            }
        }
    }

    /// The names under a node that start at 0, or are declared outside all functions, and are no loop's variable.
    fn counters(&self, under: Node) -> BTreeSet<&'a str> {
        let syntax = self.syntax;
        let counter = |node: Node| {
            let name = field(node, &["left", "name", "declarator"])?;
            let is_zero = field(node, &["right", "value"]).is_some_and(|value| syntax.text_of(value) == "0");
            let is_plain = subscript(name).is_none() && !ancestors(node).any(is_loop);
            (is_zero && is_plain).then(|| syntax.text_of(name))
        };
        let mut counters: BTreeSet<&str> = descendants(under).filter_map(counter).collect();
        let declarations =
            children(under).into_iter().filter(|node| node.kind() == "declaration" && under == syntax.root());
        let names = declarations.flat_map(children).filter(|node| node.kind() == "identifier");
        counters.extend(names.map(|name| syntax.text_of(name)));
        counters
    }

    /// The statement that makes the recursive call: what is done with its result, and the undo after it.
    fn around_the_call(&mut self, statement: Node, function: Function) {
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
        let truth = self.truth(true);
        let on_success = if self.is_python() {
            format!("if {text}:\n{}    return {truth}", indent(syntax, statement))
        } else {
            format!("if ({text}) return {truth};")
        };
        if statement.kind() == "return_statement" {
            self.replace(statement, on_success, Topic::Return, Common);
            self.replace(statement, self.ended(text), Topic::Return, Usual);
        } else if bare(statement) == call {
            self.replace(statement, on_success, Topic::Return, Usual);
            for counter in self.counters(function.body) {
                self.replace(statement, self.ended(&format!("{counter} += {text}")), Topic::Return, Usual);
            }
        }

        let Some(block) = statement.parent().filter(|&parent| is_block(parent)) else { return };
        let siblings = children(block);
        let before = siblings.iter().take_while(|&&sibling| sibling != statement);
        let is_there = |undo: &String| syntax.squeezed(block).contains(&undo.replace(char::is_whitespace, ""));
        let mut all = Vec::new();
        for undos in before.map(|&sibling| self.undos(bare(sibling))).collect::<Vec<_>>() {
            if undos.iter().any(is_there) {
                continue;
            }
            all.extend(undos.first().map(|undo| self.ended(undo)));
            for undo in undos {
                self.add(statement, &undo, Topic::Undo, Common);
            }
        }
        if all.len() > 1 {
            self.edits.push(Edit::add_after(syntax, statement, &all, Topic::Undo, Usual));
        }
    }

    /// The expressions that may undo one, the likeliest first.
    fn undos(&self, done: Node) -> Vec<String> {
        let syntax = self.syntax;
        let text = syntax.text_of(done);
        let with = |part: Node, new: &str| {
            [&syntax.text[done.start_byte()..part.start_byte()], new, &syntax.text[part.end_byte()..done.end_byte()]]
                .concat()
        };
        if let Some((variable, heading)) = syntax.step(done) {
            return vec![format!(
                "{} {} 1",
                syntax.text_of(variable),
                if heading == Heading::Up { "-=" } else { "+=" }
            )];
        }
        if assigned(done).is_some() {
            let mut value = done;
            while assigned(value).is_some()
                && let Some(right) = field(value, &["right"])
            {
                value = right;
            }
            let is_on_board = assigned(done).and_then(subscript).is_some_and(|it| it.indices.len() > 1);
            return self.cleared(value, is_on_board).iter().map(|cleared| with(value, cleared)).collect();
        }
        let Some(name) = syntax.callee(done) else { return Vec::new() };
        let owner = text.split_once(&format!(".{name}(")).map(|(owner, _)| owner);
        let put = arguments(done);
        if let (Some(owner), Some((_, undoing))) = (owner, UNDOING.iter().find(|(method, _)| *method == name)) {
            let put = put.first().map_or("", |&put| syntax.text_of(put));
            let mut undos: Vec<String> =
                undoing.iter().map(|it| format!("{owner}.{}", it.replace('@', put).replace("OWNER", owner))).collect();
            undos
                .retain(|undo| undo.contains(".delete(") == (syntax.language == Language::JavaScript && name == "add"));
            return undos;
        }
        // A function of the program's own is undone by itself with another value, or by one that is never called.
        let unused =
            syntax.functions().filter(|it| it.name != "main" && syntax.calls_of(it.name, syntax.root()).is_empty());
        let mut undos: Vec<String> = unused.map(|other| text.replacen(name, other.name, 1)).collect();
        if let Some(&last) = put.last().filter(|last| last.kind() != "identifier") {
            undos.extend(self.cleared(last, false).iter().map(|cleared| with(last, cleared)));
        }
        undos
    }

    /// What may stand for an empty square or a clear flag, where this value stands for the opposite.
    fn cleared(&self, value: Node, is_on_board: bool) -> Vec<String> {
        let text = self.syntax.text_of(value);
        if let Some((_, cleared)) = CLEARING.iter().find(|(set, _)| *set == text.to_lowercase()) {
            let cleared = cleared.iter().map(|&it| if it.len() > 1 { self.truth(it == "true") } else { it });
            return cleared.map(str::to_owned).collect();
        }
        match text.chars().next() {
            Some(quote @ ('"' | '\'')) => {
                let is_used = |mark: &&str| {
                    [format!("'{mark}"), format!("\"{mark}")].iter().any(|it| self.syntax.text.contains(it))
                };
                [".", "-", "_", "*", "0", "#", " "]
                    .into_iter()
                    .filter(is_used)
                    .map(|it| format!("{quote}{it}{quote}"))
                    .collect()
            }
            _ if is_on_board => vec!["0".to_owned()],
            _ => vec!["-1".to_owned(), "0".to_owned()],
        }
    }
}

/// The white space that a node's line starts with.
fn indent<'a>(syntax: &Syntax<'a>, node: Node) -> &'a str {
    let before = syntax.line_before(node);
    &before[..before.len() - before.trim_start().len()]
}
