//! What every screen with a timeline does alike, and what the tour puts back.

use crate::pty::*;
use crate::{MEDIUM, open};

#[test]
fn one_backspace_undoes_a_whole_drag_on_every_screen() {
    let screens = [
        ("--step 7", "Step 7/17,868", "Step 17,868/"),
        ("--screen solutions --solution 2", "Solution 2/92", "Solution 92/92"),
        ("--screen race", "Placement 0/2,056", "Placement 2,056/"),
    ];
    for (args, start, end) in screens {
        let mut pty = open(args, MEDIUM);
        pty.wait(start).send("\x1b[<0;40;35M");
        for x in [50, 60, 70, 120] {
            pty.send(&format!("\x1b[<32;{x};35M"));
        }
        pty.send("\x1b[<0;120;35m").wait(end).send(BACKSPACE).wait(start);
        pty.send(BACKSPACE).wait("There is no jump to return from.");
    }
}

#[test]
fn the_tour_puts_back_the_race_the_trail_and_the_cursor() {
    let tour =
        |pty: &mut Pty| _ = pty.send("T").wait("1/9").send(&RIGHT.repeat(8)).wait("9/9").send(ESC).wait_gone("9/9");
    let mut pty = open("--screen race", MEDIUM);
    tour(pty.send("g900\r").wait("Placement 900/"));
    pty.wait("Placement 900/");
    tour(pty.send("2g5\rg40\r").wait("Solution 40/92"));
    pty.send(BACKSPACE).wait("Solution 5/92");
    tour(pty.send("3").send(&RIGHT.repeat(7)).send(&DOWN.repeat(6)).wait("row 6, column 7"));
    pty.wait("row 6, column 7");
}
