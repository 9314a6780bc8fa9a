//! The commands, through the real binary and pipes.

mod board_file;
mod browser;
mod calls;
mod check;
mod check_mixed;
mod class;
#[cfg(target_os = "linux")]
mod confinement;
mod count;
mod downloads;
mod evidence;
mod export;
mod files;
mod lesson;
mod listings;
mod mends;
mod programs;
#[path = "../screens/pty.rs"]
mod pty;
mod repair;
mod slips;
mod solve;
mod trace;
mod verdicts;

use std::path::Path;
use std::process::{Command, Output};

const QUEENS: &str = env!("CARGO_BIN_EXE_queens");

/// The program in English, with none of the user's own settings.
fn command(args: &str) -> Command {
    let mut command = Command::new(QUEENS);
    command.args(args.split_whitespace()).env("QUEENS_LANG", "en");
    command.env_remove("QUEENS_COORDS").env_remove("QUEENS_THEME").env_remove("QUEENS_CODE");
    command
}

/// The status, standard output and standard error.
fn outcome(output: Output) -> (i32, String, String) {
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

fn run(args: &str) -> (i32, String, String) {
    outcome(command(args).output().unwrap())
}

fn run_in(folder: &Path, args: &str) -> (i32, String, String) {
    outcome(command(args).current_dir(folder).output().unwrap())
}

/// What a call prints, which must go well.
fn printed(args: &str) -> String {
    let (status, stdout, stderr) = run(args);
    assert_eq!((status, stderr.as_str()), (0, ""), "{args}");
    stdout
}
