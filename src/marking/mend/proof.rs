//! Proves a mend: the edited program passes its task, at its own size and at another, and does no less than before.

use super::edit::Edit;
use crate::engine::board::Size;
use crate::engine::count::Monitor;
use crate::engine::search::Kind;
use crate::marking::check::Standing;
use crate::marking::code::{Syntax, size};
use crate::marking::program::{Cause, Doubt, Examination, FaultKind, Outcome, RunEnd};
use crate::marking::runner::{Bundle, Failure, Project, RunOptions, examine};
use crate::story::playback::Recording;

/// The search that an edited program is held to. One that tests no square may be meant to test full boards.
pub fn guide(before: &Examination) -> Option<&Recording> {
    let has_no_test = before.fault.as_ref().is_some_and(|fault| fault.cause == Some(Cause::NoTest));
    before.search.as_ref().ok().filter(|_| !has_no_test)
}

/// How well an edited program does, the worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Quality {
    None,
    /// Its search is right, and its output cannot be read.
    RightSearch,
    /// It passes, and still tries squares off the board to no effect, as under a base case that does not return.
    WithRemark,
    Clean,
}

/// How far the run of an edited program is what the faulty one was meant to be.
pub fn quality(after: &Examination, before: &Examination) -> Quality {
    let is_same_size = before.judgement.size.is_none_or(|size| after.judgement.size == Some(size));
    // One board that is printed wrongly may be read as several.
    let filled = before.search.as_ref().map_or(usize::MAX, |search| search.count(Kind::Solution));
    let is_as_long = after.output.lines().count() == before.output.lines().count();
    let fewest_boards = if is_as_long { 1 } else { filled.clamp(1, 2) };
    let keeps_boards = after.judgement.boards >= before.judgement.boards.min(fewest_boards);
    let keeps_total = after.judgement.total.is_some() || before.judgement.total.is_none();
    // A search that is wrong is mended in the search, and not by hiding it.
    let keeps_search = after.search.is_ok() || guide(before).is_none();
    if is_same_size && keeps_boards && keeps_total && keeps_search { cleanness(after, before) } else { Quality::None }
}

fn cleanness(after: &Examination, before: &Examination) -> Quality {
    let serious = |it: &Examination| it.remarks.iter().filter(|remark| remark.explains_failure()).count();
    // One small edit cannot have pasted an answer in, but it may reach a single right board by luck.
    let passes = match after.doubt {
        Some(Doubt::NotSeenWorking) => true,
        Some(Doubt::NotRightAt(_)) => after.search.is_ok() || after.judgement.boards != 1,
        _ => after.passed(),
    };
    let is_unreadable = after.run == RunEnd::Ok && after.judgement.answer.standing() == Standing::Unclear;
    match &after.fault {
        None if passes && serious(after) <= serious(before) => Quality::Clean,
        Some(fault) if passes && fault.kind == FaultKind::PastTheBoard => Quality::WithRemark,
        None if is_unreadable && before.is_fault_harmful && after.found > 0 && after.outcome == Outcome::Unsure => {
            Quality::RightSearch
        }
        _ => Quality::None,
    }
}

/// Whether an edit changes the number that is the size which the program then solves.
pub fn changes_size(edit: &Edit, syntax: &Syntax, after: &Examination, before: &Examination) -> bool {
    let node = edit.node(syntax);
    let is_constant = size::value_of(syntax, node).is_some_and(|value| value > 1) && size::is_definition(node);
    let is_new_size = after.judgement.size.is_some_and(|size| edit.patch.text.trim() == size.to_string());
    is_constant && is_new_size && before.judgement.size.is_none()
}

/// The lesser of its merits at two sizes, when it is marked as any program is.
pub fn proved(
    edited: &Bundle,
    options: &RunOptions,
    before: &Examination,
    monitor: &Monitor,
) -> Result<Quality, Failure> {
    let after = examine(edited, options, monitor)?;
    let at_own_size = quality(&after, before);
    let Some(size) = after.judgement.size.filter(|_| at_own_size > Quality::None) else { return Ok(Quality::None) };
    let syntaxes = Project::new(edited, options).syntaxes;
    if after.also_right_at.is_some() || !size::is_one_constant(&syntaxes, size) {
        return Ok(at_own_size);
    }
    // Six is the smallest size whose first solution takes real backtracking, and a smaller size fits the arrays.
    let Some(other) = Size::new(if size.get() == 6 { 5 } else { 6 }) else { return Ok(at_own_size) };
    let Some(texts) = size::changed(&syntaxes, size, other) else { return Ok(at_own_size) };
    let options = RunOptions { task: options.task.with_size(other), ..options.clone() };
    Ok(at_own_size.min(cleanness(&examine(&edited.with_texts(texts), &options, monitor)?, before)))
}
