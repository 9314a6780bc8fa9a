//! A whole class: beside building and running it plainly on the same cores, and at ten times the size.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};
use std::{fs, thread};

use crate::{QUEENS, SCRATCH, SLIPS, printed, right_program};

const CLASS: usize = 300;
#[rustfmt::skip]
const MIXED: [&str; 10] = [
    "grids_and_time.py", "flags.c", "Lists.java", "sets_and_copies.py", "vectors.cpp", "first_only.py", "from_one.c",
    "helper.js", "permutations.py", "no_recursion.c",
];
/// These are quick to run, so our own share of the time is large, and would show if it grew with the class.
const QUICK: [&str; 1] = ["sets_and_copies.py"];

/// Writes a class with these programs in turn. Every third has a slip, if one is listed for it.
fn write_class(programs: &[&str], students: usize) -> (PathBuf, Vec<PathBuf>) {
    let folder = Path::new(SCRATCH).join("class");
    _ = fs::remove_dir_all(&folder);
    let mut files = Vec::new();
    for student in 0..students {
        let name = programs[student % programs.len()];
        let mut text = right_program(name);
        if student % 3 == 0
            && let Some([_, right, wrong]) = SLIPS.iter().find(|slip| slip[0] == name)
        {
            text = text.replacen(right, wrong, 1);
        }
        let own = folder.join(format!("Student {student}_{student}_assignsubmission_file"));
        fs::create_dir_all(&own).and_then(|()| fs::write(own.join(name), text)).expect("the folder is ours");
        files.push(own.join(name));
    }
    (folder, files)
}

struct Marking {
    seconds: f64,
    /// Of `queens` itself; 0 where the system does not tell.
    peak_kib: u64,
    largest_page: u64,
}

fn mark(folder: &Path, students: usize) -> Marking {
    let report = Path::new(SCRATCH).join("marks");
    _ = fs::remove_dir_all(&report);
    let began = Instant::now();
    let mut command = Command::new(QUEENS);
    command.args(["check", "--run", "--size", "8", "--report"]).args([&report, folder]).stdout(Stdio::null());
    let mut child = command.spawn().expect("it was built");
    let mut peak_kib = 0;
    while child.try_wait().expect("it is our child").is_none() {
        peak_kib = peak_kib.max(peak_of(child.id()).unwrap_or(0));
        thread::sleep(Duration::from_millis(20));
    }
    let seconds = began.elapsed().as_secs_f64();
    let files = fs::read_dir(&report).expect("there is a report").flatten();
    let pages = files.filter(|file| file.file_name().to_string_lossy().starts_with("Student"));
    let sizes: Vec<u64> = pages.map(|page| page.metadata().expect("it is there").len()).collect();
    assert_eq!(sizes.len(), students);
    Marking { seconds, peak_kib, largest_page: sizes.into_iter().max().unwrap_or(0) }
}

fn peak_of(process: u32) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()
}

fn run_plainly(file: &Path) {
    let folder = file.parent().expect("it is in a student's folder");
    let built = folder.join("built");
    match file.extension().and_then(|extension| extension.to_str()) {
        Some("py") => printed(Command::new("python3").arg(file)),
        Some("js") => printed(Command::new("node").arg(file)),
        Some("java") => {
            printed(Command::new("javac").arg(file));
            printed(Command::new("java").arg("-cp").arg(folder).arg(file.file_stem().expect("it has a name")))
        }
        extension => {
            let compiler = if extension == Some("c") { "cc" } else { "c++" };
            printed(Command::new(compiler).arg(file).arg("-o").arg(&built));
            printed(&mut Command::new(&built))
        }
    };
}

pub fn mixed() {
    let (folder, files) = write_class(&MIXED, CLASS);
    let ours = mark(&folder, CLASS);
    let next = AtomicUsize::new(0);
    let began = Instant::now();
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(|| {
                while let Some(file) = files.get(next.fetch_add(1, Relaxed)) {
                    run_plainly(file);
                }
            });
        }
    });
    let plain = began.elapsed().as_secs_f64();
    println!("{CLASS} submissions in five languages, N = 8");
    println!("  built and run plainly {plain:>8.1} s");
    println!("  marked, with a report {:>8.1} s{:>7.2}x", ours.seconds, ours.seconds / plain);
    println!("  the largest page has {} kB", ours.largest_page / 1000);
}

pub fn scale() {
    println!("a class in Python, N = 8, with a report");
    let [small, large] = [CLASS, 10 * CLASS].map(|students| mark(&write_class(&QUICK, students).0, students));
    println!("  {CLASS:>5} submissions {:>8.1} s{:>7} MiB", small.seconds, small.peak_kib >> 10);
    println!("  {:>5} submissions {:>8.1} s{:>7} MiB", 10 * CLASS, large.seconds, large.peak_kib >> 10);
    println!("  {:.1} times as long", large.seconds / small.seconds);
}
