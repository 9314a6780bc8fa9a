//! Tells what is no attempt at a solution, and so must not fail a file, from a board that is wrong.

use std::iter::Peekable;
use std::ops::RangeInclusive;
use std::str::SplitInclusive;

use super::{BoardFlaw, counts};
use crate::engine::board::Size;
use crate::text::notation::read::{Board, Form, Found, Hints, Survey, Why};

/// How much of what is found at the start of a file shows whether its pairs are boards.
const OPENING: usize = 500;
/// Looking for another size is slow, and a file in which it has failed this often fails whatever the rest may be.
const MOST_MISSES: usize = 20;

/// Why something was skipped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skip {
    EmptyBoard,
    /// Column numbers on the line of a title.
    Axis,
    /// A sentence that names one square.
    Remark,
    /// The squares that a program prints as it tries them.
    Trace,
    OtherSize(Size),
}

/// All that was skipped for one reason.
#[derive(Clone, Copy, Debug)]
pub struct Skipped {
    pub why: Skip,
    pub count: usize,
    pub first_line: usize,
}

/// Decides what to skip in one file.
pub struct SkipFilter<'a> {
    size: Size,
    skips_empty_boards: bool,
    pairs_are_trace: bool,
    /// Only a user who has named a size means to leave the others out.
    other_sizes: Option<OtherSizes<'a>>,
}

impl<'a> SkipFilter<'a> {
    pub fn new(text: &'a str, survey: &Survey, hints: Hints) -> Self {
        Self {
            size: survey.size(),
            skips_empty_boards: boards(survey.read()).any(|board| !is_empty(&board)) || only_shows_empty_boards(survey),
            pairs_are_trace: has_trace(survey),
            other_sizes: hints.size.map(|_| OtherSizes::new(text)),
        }
    }

    /// The line of `found` and the reason to skip it, if there is one.
    pub fn skips(&mut self, found: &Found) -> Option<(usize, Skip)> {
        match found {
            Found::Axis(line) => Some((*line, Skip::Axis)),
            Found::Remark(line) => Some((*line, Skip::Remark)),
            Found::Total(_) | Found::ImpossibleTotal(_) => None,
            Found::Board(board) if self.skips_empty_boards && is_empty(board) => Some((board.line, Skip::EmptyBoard)),
            Found::Board(board) if board.form != Form::Pairs => None,
            Found::Board(board) if self.pairs_are_trace => Some((board.line, Skip::Trace)),
            // Pairs are gathered N at a time, so those of another size come out as boards, a few of them even right.
            Found::Board(board) => {
                let follows_larger = self.other_sizes.as_ref()?.size > Some(self.size);
                let is_suspect = follows_larger || BoardFlaw::of(board, self.size).is_some();
                if is_suspect { self.of_other_size(board.line) } else { None }
            }
            Found::Unread(unread) if self.pairs_are_trace && matches!(unread.why, Why::Queens(_) | Why::Numbers(2)) => {
                Some((unread.line, Skip::Trace))
            }
            Found::Unread(unread) => self.of_other_size(unread.line),
        }
    }

    fn of_other_size(&mut self, line: usize) -> Option<(usize, Skip)> {
        let other = self.other_sizes.as_mut()?.at(line).filter(|&other| other != self.size)?;
        Some((line, Skip::OtherSize(other)))
    }
}

/// Whether a file's only boards are empty ones beside the true total. As many as there are solutions would be its answer.
fn only_shows_empty_boards(survey: &Survey) -> bool {
    let Some(solutions) = counts::solutions(survey.size()) else { return false };
    let is_true_total = |found: Found| matches!(found, Found::Total(total) if total.value == solutions);
    survey.read().any(is_true_total) && boards(survey.read()).count() as u64 != solutions
}

/// Surveys a text. A trace fits any size and may drown the boards, so their size is then taken from the rest alone.
pub fn survey(text: &str, hints: Hints) -> Survey<'_> {
    let survey = Survey::of(text, hints);
    if hints.size.is_some() || !has_trace(&survey) {
        return survey;
    }
    let numbers = |line: &str| line.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty()).count();
    let rest: String = text.split_inclusive('\n').filter(|line| numbers(line) != 2).collect();
    Survey::of(text, Hints { size: Some(Survey::of(&rest, hints).size()), ..hints })
}

/// Whether the pairs wander up and down the rows, as a search does. Boards, even wrong ones, mostly have the same rows.
fn has_trace(survey: &Survey) -> bool {
    let n = survey.size().get();
    let pairs: Vec<Board> = boards(survey.read().take(OPENING)).filter(|board| board.form == Form::Pairs).collect();
    let mut rows: Vec<Vec<i32>> =
        pairs.iter().map(|board| board.queens.iter().map(|&(row, _)| row).collect()).collect();
    rows.retain(|rows| rows.len() > n || rows.windows(2).all(|two| two[0] < two[1]));
    rows.sort_unstable();
    let alike = rows.chunk_by(Vec::eq).map(<[_]>::len).max().unwrap_or(0);
    // A program that fills columns, and forgets to test the rows, wanders too.
    2 * alike < pairs.len() && !pairs.iter().all(|board| columns_used(board) == n)
}

/// Whether a wrong board is near enough to a solution to show that the file was read as it was meant.
pub fn resembles_a_solution(board: &Board, size: Size) -> bool {
    let queens = &board.queens;
    let shares_a_diagonal = |(at, &(row, col)): (usize, &(i32, i32))| {
        queens[..at].iter().any(|other| other.0.abs_diff(row) == other.1.abs_diff(col))
    };
    2 * columns_used(board) > size.get() || !queens.iter().enumerate().any(shares_a_diagonal)
}

fn boards<'a>(found: impl Iterator<Item = Found<'a>>) -> impl Iterator<Item = Board> {
    found.filter_map(|found| if let Found::Board(board) = found { Some(board) } else { None })
}

/// A list has -1 or `None` for a row with no queen.
fn is_empty(board: &Board) -> bool {
    board.queens.iter().all(|&(_, col)| col < 0)
}

fn columns_used(board: &Board) -> usize {
    let mut columns: Vec<i32> = board.queens.iter().map(|&(_, col)| col).collect();
    columns.sort_unstable();
    columns.dedup();
    columns.len()
}

/// Reads a block of a text by itself. A block is a run of lines of one length, as the rows of a grid are.
struct OtherSizes<'a> {
    rest: &'a str,
    lines: Peekable<SplitInclusive<'a, char>>,
    /// The numbers of the lines of the latest block, and the size of its solutions.
    block: RangeInclusive<usize>,
    size: Option<Size>,
    misses: usize,
}

impl<'a> OtherSizes<'a> {
    fn new(text: &'a str) -> Self {
        Self { rest: text, lines: text.split_inclusive('\n').peekable(), block: 0..=0, size: None, misses: 0 }
    }

    /// The size of the solutions in the block that holds `line`, if it has nothing else. Lines are asked for in order.
    fn at(&mut self, line: usize) -> Option<Size> {
        while line > *self.block.end() && self.misses < MOST_MISSES {
            let text = self.next_block()?;
            if self.block.contains(&line) {
                // The size of the block before is the likeliest, and much the quickest to try.
                self.size = self.size.and_then(|_| size_of_solutions(text, self.size));
                self.size = self.size.or_else(|| size_of_solutions(text, None));
                self.misses += usize::from(self.size.is_none());
            }
        }
        if self.block.contains(&line) { self.size } else { None }
    }

    fn next_block(&mut self) -> Option<&'a str> {
        let width = |line: &str| line.trim_end_matches('\n').chars().count();
        let first = self.lines.next()?;
        let first_width = width(first);
        let mut bytes = first.len();
        let mut lines = 1;
        while let Some(line) = self.lines.next_if(|line| width(line) == first_width) {
            bytes += line.len();
            lines += 1;
        }
        self.block = self.block.end() + 1..=self.block.end() + lines;
        let (text, rest) = self.rest.split_at(bytes);
        self.rest = rest;
        Some(text)
    }
}

fn size_of_solutions(text: &str, size: Option<Size>) -> Option<Size> {
    let survey = Survey::of(text, Hints { size, base: None });
    let mut has_solution = false;
    for found in survey.read() {
        match found {
            Found::Board(board) if BoardFlaw::of(&board, survey.size()).is_none() => has_solution = true,
            Found::Board(_) | Found::Unread(_) => return None,
            _ => {}
        }
    }
    has_solution.then(|| survey.size())
}
