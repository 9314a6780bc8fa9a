//! The names that a program uses, by what it uses them for, as a new statement may need them.

use std::collections::BTreeSet;

use tree_sitter::Node;

use super::expressions::STORERS;
use super::gap::Gap;
use super::statements::StatementEditor;
use crate::marking::code::LoopHead;
use crate::marking::code::syntax::{
    ancestors, assigned, children, descendants, field, is_declaration, is_function, is_loop, subscript,
};

impl<'a> StatementEditor<'a> {
    /// The variables under a node that are declared or set, each with its value or else its type.
    fn definitions(&self, under: Node<'a>) -> Vec<(Node<'a>, &'a str)> {
        let syntax = self.syntax;
        let mut found = Vec::new();
        for node in descendants(under) {
            let value = field(node, &["right", "value"]);
            if is_declaration(node) || node.kind() == "field_declaration" {
                let declarators = children(node).into_iter().filter(|it| it.kind().ends_with("identifier"));
                let plain = declarators.filter(|&it| Some(it) != field(node, &["type"]));
                found.extend(plain.map(|name| (name, syntax.field_text(node, "type"))));
            } else if let Some(name) = assigned(node).or(field(node, &["name", "declarator"]))
                && (value.is_some() || node.kind().ends_with("_declarator") && node.kind() != "function_declarator")
            {
                match value {
                    Some(values) if name.kind() == "pattern_list" => {
                        let values = children(values).into_iter().map(|value| syntax.text_of(value));
                        found.extend(children(name).into_iter().zip(values));
                    }
                    _ if subscript(name).is_some() || value.is_some_and(is_function) => {}
                    _ => found.push((name, value.map_or("", |value| syntax.text_of(value)))),
                }
            }
        }
        found
    }

    fn defined_as(&self, under: Node<'a>, is_wanted: impl Fn(&str) -> bool) -> BTreeSet<&'a str> {
        let wanted = self.definitions(under).into_iter().filter(|(_, value)| is_wanted(value));
        wanted.map(|(name, _)| self.syntax.text_of(name)).collect()
    }

    /// Those that start at 0. In C that is so of one outside all functions, too.
    pub fn counters(&self, under: Node<'a>) -> BTreeSet<&'a str> {
        let is_counter = |&(name, value): &(Node, &str)| {
            let is_global = !ancestors(name).any(is_function);
            (value == "0" || value == "int" && is_global) && !ancestors(name).any(is_loop)
        };
        self.definitions(under).into_iter().filter(is_counter).map(|(name, _)| self.syntax.text_of(name)).collect()
    }

    /// Whether anything gives a variable a value, other than by adding to it.
    pub fn is_ever_set(&self, variable: &str) -> bool {
        let syntax = self.syntax;
        let is_step = |name: Node| name.parent().is_some_and(|parent| syntax.step(parent).is_some());
        let sets = |&(name, _): &(Node, &str)| syntax.mentions(name, variable) && !is_step(name);
        variable.contains('[') || self.definitions(syntax.root()).iter().any(sets)
    }

    pub fn flags(&self, under: Node<'a>) -> BTreeSet<&'a str> {
        self.defined_as(under, |value| ["true", "false"].contains(&value.to_lowercase().as_str()))
    }

    /// Those that start empty.
    pub fn lists(&self) -> BTreeSet<&'a str> {
        let is_list = |value: &str| value == "[]" || value.contains("List<") || value.contains("vector<");
        self.defined_as(self.syntax.root(), is_list)
    }

    /// Those that something is put into.
    pub fn filled_lists(&self) -> BTreeSet<&'a str> {
        let owner = |call: Node| {
            let method =
                self.syntax.callee(call).filter(|method| STORERS.contains(method) || *method == "push_back")?;
            Some(self.syntax.text_of(call).split_once(&format!(".{method}("))?.0)
        };
        self.syntax.nodes().filter_map(owner).collect()
    }

    /// Those that take an index.
    pub fn arrays(&self) -> BTreeSet<&'a str> {
        self.syntax.nodes().filter_map(subscript).map(|it| self.syntax.text_of(it.array)).collect()
    }

    /// What a statement there could name, the nearest first.
    pub fn variables_at(&self, gap: Gap<'a>) -> Vec<&'a str> {
        let syntax = self.syntax;
        let around: Vec<Node> = ancestors(gap.node()).filter(|&node| is_function(node)).collect();
        let is_in_view = |name: Node| match ancestors(name).find(|&node| is_function(node)) {
            Some(function) => around.contains(&function) && name.start_byte() < gap.node().end_byte(),
            None => true,
        };
        let defined = self.definitions(syntax.root()).into_iter().map(|(name, _)| name);
        let defined = defined.filter(|&name| is_in_view(name) && !ancestors(name).any(is_loop));
        let mut names: Vec<&str> = defined.map(|name| syntax.declared_name(name)).collect();
        names.extend(around.iter().filter_map(|&it| syntax.function(it)).flat_map(|it| syntax.parameters(it)));
        let constants = syntax.nodes().filter(|node| node.kind() == "preproc_def");
        names.extend(constants.map(|constant| syntax.field_text(constant, "name")));
        let mut seen = BTreeSet::new();
        names.into_iter().rev().filter(|&name| seen.insert(name)).collect()
    }

    /// The variable of the loop around a node; in a helper that has none, its last parameter.
    pub fn column_at(&self, node: Node<'a>) -> &'a str {
        let syntax = self.syntax;
        match ancestors(node).find(|&outer| is_loop(outer)).and_then(|it| LoopHead::of(syntax, it)) {
            Some(head) => syntax.text_of(head.variable),
            None => syntax.function_around(node).and_then(|it| syntax.parameters(it).pop()).unwrap_or("0"),
        }
    }
}
