//! How soon the page shows its first board, and answers a key, in headless Chromium.
//!
//! `web/build && cargo bench --bench page`

#[cfg(unix)]
#[path = "../../tests/page/browser/mod.rs"]
mod browser;

#[cfg(not(unix))]
fn main() {}

#[cfg(unix)]
fn main() {
    const FRAME_AT_60_HZ: f64 = 1000.0 / 60.0;
    /// Notes when the first board is there, and the time from each key until its frame is laid out.
    const STOPWATCH: &str = "window.times = []; let pressed = null;
        addEventListener('keydown', event => pressed = event.timeStamp);
        new MutationObserver(() => {
            if (document.querySelector('#figure rect')) window.firstBoard ??= performance.now();
            document.body?.offsetHeight;
            if (pressed !== null) times.push(performance.now() - pressed);
            pressed = null;
        }).observe(document, {childList: true, characterData: true, subtree: true})";

    // `cargo test --all-targets` runs this too, without the flag.
    if !std::env::args().any(|arg| arg == "--bench") {
        return;
    }
    let mut page = browser::Browser::chromium(browser::LAPTOP);
    page.call("Page.addScriptToEvaluateOnNewDocument", serde_json::json!({"source": STOPWATCH}));
    // A student's browser is already running, so this one is given time to finish starting.
    std::thread::sleep(std::time::Duration::from_secs(3));
    println!("at 1366x768: the first board as a share of a second; key to frame as a share of a frame at 60 Hz");
    for query in ["n=8", "n=4&tree", "screen=solutions"] {
        let first = page.open(query).until("window.firstBoard > 0").run("firstBoard").as_f64().unwrap_or(f64::NAN);
        for at in 0..300 {
            std::thread::sleep(std::time::Duration::from_millis(30));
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
