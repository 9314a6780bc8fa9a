//! Moving through the search.

use crate::pty::*;
use crate::{LARGE, MEDIUM, SMALL, open, open_in_folder};

#[test]
fn to_the_first_solution_and_back_a_step_at_a_time() {
    for size in [SMALL, MEDIUM, LARGE] {
        let mut pty = open("", size);
        let first = pty.wait("Step 0/17,868").wait("Press → for the first step").text();
        pty.send(&RIGHT.repeat(982)).wait("Step 982/17,868").wait("Solution 1/92").wait("[0, 4, 7, 5, 2, 6, 1, 3]");
        pty.send(&LEFT.repeat(982)).wait("Step 0/17,868");
        assert_eq!(pty.text(), first);
    }
}

#[test]
fn the_same_in_chinese() {
    for size in [SMALL, MEDIUM, LARGE] {
        let mut pty = open("--lang zh", size);
        pty.wait("8 皇后")
            .send(&PAGE_DOWN.repeat(2))
            .wait("冲突")
            .send("}")
            .wait("第 24 步（共 17,868 步）")
            .wait("回溯");
        pty.send("：5352\r").wait("第 17 个解（共 92 个）").send("【").wait("第 16 个解").send("？").wait("按键");
        pty.send(ESC).wait_gone("按键").send("》").wait("9 皇后").send("L").wait("9 queens");
    }
}

#[test]
fn jumps_land_with_their_counters_and_backspace_retraces_them() {
    let mut pty = open("", MEDIUM);
    pty.send("]]").wait("Solution 2/92").send("g5352\r").wait("Solution 17/92");
    pty.send(END).wait("Step 17,868/17,868").wait("placed 2,056 · conflicts 13,664 · backtracks 2,056");
    pty.send("[").wait("Step 16,887/").send("]").wait("no later solution").wait("Step 16,887/");
    pty.send(BACKSPACE).wait("Step 17,868/").send(BACKSPACE).wait("Step 5,352/").send(HOME).wait("Step 0/");
}

#[test]
fn step_over_says_what_it_skipped_and_step_out_leaves_the_row() {
    let mut pty = open("4 --step 1", MEDIUM);
    pty.send(DOWN).wait("Step 21/78").wait("Skipped 20 steps and 0 solutions. Backspace undoes this.");
    pty.send(RIGHT).send(DOWN).wait("Skipped 17 steps and 1 solution.");
    pty.send("g5\r")
        .wait("Step 5/78")
        .send(UP)
        .wait("Step 9/78")
        .send(UP)
        .wait("Step 21/78")
        .send(UP)
        .wait("Step 78/78");
    pty.send("{").wait("Step 75/78");
}

#[test]
fn it_plays_to_the_end_and_back_to_the_start() {
    let mut pty = open("--speed max", SMALL);
    pty.send(" ").wait("Step 17,868/17,868").wait("found 92 solutions").send("r").wait("Step 0/17,868");
}

#[test]
fn boards_without_a_solution_say_so() {
    for n in [2, 3] {
        let sentence = format!("no solution for {n} queens");
        open(&n.to_string(), SMALL).send(END).wait(&sentence).send("2").wait_gone("Step").wait(&sentence);
        open(&n.to_string(), SMALL).send("]").wait(&sentence);
    }
}

#[test]
fn a_long_jump_shows_that_it_is_working_and_yields_to_esc() {
    let mut pty = open("20", SMALL);
    pty.send(END).wait("Working").send(ESC).wait("Cancelled").send(RIGHT).wait("Step 1 ");
    pty.send(END).wait("Working").send("]").wait("Step 4,192,126").wait("Solution 1");
}

#[test]
fn keys_work_while_a_total_is_counted_and_a_hopeless_one_is_not_tried() {
    let mut pty = open("17", SMALL);
    assert!(String::from_utf8_lossy(&pty.send(RIGHT).wait("Step 1").bytes).contains("counting"));
    let mut pty = open("32", SMALL);
    assert!(!pty.send(END).wait("out of reach").text().contains("counting"));
}

#[test]
fn the_mouse_drags_the_timeline_turns_the_wheel_and_clicks_tabs() {
    let mut pty = open("", MEDIUM);
    let (x, y) = pty.find("●─");
    pty.send(&format!("\x1b[<0;{};{}M", x + 20, y + 1)).wait_gone("Step 0/");
    pty.send("\x1b[<32;120;5M\x1b[<0;120;5m").wait("Step 17,868/").send(BACKSPACE).wait("Step 0/");
    pty.send("\x1b[<65;5;5M").wait("Step 1/").click_on("2 Solutions").wait("Solution 1/92");
}

#[test]
fn full_screen_keeps_the_step_the_array_and_the_solution() {
    let mut pty = open("--solution 17", SMALL);
    pty.send(F5)
        .wait_gone("2 Solutions")
        .wait("Step 5,352/17,868")
        .wait("Solution 17/92")
        .wait("[2, 4, 7, 3, 0, 6, 1, 5]");
    pty.send(ESC).wait("2 Solutions").send(ESC).send(ESC).send(PAGE_UP).wait("Step 5,351/");
}

#[test]
fn absurd_numbers_get_a_message() {
    let mut pty = open("--step 5", SMALL);
    pty.send("g17869\r").wait("There is no step 17,869: the last is 17,868.");
    pty.send(&format!("g{}\r", "9".repeat(60))).wait("too large").wait("Step 5/");
}

#[test]
fn what_is_no_whole_number_is_refused_and_not_trimmed_to_one() {
    let mut pty = open("--step 5", SMALL);
    for typed in ["10k", "1.5", "-3", "+3", "1 2", "1,2", "十"] {
        pty.send(&format!("g{typed}\r")).wait(&format!("“{typed}” is not a whole number")).wait("Step 5/");
    }
    pty.send("g\x1b[200~1q0\x1b[201~\r").wait("“1q0” is not");
    pty.send("g10,000\r").wait("Step 10,000/").send("g１２\r").wait("Step 12/");
}

#[test]
fn a_change_made_on_one_screen_is_undone_on_another_and_undoing_it_loses_nothing() {
    let mut pty = open("--step 10000", MEDIUM);
    pty.send("4>").wait("The search starts again").send("1").wait("Step 0/").send(BACKSPACE).wait("Step 10,000/");
    pty.send("4x1").wait("Step 0/").send(&RIGHT.repeat(7)).wait("Step 7/").send(BACKSPACE).wait("Step 10,000/");
    pty.send("x").wait("Step 7/");
}

#[test]
fn choosing_a_screen_ends_the_tour_and_leads_to_the_users_own_work() {
    let mut pty = open("--step 84", MEDIUM);
    pty.send("3\r1T").wait("Tour 1/").send("3").wait("Queens 1/8").wait_gone("Tour");
    pty.send(ESC).send("1").wait("Step 84/");
}

#[test]
fn a_change_of_size_or_of_rules_is_undone_in_its_turn() {
    let mut pty = open("--step 84 --pin 7,3", MEDIUM);
    let before = pty.wait("┴").text();
    pty.send("<g9\ryx").send(DELETE).wait("7 queens").send(&BACKSPACE.repeat(2)).wait("Step 9/").wait("7 queens");
    pty.send(BACKSPACE).wait("Step 0/").send(BACKSPACE).wait("8 queens").wait("Step 84/").wait("1 pinned");
    pty.send(DELETE).wait("are gone").send(BACKSPACE).wait_until("the first screen", |pty| pty.text() == before);
    pty.send(BACKSPACE).wait("no jump");
    open("--screen solutions --solution 17", MEDIUM).send(">").wait("9 queens").send(BACKSPACE).wait("Solution 17/92");
    open("--screen race --placement 99", MEDIUM).send(">").wait("9 queens").send(BACKSPACE).wait("Placement 99/");
    open("--screen play", MEDIUM).send("\r>ll\ruu").wait("Queens 1/8").wait("8 queens");
}

#[test]
fn the_body_of_the_safety_test_is_a_key_away_in_every_language() {
    for code in ["pseudo", "c", "cpp", "java", "python", "rust"] {
        let mut pty = open(&format!("--step 3 --code {code}"), SMALL);
        pty.wait("attacked(")
            .send("I")
            .wait("solve(1) calls attacked(1, 1).")
            .send(RIGHT)
            .wait("takes the queen in row 0, column 0");
        pty.send(RIGHT).wait("she is in another column").wait("c == col").send(&RIGHT.repeat(3)).wait("CONFLICT");
        pty.send("s").wait("s line by line").send(RIGHT).wait("Step 4/");
    }
}

#[test]
fn a_large_board_scrolls_to_the_current_square() {
    open("32 --step 20000", SMALL).wait("▴").wait("▾").wait_until("the current row", |pty| {
        pty.text().lines().any(|line| {
            line.split_once('▸')
                .is_some_and(|(row, _)| row.rsplit(' ').next().unwrap().parse().is_ok_and(|row: u8| row > 16))
        })
    });
}

#[test]
fn a_key_saves_the_board_without_overwriting() {
    let (mut pty, folder) = open_in_folder("--step 84", MEDIUM);
    pty.send("e").wait("queens-8-step-84.svg").send("e").wait("queens-8-step-84-2.svg");
    let svg = std::fs::read_to_string(folder.path().join("queens-8-step-84.svg")).unwrap();
    assert_eq!(svg.matches("href=\"#queen\"").count(), 5, "four that stand, and one struck out");
}

#[test]
fn each_event_colours_its_square() {
    let mut pty = crate::open("4 --full-screen", crate::SMALL);
    let cells = |pty: &Pty, [r, g, b]: [u8; 3]| {
        let board = (0..20).flat_map(|row| (0..80).filter_map(move |col| pty.screen().cell(row, col)));
        board.filter(|cell| cell.bgcolor() == vt100::Color::Rgb(r, g, b)).count()
    };
    let green = [0x6c, 0xc8, 0x88];
    let red = [0xc2, 0x2f, 0x2b];
    let violet = [0x6f, 0x4b, 0xc4];
    for (step, colour) in [(1, green), (2, red), (9, violet)] {
        pty.send(&format!("g{step}\r")).wait(&format!("Step {step}/"));
        assert_eq!(
            [green, red, violet].map(|other| cells(&pty, other) > 0),
            [green, red, violet].map(|other| other == colour)
        );
    }
}
