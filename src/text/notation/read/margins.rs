//! Finds what stands beside the rows of a grid, and tells that from the grid's own first and last column.

use super::Layout;
use super::cells::{self, Margins};
use super::pieces::Piece;

/// The sides where labels are seen to count up or down from line to line, and a frame seen on several lines.
pub fn seen(sample: &[Piece]) -> Margins {
    let count = |label: fn(&str) -> Option<(i32, &str)>, may_be_unused: bool| {
        let labels: Vec<i32> = sample.iter().filter_map(|piece| label(piece.text)).map(|(value, _)| value).collect();
        let steps = labels.windows(2).filter(|two| two[0].abs_diff(two[1]) == 1).count();
        // An array that counts from 1 may be printed with its unused element 0, which is on the left.
        let zeros = labels.iter().filter(|&&label| label == 0).count();
        let is_unused = may_be_unused && zeros > 3 && 2 * zeros > labels.len();
        is_unused || steps > 2 || steps > 0 && 3 * steps >= labels.len()
    };
    let frames: Vec<char> = sample.iter().filter_map(|piece| cells::frame(piece.text)).collect();
    let frame = frames.chunk_by(char::eq).find(|run| run.len() > 3).map(|run| run[0]);
    Margins { left: count(cells::left_label, true), right: count(cells::right_label, false), frame }
}

/// The margins worth trying: each side that may have labels, with and without them, and the frame.
pub fn worth_trying(Margins { left, right, frame }: Margins) -> Vec<Margins> {
    let sides = |labelled: bool| [false, true].into_iter().filter(move |&side| labelled || !side);
    let labelled = sides(left).flat_map(|left| sides(right).map(move |right| Margins { left, right, frame: None }));
    labelled.chain(frame.map(|_| Margins { frame, ..Margins::default() })).collect()
}

/// Whether what a layout takes for the labels of a grid's rows are squares, so that the board is really a larger one.
pub fn hide_squares<'a>(sample: &[Piece<'a>], layout: Layout) -> bool {
    let Layout { alphabet: Some(alphabet), margins, size, .. } = layout else { return false };
    if !margins.left && !margins.right {
        return false;
    }
    let n = size.get();
    let mut cells = Vec::new();
    let mut rows = Vec::new();
    let mut are_empty = Vec::new();
    for piece in sample {
        let is_row = cells::split(piece.text, n, margins, &mut cells).is_some() && cells.len() == n;
        if is_row && let Some(queens) = alphabet.queens(&cells) {
            rows.push(piece.text);
            are_empty.push(queens == 0);
        }
    }
    let labels = |label: fn(&str) -> Option<(i32, &str)>| -> Vec<i32> {
        rows.iter().filter_map(|row| label(row)).map(|(value, _)| value).collect()
    };
    let count = |labels: &[i32]| [1, -1].iter().any(|step| labels.windows(2).all(|two| two[1] - two[0] == *step));
    let are_labels = |values: &[i32]| rows.len() < n || values.windows(n).any(count);
    let left = labels(cells::left_label);
    // An array that counts from 1 may be printed with its column 0. If it has a spare row too, that is the first.
    let has_spare_row = rows.len().is_multiple_of(n + 1) && are_empty.contains(&true);
    let is_unused =
        left.iter().all(|&value| value == 0) && (!has_spare_row || are_empty.chunks(n + 1).all(|board| board[0]));
    margins.left && !are_labels(&left) && !is_unused || margins.right && !are_labels(&labels(cells::right_label))
}
