//! `queens check` on output that holds more than attempts at a solution, or is hard to make out.

use serde_json::json;

use crate::check::{assert_says, figures};
use crate::printed;

/// The squares that a search tries, or only those that it takes, a line each, and its solutions as lists.
fn debug_output(n: usize, kinds: &[&str], with_solutions: bool) -> String {
    let solutions = printed(&format!("solve {n}"));
    let mut solutions = solutions.lines();
    let line = |line: &str| {
        let event: serde_json::Value = serde_json::from_str(line).unwrap();
        match event["event"].as_str().unwrap() {
            "solution" if with_solutions => format!("{}\n", solutions.next().unwrap()),
            kind if kinds.contains(&kind) => format!("({}, {})\n", event["row"], event["col"]),
            _ => String::new(),
        }
    };
    printed(&format!("trace {n} --json")).lines().map(line).collect()
}

#[test]
fn what_is_no_attempt_is_skipped_and_named() {
    for (args, skipped, verdict) in [
        ("empty-first.txt", "Skipped 1 empty board (line 1)", "PASS: 2 valid, none missing"),
        ("axis-on-title.txt", "column numbers in 2 titles", "PASS: 2 valid, none missing"),
        ("side-remark.txt", "Skipped 1 remark about one square (line 5)", "PASS: 1 valid"),
        ("two-sizes.txt --size 6", "solutions of 4×4 (from line 2)", "PASS: 4 valid, none missing"),
        ("two-sizes.txt --size 4", "solutions of 6×6", "PASS: 2 valid, none missing"),
    ] {
        assert_says(&format!("check {args}"), "", 0, &[skipped, verdict]);
    }
    assert_says("check", "[-1, -1, -1, -1]\n[1, 3, 0, 2]\n", 0, &["1 empty board"]);
    assert_says("check", "Start at (1,2)\n(1,2)\n(2,4)\n(3,1)\n(4,3)\n", 0, &["1 remark", "1 valid"]);
}

#[test]
fn numbers_in_the_margins_are_no_boards() {
    let grids = printed("solve 6 --format grid");
    let margins = [("0 ", "# ", "# "), ("   ", "C# ", "R# "), ("   ", "#", "#: "), ("   ", "# ", "#. ")];
    for ((corner, over, beside), first) in margins.into_iter().flat_map(|margin| [(margin, 0), (margin, 1)]) {
        let numbered = |form: &str, at: usize| form.replace('#', &(at + first).to_string());
        let axis: String = (0..6).map(|col| numbered(over, col)).collect();
        let row = |(at, row): (usize, &str)| {
            format!("{}{}\n", numbered(beside, at), row.replace('.', ". ").replace('Q', "Q "))
        };
        let grid = |grid: &str| format!("{corner}{axis}\n{}\n", grid.lines().enumerate().map(row).collect::<String>());
        let text: String = grids.trim_end().split("\n\n").map(grid).collect();
        assert_says("check --complete", &text, 0, &["4 valid, none missing"]);
    }
}

#[test]
fn a_board_cut_short_is_neither_a_remark_nor_of_another_size() {
    let prose = printed("solve 4 --format prose") + "Solution 3:\nQueen 1 is in row 1, column 2\n";
    assert_says("check", &prose, 1, &["1 queen where 4 are needed"]);
    assert_says("check --size 6", "[1, 3, 5, 0, 2, 4]\n[2, 5, 1, 4, 0]\n", 1, &["5 numbers where 6 are needed"]);
    assert_says("check", "....\n....\n....\n....\n", 1, &["row 0 has no queen"]);
}

#[test]
fn other_sizes_are_skipped_in_every_format() {
    for format in ["array", "one-based", "grid", "prose", "json", "fen", "leetcode"] {
        let all: String = (4..=6).map(|n| printed(&format!("solve {n} --format {format}")) + "\n").collect();
        for (n, count) in [(4, 2), (5, 10), (6, 4)] {
            assert_says(&format!("check --size {n}"), &all, 0, &[&format!("PASS: {count} valid, none missing")]);
        }
    }
}

#[test]
fn a_trace_of_squares_is_no_board() {
    for (n, count) in [(5, 10), (6, 4), (8, 92)] {
        for kinds in [&["place"][..], &["place", "conflict"]] {
            assert_says("check", &debug_output(n, kinds, false), 2, &["no board found"]);
            let verdict = format!("PASS: {count} valid, none missing");
            assert_says("check", &debug_output(n, kinds, true), 0, &["trace", &verdict]);
        }
    }
}

#[test]
fn a_reading_with_nothing_like_a_solution_is_a_doubt() {
    assert_says("check triples.txt", "", 2, &["cannot tell how to read triples.txt", "add --size 12"]);
    assert_says("check triples.txt --size 12", "", 1, &["2 invalid boards"]);
    let tiny = printed("solve 3 --mistake no-diagonal --format grid");
    assert_eq!(figures("-", &tiny), json!([3, 6, 0, 6, 0, 0, "no-diagonal"]));
}

#[test]
fn legacy_encodings_and_cut_characters_keep_the_verdict() {
    let grids = printed("solve 4 --format grid");
    let drawn = |title: &str, blank: &str, queen: &str| {
        let boards = grids.split_inclusive("\n\n").map(|grid| grid.replace('.', blank).replace('Q', queen));
        boards.map(|board| format!("{title}\n{board}")).collect::<String>()
    };
    let expected = json!([4, 2, 2, 0, 0, 0, null]);
    for title in ["", "解：", "方案", "第一种摆法"] {
        for (blank, queen) in [("☆", "★"), ("□", "■"), ("○", "●"), ("· ", "Q "), ("＊", "Ｑ"), ("口", "后"), ("×", "◎")]
        {
            let text = drawn(title, blank, queen);
            assert_eq!(figures("-", &encoding_rs::GBK.encode(&text).0), expected, "{text}");
            let cut = text.clone() + "完";
            assert_eq!(figures("-", &cut.as_bytes()[..cut.len() - 1]), expected, "{text}");
        }
    }
    for title in ["Lösung", "Solución", "Solução nº", "Résultat trouvé"] {
        let lists = format!("{title} 1: 2 4 1 3\n{title} 2: 3 1 4 2\n");
        for text in [lists, drawn(title, ".", "Q"), drawn(title, "· ", "Q ")] {
            assert_eq!(figures("-", &encoding_rs::WINDOWS_1252.encode(&text).0), expected, "{text}");
        }
    }
}
