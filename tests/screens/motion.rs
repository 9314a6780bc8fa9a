//! Motion: it passes through frames of its own, and ends on the still one.

use std::time::Duration;

use crate::pty::*;
use crate::{MEDIUM, open_with};

/// A board that follows the last one sooner than a move takes just appears.
const LONGER_THAN_A_MOVE: Duration = Duration::from_millis(160);

fn rows(screen: &vt100::Screen) -> Vec<String> {
    screen.rows_formatted(0, u16::MAX).collect()
}

/// The first frame that has `label` on it.
fn first_frame(pty: &mut Pty, label: &str) -> Vec<String> {
    let mut parser = pty.wait(label).replay();
    let mut rest = &pty.bytes[..];
    while !parser.screen().contents().contains(label) {
        let end = rest.windows(FRAME_END.len()).position(|window| window == FRAME_END).unwrap();
        let (frame, later) = rest.split_at(end + FRAME_END.len());
        parser.process(frame);
        rest = later;
    }
    rows(parser.screen())
}

#[test]
fn a_move_ends_on_the_frame_that_no_motion_shows_at_once() {
    let cases = [
        ("--step 2", RIGHT, "Step 3/"),
        ("--step 3", RIGHT, "Step 4/"),
        ("--step 23", RIGHT, "Step 24/"),
        ("--screen solutions", RIGHT, "Solution 2/"),
        ("--screen solutions", "r", "Solution 89/"),
    ];
    for (args, keys, label) in cases {
        let mut moving = open_with(&[("QUEENS_NO_MOTION", "0")], args, MEDIUM);
        let mut still = open_with(&[("QUEENS_NO_MOTION", "0")], &format!("{args} --no-motion"), MEDIUM);
        moving.wait("┴");
        still.wait("┴");
        std::thread::sleep(LONGER_THAN_A_MOVE);
        let at_rest = first_frame(still.send(keys), label);
        assert!(first_frame(moving.send(keys), label) != at_rest, "{args}");
        moving.wait_until("the still frame", |pty| rows(pty.screen()) == at_rest);
    }
}
