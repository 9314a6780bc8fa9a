//! A mark is given only on evidence, and neither our own choices nor the marker's machine decide it.

#[cfg(unix)]
use std::fs;
use std::path::Path;

use serde_json::{Value, json};

#[cfg(unix)]
use crate::programs::folder_with;
use crate::programs::{SAMPLES, can_confine, marked, time_limit};
use crate::slips::{right_program, sized};
use crate::verdicts::{assert_verdict, verdict_on};

fn misjudged(call: &str) -> Value {
    marked(&Path::new(SAMPLES).join("misjudged"), call).remove(0)
}

#[test]
#[ignore = "needs Python and Node"]
fn a_wrong_program_does_not_pass() {
    for (call, outcome, words) in [
        ("stray_number.py", "fail", "invalid"),
        ("total_is_nan.js", "fail", "not a whole number"),
        ("counts_the_first_only.py", "unsure", "Add --one if the task was one solution"),
        ("pasted.py --size 8 --complete", "unsure", "N = 7 did not give a right answer"),
        ("wrong_search_pasted_board.py", "unsure", "N = 7 did not give a right answer"),
        ("reads_n_uses_8.py", "fail", "right for N = 8, but not for N = 7"),
        ("unfinished_boards.py", "unsure", "among other output"),
        ("counts_openings.py --size 6 --total", "fail", "a total of 8, but"),
        ("two_searches.py --size 6 --total", "fail", "the bug is where the count"),
    ] {
        let verdict = misjudged(call);
        assert_verdict(&verdict, outcome, &[words]);
        // The others have a right search, or none that is followed.
        assert_eq!(verdict["first_fault"].is_null(), call != "reads_n_uses_8.py", "{verdict}");
    }
    let looks_up = "print('Total:', {4: 2, 5: 10, 6: 4, 7: 40, 8: 92}[int(input())])";
    assert_verdict(&verdict_on("a.py", looks_up, ""), "unsure", &["are written in its source"]);
}

#[test]
#[ignore = "needs Python"]
fn a_right_program_does_not_fail() {
    for (call, outcome) in [
        ("prompt_says_more.py --size 6 --complete", "pass"),
        ("student_number.py", "pass"),
        ("out_of.py", "pass"),
        ("total_by_column.py", "pass"),
        ("shows_empty_board.py --size 6 --total", "pass"),
        ("shown_twice.py", "pass"),
        ("pinned_first.py", "pass"),
        ("with_mirror.py --size 6 --one", "pass"),
        ("counts_the_first_only.py --one", "pass"),
        ("asks_until_zero.c --time-limit 0.5", "unsure"),
        ("sleeps.py --time-limit 0.5", "unsure"),
    ] {
        assert_verdict(&misjudged(call), outcome, &[]);
    }
    assert_verdict(&misjudged("textbook_loop.py"), "pass", &["The search is right"]);

    let search = right_program("sets_and_copies.py");
    let with = |size: &str, before: &str, after: &str| format!("{before}\n{}{after}\n", search.replace("SIZE", size));
    for (text, outcome, words) in [
        (with("6", "import sys", "sys.exit('Done')"), "pass", ""),
        (with("int(input())", "if input('1 solves, 2 quits: ') != '1': quit()", ""), "unsure", "--input"),
        (with("6", "n = input('N? ')", ""), "unsure", "solved another size"),
        (with("6", "import os", "os.environ['CARGO']"), if can_confine() { "unsure" } else { "pass" }, ""),
    ] {
        assert_verdict(&verdict_on("a.py", &text, "--size 6 --complete"), outcome, &[words]);
    }
}

#[test]
fn a_second_size_tells_a_total_in_unknown_words_and_a_slow_program() {
    let in_finnish = sized(&right_program("bits.c"), 6).replace("printf(\"", "printf(\"Ratkaisuja ");
    assert_verdict(&verdict_on("a.c", &in_finnish, "--size 6 --total"), "pass", &["also right for N = 8"]);
    let dawdles = sized(&right_program("flags.c"), 8).replace("printf(", "while (N / 4 > 1);\n    printf(");
    assert_verdict(&verdict_on("a.c", &dawdles, &time_limit(0.3)), "unsure", &["may only be slow"]);
}

#[test]
#[ignore = "needs Python"]
fn a_notebook_is_run_as_jupyter_would_run_it() {
    let notebook = |language: &str, cells: &[&str]| {
        let cells: Vec<Value> = cells.iter().map(|source| json!({"cell_type": "code", "source": source})).collect();
        json!({"cells": cells, "metadata": {"kernelspec": {"language": language}}}).to_string()
    };
    let search = sized(&right_program("sets_and_copies.py"), 6);
    let cells = ["! pip install x\npip install y", "x = !ls\nlen?", "r = %time abs(1)", "  a = 1\n  b = 2", &search];
    assert_verdict(&verdict_on("a.ipynb", &notebook("python", &cells), "--complete"), "pass", &[]);
    assert_verdict(&verdict_on("a.ipynb", &notebook("python", &["later()", &search]), ""), "unsure", &["Jupyter"]);
    assert_verdict(&verdict_on("a.ipynb", &notebook("java", &["int n = 6;"]), ""), "unsure", &["notebook in java"]);
}

#[test]
fn an_edit_that_makes_the_search_right_is_a_fix_and_one_that_changes_n_is_not() {
    let verdict = misjudged("one_slip_odd_output.c --mend");
    assert_eq!(verdict["mend"], json!({"line": 12, "from": "5 + c - r", "to": "5 + r - c"}), "{verdict}");
    let crashes_at_three =
        sized(&right_program("bits.c"), 3).replace("printf(", "*(n % 2 ? 0 : &n) += 0;\n    printf(");
    let verdict = verdict_on("a.c", &crashes_at_three, "--mend");
    assert!(
        verdict["outcome"] == "fail" && !verdict["mend"]["from"].as_str().is_some_and(|it| it.contains('3')),
        "{verdict}"
    );
}

#[cfg(unix)]
#[test]
#[ignore = "needs Clang"]
fn clang_takes_what_gcc_takes() {
    let text = sized(&right_program("flags.c"), 6).replace("printf(", "int n = N; int b[n][n] = {0};\n    printf(");
    assert_verdict(&with_compiler("a.cpp", &text, "exec clang++ \"$@\""), "pass", &[]);
}

/// Marks a program with a compiler that is this script, in which `$real` is the real `cc`.
#[cfg(unix)]
fn with_compiler(name: &str, text: &str, script: &str) -> Value {
    let path = std::env::var("PATH").unwrap();
    let real = std::env::split_paths(&path).map(|folder| folder.join("cc")).find(|cc| cc.exists()).unwrap();
    let compiler = if name.ends_with(".c") { "cc" } else { "c++" };
    let tools = folder_with(compiler, format!("#!/bin/sh\nreal='{}'\n{script}\n", real.display()));
    fs::set_permissions(tools.path().join(compiler), std::os::unix::fs::PermissionsExt::from_mode(0o755)).unwrap();
    let mut call = crate::command(&format!("check --run --unconfined --json {name}"));
    let output = call
        .current_dir(folder_with(name, text).path())
        .env("PATH", format!("{}:{path}", tools.path().display()))
        .output();
    serde_json::from_slice(&output.unwrap().stdout).unwrap()
}

#[cfg(unix)]
#[test]
fn an_old_or_a_broken_compiler_fails_nobody() {
    let text = sized(&right_program("flags.c"), 6);
    let old = "case \"$*\" in *gnu17*|*gnu2x*|*-Wno-error=*|*-pthread*|*-fsanitize*|*-fdiagnostics*) exit 1;; esac";
    assert_verdict(&with_compiler("a.c", &text, &format!("{old}\nexec \"$real\" \"$@\"")), "pass", &[]);
    assert_verdict(&with_compiler("a.c", &text, "[ \"$1\" = -dumpversion ]"), "unsure", &["Even a one-line program"]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_compiler_finds_the_libraries_on_the_users_path_and_a_program_nothing_else_there() {
    use std::process::Command;

    let tools = folder_with("helper.c", "int helper(void) { return 0; }");
    let main = "#include <unistd.h>\nint helper(void);\n\
        int main(int n, char **words) { words[0] = \"/usr/bin/cc\"; return helper() + execv(words[0], words); }";
    fs::write(tools.path().join("main.c"), main).unwrap();
    for words in ["-shared -fPIC helper.c -o libhelper.so", "main.c -L. -lhelper -o cc"] {
        assert!(Command::new("cc").args(words.split(' ')).current_dir(tools.path()).status().unwrap().success());
    }
    let peeks = format!("if (fopen({:?}, \"r\")) return 0;\n    printf(", tools.path().join("main.c"));
    let folder = folder_with("a.c", sized(&right_program("flags.c"), 6).replace("printf(", &peeks));
    let mut call = crate::programs::marker("a.c --total");
    call.current_dir(folder.path()).env("PATH", format!("{}:/usr/bin", tools.path().display()));
    let (status, said, _) = crate::outcome(call.env("LD_LIBRARY_PATH", tools.path()).output().unwrap());
    assert_eq!(status == 0, can_confine(), "{said}");
}
