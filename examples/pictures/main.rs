//! Remakes the README's pictures by running the real program in a pseudo-terminal that shows pictures.
//!
//! `cargo run --example pictures`, with Python on the PATH.

#[path = "../../tests/screens/pty.rs"]
mod pty;
mod svg;

use std::process::Command;
use std::time::Duration;

use pty::{Pty, RIGHT};
use svg::{Frame, Patch};

/// What iTerm2 says of itself, with cells of 12 by 24 pixels.
const TERMINAL: &str = "\x1bP>|iTerm2 3.5\x1b\\\x1b[6;24;12t\x1b[?62;4c";
const SIZE: (u16, u16) = (120, 36);

fn main() {
    let built = Command::new(env!("CARGO")).args(["build", "--bin", "queens"]).status();
    assert!(built.is_ok_and(|status| status.success()), "the program does not build");
    for (suffix, lang) in [("", "en"), ("-zh", "zh")] {
        let mut pty = open(&format!("--lang {lang} --step 953"), SIZE, "17,868");
        let mut frames = vec![frame(&mut pty, "\x0c")];
        frames.extend((954..=982).map(|_| frame(&mut pty, RIGHT)));
        save(&format!("search{suffix}"), &frames);
    }
    let stills = [
        ("debug", "debug tests/programs/short_diagonal.py", (110, 26), "never reaches her"),
        ("tree", "4 --tree --step 31", SIZE, "31/78"),
        ("gallery", "--by-class --solution 14", SIZE, "11 × 8 + 4"),
        ("repair", "--screen repair --method hill-climbing --start 4,5,6,3,4,5,6,5", SIZE, "17"),
    ];
    for (name, args, size, ready) in stills {
        save(name, &[frame(&mut open(args, size, ready), "\x0c")]);
    }
}

fn open(args: &str, size: (u16, u16), ready: &str) -> Pty {
    let example = std::env::current_exe().expect("the example has a path");
    let folder = example.ancestors().nth(2).expect("examples are built one folder below the program");
    let mut command = pty::command(folder.join("queens"), args);
    command.env("PATH", std::env::var_os("PATH").unwrap_or_default());
    command.cwd(env!("CARGO_MANIFEST_DIR"));
    let mut pty = Pty::spawn(command, size);
    pty.wait(ready).answer_as(TERMINAL);
    frame(&mut pty, "");
    pty
}

/// The screen after some keys, once it has come to rest.
fn frame(pty: &mut Pty, keys: &str) -> Frame {
    let before = pty.bytes.len();
    pty.send(keys).wait_until("an answer", |pty| pty.bytes.len() > before);
    while pty.receive(Duration::from_millis(700)) {}
    Frame { screen: pty.wait("").screen().clone(), patches: Patch::all(&pty.bytes[before..]) }
}

fn save(name: &str, frames: &[Frame]) {
    let path = format!("{}/assets/pictures/{name}.svg", env!("CARGO_MANIFEST_DIR"));
    std::fs::write(&path, svg::film(frames)).expect("the folder is writable");
    println!("{path}");
}
