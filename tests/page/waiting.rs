//! Long work goes on beside the page, shows how far it is, and can be stopped.

use crate::browser::{Browser, LAPTOP, PAGE};

#[test]
#[ignore = "needs a browser and web/build"]
fn what_workers_find_is_what_the_terminal_finds() {
    let mut page = Browser::any(LAPTOP);
    page.open("n=12").press("End").wait("it found 14,200 solutions").press("H").wait("tries so far, up to");
    page.press("2").wait("use each square").press("H").wait("14,200 solutions in 1,787 classes");
    page.press("C").wait("14,200 = 1,765 × 8 + 18 × 4 + 4 × 2");
    page.open("n=12&screen=race").press("End").wait("Placement 856,188/856,188");
    page.open("n=14&step=300000000").wait("Step 300,000,000/").press("End").wait("it found 365,596 solutions");
}

#[test]
#[ignore = "needs a browser and web/build"]
fn keys_are_answered_during_long_work_which_can_be_stopped() {
    let mut page = Browser::any(LAPTOP);
    page.open("n=19").press("End").wait("Working").press("L").wait("正在计算").press("L");
    page.tap("stop").wait_gone("Working").until("workers.size == 0").press("ArrowRight").wait("Step 1");
    page.open("n=19&step=999999999999").wait("Working").reload().wait("Working");
    page.until("location.search == '?n=19&step=999999999999'");
    page.open("n=15").press("End").until("working.querySelector('progress').value > 0");
}

#[test]
#[ignore = "needs a browser and web/build"]
fn a_reload_searches_for_nothing_again() {
    let mut page = Browser::any(LAPTOP);
    page.open("n=20&screen=solutions").wait("[0, 2, 4, 1, 3, 12,").press("r").wait_gone("[0, 2, 4, 1, 3, 12,");
    let rotated = page.run("document.querySelector('.sentence code').textContent");
    page.press("5").tap("20 queens").press("1 0 0 0 0 0 0 Enter").wait("1,000,000 queens").press("ArrowRight");
    page.wait("Step 1/").reload();
    assert!(page.text().contains("1,000,000 queens") && page.text().contains("Step 1/"));
    assert_eq!(page.press("2").run("document.querySelector('.sentence code').textContent"), rotated);
}

#[test]
#[ignore = "needs Chromium and web/build"]
fn where_a_site_allows_no_workers_twelve_queens_work_and_longer_work_is_declined() {
    let mut page = Browser::chromium(LAPTOP);
    let file = page.folder.path().join("guarded.html");
    let meta = "<head><meta http-equiv=\"Content-Security-Policy\" content=\"worker-src 'none'\">";
    std::fs::write(&file, std::fs::read_to_string(PAGE).unwrap().replacen("<head>", meta, 1)).unwrap();
    page.go_to(&format!("file://{}?n=12", file.display()))
        .wait("Step 0")
        .press("End")
        .wait("it found 14,200 solutions");
    page.go_to(&format!("file://{}?n=18", file.display())).wait("Step 0").press("End").wait("too long in a browser");
    page.press("ArrowRight").wait("Step 1");
}
