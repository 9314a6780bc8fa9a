//! A parsed source, and the words that its five languages have in common.

use tree_sitter::{Node, Parser, Tree};

use crate::marking::program::Language;

/// Words that C leaves free and that C++, whose grammar reads both, does not.
const FREE_IN_C: [&str; 8] = ["try", "new", "class", "this", "delete", "catch", "template", "operator"];

pub struct Syntax<'a> {
    pub text: &'a str,
    pub language: Language,
    tree: Tree,
}

impl<'a> Syntax<'a> {
    pub fn parse(text: &'a str, language: Language) -> Option<Self> {
        let grammar = match language {
            Language::Python => tree_sitter_python::LANGUAGE,
            Language::C | Language::Cpp => tree_sitter_cpp::LANGUAGE,
            Language::Java => tree_sitter_java::LANGUAGE,
            Language::JavaScript => tree_sitter_javascript::LANGUAGE,
        };
        let mut parser = Parser::new();
        parser.set_language(&grammar.into()).ok()?;
        let mut readable = text.to_owned();
        if language == Language::C {
            readable = FREE_IN_C.iter().fold(readable, |text, word| text.replace(word, &word.to_uppercase()));
        }
        Some(Self { text, language, tree: parser.parse(readable, None)? })
    }

    pub fn root(&self) -> Node<'_> {
        self.tree.root_node()
    }

    pub fn text_of(&self, node: Node) -> &'a str {
        self.text.get(node.byte_range()).unwrap_or_default()
    }

    /// The text of a node's field; empty if there is none.
    pub fn field_text(&self, node: Node, name: &str) -> &'a str {
        field(node, &[name]).map_or("", |child| self.text_of(child))
    }

    /// The text between the quotes of every string.
    pub fn strings(&self) -> impl Iterator<Item = String> {
        let strings = descendants(self.root()).filter(|node| matches!(node.kind(), "string" | "string_literal"));
        strings.map(|node| self.text_of(node).trim_matches(['"', '\'']).replace("\\t", "\t").replace("\\n", "\n"))
    }

    /// Every function that has a name, with that name.
    pub fn functions(&self) -> impl Iterator<Item = (Node<'_>, &'a str)> {
        descendants(self.root()).filter(|&node| is_function(node)).filter_map(|function| {
            let holder = || function.parent().and_then(|parent| field(parent, &["name", "declarator", "left", "key"]));
            let own = || field(function, &["name", "declarator"]).filter(|_| function.kind() != "lambda_expression");
            Some((function, self.declared_name(own().or_else(holder)?)))
        })
    }

    /// `solve` from `*Solver::solve(int row)`.
    pub fn declared_name(&self, declarator: Node) -> &'a str {
        let innermost = std::iter::successors(Some(declarator), |&outer| field(outer, &["declarator"])).last();
        last_word(self.text_of(innermost.unwrap_or(declarator)))
    }

    /// The calls of a name under a node.
    pub fn calls_of<'tree>(&self, name: &str, under: Node<'tree>) -> Vec<Node<'tree>> {
        let is_call = |node: &Node| matches!(node.kind(), "call" | "call_expression" | "method_invocation");
        let has_name =
            |call: &Node| field(*call, &["name", "function"]).map(|it| last_word(self.text_of(it))) == Some(name);
        descendants(under).filter(is_call).filter(has_name).collect()
    }
}

/// `solve` from `self.solve`, `this->solve<8>` or `&solve(int row)`.
fn last_word(text: &str) -> &str {
    let head = text.split(['<', '(']).next().unwrap_or_default().trim_end();
    head.rsplit(|c: char| !c.is_alphanumeric() && c != '_' && c != '$').next().unwrap_or_default()
}

/// A node and all under it, in the order of the source.
pub fn descendants(node: Node) -> impl Iterator<Item = Node> {
    let mut waiting = vec![node];
    std::iter::from_fn(move || {
        let node = waiting.pop()?;
        waiting.extend(children(node).into_iter().rev());
        Some(node)
    })
}

/// Without punctuation and comments.
pub fn children(node: Node) -> Vec<Node> {
    node.named_children(&mut node.walk()).filter(|child| !child.kind().ends_with("comment")).collect()
}

/// Nearest first.
pub fn ancestors(node: Node) -> impl Iterator<Item = Node> {
    std::iter::successors(node.parent(), Node::parent)
}

/// The first of these fields that a node has.
pub fn field<'tree>(node: Node<'tree>, names: &[&str]) -> Option<Node<'tree>> {
    names.iter().find_map(|name| node.child_by_field_name(name))
}

pub fn contains(outer: Node, inner: Node) -> bool {
    outer.start_byte() <= inner.start_byte() && inner.end_byte() <= outer.end_byte()
}

pub fn is_function(node: Node) -> bool {
    matches!(
        node.kind(),
        "function_definition"
            | "function_declaration"
            | "function_expression"
            | "generator_function"
            | "generator_function_declaration"
            | "method_declaration"
            | "method_definition"
            | "arrow_function"
            | "lambda_expression"
    )
}

pub fn is_loop(node: Node) -> bool {
    matches!(
        node.kind(),
        "for_statement"
            | "for_in_statement"
            | "for_range_loop"
            | "enhanced_for_statement"
            | "while_statement"
            | "do_statement"
    )
}

pub fn is_block(node: Node) -> bool {
    matches!(node.kind(), "block" | "compound_statement" | "statement_block")
}

/// The two sides of a sum or a comparison, and the operator between them.
pub fn operation<'tree>(node: Node<'tree>) -> Option<(Node<'tree>, &'static str, Node<'tree>)> {
    let is_binary = matches!(node.kind(), "binary_expression" | "binary_operator" | "comparison_operator");
    let [left, right] = children(node)[..] else { return None };
    is_binary.then_some((left, node.child(1)?.kind(), right))
}

/// An expression without the brackets and the semicolon around it.
pub fn bare(node: Node) -> Node {
    let is_wrapper = matches!(node.kind(), "parenthesized_expression" | "condition_clause" | "expression_statement");
    children(node).last().filter(|_| is_wrapper).map_or(node, |&inner| bare(inner))
}

pub fn is_number(node: Node) -> bool {
    matches!(node.kind(), "integer" | "number" | "number_literal" | "decimal_integer_literal")
}
