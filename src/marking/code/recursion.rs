//! Finds the functions that call themselves inside a loop, directly or through a helper.

use tree_sitter::Node;

use super::head::LoopHead;
use super::syntax::{
    Function, Syntax, ancestors, arguments, assigned, contains, descendants, field, is_function, is_loop, is_number,
    is_value_used, line_of, operation, subscript,
};
use crate::marking::program::{Language, SearchShape, Unfollowed};
use crate::story::playback::Names;
use crate::text::notation::printable;

/// No search is written in more syntax than this.
pub const MOST_NODES: usize = 4000;

/// A function that may be the search.
pub struct Recursion<'a> {
    pub function: Function<'a>,
    pub the_loop: Node<'a>,
    pub head: LoopHead<'a>,
    /// In a search over all squares, the loop around that one.
    pub outer: Option<OuterLoop<'a>>,
    pub calls: Vec<Node<'a>>,
    pub depth: Option<&'a str>,
    /// All but its sites.
    pub shape: SearchShape,
}

#[derive(Clone, Copy)]
pub struct OuterLoop<'a> {
    pub node: Node<'a>,
    pub variable: Node<'a>,
}

/// Every such function, or why there is none.
pub fn find<'a>(syntax: &'a Syntax) -> Result<Vec<Recursion<'a>>, Unfollowed> {
    let functions: Vec<Function> = syntax.functions().filter(|it| it.node.descendant_count() <= MOST_NODES).collect();
    let mut found = Vec::new();
    let mut why_not = Unfollowed::NoRecursion;
    for &function in &functions {
        match Recursion::of(syntax, function, &functions) {
            Ok(recursion) => found.push(recursion),
            Err(why) if why_not == Unfollowed::NoRecursion => why_not = why,
            Err(_) => {}
        }
    }
    if found.is_empty() { Err(why_not) } else { Ok(found) }
}

impl<'a> Recursion<'a> {
    fn of(syntax: &'a Syntax, function: Function<'a>, all: &[Function<'a>]) -> Result<Self, Unfollowed> {
        let mut calls = syntax.calls_of(function.name, function.body);
        let mut calls_back = calls.clone();
        if calls.is_empty() {
            let helper = helper(syntax, function, all).ok_or(Unfollowed::NoRecursion)?;
            calls = syntax.calls_of(helper.name, function.body);
            calls_back = syntax.calls_of(function.name, helper.body);
        }
        calls.retain(|&call| ancestors(call).find(|&node| is_function(node)) == Some(function.node));
        let first = *calls.first().ok_or(Unfollowed::NotOneLoop)?;
        let loops = loops_around(first, function.node);
        if calls.iter().any(|&call| loops_around(call, function.node) != loops) {
            return Err(Unfollowed::NotOneLoop);
        }
        let (the_loop, outer) = match loops[..] {
            [only] => (only, None),
            [inner, node] => {
                let variable = LoopHead::of(syntax, node).ok_or(Unfollowed::NotOneLoop)?.variable;
                (inner, Some(OuterLoop { node, variable }))
            }
            _ => return Err(Unfollowed::NotOneLoop),
        };
        let bit_tricks = ["& -", "&-", "& (-", "&(-", "<<", "& ~", "&~"];
        let has_bits = bit_tricks.iter().any(|trick| syntax.text_of(the_loop).contains(trick));
        let head = LoopHead::of(syntax, the_loop).ok_or(if has_bits {
            Unfollowed::BitMasks
        } else {
            Unfollowed::NotColumns
        })?;

        if is_begun_for_each_column(syntax, function, first, head) {
            return Err(Unfollowed::Preplaced);
        }

        let depth = depth_parameter(syntax, function, &[&calls[..], &calls_back].concat());
        let choice = syntax.text_of(head.variable);
        let row = outer.map(|outer| syntax.text_of(outer.variable)).or(depth);
        let has_index =
            |first: &str, second: &str| syntax.text_of(function.body).contains(&format!("[{first}][{second}]"));
        let names = Names {
            function: Some(printable(function.name)),
            depth: depth.map(printable),
            choice: printable(choice),
            test: safety_test(syntax, the_loop, first).map(printable),
            is_choice_first: row.is_some_and(|row| has_index(choice, row) && !has_index(row, choice)),
        };
        let changes_depth = |node: &Node| assigned(*node).is_some_and(|it| Some(syntax.text_of(it)) == depth);
        let is_direct = calls == calls_back;
        let shape = SearchShape {
            names,
            counts: head.counts,
            has_literal_bound: head.bound.is_some_and(is_number),
            is_unguarded: is_direct && head.counts && !descendants(the_loop).any(|node| is_guard(node, first)),
            has_stop_flag: has_stop_flag(syntax, function.body, the_loop),
            shares_variable: is_shared(syntax, function.node, choice),
            changes_depth_at: descendants(the_loop).find(changes_depth).map(line_of),
            ..SearchShape::default()
        };
        Ok(Self { function, the_loop, head, outer, calls, depth, shape })
    }
}

/// A function that this one calls, and that calls it back with no loop of its own around that call.
fn helper<'a>(syntax: &Syntax, function: Function, all: &[Function<'a>]) -> Option<Function<'a>> {
    all.iter().copied().find(|helper| {
        let is_likely = helper.name != function.name && syntax.text_of(helper.body).contains(function.name);
        let calls_back = if is_likely { syntax.calls_of(function.name, helper.body) } else { Vec::new() };
        !calls_back.is_empty()
            && calls_back.iter().all(|&call| loops_around(call, helper.node).is_empty())
            && !syntax.calls_of(helper.name, function.body).is_empty()
    })
}

/// The program's own function whose answer the loop uses before it makes the recursive call.
fn safety_test<'a>(syntax: &Syntax<'a>, the_loop: Node, recursive_call: Node) -> Option<&'a str> {
    let before = descendants(field(the_loop, &["body"])?).take_while(|&node| node != recursive_call);
    let mut called = before.filter(|&node| is_value_used(node)).filter_map(|node| syntax.callee(node));
    called.find(|name| syntax.function_named(name).is_some())
}

/// Whether a call is handed its own square, and the loop over the first row stands outside the function.
fn is_begun_for_each_column(syntax: &Syntax, function: Function, own_call: Node, head: LoopHead) -> bool {
    let is_variable_of = |argument: &Node, head: LoopHead| syntax.text_of(*argument) == syntax.text_of(head.variable);
    let Some(place) = arguments(own_call).iter().position(|it| is_variable_of(it, head)) else { return false };
    let passes_its_column = |call: Node| {
        let outer_head = ancestors(call).find(|&node| is_loop(node)).and_then(|node| LoopHead::of(syntax, node));
        arguments(call).get(place).zip(outer_head).is_some_and(|(argument, head)| is_variable_of(argument, head))
    };
    let mut calls = syntax.calls_of(function.name, syntax.root()).into_iter();
    syntax.callee(own_call) == Some(function.name)
        && calls.any(|it| !contains(function.node, it) && passes_its_column(it))
}

/// The loops of `function` that have a call in their bodies, innermost first.
fn loops_around<'a>(call: Node<'a>, function: Node) -> Vec<Node<'a>> {
    let holds_call = |node: &Node| is_loop(*node) && field(*node, &["body"]).is_some_and(|body| contains(body, call));
    ancestors(call).take_while(|&node| node != function).filter(holds_call).collect()
}

/// The parameter that a call passes on one higher or lower; or else the one that is both compared and an index.
fn depth_parameter<'a>(syntax: &'a Syntax, function: Function, calls: &[Node]) -> Option<&'a str> {
    let parameters = field(function.node, &["parameters", "parameter", "declarator"])?;
    let parameter = |node: Node| {
        let name = syntax.text_of(node);
        (node.kind() == "identifier" && syntax.mentions(parameters, name)).then_some(name)
    };
    let passed = calls.iter().filter_map(|&call| field(call, &["arguments"])).flat_map(descendants);
    let mut steps =
        passed.filter_map(operation).filter(|it| matches!(it.sign, "+" | "-") && syntax.text_of(it.right) == "1");
    let is_index = |name: &&str| {
        let mut subscripts = descendants(function.body).filter_map(subscript);
        subscripts.any(|it| it.indices.iter().any(|&index| syntax.text_of(index) == *name))
    };
    let comparisons = descendants(function.body).filter_map(operation).filter(|it| it.compares());
    steps.find_map(|it| parameter(it.left)).or_else(|| comparisons.filter_map(|it| parameter(it.left)).find(is_index))
}

/// Whether a node could keep the call from being made.
fn is_guard(node: Node, call: Node) -> bool {
    let chooses = matches!(node.kind(), "if_statement" | "conditional_expression" | "ternary_expression");
    let is_logic = operation(node).is_some_and(|it| it.is_logic());
    let is_the_call = field(node, &["condition"]).is_some_and(|condition| contains(condition, call));
    (chooses && !is_the_call || is_logic) && node.start_byte() < call.start_byte()
}

/// Whether the loop tests something that the base case changes, such as `found` or the list of solutions.
fn has_stop_flag(syntax: &Syntax, body: Node, the_loop: Node) -> bool {
    let is_in_base_case = |statement: &Node| {
        let around = || ancestors(*statement).take_while(|&node| node != body);
        around().any(|node| node.kind() == "if_statement") && !around().any(is_loop)
    };
    let statements = descendants(body).filter(|node| node.kind() == "expression_statement").filter(is_in_base_case);
    let is_name = |node: &Node| node.kind().ends_with("identifier") && syntax.text_of(*node) != "self";
    let mut flags = statements.filter_map(|statement| descendants(statement).find(is_name));
    let tests: Vec<Node> = descendants(the_loop).filter_map(|node| field(node, &["condition"])).collect();
    flags.any(|flag| tests.iter().any(|&test| syntax.mentions(test, syntax.text_of(flag))))
}

/// Whether the loop's variable is declared outside the function.
fn is_shared(syntax: &Syntax, function: Node, name: &str) -> bool {
    let mut nodes = descendants(function);
    if syntax.language == Language::Python {
        return nodes
            .any(|it| matches!(it.kind(), "global_statement" | "nonlocal_statement") && syntax.mentions(it, name));
    }
    let declares = |node: Node| node.kind().ends_with("declaration") || node.kind().ends_with("parameters");
    let is_each = |node: Node| is_loop(node) && field(node, &["right", "value"]).is_some();
    !name.contains('[')
        && !nodes.any(|node| node != function && (declares(node) || is_each(node)) && syntax.mentions(node, name))
}
