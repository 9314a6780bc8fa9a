//! Tells `row: 0 1 2 3` over a list from the same numbers as a board, which a program that forgets the diagonals prints.

use super::pieces::Piece;
use super::tokens::{Number, mentions, tokenize, words};
use super::{Board, Form, list};

#[rustfmt::skip]
const NAMES: [&str; 26] = [
    "row", "rows", "col", "cols", "column", "columns", "index", "indices", "idx", "queen", "queens", "rank", "file",
    "r", "c", "i", "j", "x", "y", "行", "列", "皇后", "下标", "索引", "序号", "编号",
];
/// `Queens solution:` heads a board, though it has a name of an axis in it.
const TITLES: [&str; 9] = ["solution", "solutions", "problem", "n", "解", "问题", "方案", "排列", "结果"];

/// What marks the lines of a file that count off the rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis<'a> {
    /// They have this label, and the boards have another or none.
    Labelled(&'a str),
    /// One stands before every board.
    Alternate,
}

impl<'a> Axis<'a> {
    /// The axis of a sample's lists of `n` numbers, if they have one.
    pub fn of(sample: &[Piece<'a>], n: usize) -> Option<Self> {
        let mut lists = Vec::new();
        let mut numbers = Vec::new();
        let mut previous = "";
        let mut attacked = 0;
        for piece in sample {
            tokenize(piece.text, &mut numbers);
            let run = list::run(&numbers, n);
            if run.len() == n {
                lists.push((label(run, previous), list::is_axis(run, n)));
                let queens = (0..).zip(run.iter().map(|number| number.value)).collect();
                attacked +=
                    usize::from(Board { line: piece.line, form: Form::List, queens }.attacking_pair().is_some());
            }
            previous = piece.text;
        }
        let is_name = |&name: &&str| {
            let others = lists.iter().filter(|(label, _)| !is_same(label, name)).count();
            // A prompt or a title runs into the first board only, and a search that starts so goes on to other wrong ones.
            let is_heading = others + 1 == lists.len() && others > 1 && attacked > 1;
            let only_counts = lists.iter().all(|&(label, counts)| counts || !is_same(label, name));
            words(name).count() <= 2
                && mentions(name, &NAMES)
                && !mentions(name, &TITLES)
                && others > 0
                && only_counts
                && !is_heading
        };
        let name = lists.iter().filter(|&&(_, counts)| counts).map(|&(label, _)| label).find(is_name);
        // If every list counts, they are a working array that was swapped back into order.
        let counting: Vec<bool> = lists.iter().take(8).map(|&(_, counts)| counts).collect();
        let alternates = counting.len() > 3 && counting.iter().step_by(2).all(|&counts| counts) && !counting[3];
        name.map(Self::Labelled).or(alternates.then_some(Self::Alternate))
    }

    /// Whether a run that counts is this axis, given the piece before it and whether the last list was the axis.
    pub fn marks(self, run: &[Number], previous: &str, follows_axis: bool) -> bool {
        match self {
            Self::Labelled(name) => is_same(label(run, previous), name),
            Self::Alternate => !follows_axis,
        }
    }
}

/// The words before a list, which are in a piece of their own if a bracket or a line break comes between.
fn label<'a>(run: &[Number<'a>], previous: &'a str) -> &'a str {
    let own = run.first().map_or("", |first| first.before);
    let is_bare = words(own).next().is_none() && !previous.contains(|c: char| c.is_ascii_digit());
    if is_bare { previous } else { own }
}

pub fn is_same(label: &str, other: &str) -> bool {
    words(label).eq(words(other))
}
