//! Paging through the solutions.

use crate::pty::*;
use crate::{LARGE, MEDIUM, SMALL, open, open_in_folder};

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
fn the_gallery_draws_the_image_that_it_saves() {
    let (mut pty, folder) = open_in_folder("--gallery --distinct", SMALL);
    let first_thumbnail = |pty: &Pty| pty.screen().rows_formatted(0, 24).skip(2).take(4).collect::<Vec<_>>();
    let mut seen = vec![first_thumbnail(pty.wait(" 17 "))];
    for (key, number) in [("r", 89), ("m", 4)] {
        let now = first_thumbnail(pty.send(key).wait(&format!("Solution {number}/")).wait(&format!("  {number}  ")));
        assert!(!seen.contains(&now), "{key}");
        seen.push(now);
    }
    pty.send("e").wait("Saved");
    assert!(folder.path().join("queens-8-solution-4.svg").exists());
    pty.send("H").wait("Heat: solutions").wait("o gallery");
}

#[test]
fn among_the_distinct_ones_a_number_leads_to_the_one_that_stands_for_it() {
    let mut pty = open("--distinct", MEDIUM);
    pty.send("g12\r").wait("Solution 12 is this one").wait("Solution 10/92").send(RIGHT).wait("Solution 11/92");
    pty.send("g14\r").wait("Solution 14/92").send(RIGHT).wait("Solution 17/92");
    pty.send("1g5352\r]]\r").wait("Solution 19 is this one");
}

#[test]
fn enter_goes_to_the_step_and_back() {
    let mut pty = open("--screen solutions", SMALL);
    pty.send("g17\r\r").wait("Step 5,352/").send("]\r").wait_gone("Step").wait("Solution 18/92");
    open("--screen solutions --strategy fewest", MEDIUM).send("g17\r\r").wait("Step").wait("[2, 4, 7, 3, 0, 6, 1, 5]");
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
