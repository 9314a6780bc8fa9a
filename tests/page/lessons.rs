//! Giving a lesson in the page, and making one.

use std::fs;

use serde_json::json;

use crate::browser::{Browser, LAPTOP};

fn add_stop(page: &mut Browser, remark: &str, file: &str) {
    page.press("a").wait("Your remark").call("Input.insertText", json!({"text": remark}));
    page.press("Enter").wait("Add it to the lesson").call("Input.insertText", json!({"text": file}));
    page.press("Enter").wait("The stop was added");
}

#[test]
#[ignore = "needs Chromium and web/build"]
fn stops_are_collected_in_the_open_lesson_and_saved_once() {
    let mut page = Browser::chromium(LAPTOP);
    let chosen = page.folder.path().join("chosen/week5.md");
    fs::create_dir(chosen.parent().unwrap()).unwrap();
    fs::write(&chosen, encoding_rs::GBK.encode("## 第一次走入死路\n`queens 4 --step 8`\n\n这时函数该做什么？<b>\n").0)
        .unwrap();
    page.open("").call("Page.enable", json!({}));
    let input = page.call("Runtime.evaluate", json!({"expression": "file"}))["result"]["objectId"].take();
    page.call("DOM.setFileInputFiles", json!({"objectId": input, "files": [chosen]}));
    page.wait("这时函数该做什么？<b>").wait("Step 8/78");

    add_stop(page.press("]").wait("Step 31/78"), "first", "");
    add_stop(page.wait("Back to stop 1/2").reload().press("]").wait("Step 48/78"), "second", "");
    assert!(!page.text().contains("a new lesson"));
    add_stop(&mut page, "elsewhere", "other");
    page.wait("a new lesson, other.md");
    let may_close = "dispatchEvent(new Event('beforeunload', {cancelable: true}))";
    assert_eq!(page.run(may_close), false);
    page.press("i End").wait("second").wait("3/3").tap("Save week5.md").wait_gone("Save week5.md").tap("Save other.md");
    page.until(may_close);

    let folder = page.folder.path().to_owned();
    let saved = |name: &str| fs::read_to_string(folder.join(name)).unwrap_or_default();
    page.wait_until("both downloads", |_| {
        saved("week5.md").ends_with("second\n") && saved("other.md").ends_with("elsewhere\n")
    });
    assert_eq!((saved("week5.md").matches("## ").count(), saved("other.md").matches("## ").count()), (3, 1));
    assert!(!folder.join("week5 (1).md").exists());

    page.drop_file("bad.md", "## One\n`queens 4 --step 99`\n").wait("bad.md, line 2: there is no step 99").press("e");
    page.wait_until("the picture", |_| saved("queens-4-step-48.svg").ends_with("</svg>\n"));
}

#[test]
#[ignore = "needs a browser and web/build"]
fn the_clicker_turns_the_lesson_whatever_has_been_clicked_and_shows_all_of_a_long_remark() {
    let mut page = Browser::any(LAPTOP);
    page.open("").tap("Menu").tap("Backtracking").wait("The puzzle").press("Space").wait("By hand");
    page.tap_square(4, 1.5, 2.5)
        .wait("Queens 2/4")
        .press("PageDown")
        .wait("Try every board")
        .press("PageDown PageDown");
    page.wait("One call for each row").tap_square(4, 3.5, 3.5).tap("next").wait("The rest is the same problem");
    page.press("Enter").wait("The safety test: the column");

    page.drop_file("a.md", &format!("## Long\n`queens 4`\n\n{}## Next", "A line.\n\n".repeat(25))).wait("1/2");
    page.press("PageDown").until("words.scrollTop > 0").wait("1/2").press("PageDown").wait("2/2");
    page.tap("back").wait("1/2").tap("next").until("words.scrollTop > 0").wait("1/2").tap("next").wait("2/2");
    page.tap("Menu").tap("Leave the lesson").wait("Step 0/17,868");
}

#[test]
#[ignore = "needs Chromium and web/build"]
fn one_turn_of_the_wheel_is_one_stop_and_full_screen_is_the_browsers() {
    let mut page = Browser::chromium(LAPTOP);
    let board = page.open("lesson=backtracking&stop=7").wait("7/40").square(4, 2.0, 2.0);
    // However busy the machine is, these are one turn.
    page.run("WHEEL.pause = 1e9");
    for _ in 0..6 {
        page.call(
            "Input.dispatchMouseEvent",
            json!({"type": "mouseWheel", "x": board.x, "y": board.y, "deltaX": 0, "deltaY": 100}),
        );
    }
    page.until("wheel.travelled == 500").wait("8/40").press("f").until("!!document.fullscreenElement");
    page.press("End PageUp PageUp").wait("38/40").press("PageDown").wait("39/40");
    page.until("!!document.fullscreenElement && app.classList.contains('full')").run("document.exitFullscreen()");
    page.until("!app.classList.contains('full')").wait("39/40");
}
