//! Firefox and WebKit, by the commands of WebDriver: WebKit's driver takes them over HTTP, and Firefox by itself.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use rustix::process::{Pid, Signal, kill_process_group};
use serde_json::{Value, json};

use super::{Device, Spot, eventually};

/// No first-run pages, no updates and no reports, and a port that is free.
const FIREFOX_PREFERENCES: &str = r#"
    user_pref("marionette.port", 0);
    user_pref("intl.accept_languages", "en-US");
    user_pref("network.dns.disabled", true);
    user_pref("network.captive-portal-service.enabled", false);
    user_pref("network.connectivity-service.enabled", false);
"#;

enum Link {
    Marionette(BufReader<TcpStream>),
    /// With the path of the session.
    Http {
        port: u16,
        session: String,
    },
}

pub struct WebDriver {
    link: Link,
    _group: ProcessGroup,
}

/// A program with all that it has started.
struct ProcessGroup(Child);

impl ProcessGroup {
    fn start(command: &mut Command, home: &Path) -> Self {
        command.env("HOME", home).env("TMPDIR", home).process_group(0).stdout(Stdio::null()).stderr(Stdio::null());
        Self(command.spawn().expect("the browser is on the PATH"))
    }
}

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        _ = kill_process_group(Pid::from_child(&self.0), Signal::TERM);
        _ = self.0.wait();
    }
}

fn connect(port: u16) -> Option<BufReader<TcpStream>> {
    TcpStream::connect((Ipv4Addr::LOCALHOST, port)).ok().map(BufReader::new)
}

fn read_json(stream: &mut BufReader<TcpStream>, length: &str) -> Value {
    serde_json::from_reader(stream.take(length.trim().parse().unwrap())).unwrap()
}

/// A message of Marionette's is its length, a colon, and JSON.
fn read_marionette(stream: &mut BufReader<TcpStream>) -> Value {
    let mut length = Vec::new();
    stream.read_until(b':', &mut length).unwrap();
    read_json(stream, String::from_utf8_lossy(&length).trim_end_matches(':'))
}

impl WebDriver {
    pub fn firefox(folder: &Path, device: Device) -> Self {
        std::fs::write(folder.join("user.js"), FIREFOX_PREFERENCES).unwrap();
        let mut command = Command::new("firefox-esr");
        let group = ProcessGroup::start(command.args(["--headless", "--marionette", "--profile"]).arg(folder), folder);
        let port = || std::fs::read_to_string(folder.join("MarionetteActivePort")).ok()?.trim().parse().ok();
        let mut stream = eventually(|| connect(port()?)).expect("Firefox starts");
        read_marionette(&mut stream);
        let mut driver = Self { link: Link::Marionette(stream), _group: group };
        driver.send("NewSession", "", json!({}));
        driver.resize(device)
    }

    pub fn webkit(folder: &Path, device: Device) -> Self {
        let port = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap().local_addr().unwrap().port();
        let mut command = Command::new("xvfb-run");
        command.args(["-a", "-s", "-screen 0 1400x900x24", "WebKitWebDriver", &format!("--port={port}")]);
        let group =
            ProcessGroup::start(command.env("LANG", "C.UTF-8").env("WEBKIT_DISABLE_COMPOSITING_MODE", "1"), folder);
        eventually(|| connect(port)).expect("WebKit's driver starts");
        let mut driver = Self { link: Link::Http { port, session: "/session".to_owned() }, _group: group };
        let opened = driver.send("", "", json!({"capabilities": {}}));
        let id = opened["sessionId"].as_str().unwrap_or_else(|| panic!("WebKit does not start: {opened}"));
        driver.link = Link::Http { port, session: format!("/session/{id}") };
        driver.resize(device)
    }

    fn resize(mut self, Device { width, height, .. }: Device) -> Self {
        self.send("SetWindowRect", "/window/rect", json!({"width": width, "height": height}));
        self
    }

    /// A command, by its name for Firefox and its path for WebKit.
    fn send(&mut self, name: &str, path: &str, params: Value) -> Value {
        match &mut self.link {
            Link::Marionette(stream) => {
                let message = json!([0, 1, format!("WebDriver:{name}"), params]).to_string();
                stream.get_mut().write_all(format!("{}:{message}", message.len()).as_bytes()).unwrap();
                read_marionette(stream)[3].get("value").cloned().unwrap_or_default()
            }
            Link::Http { port, session } => {
                let mut stream = connect(*port).unwrap();
                let body = params.to_string();
                let head =
                    format!("POST {session}{path} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {}", body.len());
                stream.get_mut().write_all(format!("{head}\r\n\r\n{body}").as_bytes()).unwrap();
                let headers: Vec<String> =
                    (&mut stream).lines().map(Result::unwrap).take_while(|line| !line.is_empty()).collect();
                let length = headers.iter().find_map(|header| header.strip_prefix("Content-Length:")).unwrap();
                read_json(&mut stream, length)["value"].take()
            }
        }
    }

    pub fn run(&mut self, script: &str) -> Value {
        // Only the page's own `eval` sees the page's variables.
        let script = format!("try {{ return window.eval({}); }} catch {{ return null; }}", json!(script));
        self.send("ExecuteScript", "/execute/sync", json!({"script": script, "args": []}))
    }

    pub fn go_to(&mut self, url: &str) {
        self.send("Navigate", "/url", json!({"url": url}));
    }

    fn act(&mut self, kind: &str, actions: Value) {
        self.send("PerformActions", "/actions", json!({"actions": [{"type": kind, "id": kind, "actions": actions}]}));
    }

    pub fn press(&mut self, key: &str) {
        let value = match key {
            "Backspace" => "\u{e003}",
            "Enter" => "\u{e006}",
            "Escape" => "\u{e00c}",
            "PageUp" => "\u{e00e}",
            "PageDown" => "\u{e00f}",
            "End" => "\u{e010}",
            "Home" => "\u{e011}",
            "ArrowLeft" => "\u{e012}",
            "ArrowRight" => "\u{e014}",
            character => character,
        };
        self.act("key", json!([{"type": "keyDown", "value": value}, {"type": "keyUp", "value": value}]));
    }

    pub fn click(&mut self, Spot { x, y }: Spot) {
        let to = json!({"type": "pointerMove", "x": x as u32, "y": y as u32});
        self.act("pointer", json!([to, {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}]));
    }
}
