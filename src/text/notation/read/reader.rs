//! One pass over the pieces of a text whose layout is known, trying each shape in turn.

use std::collections::VecDeque;

use super::axis::is_same;
use super::gather::Gather;
use super::list::{self, Spacing};
use super::pieces::{LONGEST, Piece, PositionInLine};
use super::tokens::{Number, tokenize, words};
use super::{Board, Form, Found, Layout, Spot, Total, Unread, Why, Wording, cells, chess, pairs, resemblance, total};
use crate::engine::board::Columns;

/// A row of a grid.
struct Row<'a> {
    piece: Piece<'a>,
    /// A bit for each queen; `None` if the row is too short, too long or has a strange symbol.
    queens: Option<u32>,
    label: Option<i32>,
}

/// A queen that a pair or a square names.
struct Named<'a> {
    piece: Piece<'a>,
    form: Form,
    spot: Spot,
}

/// What the reader remembers of the pieces before this one.
#[derive(Default)]
struct Before<'a> {
    /// The last of them, which may be the label of this one.
    text: &'a str,
    /// The last that named a queen of a board.
    queen: &'a str,
    has_boards: bool,
    is_axis: bool,
}

/// What is found in some pieces, in order.
pub struct Reader<'a, I> {
    pieces: I,
    layout: Layout<'a>,
    n: usize,
    rows: Gather<Row<'a>>,
    named: Gather<Named<'a>>,
    found: VecDeque<Found<'a>>,
    cells: Vec<&'a str>,
    before: Before<'a>,
}

impl<'a, I: Iterator<Item = Piece<'a>>> Reader<'a, I> {
    pub(super) fn new(pieces: I, layout: Layout<'a>) -> Self {
        let n = layout.size.get();
        let rows = Gather::new(n);
        let named = Gather::new(n);
        let found = VecDeque::new();
        Self { pieces, layout, n, rows, named, found, cells: Vec::new(), before: Before::default() }
    }

    fn read(&mut self, piece: Piece<'a>, numbers: &mut Vec<Number<'a>>) {
        if piece.text.len() > LONGEST {
            self.end();
            if piece.text.contains(|c: char| c.is_ascii_digit() || c == 'Q') {
                self.unread(piece, Why::Garbled);
            }
            return;
        }
        if self.read_rows(piece) {
            return self.named.end();
        }
        tokenize(piece.text, numbers);
        if self.layout.alphabet.is_some() && piece.place == PositionInLine::Alone && list::is_margin(numbers, self.n) {
            self.before.is_axis = true;
            return self.rows.gap();
        }
        let is_read = !piece.is_gap()
            && (self.read_fen(piece)
                || self.read_total(piece, numbers)
                || self.read_named(piece, numbers)
                || self.read_list(piece, numbers)
                || self.read_joined(piece, numbers)
                || self.read_stacked(piece, numbers));
        if is_read || self.read_broken_row(piece) {
            return;
        }
        let why = resemblance::of(piece.text, numbers, self.n, self.is_joined());
        if why.is_none() && (piece.is_gap() || piece.place == PositionInLine::Beside) {
            self.rows.gap();
            self.named.gap();
            return;
        }
        self.end();
        if let Some(why) = why {
            self.unread(piece, why);
        } else {
            self.bare_total(piece);
        }
    }

    fn bare_total(&mut self, piece: Piece) {
        // A spreadsheet quotes a cell, and fills out a short row with separators.
        let text = piece.text.trim_end_matches([',', ';']).trim_matches('"');
        let total =
            total::bare(text).map(|value| Total { line: piece.line, value, wording: Wording::Bare, size: None });
        self.found.extend(total.map(Found::Total));
    }

    fn read_rows(&mut self, piece: Piece<'a>) -> bool {
        let Some(alphabet) = self.layout.alphabet else { return false };
        let Some(label) = cells::split(piece.text, self.n, self.layout.margins, &mut self.cells) else { return false };
        let is_flat = self.cells.len() > self.n;
        if is_flat && self.cells.chunks(self.n).any(|row| alphabet.queens(row).is_none()) {
            return false;
        }
        if is_flat {
            self.rows.end();
        }
        for row in self.cells.chunks(self.n) {
            match alphabet.queens(row) {
                None => return false,
                Some(0) if self.layout.ruled => return false,
                queens => self.rows.push(Row { piece, queens, label }),
            }
        }
        true
    }

    /// A row that cannot be read keeps its place, so that the grids after it still start where they should.
    fn read_broken_row(&mut self, piece: Piece<'a>) -> bool {
        let broken = self.layout.alphabet.is_some_and(|alphabet| alphabet.resembles(piece.text, self.n));
        if broken {
            self.rows.push(Row { piece, queens: None, label: None });
        }
        broken
    }

    fn read_fen(&mut self, piece: Piece<'a>) -> bool {
        let Some(field) = chess::fen_field(piece.text) else { return false };
        self.end();
        match chess::fen(field, self.n) {
            Some(queens) => self.board(piece.line, Form::Fen, queens),
            None => self.unread(piece, Why::Garbled),
        }
        true
    }

    fn read_total(&mut self, piece: Piece<'a>, numbers: &[Number]) -> bool {
        // `count=7: 15863724` and `Solutions: 1 3 0 2` are boards.
        let has_board = self.is_joined() && numbers.len() > 1 && numbers.iter().any(|n| n.digits.len() == self.n)
            || numbers.len() > 3 && list::run(numbers, self.n).len() > 3;
        if has_board || numbers.len() > 4 {
            return false;
        }
        let Some(total) = total::stated(piece.text, numbers, piece.line) else { return false };
        self.end();
        self.found.push_back(total);
        true
    }

    fn read_named(&mut self, piece: Piece<'a>, numbers: &[Number]) -> bool {
        let mut form = Form::Squares;
        let mut spots = chess::squares(piece.text, numbers, self.n);
        if spots.is_empty() {
            (form, spots) = (Form::Pairs, pairs::read(piece.text, numbers));
        }
        let is_only_queen = self.n == 1 && piece.text.contains('{') && spots == [(0, 0)];
        let is_list_of_two =
            self.n <= 2 && spots.len() == 1 && !is_only_queen && !piece.text.contains(char::is_alphabetic);
        let values = spots.iter().map(|&(row, col)| row.max(col));
        if spots.is_empty() || is_list_of_two || !list::are_columns(values, self.n + 1) {
            return false;
        }
        self.rows.end();
        // A board that lacks a queen must not borrow the first of the next.
        let block = &self.named.block;
        let ascends = block.windows(2).all(|two| two[0].spot.0 < two[1].spot.0);
        let restarts = 2 * block.len() > self.n && ascends && spots[0].0 <= block[0].spot.0;
        if restarts || spots.len() >= self.n {
            self.named.end();
        } else if block.last().is_some_and(|last| !is_same(last.piece.text, piece.text)) {
            // One of the two may be a remark.
            self.named.gap();
        }
        if spots.len() == self.n + 1 {
            self.collect();
            self.named_board(piece.line, form, spots);
        } else {
            spots.into_iter().for_each(|spot| self.named.push(Named { piece, form, spot }));
        }
        true
    }

    fn read_list(&mut self, piece: Piece<'a>, numbers: &[Number]) -> bool {
        let Layout { margins, alphabet, spacing, notes, .. } = self.layout;
        let n = self.n;
        let run = list::run(numbers, self.n + notes);
        if list::is_axis(run, n) && self.is_axis_of_something(piece, numbers, run) {
            self.before.is_axis = true;
            self.rows.gap();
            self.found.extend((alphabet.is_some() && numbers.len() > n).then_some(Found::Axis(piece.line)));
            return true;
        }
        let is_numbered = margins.left && alphabet.is_none();
        let run = if is_numbered && run.len() == numbers.len() { run.get(1..).unwrap_or(run) } else { run };
        if notes > 0 && run.len() != n + notes {
            return false;
        }
        let run = &run[..run.len() - notes];
        if spacing != Spacing::Separated
            || run.len() != n && !list::is_several(run, n)
            || !list::are_columns(run.iter().map(|n| n.value), n)
        {
            return false;
        }
        // A lone `0`, or a `1` after a board, is the count.
        let is_count = n == 1
            && piece.place == PositionInLine::Alone
            && total::bare(piece.text).is_some_and(|value| value == 0 || self.before.has_boards);
        let is_row = alphabet.is_some_and(|alphabet| alphabet.resembles(piece.text, n));
        if n < 4 && !list::is_plain(piece, run) || is_count || is_row && n > 3 {
            return false;
        }
        self.end();
        self.before.is_axis = false;
        run.chunks(n).for_each(|board| self.list(piece.line, board.iter().map(|number| number.value)));
        true
    }

    /// Whether `0 1 2 3` heads a grid, a table or a list, and is not the first board of a program that forgot the diagonals.
    fn is_axis_of_something(&self, piece: Piece, numbers: &[Number], run: &[Number]) -> bool {
        let Layout { alphabet, axis, notes, .. } = self.layout;
        let heads_table = self.layout.margins.left && piece.text.starts_with([' ', '\t', ',', '|']);
        piece.place == PositionInLine::Alone
            && (alphabet.is_some() || numbers.len() == self.n && (heads_table || notes > 0))
            || axis.is_some_and(|axis| axis.marks(run, self.before.text, self.before.is_axis))
    }

    fn read_joined(&mut self, piece: Piece<'a>, numbers: &[Number]) -> bool {
        let n = self.n;
        let is_board = |number: &&Number| number.digits.len() == n && list::are_columns(list::joined(number), n);
        if !self.is_joined() || !numbers.iter().any(|number| is_board(&number)) || total::is_measure(piece.text) {
            return false;
        }
        self.end();
        numbers.iter().filter(is_board).for_each(|number| self.list(piece.line, list::joined(number)));
        if numbers.iter().filter(is_board).count() > 1 && numbers.iter().any(|other| list::is_nearly_joined(other, n)) {
            self.unread(piece, Why::Garbled);
        }
        true
    }

    fn read_stacked(&mut self, piece: Piece<'a>, numbers: &[Number]) -> bool {
        let [number] = numbers else { return false };
        let is_column = self.layout.spacing == Spacing::Stacked
            && piece.text.trim().trim_start_matches('-') == number.digits
            && (-1..=self.n as i32).contains(&number.value);
        if is_column {
            self.named.push(Named { piece, form: Form::List, spot: (0, number.value) });
        }
        is_column
    }

    fn is_joined(&self) -> bool {
        self.layout.spacing == Spacing::Joined
    }

    /// Ends whatever board is being gathered.
    fn end(&mut self) {
        self.rows.end();
        self.named.end();
        self.collect();
    }

    /// Turns what has been gathered into boards.
    fn collect(&mut self) {
        while let Some(rows) = self.rows.ready.pop_front() {
            self.grid(&rows);
        }
        while let Some(named) = self.named.ready.pop_front() {
            let Named { piece, form, .. } = named[0];
            let is_sentence = words(piece.text).any(|word| word.len() > 2);
            let is_bare = !piece.text.contains(|c: char| c.is_alphabetic() || c == '/');
            if form == Form::List {
                let cols = named.iter().map(|named| named.spot.1);
                match named.len() {
                    count if count == self.n => self.list(piece.line, cols),
                    1 => self.bare_total(piece),
                    count => self.unread(piece, Why::Numbers(count)),
                }
            } else if named.len() == self.n || named.len() + 1 == self.n && self.n > 3 {
                self.before.queen = named[named.len() - 1].piece.text;
                self.named_board(piece.line, form, named.iter().map(|named| named.spot).collect());
            } else if named.len() == 1 && is_sentence && !is_same(piece.text, self.before.queen) {
                self.found.push_back(Found::Remark(piece.line));
            } else if self.layout.paired || named.len() > 2 || is_bare && named.len() == 2 {
                self.unread(piece, Why::Queens(named.len()));
            } else if is_bare {
                self.unread(piece, Why::Numbers(2));
            }
        }
    }

    fn grid(&mut self, rows: &[Row<'a>]) {
        if let Some(broken) = rows.iter().find(|row| row.queens.is_none()) {
            return self.unread(broken.piece, Why::Garbled);
        }
        if rows.len() < self.n {
            // A few rows with no queen are a rule.
            if rows.iter().any(|row| row.queens != Some(0)) {
                self.unread(rows[0].piece, Why::Rows(rows.len()));
            }
            return;
        }
        // Labels that count down put row 0 at the bottom, except in chess, where the top rank is row 0 all the same.
        let top = rows[0].label;
        let bottom = rows[self.n - 1].label;
        let upside_down = top > bottom && (bottom == Some(0) || self.layout.numbered_axis);
        let mut queens = Vec::with_capacity(self.n);
        for at in 0..self.n {
            let row = &rows[if upside_down { self.n - 1 - at } else { at }];
            queens.extend(Columns(row.queens.unwrap_or(0)).map(|col| (at as i32, col as i32)));
        }
        self.board(rows[0].piece.line, Form::Grid, queens);
    }

    fn list(&mut self, line: usize, cols: impl Iterator<Item = i32>) {
        let base = self.layout.bases.list;
        self.board(line, Form::List, cols.enumerate().map(|(row, col)| (row as i32, col - base)).collect());
    }

    fn named_board(&mut self, line: usize, form: Form, mut queens: Vec<Spot>) {
        let (first_row, first_col) = if form == Form::Pairs { self.layout.bases.pair } else { (0, 0) };
        for (row, col) in &mut queens {
            *row -= first_row;
            *col -= first_col;
        }
        queens.sort_unstable();
        self.board(line, form, queens);
    }

    fn board(&mut self, line: usize, form: Form, queens: Vec<Spot>) {
        self.before.has_boards = true;
        self.found.push_back(Found::Board(Board { line, form, queens }));
    }

    fn unread(&mut self, piece: Piece<'a>, why: Why) {
        self.found.push_back(Found::Unread(Unread { line: piece.line, text: piece.text, why }));
    }
}

impl<'a, I: Iterator<Item = Piece<'a>>> Iterator for Reader<'a, I> {
    type Item = Found<'a>;

    fn next(&mut self) -> Option<Found<'a>> {
        let mut numbers = Vec::with_capacity(self.n + 2);
        while self.found.is_empty() {
            let Some(piece) = self.pieces.next() else {
                self.end();
                break;
            };
            self.read(piece, &mut numbers);
            self.collect();
            self.before.text = piece.text;
        }
        self.found.pop_front()
    }
}
