//! The cost of a step and its frame, on the real binary in a pseudo-terminal.
//!
//! `cargo bench --bench screens`

#[path = "../../tests/screens/pty.rs"]
mod pty;

use std::time::{Duration, Instant};

use pty::{FRAME_END, Pty, RIGHT};

const FRAME_AT_60_HZ: f64 = 1000.0 / 60.0;
const SAMPLES: usize = 500;

fn main() {
    // `cargo test --all-targets` runs this too, unoptimised and without the flag.
    if std::env::args().any(|arg| arg == "--bench") {
        deep_against_shallow();
        theirs_against_ours();
        key_to_frame();
        pictures();
    }
}

fn open(args: &str, size: (u16, u16), ready: &str) -> Pty {
    let mut pty = Pty::spawn(pty::command(env!("CARGO_BIN_EXE_queens"), args), size);
    pty.wait(ready);
    pty
}

/// What it took to answer a key.
struct Cost {
    millis: f64,
    bytes: usize,
}

/// Sends `keys`, and measures up to the end of a frame that contains `sign`.
fn press(pty: &mut Pty, keys: &str, sign: &str) -> Cost {
    while pty.receive(Duration::ZERO) {}
    let began = Instant::now();
    let before = pty.bytes.len();
    pty.send(keys);
    let answered = |bytes: &[u8]| bytes.ends_with(FRAME_END) && String::from_utf8_lossy(bytes).contains(sign);
    while !answered(&pty.bytes[before..]) {
        assert!(pty.receive(Duration::from_secs(10)), "no answer to {keys:?}");
    }
    Cost { millis: began.elapsed().as_secs_f64() * 1000.0, bytes: pty.bytes.len() - before }
}

/// The median and the 95th percentile.
fn spread(mut times: Vec<f64>) -> (f64, f64) {
    times.sort_by(f64::total_cmp);
    (times[times.len() / 2], times[times.len() * 95 / 100])
}

fn peak_megabytes(pty: &Pty) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{}/status", pty.child.process_id()?)).ok()?;
    let kilobytes: f64 =
        status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?.trim_end_matches("kB").trim().parse().ok()?;
    Some(kilobytes / 1000.0)
}

/// The median time of a step in each, as they take turns.
fn median_steps(programs: &mut [Pty; 2]) -> [f64; 2] {
    let mut times: [Vec<f64>; 2] = Default::default();
    for _ in 0..SAMPLES {
        for (pty, times) in programs.iter_mut().zip(&mut times) {
            times.push(press(pty, RIGHT, "").millis);
        }
    }
    times.map(spread).map(|(median, _)| median)
}

fn theirs_against_ours() {
    let mut debug = pty::command(env!("CARGO_BIN_EXE_queens"), "debug tests/programs/count_only.py");
    debug.env("PATH", std::env::var_os("PATH").unwrap_or_default());
    debug.cwd(env!("CARGO_MANIFEST_DIR"));
    let mut programs = [Pty::spawn(debug, (120, 36)), open("8", (120, 36), "┴")];
    programs[0].wait("RIGHT");
    let [theirs, ours] = median_steps(&mut programs);
    println!("a step and its frame at 120x36, in a Python program's search against our own");
    println!("  median time   {theirs:.3} ms against {ours:.3} ms   {:.2}x", theirs / ours);
}

fn deep_against_shallow() {
    let mut programs = [("8", "┴"), ("14 --step 405600000", "┷")].map(|(args, ticks)| open(args, (120, 36), ticks));
    let [shallow, deep] = median_steps(&mut programs);
    println!("a step and its frame at 120x36, near the end of N = 14 against the start of N = 8");
    println!("  median time   {deep:.3} ms against {shallow:.3} ms   {:.2}x", deep / shallow);
    if let [Some(shallow), Some(deep)] = programs.each_ref().map(peak_megabytes) {
        println!("  peak memory   {deep:.1} MB against {shallow:.1} MB   {:.2}x", deep / shallow);
    }
}

fn key_to_frame() {
    println!("key to frame at 200x56, as a share of a frame at 60 Hz: median, 95th percentile");
    let cases = [
        ("playing at 1,000 a second", "12 --play --speed 1000", "", "┴"),
        ("playing line by line", "12 --lines --play --speed 1000", "", "┴"),
        ("playing with the map", "12 --ruled-out --play --speed 1000", "", "┴"),
        ("the table by class", "12 --by-class --play", "", "14,200"),
        ("playing flat out", "20 --play --speed max", "", "flat out"),
        ("counting", "20 --screen solutions", "", "counting"),
        ("repairing a million", "1000000 --screen repair --play", "", "Step"),
        ("jumping", "20", pty::END, "Step"),
    ];
    for (name, args, keys, ready) in cases {
        let mut pty = open(args, (200, 56), ready);
        pty.send(keys);
        // The language is changed to and fro, which shows in the frame and disturbs nothing that is running.
        let sample = |at: usize| {
            std::thread::sleep(Duration::from_millis(7));
            press(&mut pty, "L", ["动手摆", "Race"][at % 2]).millis
        };
        let (median, slow) = spread((0..SAMPLES).map(sample).collect());
        println!(
            "  {name:<26}{median:.2} ms, {slow:.2} ms   {:.2}, {:.2}",
            median / FRAME_AT_60_HZ,
            slow / FRAME_AT_60_HZ
        );
    }
}

fn pictures() {
    println!("a step at 120x36 with cells of 9x18 pixels, to the first solution");
    println!("  key to frame: median, 95th percentile, its share of a frame at 60 Hz; bytes: mean, most, a repaint");
    for (name, terminal) in
        [("characters", "\x1b[?62c"), ("kitty", pty::KITTY), ("sixel", pty::SIXEL), ("iTerm2", pty::ITERM2)]
    {
        let mut pty = open("", (120, 36), "/17,868");
        pty.answer_as(terminal);
        while pty.receive(Duration::from_millis(500)) {}
        let (times, sizes): (Vec<f64>, Vec<usize>) =
            (0..982).map(|_| press(&mut pty, RIGHT, "")).map(|cost| (cost.millis, cost.bytes)).unzip();
        let (median, slow) = spread(times);
        let repaint = press(&mut pty, "\x0c", "").bytes;
        let mean = sizes.iter().sum::<usize>() / sizes.len();
        let most = sizes.iter().max().unwrap_or(&0);
        println!("  {name:<12}{median:.2} ms, {slow:.2} ms, {:.2}   {mean}, {most}, {repaint}", slow / FRAME_AT_60_HZ);
    }
}
