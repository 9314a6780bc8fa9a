//! Pictures, in a terminal that we play: it answers as one with each protocol would, or late, or never.

use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};

use crate::pty::*;
use crate::viewer::{Cells, Rgb, shown};
use crate::{MEDIUM, SMALL, open, open_with};

const EVERY_PROTOCOL: [&str; 3] = [KITTY, SIXEL, ITERM2];
const PIECE: Rgb = [0x1b, 0x1b, 0x24];
const CONFLICT: Rgb = [0xc2, 0x2f, 0x2b];

fn pictures(pty: &Pty) -> Cells {
    let size = pty.master.get_size().unwrap();
    let whole = pty.bytes.windows(FRAME_END.len()).rposition(|window| window == FRAME_END).unwrap();
    let end = if pty.screen().alternate_screen() { whole } else { pty.bytes.len() };
    shown(&pty.bytes[..end], (size.cols, size.rows))
}

fn open_as(terminal: &str, args: &str, size: (u16, u16)) -> Pty {
    let mut pty = open(args, size);
    pty.answer_as(terminal).wait_until("a picture", |pty| !pictures(pty).is_empty());
    pty
}

/// A sixel gives its colours in hundredths.
fn is_near(one: Rgb, other: Rgb, within: u8) -> bool {
    (0..3).all(|at| one[at].abs_diff(other[at]) <= within)
}

fn cells_with(cells: &Cells, colour: Rgb) -> Vec<(u16, u16)> {
    cells
        .iter()
        .filter(|(_, pixels)| pixels.iter().any(|&pixel| is_near(pixel, colour, 3)))
        .map(|(&at, _)| at)
        .collect()
}

/// Patches of another cut may round the shades along an edge differently.
fn look_alike(one: &Cells, other: &Cells) -> bool {
    let pixels = |cells: &Cells| cells.values().flatten().copied().collect::<Vec<Rgb>>();
    one.keys().eq(other.keys()) && pixels(one).into_iter().zip(pixels(other)).all(|(a, b)| is_near(a, b, 44))
}

fn count(pty: &Pty, code: &str) -> usize {
    String::from_utf8_lossy(&pty.bytes).matches(code).count()
}

#[test]
fn characters_come_at_once_and_pictures_when_the_answer_does_which_is_never_a_key() {
    for (terminal, code) in [(KITTY, "\x1b_Ga=T"), (SIXEL, "\x1bP0;1q"), (ITERM2, "\x1b]1337;File")] {
        let mut pty = open("--step 22", MEDIUM);
        pty.send(RIGHT).wait("Step 23/").wait("▜▄█▄▛");
        pty.answer_as(terminal).wait_gone("▜▄█▄▛").wait("Step 23/").wait("CONFLICT");
        assert!(count(&pty, code) > 0);
        let cells = pictures(&pty);
        assert!(cells_with(&cells, PIECE).len() > 5 * 10 && cells_with(&cells, CONFLICT).len() > 10);
        pty.send(RIGHT).wait("Step 24/");
    }
}

#[test]
fn a_terminal_without_pictures_keeps_its_characters_and_the_key_says_so() {
    let mut pty = open("--step 23", MEDIUM);
    pty.answer_as("\x1b[6;18;9t\x1b[?64;1;2;6;22c").send("G").wait("No pictures").wait("▜▄█▄▛");
    assert!(pictures(&pty).is_empty());
}

#[test]
fn a_multiplexer_gets_characters_unless_the_flag_insists() {
    for variable in [("TMUX", "/tmp/tmux"), ("STY", "1.pts"), ("ZELLIJ", "0"), ("TERM", "screen-256color")] {
        let mut pty = open_with(&[variable], "--step 22", MEDIUM);
        pty.send(SIXEL).send(RIGHT).wait("Step 23/").wait("▜▄█▄▛");
        assert!(pictures(&pty).is_empty() && count(&pty, "\x1b_G") == 0, "{variable:?}");
        assert!(count(&open_with(&[variable], "--graphics sixel", MEDIUM), "\x1bP0;1q") > 0);
    }
    let mut pty = open("--step 22", MEDIUM);
    pty.send("\x1bP>|tmux 3.4\x1b\\").send(SIXEL).send(RIGHT).wait("Step 23/");
    assert!(pictures(&pty).is_empty());
}

#[test]
fn kittys_question_waits_for_a_name_because_tmux_would_make_it_a_title() {
    for terminal in ["\x1bP>|tmux 3.4\x1b\\\x1b[?1;2;4c", "\x1b[?1;2c"] {
        let mut pty = open("--step 22", MEDIUM);
        pty.answer_as(terminal).send(RIGHT).wait("Step 23/");
        assert_eq!(count(&pty, "\x1b_G"), 0);
    }
    let mut pty = open("--step 22", MEDIUM);
    pty.send("\x1bP>|ghostty 1.3.0\x1b\\\x1b[6;18;9t\x1b[?62;22c")
        .wait_until("the question", |pty| count(pty, "a=q") == 1);
    pty.answer_as("\x1b_Gi=1;OK\x1b\\\x1b[?62;22c").wait_gone("▜▄█▄▛");
    assert!(count(&pty, "a=T") > 0 && count(&pty, "a=T") == count(&pty, ",p=1,"));
}

#[test]
fn xterm_js_gets_characters_whether_or_not_it_gives_its_name() {
    for terminal in ["\x1bP>|xterm.js(6.1.0)\x1b\\\x1b[6;16;8t\x1b[?62;4c", "\x1b[6;16;8t\x1b[?62;4;9;22c"] {
        let mut pty = open("--step 22", MEDIUM);
        pty.answer_as(terminal).send(RIGHT).wait("Step 23/").send("G").wait("No pictures");
        assert!(pictures(&pty).is_empty());
    }
}

#[test]
fn off_and_ascii_ask_nothing() {
    for args in ["--graphics off", "--ascii"] {
        assert_eq!(count(&open(args, SMALL), "\x1b[c"), 0);
    }
}

#[test]
fn steps_popups_and_other_screens_leave_what_a_fresh_start_would_draw() {
    for terminal in EVERY_PROTOCOL {
        let mut pty = open_as(terminal, "--step 20", MEDIUM);
        let whole = pictures(&pty).len();
        pty.send("?").wait_until("a popup over the picture", |pty| pictures(pty).len() < whole);
        for (keys, sign) in
            [(ESC, "Step 20/"), ("2", "Solution 1/"), ("o", "same class"), ("4", "Placement"), ("1", "Step 20/")]
        {
            pictures(pty.send(keys).wait(sign));
        }
        for step in 21..=25 {
            pty.send(RIGHT).wait(&format!("Step {step}/"));
        }
        assert!(look_alike(&pictures(&pty), &pictures(&open_as(terminal, "--step 25", MEDIUM))));
        pty.send("B").wait_until("a blank screen", |pty| pictures(pty).is_empty());
    }
}

#[test]
fn a_resize_draws_the_picture_again_at_its_new_size() {
    for terminal in EVERY_PROTOCOL {
        let mut pty = open_as(terminal, "--step 23", SMALL);
        let fresh = open_as(terminal, "--step 23", MEDIUM);
        let expected = pictures(&fresh);
        pty.resize(MEDIUM).wait_until("the larger picture", |pty| look_alike(&pictures(pty), &expected));
    }
}

#[test]
fn every_way_out_takes_the_pictures_away_and_ctrl_z_brings_them_back() {
    let mut pty = open_as(KITTY, "", SMALL);
    let before = pictures(&pty);
    pty.send("\x1a")
        .wait_until("the picture again", |pty| count(pty, "\x1b[?1049h") == 2 && pty.bytes.ends_with(FRAME_END));
    assert!(count(&pty, "a=d,d=A") == 1 && pictures(&pty) == before);
    assert!(pty.send("q").finish().success() && pictures(&pty).is_empty());

    let mut pty = open_as(KITTY, "", SMALL);
    kill_process(Pid::from_raw(pty.child.process_id().unwrap() as i32).unwrap(), Signal::TERM).unwrap();
    assert!(pty.finish().signal().is_some() && pictures(&pty).is_empty());
}

#[test]
fn an_answer_under_way_is_awaited_so_that_the_shell_does_not_get_it() {
    let mut pty = open_as(KITTY, "", SMALL);
    pty.answers = false;
    pty.send(RIGHT).wait("Step 1/").send("q").wait_until("the pictures going", |pty| count(pty, "a=d,d=A") == 1);
    assert!(!pty.receive(Duration::from_millis(100)) && pty.screen().alternate_screen());
    pty.answers = true;
    assert!(pty.finish().success());
}

#[test]
fn a_full_screen_is_filled_down_to_the_words_and_never_to_the_last_line() {
    for (args, rows) in [("32 --step 40", 18), ("--screen solutions", 21), ("--screen play", 20)] {
        let cells = pictures(&open_as(SIXEL, &format!("{args} --full-screen"), SMALL));
        let lines = cells.keys().map(|&(_, y)| y);
        assert!(lines.clone().max().unwrap() - lines.min().unwrap() + 1 >= rows, "{args}");
    }
}

#[test]
fn a_step_sends_a_small_part_of_the_picture() {
    for terminal in EVERY_PROTOCOL {
        let mut pty = open_as(terminal, "--step 2", MEDIUM);
        let whole = pictures(&pty).len();
        let before = pty.bytes.len();
        pty.send(RIGHT).wait("Step 3/");
        let sent = shown(&pty.bytes[before..], MEDIUM).len();
        assert!(sent > 0 && sent < whole / 4, "{sent} of {whole}");
    }
}

#[test]
fn frames_are_dropped_while_the_terminal_is_behind() {
    let mut pty = open_as(SIXEL, "", MEDIUM);
    pty.answers = false;
    let before = count(&pty, "\x1b[c");
    for _ in 0..30 {
        pty.send(RIGHT).receive(Duration::from_millis(10));
    }
    assert!(count(&pty, "\x1b[c") <= before + 2);
    pty.answers = true;
    pty.wait("Step 30/");
}

#[test]
fn one_key_goes_back_to_characters_and_forth_again() {
    for terminal in EVERY_PROTOCOL {
        let mut pty = open_as(terminal, "--step 23", MEDIUM);
        let before = pictures(&pty);
        assert!(pictures(pty.send("G").wait("▜▄█▄▛")).is_empty());
        assert!(pictures(pty.send("G").wait_gone("▜▄█▄▛")) == before);
    }
}

#[test]
fn a_click_puts_the_queen_on_the_square_that_is_drawn_there() {
    for args in ["5", "8", "13 --full-screen"] {
        let empty = pictures(&open_as(KITTY, &format!("{args} --screen play"), MEDIUM));
        for &(x, y) in empty.keys().skip(empty.len() / 2).step_by(empty.len() / 7).take(3) {
            let mut pty = open_as(KITTY, &format!("{args} --screen play"), MEDIUM);
            pty.send(&click(x, y)).wait_until("the cursor under the pointer", |pty| {
                let cursor = cells_with(&pictures(pty), [0x7d, 0xbc, 0xf5]);
                cursor.contains(&(x, y))
            });
        }
    }
}
