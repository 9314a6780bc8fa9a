//! `check --run --mend`.

use serde_json::{Value, json};

use crate::programs::{folder_with, marked, time_limit};
use crate::slips::{right_program, sized};

/// The verdict on a right program with one piece of its text replaced.
fn with_slip(name: &str, right: &str, wrong: &str, options: &str) -> Value {
    let text = sized(&right_program(name), 6);
    assert!(text.contains(right), "{right}");
    let text = text.replacen(right, wrong, 1);
    let folder = folder_with(name, &text);
    let verdict = marked(folder.path(), &format!("{name} {options}")).remove(0);
    assert_eq!(std::fs::read_to_string(folder.path().join(name)).unwrap(), text);
    verdict
}

#[track_caller]
fn assert_mends(name: &str, right: &str, wrong: &str, expected: Value) {
    let verdict = with_slip(name, right, wrong, "--mend");
    assert_eq!(verdict["mend"], expected, "{verdict}");
    let summary = verdict["summary"].as_str().unwrap().to_lowercase();
    let mut lines =
        summary.split("line ").skip(1).filter_map(|rest| rest.split([' ', ',']).next()?.parse::<u64>().ok());
    let is_added = u64::from(expected["from"] == "");
    assert!(lines.all(|line| line + is_added == expected["line"]), "another line is blamed in {summary}");
}

#[test]
fn a_slip_in_c_is_mended_where_it_is() {
    assert_mends("from_one.c", "j = 1; j < k", "j = 2; j < k", json!({"line": 8, "from": "j = 2", "to": "j = 1"}));
    assert_mends(
        "flags.c",
        "            rising[row + col] = 0;\n",
        "",
        json!({"line": 16, "from": "", "to": "rising[row + col] = 0;"}),
    );
    assert_mends(
        "bits.c",
        "<< 1, (right | bit)",
        "<< 1, (right & bit)",
        json!({"line": 16, "from": "right & bit", "to": "right | bit"}),
    );
}

#[test]
fn a_statement_that_was_left_out_is_put_back() {
    let cases = [
        ("flags.c", "    if (row == N) return 1;\n", 8),
        ("flags.c", "            rising[row + col] = 1;\n", 12),
        ("flags.c", "            total += count(row + 1);\n", 14),
        ("from_one.c", "            x[k] = i;\n", 24),
        ("from_one.c", "                found++;\n", 26),
        ("from_one.c", "    put(1);\n", 35),
        ("no_recursion.c", "            k--;\n", 20),
    ];
    for (name, statement, line) in cases {
        let verdict = with_slip(name, statement, "", &format!("--mend --size 6 {}", time_limit(1.0)));
        assert_eq!(verdict["mend"], json!({"line": line, "from": "", "to": statement.trim()}), "{verdict}");
    }
}

#[test]
fn a_queen_is_put_down_although_no_line_has_her_mark() {
    let text = sized(&right_program("flags.c"), 6)
        .replace("int count", &format!("char board[N][N + 1] = {{{}}};\nint count", ["\"......\""; 6].join(", ")))
        .replace("return 1;", "{ for (int r = 0; r < N; r++) puts(board[r]); puts(\"\"); return 1; }")
        .replace("column[col] = 0;", "board[row][col] = '.';\n            column[col] = 0;");
    let verdict = marked(folder_with("hw.c", &text).path(), "hw.c --size 6 --complete --mend").remove(0);
    assert_eq!(verdict["mend"]["to"], "board[row][col] = 'Q';", "{verdict}");
}

#[test]
fn a_harmless_fault_elsewhere_does_not_stand_in_the_way() {
    let text = sized(&right_program("flags.c"), 6).replace("return 1;", "total = 1;").replace("row + 1", "row + 2");
    let verdict = marked(folder_with("hw.c", &text).path(), "hw.c --size 6 --mend").remove(0);
    assert_eq!(verdict["mend"], json!({"line": 14, "from": "row + 2", "to": "row + 1"}), "{verdict}");
}

#[test]
fn a_row_that_is_not_started_again_is_not_blamed_on_the_test() {
    let verdict = with_slip("no_recursion.c", "x[k] = -1;", ";", "--size 6 --mend");
    assert_eq!(verdict["first_fault"]["kind"], "skipped-safe", "{verdict}");
    assert!(verdict["summary"].as_str().unwrap().contains("`x[k]` is not reset"), "{verdict}");
}

#[test]
fn a_search_that_is_begun_again_without_end_gets_its_verdict() {
    let verdict = with_slip("no_recursion.c", "\n            x[k]++;", "", &time_limit(1.0));
    assert_eq!((&verdict["outcome"], &verdict["run"]), (&json!("fail"), &json!("timed-out")));
}

#[test]
fn there_is_no_mend_unasked_nor_for_a_right_program_nor_by_printing_another_number() {
    assert_eq!(with_slip("flags.c", "== N", "> N", "")["mend"], Value::Null);
    assert_eq!(with_slip("flags.c", "== N", ">= N", "--mend")["mend"], Value::Null);
    assert_eq!(with_slip("from_one.c", ", found)", ", found + 1)", "--mend")["mend"], Value::Null);
    assert_eq!(with_slip("bits.c", "n = 6", "n = 7", "--mend --size 6")["mend"], Value::Null);
    assert_eq!(with_slip("flags.c", "N 6", "N 7", "--mend --size 6")["mend"], Value::Null);
}

#[test]
#[ignore = "needs Python, a C++ compiler, a JDK and Node"]
fn and_in_the_other_languages() {
    assert_mends("grids_and_time.py", "j >= 0", "j > 0", json!({"line": 11, "from": "j > 0", "to": "j >= 0"}));
    assert_mends("grids_and_time.py", "        j -= 1\n", "", json!({"line": 15, "from": "", "to": "j -= 1"}));
    assert_mends(
        "Lists.java",
        "new ArrayList<>(path)",
        "path",
        json!({"line": 10, "from": "(path)", "to": "(new ArrayList<>(path))"}),
    );
    assert_mends(
        "vectors.cpp",
        "            at.pop_back();\n",
        "",
        json!({"line": 27, "from": "", "to": "at.pop_back();"}),
    );
    assert_mends("grids_and_time.py", "    global count\n", "", json!({"line": 26, "from": "", "to": "global count"}));
    assert_mends("all_squares.py", "r == row", "r != row", json!({"line": 8, "from": "r != row", "to": "r == row"}));
    assert_mends(
        "all_squares.py",
        "not attacked(row, col)",
        "not attacked(col, row)",
        json!({"line": 18, "from": "attacked(col, row)", "to": "attacked(row, col)"}),
    );
    assert_mends(
        "vectors.cpp",
        "            if (attacked(col)) continue;\n",
        "",
        json!({"line": 24, "from": "", "to": "if (attacked(col)) continue;"}),
    );
    assert_mends(
        "grids_and_time.py",
        "    return True",
        "        return True",
        json!({"line": 22, "from": "        return True", "to": "    return True"}),
    );
    let starts_late = with_slip("sets_and_copies.py", "extend(0)", "extend(1)", "--mend --size 6");
    assert_eq!(starts_late["mend"], json!({"line": 22, "from": "extend(1)", "to": "extend(0)"}));
    assert_mends(
        "grids_and_time.py",
        "range(row)",
        "range(row - 1)",
        json!({"line": 7, "from": "row - 1", "to": "row"}),
    );
    assert_mends("helper.js", "row + 1", "row", json!({"line": 14, "from": "(row)", "to": "(row + 1)"}));
    assert_mends("helper.js", "row === n", "row === n - 1", json!({"line": 19, "from": "n - 1", "to": "n"}));
}

#[test]
fn a_search_of_another_design_is_not_blamed_for_its_design() {
    const TESTS_FULL_BOARDS: &str = r#"#include <stdio.h>
#include <stdlib.h>
int n = 4, at[4];
void fill(int row) {
    if (row == n) {
        int clashes = 0;
        for (int a = 0; a < n; a++)
            for (int b = 0; b <= a; b++)
                if (at[a] == at[b] || abs(at[a] - at[b]) == a - b) clashes++;
        if (clashes == 0) printf("%d %d %d %d\n", at[0], at[1], at[2], at[3]);
        return;
    }
    for (int col = 0; col < n; col++) {
        at[row] = col;
        fill(row + 1);
    }
}
int main(void) { fill(0); }
"#;
    const FIRST_ROW_IN_MAIN: &str = r#"#include <stdio.h>
#include <stdlib.h>
int n = 6, at[6], total;
void put(int row, int col) {
    for (int r = 1; r < row; r++)
        if (at[r] == col || abs(at[r] - col) == row - r) return;
    at[row] = col;
    if (row == n - 1) total++;
    else for (int next = 0; next < n; next++) put(row + 1, next);
}
int main(void) {
    for (int col = 0; col < n; col++) put(0, col);
    printf("%d\n", total);
}
"#;
    for (text, task, line, why) in [
        (TESTS_FULL_BOARDS, "--size 4 --complete", 8, "whole board first"),
        (FIRST_ROW_IN_MAIN, "--size 6", 5, "before the first call"),
    ] {
        let verdict = marked(folder_with("hw.c", text).path(), &format!("hw.c {task} --mend")).remove(0);
        assert_eq!((&verdict["first_fault"], &verdict["mend"]["line"]), (&Value::Null, &json!(line)), "{verdict}");
        assert!(verdict["summary"].as_str().unwrap().contains(why), "{verdict}");
    }
}

#[test]
fn an_edit_that_reaches_one_right_board_by_luck_is_no_mend() {
    // With `col + 2` it prints a solution for five queens, and a wrong board for eight.
    const NO_SEARCH: &str = r#"#include <stdio.h>
int main(void) {
    int col = 0;
    for (int row = 0; row < 5; row++) {
        for (int c = 0; c < 5; c++) printf(col % 5 == c ? "Q " : ". ");
        printf("\n");
        col = col + 1;
    }
}
"#;
    let verdict = marked(folder_with("hw.c", NO_SEARCH).path(), "hw.c --size 5 --one --mend").remove(0);
    assert_eq!((&verdict["outcome"], &verdict["mend"]), (&json!("fail"), &Value::Null), "{verdict}");
}
