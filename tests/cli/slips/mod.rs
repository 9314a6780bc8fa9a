//! Right programs with one slip each. What a slip does is learnt by running it plainly, never from our verdict.
//!
//! `QUEENS_SLIPS=1 cargo test --release --test cli slips::nor_in -- --ignored --nocapture` tries every slip and prints
//! the tally. A larger number tries one slip in so many.

mod making;
mod plainly;

use std::collections::BTreeMap;
use std::fs;
use std::sync::Mutex;
use std::time::Instant;

use serde_json::Value;

use crate::programs::{SAMPLES, folder_with, marked, time_limit};
use making::Slip;
use plainly::PlainRun;

const N: usize = 6;
const MOST_UNSURE_PERCENT: usize = 15;
/// A slip that gives the right answer at these sizes too is harmless, and not just lucky.
const OTHER_SIZES: [usize; 4] = [4, 5, 7, 8];
/// And it does so when the squares are tried from the other end, which a program that stops at one solution never sees.
const REVERSAL: [&str; 2] = ["int row = 0; row < N; row++", "int row = N - 1; row >= 0; row--"];
/// Each program in `tests/programs/right/`, with the most that can be asked of it.
#[rustfmt::skip]
pub const RIGHT: [(&str, &str); 13] = [
    ("flags.c", "--total"), ("from_one.c", "--complete --total"), ("no_recursion.c", "--complete"), ("bits.c", "--total"),
    ("grids_and_time.py", "--complete --total"), ("sets_and_copies.py", "--complete"), ("first_only.py", "--one"),
    ("permutations.py", "--complete --total"), ("all_squares.py", "--one"), ("by_columns.cpp", "--one"),
    ("vectors.cpp", "--complete --total"), ("Lists.java", "--complete --total"), ("helper.js", "--complete"),
];

pub fn right_program(name: &str) -> String {
    fs::read_to_string(format!("{SAMPLES}/right/{name}")).unwrap()
}

pub fn sized(text: &str, n: usize) -> String {
    text.replace("SIZE", &n.to_string())
}

#[derive(Default)]
struct Findings {
    counts: BTreeMap<String, usize>,
    wrong_marks: Vec<String>,
}

fn try_slip(name: &str, most: &str, slip: &Slip, findings: &Mutex<Findings>) {
    let text = sized(&slip.text, N);
    let plain = plainly::run(name, &text);
    if plain == PlainRun::DoesNotCompile {
        return;
    }
    let all_options = [String::new(), format!("--size {N} {most}")];
    let mut other_runs = Vec::new();
    if all_options.iter().any(|options| plainly::is_right(&plain, N, options)) {
        let [forwards, backwards] = REVERSAL;
        other_runs.extend(OTHER_SIZES.map(|n| (plainly::run(name, &sized(&slip.text, n)), n)));
        other_runs.push((plainly::run(name, &text.replacen(forwards, backwards, 1)), N));
    }
    let folder = folder_with(name, &text);
    let note = |what: String| *findings.lock().unwrap().counts.entry(what).or_default() += 1;
    for options in all_options {
        let mends = !options.is_empty();
        let began = Instant::now();
        let call = format!("{name} {options} {} {}", time_limit(1.0), if mends { "--mend" } else { "" });
        let verdict: Value = marked(folder.path(), &call).remove(0);
        let outcome = verdict["outcome"].as_str().unwrap();
        let is_right = plainly::is_right(&plain, N, &options);
        let kind = match is_right {
            false => "wrong",
            true if other_runs.iter().all(|(run, n)| plainly::is_right(run, *n, &options)) => "right",
            true => "right by luck",
        };
        note(format!("{kind}, {}: {outcome}", if mends { "with options" } else { "with none" }));
        let case = format!("{name}:{} `{}` {options}", slip.line, slip.shown.trim());
        if matches!((kind, outcome), ("wrong", "pass") | ("right", "fail"))
            || outcome != "fail" && !verdict["mend"].is_null()
        {
            findings.lock().unwrap().wrong_marks.push(format!("{case}: {kind}, but {}", verdict["summary"]));
        }
        if mends && outcome == "fail" {
            let mended = match verdict["mend"]["line"].as_u64() {
                Some(line) if slip.is_at(line as usize) => "on the slip's line",
                Some(_) => "on another line",
                None => "not at all",
            };
            note(format!("mended {mended}"));
            println!("{case}: {:.1} s, {mended}: {}", began.elapsed().as_secs_f64(), verdict["mend"]);
        } else if outcome == "unsure" {
            println!("{case}: {kind}, unsure: {}", verdict["summary"]);
        }
    }
}

/// Tries one slip in `stride`, always the same ones, and gives how many of each kind there were.
fn try_slips(programs: &[(&str, &str)], stride: usize) -> BTreeMap<String, usize> {
    let slips = programs
        .iter()
        .flat_map(|&(name, most)| making::all(&right_program(name)).into_iter().map(move |slip| (name, most, slip)));
    let findings = Mutex::new(Findings::default());
    for (name, most, slip) in slips.step_by(stride) {
        try_slip(name, most, &slip, &findings);
    }
    let Findings { counts, wrong_marks } = findings.into_inner().unwrap();
    println!("{counts:#?}");
    assert!(wrong_marks.is_empty(), "{}", wrong_marks.join("\n"));
    // Saying `unsure` of everything would give no wrong mark either.
    let with_options = |outcome: &str| -> usize {
        counts
            .iter()
            .filter(|(what, _)| what.contains(&format!("with options: {outcome}")))
            .map(|(_, count)| count)
            .sum()
    };
    assert!(100 * with_options("unsure") <= MOST_UNSURE_PERCENT * with_options(""), "{counts:?}");
    counts
}

#[test]
fn no_wrong_slip_in_c_passes_and_no_harmless_one_fails() {
    let counts = try_slips(&RIGHT[..3], 17);
    assert!(counts["wrong, with options: fail"] >= 5 && counts["mended on the slip's line"] >= 5, "{counts:?}");
}

#[test]
#[ignore = "needs Python, a C++ compiler, a JDK and Node"]
fn nor_in_every_language() {
    let counts = match std::env::var("QUEENS_SLIPS") {
        Ok(stride) => try_slips(&RIGHT, stride.parse().unwrap()),
        Err(_) => try_slips(&RIGHT[3..], 47),
    };
    assert!(counts["wrong, with options: fail"] >= 5, "{counts:?}");
}
