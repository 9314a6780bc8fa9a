//! The page in headless Chromium, driven through its DevTools pipe with real keys and touches.

#![allow(dead_code, reason = "the benchmark uses a part of this")]

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tempfile::TempDir;

pub const PAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/target/dist/queens.html");
pub const LAPTOP: (u32, u32) = (1366, 768);
pub const PHONE: (u32, u32) = (390, 844);

/// How long a condition may take before the test fails.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Browser {
    child: Child,
    replies: BufReader<ChildStdout>,
    session: Option<Value>,
    calls: u64,
    /// Holds the profile and the downloads.
    pub folder: TempDir,
}

impl Browser {
    /// A window of this size, which is a touch screen if it is upright, with no network.
    pub fn new((width, height): (u32, u32)) -> Self {
        assert!(Path::new(PAGE).exists(), "run web/build first");
        let folder = tempfile::tempdir().unwrap();
        let mut command = Command::new("sh");
        // Chromium talks on the files 3 and 4.
        command.args(["-c", r#"exec chromium "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1"#, "sh"]);
        command.args(["--headless", "--disable-gpu", "--remote-debugging-pipe", "--no-first-run", "--disable-sync"]);
        command.args(["--disable-background-networking", "--disable-component-update", "--disable-quic"]);
        command.args(rustix::process::geteuid().is_root().then_some("--no-sandbox"));
        command.arg(format!("--user-data-dir={}", folder.path().join("profile").display()));
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let replies = BufReader::new(child.stdout.take().unwrap());
        let mut browser = Self { child, replies, session: None, calls: 0, folder };

        browser
            .call("Browser.setDownloadBehavior", json!({"behavior": "allow", "downloadPath": browser.folder.path()}));
        browser.call(
            "Browser.grantPermissions",
            json!({"permissions": ["clipboardReadWrite", "clipboardSanitizedWrite"]}),
        );
        let target = browser.call("Target.createTarget", json!({"url": "about:blank"}))["targetId"].take();
        browser.session = Some(
            browser.call("Target.attachToTarget", json!({"targetId": target, "flatten": true}))["sessionId"].take(),
        );
        browser.call("Emulation.setFocusEmulationEnabled", json!({"enabled": true}));
        browser.call("Emulation.setTouchEmulationEnabled", json!({"enabled": width < height}));
        browser.speak("en-US").resize((width, height));
        browser
    }

    pub fn call(&mut self, method: &str, params: Value) -> Value {
        self.calls += 1;
        let mut message = json!({"id": self.calls, "method": method, "params": params});
        if let Some(session) = &self.session {
            message["sessionId"] = session.clone();
        }
        self.child.stdin.as_mut().unwrap().write_all(format!("{message}\0").as_bytes()).unwrap();
        loop {
            let mut bytes = Vec::new();
            assert!(self.replies.read_until(0, &mut bytes).unwrap() > 0, "Chromium has gone, or is not on the PATH");
            let mut reply: Value = serde_json::from_slice(&bytes[..bytes.len() - 1]).unwrap();
            if reply["id"] == self.calls {
                assert!(reply["error"].is_null(), "{method}: {reply}");
                return reply["result"].take();
            }
        }
    }

    pub fn resize(&mut self, (width, height): (u32, u32)) -> &mut Self {
        let scale = if width < height { 2 } else { 1 };
        let metrics = json!({"width": width, "height": height, "screenWidth": width, "screenHeight": height, "deviceScaleFactor": scale, "mobile": width < height});
        self.call("Emulation.setDeviceMetricsOverride", metrics);
        self
    }

    pub fn speak(&mut self, language: &str) -> &mut Self {
        self.call("Emulation.setUserAgentOverride", json!({"userAgent": "test", "acceptLanguage": language}));
        self
    }

    pub fn open(&mut self, query: &str) -> &mut Self {
        self.run("window.isOld = true");
        self.call("Page.navigate", json!({"url": format!("file://{PAGE}?{query}")}));
        self.until("!window.isOld && document.querySelector('canvas')?.textContent.length > 0")
    }

    pub fn run(&mut self, script: &str) -> Value {
        self.call("Runtime.evaluate", json!({"expression": script, "returnByValue": true, "awaitPromise": true}))["result"]["value"].take()
    }

    pub fn text(&mut self) -> String {
        self.run("document.querySelector('canvas').textContent").as_str().unwrap_or_default().to_owned()
    }

    #[track_caller]
    pub fn wait_until(&mut self, what: &str, holds: impl Fn(&mut Self) -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !holds(self) {
            assert!(Instant::now() < deadline, "never saw {what}:\n{}", self.text());
            std::thread::sleep(Duration::from_millis(10));
        }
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

    /// Presses keys, given by their names with spaces between.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        for key in keys.split(' ') {
            for kind in ["keyDown", "keyUp"] {
                self.call("Input.dispatchKeyEvent", json!({"type": kind, "key": key}));
            }
        }
        self
    }

    /// Touches the element that a script gives, at these shares of its width and height.
    pub fn touch(&mut self, element: &str, (across, down): (f64, f64)) -> &mut Self {
        let script = format!(
            "(box => ({{x: box.x + {across} * box.width, y: box.y + {down} * box.height}}))(({element}).getBoundingClientRect())"
        );
        let point = self.run(&script);
        self.call("Input.dispatchTouchEvent", json!({"type": "touchStart", "touchPoints": [point]}));
        self.call("Input.dispatchTouchEvent", json!({"type": "touchEnd", "touchPoints": []}));
        self
    }

    pub fn tap(&mut self, label: &str) -> &mut Self {
        let button =
            format!("[...document.querySelectorAll('button')].find(button => button.textContent === '{label}')");
        self.until(&format!("!!{button}")).touch(&button, (0.5, 0.5))
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        // It quits when its pipe closes.
        drop(self.child.stdin.take());
        _ = self.child.wait();
    }
}
