//! The edits to try in an expression: an operator, a bound, an index, a name, a copy.

use std::collections::BTreeSet;

use tree_sitter::Node;

use super::edit::Rarity::{Common, Evident, Rare, Unusual, Usual};
use super::edit::{Edit, Rarity};
use crate::marking::code::Syntax;
use crate::marking::code::syntax::{
    Heading, Operation, ancestors, arguments, assigned, children, contains, descendants, field, is_call, is_function,
    is_loop, is_number, is_statement, operation, subscript,
};
use crate::marking::program::{Language, Topic};

#[rustfmt::skip]
const SIGNS: [(&str, &str, Rarity); 37] = [
    ("<", "<=", Common), ("<=", "<", Common), (">", ">=", Common), (">=", ">", Common), ("==", "!=", Usual),
    ("!=", "==", Usual), ("===", "!==", Usual), ("!==", "===", Usual), ("<", ">", Usual), (">", "<", Usual),
    ("<=", ">=", Usual), (">=", "<=", Usual), (">", "==", Unusual), ("<", "==", Unusual), ("<=", "==", Unusual),
    (">=", "==", Unusual), ("<", ">=", Rare), (">=", "<", Rare), ("+", "-", Common), ("-", "+", Common),
    ("++", "--", Usual), ("--", "++", Usual), ("+=", "-=", Usual), ("-=", "+=", Usual), ("=", "+=", Unusual),
    ("&&", "||", Common), ("||", "&&", Common), ("and", "or", Common), ("or", "and", Common), ("*", "+", Rare),
    ("|", "&", Usual), ("&", "|", Usual), ("<<", ">>", Usual), (">>", "<<", Usual), ("not in", "in", Usual),
    ("in", "not in", Usual), ("+", "*", Rare),
];
const OPPOSITES: [(&str, &str); 4] = [("true", "false"), ("false", "true"), ("True", "False"), ("False", "True")];
const PRINTERS: [&str; 7] = ["print", "println", "printf", "puts", "putchar", "log", "write"];
const SMALLEST_SIZE: i32 = 4;
pub const STORERS: [&str; 4] = ["append", "push", "add", "addLast"];

/// The edits for each expression of a file.
pub fn all(syntax: &Syntax) -> Vec<Edit> {
    let mut editor = Editor { syntax, edits: Vec::new() };
    for node in syntax.nodes() {
        // Where `row` and `row + 1` both mend `row - 1`, the first is meant.
        if let Some(operation) = operation(node) {
            editor.sums(node, operation);
        }
        editor.signs(node);
        editor.constants(node);
        editor.names(node);
        editor.conditions(node);
        editor.orders(node);
        editor.copies(node);
        editor.ranges(node);
    }
    editor.edits
}

/// Whether a node prints.
pub fn prints(syntax: &Syntax, node: Node) -> bool {
    let is_stream = operation(node).is_some_and(|it| it.sign == "<<") && syntax.text_of(node).contains("cout");
    is_stream || syntax.callee(node).is_some_and(|name| PRINTERS.contains(&name))
}

pub struct Editor<'a> {
    pub syntax: &'a Syntax<'a>,
    edits: Vec<Edit>,
}

impl<'a> Editor<'a> {
    pub fn offer(&mut self, node: Node, text: impl Into<String>, rarity: Rarity) {
        let topic = self.topic(node);
        // What is printed may be wrongly picked, but a number is not mended by printing another.
        let is_printed = ancestors(node).any(|outer| prints(self.syntax, outer));
        if !is_printed || matches!(topic, Topic::Index | Topic::Condition | Topic::LoopRange | Topic::Arguments) {
            self.edits.push(Edit::replace(node, text, topic, rarity));
        }
    }

    /// What an expression is there for.
    fn topic(&self, node: Node) -> Topic {
        let mut inner = node;
        for outer in ancestors(node) {
            let is_part = |name: &str| field(outer, &[name]) == Some(inner);
            if subscript(outer).is_some() && outer.named_child(0) != Some(inner) {
                return Topic::Index;
            } else if is_loop(outer) && !is_part("body") || outer.kind() == "for_in_clause" {
                return Topic::LoopRange;
            } else if is_part("condition") || operation(inner).is_some_and(|it| it.compares()) && !is_loop_head(inner) {
                return Topic::Condition;
            } else if is_call(outer)
                && self.syntax.callee(outer).is_some_and(|it| self.syntax.function_named(it).is_some())
            {
                return Topic::Arguments;
            } else if outer.kind() == "return_statement" {
                return Topic::Return;
            } else if is_statement(inner) || is_function(outer) {
                break;
            }
            inner = outer;
        }
        Topic::Value
    }

    fn signs(&mut self, node: Node) {
        let is_operation = operation(node).is_some() || assigned(node).is_some();
        if !is_operation || prints(self.syntax, node) {
            return;
        }
        let Some(sign) = node.children(&mut node.walk()).find(|child| !child.is_named()) else { return };
        let with_sign = |text: &str, new: &str| {
            [&text[node.start_byte()..sign.start_byte()], new, &text[sign.end_byte()..node.end_byte()]].concat()
        };
        let text = self.syntax.text;
        // `board[i][j] >= 1` may do, but nobody means it.
        let asks_what_stands_there = operation(node).is_some_and(|it| {
            let is_text = self.syntax.text_of(it.right).starts_with(['"', '\'']);
            it.compares() && !is_loop_head(node) && (is_text || subscript(it.left).is_some() && is_number(it.right))
        });
        for (_, new, rarity) in SIGNS.into_iter().filter(|&(old, ..)| old == sign.kind()) {
            let rarity = match new {
                "==" if asks_what_stands_there => Common,
                "<=" | ">=" if asks_what_stands_there => Unusual,
                _ => rarity,
            };
            if !self.turns_against_its_loop(node, new) {
                self.offer(node, with_sign(text, new), rarity);
            }
        }
        let is_statement = node.parent().is_some_and(|parent| parent.kind() == "expression_statement");
        match sign.kind() {
            "=" if ancestors(node).any(|outer| field(outer, &["condition"]).is_some_and(|it| contains(it, node))) => {
                self.offer(node, with_sign(text, "=="), Common);
                self.offer(node, with_sign(text, "!="), Usual);
            }
            "==" if is_statement => self.offer(node, with_sign(text, "="), Common),
            _ => {}
        }
    }

    /// Whether a sign would have a loop that counts up test for a lower bound, or the other way. Such a loop never
    /// runs, which may hide a slip in it and is no mend.
    fn turns_against_its_loop(&self, comparison: Node, sign: &str) -> bool {
        let syntax = self.syntax;
        let Some(the_loop) = ancestors(comparison).find(|&outer| is_statement(outer)).filter(|&it| is_loop(it)) else {
            return false;
        };
        let Some(Operation { left, .. }) = operation(comparison).filter(|it| it.compares()) else { return false };
        let steps = descendants(the_loop).filter_map(|node| syntax.step(node));
        let headings: Vec<Heading> =
            steps.filter(|&(it, _)| syntax.text_of(it) == syntax.text_of(left)).map(|(_, heading)| heading).collect();
        match headings[..] {
            [Heading::Up] => sign.starts_with('>'),
            [Heading::Down] => sign.starts_with('<'),
            _ => false,
        }
    }

    fn constants(&mut self, node: Node) {
        let text = self.syntax.text_of(node);
        if let Some((_, opposite)) = OPPOSITES.iter().find(|(word, _)| *word == text && node.child_count() == 0) {
            self.offer(node, *opposite, Common);
        } else if is_number(node)
            && let Ok(number) = text.parse::<i32>()
        {
            // A larger number that is given a name, or passed to one of the program's functions, is N.
            let is_named = node
                .parent()
                .is_some_and(|parent| field(parent, &["declarator", "name"]).is_some() || assigned(parent).is_some());
            if number >= SMALLEST_SIZE
                && matches!((self.topic(node), is_named), (Topic::Value, true) | (Topic::Arguments, _))
            {
                return;
            }
            let rarity = if number.abs() <= 2 { Usual } else { Unusual };
            let starts_count = self.starts_count(node);
            for other in [number - 1, number + 1].into_iter().filter(|&other| other == 0 || !starts_count) {
                self.offer(node, other.to_string(), if other < 0 { Unusual } else { rarity });
            }
        } else if is_mark(self.syntax, node) {
            let marks = self.syntax.nodes().filter(|&other| is_mark(self.syntax, other));
            let marks: BTreeSet<&str> = marks.map(|other| self.syntax.text_of(other)).collect();
            for other in marks.into_iter().filter(|&other| other != text) {
                self.offer(node, other, Unusual);
            }
        }
    }

    /// Whether a number is the first value of a variable that is printed. To start a count from anything but 0 would
    /// only make up for a mistake somewhere else.
    fn starts_count(&self, number: Node) -> bool {
        let syntax = self.syntax;
        let start = number.parent().filter(|&parent| !syntax.text_of(parent).contains("+="));
        let name = start.and_then(|start| field(start, &["left", "declarator", "name"]));
        let Some(name) = name.map(|name| syntax.text_of(name)) else { return false };
        let is_printed = |node: Node| {
            let is_index = node.parent().and_then(subscript).is_some();
            !is_index && ancestors(node).any(|outer| prints(syntax, outer))
        };
        self.topic(number) == Topic::Value
            && syntax.nodes().any(|node| syntax.text_of(node) == name && is_printed(node))
    }

    /// Another name in the place of one, or one more or less.
    fn names(&mut self, node: Node) {
        let syntax = self.syntax;
        let text = syntax.text_of(node);
        let Some(parent) = node.parent() else { return };
        let is_array = |node: Node| node.parent().and_then(subscript).is_some_and(|it| it.array == node);
        if is_array(node) {
            for other in self.neighbours(node, is_array).into_iter().filter(|&other| other != text) {
                self.offer(node, other, Unusual);
            }
        }
        if !is_amount(syntax, node) {
            return;
        }
        let is_summed = operation(parent).is_some_and(|it| !it.compares());
        let is_last_term = !is_summed || operation(parent).is_some_and(|it| it.right == node && !is_number(it.left));
        // Nobody writes `j + 1 >= 1` for `j >= 0`.
        let faces_a_number = operation(parent).is_some_and(|it| it.compares() && is_number(it.right));
        if is_last_term
            && !faces_a_number
            && !operation(parent).is_some_and(|it| matches!(it.sign, "*" | "/" | "<<" | ">>"))
        {
            let rarity = if is_summed { Unusual } else { Usual };
            self.offer(node, format!("{text} + 1"), rarity);
            self.offer(node, format!("{text} - 1"), rarity);
        }
        if node.kind() == "identifier" {
            let is_name = |other: Node| other.kind() == "identifier" && is_amount(syntax, other);
            for other in self.neighbours(node, is_name).into_iter().filter(|&other| other != text) {
                self.offer(node, other, Unusual);
            }
        }
    }

    /// The texts of the nodes of some kind in the same function.
    fn neighbours(&self, node: Node, is_wanted: impl Fn(Node) -> bool) -> BTreeSet<&'a str> {
        let scope = self.syntax.function_around(node).map_or(self.syntax.root(), |function| function.body);
        descendants(scope).filter(|&other| is_wanted(other)).map(|other| self.syntax.text_of(other)).collect()
    }

    fn sums(&mut self, node: Node, Operation { left, sign, right }: Operation) {
        let syntax = self.syntax;
        let text = syntax.text_of(node);
        let left_text = syntax.text_of(left);
        let right_text = syntax.text_of(right);
        if matches!(sign, "+" | "-") && right_text == "1" {
            self.offer(node, left_text, Common);
        }
        if sign != "-" || is_number(right) {
            return;
        }
        match operation(left) {
            None => self.offer(node, format!("{right_text} - {left_text}"), Usual),
            Some(sum) if sum.sign == "+" => {
                let [offset, first] = [sum.left, sum.right].map(|term| syntax.text_of(term));
                self.offer(node, format!("{offset} + {right_text} - {first}"), Usual);
            }
            Some(_) => {}
        }
        let wrapper = node.parent().filter(|parent| parent.kind() == "parenthesized_expression").unwrap_or(node);
        if wrapper.parent().and_then(operation).is_some_and(|it| it.compares()) {
            let abs = if matches!(syntax.language, Language::Java | Language::JavaScript) { "Math.abs" } else { "abs" };
            self.offer(wrapper, format!("{abs}({text})"), Common);
        }
    }

    /// Two indices, or two arguments, the other way round.
    fn orders(&mut self, node: Node) {
        let syntax = self.syntax;
        let called = syntax.callee(node).and_then(|name| syntax.function_named(name));
        let (parts, parameters) = match (subscript(node), called) {
            (Some(subscript), _) => (subscript.indices, Vec::new()),
            (None, Some(function)) => (arguments(node), syntax.parameters(function)),
            (None, None) => return,
        };
        for pair in parts.windows(2) {
            let text = syntax.text;
            let swapped = [
                &text[node.start_byte()..pair[0].start_byte()],
                syntax.text_of(pair[1]),
                &text[pair[0].end_byte()..pair[1].start_byte()],
                syntax.text_of(pair[0]),
                &text[pair[1].end_byte()..node.end_byte()],
            ];
            let topic = if is_call(node) { Topic::Arguments } else { Topic::Index };
            let names = [pair[1], pair[0]].map(|part| syntax.text_of(part));
            let fits_the_parameters = parameters.windows(2).any(|two| two == names);
            let rarity = if fits_the_parameters { Evident } else { Usual };
            self.edits.push(Edit::replace(node, swapped.concat(), topic, rarity));
        }
    }

    fn copies(&mut self, node: Node) {
        let syntax = self.syntax;
        let is_stored = syntax.callee(node).is_some_and(|name| STORERS.contains(&name));
        let stored = match arguments(node)[..] {
            [stored] if is_stored => stored,
            _ if node.kind() == "yield" && children(node).len() == 1 => children(node)[0],
            _ => return,
        };
        let text = syntax.text_of(stored);
        let name = text.trim_end_matches("[:]").trim_end_matches(".copy()").trim_end_matches(".slice()");
        if !name.chars().all(|c| c.is_alphanumeric() || matches!(c, '_' | '.')) {
            return;
        }
        for copy in copies_of(syntax, name) {
            self.edits.push(Edit::replace(stored, copy, Topic::Copy, Common));
        }
    }

    /// A range of Python's that leaves out 0, or that counts down with no step.
    fn ranges(&mut self, node: Node) {
        let syntax = self.syntax;
        let (Some("range"), [start, end]) = (syntax.callee(node), &arguments(node)[..]) else { return };
        match [*start, *end].map(|bound| syntax.text_of(bound)) {
            ["1", end] => self.offer(node, format!("range({end})"), Common),
            [start, end @ ("-1" | "0")] => self.offer(node, format!("range({start}, {end}, -1)"), Common),
            _ => {}
        }
    }
}

/// The expressions that may copy a list or a board.
pub fn copies_of(syntax: &Syntax, name: &str) -> Vec<String> {
    let copies: &[&str] = match syntax.language {
        Language::Python => &["@[:]", "[row[:] for row in @]", "[\"\".join(row) for row in @]"],
        Language::JavaScript => &["[...@]", "@.map(row => [...row])"],
        Language::Java if syntax.text.contains("import java.util.*") || syntax.text.contains("ArrayList;") => {
            &["new ArrayList<>(@)", "@.clone()"]
        }
        Language::Java => &["new java.util.ArrayList<>(@)", "@.clone()"],
        Language::C | Language::Cpp => &[],
    };
    copies.iter().map(|copy| copy.replace('@', name)).collect()
}

fn is_loop_head(node: Node) -> bool {
    ancestors(node).find(|&outer| is_statement(outer)).is_some_and(is_loop)
}

/// Whether a node is a character that is put on a square, such as `'Q'`.
fn is_mark(syntax: &Syntax, node: Node) -> bool {
    let is_text = matches!(node.kind(), "string" | "string_literal" | "char_literal" | "character_literal");
    let is_put = |parent: Node| assigned(parent).is_some() || operation(parent).is_some_and(|it| it.compares());
    is_text && syntax.text_of(node).chars().count() == 3 && node.parent().is_some_and(is_put)
}

/// Whether a node is a name, a length or an element that is used as a number.
fn is_amount(syntax: &Syntax, node: Node) -> bool {
    let text = syntax.text_of(node);
    let is_length = is_call(node) && (text.starts_with("len(") || text.ends_with(".size()"));
    let is_value = matches!(node.kind(), "identifier" | "attribute" | "field_access" | "member_expression");
    let Some(parent) = node.parent() else { return false };
    let is_put = field(parent, &["right", "value"]) == Some(node) && !is_loop(parent) && subscript(parent).is_none()
        || parent.kind() == "expression_list";
    if !is_value && !is_length {
        return is_put && (subscript(node).is_some() || node.kind() == "parenthesized_expression");
    }
    if let Some(operation) = operation(parent) {
        return !operation.is_logic() && !prints(syntax, parent);
    }
    let is_index =
        subscript(parent).is_some_and(|it| it.indices.contains(&node)) || parent.kind() == "subscript_argument_list";
    let is_array =
        || syntax.nodes().filter_map(subscript).any(|it| syntax.text_of(it.array) == text && !contains(node, it.array));
    let is_passed = matches!(parent.kind(), "argument_list" | "arguments") && !is_array();
    is_index || is_put && parent.kind() != "for_in_clause" || is_passed
}
