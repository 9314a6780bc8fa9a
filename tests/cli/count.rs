//! `queens count`, through the real binary.

use portable_pty::CommandBuilder;

use crate::pty::Pty;
use crate::{QUEENS, printed, run};

fn count(args: &str) -> u128 {
    printed(&format!("count {args}")).strip_suffix('\n').unwrap().parse().unwrap()
}

#[test]
fn one_plain_number() {
    let table = [
        ("1", 1),
        ("3", 0),
        ("8 --distinct", 12),
        ("12 --threads 1", 14_200),
        ("13 --threads 5 --distinct", 9233),
        ("8 --pin a8", 4),
        ("8 --block 0,0 --strategy fewest", 88),
        ("8 --mistake no-diagonal", 40_320),
    ];
    for (args, expected) in table {
        assert_eq!(count(args), expected, "{args}");
    }
}

#[test]
fn every_part_has_some_and_they_add_up() {
    for args in ["13", "14 --distinct", "12 --pin 3,3", "11 --block 5,5 --distinct"] {
        let parts: Vec<u128> = (1..=4).map(|part| count(&format!("{args} --part {part}/4"))).collect();
        assert!(!parts.contains(&0), "{args}: {parts:?}");
        assert_eq!(parts.iter().sum::<u128>(), count(args), "{args}");
    }
}

#[test]
fn a_wrong_value_is_named_with_what_is_allowed() {
    let parts = ["0/4", "5/4", "1/0", "3", "a/b", "-1/2", "1/100001"].map(|value| ("--part", value, "I from 1 to M"));
    let threads = ["0", "-2", "all", "99999999"].map(|value| ("--threads", value, "from 1 to 4,096"));
    for (flag, value, allowed) in parts.into_iter().chain(threads) {
        let (status, stdout, stderr) = run(&format!("count {flag} {value}"));
        assert_eq!((status, stdout.as_str()), (2, ""));
        assert!(stderr.contains(&format!("'{value}' is not valid for {flag}")) && stderr.contains(allowed), "{stderr}");
    }
}

#[test]
fn a_long_count_shows_an_estimate_on_a_terminal() {
    let mut command = CommandBuilder::new(QUEENS);
    command.args(["count", "20", "--pin", "0,0", "--threads", "1", "--lang", "en"]);
    command.env("TERM", "xterm");
    let mut pty = Pty::spawn(command, (80, 24));
    // Windows asks the terminal where its cursor is, and shows nothing until it knows.
    let is_asked = |pty: &Pty| cfg!(windows) && pty.bytes.windows(4).any(|bytes| bytes == b"\x1b[6n");
    if is_asked(pty.wait_until("the estimate", |pty| is_asked(pty) || pty.text().contains(" left"))) {
        pty.send("\x1b[1;1R");
    }
    let shown = pty.wait(" left").text();
    assert!(shown.starts_with('[') && shown.contains("% about "), "{shown}");
}
