//! A program in a pseudo-terminal, and the screen that it has drawn. Waits are on conditions, never on the clock.

#![allow(dead_code, reason = "other tests, the benchmark and the README's pictures each use a part of this")]

use std::io::{Read, Write};
use std::num::NonZero;
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};

pub const RIGHT: &str = "\x1b[C";
pub const LEFT: &str = "\x1b[D";
pub const UP: &str = "\x1b[A";
pub const DOWN: &str = "\x1b[B";
pub const HOME: &str = "\x1b[H";
pub const END: &str = "\x1b[F";
pub const PAGE_UP: &str = "\x1b[5~";
pub const PAGE_DOWN: &str = "\x1b[6~";
pub const DELETE: &str = "\x1b[3~";
pub const F5: &str = "\x1b[15~";
pub const BACKSPACE: &str = "\x7f";
/// Esc in a form that the next key cannot run into.
pub const ESC: &str = "\x1b[27u";
pub const FRAME_END: &[u8] = b"\x1b[?2026l";

/// The pixels of a cell, and what a terminal with each protocol for pictures answers at the start.
pub const CELL: (u16, u16) = (9, 18);
pub const KITTY: &str = "\x1b_Gi=1;OK\x1b\\\x1bP>|kitty(0.35)\x1b\\\x1b[6;18;9t\x1b[?62;c";
pub const SIXEL: &str = "\x1b[?1;0;256S\x1b[6;18;9t\x1b[?63;1;4;22c";
pub const ITERM2: &str = "\x1bP>|iTerm2 3.5\x1b\\\x1b[6;18;9t\x1b[?62;4c";

/// How long a condition may take before the test fails.
const PATIENCE: Duration = Duration::from_secs(30);

pub struct Pty {
    pub master: Box<dyn MasterPty + Send>,
    pub child: Box<dyn Child + Send + Sync>,
    /// Every byte that the program has written.
    pub bytes: Vec<u8>,
    /// Whether requests for the terminal's attributes are answered.
    pub answers: bool,
    /// How many of the bytes have been searched for them.
    searched: usize,
    parser: vt100::Parser,
    /// How many of the bytes are on the parser's screen.
    parsed: usize,
    writer: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
}

/// `program` with its arguments, in an environment that says nothing but "a colour terminal, in English".
pub fn command(program: impl AsRef<Path>, args: &str) -> CommandBuilder {
    let mut command = CommandBuilder::new(program.as_ref());
    command.args(args.split_whitespace());
    command.env_clear();
    for (name, value) in [("TERM", "xterm-256color"), ("COLORTERM", "truecolor"), ("LANG", "en_US.UTF-8")] {
        command.env(name, value);
    }
    // Each frame is then final.
    command.env("QUEENS_NO_MOTION", "1");
    command
}

/// A press and a release of the left button on a cell, counted from 0.
pub fn click(x: u16, y: u16) -> String {
    format!("\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m", x + 1, y + 1)
}

/// The emulator needs room for a wide character, even when the program is told of less.
fn cells(count: u16) -> NonZero<u16> {
    NonZero::new(count.max(2)).unwrap()
}

impl Pty {
    pub fn spawn(command: CommandBuilder, (cols, rows): (u16, u16)) -> Self {
        let pair = native_pty_system().openpty(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        let child = pair.slave.spawn_command(command).unwrap();
        let mut reader = pair.master.try_clone_reader().unwrap();
        let (sender, output) = mpsc::channel();
        std::thread::spawn(move || {
            let mut chunk = vec![0; 1 << 16];
            while let Ok(length @ 1..) = reader.read(&mut chunk) {
                _ = sender.send(chunk[..length].to_vec());
            }
        });
        let writer = pair.master.take_writer().unwrap();
        let parser = vt100::Parser::new(cells(rows), cells(cols), 0);
        Self {
            master: pair.master,
            child,
            bytes: Vec::new(),
            answers: false,
            searched: 0,
            parser,
            parsed: 0,
            writer,
            output,
        }
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    /// An empty screen of the same size, to go through the bytes again on.
    pub fn replay(&self) -> vt100::Parser {
        let (rows, cols) = self.screen().size();
        vt100::Parser::new(rows, cols, 0)
    }

    pub fn text(&self) -> String {
        self.screen().rows(0, u16::MAX).collect::<Vec<_>>().join("\n")
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.writer.write_all(keys.as_bytes()).unwrap();
        self.writer.flush().unwrap();
        self
    }

    pub fn resize(&mut self, (cols, rows): (u16, u16)) -> &mut Self {
        self.parser.screen_mut().set_size(cells(rows), cells(cols));
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    /// Takes in what has been written, waiting up to `time` for some; `false` if there was none.
    pub fn receive(&mut self, time: Duration) -> bool {
        let received = self.output.recv_timeout(time).map(|chunk| self.bytes.extend(chunk)).is_ok();
        if self.answers {
            let fresh = &self.bytes[self.searched.saturating_sub(2)..];
            let requests = fresh.windows(3).filter(|window| window == b"\x1b[c").count();
            _ = self.writer.write_all(&b"\x1b[?62c".repeat(requests));
            self.searched = self.bytes.len();
        }
        received
    }

    /// Answers the questions that came with the first frame, and from now on keeps up with the frames.
    pub fn answer_as(&mut self, terminal: &str) -> &mut Self {
        self.answers = true;
        self.searched = self.bytes.len();
        self.send(terminal)
    }

    /// Brings the screen up to the last whole frame, as a terminal with synchronized output would.
    fn parse(&mut self) {
        let fresh = &self.bytes[self.parsed..];
        let last = |mark: &[u8]| fresh.windows(mark.len()).rposition(|window| window == mark);
        let whole = last(b"\x1b[?2026h").filter(|&begun| last(FRAME_END) < Some(begun)).unwrap_or(fresh.len());
        self.parser.process(&fresh[..whole]);
        self.parsed += whole;
    }

    #[track_caller]
    pub fn wait_until(&mut self, what: &str, holds: impl Fn(&Self) -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        loop {
            self.parse();
            if holds(self) {
                return self;
            }
            assert!(Instant::now() < deadline, "never saw {what}:\n{}", self.text());
            self.receive(Duration::from_millis(20));
        }
    }

    #[track_caller]
    pub fn wait(&mut self, text: &str) -> &mut Self {
        self.wait_until(text, |pty| pty.text().contains(text))
    }

    #[track_caller]
    pub fn wait_gone(&mut self, text: &str) -> &mut Self {
        self.wait_until(&format!("the last of {text}"), |pty| !pty.text().contains(text))
    }

    /// The cell at which `text` begins.
    #[track_caller]
    pub fn find(&mut self, text: &str) -> (u16, u16) {
        let screen = self.wait(text).text();
        let place = |(y, line): (usize, &str)| {
            Some((unicode_width::UnicodeWidthStr::width(&line[..line.find(text)?]) as u16, y as u16))
        };
        screen.lines().enumerate().find_map(place).unwrap()
    }

    pub fn click_on(&mut self, text: &str) -> &mut Self {
        let (x, y) = self.find(text);
        self.send(&click(x, y))
    }

    /// Waits for the program to end, and for all that it wrote.
    #[track_caller]
    pub fn finish(&mut self) -> ExitStatus {
        let deadline = Instant::now() + PATIENCE;
        while self.child.try_wait().unwrap().is_none() {
            assert!(Instant::now() < deadline, "it never ended:\n{}", self.text());
            self.receive(Duration::from_millis(5));
        }
        while self.receive(Duration::from_millis(500)) {}
        self.parse();
        self.child.wait().unwrap()
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if self.child.try_wait().is_ok_and(|status| status.is_none()) {
            _ = self.child.kill();
            _ = self.child.wait();
        }
    }
}
