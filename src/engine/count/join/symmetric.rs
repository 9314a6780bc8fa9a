//! The solutions that a half turn leaves unchanged. Their queens come in pairs, so the search is half as deep.

use crate::engine::board::{Position, Rules, Square};
use crate::engine::count::monitor::Meter;
use crate::engine::count::node::Masks;
use crate::engine::count::{Monitor, Stopped};

/// Visits each of them, on an open board.
pub fn each(rules: &Rules, monitor: &Monitor, mut visit: impl FnMut(&Position)) -> Result<(), Stopped> {
    let n = rules.size().get();
    let mut board = Position::empty(rules.size());
    if n % 2 == 1 {
        board.put(Square::new(n / 2, n / 2));
    }
    descend(&Masks::new(rules, &board), n / 2, &mut board, &mut Meter::new(monitor), &mut visit)
}

/// Fills the top `rows` rows and their opposites, from the middle outwards, where the queens hem each other in most.
fn descend(
    node: &Masks,
    rows: usize,
    board: &mut Position,
    meter: &mut Meter,
    visit: &mut impl FnMut(&Position),
) -> Result<(), Stopped> {
    let Some(row) = rows.checked_sub(1) else {
        visit(board);
        return Ok(());
    };
    meter.spend(2)?;
    let last = board.size().get() - 1;
    for col in node.open(row) {
        let queen = Square::new(row, col);
        let opposite = Square::new(last - row, last - col);
        let node = node.with(queen);
        if node.open(opposite.row).contains(opposite.col) {
            board.put(queen);
            board.put(opposite);
            descend(&node.with(opposite), row, board, meter, visit)?;
        }
    }
    Ok(())
}
