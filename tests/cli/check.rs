//! `queens check`, through the real binary.

use assert_cmd::Command;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use crate::printed;

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/boards");
const FORMATS: [&str; 7] = ["array", "one-based", "grid", "prose", "json", "fen", "leetcode"];
const MISTAKES: [&str; 4] = ["no-column", "one-diagonal", "no-diagonal", "previous-row"];

fn run(args: &str, input: impl AsRef<[u8]>) -> (i32, String, String) {
    let mut command = Command::from_std(crate::command(args));
    command.current_dir(SAMPLES);
    crate::outcome(command.write_stdin(input.as_ref()).output().unwrap())
}

/// The size, boards, valid, invalid, duplicates, missing and likely mistake.
pub fn figures(args: &str, input: &(impl AsRef<[u8]> + ?Sized)) -> Value {
    let object: Value = serde_json::from_str(&run(&format!("check --json {args}"), input).1).unwrap();
    let keys = ["size", "boards", "valid", "invalid", "duplicates", "missing", "likely_mistake"];
    keys.iter().map(|key| object.get(key).unwrap().clone()).collect()
}

pub fn assert_says(args: &str, input: &str, status: i32, phrases: &[&str]) {
    let (found, stdout, stderr) = run(args, input);
    let said = stdout + &stderr;
    assert_eq!(found, status, "{said}");
    phrases.iter().for_each(|phrase| assert!(said.contains(phrase), "no {phrase:?} in\n{said}"));
}

#[test]
fn the_samples() {
    for (file, expected) in [
        ("java-arrays", json!([8, 92, 92, 0, 0, 0, null])),
        ("c-prose", json!([8, 92, 92, 0, 0, 0, null])),
        ("c-prose-gbk", json!([6, 4, 4, 0, 0, 0, null])),
        ("powershell-utf16", json!([6, 4, 4, 0, 0, 0, null])),
        ("leetcode", json!([4, 2, 2, 0, 0, 0, null])),
        ("titled-grids", json!([6, 4, 4, 0, 0, 0, null])),
        ("nested-matrix", json!([4, 2, 2, 0, 0, 0, null])),
        ("one-based", json!([6, 4, 4, 0, 0, 0, null])),
        ("stars-gbk", json!([4, 2, 2, 0, 0, 0, null])),
        ("wrong-attack", json!([4, 1, 0, 1, 0, 2, null])),
        ("wrong-one-diagonal", json!([6, 83, 4, 79, 0, 0, "one-diagonal"])),
        ("wrong-no-copy", json!([4, 2, 0, 2, 0, 2, "no-copy"])),
        ("wrong-missing-and-repeated", json!([6, 3, 3, 0, 1, 2, null])),
    ] {
        assert_eq!(figures(&format!("{file}.txt"), ""), expected, "{file}");
    }
}

#[test]
fn a_sample_of_one_board_is_the_solution_that_the_others_lack() {
    let all = printed("solve");
    for (sample, index) in [
        (include_str!("../boards/fen.txt"), 1),
        (include_str!("../boards/squares.txt"), 1),
        (include_str!("../boards/labelled-diagram.txt"), 17),
    ] {
        let others: Vec<&str> = (1..).zip(all.lines()).filter(|&(at, _)| at != index).map(|(_, line)| line).collect();
        assert_says("check", &others.join("\n"), 0, &["1 of 92 solutions is missing", &format!("Solution {index}:")]);
        assert_says("check --complete", &format!("{sample}\n{}", others.join("\n")), 0, &["92 valid, none missing"]);
    }
}

#[test]
fn the_report_of_an_attack_follows_the_coordinates() {
    let expected = "\
wrong-attack.txt: 1 board, 4×4, 1-based lists

1 invalid board
  Line 1: the queens at b4 and a3 share a diagonal
        a  b  c  d
     4  . [Q] .  .
     3 [Q] .  .  .
     2  .  .  .  Q
     1  .  .  Q  .

2 of 2 solutions are missing
  Solution 1: b4 d3 a2 c1
  Solution 2: c4 a3 d2 b1

FAIL: 0 valid, 1 invalid, 2 missing
";
    assert_eq!(run("check wrong-attack.txt --coords chess", ""), (1, expected.to_owned(), String::new()));
    assert_says("check wrong-attack.txt --coords one --lang zh", "", 1, &["1,2 和 2,1 的两个皇后冲突", "未通过"]);
}

#[test]
fn every_kind_of_invalid_board_is_explained() {
    for (board, why) in [
        ("[2, 0, 3, 4]", "Line 2: row 3 has no queen: its column is given as 4, outside 0 to 3"),
        ("[2, 0, -1, 1]", "given as -1"),
        ("[2, 0, 3, 2]", "0,2 and 3,2 share a column"),
        ("..Q.\nQ...\n....\n.Q..", "Line 2: row 2 has no queen"),
        ("..Q.\nQ..Q\n....\n.Q..", "share a"),
        ("(0,2) (1,0) (3,1)", "row 2 has no queen"),
        ("(0,2) (1,0) (2,3) (3,1) (3,3)", "share a"),
    ] {
        assert_says("check", &format!("[1, 3, 0, 2]\n{board}\n"), 1, &[why, "1 valid, 1 invalid"]);
    }
}

#[test]
fn repeats_and_missing_solutions_and_totals() {
    let phrases = ["Line 3: [2, 5, 1, 4, 0, 3] is already on line 2", "Solution 3:", "Solution 4:"];
    assert_says("check wrong-missing-and-repeated.txt", "", 1, &phrases);
    assert_says("check fen.txt", "", 0, &["91 of 92 solutions are missing", "... and 86 more"]);
    assert_says("check fen.txt", "", 0, &["PASS: 1 valid, but only 1 of the 92 solutions was printed; --complete"]);
    assert_says("check", "2 4 1 3\n2 4 1 3\n", 1, &["[2, 4, 1, 3] is already", "Solution 2: [3, 1, 4, 2]"]);
    assert_says("check fen.txt --complete", "", 1, &["FAIL"]);
    assert_says("check", "2 4 1 3\n3 1 4 2\nTotal: 3\n", 1, &["line 3 is wrong: it says 3", "should be 2"]);
    assert_says("check", "2 4 1 3\n0\n", 1, &["line 2 is wrong"]);
    assert_says("check", "2 4 1 3\n3 1 4 2\n0\n", 0, &["Line 3 gives a total of 0", "PASS"]);
    assert_says("check", "2 4 1 3\n3 1 4 2\nTotal: NaN\n", 1, &["line 3 is wrong"]);
    assert_says("check --size 4", "-2 solutions\n", 1, &["negative or not a whole number"]);
    assert_says("check --one", "2 4 1 3\n2 4 1 3\n", 0, &["PASS"]);
    assert_says("check --one --size 4", "Total: 2\n", 1, &["--one requires a board"]);
    assert_says("check --one --total", "", 2, &["--one", "--total"]);
    assert_says("check --total", "2 4 1 3\n2\n", 0, &["PASS"]);
    assert_says("check --total", "2 4 1 3\n3 1 4 2\n", 1, &["--total requires"]);
    assert_says("check", "2 4 1 3\n3 1 4\n", 1, &["Line 2: 3 numbers where 4 are needed"]);
}

#[test]
fn a_board_in_two_forms_counts_once() {
    let both = printed("solve 6") + &printed("solve 6 --format grid");
    assert_eq!(figures("-", &both), json!([6, 4, 4, 0, 0, 0, null]));
}

#[test]
fn doubts_name_the_flag_that_settles_them() {
    assert_says("check", "1 2 2 3\n", 1, &["--base 1"]);
    assert_says("check --base 1", "1 2 2 3\n", 1, &["1-based lists\n\n"]);
    let two_sizes = printed("solve 4") + &printed("solve 6");
    assert_says("check", &two_sizes, 1, &["6×6", "--size 4"]);
    assert_eq!(figures("--size 4", &two_sizes), json!([4, 2, 2, 0, 0, 0, null]));
}

#[test]
fn each_mistake_is_named_with_its_first_wrong_step() {
    for (mistake, step) in MISTAKES.into_iter().zip([2, 6, 3, 21]) {
        let boards = printed(&format!("solve 6 --mistake {mistake}"));
        assert_says("check", &boards, 1, &[&format!("queens 6 --mistake {mistake} --step {step}\n")]);
        let start = printed(&format!("solve 8 --mistake {mistake} --limit 50 --format grid"));
        assert_eq!(figures("-", &start)[6], mistake);
    }
}

#[test]
fn a_mistake_is_named_where_its_first_board_is_far_off_but_not_from_later_boards() {
    assert_eq!(figures("-", &printed("solve 30 --mistake one-diagonal --limit 3"))[6], "one-diagonal");
    assert_eq!(figures("-", &printed("solve 8 --mistake one-diagonal --nth 9 --limit 5"))[6], Value::Null);
}

#[test]
fn a_total_alone_is_judged_against_the_size() {
    let phrases = ["is 2,113 and should be 92", "Likely mistake: one-diagonal", "queens 8 --mistake one-diagonal"];
    assert_says("check --size 8 count-only.txt", "", 1, &phrases);
    assert_says("check count-only.txt", "", 2, &["a total of 2,113", "--size N"]);
    for mistake in MISTAKES {
        assert_eq!(figures("--size 7", &printed(&format!("count 7 --mistake {mistake}")))[6], mistake);
    }
    assert_eq!(figures("--size 8", "91\n"), json!([8, 0, 0, 0, 0, 92, null]));
    for (args, text, status, phrase) in [
        ("--size 8", "92\n", 0, "PASS: the total of 92 is right"),
        ("--size 8", "Total: 92\n12 distinct solutions\n", 0, "PASS"),
        ("--size 3 --complete", "0 solutions\n", 0, "PASS"),
        ("--size 8 --complete", "92\n", 1, "requires the boards"),
        ("--size 8", "8\n", 2, "no board"),
        ("--size 20", "39029188884\n", 2, "queens count 20"),
    ] {
        assert_says(&format!("check {args}"), text, status, &[phrase]);
    }
}

#[test]
fn the_status_is_the_verdict_even_when_the_reader_has_left() {
    for (files, status) in [("wrong-attack.txt", 1), ("fen.txt wrong-attack.txt", 1), ("fen.txt", 0)] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = crate::command(&format!("check {files}"));
        let output = command.current_dir(SAMPLES).stdout(writer).output().unwrap();
        assert_eq!(crate::outcome(output), (status, String::new(), String::new()), "{files}");
    }
}

#[test]
fn mistakes_are_named_in_a_mirror_and_by_columns_but_not_by_guessing() {
    let grids = |mistake: &str| printed(&format!("solve 5 --mistake {mistake} --format grid"));
    let mirrored: String = grids("one-diagonal").lines().flat_map(|row| row.chars().rev().chain(['\n'])).collect();
    assert_says("check", &mirrored, 1, &["Likely mistake: one-diagonal", "the other diagonal"]);
    for mistake in MISTAKES {
        let column = |grid: &str, col| grid.lines().filter_map(|row| row.chars().nth(col)).collect::<String>() + "\n";
        let turn = |grid: &str| (0..5).map(|col| column(grid, col)).collect::<String>() + "\n";
        assert_eq!(figures("-", &grids(mistake).split("\n\n").map(turn).collect::<String>())[6], mistake);
    }
    assert_eq!(figures("-", &(printed("solve 6") + "[0, 1, 2, 3, 4, 5]\n"))[6], Value::Null);
}

#[test]
fn a_working_array_that_was_never_copied() {
    for (board, n) in [
        ("[-1, -1, -1, -1, -1]", 5),
        ("[None, None, None, None]", 4),
        ("[\"....\",\"....\",\"....\",\"....\"]", 4),
        ("[[0,0,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]]", 4),
    ] {
        let found = figures("-", &format!("[{}]", [board; 10].join(", ")));
        assert_eq!(json!([found[0], found[1], found[6]]), json!([n, 10, "no-copy"]), "{board}");
    }
    assert_says("check", "[[], []]\n", 2, &["no board found", "no-copy"]);
    for empty in
        ["[[], []]", "[[] []]", "[]\n\n[]", "Solution 1: []\nSolution 2: []", "1: []\n2: []", "第1种：[]\n第2种：[]"]
    {
        assert_eq!(figures("-", empty), json!([null, 0, 0, 0, 0, null, "no-copy"]), "{empty}");
    }
    for other in ["[]", "error: int[][] board", "N = 2: []\nN = 3: []"] {
        assert_eq!(figures("-", other)[6], Value::Null, "{other}");
    }
}

/// What `solve` prints, with each board's number and its 0-based columns put through `print`.
fn reprinted(solve: &str, mut print: impl FnMut(usize, &str) -> String) -> String {
    (1..).zip(printed(solve).lines()).map(|(at, line)| print(at, &line.replace(['[', ']', ','], ""))).collect()
}

#[test]
fn queens_that_are_never_lifted_fill_the_board() {
    for (n, count) in [(4, 2), (5, 10), (6, 4), (8, 92)] {
        for (blank, queen) in [("0", "1"), ("1", "0"), ("#", "@"), ("False", "True"), ("0", "Q"), ("0", "{row}")] {
            let mut grid = vec![vec![blank; n]; n];
            let text = reprinted(&format!("solve {n}"), |_, cols| {
                grid.iter_mut().zip(cols.split(' ')).for_each(|(row, col)| row[col.parse::<usize>().unwrap()] = queen);
                let rows = (1..).zip(&grid).map(|(at, row)| row.join(" ").replace("{row}", &at.to_string()) + "\n");
                rows.collect::<String>() + "\n"
            });
            assert_eq!(figures("-", &text), json!([n, count, 1, count - 1, 0, count - 1, null]), "{n} {blank} {queen}");
        }
    }
    // The dead ends before the first solution leave their queens behind too.
    for first in ["1 1 0 0\n0 0 1 1\n1 1 0 0\n0 0 1 1\n", "1 1 0 0\n0 1 1 1\n1 1 1 0\n1 0 1 1\n"] {
        assert_says("check", first, 1, &["1 board, 4×4, grids", "0,0 and 0,1 share a row"]);
    }
}

#[test]
fn an_axis_is_skipped_but_the_same_numbers_as_a_board_are_judged() {
    for (axis, label) in [("row: 0 1 2 3\n", "col: "), ("0 1 2 3\n", ""), ("", "queens: "), ("", "col: ")] {
        let two_lines = |solve| reprinted(solve, |_, cols| format!("{axis}{label}{cols}\n\n"));
        assert_eq!(figures("-", &two_lines("solve 4")), json!([4, 2, 2, 0, 0, 0, null]), "{axis}{label}");
        let wrong = two_lines("solve 4 --mistake no-diagonal");
        assert_eq!(figures("-", &wrong), json!([4, 24, 2, 22, 0, 0, "no-diagonal"]), "{axis}{label}");
    }
    for heading in ["Columns:\n", "Queens: [", "请输入皇后个数："] {
        let headed = heading.to_owned() + &printed("solve 4 --mistake no-diagonal");
        assert_eq!(figures("-", &headed)[1], 24, "{heading}");
    }
    assert_eq!(figures("-", "row: 0 1 2 3\ncol: 0 1 2 3\n"), json!([4, 1, 0, 1, 0, 2, null]));
    assert_eq!(figures("-", &"0 1 2 3 4\n".repeat(10)), json!([5, 10, 0, 10, 0, 10, "no-copy"]));
}

#[test]
fn a_count_beside_each_list_is_no_column() {
    let tries = reprinted("solve 8", |at, cols| format!("{cols} {}\n", at * 37 % 400));
    let numbered = reprinted("solve 8", |at, cols| format!("{cols} {at}\n"));
    for (args, text) in [("-", &tries), ("--size 8", &tries), ("-", &numbered)] {
        assert_eq!(figures(args, text), json!([8, 92, 92, 0, 0, 0, null]));
    }
    let last_unset = reprinted("solve 8", |_, cols| format!("{} 32767\n", &cols[..13]));
    let first_unset = reprinted("solve 8", |_, cols| format!("32767 {}\n", &cols[2..]));
    for text in [last_unset, first_unset] {
        assert_says("check", &text, 1, &["92 boards, 8×8", "given as 32767"]);
    }
    assert_says("check", "2 4 1 3 26\n", 2, &["--size 4", "--size 5"]);
    assert_says("check --size 4", "2 4 1 3 26\n", 0, &["PASS"]);
    assert_says("check", "[3, 1, 4, 2, 6]\n", 1, &["5×5", "1 invalid"]);
    assert_says("check", "1 3 0 2 2\n", 1, &["5×5"]);
}

#[test]
fn the_board_of_one_square_is_not_taken_for_a_larger_one() {
    for text in
        ["1 (0,)", "(1, [0])", "{0=0}", "[{0 0}]", "solution 1: [0]", "[[1]]\nBUILD SUCCESSFUL (total time: 0 seconds)"]
    {
        assert_eq!(figures("-", text), json!([1, 1, 1, 0, 0, 0, null]), "{text}");
    }
}

#[test]
fn a_class_gets_a_line_each_whatever_is_wrong_with_one() {
    let (status, stdout, _) = run("check one-based.txt absent.txt wrong-no-copy.txt", "");
    let verdicts: Vec<&str> = stdout.lines().filter_map(|line| line.split_whitespace().nth(1)).collect();
    assert_eq!((status, verdicts), (2, vec!["PASS", "ERROR", "FAIL"]));
    let (status, stdout, _) = run("check --json one-based.txt wrong-no-copy.txt", "");
    assert_eq!((status, stdout.lines().count()), (1, 2));
}

#[test]
fn input_with_no_board_is_an_error() {
    for text in [
        "",
        "92\n",
        "[]\n0\n",
        "Segmentation fault (core dumped)\n",
        "Traceback (most recent call last):\n  line 3, in f\n",
    ] {
        assert_says("check", text, 2, &["error: no board found in standard input"]);
    }
    let folder = tempfile::tempdir().unwrap();
    std::fs::File::create(folder.path().join("huge.txt")).unwrap().set_len((256 << 20) + 1).unwrap();
    let (status, _, said) = crate::run_in(folder.path(), "check huge.txt");
    assert!(status == 2 && said.contains("256 MiB"), "{said}");
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let (_, stdout, _) = run("check", "[1, 3, 0, 2]\n[2, 0, 3] \n2 0 3 \x08\x1bc\u{9b}\x1b]0;x\x07\n");
    assert!(stdout.contains("Line 3") && !stdout.contains(|c: char| c.is_control() && c != '\n'), "{stdout:?}");
}

#[test]
fn missing_is_null_where_there_are_too_many_to_count() {
    let board = printed("solve 20 --limit 1");
    assert_eq!(figures("-", &board), json!([20, 1, 1, 0, 0, null, null]));
    assert_says("check --complete", &board, 1, &["too many solutions"]);
}

#[test]
fn all_that_solve_writes_reads_back() {
    for n in [1, 4, 5, 6, 7, 8, 9] {
        let count: u64 = printed(&format!("count {n}")).trim().parse().unwrap();
        for format in FORMATS.into_iter().chain(["prose --lang zh"]) {
            let boards = printed(&format!("solve {n} --format {format}"));
            assert_eq!(figures("-", &boards), json!([n, count, count, 0, 0, 0, null]), "{n} {format}");
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 32, rng_seed: RngSeed::Fixed(8), ..ProptestConfig::default() })]

    #[test]
    fn any_part_of_it_does_too(
        n in 4..=21usize,
        limit in 1..40usize,
        format in prop::sample::select(FORMATS.to_vec()),
        lang in prop::sample::select(vec!["en", "zh"]),
        mistake in prop::option::of(prop::sample::select(MISTAKES.to_vec())),
    ) {
        let mistake = mistake.map(|name| format!(" --mistake {name}")).unwrap_or_default();
        let solve = format!("solve {n} --limit {limit}{mistake}");
        let count = printed(&solve).lines().count();
        let found = figures("-", &printed(&format!("{solve} --format {format} --lang {lang}")));
        prop_assert_eq!((&found[0], &found[1], &found[4]), (&json!(n), &json!(count), &json!(0)));
        prop_assert!(!mistake.is_empty() || found[2] == count);
    }
}
