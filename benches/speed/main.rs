//! The speed of counting, seeking and listing, as ratios to other programs in the same run.
//!
//! `cargo bench --bench speed [-- GROUP...]`, where a group is `count`, `threads`, `vectors`, `seek`, `solve` or `repair`.
//! `QUEENS_PEERS` adds counting programs that are already built: `NAME=COMMAND;NAME=COMMAND`, with `{n}` for the size.
//! `QUEENS_REPAIR_PEERS` does the same for `repair`, with `{seed}` too.

mod race;
mod repair;

use std::io::Read;
use std::num::NonZeroUsize;
use std::process::{Child, Command, Stdio};
use std::{env, fs};

use queens::internal::{Counting, Monitor, Puzzle, Rules, Seeker, Simd, Target};
use queens::{Machine, Size, Square};
use race::{Contestant, race};

const QUEENS: &str = env!("CARGO_BIN_EXE_queens");

fn main() {
    // `cargo test --all-targets` runs this too, unoptimised and without the flag.
    if !env::args().any(|arg| arg == "--bench") {
        return;
    }
    let wanted: Vec<String> = env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    let groups: [(&str, fn()); _] = [
        ("count", count),
        ("threads", threads),
        ("vectors", vectors),
        ("seek", seek),
        ("solve", solve),
        ("repair", repair::repair),
    ];
    for (name, group) in groups {
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            group();
        }
    }
}

fn count() {
    for n in [16, 17, 18] {
        let mut field = vec![Contestant::program("queens", QUEENS, &format!("count {n} --threads 1"))];
        for (name, path, args) in peers("QUEENS_PEERS") {
            let [path, args] = [path, args].map(|text| text.replace("{n}", &n.to_string()));
            field.push(Contestant::program(&name, &path, &args));
        }
        race(&format!("count {n}, one thread"), &field);
    }
}

fn threads() {
    let with = |threads| Contestant::program(threads, QUEENS, &format!("count 18 {threads}"));
    race("count 18", &["--threads 2", "--threads 1"].map(with));
}

fn vectors() {
    let pinned = Puzzle::new(size(17), [Square::new(8, 0)], []).expect("one pin is a puzzle");
    for (title, rules) in [("the join, N = 18", size(18).into()), ("the tree, N = 17 with a pin", Rules::from(pinned))]
    {
        let with = |simd: Simd| {
            let counting = Counting { simd, threads: Some(NonZeroUsize::MIN), ..Counting::default() };
            Contestant::new(simd.name(), move || format!("{:?}", counting.run(&rules, &Monitor::default())))
        };
        let mut field: Vec<Contestant> = Simd::available().map(with).collect();
        field.reverse();
        race(&format!("{title}, one thread"), &field);
    }
}

fn seek() {
    let replay = compile("replay");
    for (n, step) in [(15, 2_000_000_000), (32, 2_887_216_000)] {
        let ours = Contestant::new("queens", move || {
            let seeker = Seeker::new(size(n).into());
            let start = Machine::new(size(n));
            let machine = seeker.seek(&start, Target::Step(step), &Monitor::default()).expect("nothing cancels it");
            format!("{} {}", machine.counters().placed, machine.counters().solutions)
        });
        race(
            &format!("step {step} of N = {n}"),
            &[ours, Contestant::program("replay.c", &replay, &format!("{n} {step}"))],
        );
    }
}

fn solve() {
    let textbook = Contestant::program("textbook.c", &compile("textbook"), "14");
    race("solve 14, to a pipe", &[Contestant::program("queens", QUEENS, "solve 14"), textbook]);

    let mut child = Command::new(QUEENS).args(["solve", "16"]).stdout(Stdio::piped()).spawn().expect("queens runs");
    let mut pipe = child.stdout.take().expect("it was asked for");
    for (megabytes, more) in [(1, 1), (100, 99)] {
        std::io::copy(&mut pipe.by_ref().take(more * 1_000_000), &mut std::io::sink()).expect("the pipe is open");
        println!("  peak memory after {megabytes} MB of solve 16: {}", peak_memory(&child));
    }
    drop(pipe);
    child.wait().expect("queens ends with its reader");
}

/// The name, the program and the arguments of each peer in a variable.
fn peers(variable: &str) -> Vec<(String, String, String)> {
    let read = |peer: &str| {
        let (name, command) = peer.split_once('=').expect("a peer is NAME=COMMAND");
        let (path, args) = command.trim().split_once(' ').unwrap_or((command.trim(), ""));
        (name.trim().to_owned(), path.to_owned(), args.to_owned())
    };
    env::var(variable).unwrap_or_default().split(';').filter(|peer| !peer.trim().is_empty()).map(read).collect()
}

fn peak_memory(child: &Child) -> String {
    let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
    status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap_or("unknown on this system").trim().to_owned()
}

fn size(n: usize) -> Size {
    Size::new(n).expect("a size from 1 to 32")
}

/// Builds one of the C programs beside this file, and returns its path.
fn compile(name: &str) -> String {
    let source = format!("{}/benches/speed/{name}.c", env!("CARGO_MANIFEST_DIR"));
    let program = format!("{}/{name}", env!("CARGO_TARGET_TMPDIR"));
    let compiler = env::var("CC").unwrap_or_else(|_| "cc".to_owned());
    let status = Command::new(&compiler).args(["-O3", "-march=native", "-o", &program, &source]).status();
    assert!(status.is_ok_and(|status| status.success()), "{compiler} cannot build {source}");
    program
}
