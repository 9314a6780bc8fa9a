//! Rotations, reflections and classes.

use queens::Position;
use queens::internal::{Mistake, Rules, Strategy};

use crate::oracle::{self, plain};

fn boards(n: usize) -> Vec<Position> {
    oracle::solutions(&plain(n)).iter().map(|cols| Position::from_cols(cols).unwrap()).collect()
}

#[test]
fn the_92_fall_into_12_classes() {
    let rules = plain(8);
    let all = boards(8);
    let firsts: Vec<usize> = (1..=92).filter(|index| rules.represents(&all[index - 1])).collect();
    assert_eq!(firsts, [1, 2, 5, 6, 7, 8, 9, 10, 11, 14, 17, 18]);
    let mut sizes: Vec<usize> = firsts.iter().map(|index| rules.class(&all[index - 1]).len()).collect();
    sizes.sort();
    assert_eq!(sizes, [4, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8]);
}

/// A board as a set of squares under each symmetry, which loses no queen.
fn images(cols: &[usize]) -> Vec<Vec<(usize, usize)>> {
    let reflect = |at: usize, is_reflected: bool| if is_reflected { cols.len() - 1 - at } else { at };
    let image = |way: usize| {
        let squares = cols.iter().enumerate().map(|(row, &col)| (reflect(row, way & 1 > 0), reflect(col, way & 2 > 0)));
        let mut squares: Vec<_> = squares.map(|(row, col)| if way & 4 > 0 { (col, row) } else { (row, col) }).collect();
        squares.sort_unstable();
        squares
    };
    (0..8).map(image).collect()
}

fn assert_first_found_represents(rules: &Rules) {
    let mut seen = std::collections::HashSet::new();
    for cols in oracle::solutions(rules) {
        let is_first = seen.insert(images(&cols).into_iter().min());
        assert_eq!(rules.represents(&Position::from_cols(&cols).unwrap()), is_first, "{cols:?} {rules:?}");
    }
}

#[test]
fn a_class_is_represented_by_the_board_that_is_found_first() {
    for strategy in Strategy::ALL {
        for mistake in Mistake::ALL.map(Some).into_iter().chain([None]) {
            for n in 1..=6 {
                assert_first_found_represents(&Rules { strategy, mistake, ..plain(n) });
            }
        }
        for (n, pin) in [(5, (3, 2)), (7, (3, 3)), (8, (4, 1)), (9, (6, 4))] {
            assert_first_found_represents(&Rules { strategy, ..crate::count::pinned(n, &[pin]) });
        }
    }
}

#[test]
fn rotation_is_clockwise_and_mirroring_swaps_left_and_right() {
    let first = boards(8)[0];
    assert_eq!(first.rotated().to_string(), "[7, 1, 3, 0, 6, 4, 2, 5]");
    assert_eq!(first.mirrored().to_string(), "[7, 3, 0, 2, 5, 1, 6, 4]");
    assert_eq!(first.rotated().rotated().rotated().rotated(), first);
}
