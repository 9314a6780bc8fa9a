//! Every screen, character for character. `INSTA_UPDATE=always cargo test layouts` takes the snapshots anew.

use crate::pty::*;
use crate::{MEDIUM, SMALL, open};

/// What the screen shows after `keys`, once all of `signs` are there, which are the last of its figures to come.
fn snapshot(name: &str, args: &str, keys: &str, signs: &[&str]) {
    for (columns, rows) in [SMALL, MEDIUM] {
        let mut pty = open(args, (columns, rows));
        pty.send(keys);
        for sign in signs {
            pty.wait(sign);
        }
        let text = pty.text();
        let lines: Vec<&str> = text.lines().map(str::trim_end).collect();
        insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
            insta::assert_snapshot!(format!("{name}-{columns}x{rows}"), lines.join("\n"));
        });
    }
}

#[test]
fn search() {
    snapshot("start", "", "", &["┴"]);
    snapshot("conflict", "--step 84", "", &["┴"]);
    snapshot("backtrack-zh", "--step 24 --lang zh", "", &["┴"]);
    snapshot("safety-test", "--step 84", "Illl", &["┴", "line 5/"]);
    snapshot("return", "--step 24 --lines --line 2", "", &["┴"]);
    snapshot("flags", "--step 84 --listing flags", "", &["┴"]);
    snapshot("ruled-out", "4 --step 11 --ruled-out --theme mono", "", &["┴"]);
    snapshot("full-screen", "--solution 1 --full-screen", "", &["/17,868"]);
    snapshot("question", "6 --step 1 --predict --ask", "", &["┴"]);
}

#[test]
fn tree() {
    snapshot("tree", "4 --step 31 --tree", "", &["┴"]);
    snapshot("tree-start", "--tree", "", &[&format!("┴{}", "─".repeat(30))]);
}

#[test]
fn solutions() {
    snapshot("solution", "--screen solutions --solution 14", "", &["Class 10/12", "/92"]);
    snapshot("gallery", "--gallery --distinct", "", &["12 of 92", " 11 "]);
}

#[test]
fn play() {
    snapshot("play", "--screen play --put 0,0 --put 2,2", "", &["for a hint"]);
}

#[test]
fn race() {
    snapshot("race", "--screen race", END, &["wins", " 2,056 ╯"]);
}

#[test]
fn repair() {
    snapshot("repair", "--screen repair --method hill-climbing --start 4,5,6,3,4,5,6,5 --step 1", "", &[]);
    snapshot("field", "1000 --screen repair --step 30", "", &[]);
}

#[test]
fn help() {
    snapshot("first-keys", "4", "?", &["Esc close", "/78"]);
    snapshot("all-keys", "4", "??", &["scroll"]);
}
