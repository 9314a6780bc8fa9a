//! Back, Forward, a reload and the tour lose nothing, in any order.

use std::collections::BTreeSet;

use proptest::prelude::RngExt;
use proptest::test_runner::{RngAlgorithm, TestRng};

use crate::browser::{Browser, LAPTOP};

const SEARCH: usize = 0;
const SOLUTIONS: usize = 1;
const PLAY: usize = 2;
const RACE: usize = 3;
const REPAIR: usize = 4;

/// What the user has done, and so what the page must show.
#[derive(Default)]
struct Work {
    /// How often the right arrow was pressed on each screen.
    steps: [usize; 5],
    queens: BTreeSet<u32>,
    /// The screen of each entry of the history, and the entry that the browser is at.
    entries: Vec<usize>,
    at: usize,
}

impl Work {
    fn screen(&self) -> usize {
        self.entries[self.at]
    }

    fn show(&mut self, screen: usize, page: &mut Browser) {
        page.press(&(screen + 1).to_string());
        if screen != self.screen() {
            self.entries.truncate(self.at + 1);
            self.entries.push(screen);
            self.at += 1;
        }
    }

    fn check(&self, page: &mut Browser) {
        let steps = self.steps[self.screen()];
        page.until(&format!("document.querySelectorAll('#tabs button')[{}].ariaCurrent == 'true'", self.screen()));
        page.wait(&match self.screen() {
            SEARCH => format!("Step {steps}/17,868"),
            SOLUTIONS => format!("Solution {}/92", steps + 1),
            PLAY => format!("Queens {}/8", self.queens.len()),
            RACE => format!("Placement {steps}/"),
            _ => format!("Step {}/", steps.min(1)),
        });
    }
}

#[test]
#[ignore = "needs a browser and web/build"]
fn random_work_outlasts_back_forward_reloads_changes_of_size_and_the_tour() {
    let mut random = TestRng::from_seed(RngAlgorithm::ChaCha, &[48; 32]);
    let mut page = Browser::any(LAPTOP);
    let mut work = Work { entries: vec![SEARCH], ..Work::default() };
    page.open("");
    for _ in 0..150 {
        let screen = work.screen();
        match random.random_range(0..12) {
            0..=2 if screen == PLAY => {
                let row = random.random_range(0..8);
                page.tap_square(8, f64::from(row) + 0.5, 3.5);
                if !work.queens.remove(&row) {
                    work.queens.insert(row);
                }
            }
            0..=2 if screen == REPAIR && work.steps[REPAIR] > 0 => {}
            0..=2 => {
                page.press("ArrowRight");
                work.steps[screen] += 1;
            }
            3..=5 => work.show(random.random_range(0..5), &mut page),
            6 | 7 if work.at == 0 => {
                page.run("history.back()");
                page.until("location.href == 'about:blank'").run("history.forward()");
            }
            6 | 7 => {
                page.run("history.back()");
                work.at -= 1;
            }
            8 if work.at + 1 < work.entries.len() => {
                page.run("history.forward()");
                work.at += 1;
            }
            8 | 9 => _ = page.reload(),
            10 if screen == REPAIR => _ = page.press(">").wait("9 queens").press("Backspace"),
            10 => {
                page.press(">").wait("9 queens");
                work.show(random.random_range(SEARCH..=RACE), &mut page);
                page.press("Backspace");
            }
            _ => {
                page.press("T PageDown PageDown").wait("Tour 3/");
                if random.random() {
                    page.reload().wait("Tour 3/");
                }
                if random.random() {
                    page.press("Escape");
                } else {
                    work.show(random.random_range(0..5), &mut page);
                }
            }
        }
        work.check(&mut page);
    }
    assert!(work.steps[SEARCH] > 0 && work.steps[SOLUTIONS] > 0 && !work.queens.is_empty());
    for screen in SEARCH..=REPAIR {
        work.show(screen, &mut page);
        work.check(&mut page);
    }
}

#[test]
#[ignore = "needs Chromium and web/build"]
fn a_change_of_size_is_no_entry_and_each_link_keeps_its_own_work() {
    // Firefox tells a page that it has kept in memory nothing about a jump over one of its entries.
    let mut page = Browser::chromium(LAPTOP);
    page.open("n=6&step=9").press("3 Enter").wait("Queens 1/6").press("> > 1").wait("Step 0/").tap("undo");
    page.wait("7 queens").tap("undo").wait("6 queens").wait("Step 9/").until("location.search == '?n=6&step=9'");

    page.run("window.isOld = true, location.search = '?n=5&step=7'");
    page.until("!window.isOld").wait("Step 7/").run("history.go(-2)");
    page.wait("Queens 1/6").run("history.back()");
    page.wait("Step 9/").run("history.back()");
    page.until("location.href == 'about:blank'");
}
