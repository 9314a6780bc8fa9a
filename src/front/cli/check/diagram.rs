//! Draws an invalid board in plain text, with its fault marked.

use crate::engine::board::{Coords, Line, Size, Square, SquareSet};
use crate::marking::check::BoardFlaw;
use crate::text::notation::read::Board;

/// The lines of the drawing. Queens that attack each other are in brackets, with the line between them drawn in, and
/// an arrow points at a row that has no queen.
pub fn draw(board: &Board, fault: BoardFlaw, size: Size, coords: Coords) -> Vec<String> {
    let queens: SquareSet = BoardFlaw::squares(board, size).collect();
    let cell = |square: Square| match fault {
        BoardFlaw::Attack(one, other, _) if square == one || square == other => "[Q]",
        _ if queens.contains(square) => " Q ",
        BoardFlaw::Attack(one, other, line) if one.between(other).any(|between| between == square) => match line {
            Line::Row => "---",
            Line::Column => " | ",
            Line::Diagonal => " \\ ",
            _ => " / ",
        },
        _ => " . ",
    };
    let row = |row: usize| {
        let cells: String = (0..size.get()).map(|col| cell(Square::new(row, col))).collect();
        let arrow = if queens.row(row).is_empty() && !matches!(fault, BoardFlaw::Attack(..)) { " <" } else { "" };
        format!("{:>2} {cells}{arrow}", coords.row_number(row, size))
    };
    let axis: String = (0..size.get()).map(|col| format!("{:>2} ", coords.col(col))).collect();
    let lines = [format!("   {axis}")].into_iter().chain((0..size.get()).map(row));
    lines.map(|line| line.trim_end().to_owned()).collect()
}
