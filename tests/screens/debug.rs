//! A student's program on the Search screen.

use std::path::{Path, PathBuf};

use tempfile::TempDir;

use crate::pty::*;
use crate::{LARGE, MEDIUM, SMALL, queens, start};

fn sample(name: &str) -> String {
    std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs").join(name)).unwrap()
}

/// Debugs `text` as a file of this name, with a folder for temporary files beside it.
fn debug(name: &str, text: &str, args: &str, size: (u16, u16)) -> (Pty, PathBuf, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let (path, temporary) = (folder.path().join(name), folder.path().join("tmp"));
    std::fs::write(&path, text).unwrap();
    std::fs::create_dir(&temporary).unwrap();
    let mut command = queens(&format!("debug {} {args}", path.display()));
    command.env("PATH", std::env::var_os("PATH").unwrap());
    command.env("NOTES", folder.path());
    command.env("TMPDIR", temporary);
    command.cwd(folder.path());
    (start(command, size), path, folder)
}

#[test]
fn a_missing_compiler_is_named_on_the_screen_and_a_missing_file_before_it() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/programs/gives_up.js");
    let mut command = queens(&format!("debug {path}"));
    command.env("PATH", "/nowhere");
    start(command, SMALL).wait("Node.js").wait("gives_up.js");
    let mut pty = Pty::spawn(queens("debug nothing.py"), SMALL);
    assert_eq!(pty.finish().exit_code(), 2);
    assert!(pty.text().contains("no such file") && !pty.screen().alternate_screen());
}

#[test]
fn the_footer_and_the_help_offer_only_what_a_program_can_do() {
    let (mut pty, path, _folder) = debug("one.c", &sample("one_based.c"), "--input 6", LARGE);
    pty.wait("RIGHT").send(RIGHT).wait("Step 1/").wait("k=1 i=1");
    for refused in ["attacked()", "Shift-I"] {
        assert!(!pty.text().contains(refused), "{refused}");
    }
    pty.send("??").wait("scroll the code");
    assert!(!pty.text().contains("another language") && !pty.text().contains("predict mode"));
    pty.send(ESC).send("p").wait("only on the built-in search");
    pty.send("5>").wait("9 queens").send("1");

    // A program that does not compile has no steps, so no key for them.
    std::fs::write(&path, "int main(").unwrap();
    pty.wait("run again").send(DOWN).wait("↑ ↓ scroll");
    assert!(!pty.text().contains("Space play"));
}

/// A right program for N = 6, with one piece of its text replaced.
fn with_slip(name: &str, right: &str, wrong: &str) -> String {
    let text = sample(&format!("right/{name}")).replace("SIZE", "6");
    assert!(text.contains(right), "{right}");
    text.replacen(right, wrong, 1)
}

#[test]
fn a_missing_undo_shows_the_flag_and_the_mend_comes_in_three_stages() {
    let text = with_slip("flags.c", "rising[row + col] = 0;", "rising[row + col] = 1;");
    let (mut pty, path, folder) = debug("hw.c", &text, "", LARGE);
    pty.wait("FIRST FAULT").wait("is still 1: line 12 set it").wait("Values in count").wait("rising [");
    pty.send("m").wait("One small edit in `count`");
    assert!(!pty.text().contains("line 16"));
    pty.send("m").wait("The line to change is line 16");
    assert!(!pty.text().contains("+ rising"));
    pty.send("m").wait("- rising[row + col] = 1;").wait("+ rising[row + col] = 0;").send(ESC).wait("FIRST FAULT");
    pty.send("w").wait("Saved");
    assert!(std::fs::read_to_string(folder.path().join("hw-c.html")).unwrap().contains("+ rising[row + col] = 0;"));
    assert_eq!(std::fs::read_to_string(&path).unwrap(), text);
    std::fs::remove_file(&path).unwrap();
    pty.wait("deleted or renamed");
}

#[test]
fn the_safety_test_is_gone_through_with_its_own_values() {
    let (mut pty, _, _folder) = debug("hw.c", &with_slip("from_one.c", "j < k;", "j < k - 1;"), "", LARGE);
    pty.wait("FIRST FAULT").wait("Values in put").send(&RIGHT.repeat(4)).wait("Step 6/").send("s").wait("line 1/10");
    pty.send(&RIGHT.repeat(2)).wait("line 3/10").wait("Values in fits").send(LEFT).wait("line 2/10");
    pty.send(&RIGHT.repeat(2))
        .wait("It looks at `x[1]`, which is 1")
        .wait("k=4 i=2 j=1")
        .send(ESC)
        .wait_gone("is about to run");
}

#[test]
fn the_stack_has_the_depth_that_the_program_really_had() {
    let (mut pty, _, _folder) = debug("hw.c", &sample("awkward/same_row.c"), "", LARGE);
    pty.wait("FIRST FAULT").wait("row=0 col=0");
    assert!(pty.text().matches("put(row=0)").count() == 2 && !pty.text().contains("row=1"), "{}", pty.text());
}

#[test]
fn a_lost_answer_is_shown_beside_what_was_found_and_a_changeable_program_says_so() {
    let (mut pty, path, _folder) = debug("hw.c", &with_slip("from_one.c", "found++", "found = 1"), "", SMALL);
    pty.wait("NOT RIGHT").wait("Found: 4").wait("2 4 6 1 3 5").wait("Total solutions:").wait("│   1 ");
    // Only the run that reads the values has this variable.
    let differs = "n = getenv(\"QUEENS_FROM\") ? 5 : 6; put(1);";
    std::fs::write(&path, with_slip("from_one.c", "put(1);", differs)).unwrap();
    pty.wait("Fixed").send(RIGHT).wait("behaved differently");
}

#[test]
#[ignore = "needs Python, a C++ compiler, a JDK and Node"]
fn values_are_read_in_every_language() {
    let cases = [
        ("sets_and_copies.py", "ups.remove(row + col)", "pass", "is still in `ups`: line 15"),
        ("vectors.cpp", "r < row", "r < row - 1", "at [0 0]"),
        ("Lists.java", " = downs[row - col + N] = false", " = false", "is still true: line 16"),
        ("helper.js", "r = 0; r < row", "r = 1; r < row", "queens [0"),
    ];
    for (name, right, wrong, shown) in cases {
        debug(name, &with_slip(name, right, wrong), "", LARGE).0.wait("FIRST FAULT").wait(shown);
    }
}

#[test]
#[ignore = "needs Python"]
fn the_set_that_was_not_undone_is_named_and_a_hint_needs_no_fix() {
    debug("a.py", &sample("misjudged/one_set_not_undone.py"), "", LARGE).0.wait("11 is still in `diag2`");
    let (mut pty, _, _folder) = debug("a.py", &sample("misjudged/two_bounds.py"), "", LARGE);
    pty.wait("FIRST FAULT").send("m").wait("Start in `is_safe`").wait("Still looking");
}

#[test]
#[ignore = "needs Python"]
fn it_opens_at_the_first_fault_and_follows_the_file() {
    let (mut pty, path, folder) = debug("homework.py", &sample("no_undo.py"), "", MEDIUM);
    pty.wait("FIRST FAULT").wait("row 2, column 1").wait("homework.py").wait("`board[1][2]` is still Q: line 19");
    pty.wait_gone("def safe").send("CC").wait("def safe").send(LEFT).wait_gone("def safe");
    pty.send(HOME).wait("Step 0/").send(RIGHT).wait("places a queen in row 0, column 0").send(DOWN).wait("Skipped");
    pty.send("\r").wait("FIRST FAULT").send("o").wait("z boards").send("oe").wait("Saved");
    pty.send(">").wait("only on the built-in search");
    assert!(
        std::fs::read_dir(folder.path()).unwrap().any(|file| file
            .unwrap()
            .path()
            .extension()
            .is_some_and(|e| e == "svg"))
    );

    std::fs::write(&path, "def solve(:\n").unwrap();
    pty.wait("SyntaxError").wait("def solve(:");
    std::fs::write(&path, sample("count_only.py")).unwrap();
    pty.wait("Fixed").wait("Step 0/17,868").send("]").wait("Step 982/").wait("Solution 1/92").wait("nothing so far");
    pty.send(END).wait_gone("nothing so far");
}

#[test]
#[ignore = "needs a JDK and a C compiler"]
fn a_program_is_drawn_and_told_in_its_own_axes() {
    let (mut pty, _, _folder) = debug("FirstByColumns.java", &sample("FirstByColumns.java"), "", MEDIUM);
    pty.wait("RIGHT")
        .send(&RIGHT.repeat(3))
        .wait("rejects row 1, column 1")
        .send(RIGHT)
        .wait("queen in row 2, column 1");
    let (mut pty, _, _folder) = debug("one.c", &sample("one_based.c"), "--input 6 --lang zh", SMALL);
    pty.wait("正确").send(RIGHT).wait("在第 1 行第 1 列放置皇后");
}

#[test]
#[ignore = "needs Python"]
fn esc_and_every_way_out_end_the_program_and_leave_nothing() {
    for keys in [ESC, "q", "\x03"] {
        let waits =
            "import os, time\nopen(os.environ['NOTES'] + '/pid', 'w').write(str(os.getpid()))\ntime.sleep(600)\n";
        let (mut pty, _, folder) = debug("waits.py", waits, "--time-limit 600 --unconfined", SMALL);
        let pid = || std::fs::read_to_string(folder.path().join("pid")).ok().and_then(|pid| pid.parse().ok());
        pty.wait("Running waits.py").wait_until("its pid", |_| pid().is_some()).send(keys);
        let is_running = || {
            std::fs::read_to_string(format!("/proc/{}/stat", pid().unwrap_or(0u32)))
                .is_ok_and(|stat| !stat.contains(") Z "))
        };
        pty.wait_until("its end", |_| !is_running() && folder.path().join("tmp").read_dir().unwrap().count() == 0);
    }
}

#[test]
#[ignore = "needs Python"]
fn source_and_output_stay_text() {
    let text = format!("# \x1b[2J\nprint('\\x1b]0;title\\x07\\x9b2J')\n{}", sample("count_only.py"));
    let (mut pty, _, _folder) = debug("escapes.py", &text, "", MEDIUM);
    pty.wait("Step 0/17,868").wait("\\u{1b}[2J").send(END).wait("Step 17,868/");
    let written = String::from_utf8_lossy(&pty.bytes).into_owned();
    assert!(!written.contains("\x1b]0;") && !written.contains('\u{9b}'));
}

#[test]
fn the_values_of_a_search_with_no_recursion_are_those_of_the_step_in_view() {
    let text = with_slip("no_recursion.c", "i < k;", "i < k - 1;");
    let (mut pty, _path, _folder) = debug("hw.c", &text, "", LARGE);
    pty.wait("FIRST FAULT").wait("boards 0/").send(RIGHT).send(RIGHT).wait("row 2, column 1").wait("x [0 0 1 ");
}
