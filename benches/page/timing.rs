//! The measurements, each beside the time that it should stay within.

use std::thread::sleep;
use std::time::Duration;

use crate::browser::{Browser, LAPTOP};

const FRAME_AT_60_HZ: f64 = 1000.0 / 60.0;
const LONGEST_WAIT: f64 = 100.0;

/// Notes when the first board is there, and the time from each key until its frame is laid out.
const STOPWATCH: &str = "window.times = []; let pressed = null;
    addEventListener('keydown', event => pressed = event.timeStamp);
    new MutationObserver(() => {
        if (document.querySelector('#figure rect')) window.firstBoard ??= performance.now();
        document.body?.offsetHeight;
        if (pressed !== null) times.push(performance.now() - pressed);
        pressed = null;
    }).observe(document, {childList: true, characterData: true, subtree: true})";

/// Notes the event that has kept the page's thread longest. A key or a tap may have to wait for any of them.
const LONGEST_EVENT: &str = "{
    window.longest = [0, ''];
    const own = send;
    send = event => {
        const start = performance.now();
        own(event);
        document.body.offsetHeight;
        const time = performance.now() - start;
        if (time > longest[0]) longest = [time, JSON.stringify(event).slice(0, 40)];
    };
}";

pub fn run() {
    let mut page = Browser::chromium(LAPTOP);
    page.call("Page.addScriptToEvaluateOnNewDocument", serde_json::json!({"source": STOPWATCH}));
    // A student's browser is already running, so this one is given time to finish starting.
    sleep(Duration::from_secs(3));
    usual_keys(&mut page);
    longest_waits(&mut page);
}

fn usual_keys(page: &mut Browser) {
    println!("at 1366x768: the first board as a share of a second; key to frame as a share of a frame at 60 Hz");
    for query in ["n=8", "n=8&lines", "n=4&tree", "screen=solutions"] {
        let first = page.open(query).until("window.firstBoard > 0").run("firstBoard").as_f64().unwrap_or(f64::NAN);
        for at in 0..300 {
            sleep(Duration::from_millis(30));
            page.press(if at / 75 % 2 == 0 { "ArrowRight" } else { "ArrowLeft" });
        }
        let times: Vec<f64> =
            serde_json::from_value(page.run("times.sort((one, other) => one - other)")).unwrap_or_default();
        let median = times[times.len() / 2];
        let slow = times[times.len() * 95 / 100];
        let shares = format!("{:.2}; {:.2}, {:.2}", first / 1000.0, median / FRAME_AT_60_HZ, slow / FRAME_AT_60_HZ);
        println!("  {query:<18}{first:.0} ms; median {median:.1} ms, 95th percentile {slow:.1} ms   {shares}");
    }
}

fn longest_waits(page: &mut Browser) {
    const EVERY_VIEW: &str = "] End o z z o H H R R 2 ArrowRight r o o C C x x End 3 H 4 ] End 1 ? Escape";
    println!("the longest wait in going through every view, as a share of {LONGEST_WAIT} ms");
    for n in [8, 12, 14, 16, 18, 20, 24, 32] {
        page.open(&format!("n={n}")).run(LONGEST_EVENT);
        press_slowly(page, EVERY_VIEW);
        report(page, &format!("N = {n}"));
    }
    page.open("screen=repair").run(LONGEST_EVENT);
    press_slowly(page, "] ] ] ] ] ] ]");
    press_slowly(page.wait("10,000,000 queens"), "End Home ArrowRight");
    report(page, "ten million");
    page.open("").run(LONGEST_EVENT);
    for lesson in ["Backtracking", "Smarter", "Repair:"] {
        press_slowly(page.tap("Menu").tap(lesson), "L L End Home");
    }
    report(page, "the lessons");
}

fn press_slowly(page: &mut Browser, keys: &str) {
    for key in keys.split(' ') {
        page.press(key);
        sleep(Duration::from_millis(300));
    }
}

fn report(page: &mut Browser, name: &str) {
    let (time, event): (f64, String) = serde_json::from_value(page.run("longest")).unwrap_or_default();
    println!("  {name:<18}{time:.0} ms   {:.2}   {event}", time / LONGEST_WAIT);
}
