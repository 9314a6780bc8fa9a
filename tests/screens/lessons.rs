//! Lessons: giving one with a clicker, leaving the script, and making one.

use std::fs;

use tempfile::TempDir;

use crate::pty::*;
use crate::{SMALL, open, open_in_folder, queens, start};

const PROJECTOR: (u16, u16) = (100, 30);

fn give(text: &str, size: (u16, u16)) -> (Pty, TempDir) {
    let (mut command, folder) = (queens("lesson a.md"), tempfile::tempdir().unwrap());
    fs::write(folder.path().join("a.md"), text).unwrap();
    command.cwd(folder.path());
    (start(command, size), folder)
}

/// Presses the clicker's next button until `text` shows, and returns every screen on the way.
fn click_until(pty: &mut Pty, text: &str) -> String {
    let mut seen = pty.text();
    for _ in 0..100 {
        if format!("\n{}", pty.text()).contains(text) {
            return seen;
        }
        // Ctrl-L repaints, which tells that the press before it has been dealt with.
        let written = pty.bytes.len();
        let is_repainted = |pty: &Pty| {
            pty.bytes[written..].windows(4).any(|code| code == b"\x1b[2J") && pty.bytes.ends_with(FRAME_END)
        };
        seen += &pty.send(&format!("{PAGE_DOWN}\x0c")).wait_until("a repaint", is_repainted).text();
    }
    panic!("never came to {text}:\n{}", pty.text())
}

#[test]
fn a_clicker_alone_gives_every_built_in_lesson_to_its_end() {
    let listing = String::from_utf8(
        assert_cmd::cargo::cargo_bin_cmd!("queens").args(["lesson", "--lang", "en"]).output().unwrap().stdout,
    )
    .unwrap();
    for line in listing.lines().take_while(|line| !line.is_empty()) {
        let name = line.split(' ').next().unwrap();
        let stops: usize = line.rsplit('(').next().unwrap().split(' ').next().unwrap().parse().unwrap();
        for (lang, size) in [("en", PROJECTOR), ("zh", SMALL)] {
            let seen =
                click_until(&mut open(&format!("lesson {name} --lang {lang}"), size), &format!(" {stops}/{stops} "));
            assert!((1..=stops).all(|stop| seen.contains(&format!(" {stop}/{stops} "))), "{name} in {lang}");
        }
    }
}

/// A line of a lesson, which plays as fast as it can if it plays at all.
fn flat_out(line: &str) -> String {
    if !line.starts_with("`queens") || !line.contains("--to ") {
        return format!("{line}\n");
    }
    let mut words: Vec<&str> = line.trim_matches('`').split(' ').collect();
    if let Some(at) = words.iter().position(|&word| word == "--speed") {
        words.drain(at..at + 2);
    }
    format!("`{} --speed max`\n", words.join(" "))
}

#[test]
fn the_screens_bear_out_what_the_lessons_say() {
    /// Each stop's heading, with what it shows.
    type Stops<'a> = &'a [(&'a str, &'a [&'a str])];
    let lessons: [(&str, Stops); 3] = [
        (
            "backtracking",
            &[
                ("The safety test: the column", &["she is in the same column"]),
                ("The safety test: the diagonals", &["1 row and 1 column apart"]),
                ("The return", &["back here", "its col is still 2"]),
                ("The base case", &["this is the base case"]),
                ("Depth-first search", &["Step 21/78", "returns to solve(0)"]),
                ("One test, many boards", &["rules out 16 boards"]),
                ("What is left", &["ruled out 254", "placed 16 · conflicts 44"]),
                ("Pruning with eight queens", &["rules out 262,144 boards"]),
                ("A thousand times less work", &["placed 2,056 · conflicts 13,664"]),
                ("The missing undo", &["The queen in row 1, column 2 set it, and has been lifted since."]),
                ("It finds nothing", &["found 0 solutions"]),
                ("Answer: N + 1", &["solve(8)"]),
                ("Answer: few branches get there", &["568", "550", "312"]),
            ],
        ),
        (
            "smarter",
            &[
                ("Giving up early", &["Row 2 has no open square left."]),
                ("Twenty queens", &["Placement 199,635"]),
                ("The missed attack", &["MISSED"]),
                ("A fingerprint", &["Solution 2,113/2,113"]),
                ("A small test passes", &["Solution 2/2"]),
                ("A large one fails", &["Solution 5,242/5,242"]),
                ("The first difference", &["They part at step 21."]),
            ],
        ),
        (
            "repair",
            &[
                ("How bad is a board?", &["h = 17"]),
                ("Hill climbing", &["Step 4/4", "h = 2", "PLATEAU"]),
                ("A local minimum", &["h = 1", "LOCAL MINIMUM"]),
                ("Seven repairs", &["after 7 moves"]),
                ("A million queens", &["after 62 moves"]),
            ],
        ),
    ];
    for (name, stops) in lessons {
        let text = fs::read_to_string(format!("{}/assets/lessons/{name}.en.md", env!("CARGO_MANIFEST_DIR"))).unwrap();
        let (mut pty, _folder) = give(&text.lines().map(flat_out).collect::<String>(), (140, 36));
        for (heading, claims) in stops {
            click_until(&mut pty, &format!("\n {heading}  "));
            claims.iter().for_each(|claim| _ = pty.wait(claim));
        }
    }
}

#[test]
fn long_remarks_take_pages_and_none_is_skipped() {
    let words: Vec<String> = (100..400).map(|word| format!("w{word}")).collect();
    let (mut pty, _folder) = give(&format!("## Long\n`queens 4`\n\n{}\n## Next", words.join(" ")), SMALL);
    let seen = click_until(pty.wait("more ▸"), " Next  ");
    assert!(words.iter().all(|word| seen.contains(word)));
    pty.send(PAGE_DOWN).wait("This is the last stop.").send(PAGE_UP).wait("w100");
}

#[test]
fn a_table_has_columns_and_a_block_of_code_stays_on_one_page() {
    let code: String = (1..=9).map(|line| format!("line{line}\n")).collect();
    let table = "| N | solutions |\n|--|--:|\n| 10 | 724 |";
    let (mut pty, _folder) = give(&format!("## a\n`queens 4`\n\nWords.\n\n{table}\n\n```\n{code}```"), SMALL);
    assert!(!pty.wait("N   solutions").wait("10        724").text().contains("line1"));
    pty.send(PAGE_DOWN).wait("line1").wait("line8").wait("Step 0/");
}

#[test]
fn the_teacher_leaves_the_script_and_comes_back_with_one_key() {
    let (mut pty, _folder) =
        give("## One\n`queens 4 --step 9 --code python`\n## Two\n`queens 5 --step 3`\n\x1b]0;x\x07", PROJECTOR);
    pty.wait("def solve")
        .send("]")
        .wait("Outside the lesson")
        .send(RIGHT)
        .wait("Step 32/78")
        .send(">2")
        .wait("Solution 1/10");
    pty.send("i")
        .wait("Step 9/78")
        .wait(" One  ")
        .send(ESC)
        .send("i")
        .send(LEFT)
        .wait("Step 8/78")
        .send("0")
        .wait("Step 9/78");
    pty.send("g").wait("Stops").send(DOWN).send("\r").wait("Step 3/").wait("solve(row):").wait("\\u{1b}]0;x");
}

#[test]
fn a_lesson_that_is_saved_is_read_again_and_a_broken_one_leaves_the_last_in_view() {
    let (mut pty, folder) = give("## One\n`queens 4 --step 1`\n## Two\n`queens 4 --step 2`\n", PROJECTOR);
    let path = folder.path().join("a.md");
    pty.send(RIGHT).wait("Step 2/78");
    fs::write(&path, "## New\n## One\n## Two\n`queens 4 --step 31`\n").unwrap();
    pty.wait("Solution 1/2").wait(" 3/3 ");
    fs::write(&path, "## Two\n`queens 4 --step 99`\n").unwrap();
    pty.wait("line 2: there is no step 99").wait("Solution 1/2");
}

#[test]
fn a_key_makes_a_lesson_from_nothing_whose_stops_show_the_same_views() {
    let (mut pty, folder) = open_in_folder("6", PROJECTOR);
    let views = [
        ("yg9\rC", "Step 9/", "void solve"),
        ("o", "Step 9/", "╭"),
        ("2]o", "Solution 4/4", "Class"),
        ("3l\r", "Queens 1/6", "1 solution still"),
        ("4g40\r", "Placement 40/", "Forward checking"),
    ];
    for (at, (keys, sign, _)) in views.into_iter().enumerate() {
        pty.send(keys).wait(sign).send(&format!("a# Remark q{at}\r")).wait("Add it to the lesson");
        let (name, lesson) = if at == 0 { ("week 5", "a new lesson, ") } else { ("", "") };
        pty.send(&format!("{name}\r")).wait(&format!("added to {lesson}week 5.md"));
    }
    pty.send("a\rhomework.py\r").wait("must end in .md");
    let (mut pty, _folder) = give(&fs::read_to_string(folder.path().join("week 5.md")).unwrap(), PROJECTOR);
    for (at, (_, sign, other)) in views.into_iter().enumerate() {
        pty.wait(&format!("# Remark q{at}")).wait(sign).wait(other).send(PAGE_DOWN);
    }
}
