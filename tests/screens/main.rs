//! The screens, through the real binary in a pseudo-terminal.

#![cfg(unix)]

mod debug;
mod layouts;
mod lessons;
mod looks;
mod motion;
mod pictures;
mod play;
mod player;
mod pty;
mod race;
mod repair;
mod search;
mod solutions;
mod teaching;
mod terminal;
mod tree;
mod viewer;
mod ways_out;

use portable_pty::CommandBuilder;
use pty::Pty;

const SMALL: (u16, u16) = (80, 24);
const MEDIUM: (u16, u16) = (120, 36);
const LARGE: (u16, u16) = (200, 56);

fn queens(args: &str) -> CommandBuilder {
    pty::command(env!("CARGO_BIN_EXE_queens"), args)
}

/// The program with its first frame drawn.
fn start(command: CommandBuilder, size: (u16, u16)) -> Pty {
    let mut pty = Pty::spawn(command, size);
    pty.wait_until("a frame", |pty| pty.bytes.ends_with(pty::FRAME_END));
    pty
}

fn open(args: &str, size: (u16, u16)) -> Pty {
    start(queens(args), size)
}

fn open_with(variables: &[(&str, &str)], args: &str, size: (u16, u16)) -> Pty {
    let mut command = queens(args);
    for (name, value) in variables.iter() {
        command.env(name, value);
    }
    start(command, size)
}

/// The program in an empty folder of its own.
fn open_in_folder(args: &str, size: (u16, u16)) -> (Pty, tempfile::TempDir) {
    let mut command = queens(args);
    let folder = tempfile::tempdir().unwrap();
    command.cwd(folder.path());
    (start(command, size), folder)
}
