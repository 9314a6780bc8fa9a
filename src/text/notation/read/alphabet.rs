//! Works out which symbol of a file's grids is the queen and which the empty square.

use std::collections::BTreeMap;

use super::cells::{self, Margins, QUEEN};
use super::pieces::{Piece, PositionInLine};

/// What stands for an empty square by custom, where the boards themselves do not show it.
const BLANKS: [&str; 15] = ["0", ".", "", "-", "_", "·", "False", "false", "FALSE", "□", "○", "⬜", "O", "o", "-1"];

/// The two symbols of a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Alphabet<'a> {
    blank: &'a str,
    /// `None` where each queen is shown by her number.
    queen: Option<&'a str>,
}

/// What a piece of the sample is, if the file has grids.
enum GridLine<'a> {
    Row(Vec<&'a str>),
    Gap,
    Other,
}

impl<'a> Alphabet<'a> {
    /// The alphabet that makes grids of `n` columns out of the sample, if there is one.
    pub fn of(sample: &[Piece<'a>], n: usize, margins: Margins) -> Option<Self> {
        let mut lines = Vec::new();
        let mut cells = Vec::new();
        for piece in sample {
            match cells::split(piece.text, n, margins, &mut cells) {
                Some(_) => lines.extend(cells.chunks(n).map(|row| GridLine::Row(row.to_vec()))),
                None if piece.is_gap() || piece.place == PositionInLine::Beside => lines.push(GridLine::Gap),
                None => lines.push(GridLine::Other),
            }
            if cells.len() > n && matches!(lines.last(), Some(GridLine::Row(_))) {
                lines.push(GridLine::Gap);
            }
        }
        let rows: Vec<&[&str]> = lines.iter().filter_map(GridLine::row).collect();
        let with_queens = Self::with_queens(&rows).filter(|alphabet| alphabet.makes_grids(&lines, &rows, n));
        with_queens.or_else(|| Self::of_empty_grids(&lines, &rows, n))
    }

    fn with_queens(rows: &[&[&'a str]]) -> Option<Self> {
        if is_numbered_by_row(rows) {
            return Some(Self { blank: "0", queen: None });
        }
        let votes: Vec<(&str, &str)> = rows.iter().filter_map(|row| odd_one_out(row)).collect();
        let Some(blank) = commonest(votes.iter().map(|&(blank, _)| blank)) else { return Self::of_crowded_grids(rows) };
        let queens = || votes.iter().filter(|&&(common, _)| common == blank).map(|&(_, queen)| queen);
        let queen = commonest(queens())?;
        let numbered = is_number(queen) && 2 * queens().filter(|&other| other == queen).count() < queens().count();
        let (blank, queen) = if numbered || queen == QUEEN { (blank, queen) } else { orient(rows, blank, queen) };
        Some(Self { blank, queen: (!numbered).then_some(queen) })
    }

    /// Grids in which no row has a lone queen, so that only custom tells the symbols.
    fn of_crowded_grids(rows: &[&[&'a str]]) -> Option<Self> {
        let has = |symbol: &str| rows.iter().any(|row| row.contains(&symbol));
        let is_binary = has("0") && has("1") && rows.windows(2).any(|two| two[0] != two[1]);
        let (blank, queen) = if has(QUEEN) { (".", QUEEN) } else { is_binary.then_some(("0", "1"))? };
        Some(Self { blank, queen: Some(queen) })
    }

    /// Whether its rows come in blocks and, if they are numbers, are too many to be lists that repeat a column.
    fn makes_grids(&self, lines: &[GridLine], rows: &[&[&str]], n: usize) -> bool {
        let fits = |row: &[&str]| self.queens(row).is_some();
        let is_foreign = |line: &GridLine| {
            matches!(line, GridLine::Other) || line.row().is_some_and(|row| is_worded(row) && !fits(row))
        };
        let fitting = |block: &[GridLine]| block.iter().filter_map(GridLine::row).filter(|row| fits(row)).count();
        let longest = lines.split(is_foreign).map(fitting).max().unwrap_or(0);
        if !is_number(self.blank) {
            return 2 * longest > n;
        }
        let numeric = rows.iter().filter(|row| row.iter().all(|cell| is_number(cell))).count();
        longest >= n && 2 * fitting(lines) > numeric
    }

    /// Grids with no queen at all. `[0, 0, 0, 0]` is a list, unless such rows come exactly `n` at a time.
    fn of_empty_grids(lines: &[GridLine], rows: &[&[&'a str]], n: usize) -> Option<Self> {
        let is_uniform = |row: &[&str]| row.iter().all(|cell| *cell == row[0]);
        let blank = commonest(rows.iter().filter(|row| is_uniform(row)).map(|row| row[0]))?;
        let is_empty_row = |line: &GridLine| line.row().is_some_and(|row| row[0] == blank && is_uniform(row));
        let blocks: Vec<usize> =
            lines.split(|line| !is_empty_row(line)).map(<[_]>::len).filter(|&len| len > 0).collect();
        let whole = if is_number(blank) || blank.len() > 3 {
            2 * blocks.iter().filter(|&&len| len == n).count() > blocks.len() && rows.iter().all(|row| is_uniform(row))
        } else {
            blocks.iter().any(|&len| len >= n)
        };
        (whole && n > 2).then_some(Self { blank, queen: Some(QUEEN) })
    }

    /// Whether its empty squares are not written at all, so that a row fits any width.
    pub const fn is_sparse(&self) -> bool {
        self.blank.is_empty()
    }

    fn is_queen(&self, cell: &str) -> bool {
        self.queen.map_or_else(|| cell != self.blank && is_number(cell), |queen| cell == queen)
    }

    /// The columns of a row that hold a queen, a bit each; `None` if it has symbols that do not belong.
    pub fn queens(&self, row: &[&str]) -> Option<u32> {
        // Beside a symbol that is plainly a queen, others may shade the squares or mark those under attack.
        let is_shade = |cell: &str| {
            self.queen == Some(QUEEN) && (!cell.contains(char::is_alphanumeric) || cell.eq_ignore_ascii_case("x"))
        };
        let mut queens = 0u32;
        for (col, &cell) in row.iter().enumerate().filter(|&(_, &cell)| cell != self.blank) {
            match self.is_queen(cell) {
                true => queens |= 1 << col,
                false => is_shade(cell).then_some(())?,
            }
        }
        // A row's number may be left behind on many of its squares, but a list has many different numbers.
        let mut numbers = row.iter().filter(|&&cell| cell != self.blank);
        let is_list = self.queen.is_none()
            && queens.count_ones() > 2
            && numbers.next().is_some_and(|first| numbers.any(|other| other != first));
        let is_drawn = queens != 0 && !row.contains(&"") || row.contains(&self.blank);
        (!is_list && is_drawn).then_some(queens)
    }

    /// Whether text that is no row is yet mostly made of these symbols.
    pub fn resembles(&self, text: &str, n: usize) -> bool {
        let mut all = 0;
        let mut queens = 0;
        let mut blanks = 0;
        for symbol in cells::symbols(text) {
            all += 1;
            queens += usize::from(self.is_queen(symbol));
            blanks += usize::from(symbol == self.blank);
        }
        queens > 0 && 2 * (queens + blanks) >= n.max(3) && 4 * (queens + blanks) >= 3 * all
    }
}

impl<'a> GridLine<'a> {
    fn row(&self) -> Option<&[&'a str]> {
        if let Self::Row(row) = self { Some(row) } else { None }
    }
}

/// The empty square and the queen of a row that has one queen.
fn odd_one_out<'a>(row: &[&'a str]) -> Option<(&'a str, &'a str)> {
    let count = |symbol: &str| row.iter().filter(|&&cell| cell == symbol).count();
    if count(QUEEN) > 0 {
        return commonest(row.iter().copied().filter(|&cell| cell != QUEEN)).map(|blank| (blank, QUEEN));
    }
    let blank = *row.iter().take(2).find(|cell| row.len() > 2 && count(cell) == row.len() - 1)?;
    row.iter().find(|&&cell| cell != blank).map(|&queen| (blank, queen))
}

/// Whether the first grid has each row's number among zeros, however many times.
fn is_numbered_by_row(rows: &[&[&str]]) -> bool {
    let n = rows.first().map_or(0, |row| row.len());
    let shows = |(row, number): (&&[&str], usize)| {
        let mut marks = row.iter().filter(|&&cell| cell != "0").peekable();
        marks.peek().is_some() && marks.all(|cell| cell.parse() == Ok(number))
    };
    n > 3 && rows.len() >= n && rows[0].contains(&"0") && rows.iter().zip(1..=n).all(shows)
}

/// Which of two symbols is the empty square and which the queen. The rarer need not be the queen: a program that never
/// lifts its queens fills the board, until the odd one out of a row is its last empty square.
fn orient<'a>(rows: &[&[&'a str]], one: &'a str, other: &'a str) -> (&'a str, &'a str) {
    let count = |row: &[&str], symbol: &str| row.iter().filter(|&&cell| cell == symbol).count();
    let drawn = || rows.iter().filter(|row| count(row, one) + count(row, other) == row.len());
    let mixed = || drawn().filter(|row| row.contains(&one) && row.contains(&other));
    let n = rows.first().map_or(0, |row| row.len());
    // The signs of a queen, the strongest first. The earliest rows have had the least time to fill.
    let signs = |queen: &str, blank: &str| {
        let mut from_first = drawn().skip_while(|row| !row.contains(&one) || !row.contains(&other));
        let is_alone_at_first = (0..n).all(|_| from_first.next().is_some_and(|row| count(row, queen) == 1));
        let alone = drawn().filter(|row| count(row, queen) == 1).count();
        let is_rare_at_first = mixed().next().is_some_and(|row| 2 * count(row, queen) < n);
        let custom = BLANKS.iter().rev().position(|&symbol| symbol == blank);
        (is_alone_at_first, 8 * alone > 7 * drawn().count(), custom, is_rare_at_first)
    };
    if signs(one, other) > signs(other, one) { (other, one) } else { (one, other) }
}

fn commonest<'a>(symbols: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
    symbols.for_each(|symbol| *counts.entry(symbol).or_default() += 1);
    counts.into_iter().max_by_key(|&(_, count)| count).map(|(symbol, _)| symbol)
}

fn is_number(cell: &str) -> bool {
    cell.parse::<i8>().is_ok()
}

fn is_worded(row: &[&str]) -> bool {
    row.iter().any(|cell| cell.contains(char::is_alphanumeric))
}
