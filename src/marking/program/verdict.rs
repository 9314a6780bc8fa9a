//! Weighs a program's searches against what it printed, so that a right program is never accused.

use super::reading::Reach;
use super::replay::{Replay, Tally};
use super::trace::Search;
use super::{Cause, Examination, Fault, Recording, Run, Source, Trace, Unfollowed, cause};
use crate::engine::board::Size;
use crate::engine::count::{Watch, count};
use crate::engine::search::Kind;
use crate::marking::check::{self, Diagnosis, Judge, Report};
use crate::text::notation::read::{Form, Hints};

/// The largest size whose solutions are counted to check a printed total.
const LARGEST_COUNTED: usize = 16;

/// What the program was asked to do.
#[derive(Clone, Copy, Debug, Default)]
pub struct Task {
    pub hints: Hints,
    pub must_be_complete: bool,
}

/// What a run left behind.
#[derive(Debug)]
pub struct Evidence<'a> {
    pub source: Source,
    pub run: Run,
    pub message: Vec<String>,
    pub output: String,
    /// The program's input and arguments, where N may be found.
    pub input: String,
    pub trace: Result<Trace<'a>, Unfollowed>,
}

/// What a program's result comes to, apart from the way there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// It printed so many solutions.
    Boards(Size, usize),
    /// It printed the right number of solutions.
    Total(Size, u64),
    /// It printed no board, but its search found what there was to find.
    Found,
    /// Its boards do not pass `queens check`.
    WrongBoards,
    WrongTotal {
        printed: u64,
        right: u64,
    },
    /// It searched a board of another size than it was meant to.
    WrongSize(Size),
    Nothing,
}

impl Answer {
    pub const fn is_right(self) -> bool {
        matches!(self, Self::Boards(..) | Self::Total(..) | Self::Found)
    }
}

/// A search that could be followed.
struct Followed {
    recording: Recording,
    fault: Option<Fault>,
    tally: Tally,
}

struct Case<'a> {
    evidence: &'a Evidence<'a>,
    task: Task,
    report: Report<'a>,
}

impl Examination {
    pub fn of(evidence: Evidence, task: Task) -> Self {
        let mut judge = Judge::default();
        let mut case = Case { evidence: &evidence, task, report: judge.judge(&evidence.output, task.hints) };
        let trace = evidence.trace.as_ref().map_err(|&why| why);
        let followed = trace.and_then(|trace| case.choose(trace));
        let mut hints = task.hints;
        let searched = followed.as_ref().ok().map(|followed| followed.recording.size);
        if hints.size.is_none() && searched.is_some_and(|size| size != case.report.size) {
            // Its boards may be outnumbered by other things that it prints, such as its arrays.
            let sized = Hints { size: searched, ..hints };
            let report = judge.judge(&evidence.output, sized);
            if report.valid > 0 {
                (case.report, hints) = (report, sized);
            }
        }
        let answer = case.answer(followed.as_ref().ok());
        // A total can be judged only if N is known.
        match answer {
            Answer::Total(size, _) => hints.size = Some(size),
            Answer::WrongTotal { .. } => hints.size = hints.size.or(searched),
            _ => {}
        }
        let last_line = trace.ok().and_then(|trace| trace.last_line);
        let fault = followed.as_ref().ok().and_then(|followed| followed.fault.clone());
        let search = followed.map(|followed| followed.recording);
        let Evidence { source, run, message, output, .. } = evidence;
        Self { source, run, message, output, hints, last_line, search, fault, answer }
    }
}

impl Case<'_> {
    /// The first search with a fault, or else the largest.
    fn choose(&self, trace: &Trace) -> Result<Followed, Unfollowed> {
        let rank = |followed: &Followed| {
            (Some(followed.recording.size) == self.task.hints.size, followed.recording.moves.len())
        };
        let mut best: Option<Followed> = None;
        let mut why_not = None;
        for (index, search) in trace.searches.iter().enumerate() {
            let is_cut = trace.is_cut && index + 1 == trace.searches.len();
            match self.follow(search, is_cut, trace.searches.len() == 1) {
                Ok(followed) if followed.fault.is_some() => return Ok(followed),
                Ok(followed) if best.as_ref().is_none_or(|best| rank(&followed) > rank(best)) => best = Some(followed),
                Ok(_) | Err(Unfollowed::NeverCalled) => {}
                Err(why) => why_not = why_not.or(Some(why)),
            }
        }
        // Any search fits the smallest boards, so they prove nothing about one that could not be followed.
        best.filter(|best| why_not.is_none() || best.recording.size.get() > 3)
            .ok_or(why_not.unwrap_or(Unfollowed::NeverCalled))
    }

    fn follow(&self, search: &Search, is_cut: bool, is_alone: bool) -> Result<Followed, Unfollowed> {
        let reach = Reach::of(search)?;
        let printed = (self.report.boards() > 0 && is_alone).then_some(self.report.size);
        let tried = reach.as_tried().ok_or(Unfollowed::NotColumns)?;
        let meant = reach.as_meant(search, self.task.hints.size.filter(|_| is_alone), printed).unwrap_or(tried);
        let mut replay = Replay::of(search, tried, self.task.must_be_complete);
        let speaks_for_itself = replay.fault.is_none() && replay.tally.solutions > 0;
        if meant != tried && !speaks_for_itself {
            replay = Replay::of(search, meant, self.task.must_be_complete);
        }
        let fault = match replay.fault.take() {
            Some(fault) if self.is_to_blame(search, &replay, &fault)? => {
                Some(Fault { cause: cause::likely(&fault, &replay.moves), ..fault })
            }
            _ => None,
        };
        let recording = Recording {
            size: replay.extent.size,
            names: search.shape.names.clone(),
            depth_base: usize::from(search.root.depth == 1),
            choice_base: replay.extent.base as usize,
            first_line: search.shape.line(Some(0)),
            moves: replay.moves,
            is_cut,
        };
        Ok(Followed { recording, fault, tally: replay.tally })
    }

    /// Whether a search that strays from ours is wrong. It may be a shortcut, or not the search that we take it for.
    fn is_to_blame(&self, search: &Search, replay: &Replay, fault: &Fault) -> Result<bool, Unfollowed> {
        let (tally, report, has_ended) = (replay.tally, &self.report, self.evidence.run == Run::Ok);
        let first_row = |kind| replay.moves.iter().any(|step| step.kind == kind && step.square().row == 0);
        let starts_deep = (replay.extent.base + 1..replay.extent.size.get() as i32 - 1).contains(&search.root.depth);
        if starts_deep && first_row(Kind::Place) && tally.solutions + tally.wrong_boards == 0 {
            return Err(Unfollowed::Preplaced);
        }
        let prints_solutions = report.valid > 0 && !self.prints_attacks();
        let never_tests = search.shape.is_unguarded && !replay.habits.tests_in_callee();
        let is_vouched_for = has_ended && self.is_complete(replay.extent.size);
        let holds_back_wrong_boards = tally.wrong_boards > 0 && (prints_solutions || is_vouched_for);
        if tally.took_attacked && (never_tests || replay.habits.sorts_full_boards()) || holds_back_wrong_boards {
            return Err(Unfollowed::TestsLater);
        }
        let has_solutions = !matches!(replay.extent.size.get(), 2 | 3);
        let is_printed = prints_solutions && report.size == replay.extent.size || is_vouched_for && has_solutions;
        if tally.solutions == 0 && (is_printed || prints_solutions && replay.moves.len() > 100) {
            return Err(if first_row(Kind::Conflict) { Unfollowed::Preplaced } else { Unfollowed::Unclear });
        }
        if is_vouched_for {
            return Ok(false);
        }
        let has_result = has_ended && (tally.solutions > 0 || !has_solutions);
        let is_sound = prints_solutions && report.repeats.count == 0;
        let is_never_told = fault.cause == Some(Cause::BaseCaseLate) && !prints_solutions;
        Ok(tally.lost_solution
            || (tally.took_attacked || tally.repeated || tally.took_off_board) && !(is_sound && has_ended)
            || tally.went_off_board && (!has_result || is_never_told || report.invalid.count > 0)
            || has_ended && search.root.has_returned && !has_result)
    }

    /// A total such as 14200 can be read as a board, and is none.
    fn has_boards(&self) -> bool {
        let line = |number: usize| self.evidence.output.lines().nth(number.saturating_sub(1)).unwrap_or_default();
        match &self.report.invalid.first[..] {
            [(board, _)] if self.report.boards() == 1 && board.form == Form::List => {
                numbers(line(board.line)).count() > 1
            }
            _ => self.report.boards() > 0,
        }
    }

    /// Whether some board is wrong, and not just on its way to being full.
    fn prints_attacks(&self) -> bool {
        self.report.invalid.first.iter().any(|(_, fault)| !matches!(fault, check::Fault::EmptyRow(_)))
    }

    /// Whether the output has every solution of a size, or their number and nothing wrong.
    fn is_complete(&self, size: Size) -> bool {
        let report = &self.report;
        if !self.has_boards() || report.is_guess {
            return self.right_total(size).is_some();
        }
        let has_total = report.total.is_some_and(|total| Some(total.value) == solutions(size));
        report.size == size && report.invalid.count == 0 && (report.missing() == Some(0) || has_total)
    }

    /// The number of solutions, if the output gives it: as its total, or near its end with few other numbers.
    fn right_total(&self, size: Size) -> Option<u64> {
        let right = solutions(size)?;
        let searches = self.evidence.trace.as_ref().map_or(1, |trace| trace.searches.len().min(LARGEST_COUNTED));
        let lines = self.evidence.output.lines().rev().filter(|line| numbers(line).next().is_some());
        let mut closing = lines.take(1 + 2 * searches).filter(|line| numbers(line).count() <= 3 && !line.contains('['));
        let is_stated = self.report.total.is_some_and(|total| total.value == right);
        (is_stated || closing.any(|line| numbers(line).any(|number| number == right))).then_some(right)
    }

    fn answer(&self, followed: Option<&Followed>) -> Answer {
        let report = &self.report;
        let size = followed.map(|followed| followed.recording.size);
        if let Some(size) = size.filter(|&size| self.task.hints.size.is_some_and(|given| given != size)) {
            return Answer::WrongSize(size);
        }
        let right_search = followed.filter(|followed| followed.fault.is_none());
        // A table of totals for several sizes can look like a board.
        let has_several = self.evidence.trace.as_ref().is_ok_and(|trace| trace.searches.len() > 1);
        let is_table = has_several && report.valid == 0 && report.diagnosis.is_none();
        if !self.has_boards() || report.is_guess && right_search.is_none() || is_table {
            return self.answer_without_boards(size, right_search);
        }
        let distinct = report.valid - report.repeats.count;
        // A right search may also show its boards as they fill up, or twice, or among text that spoils one.
        let shows_its_finds = right_search.is_some_and(|followed| {
            let is_enough =
                distinct >= followed.tally.solutions || size != Some(report.size) || report.repeats.count == 0;
            is_enough && distinct > 0 && !self.prints_attacks()
        });
        let lacks_some = self.task.must_be_complete && report.missing() != Some(0);
        if report.passes(self.task.must_be_complete) || shows_its_finds && !lacks_some {
            self.miscount(distinct as u64).filter(|_| !has_several).unwrap_or(Answer::Boards(report.size, distinct))
        } else {
            Answer::WrongBoards
        }
    }

    /// A total in words that is wrong, after every solution. One that is far too large counts something else, as does
    /// that of the classes.
    fn miscount(&self, right: u64) -> Option<Answer> {
        let total = self.report.total.filter(|total| !total.bare && self.report.missing() == Some(0))?;
        let line = self.evidence.output.lines().nth(total.line.checked_sub(1)?)?.to_lowercase();
        let is_of_classes =
            ["unique", "distinct", "fundamental", "本质", "独立"].iter().any(|word| line.contains(word));
        (total.value != right && total.value <= 2 * right && !is_of_classes)
            .then_some(Answer::WrongTotal { printed: total.value, right })
    }

    fn answer_without_boards(&self, size: Option<Size>, right_search: Option<&Followed>) -> Answer {
        if self.report.diagnosis == Some(Diagnosis::NoCopy) {
            return Answer::WrongBoards;
        }
        let known = size.or(self.task.hints.size);
        let sizes = known.map_or_else(|| self.mentioned_sizes(), |size| vec![size]);
        if let Some(answer) = sizes.iter().find_map(|&size| Some(Answer::Total(size, self.right_total(size)?))) {
            return answer;
        }
        let has_stopped = right_search.is_some_and(|followed| followed.tally.stopped_early);
        match (self.report.total, known.and_then(solutions)) {
            (Some(total), Some(right)) if !has_stopped => Answer::WrongTotal { printed: total.value, right },
            _ if right_search.is_some() => Answer::Found,
            _ => Answer::Nothing,
        }
    }

    /// What N may be, when neither the search nor a board tells: a number in the input or in the source.
    fn mentioned_sizes(&self) -> Vec<Size> {
        let sizes_in = |text: &str| -> Vec<Size> {
            let sizes = (4..=LARGEST_COUNTED).rev().filter(|&size| numbers(text).any(|number| number == size as u64));
            sizes.filter_map(Size::new).collect()
        };
        [sizes_in(&self.evidence.input), sizes_in(&self.evidence.source.lines.join("\n"))].concat()
    }
}

fn solutions(size: Size) -> Option<u64> {
    let counted = (size.get() <= LARGEST_COUNTED).then(|| count(&size.into(), &Watch::default()));
    counted?.ok()?.try_into().ok()
}

/// The whole numbers in a text.
fn numbers(text: &str) -> impl Iterator<Item = u64> {
    text.split(|c: char| !c.is_ascii_digit() && c != '.').filter_map(|word| word.trim_matches('.').parse().ok())
}
