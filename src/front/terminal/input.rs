//! The bytes that a Unix terminal sends, as events and as replies to what we asked.
//!
//! crossterm's reader cannot serve: it drops the reply that tells of sixel, turns kitty's into keys, and after some
//! others swallows every key up to a `c` or a `u`.

use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read};
use std::os::fd::AsFd;
use std::sync::Mutex;
use std::sync::mpsc::Sender;
use std::thread::Builder;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::retry_on_intr;

use super::Message;
use super::pictures::{Reply, note_answer};

const ESC: u8 = 0x1b;
const CTRL_C: u8 = 0x03;
/// How long `ESC` waits for the rest of a sequence before it is the key.
const ESC_WAIT: Timespec = Timespec { tv_sec: 0, tv_nsec: 25_000_000 };
/// What begins a reply that is a string: kitty's, and the terminal's name.
const STRINGS: [&[u8]; 2] = [b"\x1b_G", b"\x1bP>|"];
const PASTE: [&[u8]; 2] = [b"\x1b[200~", b"\x1b[201~"];

/// Held while the terminal is read, which is only ever for bytes that are known to be there.
static READING: Mutex<()> = Mutex::new(());

/// Reads nothing while `stop` runs. A job's processes stop one by one, and the shell may prompt before we have stopped.
pub fn pause_during(stop: fn() -> io::Result<()>) -> io::Result<()> {
    let _paused = READING.lock();
    stop()
}

/// Sends the loop what the terminal sends.
pub fn listen(sender: Sender<Message>) -> io::Result<()> {
    let terminal: File = if io::stdin().is_terminal() {
        io::stdin().as_fd().try_clone_to_owned()?.into()
    } else {
        File::open("/dev/tty")?
    };
    Builder::new().spawn(move || -> Option<()> {
        let mut pending: Vec<u8> = Vec::new();
        loop {
            let Ok(more_may_come) = read_more(&terminal, &mut pending) else {
                return sender.send(Message::Signal(super::unix::Signal::HANG_UP)).ok();
            };
            let mut used = 0;
            while let Some((length, message)) = parse(&pending[used..], more_may_come) {
                used += length;
                if matches!(message, Some(Message::Reply(Reply::Attributes(_)))) {
                    note_answer();
                }
                message.into_iter().try_for_each(|message| sender.send(message)).ok()?;
            }
            pending.drain(..used);
        }
    })?;
    Ok(())
}

/// Waits for bytes and adds them to `pending`; `false` if what is there has waited long enough to be keys.
fn read_more(mut terminal: &File, pending: &mut Vec<u8>) -> io::Result<bool> {
    let wait = |limit: Option<&Timespec>| {
        let mut polled = [PollFd::new(&terminal, PollFlags::IN)];
        retry_on_intr(|| poll(&mut polled, limit)).map(|_| polled[0].revents())
    };
    let events = wait(may_be_keys(pending).then_some(&ESC_WAIT))?;
    if events.is_empty() {
        return Ok(false);
    }
    // macOS cannot poll `/dev/tty`. There the read itself waits, and must not hold up a pause.
    let _reading = (!events.contains(PollFlags::NVAL)).then(|| READING.lock());
    // During a pause the shell may have taken the bytes.
    if !wait(Some(&Timespec::default()))?.is_empty() {
        let mut chunk = [0; 1 << 16];
        match terminal.read(&mut chunk) {
            Ok(0) => return Err(ErrorKind::UnexpectedEof.into()),
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            length => pending.extend(&chunk[..length?]),
        }
    }
    Ok(true)
}

/// Whether these bytes are Esc, or Alt with a key, unless more follow at once and make them a sequence.
fn may_be_keys(bytes: &[u8]) -> bool {
    matches!(bytes, [ESC, b'[' | b'O']) || (!bytes.is_empty() && STRINGS.iter().any(|start| start.starts_with(bytes)))
}

/// The length of the first thing in `bytes`, and its meaning if it has one; `None` until it is whole.
fn parse(bytes: &[u8], more_may_come: bool) -> Option<(usize, Option<Message>)> {
    if let Some(text) = bytes.strip_prefix(PASTE[0]) {
        let Some(end) = text.windows(PASTE[1].len()).position(|window| window == PASTE[1]) else {
            // If the end of a paste is lost, Ctrl-C is still the way out.
            return (text.last() == Some(&CTRL_C)).then(|| (bytes.len() - 1, None));
        };
        let paste = Event::Paste(String::from_utf8_lossy(&text[..end]).into_owned());
        return Some((PASTE[0].len() + end + PASTE[1].len(), Some(Message::Input(Ok(paste)))));
    }
    if let Some(start) = STRINGS.into_iter().find(|start| bytes.starts_with(start)) {
        let end = 1 + bytes[1..].iter().position(u8::is_ascii_control)?;
        let text = String::from_utf8_lossy(&bytes[start.len()..end]).into_owned();
        let reply = if start == STRINGS[0] { Reply::Kitty(text.ends_with(";OK")) } else { Reply::Name(text) };
        let is_closed = bytes[end] == ESC && *bytes.get(end + 1)? == b'\\';
        return Some(if is_closed { (end + 2, Some(Message::Reply(reply))) } else { (end, None) });
    }
    Some(match *bytes {
        _ if may_be_keys(bytes) && more_may_come => return None,
        _ if may_be_keys(bytes) => (1, key(KeyCode::Esc)),
        [] | [ESC, b'[', b'['] => return None,
        // rxvt ends a key with `$` when Shift is held, where the standard wants another byte after that.
        [ESC, b'[', digit @ b'0'..=b'9', b'$', ..] => (4, sequence(&[digit], b'~')),
        [ESC, b'[', tens @ b'0'..=b'9', ones @ b'0'..=b'9', b'$', ..] => (5, sequence(&[tens, ones], b'~')),
        // The Linux console's function keys, and the oldest form of a mouse report.
        [ESC, b'[', b'[', letter @ b'A'..=b'E', ..] => (4, key(KeyCode::F(letter - b'A' + 1))),
        [ESC, b'[', b'M', ..] => {
            let &[button, x, y] = bytes[3..].first_chunk()?;
            (6, mouse([button, x, y].map(|byte| byte.saturating_sub(32).into())))
        }
        [ESC, b'[' | b'O', ..] => {
            let end = 2 + bytes[2..].iter().position(|byte| !(b' '..=b'?').contains(byte))?;
            // A control character, Ctrl-C above all, breaks a sequence off and counts for itself.
            if bytes[end].is_ascii_graphic() { (end + 1, sequence(&bytes[2..end], bytes[end])) } else { (end, None) }
        }
        [byte @ ..0x80, ..] => (1, character(byte.into(), false)),
        _ => {
            let chunk = bytes[..bytes.len().min(4)].utf8_chunks().next()?;
            match chunk.valid().chars().next() {
                Some(c) => (c.len_utf8(), character(c, false)),
                None if chunk.invalid().len() == bytes.len() => return None,
                None => (chunk.invalid().len(), None),
            }
        }
    })
}

/// What `ESC [` with these parameters and this last byte means.
fn sequence(parameters: &[u8], last: u8) -> Option<Message> {
    let text = String::from_utf8_lossy(parameters);
    let numbers: Vec<u16> = text.trim_start_matches(['?', '<']).split(';').map(|n| n.parse().unwrap_or(0)).collect();
    let reply = |reply: Reply| Some(Message::Reply(reply));
    match (parameters.first(), &numbers[..], last) {
        // The release of a key.
        _ if parameters.ends_with(b":3") => None,
        (Some(b'?'), attributes, b'c') => reply(Reply::Attributes(attributes.to_vec())),
        (Some(b'?'), &[1, 0, count], b'S') => reply(Reply::Colours(count)),
        (Some(b'<'), &[button, x, y], b'M') => mouse([button, x, y]),
        (Some(b'?' | b'<' | b'>'), ..) => None,
        (_, &[6, height, width], b't') => reply(Reply::Cell { width, height }),
        (_, &[button, x, y], b'M') => mouse([button.saturating_sub(32), x, y]),
        (_, &[code, ref modifiers @ ..], b'u') => {
            let control = modifiers.first().is_some_and(|held| held.saturating_sub(1) & 4 != 0);
            character(char::from_u32(code.into())?, control)
        }
        (_, _, b'A') => key(KeyCode::Up),
        (_, _, b'B') => key(KeyCode::Down),
        (_, _, b'C') => key(KeyCode::Right),
        (_, _, b'D') => key(KeyCode::Left),
        (_, _, b'Z') => key(KeyCode::BackTab),
        (_, _, b'H') | (_, [1 | 7, ..], b'~') => key(KeyCode::Home),
        (_, _, b'F') | (_, [4 | 8, ..], b'~') => key(KeyCode::End),
        (_, [3, ..], b'~') => key(KeyCode::Delete),
        (_, [5, ..], b'~') => key(KeyCode::PageUp),
        (_, [6, ..], b'~') => key(KeyCode::PageDown),
        (_, &[code @ 11..=15, ..], b'~') => key(KeyCode::F(code as u8 - 10)),
        (_, &[code @ 17..=21, ..], b'~') => key(KeyCode::F(code as u8 - 11)),
        (_, &[code @ 23..=24, ..], b'~') => key(KeyCode::F(code as u8 - 12)),
        (_, [0 | 1, ..], b'P'..=b'S') => key(KeyCode::F(last - b'P' + 1)),
        _ => None,
    }
}

fn key(key: impl Into<KeyEvent>) -> Option<Message> {
    Some(Message::Input(Ok(Event::Key(key.into()))))
}

fn character(c: char, control: bool) -> Option<Message> {
    match c {
        '\x1b' => key(KeyCode::Esc),
        '\r' => key(KeyCode::Enter),
        '\t' => key(KeyCode::Tab),
        '\x7f' => key(KeyCode::Backspace),
        ..' ' => character((c as u8 + b'`').into(), true),
        _ if control => key(KeyEvent::new(KeyCode::Char(c), KeyModifiers::CONTROL)),
        _ => key(KeyCode::Char(c)),
    }
}

/// Releases, and moves with no button held, mean nothing here.
fn mouse([button, x, y]: [u16; 3]) -> Option<Message> {
    const SHIFT_ALT_CONTROL: u16 = 4 | 8 | 16;
    let kind = match button & !SHIFT_ALT_CONTROL {
        0 => MouseEventKind::Down(MouseButton::Left),
        2 => MouseEventKind::Down(MouseButton::Right),
        32 => MouseEventKind::Drag(MouseButton::Left),
        64 => MouseEventKind::ScrollUp,
        65 => MouseEventKind::ScrollDown,
        _ => return None,
    };
    let event =
        MouseEvent { kind, column: x.saturating_sub(1), row: y.saturating_sub(1), modifiers: KeyModifiers::NONE };
    Some(Message::Input(Ok(Event::Mouse(event))))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    /// What `bytes` mean when they come `at_once` at a time.
    fn meanings(bytes: &[u8], at_once: usize) -> Vec<String> {
        let mut pending = Vec::new();
        let mut found = Vec::new();
        for chunk in bytes.chunks(at_once) {
            pending.extend(chunk);
            while let Some((length, message)) = parse(&pending, true) {
                assert!(length > 0);
                pending.drain(..length);
                found.extend(message.map(|message| match message {
                    Message::Input(Ok(Event::Key(key))) => format!("{:?}", key.code),
                    Message::Input(event) => format!("{:?}", event.unwrap()),
                    Message::Reply(reply) => format!("{reply:?}"),
                    _ => unreachable!(),
                }));
            }
        }
        found
    }

    #[test]
    fn keys_and_replies_are_told_apart_however_they_are_cut() {
        let bytes = "\x1b_Gi=1;OK\x1b\\\x1bOC\x1bP>|quit\x1b\\？\x1b[?1;0;16S\x1b[[E\x1b[?62;4c\x1bP\x1b[1;5D\x1b[\x03";
        let expected = [
            "Kitty(true)",
            "Right",
            "Name(\"quit\")",
            "Char('？')",
            "Colours(16)",
            "F(5)",
            "Attributes([62, 4])",
            "Esc",
            "Char('P')",
            "Left",
            "Char('c')",
        ];
        for at_once in 1..bytes.len() {
            assert_eq!(meanings(bytes.as_bytes(), at_once), expected);
        }
    }

    #[test]
    fn all_twelve_function_keys_are_read() {
        let bytes = b"\x1bOP\x1bOQ\x1bOR\x1bOS\x1b[15~\x1b[17~\x1b[18~\x1b[19~\x1b[20~\x1b[21~\x1b[23~\x1b[24~";
        assert_eq!(meanings(bytes, 99), (1..=12).map(|number| format!("F({number})")).collect::<Vec<_>>());
    }

    #[test]
    fn a_key_of_rxvt_that_ends_in_a_dollar_leaves_the_next_key_alone() {
        assert_eq!(meanings(b"\x1b[3$q\x1b[23$r", 1), ["Delete", "Char('q')", "F(11)", "Char('r')"]);
    }

    #[test]
    fn ctrl_c_gets_out_of_a_paste_that_never_ends() {
        assert_eq!(meanings(b"\x1b[200~quit\x03", 1), ["Char('c')"]);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(8), ..ProptestConfig::default() })]

        #[test]
        fn any_bytes_mean_the_same_one_by_one(bytes in prop::collection::vec(prop::sample::select(&b"\x1b\x1b[[O_GP>|\\?<;01MSu~\x03\xe5\xad\x90"[..]), 0..24)) {
            let bytes = [&bytes[..], b"\x03\x03\x03\x03"].concat();
            prop_assert_eq!(meanings(&bytes, 1), meanings(&bytes, 99));
        }
    }
}
