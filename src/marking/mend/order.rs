//! Puts the edits in the order in which a teacher would think of them: the likely ones, near the fault, first.

use std::collections::BTreeSet;
use std::ops::Range;

use tree_sitter::Node;

use super::edit::Edit;
use super::{expressions, statements};
use crate::marking::code::Syntax;
use crate::marking::code::probes::search_spots;
use crate::marking::code::syntax::{ancestors, contains, descendants, is_call, is_function, is_statement};
use crate::marking::code::watchers::test_functions;
use crate::marking::program::{Cause, CodePart, Examination, FaultKind, Location, RunEnd, Topic};

/// An edit, with its place in the program.
pub struct Candidate {
    pub edit: Edit,
    pub file: usize,
    pub part: CodePart,
    /// The body of the outermost function that holds it.
    pub body: Option<Range<usize>>,
}

/// Where an edit stands.
#[derive(Clone, Copy)]
struct EditSpot {
    at: Location,
    part: CodePart,
    /// In the search's loop, or in a helper through which that calls the search.
    is_in_loop: bool,
    is_in_helper: bool,
}

pub fn candidates(files: &[&Syntax], examination: &Examination) -> Vec<Candidate> {
    let tests = test_functions(files);
    let mut ranked = Vec::new();
    for (file, syntax) in files.iter().enumerate() {
        let spots = search_spots(syntax);
        let helpers: Vec<Node> = spots.iter().flat_map(|spot| helpers_on_the_way(syntax, spot.the_loop)).collect();
        let mut seen = BTreeSet::new();
        for mut edit in expressions::all(syntax).into_iter().chain(statements::all(syntax)) {
            let range = edit.patch.range.clone();
            if syntax.text[range.clone()] == edit.patch.text
                || !seen.insert((range.start, range.end, edit.patch.text.clone()))
            {
                continue;
            }
            // An edit at the very end of a block belongs to what stands before it.
            let last = range.end.saturating_sub(1);
            let node =
                syntax.root().descendant_for_byte_range(range.start.min(last), range.end).unwrap_or(syntax.root());
            let spot = spots.iter().find(|spot| contains(spot.whole, node));
            let is_in_helper = spot.is_none() && helpers.iter().any(|&helper| contains(helper, node));
            let part = if tests.iter().any(|test| test.file == file && contains(test.function.node, node)) {
                CodePart::SafetyTest
            } else if spot.is_some() || is_in_helper {
                CodePart::Search
            } else {
                CodePart::Elsewhere
            };
            let is_in_loop = is_in_helper || spot.is_some_and(|spot| contains(spot.the_loop, node));
            if is_in_loop && matches!(edit.topic, Topic::Index | Topic::Value) && follows_the_call(syntax, node) {
                edit.topic = Topic::Undo;
            }
            let at = Location { file, line: edit.line(syntax) };
            let rank =
                edit.rarity as u32 + distance(examination, edit.topic, EditSpot { at, part, is_in_loop, is_in_helper });
            let outermost =
                ancestors(node).filter(|&outer| is_function(outer)).last().and_then(|it| syntax.function(it));
            let body =
                outermost.filter(|function| contains(function.body, node)).map(|function| function.body.byte_range());
            // Of two that are alike, the one in the helper is nearer to the recursive call.
            ranked.push(((rank, edit.rarity, !is_in_helper), Candidate { edit, file, part, body }));
        }
    }
    ranked.sort_by_key(|&(rank, _)| rank);
    ranked.into_iter().map(|(_, candidate)| candidate).collect()
}

/// The bodies of the functions through which a search's loop comes back to itself.
fn helpers_on_the_way<'a>(syntax: &'a Syntax, the_loop: Node) -> Vec<Node<'a>> {
    let Some(search) = syntax.function_around(the_loop) else { return Vec::new() };
    let bodies = syntax.called_from(the_loop).into_iter().map(|function| function.body);
    bodies.filter(|&body| syntax.leads_to(body, search)).collect()
}

fn follows_the_call(syntax: &Syntax, node: Node) -> bool {
    let Some(function) = syntax.function_around(node) else { return false };
    let statement = ancestors(node).find(|&outer| is_statement(outer)).unwrap_or(node);
    let mut before = descendants(function.body).filter(|it| is_call(*it) && it.end_byte() <= statement.start_byte());
    before.any(|call| syntax.leads_to(call, function))
}

/// How far an edit is from what went wrong, in the same steps as those from one rarity to the next.
fn distance(examination: &Examination, topic: Topic, edit_spot: EditSpot) -> u32 {
    const HERE: u32 = 0;
    const NEAR: u32 = 1;
    const FAR: u32 = 3;
    let EditSpot { at, part, is_in_loop, is_in_helper } = edit_spot;
    if examination.remark_to_blame().is_some_and(|remark| remark.at == at) {
        return HERE;
    }
    let Some(fault) = &examination.fault else {
        // Where a search makes no wrong move, what is wrong is in what it does with a solution, or after it.
        let is_search_right = examination.found > 0;
        let is_pointed_at = match examination.run {
            RunEnd::Crashed => examination.line_to_show() == Some(at),
            RunEnd::Exceeded(_) => topic == Topic::LoopRange,
            _ => false,
        };
        return match part {
            _ if is_pointed_at => HERE,
            CodePart::Elsewhere if examination.starts_late() && topic == Topic::Arguments => HERE,
            _ if examination.starts_late() => NEAR,
            CodePart::SafetyTest if is_search_right => FAR,
            CodePart::Search if is_search_right && is_in_loop && topic != Topic::Undo => NEAR,
            CodePart::Elsewhere if !is_search_right => NEAR,
            _ if examination.run != RunEnd::Ok => NEAR,
            _ => HERE,
        };
    };
    let is_fault_line = at == Location { file: examination.main_file(), line: fault.line };
    let is_of_the_test = matches!(fault.kind, FaultKind::AcceptedAttacked(_) | FaultKind::RejectedSafe);
    match (part, fault.cause) {
        (CodePart::Elsewhere, _) => FAR,
        (CodePart::Search, Some(Cause::NotUndone { .. })) if topic == Topic::Undo => HERE,
        (CodePart::Search, Some(Cause::NotSetBack)) if topic == Topic::LoopRange => HERE,
        (_, Some(Cause::SameDepth(line) | Cause::DepthChanged(line))) => {
            if at.line == line || is_in_helper {
                HERE
            } else {
                FAR
            }
        }
        (CodePart::Search, Some(Cause::BaseCaseEarly { .. } | Cause::BaseCaseLate | Cause::NoReturn))
            if !is_in_loop =>
        {
            HERE
        }
        (_, Some(Cause::NotUndone { .. } | Cause::BaseCaseLate | Cause::NoReturn)) => NEAR,
        (CodePart::SafetyTest, _) if is_of_the_test => HERE,
        (CodePart::SafetyTest, _) => FAR,
        (CodePart::Search, _) if is_fault_line || is_in_helper => HERE,
        (CodePart::Search, _) => NEAR,
    }
}
