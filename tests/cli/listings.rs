//! What `queens code` prints is a real program in every variation, and `trace --lines` is what Python does with it.

use std::process::Command;

use serde_json::Value;

use crate::printed;

/// Between them these use every line of every listing.
const VARIATIONS: [&str; 14] = [
    "8",
    "8 --pin 3,1 --block 0,2 --block 7,7",
    "8 --strategy forward",
    "7 --strategy forward --pin 2,3 --block 0,0",
    "8 --strategy fewest",
    "6 --mistake no-column",
    "6 --mistake one-diagonal",
    "6 --mistake no-diagonal",
    "6 --mistake previous-row",
    "8 --listing flags",
    "8 --listing flags --pin 3,1 --block 0,2",
    "8 --mistake no-undo",
    "5 --mistake no-undo",
    "5 --mistake no-undo --pin 1,2 --block 4,0",
];

/// What the last of the commands prints, in a folder that holds these files.
fn run_in_folder(files: &[(&str, &str)], commands: &[&str]) -> String {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    let mut stdout = Vec::new();
    for command in commands {
        let (program, rest) = command.split_once(' ').unwrap_or((command, ""));
        let program = program.strip_prefix("./").map_or(program.into(), |built| folder.path().join(built));
        let output = Command::new(program).args(rest.split_whitespace()).current_dir(&folder).output().expect(command);
        assert!(output.status.success(), "{command}:\n{}\n{}", String::from_utf8_lossy(&output.stderr), files[0].1);
        stdout = output.stdout;
    }
    String::from_utf8(stdout).unwrap()
}

fn records(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn finds_what_the_search_finds(code: &str, file: &str, commands: &[&str]) {
    let mut solutions = 0;
    for args in VARIATIONS {
        let found = records(&run_in_folder(&[(file, &printed(&format!("code {args} --code {code}")))], commands));
        let events = records(&printed(&format!("trace {args} --json")));
        let expected: Vec<Value> = events.iter().filter_map(|event| event.get("queens").cloned()).collect();
        assert_eq!(found, expected, "{code} for {args}");
        solutions += found.len();
    }
    assert!(solutions > 4 * 92);
}

#[test]
fn in_rust() {
    finds_what_the_search_finds("rust", "queens.rs", &["rustc --edition 2021 -D dead-code queens.rs", "./queens"]);
}

#[test]
#[ignore = "needs a C compiler"]
fn in_c() {
    finds_what_the_search_finds("c", "queens.c", &["cc -std=c99 -Wall -Werror -o queens queens.c", "./queens"]);
}

#[test]
#[ignore = "needs a C++ compiler"]
fn in_cpp() {
    finds_what_the_search_finds(
        "cpp",
        "queens.cpp",
        &["c++ -std=c++11 -Wall -Werror -o queens queens.cpp", "./queens"],
    );
}

#[test]
#[ignore = "needs a JDK"]
fn in_java() {
    finds_what_the_search_finds("java", "Queens.java", &["java Queens.java"]);
}

#[test]
#[ignore = "needs Python"]
fn in_python() {
    finds_what_the_search_finds("python", "queens.py", &["python3 queens.py"]);
}

const TRACER: &str = r#"
import json, sys
def trace(frame, kind, _):
    if frame.f_code.co_name != "solve":
        return None
    print(json.dumps({"kind": kind, "line": frame.f_lineno, "row": frame.f_locals["row"]}))
    return trace
program = compile(open("queens.py").read(), "queens.py", "exec")
sys.settrace(trace)
exec(program, {"print": lambda board: None})
"#;

#[test]
#[ignore = "needs Python"]
fn the_lines_are_those_that_python_runs() {
    let edge_cases = [
        "1",
        "2",
        "1 --pin 0,0",
        "2 --block 0,0 --block 0,1",
        "3 --block 1,0 --block 1,1 --block 1,2",
        "3 --strategy fewest --pin 1,1",
    ];
    for args in VARIATIONS.into_iter().chain(edge_cases) {
        let files = [("queens.py", &printed(&format!("code {args}"))[..]), ("tracer.py", TRACER)];
        let expected = records(&run_in_folder(&files, &["python3 tracer.py"]));
        let mut ours = records(&printed(&format!("trace {args} --lines --json")));
        ours.iter_mut().for_each(|record| drop(record.as_object_mut().unwrap().remove("step")));
        let first_difference = ours.iter().zip(&expected).position(|(ours, expected)| ours != expected);
        assert_eq!((first_difference, ours.len()), (None, expected.len()), "{args}");
    }
}

#[test]
fn in_every_language_each_line_that_runs_is_a_line_of_the_program() {
    for code in ["pseudo", "c", "cpp", "java", "python", "rust"] {
        for args in VARIATIONS {
            let program = printed(&format!("code {args} --code {code}"));
            let lines: Vec<&str> = program.lines().collect();
            for record in records(&printed(&format!("trace {args} --code {code} --lines --json --limit 300"))) {
                let line = lines[record["line"].as_u64().unwrap() as usize - 1];
                assert!(line.contains(char::is_alphabetic), "{record} in {code} for {args}");
                assert!(record["kind"] != "call" || line.contains("solve("), "{record} in {code} for {args}");
            }
        }
    }
}

#[test]
fn a_backtrack_is_the_end_of_a_loop_a_return_and_the_undo() {
    let program = printed("code");
    let line = |text: &str| program.lines().position(|line| line.contains(text)).unwrap() + 1;
    let (the_loop, undo) = (line("for col"), line("queen[row] = None"));
    assert_eq!(
        printed("trace --lines --json --from 24 --limit 1"),
        format!(
            "{{\"step\":24,\"kind\":\"line\",\"line\":{the_loop},\"row\":5}}\n\
             {{\"step\":24,\"kind\":\"return\",\"line\":{the_loop},\"row\":5}}\n\
             {{\"step\":24,\"kind\":\"line\",\"line\":{undo},\"row\":4}}\n"
        )
    );
}
