//! What following a program costs, as ratios to running it plainly in the same run. Needs `python3` and `cc`.
//!
//! `cargo bench --bench programs`

#[path = "../speed/race.rs"]
#[allow(dead_code)]
mod race;

use std::env;
use std::fs::File;
use std::process::Command;

use race::{Contestant, race};

const QUEENS: &str = env!("CARGO_BIN_EXE_queens");
const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/programs");
const SCRATCH: &str = env!("CARGO_TARGET_TMPDIR");

fn main() {
    // `cargo test --all-targets` runs this too, unoptimised and without the flag.
    if !env::args().any(|arg| arg == "--bench") {
        return;
    }
    let plain = Contestant::new("python3", || {
        printed(Command::new("python3").arg("count_only.py")).replace("Number of solutions:", "")
    });
    race("count_only.py, N = 8", &[plain, followed("count_only.py", "printed_total")]);

    let (program, input) = (format!("{SCRATCH}/one_based"), format!("{SCRATCH}/eight.txt"));
    std::fs::write(&input, "8\n").expect("the folder is ours");
    let plain = Contestant::new("cc, then the program", move || {
        printed(Command::new("cc").args(["one_based.c", "-o", &program]));
        let boards = printed(Command::new(&program).stdin(File::open(&input).expect("it was just written")));
        boards.lines().skip(1).count().to_string()
    });
    race("one_based.c, N = 8", &[plain, followed("one_based.c", "valid")]);
}

/// Answers with one key of the verdict.
fn followed(file: &'static str, key: &'static str) -> Contestant {
    Contestant::new("queens check --run", move || {
        let json = printed(Command::new(QUEENS).args(["check", "--run", "--json", "--input", "8", file]));
        let verdict: serde_json::Value = serde_json::from_str(&json).expect("it prints JSON");
        assert_eq!(verdict["followed"], true);
        verdict[key].to_string()
    })
}

fn printed(command: &mut Command) -> String {
    let output = command.current_dir(SAMPLES).output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(output.status.success(), "{command:?}: {}", output.status);
    String::from_utf8(output.stdout).expect("the answer is text")
}
