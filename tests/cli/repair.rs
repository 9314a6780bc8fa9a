//! `queens repair`.

use std::collections::HashSet;

use serde_json::Value;

use crate::{printed, run};

fn assert_solves(n: usize, options: &str) {
    let queens: Vec<usize> = serde_json::from_str(&printed(&format!("repair {n} {options}"))).unwrap();
    assert!(queens.len() == n && queens.iter().all(|&col| col < n), "{n} {options}");
    for slope in 0..3 {
        let lines: HashSet<usize> = queens.iter().enumerate().map(|(row, col)| col + n + row - slope * row).collect();
        assert_eq!(lines.len(), n, "{n} {options}");
    }
}

#[test]
fn it_prints_a_solution_of_any_size_by_either_method() {
    for n in [1, 4, 5, 6, 8, 33, 200] {
        assert_solves(n, "");
        assert_solves(n, "--method hill-climbing --seed 7");
    }
    assert_solves(8, "--start 0,0,0,0,0,0,0,0");
    assert_solves(300_000, "");
    assert_eq!(printed("repair --start [1，3，0，2]"), "[1, 3, 0, 2]\n");
}

#[test]
fn a_seed_gives_the_same_run_for_good() {
    assert_eq!(printed("repair 12 --seed 5"), "[3, 7, 10, 1, 9, 2, 5, 11, 8, 0, 4, 6]\n");
    assert!(printed("repair 40,000").starts_with("[29625, 15222, 24414, 2907, "));
    assert_ne!(printed("repair 12 --seed 6"), printed("repair 12 --seed 5"));
}

#[test]
fn trials_give_the_textbook_s_figures() {
    let figures = |options: &str| {
        let trials: Value = serde_json::from_str(&printed(&format!("repair --trials 5000 --json {options}"))).unwrap();
        assert_eq!(trials["trials"], 5000);
        ["solved", "mean_moves_solved", "mean_moves_stuck"].map(|key| trials[key].as_f64().unwrap())
    };
    let [solved, to_solve, to_stick] = figures("--method hill-climbing");
    assert!((0.125..0.155).contains(&(solved / 5000.0)), "{solved}");
    assert_eq!((to_solve.round(), to_stick.round()), (4.0, 3.0));
    let [solved, to_solve, _] = figures("--method hill-climbing --sideways 100");
    assert!((0.93..0.955).contains(&(solved / 5000.0)) && (18.0..22.0).contains(&to_solve), "{solved} {to_solve}");

    let table = printed("repair 3 --trials 1,000");
    let rows: Vec<Vec<&str>> = table.lines().map(|line| line.split_whitespace().collect()).collect();
    assert_eq!(rows[1], ["solved", "0", "0.0%", "-"]);
    assert_eq!(rows[2][..3], ["stuck", "1,000", "100.0%"]);
}

#[test]
fn what_cannot_be_done_is_said() {
    for (args, status, words) in [
        ("repair 2", 1, "no solution for 2"),
        ("repair 3 --method hill-climbing", 1, "no solution for 3"),
        ("repair 0", 2, "1 to 10,000,000"),
        ("repair 10000001", 2, "1 to 10,000,000"),
        ("repair 201 --method hill-climbing", 2, "at most 200"),
        ("repair --sideways 3", 2, "--method hill-climbing"),
        ("repair 5 --start 1,3,0,2", 2, "--start has 4 queens, but N is 5"),
        ("repair --start 2,4,1,3", 2, "no column 4"),
        ("repair --start 1,x", 2, "such as 4,5,6"),
        ("repair --block 0,0", 2, "no --pin, --block"),
        ("solve 1000", 2, "queens repair"),
        ("1000 --screen race", 2, "--screen repair"),
        ("--screen repair --pin 0,0", 2, "no --pin, --block"),
        ("--screen repair --solution 1", 2, "--solution"),
        ("--screen play --seed 2", 2, "--screen repair"),
        ("1000 --screen repair --step 5000", 1, "no step 5,000"),
        ("1000 --screen repair --to 5000", 1, "no step 5,000"),
        ("1000 --screen repair --step 9 --to 3", 2, "before step 9"),
    ] {
        let (got, stdout, stderr) = run(args);
        assert!(got == status && stdout.is_empty() && stderr.contains(words), "{args}: {got} {stderr}");
    }
}
