//! Puts grids that were printed side by side one under another.

use std::collections::VecDeque;
use std::iter::Peekable;

use super::cells;
use super::pieces::{LONGEST, Piece, PositionInLine};
use crate::engine::board::Size;

/// Fewer cells than this are too often alike by chance.
const NARROWEST: usize = 4;

/// Some pieces, with the rows of each grid together.
pub struct Unstacked<'a, I: Iterator> {
    pieces: Peekable<I>,
    ready: VecDeque<Piece<'a>>,
}

/// A line that has a row of each of several grids.
struct Band<'a> {
    piece: Piece<'a>,
    rows: Vec<&'a str>,
    n: usize,
}

impl<'a> Band<'a> {
    /// The grids are parted by the widest gap in the line.
    fn of(piece: Piece<'a>) -> Option<Self> {
        if piece.place != PositionInLine::Alone || piece.text.len() > LONGEST {
            return None;
        }
        let text = piece.text.trim_matches(is_gap);
        let gaps = text.split(|c| !is_gap(c)).filter(|gap| !gap.is_empty());
        let gap = gaps.max_by_key(|gap| (gap.contains('\t'), gap.len()))?;
        let n = cells::symbols(text.split_once(gap)?.0).count();
        let is_row = |row: &str| cells::symbols(row).count() == n;
        if !(NARROWEST..=Size::MAX).contains(&n) || !text.split(gap).all(is_row) || !has_two_symbols(text) {
            return None;
        }
        // As many rows as cells are one whole board.
        Some(Self { piece, rows: text.split(gap).collect(), n }).filter(|band| band.rows.len() != n)
    }
}

fn has_two_symbols(text: &str) -> bool {
    let mut symbols = cells::symbols(text);
    let first = symbols.next();
    let mut others = symbols.filter(|&symbol| Some(symbol) != first);
    others.next().is_some_and(|second| others.all(|symbol| symbol == second))
}

const fn is_gap(c: char) -> bool {
    matches!(c, ' ' | '\t' | '|')
}

impl<'a, I: Iterator<Item = Piece<'a>>> Unstacked<'a, I> {
    pub fn new(pieces: I) -> Self {
        Self { pieces: pieces.peekable(), ready: VecDeque::new() }
    }

    fn gather(&mut self, first: Band<'a>) {
        let n = first.n;
        let grids = first.rows.len();
        let mut bands = vec![first];
        while bands.len() < n
            && let Some(band) = self.pieces.peek().copied().and_then(Band::of)
            && (band.n, band.rows.len()) == (n, grids)
        {
            bands.push(band);
            self.pieces.next();
        }
        if bands.len() < n {
            return self.ready.extend(bands.iter().map(|band| band.piece));
        }
        for grid in 0..grids {
            self.ready.extend(bands.iter().map(|band| Piece { text: band.rows[grid], ..band.piece }));
        }
    }
}

impl<'a, I: Iterator<Item = Piece<'a>>> Iterator for Unstacked<'a, I> {
    type Item = Piece<'a>;

    fn next(&mut self) -> Option<Piece<'a>> {
        if self.ready.is_empty() {
            let piece = self.pieces.next()?;
            let Some(band) = Band::of(piece) else { return Some(piece) };
            self.gather(band);
        }
        self.ready.pop_front()
    }
}
