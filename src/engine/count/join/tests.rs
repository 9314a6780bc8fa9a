//! The kernel on boards whose totals are too far off for a test, checked on a few splits against a plain search.

use super::kernel::{CEILING, ColourPlacements, EvenColumns, Product, Scratch};
use super::placements::Placements;
use super::sheets::{BLOCK_LANES, Sheets};
use super::split::{Halves, Lines, Split, complement, subsets};
use crate::engine::board::{Columns, Size};
use crate::engine::count::{Monitor, Simd};

/// The ways to fill `rows`, each from its own set of columns.
fn ways(rows: &[(usize, u32)], columns: u32, diagonals: u64, antis: u64) -> u64 {
    let [(row, allowed), rest @ ..] = rows else { return 1 };
    let lines = |col: usize| (1 << col, 1 << (Size::MAX + col - row), 1 << (row + col));
    let safe = Columns(allowed & !columns).map(lines).filter(|(_, d, a)| diagonals & d == 0 && antis & a == 0);
    safe.map(|(c, d, a)| ways(rest, columns | c, diagonals | d, antis | a)).sum()
}

/// The ways to place one colour: even rows take the columns of `parity`, and odd rows the others.
fn ways_of_colour(rows: Split, columns: Split, parity: usize) -> u64 {
    let spread = |lines: Lines, parity: usize| Columns(lines.into()).map(move |half| 2 * half + parity);
    let allowed = [(columns.even, 0), (columns.odd, 1)].map(|(set, p)| spread(set, p).map(|col| 1 << col).sum::<u32>());
    let rows = spread(rows.even, 0).chain(spread(rows.odd, 1)).map(|row| (row, allowed[(row + parity) % 2]));
    ways(&rows.collect::<Vec<_>>(), 0, 0, 0)
}

/// A few sets that only `percent` of all outdo in leaning towards the edges, where a colour has the most ways.
fn some(lines: usize, members: u32, percent: usize, few: usize) -> Vec<Lines> {
    let mut all: Vec<Lines> = subsets(lines, members).collect();
    all.sort_by_key(|&set| Columns(set.into()).map(|line| (2 * line + 1).abs_diff(lines).pow(2)).sum::<usize>());
    all.iter().rev().copied().skip(all.len() * percent / 100).take(few).collect()
}

/// Checks one split of the rows, and returns the largest factor of a product that was not zero.
fn check(halves: Halves, odd_queens: u32, percent: usize) -> u64 {
    let even_queens = odd_queens + (halves.even - halves.odd) as u32;
    let evens = some(halves.even, even_queens, percent, 2);
    let lanes = some(halves.odd, odd_queens, percent, BLOCK_LANES + 2);
    let white = Split { even: evens[evens.len() / 2], odd: lanes[lanes.len() / 2] };
    let black = halves.rest(white);

    let splits = evens.iter().flat_map(|&even| lanes.iter().map(move |&odd| Split { even, odd }));
    let both = |columns| (ways_of_colour(white, columns, 0), ways_of_colour(black, halves.rest(columns), 1));
    let factors: Vec<(u64, u64)> = splits.map(both).collect();

    let black_lanes: Vec<Lines> = lanes.iter().map(|&lane| complement(lane, halves.odd)).collect();
    let product = Product {
        halves,
        // Below the rank of every split of the columns, so that each counts twice.
        rows: halves.rank(0, 0),
        fewer: ColourPlacements {
            even: &Placements::new(white.even, halves.even),
            parity: 0,
            odd: &Sheets::new(halves, &Placements::new(white.odd, halves.odd), 1, &lanes),
            flip: 0,
        },
        more: ColourPlacements {
            even: &Placements::new(black.odd, halves.even),
            parity: 1,
            odd: &Sheets::new(halves, &Placements::new(black.even, halves.odd), 0, &black_lanes),
            flip: complement(0, halves.even),
        },
        columns: &evens.iter().map(|&lines| EvenColumns { lines, mark: 1, stands_for: 1 }).collect::<Vec<_>>(),
        lane_marks: &[[1; BLOCK_LANES]; 2],
        lanes: lanes.len(),
        ceiling: CEILING,
    };
    let expected = factors.iter().map(|(white, black)| 2 * white * black).sum();
    for simd in Simd::available() {
        assert_eq!(
            product.sum(simd, &mut Scratch::new(), &Monitor::default()),
            Ok(expected),
            "{halves:?} {odd_queens}"
        );
    }
    factors.iter().filter(|(white, black)| white * black > 0).map(|&(white, black)| white.max(black)).fold(0, u64::max)
}

fn halves(n: usize) -> Halves {
    Halves::new(Size::new(n).unwrap())
}

#[test]
fn counts_that_outgrow_a_byte_are_exact() {
    let most = (6..=10).map(|percent| check(halves(25), 6, percent)).fold(0, u64::max);
    assert!(most > u8::MAX.into(), "{most}");
}

#[test]
#[ignore = "slow"]
fn the_largest_boards_are_exact() {
    for n in 21..=*super::SIZES.end() {
        let most = [4, 5, 6, n as u32 / 2].map(|odd_queens| check(halves(n), odd_queens, 25));
        assert!(most.iter().any(|&most| most > 0), "{n}");
    }
}
