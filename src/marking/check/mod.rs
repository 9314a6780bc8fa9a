//! Judges the boards in a program's output.

mod diagnosis;
mod fault;
mod skip;
mod store;

use std::collections::HashMap;

pub use diagnosis::Diagnosis;
pub use fault::Fault;
pub use skip::{Skip, Skipped};

use crate::engine::board::{Position, Rules, Size};
use crate::engine::count::{Direction, Watch, count, neighbour};
use crate::text::notation::read::{Bases, Board, Doubt, Form, Found, Hints, Total, Totals, Unread};
use store::Store;

/// The largest size whose solutions are counted in a moment. Those of any larger one would not fit in a file that
/// is accepted, so such a file is sure to lack some.
const LARGEST_COUNTED: usize = 16;

/// How many there are of something, and the first few.
#[derive(Clone, Debug)]
pub struct Few<T> {
    pub count: usize,
    pub first: Vec<T>,
}

impl<T> Few<T> {
    const KEPT: usize = 5;

    const fn new() -> Self {
        Self { count: 0, first: Vec::new() }
    }

    fn push(&mut self, item: T) {
        self.count += 1;
        if self.first.len() < Self::KEPT {
            self.first.push(item);
        }
    }
}

/// A solution that was printed before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Repeat {
    pub line: usize,
    pub first_line: usize,
    pub solution: Position,
}

/// All that there is to say about one file.
#[derive(Debug)]
pub struct Report<'a> {
    pub size: Size,
    pub forms: Vec<Form>,
    pub bases: Bases,
    pub doubts: Vec<Doubt>,
    /// Repeats included.
    pub valid: usize,
    /// Boards that show another again in a second form, as a grid under its list does. They are not counted.
    pub echoes: usize,
    pub invalid: Few<(Board, Fault)>,
    pub repeats: Few<Repeat>,
    /// The number of solutions of this size; `None` if it is too large to count, or there is nothing to compare.
    pub solutions: Option<usize>,
    /// The first few solutions that are not there, each with its number.
    pub first_missing: Vec<(usize, Position)>,
    pub unread: Few<Unread<'a>>,
    pub skipped: Vec<Skipped>,
    /// Nothing in it resembles a solution and no size was given, so the fault may well lie with the reading.
    pub is_guess: bool,
    pub total: Option<Total>,
    pub diagnosis: Option<Diagnosis>,
}

impl Report<'_> {
    pub const fn boards(&self) -> usize {
        self.valid + self.invalid.count
    }

    pub fn missing(&self) -> Option<usize> {
        self.solutions.map(|solutions| solutions - (self.valid - self.repeats.count))
    }

    /// Whether it has a total and no board, and that total is what is judged.
    pub const fn is_count_only(&self) -> bool {
        self.boards() == 0 && self.solutions.is_some()
    }

    /// Whether enough could be read to pass or fail it.
    pub const fn has_verdict(&self) -> bool {
        self.boards() > 0 && !self.is_guess || self.is_count_only()
    }

    /// The printed total, if it disagrees with the boards or, where there are none, with the number of solutions.
    pub fn wrong_total(&self) -> Option<Total> {
        let expected = self.solutions.filter(|_| self.is_count_only()).unwrap_or(self.boards());
        self.total.filter(|total| total.value != expected as u64)
    }

    pub fn passes(&self, must_be_complete: bool) -> bool {
        let faults = self.invalid.count + self.repeats.count + self.unread.count;
        let has_answer = self.boards() > 0 || self.is_count_only() && self.wrong_total().is_none();
        has_answer && faults == 0 && (!must_be_complete || self.missing() == Some(0))
    }
}

/// Judges one file after another, and counts the solutions of each size only once.
#[derive(Debug, Default)]
pub struct Judge {
    solutions: HashMap<Size, Option<usize>>,
}

impl Judge {
    /// Judges clean text.
    pub fn judge<'a>(&mut self, text: &'a str, hints: Hints) -> Report<'a> {
        let survey = skip::survey(text, hints);
        let mut report = Report {
            size: survey.size(),
            forms: Vec::new(),
            bases: survey.bases(),
            doubts: survey.doubts.clone(),
            valid: 0,
            echoes: 0,
            invalid: Few::new(),
            repeats: Few::new(),
            solutions: None,
            first_missing: Vec::new(),
            unread: Few::new(),
            skipped: Vec::new(),
            is_guess: false,
            total: None,
            diagnosis: None,
        };
        let (mut store, mut totals) = (Store::new(report.size), Totals::default());
        let mut evidence = diagnosis::Evidence::new(report.size);
        let (mut sieve, mut is_plausible) = (skip::Sieve::new(text, &survey, hints), hints.size.is_some());
        for found in survey.read() {
            if let Some((line, why)) = sieve.skips(&found) {
                report.skip(line, why);
                continue;
            }
            match found {
                Found::Board(board) => {
                    is_plausible = is_plausible || skip::resembles_a_solution(&board, report.size);
                    let fault = Fault::of(&board, report.size);
                    let is_stored = store.push(&board, fault.is_none());
                    evidence.note(&board, is_stored);
                    report.add(board, fault);
                }
                Found::Unread(unread) => report.unread.push(unread),
                Found::Total(total) => totals.add(total, report.boards()),
                Found::Remark(_) | Found::Axis(_) => {}
            }
        }
        let printed = report.boards();
        store.sort();
        report.count_repeats(&store);
        report.total = totals.pick(report.boards(), printed, report.size);
        if printed == 0 {
            report.diagnosis = diagnosis::of_empty_lists(text);
            let has_other_boards = report.skipped.iter().any(|skipped| matches!(skipped.why, Skip::OtherSize(_)));
            if hints.size.is_some() && report.diagnosis.is_none() && report.unread.count == 0 && !has_other_boards {
                self.judge_total(&mut report, &totals);
            }
            return report;
        }
        report.solutions = self.count(report.size);
        report.first_missing = first_missing(&store, report.size, report.missing().unwrap_or(0));
        if report.invalid.count > 0 {
            report.diagnosis = evidence.diagnose(&store, report.boards(), report.missing() == Some(0));
            report.is_guess = !is_plausible && report.diagnosis.is_none();
        }
        report
    }

    /// Judges a file that has no boards by its total, if it has one.
    fn judge_total(&mut self, report: &mut Report, totals: &Totals) {
        let Some(solutions) = report.total.and_then(|_| self.count(report.size)) else { return };
        // A lone N is the program's input, shown again.
        let is_echo = |total: &Total| total.bare && total.value == report.size.get() as u64 && report.size.get() > 1;
        report.total = totals.pick(solutions, 0, report.size).filter(|total| !is_echo(total));
        report.solutions = report.total.map(|_| solutions);
        report.diagnosis =
            report.wrong_total().and_then(|total| diagnosis::of_total(total.value, report.size, solutions));
    }

    fn count(&mut self, size: Size) -> Option<usize> {
        let count = || usize::try_from(count(&size.into(), &Watch::default()).ok()?).ok();
        *self.solutions.entry(size).or_insert_with(|| (size.get() <= LARGEST_COUNTED).then(count).flatten())
    }
}

impl Report<'_> {
    fn skip(&mut self, line: usize, why: Skip) {
        match self.skipped.iter_mut().find(|skipped| skipped.why == why) {
            Some(skipped) => skipped.count += 1,
            None => self.skipped.push(Skipped { why, count: 1, first_line: line }),
        }
    }

    fn add(&mut self, board: Board, fault: Option<Fault>) {
        if !self.forms.contains(&board.form) {
            self.forms.push(board.form);
        }
        let is_shown = |(shown, _): &(Board, Fault)| shown.queens == board.queens;
        match fault {
            None => self.valid += 1,
            Some(_) if self.invalid.first.iter().any(is_shown) => self.invalid.count += 1,
            Some(fault) => self.invalid.push((board, fault)),
        }
    }

    /// A board is printed as often as it appears in its commonest form. The other forms only illustrate it.
    fn count_repeats(&mut self, store: &Store) {
        for copies in store.groups().filter(|copies| copies.len() > 1) {
            let in_form = |form: Form| copies.entries().filter(move |entry| entry.form == form);
            let form = Form::ALL.into_iter().max_by_key(|&form| in_form(form).count()).unwrap_or(Form::List);
            let times = in_form(form).count();
            self.echoes += copies.len() - times;
            if !copies.is_solution() {
                self.invalid.count -= copies.len() - times;
                continue;
            }
            self.valid -= copies.len() - times;
            self.repeats.count += times - 1;
            let mut lines = in_form(form).map(|entry| entry.line as usize).take(Few::<Repeat>::KEPT + 1);
            let (first_line, solution) = (lines.next().unwrap_or(0), copies.position());
            self.repeats.first.extend(lines.map(|line| Repeat { line, first_line, solution }));
            self.repeats.first.sort_unstable();
            self.repeats.first.truncate(Few::<Repeat>::KEPT);
        }
    }
}

/// Walks the solutions beside the sorted boards, until a few of the `missing` have turned up.
fn first_missing(store: &Store, size: Size, missing: usize) -> Vec<(usize, Position)> {
    let (rules, watch) = (Rules::from(size), Watch::default());
    let next = |from: Option<&Position>| neighbour(&rules, from, Direction::Forward, &watch).ok().flatten();
    if missing == 0 {
        return Vec::new();
    }
    let mut present = store.groups().filter(|copies| copies.is_solution()).map(|copies| copies.position()).peekable();
    (1..)
        .zip(std::iter::successors(next(None), |solution| next(Some(solution))))
        .filter(|(_, solution)| present.next_if_eq(solution).is_none())
        .take(missing.min(Few::<Position>::KEPT))
        .collect()
}
