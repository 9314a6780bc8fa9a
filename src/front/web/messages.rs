//! What `web/page.js` and the module say to each other, as JSON.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::screens::app::{Key, SavedState};
use crate::story::lesson::LessonStore;

#[derive(Deserialize)]
pub struct Request {
    /// In milliseconds.
    pub now: f64,
    pub event: PageEvent,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum PageEvent {
    /// What the browser has kept may be missing, or of another version of the page.
    Start {
        query: Vec<(String, String)>,
        language: String,
        snapshot: Value,
        lessons: Value,
    },
    /// Back or Forward has led to an entry with this snapshot.
    Travel(Value),
    Fit {
        width: f32,
        height: f32,
        motion: bool,
    },
    Key(String),
    /// A button, by its name.
    Press(String),
    /// A point of a figure, in its own measures; `other` with the other button, or a long touch.
    Point {
        figure: usize,
        x: f32,
        y: f32,
        other: bool,
    },
    Slide {
        fraction: f64,
        dragged: bool,
    },
    Wheel(f64),
    /// What the field of a prompt holds when it is sent.
    Typed(String),
    File {
        name: String,
        bytes: Vec<u8>,
    },
    LeftFullScreen,
    /// Time has passed, or there is a job to do.
    Wake,
}

/// All that a reload has to put back, but for the user's lessons.
#[derive(Serialize, Deserialize)]
pub struct Snapshot {
    pub app: SavedState,
    pub own_lesson: Option<String>,
    pub lesson_file: Option<String>,
    pub fills_display: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Response {
    pub body: String,
    pub dialog: String,
    /// As CSS variables.
    pub colours: String,
    pub lang: String,
    pub title: String,
    pub address: Option<String>,
    pub place: String,
    pub snapshot: Snapshot,
    /// In how many milliseconds a `Wake` is wanted.
    pub wake: Option<f64>,
    #[serde(flatten)]
    pub effects: PageEffects,
}

/// What the script is to do once.
#[derive(Default, Serialize)]
pub struct PageEffects {
    pub copy: bool,
    pub download: Option<Download>,
    /// To be kept, since it has changed.
    pub lessons: Option<LessonStore>,
}

#[derive(Serialize)]
pub struct Download {
    pub name: String,
    pub text: String,
}

/// A key, by the name that a browser gives it.
pub fn key(name: &str) -> Option<Key> {
    Some(match name {
        "ArrowLeft" => Key::Left,
        "ArrowRight" => Key::Right,
        "ArrowUp" => Key::Up,
        "ArrowDown" => Key::Down,
        "PageUp" => Key::PageUp,
        "PageDown" => Key::PageDown,
        "Home" => Key::Home,
        "End" => Key::End,
        "Enter" => Key::Enter,
        "Backspace" => Key::Backspace,
        "Delete" => Key::Delete,
        "Escape" => Key::Esc,
        _ => Key::Char(name.parse().ok()?),
    })
}
