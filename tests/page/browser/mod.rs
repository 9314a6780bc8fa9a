//! The page in a real browser, with real keys, clicks and touches.

#![allow(dead_code, reason = "the benchmark uses a part of this")]

mod chromium;
mod webdriver;

use std::path::Path;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tempfile::TempDir;

use chromium::Chromium;
use webdriver::WebDriver;

pub const PAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/target/dist/queens.html");

/// How long a condition may take before the test fails.
const PATIENCE: Duration = Duration::from_secs(90);

#[derive(Clone, Copy, Debug)]
pub struct Device {
    pub width: u32,
    pub height: u32,
    pub has_touch: bool,
}

pub const LAPTOP: Device = Device { width: 1366, height: 768, has_touch: false };
pub const PHONE: Device = Device { width: 390, height: 844, has_touch: true };
pub const SHORT_PHONE: Device = Device { width: 390, height: 664, has_touch: true };
pub const PHONE_ON_ITS_SIDE: Device = Device { width: 844, height: 390, has_touch: true };

/// A point of the window.
#[derive(Clone, Copy, Debug)]
pub struct Spot {
    pub x: f64,
    pub y: f64,
}

enum Engine {
    Chromium(Chromium),
    Other(WebDriver),
}

pub struct Browser {
    engine: Engine,
    has_touch: bool,
    /// Holds the profile and the downloads.
    pub folder: TempDir,
}

/// Tries again and again until there is something.
#[track_caller]
fn eventually<T>(mut find: impl FnMut() -> Option<T>) -> Option<T> {
    let deadline = Instant::now() + PATIENCE;
    while Instant::now() < deadline {
        if let Some(found) = find() {
            return Some(found);
        }
        std::thread::sleep(Duration::from_millis(10));
    }
    None
}

impl Browser {
    /// `chromium`, `firefox` or `webkit`. Only the first can be a touch screen.
    pub fn named(name: &str, device: Device) -> Self {
        assert!(Path::new(PAGE).exists(), "run web/build first");
        let folder = tempfile::tempdir().unwrap();
        let engine = match name {
            "chromium" => Engine::Chromium(Chromium::start(folder.path(), device)),
            "firefox" => Engine::Other(WebDriver::firefox(folder.path(), device)),
            "webkit" => Engine::Other(WebDriver::webkit(folder.path(), device)),
            _ => panic!("there is no browser called {name}"),
        };
        Self { engine, has_touch: device.has_touch && name == "chromium", folder }
    }

    pub fn chromium(device: Device) -> Self {
        Self::named("chromium", device)
    }

    /// The one that `QUEENS_BROWSER` names, for a test that any can run.
    pub fn any(device: Device) -> Self {
        Self::named(&std::env::var("QUEENS_BROWSER").unwrap_or_else(|_| "chromium".to_owned()), device)
    }

    /// A method of Chromium's DevTools.
    pub fn call(&mut self, method: &str, params: Value) -> Value {
        let Engine::Chromium(chromium) = &mut self.engine else { panic!("{method} needs Chromium") };
        chromium.call(method, params)
    }

    /// The value of an expression, or null if it throws.
    pub fn run(&mut self, script: &str) -> Value {
        match &mut self.engine {
            Engine::Chromium(chromium) => chromium.run(script),
            Engine::Other(driver) => driver.run(script),
        }
    }

    pub fn go_to(&mut self, url: &str) -> &mut Self {
        self.run("window.isOld = true");
        match &mut self.engine {
            Engine::Chromium(chromium) => _ = chromium.call("Page.navigate", json!({"url": url})),
            Engine::Other(driver) => driver.go_to(url),
        }
        self.until("!window.isOld && document.readyState == 'complete'")
    }

    pub fn open(&mut self, query: &str) -> &mut Self {
        self.go_to("about:blank").go_to(&format!("file://{PAGE}?{query}")).until("!!document.getElementById('app')")
    }

    pub fn reload(&mut self) -> &mut Self {
        self.run("window.isOld = true, setTimeout(() => location.reload())");
        self.until("!window.isOld && !!document.getElementById('app')")
    }

    /// All that is shown, with one space between words.
    pub fn text(&mut self) -> String {
        let text = self.run("document.body.innerText");
        text.as_str().unwrap_or_default().split_whitespace().collect::<Vec<&str>>().join(" ")
    }

    #[track_caller]
    pub fn wait_until(&mut self, what: &str, holds: impl Fn(&mut Self) -> bool) -> &mut Self {
        let has_held = eventually(|| holds(self).then_some(())).is_some();
        assert!(has_held, "never saw {what}:\n{}", self.text());
        self
    }

    #[track_caller]
    pub fn until(&mut self, condition: &str) -> &mut Self {
        self.wait_until(condition, |browser| browser.run(condition) == true)
    }

    #[track_caller]
    pub fn wait(&mut self, text: &str) -> &mut Self {
        self.wait_until(text, |browser| browser.text().contains(text))
    }

    #[track_caller]
    pub fn wait_gone(&mut self, text: &str) -> &mut Self {
        self.wait_until(&format!("the end of {text}"), |browser| !browser.text().contains(text))
    }

    /// Presses keys, given by their names with spaces between.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        for key in keys.split(' ').map(|key| if key == "Space" { " " } else { key }) {
            match &mut self.engine {
                Engine::Chromium(chromium) => chromium.press(key),
                Engine::Other(driver) => driver.press(key),
            }
        }
        self
    }

    /// The point of an element at these shares of its width and height, once it is there and scrolled to.
    #[track_caller]
    pub fn spot(&mut self, element: &str, across: f64, down: f64) -> Spot {
        self.until(&format!("!!({element})")).run(&format!("({element}).scrollIntoView({{block: 'nearest'}})"));
        let area = self.run(&format!("({element}).getBoundingClientRect().toJSON()"));
        let number = |name: &str| area[name].as_f64().unwrap();
        Spot { x: number("x") + across * number("width"), y: number("y") + down * number("height") }
    }

    /// A touch or a click, which is taken for the second of a double tap if it follows one closely.
    pub fn tap_quickly(&mut self, spot: Spot) -> &mut Self {
        match &mut self.engine {
            Engine::Chromium(chromium) if self.has_touch => chromium.touch(&[&[spot]]),
            Engine::Chromium(chromium) => chromium.click(spot),
            Engine::Other(driver) => driver.click(spot),
        }
        self
    }

    pub fn tap_at(&mut self, spot: Spot) -> &mut Self {
        let Spot { x, y } = spot;
        self.until(&format!(
            "performance.now() - lastTap.time > DOUBLE_TAP.time || Math.hypot({x} - lastTap.x, {y} - lastTap.y) > 30"
        ));
        self.tap_quickly(spot)
    }

    /// The middle of the button whose words or name begin so.
    #[track_caller]
    pub fn button(&mut self, label: &str) -> Spot {
        let button = format!(
            "[...(document.querySelector('dialog[open]') ?? document).querySelectorAll('button')].find(button => \
             button.offsetWidth > 0 && (button.getAttribute('aria-label') ?? button.textContent).startsWith({label:?}))"
        );
        self.spot(&button, 0.5, 0.5)
    }

    #[track_caller]
    pub fn tap(&mut self, label: &str) -> &mut Self {
        let spot = self.button(label);
        self.tap_at(spot)
    }

    /// A point of a board of `n`, by its row and its column: 0.5 is the middle of the first.
    #[track_caller]
    pub fn square(&mut self, n: u32, row: f64, col: f64) -> Spot {
        self.spot("document.querySelector('#figure rect')", col / f64::from(n), row / f64::from(n))
    }

    #[track_caller]
    pub fn tap_square(&mut self, n: u32, row: f64, col: f64) -> &mut Self {
        let spot = self.square(n, row, col);
        self.tap_at(spot)
    }

    /// Fingers that go down at the first of their points, move through the others, and are lifted.
    pub fn touch(&mut self, fingers: &[&[Spot]]) -> &mut Self {
        let Engine::Chromium(chromium) = &mut self.engine else { panic!("touches need Chromium") };
        chromium.touch(fingers);
        self
    }

    /// Drops a file on the page.
    pub fn drop_file(&mut self, name: &str, text: &str) -> &mut Self {
        self.run(&format!(
            "dispatchEvent(Object.assign(new Event('drop'), {{dataTransfer: {{files: [new File([{}], {name:?})]}}}}))",
            json!(text)
        ));
        self
    }
}
