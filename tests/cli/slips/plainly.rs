//! What a program does when it is simply run, judged with no help from `queens`.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

const ENDLESS: Duration = Duration::from_secs(3);
const FLOOD: u64 = 1 << 24;

#[derive(Debug, PartialEq)]
pub enum PlainRun {
    DoesNotCompile,
    EndsBadly,
    Prints(String),
}

pub fn run(name: &str, text: &str) -> PlainRun {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    fs::write(folder.join(name), text).unwrap();
    let own = folder.join("program").display().to_string();
    let (stem, extension) = name.split_once('.').unwrap();
    let (build, run): (&[&str], &[&str]) = match extension {
        "py" => (
            &["python3", "-c", "import sys; compile(open(sys.argv[1]).read(), '', 'exec')", name],
            &["python3", "-I", name],
        ),
        "js" => (&["node", "--check", name], &["node", name]),
        "c" => (&[c_compiler(), "-w", name, "-o", &own], &[&own]),
        "cpp" => (&["c++", "-w", name, "-o", &own], &[&own]),
        _ => (&["javac", "-J-XX:TieredStopAtLevel=1", name], &["java", "-Xmx256m", stem]),
    };
    if !command(build, folder).stdout(Stdio::null()).status().unwrap().success() {
        return PlainRun::DoesNotCompile;
    }
    let output = folder.join("output");
    let mut child = command(run, folder).stdout(File::create(&output).unwrap()).spawn().unwrap();
    let began = Instant::now();
    while began.elapsed() < ENDLESS && fs::metadata(&output).unwrap().len() < FLOOD {
        match child.try_wait().unwrap() {
            // What `main` returns in C is no part of the answer. A crash there is a signal.
            Some(status)
                if status.success() || extension.starts_with('c') && status.code().is_some_and(|code| code > 0) =>
            {
                return PlainRun::Prints(String::from_utf8_lossy(&fs::read(output).unwrap()).into());
            }
            Some(_) => return PlainRun::EndsBadly,
            None => std::thread::sleep(Duration::from_millis(2)),
        }
    }
    child.kill().unwrap();
    child.wait().unwrap();
    PlainRun::EndsBadly
}

/// MinGW does not always install GCC as `cc` too.
fn c_compiler() -> &'static str {
    ["cc", "gcc", "clang"].into_iter().find(|name| which::which(name).is_ok()).expect("a C compiler is on the PATH")
}

fn command(words: &[&str], folder: &Path) -> Command {
    let mut command = Command::new(words[0]);
    command.args(&words[1..]).current_dir(folder).stdin(Stdio::null()).stderr(Stdio::null());
    command
}

fn solutions(n: usize, path: &mut Vec<usize>, found: &mut BTreeSet<Vec<usize>>) {
    if path.len() == n {
        found.insert(path.clone());
    }
    for col in 0..n {
        if path.iter().enumerate().all(|(row, &other)| other != col && other.abs_diff(col) != path.len() - row) {
            path.push(col);
            solutions(n, path, found);
            path.pop();
        }
    }
}

/// What the programs of this test print: lists, grids, a total and a time. `None` if it is anything else.
fn read(output: &str, n: usize) -> Option<(Vec<Vec<usize>>, Option<usize>)> {
    let (mut boards, mut grid, mut total) = (Vec::new(), Vec::new(), None);
    for line in output.lines().filter(|line| !line.trim().is_empty() && !line.starts_with("Finished")) {
        let line = line.rsplit(": ").next().unwrap().replace('Q', "1").replace('.', "0");
        let cells = line.split([' ', ',', '[', ']']).filter(|cell| !cell.is_empty());
        let mut cells: Vec<usize> = cells.map(|cell| cell.parse().ok()).collect::<Option<_>>()?;
        // An unused element at either end of a list does no harm, nor does another mark for the queen.
        if cells.len() == n + 1 && cells.iter().filter(|&&cell| cell > 0).count() > 1 {
            let unused = [n, 0].into_iter().find(|&end| cells[end] == 0)?;
            cells.remove(unused);
        }
        match cells[..] {
            [only] => total = Some(only),
            _ if cells.len() != n => return None,
            _ if cells.iter().filter(|&&cell| cell > 0).count() == 1 => {
                grid.push(cells.iter().position(|&cell| cell > 0)?)
            }
            _ => boards.push(cells.iter().map(|col| col - usize::from(!cells.contains(&0))).collect()),
        }
        if grid.len() == n {
            boards.push(std::mem::take(&mut grid));
        }
    }
    grid.is_empty().then_some((boards, total))
}

/// Whether a run gives what some options ask for, as the docs define that.
pub fn is_right(run: &PlainRun, n: usize, options: &str) -> bool {
    let PlainRun::Prints(output) = run else { return false };
    let Some((boards, total)) = read(output, n) else { return false };
    let mut all = BTreeSet::new();
    solutions(n, &mut Vec::new(), &mut all);
    let different: BTreeSet<Vec<usize>> = boards.iter().cloned().collect();
    let is_sound = different.is_subset(&all) && different.len() == boards.len();
    let has_total = total == Some(all.len());
    // A number with no words does no harm beside all the solutions.
    let is_bare = different == all && output.lines().last().is_some_and(|line| line.trim().parse::<usize>().is_ok());
    let has_false_total = total.is_some_and(|total| !has_total && !is_bare && (total != boards.len() || total == 0));
    if options.contains("--one") {
        return different.is_subset(&all) && !boards.is_empty() && !has_false_total;
    }
    let is_enough = different == all || has_total || boards.len() == 1 && total.is_none();
    let lacks_something =
        options.contains("--complete") && different != all || options.contains("--total") && !has_total;
    is_sound && !has_false_total && is_enough && !lacks_something
}
