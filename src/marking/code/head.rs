//! What a loop's first line says: its variable, and what that runs up to.

use tree_sitter::Node;

use super::syntax::{Syntax, arguments, bare, descendants, field, is_loop, is_number, operation};

#[derive(Clone, Copy)]
pub struct LoopHead<'a> {
    pub variable: Node<'a>,
    /// It counts, and does not go through a collection.
    pub counts: bool,
    /// The `n` of `col < n - 1`, if it can be evaluated once more before the loop.
    pub bound: Option<Node<'a>>,
}

impl<'a> LoopHead<'a> {
    pub fn of(syntax: &Syntax, the_loop: Node<'a>) -> Option<Self> {
        let head = match field(the_loop, &["right", "value"]) {
            Some(over) => Self::of_each(syntax, field(the_loop, &["left", "name", "declarator"])?, over)?,
            None => Self::of_counting(syntax, the_loop)?,
        };
        if syntax.text_of(head.variable).contains('\n') {
            return None;
        }
        Some(Self { bound: head.bound.and_then(|bound| plain_bound(syntax, bound, the_loop)), ..head })
    }

    /// `for col in range(n)`, or `for (int col : free)`.
    fn of_each(syntax: &Syntax, variables: Node<'a>, over: Node<'a>) -> Option<Self> {
        let function = syntax.field_text(over, "function");
        let names: Vec<Node> = descendants(variables).filter(|node| node.kind() == "identifier").collect();
        if names.len() > 1 && function != "enumerate" {
            return None;
        }
        let counts = matches!(function, "range" | "xrange");
        let bound = match arguments(over)[..] {
            [end] | [_, end] if counts => Some(end),
            _ => None,
        };
        Some(Self { variable: *names.first()?, counts, bound })
    }

    /// `for (col = 0; col < n; col++)`, or `while col < n`.
    fn of_counting(syntax: &Syntax, the_loop: Node<'a>) -> Option<Self> {
        let condition = bare(field(the_loop, &["condition"])?);
        let mut comparisons = descendants(condition).filter_map(operation).filter(|it| it.compares());
        let comparison = comparisons.find(|it| syntax.steps(the_loop, it.left))?;
        // An inner loop that moves the variable on would hide the squares that it tries.
        let hides_squares = |node: Node| node != the_loop && is_loop(node) && syntax.steps(node, comparison.left);
        if descendants(the_loop).any(hides_squares) {
            return None;
        }
        let bound = if comparison.sign.starts_with('>') { None } else { Some(comparison.right) };
        Some(Self { variable: comparison.left, counts: true, bound })
    }
}

/// `n` from `n - 1`, if it can be evaluated before the loop with no effect.
pub fn plain_bound<'a>(syntax: &Syntax, bound: Node<'a>, the_loop: Node) -> Option<Node<'a>> {
    let bound = bare(bound);
    if let Some(sum) = operation(bound).filter(|it| matches!(it.sign, "+" | "-") && is_number(it.right)) {
        return plain_bound(syntax, sum.left, the_loop);
    }
    let text = syntax.text_of(bound);
    let name = text.strip_prefix("len(").and_then(|rest| rest.strip_suffix(')')).unwrap_or(text);
    let name = name.strip_suffix(".size()").unwrap_or(name).replace("->", ".").replace("[0]", "");
    let start = field(the_loop, &["initializer", "init"]);
    let is_made_by_loop = !is_number(bound) && start.is_some_and(|start| syntax.mentions(start, text));
    let is_plain = name.chars().all(|c| c.is_alphanumeric() || matches!(c, '_' | '.'));
    (is_plain && !is_made_by_loop).then_some(bound)
}
