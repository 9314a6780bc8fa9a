//! Jumps land where stepping would, with every counter the same.

use std::thread;

use proptest::prelude::*;
use proptest::sample::Index;
use queens::internal::{Counters, Mistake, Monitor, Rules, Seeker, Simd, Stopped, Strategy, Target, neighbour};
use queens::{Event, Machine, Position};

use crate::oracle::{any_rules, plain, seeded};

/// What the screens allow a computation before they move it to a thread.
pub const FRAME: u64 = 100_000;

fn jump(seeker: &Seeker, from: &Machine, target: Target) -> Machine {
    seeker.seek(from, target, &Monitor::default()).unwrap()
}

fn from_start(rules: Rules, target: Target) -> Machine {
    jump(&Seeker::new(rules), &Machine::start(rules), target)
}

/// The target reached a step at a time.
fn stepped(from: &Machine, target: Target) -> Machine {
    let mut machine = Machine::start(*from.rules());
    if matches!(target, Target::Return(_)) {
        machine = from.clone();
        machine.forward();
    }
    while !target.is_at(&machine) && machine.forward().is_some() {}
    machine
}

/// The machine at every `stride`th step, and at the last.
fn samples(rules: Rules, stride: u64) -> Vec<Machine> {
    let mut machine = Machine::start(rules);
    let mut all = Vec::new();
    while !machine.is_finished() {
        all.push(machine.clone());
        for _ in 0..stride {
            machine.forward();
        }
    }
    all.push(machine);
    all
}

#[test]
fn every_step_and_solution_from_every_step() {
    for (strategy, n) in Strategy::ALL.into_iter().flat_map(|strategy| [1, 2, 4, 5].map(|n| (strategy, n))) {
        let rules = Rules { strategy, ..plain(n) };
        let all = samples(rules, 1);
        for (from, to) in all.iter().flat_map(|from| all.iter().map(move |to| (from, to))) {
            let mut targets = vec![Target::Step(to.step())];
            if let Some(Event::Place { .. }) = to.event() {
                targets.push(Target::Placed(to.counters().placed));
            }
            if let Some(Event::Solution { index, .. }) = to.event() {
                targets.extend([Target::Solution(index), Target::Board(*to.position())]);
            }
            for target in targets {
                assert_eq!(&jump(&Seeker::new(rules), from, target), to);
            }
        }
    }
}

#[test]
fn long_jumps_both_ways_on_every_vector_path() {
    let sizes = [(Strategy::Plain, None, 12), (Strategy::Forward, None, 11), (Strategy::Fewest, None, 11)];
    for (strategy, mistake, n) in sizes.into_iter().chain(Mistake::ALL.map(|m| (Strategy::Plain, Some(m), 8))) {
        let rules = Rules { strategy, mistake, ..plain(n) };
        let all = samples(rules, from_start(rules, Target::End).step() / 5 - 1);
        for simd in Simd::available() {
            let shared = Seeker::with_simd(rules, simd);
            for (from, to) in all.iter().flat_map(|from| all.iter().map(move |to| (from, to))) {
                let target = Target::Step(to.step());
                assert_eq!(&jump(&Seeker::with_simd(rules, simd), from, target), to);
                assert_eq!(&jump(&shared, from, target), to);
            }
        }
    }
}

#[test]
fn known_totals() {
    let events = *from_start(plain(14), Target::End).counters();
    let placed = 27_358_552;
    let conflicts = 350_542_846;
    let solutions = 365_596;
    assert_eq!(events, Counters { placed, conflicts, backtracks: placed, dead_ends: 0, solutions });
    assert_eq!(from_start(plain(15), Target::End).counters().placed, 171_129_071);
}

#[test]
#[ignore = "slow"]
fn known_placements_of_sixteen_queens() {
    for simd in Simd::available() {
        let end = jump(&Seeker::with_simd(plain(16), simd), &Machine::start(plain(16)), Target::End);
        assert_eq!((end.counters().placed, end.counters().solutions), (1_141_190_302, 14_772_512));
    }
}

#[test]
fn known_steps_of_first_solutions() {
    for (n, step) in [(8, 982), (20, 4_192_126), (32, 2_887_216_498)] {
        let rules = plain(n);
        let first = from_start(rules, Target::Solution(1));
        assert_eq!(first.step(), step);
        assert_eq!(from_start(rules, Target::Step(step)), first);
        assert_eq!(from_start(rules, Target::Board(*first.position())), first);
        assert_eq!(neighbour(&rules, None, Default::default(), &Monitor::default()), Ok(Some(*first.position())));
    }
}

#[test]
fn a_target_that_does_not_exist_lands_on_the_last_step() {
    let attacked = Position::from_cols(&[0; 8]).unwrap();
    let other_size = Position::from_cols(&[1, 3, 0, 2]).unwrap();
    let steps = [Target::Step(17_869), Target::Step(u64::MAX), Target::Return(8), Target::Return(usize::MAX)];
    let solutions = [0, 93, u64::MAX].map(Target::Solution);
    for target in steps.into_iter().chain(solutions).chain([attacked, other_size].map(Target::Board)) {
        let machine = from_start(plain(8), target);
        assert_eq!((machine.step(), target.is_at(&machine)), (17_868, false), "{target:?}");
    }
}

#[test]
fn a_solution_is_not_sought_through_a_long_search_that_has_none() {
    let size = queens::Size::new(20).unwrap();
    for is_blocked in [|square: &queens::Square| square.row == 19, |square: &queens::Square| square.col == 19] {
        let rules: Rules = queens::internal::Puzzle::new(size, [], size.squares().filter(is_blocked)).unwrap().into();
        for from in [Machine::start(rules), from_start(rules, Target::Step(500))] {
            assert_eq!(Seeker::new(rules).seek(&from, Target::Solution(1), &Monitor::limited(FRAME)), Ok(from));
        }
    }
}

#[test]
fn no_progress_is_claimed_for_leaving_step_zero() {
    let rules = plain(32);
    let monitor = Monitor::limited(20 * FRAME);
    assert_eq!(Seeker::new(rules).seek(&Machine::start(rules), Target::Solution(1), &monitor), Err(Stopped));
    assert!(monitor.progress() < Some(0.01), "{:?}", monitor.progress());
}

#[test]
fn small_boards_fit_in_a_frame() {
    for strategy in Strategy::ALL {
        let rules = Rules { strategy, ..plain(10) };
        let end = from_start(rules, Target::End);
        let last = *from_start(rules, Target::Solution(724)).position();
        for target in [Target::End, Target::Step(end.step() - 1), Target::Solution(724), Target::Board(last)] {
            let landed = Seeker::new(rules).seek(&Machine::start(rules), target, &Monitor::limited(FRAME));
            assert_eq!(landed.map(|machine| target.is_at(&machine)), Ok(true), "{strategy:?} {target:?}");
        }
    }
}

#[test]
fn a_short_jump_costs_little_however_far_out_it_starts() {
    let rules = plain(15);
    let from = from_start(rules, Target::Solution(1_000_000));
    let solutions = [999_999, 1_000_001].map(Target::Solution);
    for target in solutions.into_iter().chain([from.step() - 5000, from.step() + 5000].map(Target::Step)) {
        let landed = Seeker::new(rules).seek(&from, target, &Monitor::limited(FRAME / 10));
        assert_eq!(landed, Ok(from_start(rules, target)), "{target:?}");
    }
}

#[test]
fn a_second_jump_is_cheap() {
    let rules = plain(15);
    let target = Target::Step(2_000_000_000);
    let seeker = Seeker::new(rules);
    let start = Machine::start(rules);
    assert_eq!(seeker.seek(&start, target, &Monitor::limited(FRAME)), Err(Stopped));
    let first = jump(&seeker, &start, target);
    assert_eq!(seeker.seek(&start, target, &Monitor::limited(FRAME)), Ok(first));
}

#[test]
fn an_endless_total_lets_a_jump_by_and_can_be_cancelled() {
    for strategy in Strategy::ALL {
        let rules = Rules { strategy, ..plain(32) };
        let monitor = Monitor::default();
        let seeker = Seeker::new(rules);
        let start = Machine::start(rules);
        thread::scope(|scope| {
            let total = scope.spawn(|| seeker.seek(&start, Target::End, &monitor));
            let landed = jump(&seeker, &start, Target::Step(300_000));
            while monitor.progress().is_none() && strategy == Strategy::Plain && !total.is_finished() {
                thread::yield_now();
            }
            monitor.cancel();
            assert_eq!(total.join().unwrap(), Err(Stopped));
            assert_eq!(landed, from_start(rules, Target::Step(300_000)));
        });
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_jump_under_any_rules(rules in any_rules(7), picks: [Index; 3]) {
        let end = stepped(&Machine::start(rules), Target::End);
        let pick = |which: usize, most: u64| picks[which].index(most as usize + 2) as u64;
        let from = stepped(&end, Target::Step(pick(0, end.step())));
        let solution = Target::Solution(pick(1, end.counters().solutions));
        let board = Target::Board(*stepped(&end, solution).position());
        let out = Target::Return(picks[2].index(from.path().len() + 2));
        let shared = Seeker::new(rules);
        for target in [Target::End, Target::Step(pick(1, end.step())), solution, board, out, Target::Placed(pick(0, end.counters().placed))] {
            let expected = stepped(&from, target);
            prop_assert_eq!(&jump(&Seeker::new(rules), &from, target), &expected, "{:?}", target);
            prop_assert_eq!(&jump(&shared, &from, target), &expected, "{:?}", target);
        }
    }

    #[test]
    fn early_steps_of_large_boards(rules in any_rules(32), step in 0..4000u64) {
        let target = Target::Step(step);
        prop_assert_eq!(from_start(rules, target), stepped(&Machine::start(rules), target));
    }

    #[test]
    fn a_subtree_is_what_lies_between_a_placement_and_its_backtrack(rules in any_rules(8), step in 0..300u64) {
        let mut machine = stepped(&Machine::start(rules), Target::Step(step));
        while !matches!(machine.event(), None | Some(Event::Place { .. })) {
            machine.back();
        }
        let mut last = stepped(&machine, machine.path().len().checked_sub(1).map_or(Target::End, Target::Return));
        if machine.step() > 0 {
            last.back();
        }
        for simd in Simd::available() {
            let events = Seeker::with_simd(rules, simd).subtree(machine.position(), &Monitor::default());
            prop_assert_eq!(events, Ok(*last.counters() - *machine.counters()));
        }
    }
}
