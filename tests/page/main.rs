//! The page that `web/build` makes.

#![cfg(unix)]

mod chromium;

use chromium::{Browser, LAPTOP, PAGE, PHONE};
use serde_json::json;

const QUEENS: &str = "document.querySelectorAll('#pictures use[*|href=\"#queen\"]').length";

#[test]
#[ignore = "needs Chromium and web/build"]
fn one_small_file_has_every_screen_predict_mode_and_the_tour() {
    assert!(std::fs::metadata(PAGE).unwrap().len() < 2_500_000);
    let mut page = Browser::new(LAPTOP);
    page.open("").wait("Step 0/17,868").press("]").wait("Solution 1/92").until(&format!("{QUEENS} == 8"));
    page.until("sentence.textContent.includes('every row has a queen') && sentence.role == 'status'");
    page.press("2 d o").until(&format!("{QUEENS} == 12 * 8")).press("3 Enter").wait("Queens 1/8");
    page.press("4 End").wait("Fewest first wins").press("5").wait("seed");
    page.press("1 Home ArrowRight p ArrowRight").wait("Where in row 1").press("p T").wait("Tour 1/9").press("Escape ?");
    let help = page.wait("queens debug").text();
    assert!(help.contains("copy a link") && !help.contains("Ctrl-Z") && !help.contains("F9"));
    assert_eq!(
        page.run("performance.getEntriesByType('resource').filter(entry => !entry.name.startsWith('blob:')).length"),
        0
    );
}

#[test]
#[ignore = "needs Chromium and web/build"]
fn the_address_holds_the_view_and_a_wrong_one_is_told_as_text() {
    let mut page = Browser::new(LAPTOP);
    page.open("n=4&step=31&lang=zh").wait("第 31/78 步").press("ArrowLeft o K").wait("已复制");
    let query = "n=4&step=30&tree&zoom=boards&lang=zh";
    page.until(&format!("location.search == '?{query}'"))
        .until("navigator.clipboard.readText().then(text => text == location.href)");
    page.open(query).wait("第 30/78 步").until(&format!("{QUEENS} == 36"));
    page.open("lesson=smarter&stop=2")
        .wait("Giving up early")
        .press("PageDown")
        .until("location.search == '?lesson=smarter&stop=3'");

    page.open("n=4&step=79").wait("there is no step 79: this search ends at step 78");
    page.open("n=33").wait("'33' is not valid for N");
    page.open("theme=<img src=x onerror=alert(1)>").wait("'<img src=x onerror=alert(1)>' is not valid for --theme");
    assert_eq!(page.run("document.images.length"), 0);
}

#[test]
#[ignore = "needs Chromium and web/build"]
fn it_follows_the_window_the_language_and_the_wish_for_less_motion() {
    let mut page = Browser::new(LAPTOP);
    page.speak("zh-CN").open("step=84").wait("8 皇后");
    page.run("window.drawn = []; const fill = pen.fillText.bind(pen); pen.fillText = (text, x, ...rest) => { drawn.push([text, x]); fill(text, x, ...rest) }");
    page.resize((900, 600)).until("Math.abs(cells.offsetWidth - 900) < 10 && drawn.some(([text]) => text == '冲')");
    // Each Chinese character is set by itself, in the middle of two cells.
    page.until(
        "drawn.filter(([text]) => /[一-龥]/.test(text)).every(([text, x]) => text.length == 1 && x % cell == 0)",
    );

    // The pictures that one step makes.
    let frames = |page: &mut Browser| {
        page.open("n=4&step=3").wait("3/78");
        page.run("window.frames_ = 0; new MutationObserver(() => frames_++).observe(pictures, {childList: true})");
        page.press("ArrowRight")
            .wait("4/78")
            .run("new Promise(done => setTimeout(() => done(frames_), 600))")
            .as_u64()
            .unwrap()
    };
    page.call(
        "Emulation.setEmulatedMedia",
        json!({"features": [{"name": "prefers-reduced-motion", "value": "reduce"}]}),
    );
    assert_eq!(frames(&mut page), 1);
    page.call("Emulation.setEmulatedMedia", json!({"features": []}));
    assert!(frames(&mut page) > 1);

    let is_left_to_browser = |keys: &str| {
        format!(
            "document.body.dispatchEvent(new KeyboardEvent('keydown', {{{keys}, bubbles: true, cancelable: true}}))"
        )
    };
    for (keys, expected) in [
        ("key: 'l', ctrlKey: true", true),
        ("key: 'ArrowLeft', altKey: true", true),
        ("key: 'F5'", true),
        ("key: 'Tab'", true),
        ("key: ' '", false),
    ] {
        assert_eq!(page.run(&is_left_to_browser(keys)), expected, "{keys}");
    }
}

#[test]
#[ignore = "needs Chromium and web/build"]
fn a_phone_needs_no_keyboard() {
    let mut page = Browser::new(PHONE);
    let board = "document.querySelector('#pictures svg rect')";
    page.open("").until(&format!("(box => box.top < 60 && box.width > 320)({board}.getBoundingClientRect())"));
    page.until("[...document.querySelectorAll('button, select')].every(button => button.offsetWidth >= 44 && button.offsetHeight >= 44)");
    page.until("parseFloat(font) / devicePixelRatio >= 14 && document.documentElement.scrollWidth <= 390");
    page.tap("→step")
        .wait("Step 1/")
        .tap("»solution")
        .wait("Step 982/")
        .tap("⇥screen")
        .tap("→page")
        .wait("Solution 2/92");
    page.tap("⇥screen").wait("Queens 0/8").touch(board, (0.7, 0.3)).wait("row 2, column 5").wait("Queens 1/8");
    page.tap("Ttour").wait("1/9").tap("→next").wait("2/9").tap("×leave the tour").wait("Queens 1/8");
    page.open("step=1").tap("ppredict").tap("→step").wait("Where in row 1").tap("pstop").wait("Step 1/");
}

#[test]
#[ignore = "needs Chromium and web/build"]
fn lessons_are_chosen_opened_or_dropped_and_saving_is_a_download() {
    let mut page = Browser::new(LAPTOP);
    page.open("").run("lessons.value = 'backtracking'; lessons.dispatchEvent(new Event('change'))");
    page.wait("The puzzle").press("PageDown").wait("By hand");

    let path = page.folder.path().join("week5.md");
    std::fs::write(&path, encoding_rs::GBK.encode("## 第一次走入死路\n`queens 4 --step 8`\n\n这时函数该做什么？<b>").0)
        .unwrap();
    let input = page.call("Runtime.evaluate", json!({"expression": "file"}))["result"]["objectId"].take();
    page.call("DOM.setFileInputFiles", json!({"objectId": input, "files": [path]}));
    page.wait("这时函数该做什么？<b>").wait("Step 8/78");

    std::fs::write(&path, "## One\n`queens 4 --step 99`\n").unwrap();
    for kind in ["dragEnter", "dragOver", "drop"] {
        page.call(
            "Input.dispatchDragEvent",
            json!({"type": kind, "x": 300, "y": 300, "data": {"items": [], "files": [path], "dragOperationsMask": 1}}),
        );
    }
    page.wait("week5.md, line 2: there is no step 99").press("e");
    let saved = page.folder.path().join("queens-4-step-8.svg");
    page.wait_until("the download", |_| std::fs::read_to_string(&saved).is_ok_and(|svg| svg.ends_with("</svg>\n")));
}

#[test]
#[ignore = "needs Chromium and web/build"]
fn twelve_queens_work_in_full_and_longer_work_is_declined() {
    let mut page = Browser::new(LAPTOP);
    page.open("n=12").press("End").wait("it found 14,200 solutions").press("H").wait("tries so far, up to");
    page.press("2").wait("use each square").press("H").wait("14,200 solutions in 1,787 classes");
    page.open("n=12&screen=race").press("End").wait("Placement 856,188/856,188");
    page.open("n=18").press("End").wait("too long in a browser").press("ArrowRight").wait("Step 1");
}
