//! Totals, classes, shares and lists, on every vector path that the machine has.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::thread;

use proptest::prelude::*;
use queens::internal::{Counting, Direction, Mistake, Monitor, Part, Puzzle, Rules, Seeker, Simd, Stopped, Strategy};
use queens::internal::{count, distinct, each_solution, estimate, neighbour};
use queens::{Position, Square};

use crate::oracle::{self, any_rules, plain, seeded};
use crate::seek::FRAME;

/// OEIS A000170 and A002562, from N = 1.
#[rustfmt::skip]
const TOTALS: [u128; 20] = [
    1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184, 14772512, 95815104, 666090624,
    4968057848, 39029188884,
];
#[rustfmt::skip]
const CLASSES: [u128; 20] = [
    1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233, 45752, 285053, 1846955, 11977939, 83263591, 621012754, 4878666808,
];

fn run(counting: Counting, rules: &Rules) -> u128 {
    counting.run(rules, &Monitor::default()).unwrap()
}

fn boards(rules: &Rules) -> Vec<Position> {
    oracle::solutions(rules).iter().map(|cols| Position::from_cols(cols).unwrap()).collect()
}

fn listed(rules: &Rules, after: Option<&Position>, limit: usize) -> Vec<Position> {
    let mut all = Vec::new();
    each_solution(rules, after, &Monitor::default(), |board| {
        all.push(*board);
        if all.len() < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })
    .unwrap();
    all
}

fn shares(counting: Counting, rules: &Rules, of: u64) -> Vec<u128> {
    (1..=of).map(|number| run(Counting { part: Part::new(number, of).unwrap(), ..counting }, rules)).collect()
}

pub fn pinned(n: usize, pins: &[(usize, usize)]) -> Rules {
    Puzzle::new(plain(n).size(), pins.iter().map(|&(row, col)| Square::new(row, col)), []).unwrap().into()
}

fn assert_known(n: usize, simd: Simd) {
    let found = [false, true].map(|distinct| run(Counting { distinct, simd, ..Counting::default() }, &plain(n)));
    assert_eq!(found, [TOTALS[n - 1], CLASSES[n - 1]], "N = {n}, {simd:?}");
}

#[test]
fn known_totals_and_classes() {
    Simd::available().for_each(|simd| (1..=14).for_each(|n| assert_known(n, simd)));
}

#[test]
#[ignore = "slow"]
fn known_totals_and_classes_of_large_boards() {
    (15..=17).for_each(|n| Simd::available().for_each(|simd| assert_known(n, simd)));
    assert_known(18, Simd::best());
    assert_eq!(count(&plain(20), &Monitor::default()), Ok(TOTALS[19]));
}

#[test]
fn the_boards_with_each_pin_of_a_row_add_up_to_the_total() {
    for simd in Simd::available() {
        let each = (0..13).map(|col| run(Counting { simd, ..Counting::default() }, &pinned(13, &[(5, col)])));
        assert_eq!(each.sum::<u128>(), TOTALS[12], "{simd:?}");
    }
}

#[test]
fn every_variation_equals_the_oracle() {
    for (n, strategy) in (1..=7).flat_map(|n| Strategy::ALL.map(|strategy| (n, strategy))) {
        for mistake in Mistake::ALL.map(Some).into_iter().chain([None]) {
            let rules = Rules { strategy, mistake, ..plain(n) };
            let all = boards(&rules);
            let classes = all.iter().filter(|board| rules.represents(board)).count();
            assert_eq!(listed(&rules, None, usize::MAX), all, "{rules:?}");
            assert_eq!(count(&rules, &Monitor::default()), Ok(all.len() as u128), "{rules:?}");
            assert_eq!(distinct(&rules, &Monitor::default()), Ok(classes as u128), "{rules:?}");
        }
    }
}

#[test]
fn shares_add_up_and_do_not_depend_on_the_machine() {
    let cases = [1, 4, 5, 6, 8, 9, 12, 13].map(plain).into_iter().chain([pinned(11, &[(5, 5)]), pinned(12, &[(3, 1)])]);
    for (rules, distinct) in cases.flat_map(|rules| [(rules, false), (rules, true)]) {
        let counting = Counting { distinct, ..Counting::default() };
        for of in [2, 7] {
            let expected = shares(counting, &rules, of);
            assert_eq!(expected.iter().sum::<u128>(), run(counting, &rules), "{rules:?} in {of}");
            for (simd, threads) in Simd::available().zip([3, 1, 5].map(NonZeroUsize::new)) {
                assert_eq!(shares(Counting { simd, threads, ..counting }, &rules, of), expected);
            }
        }
    }
}

#[test]
fn small_boards_fit_in_a_frame_and_large_ones_do_not() {
    let frame = || Monitor::limited(FRAME);
    for n in 1..=10 {
        assert_eq!(
            (count(&plain(n), &frame()), distinct(&plain(n), &frame())),
            (Ok(TOTALS[n - 1]), Ok(CLASSES[n - 1]))
        );
    }
    for rules in [16, 24, 32].map(plain) {
        assert_eq!((count(&rules, &frame()), distinct(&rules, &frame())), (Err(Stopped), Err(Stopped)));
    }
}

#[test]
fn a_long_count_reports_progress_and_can_be_cancelled() {
    for rules in [plain(19), pinned(19, &[(9, 0)])] {
        let monitor = Monitor::default();
        thread::scope(|scope| {
            let total = scope.spawn(|| count(&rules, &monitor));
            while monitor.progress().is_none() && !total.is_finished() {
                thread::yield_now();
            }
            monitor.cancel();
            assert_eq!(total.join().unwrap(), Err(Stopped));
        });
    }
}

#[test]
fn a_blocked_row_is_seen_without_searching_the_rows_above() {
    let rules = Puzzle::new(plain(32).size(), [], (0..32).map(|col| Square::new(31, col))).unwrap().into();
    assert_eq!(count(&rules, &Monitor::limited(FRAME)), Ok(0));
    assert_eq!(neighbour(&rules, None, Direction::Back, &Monitor::limited(FRAME)), Ok(None));
}

#[test]
fn large_boards_are_listed_in_the_order_of_their_search() {
    for (strategy, n) in Strategy::ALL.into_iter().flat_map(|strategy| [13, 20].map(|n| (strategy, n))) {
        let rules = Rules { strategy, ..plain(n) };
        let seeker = Seeker::new(rules);
        let mut machine = queens::Machine::start(rules);
        for (index, board) in (1..).zip(listed(&rules, None, 50)) {
            machine = seeker.seek(&machine, queens::internal::Target::Solution(index), &Monitor::default()).unwrap();
            assert_eq!(*machine.position(), board);
        }
    }
    assert_eq!(listed(&plain(12), None, usize::MAX).len() as u128, TOTALS[11]);
}

#[test]
fn the_last_solution_mirrors_the_first_and_neighbours_lead_back() {
    for rules in [17, 24, 29].map(plain) {
        let next = |from: Option<Position>, way| neighbour(&rules, from.as_ref(), way, &Monitor::default()).unwrap();
        let first = next(None, Direction::Forward);
        assert_eq!(next(None, Direction::Back), first.map(|board| board.mirrored()));
        assert_eq!(next(next(first, Direction::Forward), Direction::Back), first);
        assert_eq!(next(first, Direction::Back), None);
    }
}

#[test]
fn estimates_are_within_a_factor_of_two() {
    for (strategy, n) in Strategy::ALL.into_iter().flat_map(|strategy| [4, 8, 12].map(|n| (strategy, n))) {
        let rules = Rules { strategy, ..plain(n) };
        let placed = Seeker::new(rules).subtree(rules.puzzle.pins(), &Monitor::default()).unwrap().placed;
        assert!((0.5..2.0).contains(&(estimate(&rules) / placed as f64)), "{strategy:?} {n}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn counts_under_any_rules_equal_the_oracle(rules in any_rules(7), of in 1..4u64) {
        let all = boards(&rules);
        let classes = all.iter().filter(|board| rules.represents(board)).count();
        for simd in Simd::available() {
            for (distinct, expected) in [(false, all.len()), (true, classes)] {
                let found = shares(Counting { distinct, simd, ..Counting::default() }, &rules, of);
                prop_assert_eq!(found.iter().sum::<u128>(), expected as u128);
            }
        }
        prop_assert_eq!(distinct(&rules, &Monitor::limited(u64::MAX)), Ok(classes as u128));
    }

    #[test]
    fn lists_under_any_rules_equal_the_oracle(rules in any_rules(7), pick: prop::sample::Index) {
        let mut all = boards(&rules);
        prop_assert_eq!(&listed(&rules, None, usize::MAX), &all);
        let at = pick.index(all.len().max(1));
        prop_assert_eq!(&listed(&rules, all.get(at), usize::MAX), all.get(at + 1..).unwrap_or_default());

        all.sort();
        let next = |from, way| neighbour(&rules, from, way, &Monitor::default()).unwrap();
        prop_assert_eq!(next(None, Direction::Forward), all.first().copied());
        prop_assert_eq!(next(None, Direction::Back), all.last().copied());
        prop_assert_eq!(next(all.get(at), Direction::Forward), all.get(at + 1).copied());
        prop_assert_eq!(next(all.get(at), Direction::Back), at.checked_sub(1).map(|before| all[before]));
    }
}
