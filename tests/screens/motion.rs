//! Motion: it passes through frames of its own, ends on the still one, and holds nothing up.

use std::time::Duration;

use crate::pty::*;
use crate::{MEDIUM, open, open_with};

/// The frames that follow a key, once the screen is at rest.
fn frames_after(pty: &mut Pty, keys: &str) -> usize {
    let rest = |pty: &mut Pty| while pty.receive(Duration::from_millis(600)) {};
    rest(pty);
    let before = pty.bytes.len();
    rest(pty.send(keys));
    pty.bytes[before..].windows(FRAME_END.len()).filter(|&window| window == FRAME_END).count()
}

#[test]
fn a_move_ends_on_the_frame_that_no_motion_shows_at_once() {
    let cases = [
        ("--step 2", RIGHT),
        ("--step 3", RIGHT),
        ("--step 23", RIGHT),
        ("--screen solutions", RIGHT),
        ("--screen solutions", "r"),
    ];
    let rows = |pty: &Pty| pty.screen().rows_formatted(0, MEDIUM.0).collect::<Vec<_>>();
    for (args, keys) in cases {
        let mut moving = open_with(&[("QUEENS_NO_MOTION", "0")], args, MEDIUM);
        let mut still = open_with(&[("QUEENS_NO_MOTION", "0")], &format!("{args} --no-motion"), MEDIUM);
        assert_eq!(frames_after(&mut still, keys), 1, "{args}");
        assert!(frames_after(&mut moving, keys) > 1, "{args}");
        let expected = rows(still.wait(""));
        moving.wait_until("the still frame", |pty| rows(pty) == expected);
    }
}

#[test]
fn keys_in_a_burst_are_not_moved_through() {
    let mut moving = open_with(&[("QUEENS_NO_MOTION", "0")], "", MEDIUM);
    let mut still = open("--step 3", MEDIUM);
    assert_eq!(frames_after(&mut moving, &RIGHT.repeat(3)), 1);
    let expected = still.wait("Step 3/17,868").text();
    moving.wait_until("the third step", |pty| pty.text() == expected);
}
