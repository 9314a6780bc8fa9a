//! The front end in a browser. `web/page.html` sends it an event and gets back what has changed, both as JSON.
//!
//! It runs in a worker, so the page goes on while it works. Nothing can interrupt a job there, so one that would take
//! more than a moment is declined.

mod address;
mod buttons;
mod edge;
mod paint;

use std::time::Duration;

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

use crate::engine::count::Direction;
use crate::front::frontend::{Button, Frontend};
use crate::screens::app::{Action, App, Effect, Host, Key, Lecture, Pick, Saved};
use crate::screens::export;
use crate::screens::ui::{self, Abilities, CellPixels};
use crate::story::lesson::{self, BuiltIn, Lesson, with_stop};
use crate::story::options::{self, Settings, View, flag_value};
use crate::text::i18n::{Lang, plain_spaces};
use crate::text::notation::printable;
use buttons::Label;
use paint::{Changes, Painter};

/// The work that a job may take, in the units of a watch. It covers the right searches up to N = 12.
const ALLOWANCE: u64 = 60_000_000;
/// Pictures are scaled to the page, so only the shape of a cell matters. `page.html` has the same numbers.
const CELL: CellPixels = CellPixels { width: 10, height: 20 };

#[derive(Deserialize)]
struct Message {
    /// In milliseconds.
    now: f64,
    event: Event,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Event {
    Start {
        query: Vec<(String, String)>,
        language: String,
    },
    Fit {
        columns: u16,
        rows: u16,
        motion: bool,
    },
    Key(String),
    Paste(String),
    Press {
        x: u16,
        y: u16,
        other: bool,
    },
    Drag(u16),
    Wheel(f64),
    /// With its place among those that were last sent.
    Button(usize),
    /// The name of a built-in lesson, or none to leave a lesson.
    Lesson(String),
    File {
        name: String,
        bytes: Vec<u8>,
    },
    /// Time has passed, or there is a job to do.
    Wake,
}

#[derive(Default, Serialize)]
struct Reply {
    #[serde(flatten)]
    changes: Changes,
    lang: String,
    title: String,
    sentence: String,
    address: Option<String>,
    buttons: Vec<Label>,
    /// The entries of the menu of lessons, if they have changed.
    lessons: Option<Vec<(String, String)>>,
    full_screen: bool,
    /// In how many milliseconds a `Wake` is wanted.
    wake: Option<f64>,
    copy: bool,
    /// The name and the bytes of a file to save.
    download: Option<(String, Vec<u8>)>,
}

struct Page {
    frontend: Frontend,
    painter: Painter,
    /// The settings that need no saying in the address.
    usual: Settings,
    /// The lesson that was opened or has been made here, for adding stops to.
    lesson_file: Vec<u8>,
    menu_lang: Option<Lang>,
}

impl Page {
    fn open(query: &[(String, String)], language: &str) -> Self {
        let usual =
            Settings { lang: if language.starts_with("zh") { Lang::Zh } else { Lang::En }, ..Settings::default() };
        let asked = query.iter().find_map(|(name, value)| Lang::from_str(value, true).ok().filter(|_| name == "lang"));
        let settings = Settings { lang: asked.unwrap_or(usual.lang), ..usual };
        options::speak(settings.lang);
        let app = address::open(query, settings).unwrap_or_else(|error| {
            let mut app = App::new(View::default(), settings);
            app.desk.say(printable(&error.to_string().replace('\n', " ")));
            app
        });
        let abilities = Abilities { host: Host::Browser, pictures: Some(CELL), ..Abilities::default() };
        let frontend = Frontend::new(app, abilities, (0, 0));
        Self { frontend, painter: Painter::default(), usual, lesson_file: Vec::new(), menu_lang: None }
    }

    fn answer(&mut self, Message { now, event }: Message) -> Reply {
        let now = Duration::try_from_secs_f64(now / 1000.0).unwrap_or_default();
        let action = self.action(event).unwrap_or(Action::Tick);
        self.frontend.update(action, now);
        let mut reply = Reply::default();
        for effect in std::mem::take(&mut self.frontend.app.desk.effects) {
            if let Some(saved) = self.carry_out(effect, &mut reply) {
                self.frontend.update(Action::Saved(saved), now);
            }
        }

        let buffer = self.frontend.draw();
        let (app, lang) = (&self.frontend.app, self.frontend.app.desk.lang());
        let has_job = app.desk.jobs.has_waiting();
        let wake = if has_job { Some(now) } else { app.next_tick() };
        Reply {
            changes: self.painter.paint(&buffer, &self.frontend.frame, app.desk.settings),
            lang: flag_value(&lang),
            title: lang.title(app.stage.rules().size()),
            sentence: sentence(app),
            address: address::of(app, self.usual),
            buttons: buttons::of(app).into_iter().map(|(_, label)| label).collect(),
            lessons: (self.menu_lang.replace(lang) != Some(lang)).then(|| buttons::lessons(lang)),
            full_screen: app.stage.modes.full_screen,
            wake: wake.map(|due| due.saturating_sub(now).as_secs_f64() * 1000.0),
            ..reply
        }
    }

    fn action(&mut self, event: Event) -> Option<Action> {
        let Self { frontend, painter, lesson_file, .. } = self;
        match event {
            Event::Start { .. } => None,
            Event::Fit { columns, rows, motion } => {
                frontend.resize(columns, rows);
                *painter = Painter::default();
                frontend.app.motion.is_on = motion;
                None
            }
            Event::Key(name) => key(&name).map(Action::Key),
            Event::Paste(text) => Some(Action::Paste(text)),
            Event::Press { x, y, other } => frontend.press(if other { Button::Other } else { Button::Main }, x, y),
            Event::Drag(x) => frontend.drag(x),
            Event::Wheel(down) => Some(Action::Wheel(if down > 0.0 { Direction::Forward } else { Direction::Back })),
            Event::Button(at) => Some(Action::Pick(Pick::Command(buttons::of(&frontend.app).get(at)?.0))),
            Event::Lesson(name) => {
                frontend.app.end_lesson();
                let built_in = BuiltIn::named(&name)?;
                frontend.app.give(built_in.lesson(frontend.app.desk.lang())?, Some(built_in));
                None
            }
            Event::File { name, bytes } => {
                match read_lesson(&printable(&name), &bytes) {
                    Ok(lesson) => {
                        frontend.app.give(lesson, None);
                        (frontend.app.desk.lesson_file, *lesson_file) = (Some(name), bytes);
                    }
                    Err(message) => frontend.app.desk.say(message),
                }
                None
            }
            Event::Wake => frontend.app.desk.jobs.next_waiting()?.run_within(ALLOWANCE).map(Action::Done),
        }
    }

    fn carry_out(&mut self, effect: Effect, reply: &mut Reply) -> Option<Saved> {
        let App { stage, desk, .. } = &mut self.frontend.app;
        let (name, bytes) = match effect {
            Effect::SaveBoard { path, text, .. } => (path, text.into_bytes()),
            Effect::SavePicture => match export::in_view(stage, desk.settings) {
                Some((stem, still)) => (format!("{stem}.svg"), still.svg().into_bytes()),
                None => return Some(Saved::NoBoard),
            },
            Effect::AddStop { path, heading, options, remark } => {
                let longer = match with_stop(&self.lesson_file, &heading, &options, &remark, &lesson::no_files) {
                    Ok(longer) => longer,
                    Err(cause) => return Some(Saved::Failed { path, cause }),
                };
                self.lesson_file.clone_from(&longer);
                reply.download = Some((path.clone(), longer));
                return Some(Saved::StopAdded(path));
            }
            Effect::CopyLink => {
                reply.copy = address::of(&self.frontend.app, self.usual).is_some();
                let desk = &mut self.frontend.app.desk;
                desk.say(if reply.copy { desk.lang().link_copied() } else { desk.lang().no_link_for_this() });
                return None;
            }
            Effect::Quit | Effect::Suspend | Effect::Repaint | Effect::Graphics => return None,
        };
        reply.download = Some((name.clone(), bytes));
        Some(Saved::Written(name))
    }
}

fn read_lesson(name: &str, bytes: &[u8]) -> Result<Lesson, String> {
    let lang = options::lang();
    if bytes.len() as u64 > lesson::LIMIT_MIB << 20 {
        return Err(lang.input_too_large(name, lesson::LIMIT_MIB));
    }
    let (text, _) = lesson::text_of(bytes).map_err(|flaw| lang.lesson_flaw(name, flaw.line, &flaw.message))?;
    Lesson::parse(&text, &lesson::no_files).map_err(|flaws| {
        let first_few = flaws.iter().take(3).map(|flaw| lang.lesson_flaw(name, flaw.line, &flaw.message));
        printable(&first_few.collect::<Vec<String>>().join(" · ").replace('\n', " "))
    })
}

/// What there is to say to a screen reader: the answer to the last key, the stop's remarks, and the step.
fn sentence(app: &App) -> String {
    let stop = app.on_script().map(Lecture::stop);
    let mut parts: Vec<String> = app.desk.notice.iter().cloned().collect();
    parts.extend(stop.map(|stop| stop.heading.clone()));
    let blocks = stop.iter().flat_map(|stop| &stop.remarks);
    parts.extend(blocks.filter_map(|block| match block {
        lesson::Block::Paragraph(text) | lesson::Block::Item { text, .. } => Some(lesson::without_emphasis(text)),
        _ => None,
    }));
    if !app.stage.is_playing() && stop.is_none_or(|stop| stop.view.is_some()) {
        parts.push(ui::sentence(&app.stage, app.desk.settings));
    }
    plain_spaces(&parts.join(" "))
}

/// A key, by the name that a browser gives it.
fn key(name: &str) -> Option<Key> {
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
