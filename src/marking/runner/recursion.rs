//! Finds the functions that call themselves inside a loop, and reads the loop's head.

use tree_sitter::Node;

use super::syntax::{
    Syntax, ancestors, bare, children, contains, descendants, field, is_function, is_loop, is_number, operation,
};
use crate::marking::program::{Language, Names, Shape, Unfollowed};
use crate::text::notation::printable;

/// No search is written in more syntax than this, and walking more could overflow the stack.
const MOST_NODES: usize = 4000;

/// A function that may be the search.
pub struct Recursion<'a> {
    pub body: Node<'a>,
    pub the_loop: Node<'a>,
    pub calls: Vec<Node<'a>>,
    /// Expressions for the probes to evaluate.
    pub depth: Option<&'a str>,
    pub choice: &'a str,
    pub bound: Option<&'a str>,
    /// All but its sites.
    pub shape: Shape,
}

/// Every such function, or why there is none.
pub fn find<'a>(syntax: &'a Syntax) -> Result<Vec<Recursion<'a>>, Unfollowed> {
    let (mut found, mut why_not) = (Vec::new(), Unfollowed::NoRecursion);
    for (function, name) in syntax.functions().filter(|(function, _)| function.descendant_count() <= MOST_NODES) {
        match Recursion::of(syntax, function, name) {
            Ok(recursion) => found.push(recursion),
            Err(why) if matches!(why_not, Unfollowed::NoRecursion) => why_not = why,
            Err(_) => {}
        }
    }
    if found.is_empty() { Err(why_not) } else { Ok(found) }
}

impl<'a> Recursion<'a> {
    fn of(syntax: &'a Syntax, function: Node<'a>, name: &str) -> Result<Self, Unfollowed> {
        let body = field(function, &["body"]).ok_or(Unfollowed::NoRecursion)?;
        let mut calls = syntax.calls_of(name, body);
        let is_own = |call: &Node| ancestors(*call).find(|&node| is_function(node)) == Some(function);
        let is_only_nested = !calls.is_empty() && !calls.iter().any(is_own);
        calls.retain(is_own);
        let first =
            *calls.first().ok_or(if is_only_nested { Unfollowed::NotOneLoop } else { Unfollowed::NoRecursion })?;
        let loops = loops_around(first, function);
        let (&[the_loop], true) = (&loops[..], calls.iter().all(|&call| loops_around(call, function) == loops)) else {
            return Err(Unfollowed::NotOneLoop);
        };
        let has_bits =
            ["& -", "&-", "& (-", "&(-", "<<", "& ~", "&~"].iter().any(|it| syntax.text_of(the_loop).contains(it));
        let head =
            Head::of(syntax, the_loop).ok_or(if has_bits { Unfollowed::BitMasks } else { Unfollowed::NotColumns })?;
        let depth = depth_parameter(syntax, function, first);
        let bound = head.bound.map(without_offset).filter(|&bound| is_plain_value(syntax, bound, the_loop));
        let has_index = |first, second| syntax.text_of(body).contains(&format!("[{first}][{second}]"));
        let names = Names {
            function: printable(name),
            depth: depth.map(printable),
            choice: printable(head.choice),
            is_choice_first: depth.is_some_and(|depth| has_index(head.choice, depth) && !has_index(depth, head.choice)),
        };
        let shape = Shape {
            names,
            sites: Vec::new(),
            counts: head.counts,
            has_literal_bound: bound.is_some_and(is_number),
            is_unguarded: head.counts && !descendants(the_loop).any(|node| is_guard(node, first)),
            has_stop_flag: has_stop_flag(syntax, body, the_loop),
            shares_variable: is_shared(syntax, function, head.choice),
        };
        let bound = bound.map(|bound| syntax.text_of(bound));
        Ok(Self { body, the_loop, calls, depth, choice: head.choice, bound, shape })
    }
}

/// The loops of `function` that have a call in their bodies.
fn loops_around<'a>(call: Node<'a>, function: Node) -> Vec<Node<'a>> {
    let holds_call = |node: &Node| is_loop(*node) && field(*node, &["body"]).is_some_and(|body| contains(body, call));
    ancestors(call).take_while(|&node| node != function).filter(holds_call).collect()
}

/// What a loop's first line says.
struct Head<'a> {
    choice: &'a str,
    counts: bool,
    bound: Option<Node<'a>>,
}

impl<'a> Head<'a> {
    fn of(syntax: &'a Syntax, the_loop: Node<'a>) -> Option<Self> {
        let over = field(the_loop, &["right", "value"]);
        let head = match over {
            Some(over) => Self::of_each(syntax, field(the_loop, &["left", "name", "declarator"])?, over),
            None => Self::of_counting(syntax, the_loop),
        };
        head.filter(|head| !head.choice.contains('\n'))
    }

    /// `for col in range(n)`, or `for (int col : free)`.
    fn of_each(syntax: &'a Syntax, variable: Node, over: Node<'a>) -> Option<Self> {
        let function = syntax.field_text(over, "function");
        let names: Vec<Node> = descendants(variable).filter(|node| node.kind() == "identifier").collect();
        let name = names.first().filter(|_| names.len() == 1 || function == "enumerate")?;
        let counts = matches!(function, "range" | "xrange");
        let bound = match field(over, &["arguments"]).map(children).unwrap_or_default()[..] {
            [end] | [_, end] if counts => Some(end),
            _ => None,
        };
        Some(Self { choice: syntax.text_of(*name), counts, bound })
    }

    /// `for (col = 0; col < n; col++)`, or `while col < n`.
    fn of_counting(syntax: &'a Syntax, the_loop: Node<'a>) -> Option<Self> {
        let condition = bare(field(the_loop, &["condition"])?);
        let comparisons = descendants(condition).filter_map(operation);
        let mut comparisons = comparisons.filter(|(_, sign, _)| matches!(*sign, "<" | "<=" | "!=" | ">" | ">="));
        let is_stepped = |variable: Node| {
            let squeezed = |node: Node| syntax.text_of(node).replace(char::is_whitespace, "");
            let name = squeezed(variable);
            let steps = ["@++", "++@", "@+=1", "@=@+1", "@--", "--@", "@-=1", "@=@-1"].map(|it| it.replace('@', &name));
            let is_step = |node: &Node| node.kind().contains("assignment") || node.kind() == "update_expression";
            descendants(the_loop).filter(is_step).any(|node| steps.contains(&squeezed(node)))
        };
        let (variable, sign, bound) = comparisons.find(|&(left, ..)| is_stepped(left))?;
        // An inner loop that moves the variable on would hide the squares that it tries.
        let is_inner_search = |node: Node| {
            let moves_it = field(node, &["condition"]).is_some_and(|it| mentions(syntax, it, syntax.text_of(variable)));
            node != the_loop && node.kind() == "while_statement" && moves_it
        };
        let bound = Some(bound).filter(|_| !sign.starts_with('>'));
        let is_hidden = descendants(the_loop).any(is_inner_search);
        (!is_hidden).then_some(Self { choice: syntax.text_of(variable), counts: true, bound })
    }
}

fn mentions(syntax: &Syntax, under: Node, name: &str) -> bool {
    descendants(under).any(|node| syntax.text_of(node) == name)
}

/// `n` from `n - 1`.
fn without_offset(bound: Node) -> Node {
    match operation(bare(bound)) {
        Some((left, "+" | "-", right)) if is_number(right) => without_offset(left),
        _ => bare(bound),
    }
}

/// Whether an expression can be evaluated once more, before the loop, with no effect.
fn is_plain_value(syntax: &Syntax, value: Node, the_loop: Node) -> bool {
    let text = syntax.text_of(value);
    let name = text.strip_prefix("len(").and_then(|rest| rest.strip_suffix(')')).unwrap_or(text);
    let name = name.strip_suffix(".size()").unwrap_or(name).replace("->", ".").replace("[0]", "");
    let is_made_by_loop = field(the_loop, &["initializer", "init"]).is_some_and(|start| mentions(syntax, start, text));
    name.chars().all(|c| c.is_alphanumeric() || matches!(c, '_' | '.')) && !is_made_by_loop
}

/// The parameter that the call passes on one higher or lower.
fn depth_parameter<'a>(syntax: &'a Syntax, function: Node, call: Node) -> Option<&'a str> {
    let parameters = field(function, &["parameters", "parameter", "declarator"])?;
    let sums = descendants(field(call, &["arguments"])?).filter_map(operation);
    let steps = sums.filter(|&(_, sign, right)| matches!(sign, "+" | "-") && syntax.text_of(right) == "1");
    let mut names = steps.filter(|(left, ..)| left.kind() == "identifier").map(|(left, ..)| syntax.text_of(left));
    names.find(|name| mentions(syntax, parameters, name))
}

/// Whether a node could keep the call from being made.
fn is_guard(node: Node, call: Node) -> bool {
    let chooses = matches!(node.kind(), "if_statement" | "conditional_expression" | "ternary_expression");
    let is_logic = node.kind() == "boolean_operator" || operation(node).is_some_and(|it| matches!(it.1, "&&" | "||"));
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
    let mut flags = statements.filter_map(|statement| {
        let name =
            descendants(statement).find(|node| node.kind().ends_with("identifier") && syntax.text_of(*node) != "self");
        name.map(|name| syntax.text_of(name))
    });
    let tests: Vec<Node> = descendants(the_loop).filter_map(|node| field(node, &["condition"])).collect();
    flags.any(|flag| tests.iter().any(|&test| mentions(syntax, test, flag)))
}

/// Whether the loop's variable is declared outside the function.
fn is_shared(syntax: &Syntax, function: Node, name: &str) -> bool {
    let mut nodes = descendants(function);
    if syntax.language == Language::Python {
        return nodes
            .any(|it| matches!(it.kind(), "global_statement" | "nonlocal_statement") && mentions(syntax, it, name));
    }
    let declares = |node: Node| node.kind().ends_with("declaration") || node.kind().ends_with("parameters");
    let is_each = |node: Node| is_loop(node) && field(node, &["right", "value"]).is_some();
    !name.contains('[')
        && !nodes.any(|node| node != function && (declares(node) || is_each(node)) && mentions(syntax, node, name))
}
