//! The task, the three outcomes and remarks; and that the marker's machine does not decide the mark.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::programs::{SAMPLES, folder_with, marked, marker};
use crate::slips::{RIGHT, right_program, sized};

#[track_caller]
pub fn assert_verdict(verdict: &Value, outcome: &str, pieces: &[&str]) {
    let summary = verdict["summary"].as_str().unwrap();
    assert_eq!((&verdict["outcome"], &verdict["passed"]), (&json!(outcome), &json!(outcome == "pass")), "{verdict}");
    assert!(pieces.iter().all(|piece| summary.contains(piece)), "not all of {pieces:?} in {verdict}");
}

pub fn verdict_on(name: &str, text: &str, options: &str) -> Value {
    marked(folder_with(name, text).path(), &format!("{name} {options}")).remove(0)
}

/// Marks some of the awkward programs as one class, and holds each to its outcome and its words.
fn assert_awkward(cases: &[(&str, &str, &[&str])]) -> Vec<Value> {
    let names: Vec<&str> = cases.iter().map(|&(name, ..)| name).collect();
    let verdicts = marked(&Path::new(SAMPLES).join("awkward"), &names.join(" "));
    assert_eq!(verdicts.len(), cases.len());
    for (verdict, (_, outcome, pieces)) in verdicts.iter().zip(cases) {
        assert_verdict(verdict, outcome, pieces);
    }
    verdicts
}

#[test]
fn awkward_programs_in_c() {
    assert_awkward(&[
        ("asks_for_size.c", "pass", &["was given 8", "17,868 steps"]),
        ("test_in_a_while.c", "pass", &["17,868 steps"]),
        ("writes_past_the_end.c", "pass", &["Remark", "the base case does not return"]),
        ("same_row.c", "fail", &["line 17 passes `row` unchanged"]),
    ]);
}

#[test]
#[ignore = "needs Python, a C++ compiler with its sanitizers, and a JDK"]
fn awkward_programs_in_the_other_languages() {
    let verdicts = assert_awkward(&[
        ("writes_past_the_end.c", "pass", &["Line 17 writes past the end of `at`"]),
        ("MethodNamedPrint.java", "pass", &["1,050 steps"]),
        ("in_a_template.cpp", "pass", &["17,868 steps"]),
        ("needs_argument.py", "pass", &["was given 8"]),
        ("two_files/Main.java", "pass", &["1,050 steps", "includes Board.java"]),
        ("writes_output.py", "pass", &["prints 4 right solutions"]),
        ("python2.py", "unsure", &["Python 2"]),
        ("prints_expected.py", "fail", &["Its total is wrong"]),
        ("says_expected.py", "fail", &["Its total is wrong: it prints a total of 0"]),
        ("returns_empty_list.py", "fail", &["finds 92 solutions, but the answer has none"]),
        ("never_called.py", "unsure", &["nothing calls the search"]),
        ("flags_too_small.cpp", "fail", &["line 9 reads past the end of `falling`"]),
        ("depth_changed_in_loop.cpp", "fail", &["line 17 changes `level`"]),
        ("no_final_return.cpp", "fail", &["`descend` returns nothing after its loop"]),
        ("no_test_at_all.py", "fail", &["accepted row 1, column 0", "without testing the square"]),
    ]);
    assert_eq!(verdicts[0]["remarks"][1]["line"], 17);
    assert!(!verdicts[0]["summary"].as_str().unwrap().contains("search is right"));
}

#[test]
fn a_base_case_that_comes_early_is_not_taken_for_a_smaller_board() {
    let text = "#include <stdio.h>
int n = SIZE, q[9] = {-1, -1, -1, -1, -1, -1, -1, -1};
int safe(int row, int c) { for (int r = 0; r < row; r++) if (q[r] == c || abs(q[r] - c) == row - r) return 0; return 1; }
int put(int row) {
    if (row == n - 1) return 1;
    for (int c = 0; c < n; c++)
        if (safe(row, c)) { q[row] = c; if (put(row + 1)) return 1; }
    return 0;
}
int main() {
    put(0);
    for (int r = 0; r < n; r++) { for (int c = 0; c < n; c++) printf(q[r] == c ? \"Q \" : \". \"); puts(\"\"); }
}";
    // With one row less, these two find a solution without ever going back.
    for n in [6, 8] {
        let in_digits = text.replace("Q ", "1 ").replace(". ", "0 ").replace("q[r] == c ?", "r == q[c] ?");
        for text in [text, &in_digits] {
            let only = format!("with only {} of {n} queens", n - 1);
            assert_verdict(&verdict_on("a.c", &sized(text, n), ""), "fail", &["Line 5", &only]);
        }
        assert_verdict(&verdict_on("a.c", &sized(text, n - 1).replace("n - 1", "n"), ""), "pass", &[]);
    }
}

#[test]
fn an_answer_that_rests_on_a_missing_return_does_not_pass() {
    let text = sized(&right_program("from_one.c"), 6).replacen("    return 1;\n", "", 1);
    assert_verdict(&verdict_on("a.c", &text, ""), "unsure", &["depends on the compiler", "`fits` returns nothing"]);
}

#[test]
fn where_the_probes_change_what_stray_memory_holds_the_program_as_written_decides() {
    // What lies outside an array differs between machines, so a name of the probes' stands in for it.
    let with_stray = |watched: u8, plain: u8| {
        let stray = format!("#ifdef QUEENS_SYMBOL\n#define STRAY {watched}\n#else\n#define STRAY {plain}\n#endif\n");
        let text = sized(&right_program("flags.c"), 6)
            .replace("printf(", "int past = N, unused = column[past];\n    printf(")
            .replace("count(0)", "count(0) + STRAY");
        verdict_on("a.c", &(stray + &text), "--size 6")
    };
    assert_verdict(&with_stray(0, 1), "fail", &["a total of 5", "a different answer while it is recorded"]);
    assert_verdict(&with_stray(1, 0), "pass", &["a different answer while it is recorded"]);
    assert_verdict(&with_stray(0, 0), "pass", &["1,050 steps"]);
}

#[test]
#[ignore = "needs a JDK"]
fn a_courses_own_java_library_is_not_held_against_a_program() {
    let text = sized(&right_program("Lists.java"), 6).replace("System.out", "StdOut");
    assert_verdict(&verdict_on("Lists.java", &text, ""), "unsure", &["needs StdOut"]);
}

#[test]
#[ignore = "needs Python, a C++ compiler, a JDK and Node"]
fn right_programs_of_every_shape_pass_and_take_our_own_steps() {
    let folder = tempfile::tempdir().unwrap();
    for (name, _) in RIGHT {
        fs::write(folder.path().join(name), sized(&right_program(name), 6)).unwrap();
    }
    let verdicts = marked(folder.path(), ".");
    assert_eq!(verdicts.len(), RIGHT.len());
    for verdict in verdicts {
        let steps = match verdict["name"].as_str().unwrap() {
            "bits" | "permutations" => "cannot be followed",
            "first_only" | "by_columns" | "all_squares" => "in 197 steps",
            _ => "in 1,050 steps",
        };
        assert_verdict(&verdict, "pass", &[steps]);
    }
}

#[test]
fn each_option_asks_for_its_own_thing() {
    let counts = sized(&right_program("flags.c"), 6);
    let lists = sized(&right_program("no_recursion.c"), 6);
    let stops_at_two = lists.replace("printf(\"\\n\");", "printf(\"\\n\"); if (++x[39] == 2) break;");
    let says_so = "#include <stdio.h>\nint main(void) { puts(\"Total solutions: 4\"); }";
    for (text, options, outcome, piece) in [
        (counts.as_str(), "--size 6 --total", "pass", "right total"),
        (&counts, "--size 6 --complete", "fail", "--complete asks for all"),
        (&counts, "--size 8", "fail", "--size asks for 8"),
        (&counts.replace("total += ", "total = "), "", "fail", "the bug is where the count"),
        (&lists, "--total", "fail", "--total asks for"),
        (&lists.replace("return 0;\n}", "puts(\"Total: 0\");\n}"), "--complete", "fail", "total is wrong"),
        (&lists.replace("return 0;\n}", "puts(\"0\");\n}"), "--complete", "pass", "also prints the number 0"),
        (&stops_at_two, "--one", "pass", "2 right solutions"),
        (&counts, "--one", "fail", "--one asks for"),
        (&stops_at_two, "", "unsure", "--complete if it was all of them"),
        (says_so, "--size 6", "unsure", "not seen finding"),
    ] {
        assert_verdict(&verdict_on("a.c", text, options), outcome, &[piece]);
    }
    assert_verdict(&verdict_on("a.c", &stops_at_two, "--lang zh"), "unsure", &["加上 --complete 即可判定"]);
}

#[test]
fn c_as_it_is_written_for_old_compilers_and_for_windows_passes() {
    let text = sized(&right_program("from_one.c"), 6)
        .replace("#include <stdlib.h>", "#include <conio.h>\ntypedef int bool;")
        .replace("int main(void) {", "void main() {\n    clrscr();\n    scanf_s(\"%d\", &n);")
        .replace(
            "    return 0;\n}",
            "    system(\"pause\");\n    getch();\n    while (getchar() != '\\n');\n    while (getchar() != '\\n');\n}",
        );
    assert_verdict(&verdict_on("a.c", &text, "--size 5"), "pass", &["10 right solutions", "was given 5"]);
    assert_verdict(&verdict_on("a.c", "#include <graphics_of_old.h>\n", ""), "unsure", &["needs graphics_of_old.h"]);
}

#[cfg(unix)]
#[test]
fn a_stub_on_the_path_is_no_compiler() {
    use std::os::unix::fs::PermissionsExt;

    let folder = folder_with("a.c", sized(&right_program("flags.c"), 6));
    let stubs = folder_with("cc", "#!/bin/sh\necho 'no developer tools were found' >&2\nexit 1\n");
    fs::set_permissions(stubs.path().join("cc"), fs::Permissions::from_mode(0o755)).unwrap();
    let with_path =
        |path: String| crate::outcome(marker("a.c").current_dir(folder.path()).env("PATH", path).output().unwrap());
    let (status, _, said) = with_path(stubs.path().display().to_string());
    assert!(status == 2 && said.contains("no cc on the PATH"), "{said}");
    assert_eq!(with_path(format!("{}:{}", stubs.path().display(), std::env::var("PATH").unwrap())).0, 0);
}

#[test]
#[ignore = "needs Python"]
fn a_python_program_gets_what_it_reads_and_is_not_failed_for_what_it_lacks() {
    let search = right_program("sets_and_copies.py");
    let with = |size: &str, before: &str, after: &str| format!("{before}\n{}{after}\n", search.replace("SIZE", size));
    let takes_options = "import argparse\nparser = argparse.ArgumentParser()\nparser.add_argument('--n', default=6)";
    for (text, outcome, piece) in [
        (with("int(input('How many? '))", "", "input('Press Enter')"), "pass", "was given 6"),
        (with("parser.parse_args().n", takes_options, ""), "pass", "4 right solutions"),
        (with("int(input()) + 0 * int(input())", "", ""), "unsure", "--input"),
        (with("6", "import no_such_module", ""), "unsure", "needs no_such_module"),
        (with("6", "", "print(1 / 0)"), "fail", "crashed, with ZeroDivisionError"),
        (with("6", "", "").replace("path[:]", "path"), "fail", "instead of a copy"),
    ] {
        assert_verdict(&verdict_on("a.py", &text, "--size 6 --complete"), outcome, &[piece]);
    }
}

#[test]
#[ignore = "needs Python, a C++ compiler, a JDK and Node"]
fn programs_of_several_files_and_newer_or_older_ways_of_starting() {
    let javascript = sized(&right_program("helper.js"), 6);
    let (functions, calls) = javascript.split_once("solve(0);").unwrap();
    let java = sized(&right_program("Lists.java"), 6);
    let helper_first =
        java.replace("public class", "class Helper { public static void main(String[] args) {} }\npublic class");
    let python = sized(&right_program("sets_and_copies.py"), 6);
    let (search, printing) = python.split_once("for solution").unwrap();
    let cpp = sized(&right_program("vectors.cpp"), 6).replace("#include <vector>", "#include <bits/stdc++.h>");
    let (solver, main) = cpp.split_once("int main").unwrap();
    let programs: [&[(&str, String)]; _] = [
        &[("a.mjs", format!("await null;\n{javascript}"))],
        &[
            ("a.js", format!("const {{ solve, found }} = require('./b');\nsolve(0);{calls}")),
            ("b.js", format!("{functions}module.exports = {{ solve, found }};")),
        ],
        &[
            ("a.js", format!("import {{ solve, found }} from './b.js';\nsolve(0);{calls}")),
            ("b.js", format!("{functions}export {{ solve, found }};")),
        ],
        &[("Lists.java", helper_first)],
        &[("a.py", format!("from search import queens\nfor solution{printing}")), ("search.py", search.to_owned())],
        &[("a.cpp", format!("#include \"solver.h\"\nvoid main{main}")), ("solver.h", solver.to_owned())],
    ];
    for files in programs {
        let folder = tempfile::tempdir().unwrap();
        files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
        let verdicts = marked(folder.path(), ". --complete");
        assert_eq!(verdicts.len(), 1, "{verdicts:?}");
        assert_verdict(&verdicts[0], "pass", &["1,050 steps"]);
    }
    // With a JDK older than 25, this is the marker's want and not the student's.
    let compact =
        java.replace("public class Lists {", "").replace("public static void main(String[] args)", "void main()");
    let verdict = verdict_on("a.java", compact.trim_end().strip_suffix('}').unwrap(), "");
    assert!(verdict["passed"] == true || verdict["summary"].as_str().unwrap().contains("JDK 25"), "{verdict}");
    let overflows = verdict_on("a.js", &javascript.replace("solve(row + 1)", "queens.pop(); solve(0)"), "");
    let said = crate::outcome(
        marker("a.js")
            .current_dir(folder_with("a.js", javascript.replace("solve(row + 1)", "queens.pop(); solve(0)")).path())
            .output()
            .unwrap(),
    )
    .1;
    assert!(overflows["run"] == "crashed" && said.contains("RangeError") && !said.contains("probe"), "{said}");
}
