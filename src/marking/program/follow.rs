//! Picks the search to judge from those of a run, and weighs its first wrong move.

use std::collections::BTreeSet;

use super::reading::{Extent, Spread};
use super::replay::Replay;
use super::trace::TracedSearch;
use super::{Fault, FaultKind, Trace, Unfollowed, cause};
use crate::engine::board::{Position, Size, Square};
use crate::engine::search::Kind;
use crate::marking::check::{Judgement, Standing, Task, counts};
use crate::story::playback::{Move, Recording};

/// What a search's wrong moves did to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Harm {
    /// It makes no wrong move, or only leaves out squares that lead nowhere.
    None,
    /// It tries a square twice, or one off the board, and nothing comes of it.
    Harmless,
    /// It passes over a square that leads to a solution.
    LosesSolutions,
    /// It goes on from a square that it should not.
    TakesWrongSquares,
}

impl Harm {
    pub fn is_harmful(self) -> bool {
        self > Self::Harmless
    }
}

/// A search that could be followed.
#[derive(Debug)]
pub struct Followed {
    pub recording: Recording,
    /// Its first wrong move, unless there is no harm.
    pub fault: Option<Fault>,
    pub harm: Harm,
    /// The full boards that are solutions.
    pub solutions: usize,
    /// The sizes of all the searches of the run that could be followed.
    pub all_sizes: Vec<Size>,
    /// The least solution of each class in which a search of this size found one.
    pub classes: BTreeSet<Position>,
    /// No other function searches, so this one cannot be doing another job.
    pub is_the_only_job: bool,
    /// The run ended while this search, its only one, was under way.
    pub is_unfinished: bool,
}

impl Followed {
    pub fn has_every_class(&self) -> bool {
        counts::classes(self.recording.size) == Some(self.classes.len() as u64)
    }
}

/// The first search that a fault harms, or else the largest. `output` is judged with nothing known of the searches.
pub fn choose(trace: &Trace, task: Task, output: &Judgement) -> Result<Followed, Unfollowed> {
    // A function that merely prints may look like a search, but it never goes deeper.
    let deep = trace.searches.iter().find(|search| search.goes_deeper());
    let is_real =
        |search: &&TracedSearch| deep.is_none_or(|deep| search.goes_deeper() || std::ptr::eq(deep.shape, search.shape));
    let searches: Vec<&TracedSearch> = trace.searches.iter().filter(is_real).collect();
    let is_the_only_job = searches.windows(2).all(|two| std::ptr::eq(two[0].shape, two[1].shape));
    // Of several searches, each may have a size of its own, and one may be meant to stop at a solution.
    let (stated, printed) = if searches.len() == 1 { (task.hints.size, output.size) } else { (None, None) };
    let must_be_complete = is_the_only_job && task.needs_whole_search();

    let mut all = Vec::new();
    let mut why_not = None;
    for search in &searches {
        match follow(search, stated, printed, must_be_complete, output) {
            Ok(followed) => all.push(followed),
            Err(Unfollowed::NeverCalled) => {}
            Err(why) => why_not = why_not.or(Some(why)),
        }
    }
    let rank = |it: &Followed| (Some(it.recording.size) == task.hints.size, it.recording.moves.len());
    let largest = (0..all.len()).rev().max_by_key(|&at| rank(&all[at]));
    let chosen = all.iter().position(|followed| followed.harm.is_harmful()).or(largest);
    // Any search fits a board too small to have a solution, which so proves nothing about one that was not followed.
    let chosen = chosen.filter(|&at| why_not.is_none() || all[at].recording.size.get() > 3);
    let all_sizes = all.iter().map(|followed| followed.recording.size).collect();
    let mut chosen = all.swap_remove(chosen.ok_or(why_not.unwrap_or(Unfollowed::NeverCalled))?);
    for other in all.iter_mut().filter(|other| other.recording.size == chosen.recording.size) {
        chosen.classes.append(&mut other.classes);
    }
    Ok(Followed { all_sizes, is_the_only_job, is_unfinished: chosen.is_unfinished && searches.len() == 1, ..chosen })
}

impl Trace<'_> {
    /// Whether the start of a run, which is all that this holds, has no wrong move on a board of this size, but for
    /// idle tries off the board.
    pub fn begins_rightly(&self, size: Size) -> bool {
        let first_fault = |search: &TracedSearch, size: Option<Size>| {
            let extent = Spread::of(search).ok()?.as_meant(size, None)?;
            let replay = Replay::of(search, extent, false);
            let is_harmless =
                |kind: &FaultKind| *kind == FaultKind::PastTheBoard && !harm(search, &replay).is_harmful();
            Some(replay.fault.as_ref().map(|fault| fault.kind).filter(|kind| !is_harmless(kind)))
        };
        if let [search] = &self.searches[..] {
            return first_fault(search, Some(size)) == Some(None);
        }
        // Several searches may be of several sizes, but what attacks a square is the same for all.
        let mut faults = self.searches.iter().filter_map(|search| first_fault(search, None).flatten());
        !faults.any(|kind| matches!(kind, FaultKind::AcceptedAttacked(_) | FaultKind::RejectedSafe))
    }

    /// Whether this second run tried the same squares as the first, up to a step.
    pub fn repeats(&self, first: &Recording, step: usize) -> bool {
        let Some(search) = self.searches.iter().find(|it| it.root.records_before == first.records_before) else {
            return false;
        };
        let extent = Extent { size: first.size, base: first.choice_base as i32 };
        let again = Replay::of(search, extent, false).moves;
        let tries = |moves: &[Move]| -> Vec<Square> {
            moves.iter().filter(|it| matches!(it.kind, Kind::Place | Kind::Conflict)).map(|it| it.square()).collect()
        };
        // Whether the last try was accepted may not show in a run that is cut short.
        tries(&again).starts_with(&tries(&first.moves[..step.min(first.moves.len()).saturating_sub(1)]))
    }
}

fn follow(
    search: &TracedSearch,
    stated: Option<Size>,
    printed: Option<Size>,
    must_be_complete: bool,
    output: &Judgement,
) -> Result<Followed, Unfollowed> {
    let spread = Spread::of(search)?;
    let tried = spread.as_tried().ok_or(Unfollowed::NotColumns)?;
    let mut replay = Replay::of(search, tried, must_be_complete);
    // A right search of another size than was asked for is still that.
    let is_right_as_tried = replay.fault.is_none() && replay.tally.solutions > 0;
    let meant = spread.as_meant(stated.filter(|_| !is_right_as_tried), printed);
    if let Some(extent) = meant.filter(|&extent| extent != tried) {
        replay = Replay::of(search, extent, must_be_complete);
    }
    if replay.fault.is_some() {
        check_reading(search, &replay, output)?;
    }
    let harm = harm(search, &replay);
    let fault = match replay.fault {
        Some(fault) if harm != Harm::None => Some(Fault { cause: cause::likely(&fault, &replay.moves), ..fault }),
        _ => None,
    };
    let recording = Recording {
        size: replay.extent.size,
        file: search.shape.file,
        names: search.shape.names.clone(),
        depth_base: usize::from(search.root.depth == 1),
        choice_base: replay.extent.base as usize,
        first_line: search.shape.line(Some(0)),
        records_before: search.root.records_before,
        moves: replay.moves,
        is_cut: search.is_cut,
    };
    Ok(Followed {
        recording,
        fault,
        harm,
        solutions: replay.tally.solutions,
        all_sizes: Vec::new(),
        classes: replay.classes,
        is_the_only_job: true,
        is_unfinished: !search.root.has_returned && !search.is_cut,
    })
}

/// A search that strays from ours may not be the search that we take it for. It is not, if it prints solutions which
/// it could not have found as we read it.
fn check_reading(search: &TracedSearch, replay: &Replay, output: &Judgement) -> Result<(), Unfollowed> {
    let tally = replay.tally;
    let size = replay.extent.size;
    let filled = tally.solutions + tally.wrong_boards;
    let starts_deep = (replay.extent.base + 1..size.get() as i32 - 1).contains(&search.root.depth);
    let has_unseen_queen = replay.fault.as_ref().is_some_and(|it| cause::has_unseen_queen(it, &replay.moves, size));
    if has_unseen_queen || starts_deep && filled == 0 && replay.moves.iter().any(|step| step.kind == Kind::Place) {
        return Err(Unfollowed::Preplaced);
    }
    let has_true_total =
        output.total.is_some_and(|total| total.value > 0 && Some(total.value) == counts::solutions(size));
    let gives_solutions = (output.solutions > 0 || has_true_total) && !output.shows_attacks;
    let counts_all = output.total.is_some_and(|total| total.value == filled as u64);
    let gives_fewer = search.root.has_returned && !search.is_cut && output.boards < filled && !counts_all;
    let may_sort_later = replay.never_tests() && (output.answer.standing() != Standing::Contradicts || gives_fewer);
    let tests_later = replay.habits.sorts_full_boards() || may_sort_later || tally.wrong_boards > 0 && gives_solutions;
    if tally.took_attacked && tests_later {
        let fills_the_board = filled > 0 || search.is_cut;
        return Err(if fills_the_board { Unfollowed::TestsLater } else { Unfollowed::Preplaced });
    }
    if tally.solutions == 0 && gives_solutions {
        return Err(Unfollowed::Unclear);
    }
    Ok(())
}

fn harm(search: &TracedSearch, replay: &Replay) -> Harm {
    let tally = replay.tally;
    let Some(fault) = &replay.fault else { return Harm::None };
    let has_solutions = counts::solutions(replay.extent.size) != Some(0);
    let comes_back_empty = search.root.has_returned && tally.solutions == 0 && has_solutions;
    match fault.kind {
        _ if tally.took_attacked || tally.took_off_board => Harm::TakesWrongSquares,
        _ if tally.lost_solution || comes_back_empty => Harm::LosesSolutions,
        FaultKind::Repeated | FaultKind::PastTheBoard => Harm::Harmless,
        _ => Harm::None,
    }
}
