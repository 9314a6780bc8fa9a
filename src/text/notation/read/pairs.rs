//! The shapes `(0, 4)` and `Queen 1 is in row 1, column 5`: a row and a column for each queen.

use super::Spot;
use super::tokens::{Number, is_among, is_wordy, mentions, words};
use super::total::is_prompt;

const ROW: [&str; 5] = ["row", "r", "y", "i", "line"];
const COLUMN: [&str; 5] = ["column", "col", "c", "x", "j"];
const QUEEN: [&str; 3] = ["queen", "q", "皇后"];
/// Words of a heading, whose numbers are no square.
const HEADING: [&str; 9] = ["solution", "solutions", "queens", "n", "size", "解", "问题", "方案", "棋盘"];
/// Words of a program that thinks aloud.
#[rustfmt::skip]
const TRACE: [&str; 17] = [
    "try", "trying", "checking", "testing", "remove", "removing", "removed", "backtrack", "backtracking", "conflict",
    "attacked", "debug", "尝试", "回溯", "冲突", "撤销", "移除",
];

/// The squares that a piece names, as they are numbered there.
pub fn read(text: &str, numbers: &[Number]) -> Vec<Spot> {
    let wordy = text.contains(char::is_alphabetic);
    let mut spots = if wordy && numbers.len() > 1 { tagged(numbers) } else { Vec::new() };
    if spots.is_empty() {
        spots = coupled(numbers);
    }
    if spots.is_empty() {
        spots.extend(lone(text, numbers, wordy));
    }
    if wordy && !spots.is_empty() && mentions(text, &TRACE) { Vec::new() } else { spots }
}

/// Numbers that words call a row or a column. Where only one of two is named, the other is what is left.
fn tagged(numbers: &[Number]) -> Vec<Spot> {
    // In 第1行第5列 a name follows its number; in 行1 列5 it comes first.
    let name_leads = words(numbers[0].before).next_back().is_some_and(|word| word.ends_with(['行', '列']));
    let named = |english: &[&str], chinese: char| -> Vec<usize> {
        let is_named = |number: &Number| {
            let lead = words(number.before).next_back().unwrap_or_default();
            if name_leads {
                lead.ends_with(chinese)
            } else {
                // The x of `8x8` is no name, and in `col[2] = 5` the number is an index.
                let is_times = lead.eq_ignore_ascii_case("x") && number.before.trim().len() == 1;
                let is_name = is_among(lead, english) && !is_times && !number.before.ends_with('[');
                number.after.trim_start().starts_with(chinese) || is_name
            }
        };
        (0..numbers.len()).filter(|&at| is_named(&numbers[at])).collect()
    };
    let rows = named(&ROW, '行');
    let cols = named(&COLUMN, '列');
    let spot = |row: usize, col: usize| (numbers[row].value, numbers[col].value);
    match (rows.len(), cols.len()) {
        (r, c) if r == c => rows.into_iter().zip(cols).map(|(row, col)| spot(row, col)).collect(),
        (r, 0) if 2 * r == numbers.len() => rows.into_iter().map(|row| spot(row, row ^ 1)).collect(),
        (0, c) if 2 * c == numbers.len() => cols.into_iter().map(|col| spot(col ^ 1, col)).collect(),
        _ => Vec::new(),
    }
}

/// Several pairs, told by one mark within each and another between them: `(0,1) (1,3)`, `0:1, 1:3`, `q[0]=1 q[1]=3`.
fn coupled(numbers: &[Number]) -> Vec<Spot> {
    let [.., before, _, last] = numbers else { return Vec::new() };
    let within = last.before;
    let between = before.after;
    if within == between || is_wordy(within) {
        return Vec::new();
    }
    // Each pair may have the number of its queen in front: `Q1(0,1) Q2(1,3)`.
    let stride = if numbers.len() > 5 && numbers[numbers.len() - 4].before == within { 3 } else { 2 };
    let pairs = numbers.rchunks(stride).take_while(|pair| pair.len() > 1 && pair[pair.len() - 1].before == within);
    let mut spots: Vec<Spot> = pairs.map(|pair| (pair[pair.len() - 2].value, pair[pair.len() - 1].value)).collect();
    spots.reverse();
    let alike = numbers.iter().filter(|number| number.before == within).count();
    // Columns padded to one width differ in their spaces too.
    let marked = within.trim() != between.trim();
    let whole = numbers.len() <= spots.len() * stride + 2 && alike <= spots.len() + 1;
    if spots.len() > 1 && marked && whole { spots } else { Vec::new() }
}

/// One pair on a line: `0 4`, `q[0] = 4`, `Queen 1: (0, 4)`.
fn lone(text: &str, numbers: &[Number], wordy: bool) -> Option<Spot> {
    let ([row, col] | [_, row, col]) = numbers else { return None };
    let bracketed = row.before.trim_end().ends_with(['(', '[', '{']) && !is_wordy(col.before);
    let fits = if wordy {
        !mentions(text, &HEADING) && !is_prompt(text) && (bracketed || mentions(text, &QUEEN))
    } else {
        bracketed || numbers.len() == 2
    };
    fits.then_some((row.value, col.value))
}
