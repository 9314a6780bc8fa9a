//! The front end in a browser. `web/page.js` sends it an event, and gets back the page as HTML.
//!
//! It runs on the page's own thread, so that a key is answered in the frame in which it comes. Nothing can interrupt a
//! job there, so one that would take more than a moment is declined.

mod address;
mod edge;
mod messages;
mod saving;

use std::time::Duration;

use clap::ValueEnum;
use serde_json::Value;

use crate::engine::count::Direction;
use crate::screens::app::{Action, App, Command, Host, Pick, Popup, Scope};
use crate::screens::export::html;
use crate::screens::page::{self, FigureRoom, Press, Pressables};
use crate::screens::picture::{Palette, Point, Svg};
use crate::story::lesson::{BuiltIn, Lesson, Rationed, Shelf, no_files};
use crate::story::options::{self, Screen, Settings, View, flag_value};
use crate::text::i18n::Lang;
use crate::text::notation::printable;
use address::Query;
use messages::{Errands, PageEvent, Request, Response, Snapshot};

/// The work that a job may take, in the units of a watch. It covers the right searches up to N = 12.
const ALLOWANCE: u64 = 60_000_000;

/// The app in one tab of a browser.
struct Tab {
    app: App,
    /// The settings that need no saying in the address.
    usual: Settings,
    shelf: Shelf,
    /// Which lesson of the shelf is being given.
    own_lesson: Option<String>,
    /// The user has asked for full-screen, which is then the browser's too. That of a stop or a link is not.
    fills_display: bool,
    room: FigureRoom,
    svg: Svg,
    /// Those of the last frame.
    pressables: Pressables,
    errands: Errands,
}

/// The view that these words after `queens` lead to.
fn read_view(words: &[String]) -> anyhow::Result<View> {
    View::from_words(&[&["queens".to_owned()], words].concat(), &Rationed::new(&no_files, ALLOWANCE))
}

/// The tour is given as a tour, which ends where it began.
fn give_built_in(app: &mut App, built_in: &'static BuiltIn) {
    app.end_lesson();
    if built_in.name == BuiltIn::TOUR.name {
        app.start_tour();
    } else if let Some(lesson) = built_in.lesson(app.desk.lang()) {
        app.give(lesson, Some(built_in));
    }
}

impl Tab {
    fn open(query: &Query, language: &str, snapshot: Value, shelf: Value) -> Self {
        let usual =
            Settings { lang: if language.starts_with("zh") { Lang::Zh } else { Lang::En }, ..Settings::default() };
        let asked = address::value(query, "lang").and_then(|name| Lang::from_str(name, true).ok());
        let settings = Settings { lang: asked.unwrap_or(usual.lang), ..usual };
        options::speak(settings.lang);
        let mut tab = Self {
            app: App::new(View::default(), settings),
            usual,
            shelf: serde_json::from_value(shelf).unwrap_or_default(),
            own_lesson: None,
            fills_display: false,
            room: FigureRoom { width: 400.0, height: 400.0 },
            svg: Svg::default(),
            pressables: Pressables::default(),
            errands: Errands::default(),
        };
        if let Ok(snapshot) = serde_json::from_value::<Snapshot>(snapshot) {
            let own_lesson = tab.reopen(snapshot.own_lesson);
            tab.app.recall(&snapshot.app, own_lesson, &read_view);
            tab.app.desk.lesson_file = snapshot.lesson_file;
            tab.fills_display = snapshot.fills_display;
        } else {
            match address::open(query, settings) {
                Ok(app) => tab.app = app,
                Err(error) => tab.app.desk.say(printable(&error.to_string().replace('\n', " "))),
            }
        }
        tab.app.desk.host = Host::Browser;
        tab
    }

    /// The lesson of the shelf that is to be given.
    fn reopen(&mut self, name: Option<String>) -> Option<Lesson> {
        self.own_lesson = name;
        self.shelf.lesson(self.own_lesson.as_ref()?)
    }

    fn answer(&mut self, Request { now, event }: Request) -> Response {
        self.app.desk.now = Duration::try_from_secs_f64(now / 1000.0).unwrap_or_default();
        options::speak(self.app.desk.lang());
        self.take(event);
        for effect in std::mem::take(&mut self.app.desk.effects) {
            self.carry_out(effect);
        }
        self.app.stage.modes.full_screen |= self.fills_display;
        self.update(Action::Tick);
        let room = page::room_in(&self.app, self.room);
        if room != self.app.desk.room {
            self.update(Action::Fit(room));
        }
        self.respond()
    }

    fn respond(&mut self) -> Response {
        let rendered = page::draw(&self.app, &self.shelf, self.room, &mut self.svg);
        self.pressables = rendered.pressables;
        let snapshot = Snapshot {
            app: self.app.memento(),
            own_lesson: self.own_lesson.clone(),
            lesson_file: self.app.desk.lesson_file.clone(),
            fills_display: self.fills_display,
        };
        let desk = &self.app.desk;
        let wake = if desk.jobs.has_waiting() { Some(desk.now) } else { self.app.next_tick() };
        Response {
            body: rendered.body,
            dialog: rendered.dialog,
            colours: html::colours(Palette::of(desk.settings.theme)),
            lang: flag_value(&desk.lang()),
            title: desk.lang().queens_title(self.app.stage.queens().into()),
            address: address::of(&self.app, self.usual),
            place: address::place(&self.app),
            snapshot,
            wake: wake.map(|due| due.saturating_sub(desk.now).as_secs_f64() * 1000.0),
            errands: std::mem::take(&mut self.errands),
        }
    }

    fn take(&mut self, event: PageEvent) {
        match event {
            PageEvent::Start { .. } => {}
            PageEvent::Travel(snapshot) => {
                if let Ok(snapshot) = serde_json::from_value::<Snapshot>(snapshot) {
                    let own_lesson = self.reopen(snapshot.own_lesson);
                    self.app.return_to(snapshot.app, own_lesson, &read_view);
                    self.app.stage.modes.full_screen &= self.fills_display || self.app.on_script().is_some();
                }
            }
            PageEvent::Fit { width, height, motion } => {
                /// A figure that is hidden has no size.
                const SMALLEST: f32 = 100.0;
                self.room = FigureRoom { width: width.max(SMALLEST), height: height.max(SMALLEST) };
                self.app.motion.is_on = motion;
            }
            PageEvent::Key(name) => {
                if let Some(key) = messages::key(&name) {
                    self.update(Action::Key(key));
                }
            }
            PageEvent::Press(name) => {
                if let Some(press) = self.pressables.named(&name) {
                    self.press(press);
                }
            }
            PageEvent::Point { figure, x, y, other } => match self.pressables.at(figure, Point::new(x, y)) {
                Some(Pick::Square(square)) if other => self.point_at(Pick::SquareOther(square)),
                Some(pick) if !other => self.point_at(pick),
                _ => {}
            },
            PageEvent::Slide { fraction, dragged } => self.point_at(Pick::Timeline { fraction, dragged }),
            PageEvent::Wheel(down) => {
                self.update(Action::Wheel(if down > 0.0 { Direction::Forward } else { Direction::Back }));
            }
            PageEvent::Typed(text) => {
                if let Some(Popup::Prompt(_, typed)) = &mut self.app.desk.popup {
                    typed.clear();
                    self.update(Action::Paste(text));
                    self.run(Command::Confirm);
                }
            }
            PageEvent::File { name, bytes } => self.open_file(printable(&name), &bytes),
            PageEvent::LeftFullScreen if self.fills_display => self.run(Command::FullScreen),
            PageEvent::LeftFullScreen => {}
            PageEvent::Wake => {
                if let Some(done) = self.app.desk.jobs.next_waiting().and_then(|job| job.run_within(ALLOWANCE)) {
                    self.update(Action::Done(done));
                }
            }
        }
    }

    fn update(&mut self, action: Action) {
        let is_about_full_screen = |command: Command| matches!(command, Command::FullScreen | Command::Cancel);
        let may_toggle = match action {
            Action::Key(key) => Scope::Everywhere.meanings(key).any(is_about_full_screen),
            Action::Pick(Pick::Command(command)) => is_about_full_screen(command),
            _ => false,
        };
        let was_full = self.app.stage.modes.full_screen;
        self.app.update(action, self.app.desk.now);
        if may_toggle && self.app.stage.modes.full_screen != was_full {
            self.fills_display = !was_full;
            // The way out is in view, and the browser names its key.
            self.app.desk.notice = None;
        }
    }

    fn run(&mut self, command: Command) {
        self.update(Action::Pick(Pick::Command(command)));
    }

    /// Pointing never leaves a lesson's script, so that the clicker goes on turning it.
    fn point_at(&mut self, pick: Pick) {
        let was_on_script = self.app.on_script().is_some();
        let stage = &self.app.stage;
        let would_set_breakpoint =
            matches!(pick, Pick::Square(_)) && stage.screen == Screen::Search && stage.search.question().is_none();
        if was_on_script && would_set_breakpoint {
            return;
        }
        self.update(Action::Pick(pick));
        if let Some(lecture) = &mut self.app.lecture {
            lecture.off_script = !was_on_script;
        }
    }

    fn press(&mut self, press: Press) {
        match press {
            Press::Pick(pick @ (Pick::Command(_) | Pick::MenuLine(_))) => self.update(Action::Pick(pick)),
            Press::Pick(pick) => self.point_at(pick),
            Press::Closing(command) => self.run_from_menu(command),
            Press::Repeatable(command) => {
                let menu = self.app.desk.popup.clone();
                self.run_from_menu(command);
                self.app.desk.popup = menu;
            }
            Press::Adjust(line, command) => {
                if let Some(Popup::Menu(_, chosen)) = &mut self.app.desk.popup {
                    *chosen = line;
                    self.run(command);
                }
            }
            Press::BuiltInLesson(name) => {
                if let Some(built_in) = BuiltIn::named(name) {
                    self.own_lesson = None;
                    give_built_in(&mut self.app, built_in);
                }
            }
            Press::OwnLesson(name) => {
                if let Some(lesson) = self.shelf.lesson(&name) {
                    self.give_own(name, lesson);
                }
            }
            Press::SaveLesson(name) => self.save_lesson(name),
            Press::LeaveLesson => {
                self.app.desk.popup = None;
                self.own_lesson = None;
                self.app.end_lesson();
            }
        }
    }

    /// A command of the screen is the screen's, even where a lesson or a question has its own use for it.
    fn run_from_menu(&mut self, command: Command) {
        self.app.desk.popup = None;
        let screen = self.app.screen_scope();
        if screen.binds(command) {
            self.app.run(screen, command);
        } else {
            self.run(command);
        }
    }
}
