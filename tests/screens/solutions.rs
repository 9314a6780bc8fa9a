//! Paging through the solutions.

use crate::pty::*;
use crate::{LARGE, MEDIUM, SMALL, open};

#[test]
fn all_92_in_full_screen() {
    for size in [SMALL, LARGE] {
        let mut pty = open("--screen solutions --full-screen", size);
        for (index, array) in (1..=92).zip(include_str!("../boards/java-arrays.txt").lines()) {
            pty.wait(&format!("Solution {index}/92")).wait(array).send(PAGE_DOWN);
        }
        pty.wait("no later solution");
    }
}

#[test]
fn the_gallery_holds_all_92_and_marks_the_class() {
    let mut pty = open("--screen solutions --solution 14", LARGE);
    let text = pty.send("o").wait("◆ 79").text();
    let numbers =
        text.lines().skip(1).take(52).flat_map(str::split_whitespace).filter_map(|word| word.parse::<u8>().ok());
    assert!(numbers.eq(1..=92));
    assert_eq!(text.matches('◆').count() - text.matches("◆ same class").count(), 3);
    assert!(text.contains("◆ 38") && text.contains("◆ 55"));
    pty.send(DOWN).wait("Solution 28/92").click_on("79").wait("Solution 79/92");
}

#[test]
fn distinct_only_pages_through_the_twelve() {
    let mut pty = open("--screen solutions", MEDIUM);
    pty.send("d").wait("12 of 92");
    for (class, index) in (1..).zip([1, 2, 5, 6, 7, 8, 9, 10, 11, 14, 17, 18]) {
        pty.wait(&format!("Solution {index}/92")).wait(&format!("Class {class}/12")).send(RIGHT);
    }
    pty.send(HOME).wait("Solution 1/92").send(END).wait("Solution 18/92");
}

#[test]
fn rotating_and_mirroring_name_the_result() {
    let mut pty = open("--screen solutions", SMALL);
    pty.send("r").wait("Rotated, solution 1 is solution 89.").wait("[7, 1, 3, 0, 6, 4, 2, 5]");
    pty.send("rrrm").wait("Mirrored, solution 1 is solution 92.").send("}").wait("Solution 2/92");
}

#[test]
fn enter_goes_to_the_step_and_back() {
    let mut pty = open("--screen solutions", SMALL);
    pty.send("g17\r\r").wait("Step 5,352/").send("]\r").wait_gone("Step").wait("Solution 18/92");
    open("--screen solutions --strategy fewest", SMALL).send("g17\r\r").wait("Step").wait("[2, 4, 7, 3, 0, 6, 1, 5]");
}

#[test]
fn the_slide_show_goes_round() {
    open("4 --screen solutions --play --speed 10", SMALL).wait("Solution 2/2").wait("Solution 1/2");
}

#[test]
fn large_boards_page_without_waiting_for_their_total() {
    open("24 --screen solutions", SMALL)
        .wait("Solution 1")
        .send("]")
        .wait("Solution 11")
        .send(LEFT)
        .wait("Solution 10");
    open("16 --screen solutions", SMALL).wait("Solution 1/14,772,512").send(END).wait("Solution 14,772,512/");
}

#[test]
fn a_board_too_large_to_number_by_searching_still_numbers_its_last_solution_and_its_mirror_images() {
    let mut pty = open("18 --screen solutions", SMALL);
    pty.wait("Solution 1").send(END).wait("Solution 666,090,624/").send(LEFT).wait("Solution 666,090,623/");
    pty.send("m").wait("is solution 2.").send("r").wait("Solution ?/").wait("counting").send("{").wait("Solution 1/");
}

#[test]
fn the_heat_map_counts_the_solutions_on_each_square() {
    open("--screen solutions", MEDIUM).send("H").wait("up to 18").wait("16      18      18      16");
}
