//! Local search: the fast path against the plain one, and both against the textbook.

use queens::internal::{Ending, History, Method, Monitor, RowMove, Run, Setup, is_solution, plain};

fn fast(setup: &Setup) -> (Vec<u32>, Vec<RowMove>, Ending) {
    let monitor = Monitor::default();
    let mut run = Run::start(setup, &monitor).unwrap();
    let start = run.queens().to_vec();
    let mut moves = Vec::new();
    loop {
        match run.choose() {
            Ok(chosen) => moves.push(chosen),
            Err(ending) => {
                assert_eq!(is_solution(run.queens()), ending == Ending::Solved);
                return (start, moves, ending);
            }
        }
        run.make(moves[moves.len() - 1], &monitor).unwrap();
    }
}

#[test]
fn the_fast_path_makes_the_moves_of_the_plain_one() {
    let small = (1..=10).flat_map(|n| (0..25).map(move |seed| Setup { seed, ..Setup::new(n) }));
    let starts = small.flat_map(|setup| [Setup { start: Some(vec![0; setup.n]), ..setup.clone() }, setup]);
    let climbing = |setup: &Setup, sideways| Setup { method: Method::HillClimbing, sideways, ..setup.clone() };
    let methods = starts.flat_map(|setup| [climbing(&setup, 0), climbing(&setup, 5), setup]);
    // These cross the words of the bit sets and the blocks of the scan.
    let large = [63, 64, 65, 129, 600].map(Setup::new);
    let mut endings = Vec::new();
    for setup in methods.chain(large).chain([climbing(&Setup::new(24), 10)]) {
        let run = plain::run(&setup);
        assert_eq!(fast(&setup), run, "{setup:?}");
        let (_start, _moves, ending) = run;
        endings.push((setup.method, ending));
    }
    for method in [Method::MinConflicts, Method::HillClimbing] {
        for ending in [Ending::Solved, Ending::LocalMinimum, Ending::Plateau] {
            assert!(endings.contains(&(method, ending)), "{method:?} never came to {ending:?}");
        }
    }
}

#[test]
fn the_textbook_s_board_has_h_17_and_eight_moves_to_12() {
    let setup = Setup { method: Method::HillClimbing, start: Some(vec![4, 5, 6, 3, 4, 5, 6, 5]), ..Setup::new(8) };
    let history = History::of(&setup, &Monitor::default()).unwrap();
    let numbers: Vec<u16> = history.turns[0].numbers.iter().flatten().copied().collect();
    assert_eq!((history.turns[0].h, history.turns[1].h), (17, 12));
    assert_eq!((numbers.len(), numbers.iter().min()), (56, Some(&12)));
    assert_eq!(numbers.iter().filter(|&&h| h == 12).count(), 8);
}

#[test]
fn the_verifier_sees_each_kind_of_fault() {
    assert!(is_solution(&[1, 3, 0, 2]));
    for wrong in [[0, 1, 2, 3], [3, 2, 1, 0], [1, 3, 0, 9]] {
        assert!(!is_solution(&wrong), "{wrong:?}");
    }
    assert!(!is_solution(&[0, 0]));
}
