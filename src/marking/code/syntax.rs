//! A parsed source, and the words that its five languages have in common.

use tree_sitter::{Node, Parser, Tree};

use crate::marking::program::Language;

/// Words that C leaves free and that C++, whose grammar reads both, does not.
const FREE_IN_C: [&str; 8] = ["try", "new", "class", "this", "delete", "catch", "template", "operator"];
/// What a call starts with when it is of the language's library, whatever the function is called.
const LIBRARIES: [&str; 7] = ["System.", "console.", "std::", "Math.", "Arrays.", "super", "sys."];
/// Syntax is walked by recursion, and no program for people to read is nested deeper than this.
const DEEPEST: u32 = 400;

pub struct Syntax<'a> {
    pub text: &'a str,
    pub language: Language,
    tree: Tree,
}

/// A function that has a name.
#[derive(Clone, Copy)]
pub struct Function<'a> {
    pub node: Node<'a>,
    pub name: &'a str,
    pub body: Node<'a>,
}

impl<'a> Syntax<'a> {
    /// A text that cannot be parsed is taken to have no syntax, and is still built and run as it stands.
    pub fn parse(text: &'a str, language: Language) -> Self {
        let grammar = match language {
            Language::Python => tree_sitter_python::LANGUAGE,
            Language::C | Language::Cpp => tree_sitter_cpp::LANGUAGE,
            Language::Java => tree_sitter_java::LANGUAGE,
            Language::JavaScript => tree_sitter_javascript::LANGUAGE,
        };
        let mut parser = Parser::new();
        parser.set_language(&grammar.into()).expect("the grammars are built with the parser");
        let mut readable = text.to_owned();
        if language == Language::C {
            readable = FREE_IN_C.iter().fold(readable, |text, word| text.replace(word, &word.to_uppercase()));
        }
        let tree = parser.parse(readable, None).filter(|tree| !is_too_deep(tree));
        let tree = tree.or_else(|| parser.parse("", None)).expect("a parser with a grammar and no deadline answers");
        Self { text, language, tree }
    }

    pub fn root(&self) -> Node<'_> {
        self.tree.root_node()
    }

    /// Every node, in the order of the source.
    pub fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        descendants(self.root())
    }

    pub fn text_of(&self, node: Node) -> &'a str {
        self.text.get(node.byte_range()).unwrap_or_default()
    }

    /// The same without spaces, to compare expressions by.
    pub fn squeezed(&self, node: Node) -> String {
        self.text_of(node).replace(char::is_whitespace, "")
    }

    /// The text of a node's field; empty if there is none.
    pub fn field_text(&self, node: Node, name: &str) -> &'a str {
        field(node, &[name]).map_or("", |child| self.text_of(child))
    }

    /// What stands on a node's first line before it.
    pub fn line_before(&self, node: Node) -> &'a str {
        self.text[..node.start_byte()].rsplit('\n').next().unwrap_or_default()
    }

    /// Where the line ends that holds a byte.
    pub fn line_end(&self, at: usize) -> usize {
        self.text[at..].find('\n').map_or(self.text.len(), |more| at + more)
    }

    /// The text between the quotes, if a node is a string.
    pub fn string(&self, node: Node) -> Option<String> {
        let is_string = matches!(node.kind(), "string" | "string_literal");
        is_string.then(|| self.text_of(node).trim_matches(['"', '\'']).replace("\\t", "\t").replace("\\n", "\n"))
    }

    pub fn functions(&self) -> impl Iterator<Item = Function<'_>> {
        self.nodes().filter_map(|node| self.function(node))
    }

    pub fn function<'tree>(&'tree self, node: Node<'tree>) -> Option<Function<'tree>> {
        if !is_function(node) {
            return None;
        }
        let own_name = if node.kind() == "lambda_expression" { None } else { field(node, &["name", "declarator"]) };
        let name = own_name.or_else(|| field(node.parent()?, &["name", "declarator", "left", "key"]))?;
        Some(Function { node, name: self.declared_name(name), body: field(node, &["body"])? })
    }

    /// Without Python's `self`.
    pub fn parameters(&self, function: Function) -> Vec<&'a str> {
        let is_list = |node: &Node| matches!(node.kind(), "parameters" | "formal_parameters" | "parameter_list");
        let list = descendants(function.node).take_while(|&node| node != function.body).find(is_list);
        let name = |parameter: Node| match field(parameter, &["name", "declarator", "left"]) {
            Some(declarator) => Some(self.declared_name(declarator)),
            None => descendants(parameter).find(|it| it.kind() == "identifier").map(|it| self.text_of(it)),
        };
        list.map(children).unwrap_or_default().into_iter().filter_map(name).filter(|&name| name != "self").collect()
    }

    pub fn function_named(&self, name: &str) -> Option<Function<'_>> {
        self.functions().find(|function| function.name == name)
    }

    /// The innermost named function that holds a node.
    pub fn function_around<'tree>(&'tree self, node: Node<'tree>) -> Option<Function<'tree>> {
        ancestors(node).find_map(|outer| self.function(outer))
    }

    /// `solve` from `*Solver<N>::solve(int row)`.
    pub fn declared_name(&self, declarator: Node) -> &'a str {
        let innermost = std::iter::successors(Some(declarator), |&outer| inner_declarator(outer)).last();
        last_word(self.text_of(innermost.unwrap_or(declarator)))
    }

    /// The name of the function that a node calls, if it is a call.
    pub fn callee(&self, node: Node) -> Option<&'a str> {
        if !is_call(node) {
            return None;
        }
        let called = field(node, &["name", "function"])?;
        Some(last_word(self.text_of(field(called, &["field", "attribute", "property", "name"]).unwrap_or(called))))
    }

    /// The calls under a node of one of the program's own functions.
    pub fn calls_of<'tree>(&self, name: &str, under: Node<'tree>) -> Vec<Node<'tree>> {
        let is_of_library = |call: &Node| LIBRARIES.iter().any(|start| self.text_of(*call).starts_with(start));
        descendants(under).filter(|&node| self.callee(node) == Some(name) && !is_of_library(&node)).collect()
    }

    /// The functions that a node calls, directly or through others, nearest first.
    pub fn called_from(&self, node: Node) -> Vec<Function<'_>> {
        let mut waiting: Vec<Function> = self.functions().collect();
        let mut called: Vec<Function> = waiting.extract_if(.., |it| !self.calls_of(it.name, node).is_empty()).collect();
        let mut done = 0;
        while let Some(&caller) = called.get(done) {
            called.extend(waiting.extract_if(.., |it| !self.calls_of(it.name, caller.body).is_empty()));
            done += 1;
        }
        called
    }

    /// Whether a node calls a function, directly or through others.
    pub fn leads_to(&self, node: Node, function: Function) -> bool {
        self.called_from(node).iter().any(|called| called.node == function.node)
    }

    pub fn is_recursive(&self, function: Function) -> bool {
        self.leads_to(function.body, function)
    }

    pub fn mentions(&self, under: Node, name: &str) -> bool {
        self.text_of(under).contains(name) && descendants(under).any(|node| self.text_of(node) == name)
    }

    /// What a node adds one to or takes one from, and which of the two.
    pub fn step<'tree>(&self, node: Node<'tree>) -> Option<(Node<'tree>, Heading)> {
        let variable = assigned(node)?;
        let name = self.squeezed(variable);
        let is_written = |forms: [&str; 4]| forms.iter().any(|form| form.replace('@', &name) == self.squeezed(node));
        if is_written(["@++", "++@", "@+=1", "@=@+1"]) {
            Some((variable, Heading::Up))
        } else if is_written(["@--", "--@", "@-=1", "@=@-1"]) {
            Some((variable, Heading::Down))
        } else {
            None
        }
    }

    /// Whether something under a node moves a variable on by one.
    pub fn steps(&self, under: Node, variable: Node) -> bool {
        let name = self.squeezed(variable);
        descendants(under).filter_map(|node| self.step(node)).any(|(stepped, _)| self.squeezed(stepped) == name)
    }

    /// The source without its comments.
    pub fn code(&self) -> String {
        let mut code = String::new();
        let mut done = 0;
        for comment in every_node(self.root()).filter(|node| node.kind().ends_with("comment")) {
            code += self.text.get(done..comment.start_byte()).unwrap_or_default();
            done = comment.end_byte();
        }
        code + self.text.get(done..).unwrap_or_default()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    Up,
    Down,
}

fn is_too_deep(tree: &Tree) -> bool {
    let mut cursor = tree.walk();
    let mut depth = 0;
    while depth <= DEEPEST {
        if cursor.goto_first_child() {
            depth += 1;
            continue;
        }
        while !cursor.goto_next_sibling() {
            if !cursor.goto_parent() {
                return false;
            }
            depth -= 1;
        }
    }
    true
}

fn inner_declarator(outer: Node) -> Option<Node> {
    match outer.kind() {
        "reference_declarator" | "parenthesized_declarator" => outer.named_child(0),
        _ => field(outer, &["declarator", "name"]),
    }
}

/// `solve` from `self.solve`, `this->solve<8>` or `&solve(int row)`.
fn last_word(text: &str) -> &str {
    let head = text.split(['<', '(']).next().unwrap_or_default().trim_end();
    head.rsplit(|c: char| !c.is_alphanumeric() && c != '_' && c != '$').next().unwrap_or_default()
}

/// A node and all under it, in the order of the source, without punctuation and comments.
pub fn descendants(node: Node) -> impl Iterator<Item = Node> {
    every_node(node).filter(|node| node.is_named() && !node.kind().ends_with("comment"))
}

fn every_node(node: Node) -> impl Iterator<Item = Node> {
    let mut cursor = node.walk();
    let mut is_done = false;
    std::iter::from_fn(move || {
        if is_done {
            return None;
        }
        let current = cursor.node();
        if !cursor.goto_first_child() {
            while !is_done && !cursor.goto_next_sibling() {
                is_done = !cursor.goto_parent();
            }
        }
        Some(current)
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

/// From 1.
pub fn line_of(node: Node) -> u32 {
    node.start_position().row as u32 + 1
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

pub fn is_call(node: Node) -> bool {
    matches!(node.kind(), "call" | "call_expression" | "method_invocation")
}

pub fn is_declaration(node: Node) -> bool {
    matches!(node.kind(), "declaration" | "local_variable_declaration" | "lexical_declaration" | "variable_declaration")
}

/// Whether other code may stand before a node.
pub fn is_statement(node: Node) -> bool {
    let kind = node.kind();
    let is_idle = matches!(kind, "case_statement" | "empty_statement" | "global_statement" | "nonlocal_statement");
    if is_block(node) || is_idle || !(kind.ends_with("_statement") || is_loop(node) || is_declaration(node)) {
        return false;
    }
    let Some(parent) = node.parent() else { return false };
    let is_held = matches!(parent.kind(), "labeled_statement" | "init_statement" | "switch_rule");
    !is_held && (!is_declaration(node) || is_block(parent))
}

/// Whether anything is done with what a call returns.
pub fn is_value_used(call: Node) -> bool {
    call.parent().is_some_and(|parent| parent.kind() != "expression_statement")
}

pub fn arguments(call: Node) -> Vec<Node> {
    match field(call, &["arguments"]) {
        Some(only) if only.kind() == "generator_expression" => vec![only],
        list => list.map(children).unwrap_or_default(),
    }
}

/// What a node assigns to, adds to or takes from.
pub fn assigned(node: Node) -> Option<Node> {
    let changes = node.kind().contains("assignment") || node.kind() == "update_expression";
    if changes { field(node, &["left", "argument"]).or_else(|| node.named_child(0)) } else { None }
}

/// Two operands, and the operator between them.
#[derive(Clone, Copy)]
pub struct Operation<'tree> {
    pub left: Node<'tree>,
    pub sign: &'static str,
    pub right: Node<'tree>,
}

pub fn operation(node: Node) -> Option<Operation> {
    if !matches!(node.kind(), "binary_expression" | "binary_operator" | "comparison_operator" | "boolean_operator") {
        return None;
    }
    let [left, right] = children(node)[..] else { return None };
    Some(Operation { left, sign: node.child(1)?.kind(), right })
}

impl Operation<'_> {
    pub fn compares(&self) -> bool {
        matches!(self.sign, "<" | "<=" | ">" | ">=" | "==" | "!=" | "===" | "!==")
    }

    pub fn is_logic(&self) -> bool {
        matches!(self.sign, "&&" | "||" | "and" | "or")
    }
}

/// `board[row][col]`, taken apart.
pub struct Subscript<'tree> {
    pub array: Node<'tree>,
    pub indices: Vec<Node<'tree>>,
}

pub fn subscript(node: Node) -> Option<Subscript> {
    if !matches!(node.kind(), "subscript" | "subscript_expression" | "array_access") {
        return None;
    }
    let parts = children(node);
    let (&array, indices) = parts.split_first()?;
    let indices = match indices {
        [list] if list.kind() == "subscript_argument_list" => children(*list),
        _ => indices.to_vec(),
    };
    Some(match subscript(array) {
        Some(outer) => Subscript { array: outer.array, indices: [outer.indices, indices].concat() },
        None => Subscript { array, indices },
    })
}

/// An expression without the brackets and the semicolon around it.
pub fn bare(node: Node) -> Node {
    let is_wrapper = matches!(node.kind(), "parenthesized_expression" | "condition_clause" | "expression_statement");
    match children(node).last() {
        Some(&inner) if is_wrapper => bare(inner),
        _ => node,
    }
}

pub fn is_number(node: Node) -> bool {
    matches!(node.kind(), "integer" | "number" | "number_literal" | "decimal_integer_literal")
}
