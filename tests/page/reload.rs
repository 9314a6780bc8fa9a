//! A reload loses nothing.

use serde_json::json;

use crate::browser::{Browser, LAPTOP};

#[test]
#[ignore = "needs a browser and web/build"]
fn a_reload_keeps_every_screen_the_score_the_settings_and_full_screen() {
    let mut page = Browser::any(LAPTOP);
    page.open("n=6&step=1")
        .press("p ArrowRight")
        .tap("Column 2")
        .wait("score 1/1")
        .tap_square(6, 5.5, 5.5)
        .wait("Breakpoint set");
    page.press("2 ArrowRight").wait("Solution 2/4").press("3 Enter ArrowRight Enter").wait("share the row");
    page.press("4 ArrowRight").wait("Placement 1/").press("5 ArrowRight").wait("Step 1/").press("t 3 f");
    page.until("app.classList.contains('full')");
    let colours = page.run("document.documentElement.style.cssText");

    page.reload().wait("share the row").wait("Queens 2/6").until("app.classList.contains('full')");
    assert_eq!(page.run("document.documentElement.style.cssText"), colours);
    page.press("u").wait("Queens 1/6").reload().wait("Queens 1/6").press("r").wait("Queens 2/6");
    page.press("1").wait("Step 4/").wait("score 1/1").until("!!figure.querySelector('use[*|href=\"#diamond\"]')");
    page.press("2").wait("Solution 2/4").press("4").wait("Placement 1/").press("5").wait("Step 1/");
}

#[test]
#[ignore = "needs a browser and web/build"]
fn a_reload_that_overtakes_the_history_loses_nothing_and_brings_back_no_other_link() {
    let mut page = Browser::any(LAPTOP);
    let lag = "history.pushState = history.replaceState = () => {}";
    let forget = format!("history.replaceState(null, ''), {lag}");
    page.open("n=6&step=4").run(lag);
    page.press("3").wait("Queens 0/6").reload().wait("Queens 0/6").run(&forget);
    page.press("Enter").wait("Queens 1/6").reload().wait("Queens 1/6");

    // As if the next link were reloaded while it was still on its way.
    page.open("n=5&step=7").run(&format!("instance = null, {forget}"));
    page.reload().wait("5 queens").wait("Step 7/");
}

#[test]
#[ignore = "needs a browser and web/build"]
fn a_reload_keeps_the_tour_a_tour_and_the_teachers_own_lesson_at_its_stop() {
    let mut page = Browser::any(LAPTOP);
    page.open("n=5&step=7").press("T PageDown").wait("Tour 2/9");
    page.reload().wait("Tour 2/9").press("Escape").wait("5 queens").wait("Step 7/");

    let lesson =
        "## One\n`queens 4`\n## Two\n`queens 6 --predict --step 1 --to 12 --theme light`\n## Three\n`queens 7`";
    let own_colours = page.run("document.documentElement.style.cssText");
    page.drop_file("week5.md", lesson).wait("1/3").press("PageDown PageDown").wait("Step 4/");
    page.reload().wait("2/3").wait("Step 4/").press("PageUp").wait("YOUR TURN").wait("2/3");
    page.press("Escape i >").wait("7 queens").reload().wait("7 queens").tap("Back to stop 2/3").wait("6 queens");
    page.press("End").wait("3/3");
    assert_eq!(page.run("document.documentElement.style.cssText"), own_colours);
}

#[test]
#[ignore = "needs a browser and web/build"]
fn a_question_that_was_answered_before_a_reload_does_not_score_again() {
    let mut page = Browser::any(LAPTOP);
    page.open("n=6&step=1&predict&ask").tap("Column 2").wait("score 1/1").reload();
    page.press("ArrowLeft ArrowLeft ArrowLeft ArrowRight").wait("Where in row 1").tap("Column 2");
    page.wait("Step 4/").wait("score 1/1");
}

#[test]
#[ignore = "needs Chromium and web/build"]
fn it_works_where_storage_is_refused() {
    let mut page = Browser::chromium(LAPTOP);
    let refuse = "Object.defineProperty(window, 'sessionStorage', { get() { throw new Error('refused'); } })";
    page.call("Page.addScriptToEvaluateOnNewDocument", json!({"source": refuse}));
    page.open("n=4&step=8").drop_file("a.md", "## One\n`queens 5 --step 3`").wait("One").wait("Step 3/");
    page.until("location.search == '?n=5&step=3'").reload().wait("5 queens").wait("Step 3/");
}
