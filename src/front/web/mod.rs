//! The front end in a browser. `web/page.js` sends it an event, and gets back the page as HTML.
//!
//! It runs on the page's own thread, so that a key is answered in the frame in which it comes. Long jobs go to workers.

mod address;
mod edge;
mod messages;
mod saving;
mod workers;

use std::time::Duration;

use address::Query;
use clap::ValueEnum;
use messages::{PageEffects, PageEvent, Request, Response, SavedTab};
use serde_json::Value;
use workers::Workers;

use crate::engine::count::Direction;
use crate::screens::app::{Action, App, Click, Command, Host, JobKind, Popup, Prompt, Scope};
use crate::screens::export::html;
use crate::screens::page::{self, FigureRoom, Press, Pressables};
use crate::screens::picture::{Point, Svg};
use crate::story::lesson::{BuiltIn, LessonStore};
use crate::story::options::{self, Screen, Settings, View, flag_value};
use crate::story::palette::Palette;
use crate::text::i18n::Lang;
use crate::text::notation::printable;

/// The app in one tab of a browser.
struct Tab {
    app: App,
    /// The settings that need no saying in the address.
    usual: Settings,
    lessons: LessonStore,
    /// Which lesson of the user's is being given.
    own_lesson: Option<String>,
    /// The user has asked for full-screen, which is then the browser's too. That of a stop or a link is not.
    fills_display: bool,
    room: FigureRoom,
    svg: Svg,
    /// Those of the last frame.
    pressables: Pressables,
    effects: PageEffects,
    workers: Workers,
    /// The step of a link is still being looked for.
    is_opening_link: bool,
}

fn give_built_in(app: &mut App, built_in: &'static BuiltIn) {
    // A stop of the lesson that is being left may have its own language.
    app.end_lesson();
    if let Some(lesson) = built_in.lesson(app.shared.lang()) {
        app.give(lesson, Some(built_in));
    }
}

impl Tab {
    fn open(query: &Query, language: &str, saved: Option<&str>, lessons: Value) -> Self {
        let usual =
            Settings { lang: if language.starts_with("zh") { Lang::Zh } else { Lang::En }, ..Settings::default() };
        let asked = address::value(query, "lang").and_then(|name| Lang::from_str(name, true).ok());
        let settings = Settings { lang: asked.unwrap_or(usual.lang), ..usual };
        options::speak(settings.lang);
        let mut tab = Self {
            app: App::new(View::default(), settings),
            usual,
            lessons: serde_json::from_value(lessons).unwrap_or_default(),
            own_lesson: None,
            fills_display: false,
            room: FigureRoom { width: 400.0, height: 400.0 },
            svg: Svg::default(),
            pressables: Pressables::default(),
            effects: PageEffects::default(),
            workers: Workers::default(),
            is_opening_link: false,
        };
        match saved.and_then(|json| serde_json::from_str::<SavedTab>(json).ok()) {
            Some(saved) => {
                let own_lesson = saved.own_lesson.as_ref().and_then(|name| tab.lessons.lesson(name));
                tab.app = App::recalled(saved.app, own_lesson);
                tab.app.shared.lesson_file = saved.lesson_file;
                tab.own_lesson = saved.own_lesson;
                tab.fills_display = saved.fills_display;
            }
            None => {
                address::open(query, &mut tab.app);
                tab.is_opening_link = true;
            }
        }
        tab.app.shared.host = Host::Browser;
        tab
    }

    /// `None` if a reload should open the link again.
    fn saved(&self) -> Option<SavedTab> {
        (!self.is_opening_link).then(|| SavedTab {
            app: self.app.saved(),
            own_lesson: self.own_lesson.clone(),
            lesson_file: self.app.shared.lesson_file.clone(),
            fills_display: self.fills_display,
        })
    }

    fn answer(&mut self, Request { now, event }: Request) -> Response {
        self.app.shared.now = Duration::try_from_secs_f64(now / 1000.0).unwrap_or_default();
        options::speak(self.app.shared.lang());
        self.take(event);
        self.is_opening_link &= self.app.shared.jobs.is_running(JobKind::Jump);
        for effect in std::mem::take(&mut self.app.shared.effects) {
            self.carry_out(effect);
        }
        self.app.screens.modes.full_screen |= self.fills_display;
        self.update(Action::Tick);
        let room = page::room_in(&self.app, self.room);
        if room != self.app.shared.room {
            self.update(Action::Fit(room));
        }
        self.respond()
    }

    fn respond(&mut self) -> Response {
        let rendered = page::draw(&self.app, &self.lessons, self.room, &mut self.svg);
        self.pressables = rendered.pressables;
        let jobs = self.workers.follow(&mut self.app.shared.jobs);
        let shared = &self.app.shared;
        let is_own_screen = self.app.open_lesson.as_ref().is_none_or(|open| open.off_script && !open.is_tour());
        Response {
            body: rendered.body,
            dialog: rendered.dialog,
            colours: html::colours(Palette::of(shared.settings.theme)),
            lang: flag_value(&shared.lang()),
            title: shared.lang().queens_title(self.app.screens.queens().into()),
            address: address::of(&self.app, self.usual),
            screen: is_own_screen.then_some(self.app.screens.screen),
            fills_display: self.fills_display,
            has_unsaved_stops: self.lessons.files().iter().any(|file| !file.is_saved),
            jobs,
            wake: self.app.next_tick().map(|due| due.saturating_sub(shared.now).as_secs_f64() * 1000.0),
            effects: std::mem::take(&mut self.effects),
        }
    }

    fn take(&mut self, event: PageEvent) {
        match event {
            PageEvent::Start { .. } | PageEvent::Wake => {}
            PageEvent::Travel(screen) => {
                self.app.shared.notice = None;
                self.app.show(screen);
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
                Some(Click::Square(square)) if other => self.point_at(Click::SquareOther(square)),
                Some(click) if !other => self.point_at(click),
                _ => {}
            },
            PageEvent::Slide { fraction, dragged } => self.point_at(Click::Timeline { fraction, dragged }),
            PageEvent::Wheel(down) => {
                self.update(Action::Wheel(if down > 0.0 { Direction::Forward } else { Direction::Back }));
            }
            PageEvent::Typed(text) => {
                if let Some(Popup::Prompt(_, typed)) = &mut self.app.shared.popup {
                    typed.clear();
                    self.update(Action::Paste(text));
                    self.run(Command::Confirm);
                }
            }
            PageEvent::File { name, bytes } => self.open_file(printable(&name), &bytes),
            PageEvent::LeftFullScreen if self.fills_display => self.run(Command::FullScreen),
            PageEvent::LeftFullScreen => {}
            PageEvent::Progress { job, share } => self.workers.report(job, share),
            PageEvent::Found { job, json } => {
                if let Some(done) = self.workers.end(job, json.as_deref()) {
                    self.update(done);
                }
            }
        }
    }

    fn update(&mut self, action: Action) {
        let is_about_full_screen = |command: Command| matches!(command, Command::FullScreen | Command::Cancel);
        let may_toggle = match action {
            Action::Key(key) => Scope::Everywhere.meanings(key).any(is_about_full_screen),
            Action::Click(Click::Command(command)) => is_about_full_screen(command),
            _ => false,
        };
        let was_full = self.app.screens.modes.full_screen;
        self.app.update(action, self.app.shared.now);
        if may_toggle && self.app.screens.modes.full_screen != was_full {
            self.fills_display = !was_full;
            // The way out is in view, and the browser names its key.
            self.app.shared.notice = None;
        }
    }

    fn run(&mut self, command: Command) {
        self.update(Action::Click(Click::Command(command)));
    }

    /// Pointing never leaves a lesson's script, so that the clicker goes on turning it.
    fn point_at(&mut self, click: Click) {
        let was_on_script = self.app.on_script().is_some();
        let screens = &self.app.screens;
        let would_set_breakpoint = matches!(click, Click::Square(_))
            && screens.screen == Screen::Search
            && screens.search.question().is_none();
        if was_on_script && would_set_breakpoint {
            return;
        }
        self.update(Action::Click(click));
        if let Some(open_lesson) = &mut self.app.open_lesson {
            open_lesson.off_script = !was_on_script;
        }
    }

    fn press(&mut self, press: Press) {
        match press {
            Press::Click(click @ (Click::Command(_) | Click::MenuLine(_))) => self.update(Action::Click(click)),
            Press::Click(click) => self.point_at(click),
            Press::Closing(command) => self.run_from_menu(command),
            Press::Repeatable(command) => {
                let menu = self.app.shared.popup.clone();
                self.run_from_menu(command);
                self.app.shared.popup = menu;
            }
            Press::Adjust(line, command) => {
                if let Some(Popup::Menu(_, chosen)) = &mut self.app.shared.popup {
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
                if let Some(lesson) = self.lessons.lesson(&name) {
                    self.give_own(name, lesson);
                }
            }
            Press::AskSize => self.app.shared.popup = Some(Popup::Prompt(Prompt::Size, String::new())),
            Press::Stop => self.app.screens.stop_working(&mut self.app.shared),
            Press::SaveLesson(name) => self.save_lesson(name),
            Press::LeaveLesson => {
                self.app.shared.popup = None;
                self.own_lesson = None;
                self.app.end_lesson();
            }
        }
    }

    /// A command of the screen is the screen's, even where a lesson or a question has its own use for it.
    fn run_from_menu(&mut self, command: Command) {
        self.app.shared.popup = None;
        let screen = Scope::Screen(self.app.screens.screen);
        if screen.binds(command) {
            self.app.run(screen, command);
        } else {
            self.run(command);
        }
    }
}
