//! Rotations, reflections and classes.

use queens::Position;

use crate::oracle::{self, plain};

fn boards(n: usize) -> Vec<Position> {
    oracle::solutions(&plain(n)).iter().map(|cols| Position::from_cols(cols).unwrap()).collect()
}

#[test]
fn the_92_fall_into_12_classes() {
    let (rules, all) = (plain(8), boards(8));
    let firsts: Vec<usize> = (1..=92).filter(|index| rules.represents(&all[index - 1])).collect();
    assert_eq!(firsts, [1, 2, 5, 6, 7, 8, 9, 10, 11, 14, 17, 18]);
    let mut sizes: Vec<usize> = firsts.iter().map(|index| rules.class(&all[index - 1]).len()).collect();
    sizes.sort();
    assert_eq!(sizes, [4, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8]);
}

#[test]
fn rotation_is_clockwise_and_mirroring_swaps_left_and_right() {
    let first = boards(8)[0];
    assert_eq!(first.rotated().to_string(), "[7, 1, 3, 0, 6, 4, 2, 5]");
    assert_eq!(first.mirrored().to_string(), "[7, 3, 0, 2, 5, 1, 6, 4]");
    assert_eq!(first.rotated().rotated().rotated().rotated(), first);
}
