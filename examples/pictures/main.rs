//! Remakes the README's pictures by running the real program in a pseudo-terminal.
//!
//! `cargo run --example pictures`

#[path = "../../tests/screens/pty.rs"]
mod pty;
mod svg;

use std::process::Command;

use pty::{Pty, RIGHT};
use vt100::Screen;

fn main() {
    let built = Command::new(env!("CARGO")).args(["build", "--bin", "queens"]).status();
    assert!(built.is_ok_and(|status| status.success()), "the program does not build");
    for (suffix, lang) in [("", "en"), ("-zh", "zh")] {
        let mut pty = open(&format!("--lang {lang} --step 952"), (120, 36));
        let step = |step: u64| pty.send(RIGHT).wait(&format!("{step}/17,868")).screen().clone();
        save(&format!("search{suffix}"), &(953..=982).map(step).collect::<Vec<Screen>>());
    }
    save("gallery", &[open("--screen solutions --solution 17", (160, 44)).send("o").wait("◆ 76").screen().clone()]);
    save("race", &[open("--screen race", (120, 36)).send("g1200\r").wait("1,200/2,056").screen().clone()]);
    let mut pty = open("1000000 --screen repair", (120, 36));
    let step =
        |step: u64| pty.send(&format!("g{step}\r")).wait(&format!("Step {step}/")).wait("? help").screen().clone();
    save("repair", &[5, 10, 15].into_iter().chain((20..=82).step_by(4)).chain([82]).map(step).collect::<Vec<Screen>>());
}

fn open(args: &str, size: (u16, u16)) -> Pty {
    let example = std::env::current_exe().expect("the example has a path");
    let folder = example.ancestors().nth(2).expect("examples are built one folder below the program");
    let mut pty = Pty::spawn(pty::command(folder.join("queens"), args), size);
    pty.wait("┴");
    pty
}

fn save(name: &str, frames: &[Screen]) {
    let path = format!("{}/assets/pictures/{name}.svg", env!("CARGO_MANIFEST_DIR"));
    std::fs::write(&path, svg::film(frames)).expect("the folder is writable");
    println!("{path}");
}
