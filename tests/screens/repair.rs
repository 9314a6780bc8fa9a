//! Local search.

use crate::pty::*;
use crate::{MEDIUM, SMALL, open, open_in_folder};

const TEXTBOOK: &str = "--screen repair --method hill-climbing --start 4,5,6,3,4,5,6,5";

#[test]
fn hill_climbing_shows_the_textbook_s_figure_and_steps_both_ways() {
    let mut pty = open(TEXTBOOK, SMALL);
    let first = pty.wait("h = 17").wait("seed 1").wait("5 Repair").text();
    let on_board = first.lines().flat_map(|line| line.chars().take(35).chain([' '])).collect::<String>();
    assert_eq!(on_board.matches("12").count(), 8, "{first}");
    pty.send(RIGHT).wait("h = 12").send(LEFT).wait_until("the first board", |pty| pty.text() == first);
}

#[test]
fn being_stuck_is_named_and_the_keys_that_it_offers_lead_on() {
    let mut pty = open(TEXTBOOK, MEDIUM);
    pty.send(END).wait("PLATEAU").wait("Press s to allow").wait("Step 4/4");
    pty.send("s").wait("SIDEWAYS").wait("Step 4/18").send(END).wait("SOLVED");
    pty.send("n").wait("seed 2").wait("Step 0/").send(BACKSPACE).wait("seed 1").wait("Step 18/18");
    pty.send("m").wait("Min-conflicts").send("s").wait("always allows");
    open("--screen repair --method hill-climbing --start 7,2,6,3,1,4,0,5", MEDIUM)
        .wait("LOCAL MINIMUM")
        .wait("Press n");
    open("3 --screen repair", MEDIUM).send(END).wait("no solution for 3");
}

#[test]
fn a_million_queens_fill_a_field_and_take_tens_of_repairs() {
    let mut pty = open("1000000 --screen repair", MEDIUM);
    pty.wait("1,000,000 queens").send(RIGHT).wait("50,000 queens placed").send("g20\r").wait("24 attacked").wait("●");
    pty.send(END).wait("after 62 moves").send("m").wait("limit is 200");
    pty.send("nn").wait("seed 3").send("1").wait(" 8 queens").send("5<").wait("100,000 queens");
}

#[test]
fn a_million_is_six_presses_away_and_its_picture_says_so() {
    let (mut pty, folder) = open_in_folder("--screen repair", MEDIUM);
    pty.wait("[ ] N×10").send("]]]]]]").wait("1,000,000 queens").send(END).wait("SOLVED").send("e").wait("Saved");
    let saved = std::fs::read_dir(folder.path()).unwrap().next().unwrap().unwrap();
    let svg = std::fs::read_to_string(saved.path()).unwrap();
    assert!(svg.contains("<title>1,000,000 queens</title>") && !svg.contains(">6</text>"));
    pty.send("[").wait(" 100,000 queens");
}

#[test]
fn it_has_a_size_of_its_own_and_says_that_pins_do_not_hold() {
    let mut pty = open("32 --pin 0,0", SMALL);
    pty.send("5").wait("do not apply here").send(">").wait("50 queens").send("3").wait("32 queens");
}

#[test]
fn options_play_a_stretch_and_a_stop_leads_back_to_it() {
    let (mut pty, folder) = open_in_folder(&format!("{TEXTBOOK} --sideways 9 --seed 2 --to 3 --speed 50"), MEDIUM);
    pty.wait("Step 3/").wait("paused").send("aLook\rmine.md\r").wait("mine.md").wait_gone("Esc");
    let lesson = std::fs::read_to_string(folder.path().join("mine.md")).unwrap();
    let options = "--method hill-climbing --seed 2 --start 4,5,6,3,4,5,6,5 --sideways 9 --step 3";
    assert!(lesson.replace('\'', "").contains(&format!("queens 8 --screen repair {options}")), "{lesson}");
    pty.send("e").wait("queens-8-repair-3");
}
