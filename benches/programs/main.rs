//! What marking costs, beside running the same programs plainly in the same run. Needs all five languages.
//!
//! `cargo bench --bench programs`, or with `-- one`, `-- mend`, `-- class` or `-- scale` for a part.

mod class;
#[path = "../speed/race.rs"]
#[allow(dead_code)]
mod race;

use std::process::Command;
use std::time::Instant;
use std::{env, fs};

use race::{Contestant, race};
use serde_json::Value;

const QUEENS: &str = env!("CARGO_BIN_EXE_queens");
const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/programs");
const SCRATCH: &str = env!("CARGO_TARGET_TMPDIR");

/// A right program, a piece of it, and the slip that takes its place.
const SLIPS: [[&str; 3]; 10] = [
    ["grids_and_time.py", "j >= 0", "j > 0"],
    ["grids_and_time.py", "board[row][col] = \".\"", "pass"],
    ["grids_and_time.py", "row == N", "row == N - 1"],
    ["sets_and_copies.py", "ups.remove(row + col)", "pass"],
    ["sets_and_copies.py", "row - col", "row + col"],
    ["flags.c", "rising[row + col] = 0;", ""],
    ["flags.c", "col < N", "col < N - 1"],
    ["from_one.c", "j = 1; j < k", "j = 2; j < k"],
    ["from_one.c", "k == n", "k > n"],
    ["bits.c", "(right | bit)", "(right & bit)"],
];

fn main() {
    // `cargo test --all-targets` runs this too, unoptimised and without the flag.
    if !env::args().any(|arg| arg == "--bench") {
        return;
    }
    let wanted: Vec<String> = env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    let parts: [(&str, fn()); 4] = [("one", one), ("mend", mend), ("class", class::mixed), ("scale", class::scale)];
    for (name, part) in parts {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            part();
        }
    }
}

fn one() {
    let plain = Contestant::new("python3", || {
        printed(Command::new("python3").arg("count_only.py")).replace("Number of solutions:", "")
    });
    race("count_only.py, N = 8", &[plain, followed("count_only.py", "printed_total")]);

    let program = format!("{SCRATCH}/one_based");
    let input = format!("{SCRATCH}/eight.txt");
    fs::write(&input, "8\n").expect("the folder is ours");
    let plain = Contestant::new("cc, then the program", move || {
        printed(Command::new("cc").args(["one_based.c", "-o", &program]));
        let boards = printed(Command::new(&program).stdin(fs::File::open(&input).expect("it was just written")));
        boards.lines().skip(1).count().to_string()
    });
    race("one_based.c, N = 8", &[plain, followed("one_based.c", "valid")]);
}

/// Answers with one key of the verdict.
fn followed(file: &'static str, key: &'static str) -> Contestant {
    Contestant::new("queens check --run", move || {
        let verdict = verdict(&[file]);
        assert_eq!(verdict["followed"], true);
        verdict[key].to_string()
    })
}

fn mend() {
    println!("one slip, N = 8: marking with --mend, and how many times as long as without");
    let mut times = Vec::new();
    for [name, right, wrong] in SLIPS {
        let path = format!("{SCRATCH}/{name}");
        fs::write(&path, right_program(name).replacen(right, wrong, 1)).expect("the folder is ours");
        let began = Instant::now();
        assert_eq!(verdict(&[&path, "--size", "8"])["outcome"], "fail");
        let without = began.elapsed().as_secs_f64();
        let began = Instant::now();
        assert!(verdict(&[&path, "--size", "8", "--mend"])["mend"].is_object(), "{name}: {wrong}");
        let with = began.elapsed().as_secs_f64();
        println!("  {name:<20}{right:<24}{with:>7.2} s{:>7.1}x", with / without);
        times.push(with);
    }
    times.sort_by(f64::total_cmp);
    println!("  median {:.2} s", times[times.len() / 2]);
}

fn right_program(name: &str) -> String {
    fs::read_to_string(format!("{SAMPLES}/right/{name}")).expect("it is a sample").replace("SIZE", "8")
}

fn verdict(args: &[&str]) -> Value {
    let output = Command::new(QUEENS).args(["check", "--run", "--json"]).args(args).current_dir(SAMPLES).output();
    serde_json::from_slice(&output.expect("it was built").stdout).expect("it prints JSON")
}

fn printed(command: &mut Command) -> String {
    let output = command.current_dir(SAMPLES).output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(output.status.success(), "{command:?}: {}", output.status);
    String::from_utf8(output.stdout).expect("the answer is text")
}
