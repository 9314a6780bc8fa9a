//! However the program ends or stops, the terminal is as it was.

use std::io::{Read, Write};
use std::time::Duration;

use portable_pty::{PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};

use crate::pty::*;
use crate::{SMALL, open, queens};

fn signal(pty: &Pty, signal: Signal) {
    kill_process(Pid::from_raw(pty.child.process_id().unwrap() as i32).unwrap(), signal).unwrap();
}

fn is_restored(pty: &Pty) -> bool {
    let screen = pty.screen();
    let line_mode = format!("{:?}", pty.master.get_termios().unwrap().local_flags);
    let text = String::from_utf8_lossy(&pty.bytes);
    ["ICANON", "ECHO ", "ISIG"].iter().all(|flag| line_mode.contains(flag))
        && !(screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste())
        && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
        && text.rfind("\x1b[?7h") > text.rfind("\x1b[?7l")
}

#[test]
fn quitting_by_key_from_anywhere() {
    for keys in ["q", "\x03", "?q", "g1q", "3w\x03", "Tq", "\x1b[Fq"] {
        let mut pty = open("20", SMALL);
        assert!(!is_restored(&pty));
        assert!(pty.send(keys).finish().success(), "{keys:?}");
        assert!(is_restored(&pty), "{keys:?}");
    }
}

#[test]
fn signals_end_it_as_signals() {
    for sent in [Signal::TERM, Signal::INT, Signal::HUP] {
        let mut pty = open("20", SMALL);
        signal(pty.send(END).wait("Working"), sent);
        assert!(pty.finish().signal().is_some() && is_restored(&pty), "{sent:?}");
    }
}

#[test]
#[cfg(debug_assertions)]
fn errors_and_panics_are_reported_on_the_restored_screen() {
    for (failure, status, message) in [
        ("error", 2, "a rehearsed error"),
        ("panic", 101, "a rehearsed panic"),
        ("thread-panic", 101, "a rehearsed panic"),
    ] {
        let mut pty = crate::open_with(&[("QUEENS_REHEARSE", failure)], "", SMALL);
        assert_eq!(pty.send(RIGHT).finish().exit_code(), status);
        assert!(is_restored(&pty) && pty.text().contains(message), "{failure}: {}", pty.text());
    }
}

#[test]
fn ctrl_z_suspends_and_fg_redraws() {
    let mut shell = command("/bin/sh", "-i");
    shell.env("PS1", "ready> ");
    let mut pty = Pty::spawn(shell, SMALL);
    pty.wait("ready>").send(&format!("'{}' --step 84\n", env!("CARGO_BIN_EXE_queens"))).wait("Step 84/");
    pty.send("\x1a")
        .wait("Stopped")
        .wait_until("the shell's screen", |pty| !pty.screen().alternate_screen() && !pty.screen().hide_cursor());
    pty.send("fg\n").wait("Step 84/").send(RIGHT).wait("Step 85/").send("q").wait("ready>");
}

#[test]
fn one_ctrl_z_stops_a_script_too() {
    let mut shell = command("/bin/sh", "-i");
    shell.env("PS1", "ready> ");
    let mut pty = Pty::spawn(shell, SMALL);
    let script = format!("/bin/sh -c \"'{}' --step 84; echo status \\$?\"\n", env!("CARGO_BIN_EXE_queens"));
    pty.wait("ready>").send(&script).wait("Step 84/").send("\x1a").wait("Stopped");
    pty.send("fg\n").wait("Step 84/").send(RIGHT).wait("Step 85/").send("q").wait("status 0");
}

#[test]
fn ctrl_z_carries_on_where_no_shell_could_resume() {
    let mut pty = open("--step 84", SMALL);
    let entries = |pty: &Pty| String::from_utf8_lossy(&pty.bytes).matches("\x1b[?1049h").count();
    pty.send("\x1a").wait_until("the screen again", |pty| entries(pty) == 2).send(RIGHT).wait("Step 85/");
}

#[test]
fn a_stop_from_outside_restores_the_terminal_too() {
    let mut pty = open("--step 84", SMALL);
    signal(&pty, Signal::TSTP);
    pty.wait_until("a restored terminal", is_restored);
    pty.wait_until("the screen again", |pty| {
        signal(pty, Signal::CONT);
        pty.text().contains("Step 84/")
    });
    pty.send(RIGHT).wait("Step 85/");
}

#[test]
fn it_ends_when_the_terminal_goes_away_even_in_a_long_jump_and_with_no_signal() {
    for controlling in [true, false] {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = queens("24");
        command.set_controlling_tty(controlling);
        let mut child = pair.slave.spawn_command(command).unwrap();
        let mut reader = pair.master.try_clone_reader().unwrap();
        let mut writer = pair.master.take_writer().unwrap();
        // Only the cells that change are sent, so a word may be whole on the screen and not in the bytes.
        let mut parser = vt100::Parser::default();
        let mut read_until = |text: &str| {
            while !parser.screen().contents().contains(text) {
                let mut chunk = [0; 4096];
                let length = reader.read(&mut chunk).unwrap();
                parser.process(&chunk[..length]);
            }
        };
        read_until("Step");
        writer.write_all(b"g900000000000000\r").unwrap();
        read_until("Working");
        drop((reader, writer, pair));
        let ended = (0..3000).any(|_| {
            std::thread::sleep(Duration::from_millis(10));
            child.try_wait().unwrap().is_some()
        });
        if !ended {
            _ = kill_process(Pid::from_raw(child.process_id().unwrap() as i32).unwrap(), Signal::KILL);
        }
        assert!(ended, "controlling: {controlling}");
    }
}
