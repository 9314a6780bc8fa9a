//! What terminals send, and what we send them.

use crate::pty::*;
use crate::{MEDIUM, SMALL, open, queens};

fn frames(pty: &Pty) -> usize {
    pty.bytes.windows(FRAME_END.len()).filter(|window| *window == FRAME_END).count()
}

#[test]
fn a_dumb_terminal_gets_advice_and_no_codes() {
    let mut command = queens("");
    command.env("TERM", "dumb");
    let mut pty = Pty::spawn(command, MEDIUM);
    assert_eq!(pty.finish().exit_code(), 2);
    assert!(pty.text().contains("queens solve") && pty.text().contains("queens trace") && !pty.bytes.contains(&0x1b));
}

#[test]
fn a_wrong_call_fails_before_the_terminal_is_touched() {
    for (args, status) in [("33", 2), ("--step 17869", 1), ("--theme pink", 2)] {
        let mut pty = Pty::spawn(queens(args), MEDIUM);
        assert_eq!(pty.finish().exit_code(), status);
        assert!(!pty.bytes.is_empty() && !pty.bytes.contains(&0x1b));
    }
}

#[test]
fn solve_shows_that_it_is_alive_before_its_first_solution() {
    Pty::spawn(queens("solve 32 --mistake one-diagonal --limit 1"), SMALL).wait("working, ");
}

#[test]
fn no_answer_is_waited_for_and_every_frame_is_synchronized() {
    let mut pty = open("", SMALL);
    pty.send(RIGHT).wait("Step 1/").resize(MEDIUM).wait("Search tree").send("\x0c").send(RIGHT).wait("Step 2/");
    pty.wait_until("the end of a frame", |pty| pty.bytes.ends_with(FRAME_END));
    let text = String::from_utf8_lossy(&pty.bytes).into_owned();
    let (_, drawing) = text.split_once("\x1b[?2026h").unwrap();
    assert!(drawing.split("\x1b[?2026h").all(|frame| frame.ends_with("\x1b[?2026l")));
}

#[test]
fn pasted_text_is_not_keys() {
    let mut pty = open("", SMALL);
    pty.send("\x1b[200~q]2\x1b[201~").send(RIGHT).wait("Step 1/");
    pty.send("g\x1b[200~5,352\n\x1b[201~").wait("Go to step: 5,352").send("\r").wait("Solution 17/92");
}

#[test]
fn releases_and_shift_on_characters_are_ignored() {
    let mut pty = open("", SMALL);
    pty.send("\x1b[108;1:1u\x1b[108;1:3u").send("\x1b[63;2u").wait("Keys to start").send(ESC).wait("Step 1/");
}

#[test]
fn esc_counts_even_when_the_next_key_arrives_with_it() {
    open("", SMALL).send("g12").wait("Go to step: 12").send("\x1bl").wait("Step 1/");
}

#[test]
fn alt_with_a_bracket_or_an_o_does_not_swallow_the_next_key() {
    // Alt is sent as Esc, which closes the help and so shows that the two bytes have been dealt with.
    for alt in ["\x1b[", "\x1bO"] {
        open("", SMALL).send("A").wait("1848").send(alt).wait_gone("1848").send("l").wait("Step 1/");
    }
}

#[test]
fn a_held_key_is_drawn_in_batches_and_a_moving_mouse_not_at_all() {
    let mut pty = open("", MEDIUM);
    pty.send(&RIGHT.repeat(900)).wait("Step 900/");
    let drawn = frames(&pty);
    assert!(drawn < 900);
    pty.send(&"\x1b[<35;10;10M".repeat(200)).send(RIGHT).wait("Step 901/");
    assert_eq!(frames(&pty), drawn + 1);
}

#[test]
fn no_mouse_leaves_the_mouse_alone() {
    assert_eq!(open("--no-mouse", SMALL).screen().mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    assert_ne!(open("", SMALL).screen().mouse_protocol_mode(), vt100::MouseProtocolMode::None);
}

#[test]
#[cfg(target_os = "linux")]
fn paused_it_draws_nothing_and_no_thread_wakes() {
    let mut pty = open("12 --play", SMALL);
    pty.wait("┴").wait_gone("Step 0/").send(" ").wait("paused");
    let threads = format!("/proc/{}/task", pty.child.process_id().unwrap());
    let activity = || -> Vec<String> {
        let status = std::fs::read_dir(&threads)
            .unwrap()
            .flatten()
            .filter_map(|task| std::fs::read_to_string(task.path().join("status")).ok());
        status
            .flat_map(|text| {
                text.lines()
                    .filter(|line| line.contains("ctxt") || line.starts_with("State"))
                    .map(str::to_owned)
                    .collect::<Vec<_>>()
            })
            .collect()
    };
    // A thread that polls or spins shows in its switches of context, which need a moment to come to rest.
    let at_rest = (0..40).any(|_| {
        let before = activity();
        !pty.receive(std::time::Duration::from_millis(500))
            && activity() == before
            && !before.concat().contains("running")
    });
    assert!(at_rest);
}
