//! The whole search tree.

use crate::pty::*;
use crate::{LARGE, MEDIUM, SMALL, open};

#[test]
fn all_of_four_queens_fits_and_a_click_goes_to_a_node() {
    let mut pty = open("4 --tree --step 31", MEDIUM);
    let text = pty.wait("Step 31/78").text();
    let queens: usize = [1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4].iter().sum();
    assert_eq!((text.matches('✗').count(), text.matches("▀▀").count()), (44, queens), "{text}");
    let (x, y) = pty.find("16");
    pty.send(&click(x - 2, y)).wait("Step 70/78").send(BACKSPACE).wait("Step 31/78");
    pty.click_on("✗").wait("Step 2/78").send("o").wait("solve(1)");
}

#[test]
fn it_opens_with_the_first_branch_in_view() {
    for n in [8, 10, 12] {
        let mut pty = open(&format!("{n} --tree"), SMALL);
        let (x, y) = pty.find("╭");
        pty.send(&click(x, y + 1)).wait("Step 1/");
    }
}

#[test]
fn a_larger_tree_folds_what_is_done_and_zooms_out_to_its_outline() {
    let mut pty = open("--step 5352", LARGE);
    pty.send("o").wait("(227)★4").wait("(265)★8").send("z").wait("1(265)★8");
    pty.send("z").wait("2,056 placements and 92 solutions").send(END).send("z").wait("(227)★4");
}

#[test]
fn the_tree_is_there_at_any_step_of_any_search() {
    open("12 --step 5000000 --tree --coords one", LARGE)
        .send("z")
        .wait_until("counts", |pty| pty.text().contains(")★500 "));
    for strategy in ["plain", "forward", "fewest"] {
        let mut pty = open(&format!("32 --tree --step 20000 --strategy {strategy}"), SMALL);
        for step in ["Step 20,001", "Step 20,002", "Step 20,003"] {
            pty.send("z").send(RIGHT).wait(step);
        }
    }
}
