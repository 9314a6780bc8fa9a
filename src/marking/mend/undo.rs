//! What is done before the recursive call and undone after it: where one of the two is missing, the other shows it.

use tree_sitter::Node;

use super::edit::Rarity::{Common, Usual};
use super::gap::Gap;
use super::statements::StatementEditor;
use crate::marking::code::syntax::{
    Heading, arguments, assigned, bare, children, descendants, field, is_block, is_loop, subscript,
};
use crate::marking::program::{Language, Topic};

/// A method that puts something in or takes it out, and those that may do the opposite. `@` is that thing.
const OPPOSITES: [(&str, &[&str]); 13] = [
    ("append", &["pop()"]),
    ("push", &["pop()"]),
    ("push_back", &["pop_back()"]),
    ("addLast", &["removeLast()"]),
    ("insert", &["erase(@)"]),
    ("add", &["remove(@)", "delete(@)", "remove(OWNER.size() - 1)"]),
    ("pop", &["append(@)", "push(@)"]),
    ("pop_back", &["push_back(@)"]),
    ("removeLast", &["addLast(@)"]),
    ("erase", &["insert(@)"]),
    ("remove", &["add(@)"]),
    ("discard", &["add(@)"]),
    ("delete", &["add(@)"]),
];
const EMPTY_MARKS: [&str; 7] = [".", "-", "_", "*", "0", "#", " "];

impl<'a> StatementEditor<'a> {
    /// `call` is a statement that holds the recursive call.
    pub fn missing_halves(&mut self, call: Node<'a>) {
        let Some(block) = call.parent().filter(|&parent| is_block(parent)) else { return };
        let siblings = children(block);
        let at = siblings.iter().position(|&sibling| sibling == call).unwrap_or(0);
        let column = self.column_at(call);
        let dos: Vec<Node> = siblings[..at].iter().copied().filter(is_simple).collect();
        let undos: Vec<Node> = siblings[at + 1..].iter().copied().filter(is_simple).collect();

        let missing_undos = self.unmatched(&dos, &undos, column);
        for (after, ways) in &missing_undos {
            let gap = Gap::After(after.unwrap_or(call));
            ways.iter().for_each(|undo| self.fill(gap, undo, Topic::Undo, Common));
        }
        if missing_undos.len() > 1 {
            let all: Vec<String> = missing_undos.iter().map(|(_, ways)| self.ended(&ways[0])).collect();
            self.fill_with_lines(Gap::After(call), &all, Topic::Undo, Usual);
        }
        for (after, ways) in self.unmatched(&undos, &dos, column) {
            let gap = after.map_or(Gap::Before(dos.first().copied().unwrap_or(call)), Gap::After);
            ways.iter().for_each(|done| self.fill(gap, done, Topic::Placing, Common));
        }
        let helper = |statements: &[Node]| statements.iter().find_map(|&it| self.statements_called_by(it));
        if let (Some(placing), Some(lifting)) = (helper(&dos), helper(&undos)) {
            for (these, those, topic) in [(&placing, &lifting, Topic::Undo), (&lifting, &placing, Topic::Placing)] {
                for (after, ways) in self.unmatched(these, those, self.column_at(these[0])) {
                    let gap = after.map_or(Gap::Before(those[0]), Gap::After);
                    ways.iter().for_each(|missing| self.fill(gap, missing, topic, Common));
                }
            }
        }
        self.missing_placement(call, column);
    }

    /// The statements of the helper that this one calls, such as one that puts a queen down; there is at least one.
    fn statements_called_by(&self, statement: Node) -> Option<Vec<Node<'a>>> {
        let helper = self.syntax.function_named(self.syntax.callee(bare(statement))?)?;
        let statements: Vec<Node> = children(helper.body).into_iter().filter(is_simple).collect();
        (!statements.is_empty()).then_some(statements)
    }

    /// For each of `these` whose opposite is not among `those`: which of those it belongs after, if any, and the ways
    /// to write it. The two sides stand in the same order, or in the reverse one.
    fn unmatched(&self, these: &[Node], those: &[Node<'a>], column: &str) -> Vec<(Option<Node<'a>>, Vec<String>)> {
        let opposites: Vec<Vec<String>> = these.iter().map(|&it| self.opposites(bare(it), column)).collect();
        let partner = |ways: &Vec<String>| {
            let is_written = |&it: &Node| ways.iter().any(|way| way.replace(' ', "") == self.syntax.squeezed(bare(it)));
            those.iter().position(is_written)
        };
        let partners: Vec<Option<usize>> = opposites.iter().map(partner).collect();
        let is_reversed = !partners.iter().flatten().is_sorted();
        let mut missing = Vec::new();
        for (at, ways) in opposites.into_iter().enumerate() {
            let neighbour = if is_reversed {
                partners[at..].iter().flatten().next()
            } else {
                partners[..at].iter().flatten().last()
            };
            if partners[at].is_none() && !ways.is_empty() {
                missing.push((neighbour.map(|&neighbour| those[neighbour]), ways));
            }
        }
        missing
    }

    /// An array of columns needs no undo, so nothing shows what should go into it.
    fn missing_placement(&mut self, call: Node<'a>, column: &str) {
        let syntax = self.syntax;
        let Some(function) = syntax.function_around(call) else { return };
        let sets_a_cell = |node: Node| assigned(node).and_then(subscript).is_some();
        if descendants(function.body).filter(|&node| is_loop(node)).flat_map(descendants).any(sets_a_cell) {
            return;
        }
        for array in self.arrays() {
            for row in syntax.parameters(function).into_iter().filter(|&name| name != array) {
                self.fill(Gap::Before(call), &format!("{array}[{row}] = {column}"), Topic::Placing, Usual);
            }
        }
    }

    /// The expressions that may do the opposite of one, the likeliest first.
    fn opposites(&self, done: Node, column: &str) -> Vec<String> {
        let syntax = self.syntax;
        let text = syntax.text_of(done);
        let with = |part: Node, new: &str| {
            [&syntax.text[done.start_byte()..part.start_byte()], new, &syntax.text[part.end_byte()..done.end_byte()]]
                .concat()
        };
        if let Some((variable, heading)) = syntax.step(done) {
            let sign = if heading == Heading::Up { "-=" } else { "+=" };
            return vec![format!("{} {sign} 1", syntax.text_of(variable))];
        }
        if let Some(target) = assigned(done) {
            let mut value = done;
            while assigned(value).is_some()
                && let Some(right) = field(value, &["right"])
            {
                value = right;
            }
            let is_on_board = subscript(target).is_some_and(|it| it.indices.len() > 1);
            return self.other_values(value, is_on_board, column).iter().map(|other| with(value, other)).collect();
        }
        let Some(name) = syntax.callee(done) else { return Vec::new() };
        let owner = text.split_once(&format!(".{name}(")).map(|(owner, _)| owner);
        let put = arguments(done);
        if let (Some(owner), Some((_, methods))) = (owner, OPPOSITES.iter().find(|(method, _)| *method == name)) {
            let put = put.first().map(|&put| syntax.text_of(put)).filter(|put| !put.contains(owner)).unwrap_or(column);
            let is_javascript = syntax.language == Language::JavaScript;
            let is_of_language = |method: &&&str| match method.split('(').next() {
                Some("delete") => is_javascript,
                Some("remove" | "append") => !is_javascript,
                _ => true,
            };
            let call = |method: &&str| format!("{owner}.{}", method.replace('@', put).replace("OWNER", owner));
            return methods.iter().filter(is_of_language).map(call).collect();
        }
        // The opposite of a function of the program's own is itself with another value, or one that is never called.
        let mut calls: Vec<String> = self.uncalled().iter().map(|other| text.replacen(name, other.name, 1)).collect();
        if let Some(&last) = put.last().filter(|last| last.kind() != "identifier") {
            calls.extend(self.other_values(last, false, column).iter().map(|other| with(last, other)));
        }
        calls
    }

    /// What may stand for an empty square or a clear flag where this value stands for the opposite, and the other way.
    fn other_values(&self, value: Node, is_on_board: bool, column: &str) -> Vec<String> {
        let text = self.syntax.text_of(value);
        if let Some(quote @ ('"' | '\'')) = text.chars().next() {
            let is_used =
                |mark: &&str| [format!("'{mark}"), format!("\"{mark}")].iter().any(|it| self.syntax.text.contains(it));
            // The line that is missing may be the only one with a queen's mark.
            let marks = ["Q"]
                .into_iter()
                .chain(EMPTY_MARKS.into_iter().filter(is_used))
                .map(|mark| format!("{quote}{mark}{quote}"));
            return marks.filter(|mark| mark != text).collect();
        }
        let others: &[&str] = match text.to_lowercase().as_str() {
            "true" => &[self.truth(false)],
            "false" => &[self.truth(true)],
            "0" if is_on_board => &["1"],
            "0" => &["1", column],
            "-1" => &[column],
            "1" => &["0"],
            _ if is_on_board => &["0"],
            _ => &["-1", "0"],
        };
        others.iter().map(|&other| other.to_owned()).collect()
    }
}

fn is_simple(statement: &Node) -> bool {
    statement.kind() == "expression_statement"
}
