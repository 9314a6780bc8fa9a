//! What `web/page.js` and the module say to each other, as JSON.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::screens::app::{Key, SavedState};
use crate::story::lesson::LessonStore;
use crate::story::options::Screen;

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
        saved: Option<String>,
        lessons: Value,
    },
    /// Back or Forward has led to the entry of this screen.
    Travel(Screen),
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
    /// Time has passed.
    Wake,
    Progress {
        job: u32,
        share: f64,
    },
    /// A worker has ended; `None` if it could not be started.
    Found {
        job: u32,
        json: Option<String>,
    },
}

/// All that a reload has to put back, but for the user's lessons.
#[derive(Serialize, Deserialize)]
pub struct SavedTab {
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
    /// The browser's history gets a new entry when this changes. The stops of a lesson make none.
    pub screen: Option<Screen>,
    pub fills_display: bool,
    pub has_unsaved_stops: bool,
    /// The numbers of the jobs that are to be running.
    pub jobs: Vec<u32>,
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
        "F5" => Key::F(5),
        _ => Key::Char(name.parse().ok()?),
    })
}
