//! `docs/teaching.md`, acted out: each row of its tables starts a command or presses keys, and says what shows.

use crate::pty::*;
use crate::{LARGE, open};

fn quoted(cell: &str) -> impl Iterator<Item = String> {
    cell.split('`').skip(1).step_by(2).map(|text| text.replace('¦', "|"))
}

fn bytes_of(key: &str) -> &str {
    let named = [
        ("→", RIGHT),
        ("←", LEFT),
        ("↓", DOWN),
        ("↑", UP),
        ("End", END),
        ("Home", HOME),
        ("Enter", "\r"),
        ("Space", " "),
        ("Esc", ESC),
        ("Backspace", BACKSPACE),
    ];
    named.into_iter().find(|(name, _)| *name == key).map_or(key, |(_, bytes)| bytes)
}

#[test]
fn the_lessons_show_what_they_say() {
    let page = include_str!("../../docs/teaching.md").replace("\\|", "¦");
    let (mut pty, mut checked) = (None, 0);
    for row in page.lines().filter(|line| line.starts_with("| `")) {
        let cells: Vec<&str> = row.split('|').collect();
        for action in quoted(cells[1]) {
            match action.strip_prefix("queens") {
                Some(args) => pty = Some(open(args, LARGE)),
                None => _ = pty.as_mut().unwrap().send(bytes_of(&action)),
            }
        }
        for text in quoted(cells[2]) {
            pty.as_mut().unwrap().wait(&text);
            checked += 1;
        }
    }
    assert!(checked > 30, "only {checked} claims were found");
}
