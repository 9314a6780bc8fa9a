//! Proves a mend: the edited program passes its task, at its own size and at another, and does no less than before.

use std::ffi::OsString;

use tree_sitter::Node;

use crate::engine::board::Size;
use crate::engine::count::Watch;
use crate::engine::search::Kind;
use crate::marking::check::Task;
use crate::marking::code::syntax::{arguments, children, field, is_number};
use crate::marking::code::{Patch, Syntax, patched};
use crate::marking::program::{Cause, Examination, FaultKind, Language, Recording};
use crate::marking::runner::{Bundle, Failure, RunOptions, examine};
use crate::text::notation::read::Hints;

/// The search that an edited program is held to. One that tests no square may be meant to test full boards.
pub fn guide(before: &Examination) -> Option<&Recording> {
    let has_no_test = before.fault.as_ref().is_some_and(|fault| fault.cause == Some(Cause::NoTest));
    before.search.as_ref().ok().filter(|_| !has_no_test)
}

/// How well an edited program does, the worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Merit {
    None,
    /// It passes, and still tries squares off the board to no effect, as under a base case that does not return.
    WithRemark,
    Clean,
}

/// How far the run of an edited program is what the faulty one was meant to be.
pub fn merit(after: &Examination, before: &Examination) -> Merit {
    let is_same_size = before.judgement.size.is_none_or(|size| after.judgement.size == Some(size));
    // One board that is printed wrongly may be read as several.
    let filled = before.search.as_ref().map_or(usize::MAX, |search| search.count(Kind::Solution));
    let is_as_long = after.output.lines().count() == before.output.lines().count();
    let fewest_boards = if is_as_long { 1 } else { filled.clamp(1, 2) };
    let keeps_boards = after.judgement.boards >= before.judgement.boards.min(fewest_boards);
    let keeps_total = after.judgement.total.is_some() || before.judgement.total.is_none();
    // A search that is wrong is mended in the search, and not by hiding it.
    let keeps_search = after.search.is_ok() || guide(before).is_none();
    if is_same_size && keeps_boards && keeps_total && keeps_search { cleanness(after, before) } else { Merit::None }
}

fn cleanness(after: &Examination, before: &Examination) -> Merit {
    let serious = |it: &Examination| it.remarks.iter().filter(|remark| remark.explains_failure()).count();
    match &after.fault {
        None if after.passed() && serious(after) <= serious(before) => Merit::Clean,
        Some(fault) if after.passed() && fault.kind == FaultKind::PastTheBoard => Merit::WithRemark,
        _ => Merit::None,
    }
}

/// The lesser of its merits at the two sizes, when it is marked as any program is.
pub fn proved(edited: &Bundle, options: &RunOptions, before: &Examination, watch: &Watch) -> Result<Merit, Failure> {
    let after = examine(edited, options, watch)?;
    let at_own_size = merit(&after, before);
    let Some(size) = after.judgement.size.filter(|_| at_own_size > Merit::None) else { return Ok(Merit::None) };
    // Six is the smallest size whose first solution takes real backtracking, and a smaller size fits the arrays.
    let Some(other) = Size::new(if size.get() == 6 { 5 } else { 6 }) else { return Ok(at_own_size) };
    let mut bundle = edited.clone();
    let mut options = options.clone();
    options.task = Task { hints: Hints { size: Some(other), ..options.task.hints }, ..options.task };
    if after.given.size == Some(size) {
        let swap = |word: &str| if word == size.to_string() { other.to_string() } else { word.to_owned() };
        options.input = options.input.map(|input| {
            input
                .split_inclusive(char::is_whitespace)
                .map(|word| word.replacen(word.trim(), &swap(word.trim()), 1))
                .collect()
        });
        options.arguments =
            options.arguments.iter().map(|word| OsString::from(swap(&word.to_string_lossy()))).collect();
    } else if !resize(&mut bundle, size, other) {
        return Ok(at_own_size);
    }
    Ok(at_own_size.min(cleanness(&examine(&bundle, &options, watch)?, before)))
}

/// Changes N in the source, if it is written there once and nothing else there is made for that size.
fn resize(bundle: &mut Bundle, size: Size, other: Size) -> bool {
    let mut definitions = Vec::new();
    for (file, source) in bundle.files.iter().enumerate() {
        let syntax = Syntax::parse(&source.text, bundle.language);
        for node in syntax.nodes() {
            let number = if is_number(node) || node.kind() == "preproc_arg" {
                syntax.text_of(node).trim().parse().ok()
            } else {
                None
            };
            match number {
                Some(number) if number == size.get() && is_definition(node) => {
                    definitions.push((file, Patch::replace(node, other.to_string())));
                }
                Some(number) if (3..=2 * size.get()).contains(&number) => return false,
                _ if is_written_out(node, size, bundle.language) => return false,
                _ => {}
            }
        }
    }
    let [(file, patch)] = &definitions[..] else { return false };
    bundle.files[*file].text = patched(&bundle.files[*file].text, vec![patch.clone()]);
    true
}

/// Whether a number is given a name, or passed to a function.
fn is_definition(number: Node) -> bool {
    let Some(parent) = number.parent() else { return false };
    let is_named = field(parent, &["value", "right"]) == Some(number) && !parent.kind().contains("binary");
    is_named || parent.parent().is_some_and(|call| arguments(call).contains(&number))
}

/// Whether a node lists a row of the board, square by square. C fills out such a list with zeros.
fn is_written_out(node: Node, size: Size, language: Language) -> bool {
    let is_list = matches!(node.kind(), "list" | "array" | "array_initializer" | "initializer_list");
    is_list && children(node).len() == size.get() && (language != Language::C || size.get() > 5)
}
