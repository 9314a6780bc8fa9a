//! The exported slides and animations, and a class's report, in headless Chromium.

use std::process::Command;

use crate::export::exported;
use crate::programs::{SAMPLES, marked};

/// Loads `page` followed by `script`, and returns what the script has passed to `say`.
fn browse(page: &str, fragment: &str, script: &str) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    let (path, profile) = (folder.path().join("page.html"), folder.path().join("profile"));
    let say = "const say = text => document.body.append('@@' + text + '@@');";
    std::fs::write(&path, format!("{page}<script>{{ {say} {script} }} document.currentScript.remove();</script>"))
        .unwrap();
    let launch = |program| {
        let mut command = Command::new(program);
        command.args(["--headless", "--no-sandbox", "--disable-gpu", "--disable-background-networking", "--dump-dom"]);
        command.arg("--virtual-time-budget=2000");
        command.arg(format!("--user-data-dir={}", profile.display()));
        command.arg(format!("file://{}{fragment}", path.display())).output().ok()
    };
    let output =
        ["chromium", "chromium-browser", "google-chrome"].into_iter().find_map(launch).expect("Chromium is on PATH");
    String::from_utf8(output.stdout).unwrap().split("@@").skip(1).step_by(2).map(str::to_owned).collect()
}

#[test]
#[ignore = "needs Chromium"]
fn slides_page_with_arrows_and_a_clicker() {
    let script =
        "for (const key of ['x', 'ArrowRight', 'PageDown', 'PageUp', 'End', 'ArrowRight', 'Home', 'ArrowLeft']) {
        document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
        const shown = [...document.querySelectorAll('section')].filter(slide => slide.offsetHeight > 0);
        say(shown.map(slide => slide.querySelector('.step').innerText + ' ' + slide.querySelector('h1').innerText));
    }";
    let seen = browse(&exported("a.html", "4 --from 1 --to 31"), "#7", script);
    let steps: Vec<&str> = seen.iter().map(|text| text.split(' ').nth(1).unwrap()).collect();
    assert_eq!(steps, ["7", "8", "9", "8", "31", "31", "1", "1"]);
    assert_eq!(seen[2], "Step 9 solve(2) found no safe square, so it returns to solve(1).");
}

#[test]
#[ignore = "needs Chromium"]
fn every_slide_of_the_lecture_fits_and_a_clicker_shows_all_of_a_long_remark() {
    let overflowing =
        "say(slides.filter((_, at) => (show(at), wordsInView().scrollHeight > wordsInView().clientHeight + 1)).length)";
    assert_eq!(browse(&exported("a.html", "--lesson backtracking"), "", overflowing), ["0"]);

    let script = "wordsInView().append(...Array.from({ length: 60 }, () => document.createElement('br')), 'The end.');
        let presses = 0;
        for (; at === 0; presses++) dispatchEvent(new KeyboardEvent('keydown', { key: 'PageDown' }));
        say(presses > 2);";
    assert_eq!(browse(&exported("a.html", "--lesson tour"), "", script), ["true"]);
}

#[test]
#[ignore = "needs Chromium"]
fn a_held_key_changes_the_address_of_slides_once() {
    let script = "let changes = 0;
        const replace = history.replaceState.bind(history);
        history.replaceState = (...all) => { changes++; replace(...all); };
        for (let press = 0; press < 200; press++) dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowRight' }));
        setTimeout(() => say(changes + location.hash), 1000);";
    assert_eq!(browse(&exported("a.html", "4 --from 1 --to 31"), "", script), ["1#31"]);
}

#[test]
#[ignore = "needs Chromium"]
fn an_animation_shows_one_step_at_a_time_and_starts_again() {
    let svg = exported("a.svg", "4 --from 1 --to 5");
    let script = "const svg = document.querySelector('svg');
        say(new DOMParser().parseFromString(source, 'image/svg+xml').querySelector('parsererror'));
        setTimeout(() => {
            svg.pauseAnimations();
            for (const time of [0.2, 0.7, 1.2, 4.2, 4.7]) {
                svg.setCurrentTime(time);
                const frames = [...svg.querySelectorAll('animate')].map(animation => animation.parentNode);
                const shown = frames.filter(frame => getComputedStyle(frame).display != 'none');
                say(shown.map(frame => frame.textContent.slice(0, 6)));
            }
        }, 100);";
    let script = format!("const source = {}; {script}", serde_json::json!(svg));
    assert_eq!(
        browse(&format!("<body>{svg}"), "", &script),
        ["null", "Step 1", "Step 2", "Step 3", "Step 5", "Step 1"]
    );
}

#[test]
#[ignore = "needs Chromium and Python"]
fn a_report_sorts_and_a_students_page_steps_through_their_search() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["short_diagonal.py", "grid.py"] {
        std::fs::copy(format!("{SAMPLES}/{name}"), folder.path().join(name)).unwrap();
    }
    marked(folder.path(), "short_diagonal.py grid.py --mend --report marks");
    let page = |name: &str| std::fs::read_to_string(folder.path().join("marks").join(name)).unwrap();
    let sorts = "for (const click of [1, 2]) {
        document.querySelector('th').click();
        say(document.querySelector('tbody td').innerText);
    }";
    assert_eq!(browse(&page("index.html"), "", sorts), ["grid", "short_diagonal"]);
    let steps = "say(document.body.innerText.includes('`j >= 0`') || document.body.innerText.includes('+ while'));
    for (const key of ['x', 'ArrowLeft', 'ArrowRight']) {
        dispatchEvent(new KeyboardEvent('keydown', { key }));
        say([...document.querySelectorAll('.steps section')].findIndex(slide => slide.offsetHeight > 0));
    }";
    assert_eq!(browse(&page("short-diagonal.html"), "", steps), ["false", "3", "2", "3"]);
}
