//! Rows, columns and squares as they are spoken of, in the user's language and coordinates.

use super::Lang;
use crate::engine::board::{Axes, Coords, Line, Size, Square};
use crate::engine::search::Kind;

#[derive(Clone, Copy, Debug)]
pub struct Namer {
    pub lang: Lang,
    pub coords: Coords,
    pub size: Size,
    pub axes: Axes,
}

impl Namer {
    pub fn new(lang: Lang, coords: Coords, size: Size) -> Self {
        Self { lang, coords, size, axes: Axes::default() }
    }

    /// The names that a search with these axes has for its squares.
    pub fn along(self, axes: Axes) -> Self {
        let coords = if axes.origin.is_some() { Coords::Zero } else { self.coords };
        Self { coords, axes, ..self }
    }

    /// The line that the call at this depth fills.
    pub fn row(self, row: usize) -> String {
        let first = self.axes.origin.unwrap_or_default().row;
        if self.axes.by_columns { self.drawn_col(first + row) } else { self.drawn_row(first + row) }
    }

    /// The line that a call's loop has come to.
    pub fn col(self, col: usize) -> String {
        let first = self.axes.origin.unwrap_or_default().col;
        if self.axes.by_columns { self.drawn_row(first + col) } else { self.drawn_col(first + col) }
    }

    fn drawn_row(self, row: usize) -> String {
        self.lang.row_name(self.coords.row_number(row, self.size))
    }

    fn drawn_col(self, col: usize) -> String {
        let label = self.coords.col(col);
        if self.coords == Coords::Chess { self.lang.file_name(&label) } else { self.lang.column_name(&label) }
    }

    /// `row 4, column 3`, or `d4`.
    pub fn square(self, square: Square) -> String {
        match self.coords {
            Coords::Chess => self.lang.square_name(&self.coords.square(square, self.size)),
            _ if self.axes.by_columns => self.lang.row_and_column(&self.col(square.col), &self.row(square.row)),
            _ => self.lang.row_and_column(&self.row(square.row), &self.col(square.col)),
        }
    }

    pub fn queen(self, square: Square) -> String {
        match self.coords {
            Coords::Chess => self.lang.queen_on(&self.coords.square(square, self.size)),
            _ => self.lang.queen_in(&self.square(square)),
        }
    }

    /// Shorter, since a row has only one.
    pub fn queen_of_row(self, square: Square) -> String {
        if self.coords == Coords::Chess { self.queen(square) } else { self.lang.queen_in(&self.row(square.row)) }
    }

    /// The call that fills `row`. The code counts from 0, so other coordinates name the call by its row.
    pub fn call(self, row: usize) -> String {
        match self.coords {
            Coords::Zero => format!("solve({row})"),
            _ if row == self.size.get() => self.lang.last_call().to_owned(),
            _ => self.lang.call_for(&self.row(row)),
        }
    }
}

impl Lang {
    pub const fn kind_name(self, kind: Kind) -> &'static str {
        match kind {
            Kind::Place => self.word_place(),
            Kind::Conflict => self.word_conflict(),
            Kind::Backtrack => self.word_backtrack(),
            Kind::Solution => self.word_solution(),
            Kind::DeadEnd => self.word_dead_end(),
        }
    }

    pub const fn line_word(self, line: Line) -> &'static str {
        match line {
            Line::Column => self.word_column(),
            Line::Diagonal => self.word_diagonal(),
            Line::AntiDiagonal => self.word_anti_diagonal(),
            _ => self.word_row(),
        }
    }
}

/// A sentence that begins with a name, as it should be written. Code keeps its case.
pub fn capital(text: &str) -> String {
    let mut text = text.to_owned();
    if !text.starts_with("solve(")
        && let Some(first) = text.get_mut(..1)
    {
        first.make_ascii_uppercase();
    }
    text
}

/// `17` or `17/92` in Chinese, where the second would be read as a fraction.
pub(super) fn ordinal(number: &str, noun: &str, measure: &str) -> String {
    match number.split_once('/') {
        Some((number, total)) => format!("第\u{a0}{number}\u{a0}{noun}（共\u{a0}{total}\u{a0}{measure}）"),
        None => format!("第\u{a0}{number}\u{a0}{noun}"),
    }
}

/// Text as it is written out. Phrases have no-break spaces only to tell where a line must not end.
pub fn plain_spaces(text: &str) -> String {
    text.replace('\u{a0}', " ")
}

/// Puts a space wherever a name such as `e4` or `solve(2)` has come to touch a Chinese character.
pub fn spaced(text: &str) -> String {
    let is_han = |c: char| ('\u{4e00}'..='\u{9fff}').contains(&c);
    let mut spaced = String::with_capacity(text.len());
    for c in text.chars() {
        if (c.is_ascii_alphanumeric() && spaced.ends_with(is_han)) || (is_han(c) && spaced.ends_with(')')) {
            spaced.push(' ');
        }
        spaced.push(c);
    }
    spaced
}

phrases! {
    row_name(row: usize) => ("row\u{a0}{row}"), ("第\u{a0}{row}\u{a0}行");
    column_name(col: &str) => ("column\u{a0}{col}"), ("第\u{a0}{col}\u{a0}列");
    file_name(file: &str) => ("column\u{a0}{file}"), ("{file}\u{a0}列");
    row_and_column(row: &str, col: &str) => ("{row}, {col}"), ("{row}{col}");
    square_name(name: &str) => ("square {name}"), ("{name} 格");
    queen_in(square: &str) => ("the queen in {square}"), ("{square}的皇后");
    queen_on(name: &str) => ("the queen on {name}"), ("{name} 格的皇后");
    call_for(row: &str) => ("the call for {row}"), ("{row}的调用");
    last_call => "the last call", "最深一层调用";
    every(kind: &str) => ("every {kind}"), ("每次{kind}");
    word_place => "placement", "放置";
    word_conflict => "conflict", "冲突";
    word_backtrack => "backtrack", "回溯";
    word_solution => "solution", "找到解";
    word_dead_end => "dead end", "走入死路";
    word_row => "row", "行";
    word_column => "column", "列";
    word_diagonal => "diagonal", "主对角线";
    word_anti_diagonal => "anti-diagonal", "副对角线";
}
