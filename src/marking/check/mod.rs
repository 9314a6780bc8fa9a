//! Judges the boards and the totals in a program's output.

mod answer;
pub mod counts;
mod diagnosis;
mod flaw;
mod judgement;
mod skip;
mod store;
#[cfg(test)]
mod tests;
mod totals;

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

pub use answer::{Answer, Standing, Task};
pub use diagnosis::Diagnosis;
pub use flaw::BoardFlaw;
pub use judgement::{Background, Judgement};
pub use skip::{Skip, Skipped};
pub use totals::Claims;

use crate::engine::board::{Position, Rules, Size};
use crate::engine::count::{Direction, Monitor, neighbour};
use crate::text::notation::read::{Bases, Board, Doubt, Form, Found, Hints, Total, Totals, Unread};
use store::Store;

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
    pub invalid: Few<(Board, BoardFlaw)>,
    pub repeats: Few<Repeat>,
    /// The number of solutions of this size; `None` if it is too large to count, or there is nothing to compare.
    pub solutions: Option<usize>,
    /// The first few solutions that are not there, each with its number.
    pub first_missing: Vec<(usize, Position)>,
    pub unread: Few<Unread<'a>>,
    pub skipped: Vec<Skipped>,
    /// No size was given, and nothing in it shows one: no board resembles a solution, or a number was left over.
    pub is_guess: bool,
    /// How many of the invalid boards are more than unfinished.
    pub attacked: usize,
    /// The fewest queens on a board that is unfinished but right so far.
    pub fewest_queens: Option<usize>,
    pub ends_with_solution: bool,
    /// Some board is near enough to a solution to show that the boards were read as they were meant.
    pub resembles_a_solution: bool,
    /// The lines on which the first board and the last one start.
    pub board_lines: Option<RangeInclusive<usize>>,
    pub totals: Vec<Total>,
    /// The line of a total that is negative or no whole number.
    impossible_total: Option<usize>,
    pub claims: Claims,
    pub diagnosis: Option<Diagnosis>,
    store: Store,
}

impl Report<'_> {
    pub const fn boards(&self) -> usize {
        self.valid + self.invalid.count
    }

    /// How many different solutions it has.
    pub const fn different(&self) -> usize {
        self.valid - self.repeats.count
    }

    pub fn missing(&self) -> Option<usize> {
        self.solutions.map(|solutions| solutions - self.different())
    }

    /// Whether it has a total and no board, and that total is what is judged.
    pub const fn is_count_only(&self) -> bool {
        self.boards() == 0 && self.solutions.is_some()
    }

    /// Whether enough could be read to pass or fail it.
    pub const fn has_verdict(&self) -> bool {
        self.boards() > 0 && !self.is_guess || self.is_count_only()
    }

    pub fn passes(&self, task: Task) -> bool {
        let has_flaw = self.invalid.count + self.unread.count > 0 || self.repeats.count > 0 && !task.needs_one_board;
        let has_answer = self.boards() > 0 || self.is_count_only() && self.claims.true_total.is_some();
        let lacks_one_board = task.needs_one_board && self.boards() == 0 && self.solutions != Some(0);
        let lacks_boards = lacks_one_board || task.needs_all_boards && self.missing() != Some(0);
        let lacks_total = task.needs_total && self.claims.true_total.is_none();
        let has_false_total = self.claims.false_total.is_some() || self.claims.impossible_total.is_some();
        has_answer && !has_flaw && !has_false_total && !lacks_boards && !lacks_total
    }

    /// The different solutions that it has.
    pub fn solution_boards(&self) -> impl Iterator<Item = Position> {
        self.store.groups().filter(|copies| copies.is_solution()).map(|copies| copies.position())
    }

    /// The sizes of the solutions that were skipped.
    fn other_sizes(&self) -> Vec<Size> {
        let size = |skipped: &Skipped| if let Skip::OtherSize(size) = skipped.why { Some(size) } else { None };
        self.skipped.iter().filter_map(size).collect()
    }
}

/// Judges clean text.
pub fn judge(text: &str, hints: Hints) -> Report<'_> {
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
        attacked: 0,
        fewest_queens: None,
        ends_with_solution: false,
        resembles_a_solution: false,
        board_lines: None,
        totals: Vec::new(),
        impossible_total: None,
        claims: Claims::default(),
        diagnosis: None,
        store: Store::new(survey.size()),
    };
    let mut store = Store::new(report.size);
    let mut totals = Totals::default();
    let mut clues = diagnosis::Clues::new(report.size);
    let mut sieve = skip::SkipFilter::new(text, &survey, hints);
    for found in survey.read() {
        if let Some((line, why)) = sieve.skips(&found) {
            report.skip(line, why);
            continue;
        }
        match found {
            Found::Board(board) => {
                report.resembles_a_solution =
                    report.resembles_a_solution || skip::resembles_a_solution(&board, report.size);
                let flaw = BoardFlaw::of(&board, report.size);
                let is_stored = store.push(&board, flaw.is_none());
                clues.note(&board, is_stored);
                report.add(board, flaw);
            }
            Found::Unread(unread) => report.unread.push(unread),
            Found::Total(total) => totals.add(total, report.boards()),
            Found::ImpossibleTotal(line) => report.impossible_total = Some(line),
            Found::Remark(_) | Found::Axis(_) => {}
        }
    }
    report.totals = totals.into_totals(report.boards(), report.size);
    if report.boards() == 0 {
        report.judge_without_boards(text, hints);
        return report;
    }
    store.sort();
    report.count_repeats(&store);
    report.solutions = counts::solutions(report.size).map(|solutions| solutions as usize);
    report.first_missing = first_missing(&store, report.size, report.missing().unwrap_or(0));
    report.claims = Claims::of(&report, &report.other_sizes());
    if report.invalid.count > 0 {
        report.diagnosis = clues.diagnose(&store, report.boards(), report.missing() == Some(0));
        report.is_guess = hints.size.is_none() && !report.resembles_a_solution && report.diagnosis.is_none();
    }
    report.is_guess |= matches!(report.doubts[..], [Doubt::SpareNumber(_), ..]);
    report.store = store;
    report
}

impl Report<'_> {
    /// Judges a file that has no boards by its total, if it has one and the size is given.
    fn judge_without_boards(&mut self, text: &str, hints: Hints) {
        self.diagnosis = diagnosis::of_empty_lists(text);
        self.claims.other = self.totals.last().copied();
        let has_other_things = self.diagnosis.is_some() || self.unread.count > 0 || !self.other_sizes().is_empty();
        if hints.size.is_none() || has_other_things || self.totals.is_empty() && self.impossible_total.is_none() {
            return;
        }
        let Some(solutions) = counts::solutions(self.size) else { return };
        self.claims = Claims::of(self, &[]);
        if self.claims.true_total.is_none() {
            // With nothing else in the file, this is what it was meant to say.
            self.claims.false_total = self.claims.false_total.or(self.claims.vague_total);
        }
        if let Some(total) = self.claims.false_total {
            self.diagnosis = diagnosis::of_total(total.value, self.size, solutions);
        }
        if self.claims.chief().is_some() || self.claims.impossible_total.is_some() {
            self.solutions = Some(solutions as usize);
        }
    }

    fn has_one_of_each_class(&self) -> bool {
        // A class has at most eight solutions, so far fewer or all of them need no closer look.
        let is_possible = self.missing().is_some_and(|missing| missing > 0 && missing <= 7 * self.different());
        if !is_possible || counts::classes(self.size) != Some(self.different() as u64) {
            return false;
        }
        let classes: BTreeSet<Position> = self.solution_boards().filter_map(|board| board.images().min()).collect();
        classes.len() == self.different()
    }

    fn skip(&mut self, line: usize, why: Skip) {
        match self.skipped.iter_mut().find(|skipped| skipped.why == why) {
            Some(skipped) => skipped.count += 1,
            None => self.skipped.push(Skipped { why, count: 1, first_line: line }),
        }
    }

    fn add(&mut self, board: Board, flaw: Option<BoardFlaw>) {
        if !self.forms.contains(&board.form) {
            self.forms.push(board.form);
        }
        let is_shown = |(shown, _): &(Board, BoardFlaw)| shown.queens == board.queens;
        self.ends_with_solution = flaw.is_none();
        self.board_lines = Some(self.board_lines.as_ref().map_or(board.line, |lines| *lines.start())..=board.line);
        if flaw.is_some() {
            match BoardFlaw::queens_so_far(&board, self.size) {
                Some(queens) => self.fewest_queens = Some(self.fewest_queens.map_or(queens, |few| few.min(queens))),
                None => self.attacked += 1,
            }
        }
        match flaw {
            None => self.valid += 1,
            Some(_) if self.invalid.first.iter().any(is_shown) => self.invalid.count += 1,
            Some(flaw) => self.invalid.push((board, flaw)),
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
            let first_line = lines.next().unwrap_or(0);
            let solution = copies.position();
            self.repeats.first.extend(lines.map(|line| Repeat { line, first_line, solution }));
            self.repeats.first.sort_unstable();
            self.repeats.first.truncate(Few::<Repeat>::KEPT);
        }
    }
}

/// Walks the solutions beside the sorted boards, until a few of the `missing` have turned up.
fn first_missing(store: &Store, size: Size, missing: usize) -> Vec<(usize, Position)> {
    let rules = Rules::from(size);
    let monitor = Monitor::default();
    let next = |from: Option<&Position>| neighbour(&rules, from, Direction::Forward, &monitor).ok().flatten();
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
