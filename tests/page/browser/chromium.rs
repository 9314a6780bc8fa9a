//! Headless Chromium, driven through its DevTools pipe.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

use serde_json::{Value, json};

use super::{Device, Spot};

pub struct Chromium {
    child: Child,
    replies: BufReader<ChildStdout>,
    session: Option<Value>,
    calls: u64,
}

impl Chromium {
    pub fn start(folder: &Path, Device { width, height, has_touch }: Device) -> Self {
        let mut command = Command::new("sh");
        // Chromium talks on the files 3 and 4.
        command.args(["-c", r#"exec chromium "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1"#, "sh"]);
        command.args(["--headless", "--disable-gpu", "--remote-debugging-pipe", "--no-first-run", "--disable-sync"]);
        command.args(["--disable-background-networking", "--disable-component-update", "--disable-quic"]);
        command.args(rustix::process::geteuid().is_root().then_some("--no-sandbox"));
        if !has_touch {
            // Without a display it would say that there is no mouse.
            command.arg("--blink-settings=primaryPointerType=4,availablePointerTypes=4");
        }
        command.arg(format!("--user-data-dir={}", folder.join("profile").display()));
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let replies = BufReader::new(child.stdout.take().unwrap());
        let mut chromium = Self { child, replies, session: None, calls: 0 };

        chromium.call("Browser.setDownloadBehavior", json!({"behavior": "allow", "downloadPath": folder}));
        let permissions = ["clipboardReadWrite", "clipboardSanitizedWrite"];
        chromium.call("Browser.grantPermissions", json!({"permissions": permissions}));
        let target = chromium.call("Target.createTarget", json!({"url": "about:blank"}))["targetId"].take();
        let mut attached = chromium.call("Target.attachToTarget", json!({"targetId": target, "flatten": true}));
        chromium.session = Some(attached["sessionId"].take());
        chromium.call("Page.enable", json!({}));
        chromium.call("Emulation.setFocusEmulationEnabled", json!({"enabled": true}));
        if has_touch {
            chromium.call("Emulation.setTouchEmulationEnabled", json!({"enabled": true}));
        }
        chromium.call("Emulation.setUserAgentOverride", json!({"userAgent": "test", "acceptLanguage": "en-US"}));
        let metrics = json!({"width": width, "height": height, "deviceScaleFactor": 1, "mobile": has_touch});
        chromium.call("Emulation.setDeviceMetricsOverride", metrics);
        chromium
    }

    pub fn call(&mut self, method: &str, params: Value) -> Value {
        let mut reply = self.exchange(method, params);
        assert!(reply["error"].is_null(), "{method}: {reply}");
        reply["result"].take()
    }

    fn exchange(&mut self, method: &str, params: Value) -> Value {
        self.calls += 1;
        let mut message = json!({"id": self.calls, "method": method, "params": params});
        if let Some(session) = &self.session {
            message["sessionId"] = session.clone();
        }
        self.child.stdin.as_mut().unwrap().write_all(format!("{message}\0").as_bytes()).unwrap();
        loop {
            let mut bytes = Vec::new();
            assert!(self.replies.read_until(0, &mut bytes).unwrap() > 0, "Chromium has gone, or is not on the PATH");
            let reply: Value = serde_json::from_slice(&bytes[..bytes.len() - 1]).unwrap();
            // The warning about unsaved stops would hold up a reload.
            if reply["method"] == "Page.javascriptDialogOpening" {
                let accept = json!({"id": 0, "method": "Page.handleJavaScriptDialog", "params": {"accept": true}, "sessionId": self.session});
                self.child.stdin.as_mut().unwrap().write_all(format!("{accept}\0").as_bytes()).unwrap();
            }
            if reply["id"] == self.calls {
                return reply;
            }
        }
    }

    /// Null too while one page gives way to the next.
    pub fn run(&mut self, script: &str) -> Value {
        let params = json!({"expression": script, "returnByValue": true, "awaitPromise": true});
        self.exchange("Runtime.evaluate", params)["result"]["result"]["value"].take()
    }

    pub fn press(&mut self, key: &str) {
        let text = match key {
            "Enter" => "\r",
            _ if key.chars().count() == 1 => key,
            _ => "",
        };
        self.call("Input.dispatchKeyEvent", json!({"type": "keyDown", "key": key, "text": text}));
        self.call("Input.dispatchKeyEvent", json!({"type": "keyUp", "key": key}));
    }

    pub fn click(&mut self, Spot { x, y }: Spot) {
        for kind in ["mousePressed", "mouseReleased"] {
            self.call(
                "Input.dispatchMouseEvent",
                json!({"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1}),
            );
        }
    }

    pub fn touch(&mut self, fingers: &[&[Spot]]) {
        for at in 0..fingers[0].len() {
            let point = |(id, path): (usize, &&[Spot])| json!({"id": id, "x": path[at].x, "y": path[at].y});
            let points: Vec<Value> = fingers.iter().enumerate().map(point).collect();
            let kind = if at == 0 { "touchStart" } else { "touchMove" };
            self.call("Input.dispatchTouchEvent", json!({"type": kind, "touchPoints": points}));
        }
        if fingers[0].len() > 1 {
            // Lifted in motion, a finger flings the page, and the next tap would only stop it.
            std::thread::sleep(std::time::Duration::from_millis(200));
        }
        self.call("Input.dispatchTouchEvent", json!({"type": "touchEnd", "touchPoints": []}));
    }
}

impl Drop for Chromium {
    fn drop(&mut self) {
        // It quits when its pipe closes.
        drop(self.child.stdin.take());
        _ = self.child.wait();
    }
}
