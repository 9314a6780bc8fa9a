//! The panes, the narration, breakpoints, predict mode and the tour.

use crate::pty::*;
use crate::{LARGE, MEDIUM, SMALL, open, open_with};

fn line_with(pty: &mut Pty, text: &str) -> String {
    pty.wait(text).text().lines().find(|line| line.contains(text)).unwrap().to_owned()
}

#[test]
fn the_smallest_screen_has_the_board_the_sentence_and_the_code() {
    for (code, test) in [
        ("pseudo", "if attacked(row, col):"),
        ("c", "if (attacked(row, col))"),
        ("cpp", "if (attacked(row, col))"),
        ("java", "if (attacked(row, col))"),
        ("python", "if attacked(row, col):"),
        ("rust", "if self.attacked(row, col)"),
    ] {
        let mut pty = open(&format!("--step 84 --code {code}"), SMALL);
        pty.wait("Row 4, column 4 is on the diagonal")
            .wait("4 rows and 4 columns apart")
            .wait("solve(4)")
            .wait("col = 4");
        let line = line_with(&mut pty, test);
        assert!(line.contains('▸') && (line.contains("true") || code == "rust"), "{line}");
    }
}

#[test]
fn a_backtrack_gives_its_reason_and_shows_the_return() {
    let mut pty = open("--step 24", LARGE);
    pty.wait("solve(5) found no safe square, so it returns to solve(4).").wait("✗✗✗✗✗✗✗✗");
    assert!(line_with(&mut pty, "solve(row + 1)").contains("returned"));
    pty.send("g983\r").wait("solve(8) has recorded the solution, and returns to solve(7).");
    pty.send("g1\r").send(DOWN).wait("solve(1) has no column left, so it returns to solve(0).");
    pty.wait("6(41)★2");
}

#[test]
fn the_narration_follows_the_coordinates_and_the_flip() {
    let mut pty = open("--step 84", LARGE);
    pty.send("c").wait("Row 5, column 5 is on the diagonal").wait("the queen in row 1");
    pty.send("c").wait("Square e4 is on the diagonal of the queen on a8");
    pty.send("cg1\r").wait("the row below").send("v").wait("the row above");
}

#[test]
fn variables_choose_the_language_the_code_and_the_coordinates() {
    let variables = [("QUEENS_LANG", "zh"), ("QUEENS_CODE", "python"), ("QUEENS_COORDS", "chess")];
    open_with(&variables, "--step 2", MEDIUM).wait("def solve").wait("a7 格与 a8 格的皇后").wait("试 b 列");
    open_with(&[("LANG", "zh_CN.UTF-8")], "", SMALL).wait("8 皇后");
    open_with(&[("LANG", "zh_CN.UTF-8")], "--lang en", SMALL).wait("8 queens");
}

#[test]
fn keys_pick_the_panes_the_listing_and_the_heat_map() {
    let mut pty = open("", MEDIUM);
    pty.send("C").wait("void solve(int row)").send("P\r").wait_gone("void solve").send(ESC).wait("Search tree");
    pty.send(END).send("H").wait("tries so far, up to 568");
}

#[test]
fn breakpoints_stop_playing_in_both_directions() {
    let mut pty = open("--speed max", MEDIUM);
    pty.click_on("record(queen)").wait("Breakpoint set").send(" ").wait("Step 982/").wait("Stopped at a breakpoint");
    pty.send(END).send("r").wait("Step 16,887/");
    pty.send("S").send(UP).send("\r").wait("(0 set)").send(ESC).send(HOME).wait("Step 0/");
    pty.send(&click(23, 4)).wait("stops at row 0, column 1").send(" ").wait("[1, _, _, _, _, _, _, _]").wait("Stopped");
    let mut pty = open("--speed max", SMALL);
    pty.send("S")
        .send(&DOWN.repeat(4))
        .send(LEFT)
        .send("\r")
        .wait("[✓] ◂ row 7")
        .send(ESC)
        .send(" ")
        .wait("Row 7, column 0");
}

#[test]
fn predict_mode_asks_first_gives_nothing_away_and_keeps_score() {
    let mut pty = open("--predict", MEDIUM);
    let asked = pty.send(RIGHT).send(RIGHT).wait("Where in row 1 will the next queen land?").wait("Step 1/").text();
    assert!(!asked.contains("Search tree") && !asked.contains("Call stack"));
    // The one dot below the queen's own row is the timeline's.
    assert_eq!(asked.lines().skip(6).map(|line| line.matches(['●', '•']).count()).sum::<usize>(), 1);
    pty.click_on("Column 2").wait("RIGHT").wait("Step 4/").wait("score 1/1, streak 1");
    pty.send(RIGHT)
        .wait("Is row 2, column 0 safe?")
        .send("y")
        .wait("NOT QUITE")
        .wait("in the column of")
        .wait("score 1/2, streak 0");
    pty.send("g23\r")
        .send(RIGHT)
        .wait("Which queen is lifted next?")
        .send(LEFT)
        .send("\r")
        .wait("RIGHT")
        .wait("Step 24/");
    pty.send("g1\r").send(&RIGHT.repeat(3)).send("\r").wait("You chose column 1, which the queen");
    pty.send("g1\r").send(PAGE_DOWN).wait("YOUR TURN").send(PAGE_DOWN).wait("Step 4/").wait("score 2/3");
    pty.send("g24\r").send(RIGHT).wait("Where in row 4").click_on("Column 3").wait("past column 3 already");
    pty.send("p").wait("You got 2 of 4.");
}

#[test]
fn before_a_question_nothing_says_where_the_loop_goes_on() {
    // Under this strategy the branches to come are the open squares, and so the answers.
    for (args, shown) in [("", true), ("--predict", false)] {
        let mut pty = open(&format!("--strategy forward --step 1 {args}"), MEDIUM);
        assert_eq!(pty.wait("solve(0) 0").wait("Search tree").text().contains("2…"), shown);
    }
    assert!(!open("--predict --step 24", LARGE).wait("returns to solve(4)").text().contains("Next:"));
}

#[test]
fn the_tour_drives_the_screens_and_puts_everything_back() {
    let mut pty = open("10 --step 77", SMALL);
    let before = pty.wait("Step 77/384,412").wait("┴").text();
    pty.send("T").wait("Tour 1/9").wait("Step 0/78").send(&PAGE_DOWN.repeat(5)).wait("Tour 6/9").wait("back here");
    pty.send(RIGHT).wait("Tour 7/9").send(RIGHT).wait("16,777,216").wait("15,720").send(RIGHT).wait("92 solutions");
    pty.send(RIGHT).wait_until("the first screen again", |pty| pty.text() == before);
    pty.send("T").send(RIGHT).wait("Tour 2/9").send(ESC).wait_until("it once more", |pty| pty.text() == before);
    pty.send("A").wait("Max Bezzel").wait("1848");
}

#[test]
fn the_help_scrolls_to_its_end() {
    open("", SMALL)
        .wait("or Shift-T for")
        .send("?")
        .wait("Keys to start with")
        .send(DOWN)
        .wait("step over")
        .send(&DOWN.repeat(20))
        .wait("drags the timeline")
        .send("?")
        .wait("Step 0/");
}

#[test]
fn strategies_and_mistakes_show_in_the_narration_and_the_code() {
    open("4 --strategy forward --step 3", MEDIUM).wait("Row 2 has no open square left.").wait("for col in open(row)");
    let mut pty = open("--mistake one-diagonal --step 6 --code c", SMALL);
    pty.wait("is accepted, but the queen in row 1, column 2").wait("forgets the absolute value");
    assert!(line_with(&mut pty, "if (row-r == col-c)").contains('!'));
    open("--mistake one-diagonal --strategy forward --pin 3,3", SMALL).wait("forward, one-diagonal, 1 pinned");
    open("", MEDIUM).send("yy").send(END).wait("placed 1,360").send("yxxx").send(END).wait("solutions 40,320/");
}

#[test]
fn a_question_comes_with_no_answer_chosen_and_no_values_of_the_last_step() {
    let mut pty = open("6 --predict --step 1", MEDIUM);
    let asked = pty.send(RIGHT).wait("Where in row 1").wait("if attacked(row, col):").text();
    assert!(["col = 0", "  false", "▸ Column", "Your answer"].iter().all(|stale| !asked.contains(stale)), "{asked}");
    pty.send("\r").send(RIGHT).wait("Your answer: column 0").wait("score 0/0");
}

#[test]
fn a_clicker_blanks_the_screen_and_any_key_brings_it_back_unchanged() {
    let mut pty = open("--step 84", SMALL);
    for blank in ["b", ".", "。"] {
        pty.send(blank).wait_until("a blank screen", |pty| pty.text().trim().is_empty());
        assert_eq!(pty.screen().cell(5, 5).unwrap().bgcolor(), vt100::Color::Rgb(0, 0, 0));
        pty.send(PAGE_DOWN).wait("Step 84/");
    }
    assert!(pty.send("b\x03").finish().success());
}

#[test]
fn the_chinese_header_names_strategies_and_mistakes_in_chinese() {
    open("--lang zh --strategy fewest --mistake no-column", MEDIUM).wait("最少剩余值, 漏查同列");
    open("4 --lang zh --strategy forward --step 4", MEDIUM).wait("于是返回到 solve(1)");
}

#[test]
fn the_help_fits_at_120_by_36() {
    for (args, last) in [("", "blocked"), ("--lang zh", "禁用")] {
        assert!(!open(args, MEDIUM).send("??").wait("Ctrl-Z").wait(last).text().contains("▾ "));
    }
}
