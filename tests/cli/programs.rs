//! `queens debug` and `queens check --run`, on the programs in `tests/programs/` and on variations of one search.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;

use super::{command, outcome, run_in};

pub const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/programs");

const SAFE: &str = "def safe(q, c): return all(c != x and abs(c - x) != len(q) - r for r, x in enumerate(q))\n";
const SEARCH: &str = "\
n, found = 6, []
def f(q, row):
    if row == n:
        print(q); found.append(q)
        return True
    for c in range(n):
        if safe(q, c):
            f(q + [c], row + 1)
f([], 0)
";
const CALL: &str = "f(q + [c], row + 1)";
const STOP: (&str, &str) = (CALL, "if f(q + [c], row + 1): return True");

/// The search above, with some of its text replaced.
fn varied(changes: &[(&str, &str)]) -> String {
    let change = |text: String, &(old, new): &(&str, &str)| {
        assert!(text.contains(old), "{old}");
        text.replace(old, new)
    };
    format!("{SAFE}{}", changes.iter().fold(SEARCH.to_owned(), change))
}

pub fn folder_with(name: &str, text: impl AsRef<[u8]>) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join(name), text).unwrap();
    folder
}

/// Asks the kernel, so that the tests notice if `queens` stops confining.
#[cfg(target_os = "linux")]
pub fn can_confine() -> bool {
    const ASK_FOR_VERSION: u32 = 1;
    // SAFETY: with this flag the call reads no memory, and only gives a number.
    #[allow(unsafe_code)]
    let version = unsafe { libc::syscall(libc::SYS_landlock_create_ruleset, 0usize, 0usize, ASK_FOR_VERSION) };
    version > 0 && cfg!(any(target_arch = "x86_64", target_arch = "aarch64", target_arch = "riscv64"))
}

#[cfg(not(target_os = "linux"))]
pub fn can_confine() -> bool {
    false
}

/// `check --run`, which is confined where the system can do that.
pub fn marker(args: &str) -> Command {
    command(&format!("check --run {} {args}", if can_confine() { "" } else { "--unconfined" }))
}

/// A short `--time-limit` that a quick program still keeps. Linux counts the processor's time. Other systems go by the
/// clock, which also runs while other tests do, and while a new program is scanned for viruses.
pub fn time_limit(seconds: f64) -> String {
    format!("--time-limit {}", if cfg!(target_os = "linux") { seconds } else { 5.0 })
}

fn mark_in(folder: &Path, args: &str) -> (i32, String, String) {
    outcome(marker(args).current_dir(folder).output().unwrap())
}

/// The JSON for each program.
pub fn marked(folder: &Path, args: &str) -> Vec<Value> {
    let (status, stdout, stderr) = mark_in(folder, &format!("--json {args}"));
    let verdicts: Vec<Value> = stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(status, i32::from(verdicts.iter().any(|verdict| verdict["passed"] == false)), "{stdout}{stderr}");
    verdicts
}

/// The status of `queens debug`, and its paragraph.
fn debug(name: &str, text: impl AsRef<[u8]>, options: &str) -> (i32, String) {
    let folder = folder_with(name, text);
    let mut command = command("debug");
    let (status, stdout, stderr) =
        outcome(command.arg(folder.path().join(name)).args(options.split_whitespace()).output().unwrap());
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1, "nothing is written beside {name}");
    (status, stdout + &stderr)
}

#[track_caller]
fn assert_says((status, said): (i32, String), expected: i32, pieces: &[&str]) {
    assert_eq!(status, expected, "{said}");
    for piece in pieces {
        assert!(said.contains(piece), "no {piece:?} in {said}");
    }
}

#[test]
#[ignore = "needs Python, C and C++ compilers, a JDK and Node"]
fn the_samples_get_their_verdicts() {
    let fault = |kind: &str, path: &[u8], choice: u8, line: u8| json!({"kind": kind, "path": path, "choice": choice, "line": line});
    let samples = [
        ("grid.py", "ok", Value::Null),
        ("count_only.py", "ok", Value::Null),
        ("leetcode.py --size 6", "ok", Value::Null),
        ("FirstByColumns.java", "ok", Value::Null),
        ("one_based.c --input 6", "ok", Value::Null),
        ("iterative.c", "ok", Value::Null),
        ("no_undo.py", "ok", fault("rejected-safe", &[0, 3], 1, 18)),
        ("wrong_index.cpp", "ok", fault("accepted-attacked", &[0, 2, 4, 1], 5, 10)),
        ("EarlyReturn.java", "ok", fault("accepted-attacked", &[0, 2], 1, 19)),
        ("gives_up.js", "ok", fault("skipped-safe", &[0, 2], 5, 8)),
        ("no_return.py", "crashed", fault("past-the-board", &[1, 3, 5, 0, 2, 4], 0, 16)),
        ("endless.py --size 6 --time-limit 2", "timed-out", fault("repeated", &[0], 0, 10)),
    ];
    for (call, run, fault) in samples {
        let (status, stdout, _) = mark_in(Path::new(SAMPLES), &format!("--json {call}"));
        let verdict: Value = serde_json::from_str(&stdout).unwrap();
        let got = (status, &verdict["run"], &verdict["first_fault"], &verdict["passed"], &verdict["followed"]);
        let passes = fault.is_null();
        assert_eq!(got, (i32::from(!passes), &json!(run), &fault, &json!(passes), &json!(true)), "{call}");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_right_search_takes_our_own_steps_however_it_is_written() {
    let tests_in_callee = [
        ("if safe(q, c)", "if True"),
        ("    if row == n", "    if q and not safe(q[:-1], q[-1]): return\n    if row == n"),
    ];
    let no_last_call = [(CALL, "if row == n - 1: print(q + [c])\n            else: f(q + [c], row + 1)")];
    let generator = [
        ("print(q); found.append(q)", "yield q"),
        (CALL, "yield from f(q + [c], row + 1)"),
        ("f([], 0)", "for q in f([], 0): print(q)"),
    ];
    let shapes: [&[(&str, &str)]; _] = [
        &[],
        &[("range(n)", "reversed(range(n))")],
        &[("range(n)", "range(1, n + 1)")],
        &[("f([], 0)", "for n in range(1, 7): f([], 0)")],
        &[("print(q); ", ""), ("f([], 0)", "for n in range(1, 7): found = []; f([], 0); print(n, len(found))")],
        &[("    ", "\t"), ("\n", "\r\n")],
        &[
            ("print(q); ", "print(*('.' * c + 'Q' + '.' * (n - c - 1) for c in q), '', sep='\\n'); "),
            (CALL, "print(q + [0] * (20 - row)); f(q + [c], row + 1)"),
        ],
        &tests_in_callee,
        &no_last_call,
        &generator,
    ];
    for shape in shapes {
        assert_says(debug("a.py", varied(shape), ""), 0, &["it finds 4 solutions for N = 6 in 1,050 steps"]);
    }
    let goes_on_below_the_board = varied(&[("        return True\n", "")]);
    assert_says(debug("a.py", goes_on_below_the_board, ""), 0, &["4 right solutions", "Remark"]);
}

#[test]
#[ignore = "needs Python"]
fn a_shortcut_or_another_method_is_not_accused() {
    let half =
        [("range(n)", "range(n if row else n // 2)"), ("print(q); ", "print(q, [n - 1 - c for c in q], sep='\\n'); ")];
    let swaps = [
        ("range(n)", "range(row, n)"),
        ("if safe(q, c)", "p = q[:]; p[row], p[c] = p[c], p[row]\n        if safe(p[:row], p[row])"),
        STOP,
        ("q + [c]", "p"),
        ("f([], 0)", "f(list(range(n)), 0)"),
    ];
    let tests_later = [
        ("if safe(q, c)", "if c not in q"),
        ("        print(q)", "        if not all(safe(q[:r], q[r]) for r in range(n)): return\n        print(q)"),
        STOP,
    ];
    let looks_ahead =
        [("if safe(q, c)", "if safe(q, c) and (row == n - 1 or any(safe(q + [c], d) for d in range(n)))"), STOP];
    let shapes: [(&[(&str, &str)], &str); _] = [
        (&[STOP], "finds 1 solution for N = 6 in 197 steps"),
        (&[("found.append(q)", "raise SystemExit")], "finds 1 solution for N = 6 in 197 steps"),
        (&[("n, found = 6", "n, found = 3")], "finds 0 solutions"),
        (&half, "prints 4 right solutions"),
        (&looks_ahead, "finds 1 solution"),
        (&swaps, "swap elements of a permutation"),
        (&tests_later, "tests it afterwards"),
        (&[("f([], 0)", "f([1], 1)"), STOP], "placed before the first call"),
    ];
    let stops_at_two = varied(&[("if safe", "if len(found) < 2 and safe")]);
    assert_says(debug("a.py", stops_at_two, ""), 1, &["UNSURE", "prints 2 of the solutions", "no wrong move"]);
    for (shape, said) in shapes {
        assert_says(debug("a.py", varied(shape), ""), 0, &[said]);
    }
}

#[test]
#[ignore = "needs Python"]
fn a_fault_comes_with_its_likely_cause() {
    let faults = [
        (("range(n)", "range(n - 1)"), "without trying row 2, column 5", "leave out column 5"),
        (("range(n)", "range(1, n)"), "without trying row 3, column 0", "leave out column 0"),
        (("range(n)", "range(n + 1)"), "column 6, which is off the 6×6 board", "c should stop at 5"),
        (("row == n", "row == n - 1"), "without trying row 5, column 4", "only 5 of 6 queens"),
        (("row == n", "row > n"), "tried row 6, column 0", "no base case stops"),
        (("if safe", "if not safe"), "rejected row 0, column 0", "rejects every square"),
        (("safe(q, c)", "c not in q"), "accepted row 1, column 1", "either diagonal"),
        (("safe(q, c)", "safe(q[-1:], c)"), "accepted row 2, column 0", "only at the queen placed last"),
        ((CALL, "return f(q + [c], row + 1)"), "Line 9 gave up", "line 9 leaves the loop"),
    ];
    for (change, fault, cause) in faults {
        assert_says(debug("a.py", varied(&[change]), ""), 1, &[fault, cause]);
    }
    let by_columns = varied(&[
        ("row", "col"),
        ("c in range(n)", "i in range(1, n)"),
        ("(q, c)", "(q, i)"),
        ("[c]", "[i]"),
        ("col == n", "col > n"),
        ("f([], 0)", "f([], 1)"),
    ]);
    assert_says(debug("a.py", by_columns, ""), 1, &["without trying row 6, column 3"]);
    // This refusal follows a backtrack, but has nothing to do with it.
    let (status, said) =
        debug("a.py", varied(&[("if safe", "if q + [c] != [0, 3] and c != 9 - 4 * row and safe")]), "");
    assert!(status == 1 && said.contains("rejected") && !said.contains("Likely"), "{said}");
    let no_undo = fs::read(format!("{SAMPLES}/no_undo.py")).unwrap();
    assert_says(debug("a.py", &no_undo, ""), 1, &["Line 18 rejected row 2, column 1", "lifted from row 1, column 2"]);
    assert_says(debug("a.py", &no_undo, "--lang zh"), 1, &["代码第 18 行拒绝了第 2 行第 1 列"]);
}

#[test]
#[ignore = "needs Python"]
fn a_right_search_does_not_excuse_a_wrong_answer() {
    assert_says(debug("a.py", varied(&[("print(q)", "print(sorted(q))")]), ""), 1, &["no wrong move", "invalid"]);
    let wrong_total = varied(&[("print(q); ", ""), ("f([], 0)", "f([], 0); print('Total:', len(found) + 1)")]);
    assert_says(debug("a.py", wrong_total, ""), 1, &["a total of 5, but the number of solutions is 4"]);
    let after_boards = |last: &str| debug("a.py", varied(&[("f([], 0)", &format!("f([], 0); print('{last}')"))]), "");
    assert_says(after_boards("Total solutions: 0"), 1, &["a total of 0, but the number of solutions is 4"]);
    for harmless in ["Total solutions: 4", "Unique solutions: 1", "Total placements: 152", "Total time: 3"] {
        assert_says(after_boards(harmless), 0, &["4 right solutions"]);
    }
    let folder = folder_with("a.py", varied(&[STOP]));
    assert!(mark_in(folder.path(), "--complete --json a.py").1.contains("skipped-safe"));
    assert_says(debug("a.py", varied(&[STOP]), "--complete"), 1, &["gave up without trying"]);
}

const C_SEARCH: &str = "\
int q[9], total;
int safe(int row, int c) { for (int r = 0; r < row; r++) if (q[r] == c || abs(q[r] - c) == row - r) return 0; return 1; }
void try(int row, int n) {
    if (row == n) { total++; return; }
    for (int c = 0; c < n; c++)
        if (safe(row, c)) q[row] = c, try(row + 1, n);
}
int totalNQueens(int n) { try(0, n); return total; }
";

#[test]
#[ignore = "needs C and C++ compilers, a JDK and Node"]
fn a_judges_answer_gets_a_driver_in_every_language() {
    let named = C_SEARCH
        .replace("try", "place")
        .replace("q[row] = c, place(row + 1, n);", "{ q[row] = c; place(row + 1, n); }");
    let java = named.replace("int q[9], total", "int[] q = new int[9]; int total").replace("abs", "Math.abs");
    let java = java.replace("int safe", "boolean safe").replace("return 0; return 1", "return false; return true");
    let javascript = named
        .replace("int q[9], total", "let q = [], total = 0")
        .replace("abs", "Math.abs")
        .replace("(int r =", "(let r =");
    let javascript = javascript
        .replace("(int c =", "(let c =")
        .replace("\nint ", "\nfunction ")
        .replace("void", "function")
        .replace("int ", "");
    let answers = [
        ("a.c", C_SEARCH.to_owned()),
        (
            "a.cpp",
            format!(
                "class Solution {{ public: vector<int> unused; {} }};",
                named.replace("total;\nint", "total = 0;\nint")
            ),
        ),
        ("第 3 题.java", format!("package week3.queens;\npublic class Solution {{ List<String> unused; {java} }}")),
        ("a.js", javascript),
    ];
    for (name, text) in answers {
        assert_says(debug(name, text, ""), 0, &["92 solutions for N = 8 in 17,868 steps", "right total"]);
    }
}

#[test]
#[ignore = "needs a C compiler"]
fn numbers_in_place_of_n_and_totals_in_place_of_boards() {
    let whole = |change: (&str, &str), n: u8| {
        let search = C_SEARCH.replace(change.0, change.1);
        format!("#include <stdio.h>\n#include <stdlib.h>\n{search}int main() {{ printf(\"%d\", totalNQueens({n})); }}")
    };
    assert_says(debug("a.c", whole(("c < n", "c <= 7"), 8), ""), 0, &["17,868 steps"]);
    assert_says(debug("a.c", whole(("c < n", "c < 7"), 8), ""), 1, &["without trying row 4, column 7"]);
    assert_says(debug("a.c", whole(("c < n", "c <= 8"), 8), ""), 1, &["column 8, which is off the 8×8 board"]);
    let shared = whole(("(int c = 0", "(c = 0"), 8).replace("total;\nint safe", "total, c;\nint safe");
    assert_says(debug("a.c", shared, ""), 1, &["c is not local to try"]);
    let beyond_the_recording = whole(("q[9]", "q[12]"), 12);
    assert_says(debug("a.c", beyond_the_recording, "--time-limit 60"), 0, &["as far as the recording goes", "14,200"]);
}

#[test]
#[ignore = "needs Python, a C compiler and Node"]
fn messages_are_about_the_students_own_file() {
    let unfinished = C_SEARCH.replace("total++;", "total++");
    assert_says(debug("my work.c", unfinished, ""), 1, &["does not compile", "my work.c:4:", "{ total++ return; }"]);
    assert_says(
        debug("a.py", varied(&[("row == n:", "row == n")]), ""),
        1,
        &["does not compile", "File \"a.py\", line 4"],
    );
    let crash = varied(&[("print(q)", "print(q[n])")]);
    assert_says(debug("a.py", crash, ""), 1, &["crashed", "File \"a.py\", line 5", "no wrong move in 197 steps"]);
    let segfault = C_SEARCH.replace("total++;", "*(volatile int *)0 = 1;");
    assert_says(debug("a.c", segfault, ""), 1, &["crashed", "line 4", "no wrong move in 982 steps"]);

    let gives_up = fs::read_to_string(format!("{SAMPLES}/gives_up.js")).unwrap();
    let (status, said) = debug("a.js", gives_up.replace("queen[row] = col", "quen[row] = col"), "");
    assert!(!said.contains("probe"), "{said}");
    assert_says((status, said), 1, &["a.js:7", "quen is not defined"]);
    let stuck = gives_up.replace("return false", "for (;;);");
    assert_says(debug("a.js", stuck, "--time-limit 3"), 1, &["still running after 3 s", "line 11", "no wrong move"]);
}

#[test]
#[ignore = "needs Python"]
fn files_come_as_people_save_them_and_stay_text() {
    let gbk = [&b"# -*- coding: gbk -*-\r\n# \xb0\xcb\xbb\xca\xba\xf3\xce\xca\xcc\xe2\r\n"[..], varied(&[]).as_bytes()]
        .concat();
    assert_says(debug("-my file.py", gbk, ""), 0, &["1,050 steps"]);
    let asks = varied(&[
        ("= 6", "= int(input('board size\\t'))"),
        ("print(q)", "print(*('.' * c + 'Q' + '.' * (n - c - 1) for c in q), '', sep='\\n')"),
    ]);
    assert_says(debug("a.py", asks, "--input 5"), 0, &["prints 10 right solutions"]);
    let argument = varied(&[("= 6", "= int(__import__('sys').argv[1])")]);
    assert_says(debug("a.py", argument, "-- 4"), 0, &["N = 4 in 78 steps"]);
    let (status, said) = debug("a.py", "raise Exception('\x1b[2J')", "");
    assert!(status == 1 && !said.contains('\x1b'), "{said}");
    assert_says(debug("a.py", "while True: print('x' * 9999)", ""), 1, &["more than 16 MiB"]);
}

#[test]
#[ignore = "needs Python"]
fn one_bad_submission_does_not_stop_the_class() {
    let (status, stdout, _) = mark_in(Path::new(SAMPLES), "no_return.py absent.py grid.py");
    let starts: Vec<Vec<&str>> = stdout.lines().map(|line| line.split_whitespace().take(2).collect()).collect();
    assert_eq!(
        (status, starts),
        (2, vec![vec!["no_return.py", "FAIL"], vec!["absent.py", "ERROR"], vec!["grid.py", "PASS"]])
    );
}

#[test]
fn what_cannot_be_run_is_a_wrong_call() {
    assert_says(debug("a.rb", "", ""), 2, &["should end in .py"]);
    assert_says(debug("a.py", vec![b'#'; (1 << 20) + 1], ""), 2, &["1 MiB"]);
    assert_says(debug("a.py", "", "--time-limit 0"), 2, &["above 0"]);
    let without_path = |args| outcome(command(args).current_dir(SAMPLES).env("PATH", "").output().unwrap());
    let (status, stdout, stderr) = without_path("check --run --unconfined --json EarlyReturn.java");
    assert_says((status, stdout + &stderr), 2, &["\"run\":\"no-compiler\"", "no javac on the PATH: install OpenJDK"]);
    let (status, _, stderr) = without_path("check --input 8 grid.py");
    assert_says((status, stderr), 2, &["add --run"]);
}

#[test]
fn plain_check_runs_nothing() {
    let folder = folder_with("a.py", "import sys\nprint([1, 3] + [0, 1 + 1])");
    let (status, stdout, _) = run_in(folder.path(), "check --json -- a.py");
    assert!(status != 0 && stdout.contains("\"file\":\"a.py\"") && !stdout.contains("\"run\""), "{stdout}");
}
