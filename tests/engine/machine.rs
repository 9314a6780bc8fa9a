//! The machine's events, in both directions.

use proptest::prelude::*;
use queens::internal::{Counters, Mistake, Puzzle, Rules, Strategy};
use queens::{Event, Machine, Size, Square};

use crate::oracle::{self, Step, any_rules, plain, seeded};

fn assert_matches_oracle(rules: Rules) {
    let expected = oracle::steps(&rules);
    let mut machine = Machine::start(rules);
    for step in &expected {
        machine.forward();
        assert_eq!(Step::of(&machine).as_ref(), Some(step), "on to step {} of {rules:?}", machine.step());
    }
    assert_eq!((machine.forward(), machine.step()), (None, expected.len() as u64));
    for step in expected.iter().rev() {
        assert_eq!(Step::of(&machine).as_ref(), Some(step), "back at step {} of {rules:?}", machine.step());
        assert!(machine.back());
    }
    assert!(!machine.back());
    assert_eq!(machine, Machine::start(rules));
}

fn totals(rules: Rules) -> Counters {
    let mut machine = Machine::start(rules);
    while machine.forward().is_some() {}
    *machine.counters()
}

#[test]
fn plain_search_equals_the_oracle() {
    for n in 1..=9 {
        assert_matches_oracle(plain(n));
    }
}

#[test]
fn every_variation_equals_the_oracle() {
    for n in 1..=7 {
        for strategy in Strategy::ALL {
            for mistake in Mistake::ALL.map(Some).into_iter().chain([None]) {
                assert_matches_oracle(Rules { strategy, mistake, ..plain(n) });
            }
        }
    }
}

#[test]
fn a_board_that_is_all_pins_or_has_a_blocked_row_still_runs() {
    let size = Size::new(4).unwrap();
    let full = Puzzle::new(size, [(0, 1), (1, 3), (2, 0), (3, 2)].map(|(r, c)| Square::new(r, c)), []).unwrap();
    assert_eq!(totals(full.into()), Counters { solutions: 1, ..Counters::default() });
    for row in 0..4 {
        let puzzle = Puzzle::new(size, [], (0..4).map(|col| Square::new(row, col))).unwrap();
        for strategy in Strategy::ALL {
            assert_matches_oracle(Rules { puzzle, strategy, mistake: None });
        }
    }
}

#[test]
fn known_totals() {
    let table = [
        (1, 3, 1, 0, 1),
        (2, 8, 2, 4, 0),
        (3, 23, 5, 13, 0),
        (4, 78, 16, 44, 2),
        (6, 1050, 152, 742, 4),
        (8, 17868, 2056, 13664, 92),
        (10, 384412, 35538, 312612, 724),
    ];
    for (n, steps, placed, conflicts, solutions) in table {
        let got = totals(plain(n));
        assert_eq!(got, Counters { placed, conflicts, backtracks: placed, dead_ends: 0, solutions });
        assert_eq!(got.steps(), steps);
    }
}

#[test]
fn known_steps_of_solutions() {
    let mut machine = Machine::new(Size::default());
    let mut steps = Vec::new();
    while let Some(event) = machine.forward() {
        steps.extend(matches!(event, Event::Solution { .. }).then_some(machine.step()));
    }
    assert_eq!([steps[0], steps[16], steps[91]], [982, 5352, 16887]);
}

#[test]
fn known_placements_of_the_strategies() {
    for (n, placed) in [(6, [152, 130, 118]), (8, [2056, 1724, 1360]), (10, [35538, 27832, 19744])] {
        assert_eq!(Strategy::ALL.map(|strategy| totals(Rules { strategy, ..plain(n) }).placed), placed);
    }
}

#[test]
fn known_boards_of_the_mistakes() {
    let table = [[24, 796, 48042], [7, 83, 2113], [24, 720, 40320], [2, 90, 5242]];
    for (mistake, boards) in Mistake::ALL.into_iter().zip(table) {
        assert_eq!([4, 6, 8].map(|n| totals(Rules { mistake: Some(mistake), ..plain(n) }).solutions), boards);
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn pins_and_blocks_equal_the_oracle(rules in any_rules(7)) {
        assert_matches_oracle(rules);
    }

    #[test]
    fn going_back_is_the_inverse_of_going_on(rules in any_rules(32), start in 0..3000, distance in 1..200) {
        let mut machine = Machine::start(rules);
for _ in 0..start { machine.forward(); }
        let mut trail = vec![machine.clone()];
        while trail.len() <= distance as usize && machine.forward().is_some() {
            trail.push(machine.clone());
        }
        for expected in trail.iter().rev() {
            prop_assert_eq!(&machine, expected);
            machine.back();
        }
    }
}

#[test]
fn the_plain_recursion_emits_the_events_of_the_machine() {
    for n in 1..=9 {
        let mut machine = queens::Machine::new(queens::Size::new(n).unwrap());
        queens::internal::recurse(n, &mut |event| assert_eq!(machine.forward(), Some(event)));
        assert_eq!(machine.forward(), None);
    }
}
