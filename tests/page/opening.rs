//! The page opens: in each browser, at any address, and with a reason where it cannot.

use serde_json::json;

use crate::QUEENS;
use crate::browser::{Browser, LAPTOP, PAGE};

fn every_screen_works(mut page: Browser) {
    page.open("").wait("Step 0/17,868").press("]").wait("solutions 1/92").until(&format!("{QUEENS} == 8"));
    page.until("said.textContent.includes('every row has a queen') && said.getAttribute('aria-live') == 'polite'");
    page.press("2 d o").until(&format!("{QUEENS} == 12 * 8"));
    page.tap("Play").wait("Queens 0/8").tap_square(8, 2.5, 5.5).wait("Queens 1/8");
    page.press("4 End").wait("Fewest first wins").press("5").wait("seed");
    page.press("1 g").until("document.activeElement.id == 'field'").press("1 Enter").wait("Step 1/");
    page.press("p ArrowRight").wait("Where in row 1").tap("Column 2").wait("score 1/1");
    page.reload().wait("score 1/1").press("3").wait("Queens 1/8");
    page.press("T").wait("Tour 1/9").press("Escape ?");
    let menu = page.wait("queens debug").text();
    assert!(menu.contains("copy a link") && !menu.contains("suspend") && !menu.contains("F9"));
    page.until("performance.getEntriesByType('resource').length == 0");
}

#[test]
#[ignore = "needs Chromium and web/build"]
fn one_small_file_works_in_chromium() {
    assert!(std::fs::metadata(PAGE).unwrap().len() < 2_000_000);
    every_screen_works(Browser::chromium(LAPTOP));
}

#[test]
#[ignore = "needs Firefox and web/build"]
fn it_works_in_firefox() {
    every_screen_works(Browser::named("firefox", LAPTOP));
}

#[test]
#[ignore = "needs WebKit's driver, Xvfb and web/build"]
fn it_works_in_webkit() {
    every_screen_works(Browser::named("webkit", LAPTOP));
}

#[test]
#[ignore = "needs a browser and web/build"]
fn the_address_holds_the_view_and_a_wrong_one_is_told_as_text() {
    let mut page = Browser::any(LAPTOP);
    page.open("utm_source=mail&n=4&step=31&lang=zh&fbclid=x").wait("第 31 步（共 78 步）").press("ArrowLeft o");
    let query = "n=4&step=30&tree&zoom=boards&lang=zh";
    page.until(&format!("location.search == '?{query}'"));
    page.open(query).wait("第 30 步（共 78 步）").until(&format!("{QUEENS} == 36"));
    page.open("n=4&step=30&tree=false&zoom=boards&predict=0")
        .wait("Step 30/78")
        .until("app.classList.contains('square')");
    page.open("lesson=smarter&stop=2").wait("Giving up early").press("PageDown");
    page.until("location.search == '?lesson=smarter&stop=3'");
    page.open("n=8&play&speed=20").until("location.search.includes('step=')").wait("pause");

    page.open("lesson=smarter&stop=0").wait("give a whole number from 1 to 1").wait(" 1/");
    assert!(!page.open("solution=0").wait("from 1").text().contains("18,446"));
    page.open("n=4&step=79&lang=zh").wait("没有第 79 步");
    page.open("n=33").wait("'33' is not valid for N").press("L").wait("8 皇后");
    page.drop_file("a.md", "## a\n`queens 4 --step 99`").wait("a.md 第 2 行：没有第 99 步");
    page.open("theme=<img src=x onerror=alert(1)>").wait("'<img src=x onerror=alert(1)>' is not valid for --theme");
    assert_eq!(page.run("document.images.length"), 0);
}

#[test]
#[ignore = "needs Chromium and web/build"]
fn where_it_cannot_start_it_says_what_it_needs_and_that_is_enough() {
    let mut page = Browser::chromium(LAPTOP);
    let html = std::fs::read_to_string(PAGE).unwrap();
    let needed = html.split_once("<p><code>").unwrap().1.split_once("</code>").unwrap().0;
    for (policy, shown) in [
        (needed.to_owned(), "Step 0/"),
        (needed.replace("'wasm-unsafe-eval'", ""), "content security policy"),
        (String::new(), "content security policy"),
    ] {
        let meta =
            format!("<head><meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; {policy}\">");
        let file = page.folder.path().join("guarded.html");
        std::fs::write(&file, html.replacen("<head>", &meta, 1)).unwrap();
        page.go_to("about:blank").go_to(&format!("file://{}", file.display())).wait(shown);
    }
    page.call("Emulation.setScriptExecutionDisabled", json!({"value": true}));
    page.go_to(&format!("file://{PAGE}")).wait("with JavaScript on").wait("开启 JavaScript");
}

#[test]
#[ignore = "needs Chromium and web/build"]
fn it_follows_the_language_and_the_wish_for_less_motion_and_leaves_the_browser_its_keys() {
    let mut page = Browser::chromium(LAPTOP);
    page.call("Emulation.setUserAgentOverride", json!({"userAgent": "test", "acceptLanguage": "zh-CN"}));
    page.open("step=84").wait("8 皇后").press("K").wait("已复制");
    page.until("navigator.clipboard.readText().then(text => text.endsWith('?n=8&step=84&lang=zh'))");

    // Whether a step asks for more frames after its first.
    let moves = |page: &mut Browser| {
        page.open("n=4&step=3").wait("第 3 步");
        // A step that follows the last board closely is not moved through.
        page.run("new Promise(done => requestAnimationFrame(() => setTimeout(done, 500)))");
        page.run("{ const own = wakeIn; wakeIn = due => own(due) ?? (slider.textContent.includes('第 4 步') && (window.moves ??= due !== null)) }");
        page.press("ArrowRight").until("window.moves !== undefined").run("moves")
    };
    assert_eq!(moves(&mut page), true);
    page.call(
        "Emulation.setEmulatedMedia",
        json!({"features": [{"name": "prefers-reduced-motion", "value": "reduce"}]}),
    );
    assert_eq!(moves(&mut page), false);

    for (key, is_left_to_browser) in [
        ("key: 'l', ctrlKey: true", true),
        ("key: 'ArrowLeft', altKey: true", true),
        ("key: 'F5', ctrlKey: true", true),
        ("key: 'F5'", false),
        ("key: 'Tab'", true),
        ("key: ' '", false),
    ] {
        let press = format!(
            "document.body.dispatchEvent(new KeyboardEvent('keydown', {{{key}, bubbles: true, cancelable: true}}))"
        );
        assert_eq!(page.run(&press), is_left_to_browser, "{key}");
    }
}

#[test]
#[ignore = "needs a browser and web/build"]
fn the_stars_of_a_tree_can_be_counted_and_pressed() {
    const CLEAR_STARS: &str = "(() => {
        const frame = figure.getBoundingClientRect();
        const stars = [...figure.querySelectorAll('use[*|href=\"#star\"]')].map(star => star.getBoundingClientRect());
        const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
        const isInside = star => star.left >= frame.left && star.right <= frame.right && star.bottom <= frame.bottom;
        return stars.filter(star => isInside(star) && !stars.some(other => other !== star && meet(star, other))).length;
    })()";
    let mut page = Browser::any(LAPTOP);
    for (query, stars) in [("n=8&step=17868&tree&zoom=outline", 92), ("n=4&step=78&tree", 2), ("n=4&step=31&tree", 1)] {
        page.open(query).until(&format!("{CLEAR_STARS} == {stars}"));
    }

    const LOWEST_STAR: &str = "[...figure.querySelectorAll('use[*|href=\"#star\"]')]
        .sort((a, b) => b.getBoundingClientRect().top - a.getBoundingClientRect().top)[0]";
    let star = page.open("n=8&tree&zoom=outline").spot(LOWEST_STAR, 0.5, 0.5);
    page.tap_at(star).wait("Every row now has a queen");
}

#[test]
#[ignore = "needs a browser and web/build"]
fn what_is_changed_piece_by_piece_is_what_the_browser_would_read_whole() {
    // Keeps the last HTML, and says whether the page is the browser's own reading of it.
    const WATCH: &str = "{ const own = showBody; showBody = html => own(window.sent = html) }
        window.isFaithful = () => {
            const whole = document.createElement('div');
            whole.innerHTML = sent.replaceAll('xlink:', '');
            whole.querySelectorAll('tbody').forEach(body => body.replaceWith(...body.children));
            return whole.firstChild.isEqualNode(app);
        }";
    let mut page = Browser::any(LAPTOP);
    page.open("n=6&step=20").wait("Step 20/").run(WATCH);
    let lesson = "## One & <two>\n`queens 4`\n\n| a | \"b\" |\n| - | - |\n| `x < y` | **&amp;** |\n\n```\n<b>\n```";
    page.drop_file("a.md", lesson).wait("One & <two>").until("isFaithful()").press("Escape");
    for key in
        "ArrowRight ] o z z o p ArrowRight Enter p 2 ArrowRight o d 3 Enter ArrowDown Enter 4 End 5 L 1".split(' ')
    {
        page.press(key).until("isFaithful()");
    }
    // As a browser's translation does.
    page.run("document.querySelector('.sentence').lastChild.replaceWith(document.createElement('font'))");
    page.press("ArrowLeft").until("isFaithful()");
}

#[test]
#[ignore = "needs a browser and web/build"]
fn a_double_click_opens_a_thumbnail() {
    let mut page = Browser::any(LAPTOP);
    let thumbnail = page.open("screen=solutions&gallery").wait("92 solutions").spot("figure", 0.53, 0.4);
    page.run("DOUBLE_TAP.time = 1e9");
    page.tap_quickly(thumbnail)
        .wait_gone("Solution 1/92")
        .tap_quickly(thumbnail)
        .until("app.classList.contains('square')");
}
