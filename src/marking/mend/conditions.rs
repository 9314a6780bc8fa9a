//! The edits to try in a condition: turning it round, and a clause more or less.

use tree_sitter::Node;

use super::edit::Rarity::{Rare, Unusual, Usual};
use super::expressions::Editor;
use crate::marking::code::syntax::{
    Operation, ancestors, bare, descendants, field, is_call, is_number, operation, subscript,
};
use crate::marking::program::Language;

impl Editor<'_> {
    pub fn conditions(&mut self, node: Node) {
        self.negations(node);
        let Some(Operation { left, sign, right }) = operation(node) else { return };
        let (or, and) = if self.syntax.language == Language::Python { ("or", "and") } else { ("||", "&&") };
        match sign {
            "&&" | "||" | "and" | "or" => {
                self.offer(node, self.syntax.text_of(left), Rare);
                self.offer(node, self.syntax.text_of(right), Rare);
            }
            "==" | "===" => self.missing_lines(node, sign, or),
            "!=" | "!==" => self.missing_lines(node, sign, and),
            _ => {}
        }
    }

    fn negations(&mut self, node: Node) {
        let syntax = self.syntax;
        let text = syntax.text_of(node);
        if node.kind() == "not_operator" || node.kind() == "unary_expression" && text.starts_with('!') {
            self.offer(node, node.named_child(0).map_or(text, |inner| syntax.text_of(inner)), Usual);
        }
        let Some(parent) = node.parent() else { return };
        let is_python = syntax.language == Language::Python;
        let is_value = is_call(node) || subscript(node).is_some() || node.kind() == "identifier";
        let is_tested = operation(parent).is_some_and(|it| it.is_logic())
            || ancestors(node).take(2).any(|outer| field(outer, &["condition"]).map(bare) == Some(node));
        let is_group =
            node.kind() == "parenthesized_expression" && operation(bare(node)).is_some_and(|it| it.is_logic());
        let is_negated = matches!(parent.kind(), "not_operator" | "unary_expression");
        let needs_its_brackets = !is_python && field(parent, &["condition"]) == Some(node);
        if is_value && is_tested || is_group && !is_negated && !needs_its_brackets {
            self.offer(node, format!("{}{text}", if is_python { "not " } else { "!" }), Usual);
        }
    }

    /// A test of one diagonal has all that the test of the column, or of the other diagonal, is made of.
    fn missing_lines(&mut self, test: Node, sign: &str, joiner: &str) {
        let syntax = self.syntax;
        let text = syntax.text_of(test);
        let is_sum_of_names = |it: &Operation| matches!(it.sign, "-" | "+") && !is_number(it.right);
        let sums: Vec<Operation> = descendants(test).filter_map(operation).filter(is_sum_of_names).collect();
        for difference in sums.iter().filter(|it| it.sign == "-") {
            let [left, right] = [difference.left, difference.right].map(|side| syntax.text_of(side));
            self.offer(test, format!("{left} {sign} {right} {joiner} {text}"), Unusual);
        }
        if sums.len() == 2 {
            let opposite = |character: char| match character {
                '-' => '+',
                '+' => '-',
                other => other,
            };
            let mirrored: String = text.chars().map(opposite).collect();
            self.offer(test, format!("{text} {joiner} {mirrored}"), Unusual);
        }
    }
}
