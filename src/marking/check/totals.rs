//! Tells a true total from a false one.

use super::{Report, counts};
use crate::engine::board::Size;
use crate::text::notation::read::{Total, Wording};

/// What the totals of one output come to.
#[derive(Clone, Copy, Debug, Default)]
pub struct Claims {
    /// One that is the number of solutions.
    pub true_total: Option<Total>,
    pub false_total: Option<Total>,
    /// The line of one that is negative or no whole number.
    pub impossible_total: Option<usize>,
    /// One that would be false, if the true total or every solution were not there as well.
    pub stray_total: Option<Total>,
    /// One that would be false, if its words made clear that it counts solutions.
    pub vague_total: Option<Total>,
    /// One that is neither true nor false, such as the number of boards printed.
    pub other: Option<Total>,
}

impl Claims {
    /// `other_sizes` are those that the program is known to have solved as well.
    pub fn of(report: &Report, other_sizes: &[Size]) -> Self {
        let is_of_this_size = |total: &&Total| total.size.is_none_or(|size| size == report.size);
        let totals = || report.totals.iter().filter(is_of_this_size).copied();
        let solutions = counts::solutions(report.size);
        let mut claims = Self { true_total: totals().find(|total| Some(total.value) == solutions), ..Self::default() };
        if claims.true_total.is_none() {
            claims.impossible_total = report.impossible_total;
        }
        let has_every_board = report.boards() > 0 && report.missing() == Some(0);
        for total in totals().filter(|total| Some(total.value) != solutions) {
            let counts_the_rest = total.wording != Wording::Bare && report.missing() == Some(total.value as usize);
            let counts_boards =
                report.boards() > 0 && (total.value == report.boards() as u64 || counts_the_rest && !has_every_board);
            let is_beside_all = claims.true_total.is_some() || total.wording == Wording::Distinct && has_every_board;
            let counts_classes = is_beside_all && Some(total.value) == counts::classes(report.size);
            let counts_other_size =
                total.size.is_none() && other_sizes.iter().any(|&size| counts::solutions(size) == Some(total.value));
            if solutions.is_none() || counts_boards || counts_classes || counts_other_size {
                claims.other = Some(total);
            } else if total.wording == Wording::Vague {
                claims.vague_total = Some(total);
            } else if claims.true_total.is_some() || total.wording == Wording::Bare && has_every_board {
                claims.stray_total = Some(total);
            } else if claims.false_total.is_none_or(|first| first.wording != Wording::Solutions) {
                claims.false_total = Some(total);
            }
        }
        claims
    }

    /// The one to report.
    pub fn chief(&self) -> Option<Total> {
        self.false_total.or(self.true_total).or(self.other).or(self.vague_total).or(self.stray_total)
    }
}

/// A line of a table of totals, such as `8  92`.
#[derive(Clone, Copy, Debug)]
pub struct TableRow {
    pub size: Size,
    pub total: u64,
}

impl TableRow {
    pub fn is_true(self) -> bool {
        counts::solutions(self.size) == Some(self.total)
    }
}

/// The longest series of lines that each give a size, one larger than the last, and then a number.
pub fn table(text: &str) -> Vec<TableRow> {
    let rows: Vec<TableRow> = text.lines().filter_map(table_row).collect();
    let series = rows.chunk_by(|one, next| one.size.get() + 1 == next.size.get());
    series.max_by_key(|series| series.len()).unwrap_or_default().to_vec()
}

fn table_row(line: &str) -> Option<TableRow> {
    let words = line.split(|c: char| !c.is_ascii_digit() && c != '.');
    let mut numbers = words.filter_map(|word| word.trim_matches('.').parse::<u64>().ok());
    let size = numbers.next()?;
    if line.contains(&format!("{size}x{size}")) {
        numbers.next();
    }
    Some(TableRow { size: Size::new(size.try_into().ok()?)?, total: numbers.next()? })
}
