//! Placing queens by hand.

use crate::pty::*;
use crate::{MEDIUM, SMALL, open, open_in_folder};

#[test]
fn a_finished_board_is_named() {
    let mut pty = open("--screen play", MEDIUM);
    for col in [2, 4, 7, 3, 0, 6, 1, 5] {
        pty.send(&[LEFT.repeat(7), RIGHT.repeat(col), "\r".into(), DOWN.into()].concat());
    }
    pty.wait("solution 17 of 92").wait("class 11");
}

#[test]
fn clashes_odds_undo_and_redo() {
    let mut pty = open("--screen play", MEDIUM);
    pty.wait("92 solutions still").send("\r").wait("4 solutions still possible");
    pty.send(&click(13, 7)).wait("share the diagonal").send("s").wait("attack each other; lift one");
    pty.send("u").wait("Queens 1/8").send("r").wait("Queens 2/8").send("H").wait("row 1, column 1 has to go");
    pty.send(DELETE).wait("Queens 0/8").send("u<<<<<<<>>>>>>>").wait("8 queens").wait("Queens 2/8");
}

#[test]
fn following_the_hints_solves_the_board() {
    let mut pty = open("--screen play", SMALL);
    pty.send(&"H\r".repeat(8)).wait("SOLVED");
}

#[test]
fn the_search_goes_on_from_the_position() {
    let mut pty = open("--screen play", MEDIUM);
    pty.send("\r").send(DOWN).send(&RIGHT.repeat(4)).send("x").wait("3 solutions still");
    pty.send("s").wait("1 pinned, 1 blocked").wait("[0, _, _, _, _, _, _, _]").send("]").wait("Solution 1/3");
    pty.send(DELETE).wait("Step 0/17,868");
}

#[test]
fn saving_asks_before_it_overwrites_and_the_file_opens_again() {
    let (mut pty, folder) = open_in_folder("4 --screen play", MEDIUM);
    let read = |path| std::fs::read_to_string(path).unwrap();
    let path = folder.path().join("board.txt");
    pty.send("x").send(RIGHT).send("\rw\r").wait("Saved");
    assert_eq!(read(&path), "*Q..\n....\n....\n....\n");
    open(&format!("--board {}", path.display()), MEDIUM).wait("4 queens").wait("[1, _, _, _]");

    pty.send("\rw\r").wait("board.txt exists.").send("\r").wait("Save as: board.txt").send(ESC).wait_gone("Save as");
    assert_eq!(read(&path), "*Q..\n....\n....\n....\n");
    pty.send("w\ry").wait("Saved").send("wnowhere/q.txt\r").wait("Not saved");
    assert_eq!(read(&path), "*...\n....\n....\n....\n");
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_hopeless_position_is_kept_quiet_until_a_hint_is_asked_for() {
    let mut pty = open("4 --screen play", MEDIUM);
    let quiet = pty.send("\r").wait("Queens 1/4").wait("Press Shift-H for a hint.").text();
    assert!(!quiet.contains("No solution") && !quiet.contains("DEAD END"));
    pty.send("H").wait("No solution is possible from here.");
}
