//! The page under a thumb.

use serde_json::json;

use crate::QUEENS;
use crate::browser::{Browser, PHONE, PHONE_ON_ITS_SIDE, SHORT_PHONE, Spot};

/// Whether a finger on the middle of each of these elements would touch it, with no scrolling.
fn are_in_view(selector: &str, count: usize) -> String {
    format!(
        "[...document.querySelectorAll({selector:?})].filter(element => {{
            const {{ left, width, top, bottom }} = element.getBoundingClientRect();
            return [top + 2, bottom - 2].every(y => element.contains(document.elementFromPoint(left + width / 2, y)));
        }}).length == {count}"
    )
}

fn stroke(from: Spot, right: f64, down: f64) -> Vec<Spot> {
    (0..=8).map(|at| Spot { x: from.x + right * f64::from(at) / 8.0, y: from.y + down * f64::from(at) / 8.0 }).collect()
}

#[test]
#[ignore = "needs Chromium and web/build"]
fn at_each_size_the_board_is_large_the_controls_stay_and_every_answer_is_in_view() {
    const CONTROLS: &str =
        "[...document.querySelectorAll('.control')].map(control => control.getBoundingClientRect().toJSON())";
    for device in [PHONE, SHORT_PHONE, PHONE_ON_ITS_SIDE] {
        let mut page = Browser::chromium(device);
        page.open("screen=solutions")
            .until("document.querySelector('#figure rect').getBoundingClientRect().width > 320");
        page.open("step=84").until(&are_in_view("h1, .sentence, .detail, .lines > [aria-current=true]", 4));
        page.until(&are_in_view("#tabs button", 5));
        let controls = page.run(CONTROLS);
        for (tab, sign) in
            [("Solutions", "Solution 1/92"), ("Play", "Queens 0/8"), ("Race", "Placement 0"), ("Repair", "seed")]
        {
            page.tap(tab).wait(sign).until(&are_in_view(".control", 5));
            assert_eq!(page.run(CONTROLS), controls, "{tab} at {device:?}");
            page.until(&format!("document.documentElement.scrollWidth == {}", device.width));
            page.until("[...document.querySelectorAll('#app > * > nav button')].every(b => !b.offsetWidth || Math.min(b.offsetWidth, b.offsetHeight) >= 44)");
            let text = page.text();
            assert!(["Enter", "Space", "Esc", "→", "arrows"].iter().all(|key| !text.contains(key)), "{text}");
        }
        page.open("step=1&predict").tap("step").wait("Where in row 1");
        page.until(&are_in_view("#answers button", 9 + 1)).until(&are_in_view(".aside, .sentence", 2));
        page.tap("Column 2").wait("score 1/1").until(&are_in_view(".aside", 1));
    }
}

#[test]
#[ignore = "needs Chromium and web/build"]
fn a_tap_lands_where_it_is_and_a_swipe_or_a_pinch_is_none() {
    let mut page = Browser::chromium(SHORT_PHONE);
    page.open("screen=play").tap_square(8, 2.95, 0.05).wait("Queens 1/8").tap_square(8, 5.05, 4.95).wait("Queens 2/8");
    page.until("location.search.includes('put=2,0&put=5,4')");
    let middle = page.square(8, 4.0, 4.0);
    page.touch(&[&stroke(middle, 0.0, -120.0)]);
    let beside = Spot { x: middle.x + 150.0, ..middle };
    page.touch(&[&stroke(middle, 40.0, 0.0), &stroke(beside, -40.0, 0.0)]);
    page.tap("undo").wait("Queens 1/8").until("location.search.endsWith('put=2,0')");

    page.open("step=84").wait("CONFLICT");
    let words = page.spot("words", 0.5, 0.8);
    page.touch(&[&stroke(words, 0.0, -80.0)]).until("words.scrollTop > 30").wait("Step 84/");
    page.until("[...document.querySelectorAll('.sentence, .lines span')].every(text => getComputedStyle(text).userSelect != 'none')");
}

#[test]
#[ignore = "needs Chromium and web/build"]
fn a_double_tap_repeats_a_button_but_never_presses_its_successor() {
    let mut page = Browser::chromium(PHONE);
    let step = page.open("").button("step");
    page.tap_quickly(step).wait("Step 1/").tap_quickly(step).wait("Step 2/").tap("back").wait("Step 1/");

    page.open("lesson=tour&stop=9").wait("Tour 9/9");
    // However busy the machine is, the next two taps are a double tap.
    page.run("DOUBLE_TAP.time = 1e9");
    page.tap_quickly(step)
        .wait("Step 0/")
        .tap_quickly(step)
        .tap("Play")
        .wait("Queens 0/8")
        .tap("Search")
        .wait("Step 0/");
}

#[test]
#[ignore = "needs Chromium and web/build"]
fn all_of_the_function_is_in_view_with_the_reason_on_a_short_phone() {
    let mut page = Browser::chromium(SHORT_PHONE);
    page.open("step=84").until(&are_in_view(".sentence, .detail, .lines > :nth-child(-n + 9)", 2 + 9));
}

#[test]
#[ignore = "needs Chromium and web/build"]
fn only_a_slide_moves_the_slider_and_a_quick_pause_pauses() {
    let mut page = Browser::chromium(PHONE);
    let track = page.open("step=84").spot("document.querySelector('.track')", 0.7, 0.2);
    page.tap_quickly(track).touch(&[&stroke(track, 5.0, -90.0)]).tap("step").wait("Step 85/");

    let play = page.button("play");
    page.run("DOUBLE_TAP.time = 1e9");
    page.tap_quickly(play).wait("pause").tap_quickly(play).wait_gone("pause");
}

#[test]
#[ignore = "needs Chromium and web/build"]
fn a_phone_needs_no_keys() {
    let mut page = Browser::chromium(PHONE);
    page.open("")
        .tap("solution")
        .wait("Step 982/")
        .tap("Step 982")
        .until("document.activeElement.inputMode == 'numeric'");
    page.call("Input.insertText", json!({"text": "３１"}));
    page.tap("OK").wait("Step 31/");
    let track = page.spot("document.querySelector('.track')", 0.04, 0.5);
    page.touch(&[&stroke(track, 250.0, 0.0)]).wait("Step 17,868/");

    page.tap("start again").wait("Step 0/").tap("undo").wait("Step 17,868/");

    page.tap("8 queens").until("document.activeElement.inputMode == 'numeric'");
    page.call("Input.insertText", json!({"text": "12"}));
    page.tap("OK").wait("12 queens").tap("Menu").until("dialog.scrollHeight < 900").tap("strategy Plain");
    page.wait("strategy Forward").tap("a smaller board").wait("N 11").tap("full screen");
    page.until("!!document.fullscreenElement && !document.getElementById('tabs')");
    page.tap("leave full screen").until("!document.fullscreenElement && !!document.getElementById('tabs')");

    page.open("step=84").wait_gone("for each queen").tap("go into attacked").wait("for each queen");
    page.open("n=6&pin=0,1").wait("1 pinned").tap("remove the pins").wait_gone("1 pinned");
    page.tap("New here")
        .wait("Tour 1/9")
        .tap_square(4, 1.5, 1.5)
        .tap("next")
        .wait("Tour 2/9")
        .until(&format!("{QUEENS} == 1"));
    page.tap("leave").wait("New here");

    page.tap("Menu").tap("add this view").until("document.activeElement.id == 'field'");
    page.call("Input.imeSetComposition", json!({"text": "huisu", "selectionStart": 5, "selectionEnd": 5}));
    page.call("Input.insertText", json!({"text": "回溯"}));
    page.tap("OK").wait("Add it to the lesson").tap("OK").wait("Save lesson.md");
    page.tap("Menu").tap("lesson.md").until("card.innerText.endsWith('\\n回溯')");
}
