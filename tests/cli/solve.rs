//! `queens solve`, through the real binary.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::{command, printed, run};

fn indices(args: &str) -> Vec<u64> {
    let index = |line| serde_json::from_str::<serde_json::Value>(line).unwrap()["index"].as_u64().unwrap();
    printed(&format!("{args} --format json")).lines().map(index).collect()
}

#[test]
fn the_two_outputs_that_teachers_diff_against() {
    assert_eq!(printed("solve") + &printed("count"), include_str!("../boards/java-arrays.txt"));
    assert_eq!(printed("solve --format prose --lang zh"), include_str!("../boards/c-prose.txt"));
}

#[test]
fn every_format_whatever_the_coordinates() {
    let first = [
        ("array", "[0, 4, 7, 5, 2, 6, 1, 3]\n"),
        ("one-based", "1 5 8 6 3 7 2 4\n"),
        ("grid", "Q.......\n....Q...\n.......Q\n.....Q..\n..Q.....\n......Q.\n.Q......\n...Q....\n\n"),
        ("json", "{\"index\":1,\"queens\":[0,4,7,5,2,6,1,3]}\n"),
        ("fen", "Q7/4Q3/7Q/5Q2/2Q5/6Q1/1Q6/3Q4 w - - 0 1\n"),
    ];
    for (format, expected) in first {
        assert_eq!(printed(&format!("solve --format {format} --limit 1")), expected);
        assert_eq!(printed(&format!("solve --format {format} --nth 1 --coords chess")), expected);
    }
    let leetcode = r#"[[".Q..","...Q","Q...","..Q."],["..Q.","Q...","...Q",".Q.."]]"#;
    assert_eq!(printed("solve 4 --format leetcode"), format!("{leetcode}\n"));
    assert_eq!(printed("solve 1 --format prose"), "Solution 1:\nQueen 1 is in row 1, column 1\n\n");
}

#[test]
fn numbers_of_two_digits() {
    assert_eq!(printed("solve 12 --limit 1"), "[0, 2, 4, 7, 9, 11, 5, 10, 1, 6, 8, 3]\n");
    assert!(printed("solve 12 --limit 1 --format fen").starts_with("Q11/2Q9/4Q7/7Q4/9Q2/11Q/5Q6/10Q1/1Q10/"));
}

#[test]
fn no_solutions_is_not_an_error() {
    assert_eq!(printed("solve 3"), "");
    assert_eq!(printed("solve --limit 0"), "");
    assert_eq!(printed("solve 3 --format leetcode"), "[]\n");
}

#[test]
fn the_index_is_that_of_the_whole_search() {
    assert_eq!(indices("solve --distinct"), [1, 2, 5, 6, 7, 8, 9, 10, 11, 14, 17, 18]);
    assert_eq!(indices("solve --distinct --nth 10 --limit 2"), [14, 17]);
    assert_eq!(indices("solve --nth 91 --limit 5"), [91, 92]);
}

#[test]
fn nth_picks_from_the_same_list_under_any_rules() {
    for rules in
        ["11", "11 --strategy fewest", "12 --pin 4,0 --block 0,1 --strategy forward", "8 --mistake one-diagonal"]
    {
        let all = printed(&format!("solve {rules}"));
        let all: Vec<&str> = all.lines().collect();
        for nth in [17, all.len() - 1] {
            let two = printed(&format!("solve {rules} --nth {nth} --limit 2"));
            assert_eq!(two.lines().collect::<Vec<_>>(), all[nth - 1..=nth], "{rules}");
        }
    }
}

#[test]
fn a_solution_that_does_not_exist_is_a_no() {
    let table = [
        ("solve --nth 93", "there is no solution 93: this board has 92 solutions\n"),
        ("solve --nth 5,000", "there is no solution 5,000: this board has 92 solutions\n"),
        ("solve 4 --distinct --nth 2", "there is no distinct solution 2: this board has 1 distinct solution\n"),
    ];
    for (args, message) in table {
        assert_eq!(run(args), (1, String::new(), message.to_owned()));
    }
}

#[test]
fn a_wrong_value_is_named() {
    for (flag, value) in [("--nth", "0"), ("--nth", "-1"), ("--limit", "many"), ("--format", "xml")] {
        let (status, stdout, stderr) = run(&format!("solve {flag} {value}"));
        assert_eq!((status, stdout.as_str()), (2, ""));
        assert!(stderr.starts_with(&format!("error: '{value}' is not valid for {flag}")), "{stderr}");
    }
}

#[test]
fn an_endless_list_streams_and_ends_quietly_with_its_reader() {
    let mut child = command("solve 28").stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert!(first.starts_with("[0, 2, 4, 1, 3, 8, 10, 12, 14, 16, "), "{first}");
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn classes_hold_under_a_mistake_and_in_another_order() {
    assert_eq!(crate::printed("count 4 --mistake no-column --distinct"), "8\n");
    assert_eq!(crate::printed("solve 5 --strategy fewest --pin 3,2 --distinct"), "[3, 1, 4, 2, 0]\n");
}

#[test]
fn a_blocked_last_row_is_answered_without_going_through_the_search() {
    let blocks: String = (0..20).map(|col| format!(" --block 19,{col}")).collect();
    for args in ["20 --solution 1", "solve 20 --nth 1", "solve 20 --nth 5000"] {
        let (status, _, stderr) = crate::run(&format!("{args}{blocks}"));
        assert!(status == 1 && stderr.contains("has 0 solutions"), "{args}: {stderr}");
    }
}
