//! Searches side by side.

use crate::pty::*;
use crate::{MEDIUM, SMALL, open};

fn figures(pty: &Pty, label: &str) -> Vec<String> {
    let line = pty.text().lines().find(|line| line.contains(label)).unwrap().replace(label, "");
    line.split_whitespace().map(str::to_owned).collect()
}

#[test]
fn end_gives_the_result() {
    for size in [SMALL, MEDIUM] {
        let mut pty = open("--screen race", size);
        pty.send(END).wait("Fewest first wins").wait("Solutions found against queens placed");
        assert_eq!(figures(&pty, "placed for all"), ["2,056", "1,724", "1,360"]);
        assert_eq!(figures(&pty, "placed for 1st"), ["113", "88", "75"]);
        pty.send(LEFT)
            .wait("Placement 2,055/")
            .send(HOME)
            .send("]")
            .wait("Placement 75/")
            .send("]")
            .wait("Placement 88/");
    }
}

#[test]
fn a_race_to_the_first_solution_is_a_key_away_and_the_default_from_20() {
    open("--screen race --speed max", SMALL).send("m ").wait("Placement 113/113").wait("wins");
    open("20 --screen race", SMALL).wait("Race to the first solution").send(END).wait("199,635").wait("wins");
}

#[test]
fn a_tie_is_no_win() {
    let mut pty = open("6 --screen race --goal first", MEDIUM);
    pty.send(END).wait("Forward checking and Fewest first tie, with 27 placements where the plain search needs 31.");
    open("1 --screen race", MEDIUM).send(END).wait("saves nothing");
}

#[test]
fn the_chart_of_a_long_race_grows_with_it() {
    let mut pty = open("14 --screen race --placement 5000", MEDIUM);
    pty.wait(" 5,000 ╯").wait("│ 40 ").send("g5001\r").wait(" 10,000 ╯").send(HOME).wait(" 2,500 ╯");
}

#[test]
fn it_opens_at_the_placement_of_a_step_and_shortens_labels_that_do_not_fit() {
    open("--screen race --solution 1", SMALL).wait("Placement 113/");
    let mut pty = open("--screen race", (44, 20));
    assert_eq!(figures(pty.send(END).wait("◆ fewest ✓"), "all"), ["2,056", "1,724", "1,360"]);
}

#[test]
fn a_faulty_search_runs_until_it_first_differs() {
    let mut pty = open("--screen race --mistake previous-row --play", SMALL);
    pty.wait("They part at step 21.").wait("CONFLICT").wait("MISSED");
}

#[test]
fn with_a_row_blocked_the_search_and_the_race_say_at_once_that_there_is_no_solution() {
    let blocks: String = (0..20).map(|col| format!(" --block 19,{col}")).collect();
    for (screen, key) in [("search", "]"), ("race", "]"), ("race", END)] {
        crate::open(&format!("20 --screen {screen}{blocks}"), crate::MEDIUM)
            .send(key)
            .wait("There is no solution with these");
    }
}
