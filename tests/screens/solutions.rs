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
    let mut seen = vec![first_thumbnail(pty.wait(" 12"))];
    for (key, number) in [("r", 89), ("m", 4)] {
        let now = first_thumbnail(pty.send(key).wait(&format!("is solution {number}.")));
        assert!(!seen.contains(&now), "{key}");
        seen.push(now);
    }
    pty.send("e").wait("Saved");
    assert!(folder.path().join("queens-8-solution-4.svg").exists());
    pty.send("H").wait("Heat: solutions").wait("o gallery");
}

#[test]
fn classes_are_numbered_from_1_to_12_wherever_they_are_shown() {
    let mut pty = open("--distinct", MEDIUM);
    pty.send("g").wait("Go to class").send("12\r").wait("Solution 18/92").send("g13\r").wait("There is no class 13");
    pty.send("g10\r").wait("Solution 14/92").send(RIGHT).wait("Solution 17/92");
    let text = pty.send("o").wait("o one board").text();
    let numbers =
        text.lines().skip(1).take(32).flat_map(str::split_whitespace).filter_map(|word| word.parse::<u8>().ok());
    assert!(numbers.eq(1..=12), "{text}");
    pty.send("o1g5352\r]]\r").wait("Solution 19 is this one");
}

/// The 92 solutions, in the order of the search.
fn all_92() -> Vec<Vec<usize>> {
    include_str!("../boards/java-arrays.txt").lines().take(92).map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn the_table_has_each_class_in_a_row_under_its_symmetries() {
    let all = all_92();
    let turn = |board: &Vec<usize>| (0..8).map(|col| 7 - board.iter().position(|&c| c == col).unwrap()).collect();
    let mut pty = open("--by-class", SMALL);
    pty.wait("92 = 11 × 8 + 4").wait("first     90°      180°     270°    mirror   + 90°    + 180°   + 270°");
    for first in [1, 2, 5, 6, 7, 8, 9, 10, 11, 14, 17, 18] {
        let mirror: Vec<usize> = all[first - 1].iter().map(|col| 7 - col).collect();
        let turns = |board| std::iter::successors(Some(board), |board| Some(turn(board))).take(4);
        let mut labels = Vec::new();
        for image in turns(all[first - 1].clone()).chain(turns(mirror)) {
            let number = (all.iter().position(|board| *board == image).unwrap() + 1).to_string();
            if labels.contains(&number) {
                labels.push("=".to_owned());
            } else {
                pty.wait(&format!("Solution {number}/92"));
                let text = pty.text();
                assert!(text.lines().any(|line| line.split_whitespace().any(|word| word == number)), "{text}");
                pty.send(RIGHT);
            }
            labels.push(number);
        }
    }
    pty.wait("There is no later class");
    pty.send(UP)
        .send(UP)
        .wait("Solution 55/92")
        .wait("14       38      = 14     = 38      79       55      = 79     = 55");
    pty.wait("A half turn leaves it as it is").send("\r").wait("Class 10/12").wait("+ 270°").wait("C by class");
}

#[test]
fn the_table_scrolls_sideways_where_it_must_and_never_blocks_a_key() {
    let mut pty = open("12 --by-class", SMALL);
    pty.wait("14,200 = 1,765 × 8 + 18 × 4 + 4 × 2").wait("first").send(&RIGHT.repeat(7)).wait("+ 270°");
    open("28 --by-class", SMALL).wait("first").send(DOWN).send("1").wait("Step 0");
}

#[test]
fn the_attacks_are_drawn_for_all_the_queens_or_for_one() {
    let dots = |pty: &Pty| pty.text().chars().filter(|c| ('\u{2801}'..='\u{28ff}').contains(c)).count();
    let mut pty = open("--screen solutions", MEDIUM);
    assert_eq!(dots(pty.wait("Solution 1/92")), 0);
    let all = dots(pty.send("x").wait("No queen's line meets another queen."));
    let one = dots(pty.send(UP).wait("The queen in row 7 attacks"));
    assert!(0 < one && 3 * one < all, "{one} of {all}");
    pty.send(RIGHT).wait("Solution 2/92").wait("row 7").send("x").wait("92 solutions in 12 classes");
}

#[test]
fn a_chosen_square_keeps_its_solutions_and_leaves_the_search_alone() {
    let all = all_92();
    let with = |queens: &[(usize, usize)]| -> Vec<&Vec<usize>> {
        all.iter().filter(|board| queens.iter().all(|&(row, col)| board[row] == col)).collect()
    };
    let mut pty = open("--step 500", MEDIUM);
    pty.send("2slll").wait(&format!("{} solutions have a queen at row 0,", with(&[(0, 3)]).len()));
    pty.send("\r").wait("1 pinned").send("j\r").wait("None of these solutions has a queen at row 1, column 3.");
    let kept = with(&[(0, 3), (1, 1)]);
    pty.send("hh").wait(&format!("{} of these 18 also", kept.len())).send("\rs").wait("2 pinned");
    for (index, board) in (1..).zip(&kept) {
        pty.wait(&format!("Solution {index}/{}", kept.len())).wait(&format!("{board:?}")).send(RIGHT);
    }
    pty.send("1").wait("Step 500/17,868").send("2s\r").wait("1 pinned").send("s").send(DELETE);
    let last = all.iter().position(|board| board == kept[kept.len() - 1]).unwrap() + 1;
    pty.wait(&format!("Solution {last}/92")).send("1").wait("Step 500/17,868");
}

#[test]
fn full_screen_makes_the_board_larger() {
    let board_width = |pty: &Pty| {
        pty.text()
            .lines()
            .find(|line| line.trim_start().starts_with("0  "))
            .map(|line| line.find(" 7").unwrap() - line.find('0').unwrap())
    };
    for (size, square) in [(SMALL, 5), ((100, 30), 7), (LARGE, 13)] {
        let mut pty = open("--screen solutions", size);
        let before = board_width(pty.wait("f full screen"));
        let after = board_width(pty.send("f").wait("leaves full-screen"));
        assert!(before < after && after == Some(7 * square - 1), "{before:?} {after:?}");
    }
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
