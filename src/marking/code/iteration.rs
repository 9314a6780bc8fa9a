//! Finds a search with no recursion: one loop that moves a variable up and down the rows.

use tree_sitter::Node;

use super::head::{LoopHead, plain_bound};
use super::recursion::MOST_NODES;
use super::syntax::{
    Heading, Syntax, arguments, assigned, contains, descendants, field, is_loop, is_number, is_value_used, operation,
    subscript,
};
use crate::marking::program::{Descent, SearchShape};
use crate::story::playback::Names;
use crate::text::notation::printable;

pub struct Iteration<'a> {
    pub the_loop: Node<'a>,
    /// The call of the safety test, the condition of an `elif`, or the statement where the test begins.
    pub test: Node<'a>,
    /// The row and the column that are being tested there.
    pub depth: Node<'a>,
    pub choice: Node<'a>,
    pub bound: Option<Node<'a>>,
    /// All but its sites.
    pub shape: SearchShape,
}

pub fn find<'a>(syntax: &'a Syntax) -> Vec<Iteration<'a>> {
    let loops = syntax.nodes().filter(|&node| is_loop(node) && node.descendant_count() <= MOST_NODES);
    let all: Vec<Iteration> = loops.filter_map(|the_loop| Iteration::of(syntax, the_loop)).collect();
    // A loop around the search, such as one over several sizes, has all that the search has.
    let loops: Vec<Node> = all.iter().map(|iteration| iteration.the_loop).collect();
    let holds_another = |outer: Node| loops.iter().any(|&inner| inner != outer && contains(outer, inner));
    all.into_iter().filter(|iteration| !holds_another(iteration.the_loop)).collect()
}

impl<'a> Iteration<'a> {
    fn of(syntax: &'a Syntax, the_loop: Node<'a>) -> Option<Self> {
        let steps: Vec<(Node, Heading)> = descendants(the_loop).filter_map(|node| syntax.step(node)).collect();
        let goes = |variable: Node, way: Heading| {
            steps.iter().any(|&(other, heading)| heading == way && syntax.text_of(other) == syntax.text_of(variable))
        };
        let is_index = |variable: Node| cell_of_row(syntax, the_loop, variable).next().is_some();
        let mut variables = steps.iter().map(|&(variable, _)| variable);
        let goes_both_ways = |it: &Node| subscript(*it).is_none() && goes(*it, Heading::Up) && goes(*it, Heading::Down);
        let depth =
            variables.clone().filter(goes_both_ways).find(|&it| is_index(it)).or(variables.find(goes_both_ways))?;

        let (test, choice) = called_test(syntax, the_loop, depth).or_else(|| inline_test(syntax, the_loop, depth))?;
        let limits = descendants(the_loop).filter_map(operation).filter(|it| it.compares() && !is_number(it.right));
        let mut limits = limits.filter(|it| syntax.squeezed(it.left) == syntax.squeezed(choice));
        let bound = limits.next().and_then(|limit| plain_bound(syntax, limit.right, the_loop));
        let names = Names {
            function: syntax.function_around(the_loop).map(|function| printable(function.name)),
            depth: Some(printable(syntax.text_of(depth))),
            choice: printable(syntax.text_of(choice)),
            test: syntax.callee(test).filter(|name| syntax.function_named(name).is_some()).map(printable),
            is_choice_first: false,
        };
        let shape = SearchShape { descent: Descent::Iterative, names, counts: true, ..SearchShape::default() };
        Some(Self { the_loop, test, depth, choice, bound, shape })
    }
}

/// The places where the loop changes something like `queen[row]`: what changes, and the whole change.
fn cell_of_row<'a>(syntax: &'a Syntax, the_loop: Node<'a>, depth: Node) -> impl Iterator<Item = (Node<'a>, Node<'a>)> {
    let name = syntax.text_of(depth);
    descendants(the_loop).filter_map(move |change| {
        let cell = assigned(change)?;
        matches!(subscript(cell)?.indices[..], [index] if syntax.text_of(index) == name).then_some((cell, change))
    })
}

/// Whether the loop, or one inside it, takes a variable through the columns.
fn runs_through(syntax: &Syntax, the_loop: Node, variable: Node) -> bool {
    let mut heads = descendants(the_loop).filter(|&node| is_loop(node)).filter_map(|node| LoopHead::of(syntax, node));
    syntax.steps(the_loop, variable) || heads.any(|head| syntax.text_of(head.variable) == syntax.text_of(variable))
}

/// The first call of one of the program's functions whose answer is used, and the column that it is about.
fn called_test<'a>(syntax: &'a Syntax, the_loop: Node<'a>, depth: Node) -> Option<(Node<'a>, Node<'a>)> {
    let is_own = |call: &Node| syntax.callee(*call).is_some_and(|name| syntax.function_named(name).is_some());
    let call = descendants(the_loop).filter(is_own).find(|&call| is_value_used(call))?;
    let is_column = |it: &Node| syntax.text_of(*it) != syntax.text_of(depth) && runs_through(syntax, the_loop, *it);
    let stored = || cell_of_row(syntax, the_loop, depth).map(|(cell, _)| cell).next();
    Some((call, arguments(call).into_iter().find(is_column).or_else(stored)?))
}

/// A test that is written out in the loop: a loop over the queens above, or an `if` that looks up the diagonals.
fn inline_test<'a>(syntax: &'a Syntax, the_loop: Node<'a>, depth: Node) -> Option<(Node<'a>, Node<'a>)> {
    let choice = cell_of_row(syntax, the_loop, depth).find_map(|(cell, change)| {
        [Some(cell), field(change, &["right"])].into_iter().flatten().find(|&it| runs_through(syntax, the_loop, it))
    })?;
    let takes_difference = |under: Node| {
        let mut sums = descendants(under).filter_map(operation).filter(|it| it.sign == "-" && !is_number(it.right));
        sums.any(|it| [it.left, it.right].iter().any(|&side| syntax.squeezed(side) == syntax.squeezed(choice)))
    };
    let is_test = |node: &Node| match field(*node, &["condition"]) {
        _ if is_loop(*node) => !runs_through(syntax, *node, choice) && takes_difference(*node),
        Some(condition) => matches!(node.kind(), "if_statement" | "elif_clause") && takes_difference(condition),
        None => false,
    };
    let test = descendants(the_loop).skip(1).find(is_test)?;
    // No statement can stand before an `elif`.
    Some((if test.kind() == "elif_clause" { field(test, &["condition"])? } else { test }, choice))
}
