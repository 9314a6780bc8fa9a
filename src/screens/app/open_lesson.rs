//! A lesson being given: which stop is in view, and the way off the script and back.

use super::popup::cycled;
use super::{App, Command, Popup, Screens, Shared};
use crate::story::lesson::{BuiltIn, Lesson, Stop};
use crate::story::options::{Settings, View};
use crate::text::i18n::Lang;
use crate::text::notation::printable;

pub struct OpenLesson {
    pub lesson: Lesson,
    /// Which stop this is, and which page of its remarks, from 0.
    pub at: usize,
    pub page: usize,
    pub off_script: bool,
    /// A built-in lesson follows the language. With the one that it was read in.
    pub built_in: Option<(&'static BuiltIn, Lang)>,
    /// The user's own settings, and what the stop has made of them.
    own_settings: Settings,
    stop_settings: Settings,
    /// The user's own work, which waits here until the lesson ends.
    pub(super) own_screens: Box<Screens>,
}

impl OpenLesson {
    fn new(lesson: Lesson, built_in: Option<&'static BuiltIn>, own_screens: Screens, shared: &Shared) -> Self {
        Self {
            lesson,
            at: 0,
            page: 0,
            off_script: false,
            built_in: built_in.map(|built_in| (built_in, shared.lang())),
            own_settings: shared.settings,
            stop_settings: shared.settings,
            own_screens: Box::new(own_screens),
        }
    }

    pub fn stop(&self) -> &Stop {
        &self.lesson.stops[self.at]
    }

    /// Whether the stop itself asks for the picture alone. The full screen of a clicker's button keeps the code and the calls.
    pub fn wants_board_alone(&self) -> bool {
        self.stop().view.as_ref().is_some_and(|view| view.modes.full_screen)
    }

    pub fn is_tour(&self) -> bool {
        self.built_in.is_some_and(|(built_in, _)| built_in.name == BuiltIn::TOUR.name)
    }

    /// Puts a stop in view from its beginning.
    pub fn visit(&mut self, at: usize, screens: &mut Screens, shared: &mut Shared) {
        // Full-screen that a clicker's button has turned on lasts from stop to stop.
        let keeps_full_screen = screens.modes.full_screen && !self.off_script && !self.wants_board_alone();
        self.at = at.min(self.lesson.stops.len() - 1);
        self.page = 0;
        self.off_script = false;

        self.restore_settings(shared);
        let mut view = self.stop().view.clone().unwrap_or_default();
        shared.settings = view.preferences.applied_to(shared.settings);
        self.stop_settings = shared.settings;
        view.modes.full_screen |= keeps_full_screen;
        screens.reopen(view.clone(), shared);
        if screens.search.question().is_none() {
            screens.search.ask_next(&view, shared);
        }
        shared.notice = None;
    }

    /// The settings without what the stop has done to them. What the user has changed since stays.
    pub(super) fn own_settings(&self, now: Settings) -> Settings {
        fn choose<T: PartialEq>(now: T, own: T, of_stop: T) -> T {
            if now == of_stop { own } else { now }
        }
        let Self { own_settings: own, stop_settings: of_stop, .. } = self;
        Settings {
            lang: choose(now.lang, own.lang, of_stop.lang),
            coords: choose(now.coords, own.coords, of_stop.coords),
            theme: choose(now.theme, own.theme, of_stop.theme),
            code: choose(now.code, own.code, of_stop.code),
            flipped: choose(now.flipped, own.flipped, of_stop.flipped),
        }
    }

    fn restore_settings(&mut self, shared: &mut Shared) {
        shared.settings = self.own_settings(shared.settings);
        self.own_settings = shared.settings;
        self.stop_settings = shared.settings;
    }

    /// What a clicker's next button does: the rest of the remarks, the answer, the next question, and then the next
    /// stop. `false` if there is nothing left.
    pub(super) fn go_on(&mut self, screens: &mut Screens, shared: &mut Shared) -> bool {
        if self.page < shared.room.more_pages {
            self.page += 1;
        } else if let Some(question) = screens.search.question() {
            let command = if question.chosen.is_some() { Command::Confirm } else { Command::Reveal };
            screens.search.run_question(command, shared);
        } else if !self.stop().view.as_ref().is_some_and(|view| screens.search.ask_next(view, shared)) {
            if self.at + 1 == self.lesson.stops.len() {
                return false;
            }
            self.visit(self.at + 1, screens, shared);
        }
        true
    }

    pub(super) fn go_back(&mut self, screens: &mut Screens, shared: &mut Shared) {
        if self.stop().view.as_ref().is_some_and(|view| screens.search.ask_previous(view, shared)) {
            return;
        }
        match self.page.min(shared.room.more_pages) {
            0 => self.visit(self.at.saturating_sub(1), screens, shared),
            page => self.page = page - 1,
        }
    }

    /// Takes a new version of the lesson, at the stop of the same heading or else of the same number.
    pub(super) fn revise(&mut self, lesson: Lesson, screens: &mut Screens, shared: &mut Shared) {
        let namesakes = (0..lesson.stops.len()).filter(|&at| lesson.stops[at].heading == self.stop().heading);
        self.at = namesakes.min_by_key(|at| at.abs_diff(self.at)).unwrap_or(self.at.min(lesson.stops.len() - 1));
        self.lesson = lesson;
        if !self.off_script {
            self.visit(self.at, screens, shared);
        }
    }

    pub(super) fn follow_language(&mut self, lang: Lang) {
        if let Some((built_in, read_in)) = self.built_in
            && read_in != lang
            && let Some(lesson) = built_in.lesson(lang)
        {
            self.lesson = lesson;
            self.built_in = Some((built_in, lang));
        }
    }
}

impl App {
    /// Begins a lesson.
    pub fn give(&mut self, lesson: Lesson, built_in: Option<&'static BuiltIn>) {
        self.end_lesson();
        let view = View { modes: self.screens.modes, ..View::default() };
        let own_screens = self.screens.reopen(view, &mut self.shared);
        let mut open_lesson = OpenLesson::new(lesson, built_in, own_screens, &self.shared);
        open_lesson.visit(0, &mut self.screens, &mut self.shared);
        self.open_lesson = Some(open_lesson);
    }

    /// Leaves the lesson or the tour for good, and goes back to where it was started from.
    pub fn end_lesson(&mut self) {
        if let Some(mut open_lesson) = self.open_lesson.take() {
            open_lesson.restore_settings(&mut self.shared);
            self.screens.stop_everything(&mut self.shared);
            self.screens = *open_lesson.own_screens;
        }
    }

    /// Does what the next button does in a lesson; `false` at its end.
    pub fn go_on(&mut self) -> bool {
        self.open_lesson.as_mut().is_some_and(|open_lesson| open_lesson.go_on(&mut self.screens, &mut self.shared))
    }

    /// The lesson, while it has the arrow keys.
    pub fn on_script(&self) -> Option<&OpenLesson> {
        self.open_lesson.as_ref().filter(|open_lesson| !open_lesson.off_script)
    }

    /// Whether the screen in view is reduced to its board.
    pub fn shows_board_alone(&self) -> bool {
        self.screens.modes.full_screen && self.on_script().is_none_or(OpenLesson::wants_board_alone)
    }

    pub fn start_tour(&mut self) {
        self.leave_tour();
        if self.open_lesson.is_some() {
            self.shared.say(self.shared.lang().no_tour_in_a_lesson());
            return;
        }
        if let Some(lesson) = BuiltIn::TOUR.lesson(self.shared.lang()) {
            self.give(lesson, Some(BuiltIn::TOUR));
        }
    }

    /// Ends the tour; `false` if there is none.
    pub(super) fn leave_tour(&mut self) -> bool {
        let is_touring = self.open_lesson.as_ref().is_some_and(OpenLesson::is_tour);
        if is_touring {
            self.end_lesson();
        }
        is_touring
    }

    pub(super) fn leave_script(&mut self) {
        if let Some(open_lesson) = &mut self.open_lesson {
            open_lesson.off_script = true;
        }
    }

    pub(super) fn run_lesson(&mut self, command: Command) {
        let Self { open_lesson: Some(open_lesson), screens, shared, .. } = self else { return };
        match command {
            Command::Next => {
                let is_over = !open_lesson.go_on(screens, shared) && !self.leave_tour();
                self.shared.notice = is_over.then(|| self.shared.lang().lesson_is_over().to_owned());
            }
            Command::Previous => open_lesson.go_back(screens, shared),
            Command::First => open_lesson.visit(0, screens, shared),
            Command::Last => open_lesson.visit(usize::MAX, screens, shared),
            Command::GoTo => shared.popup = Some(Popup::Stops(open_lesson.at)),
            Command::Script if open_lesson.off_script => open_lesson.visit(open_lesson.at, screens, shared),
            Command::Script => open_lesson.off_script = true,
            _ => {}
        }
    }

    /// A key in the list of stops, in which `chosen` is pointed at.
    pub(super) fn run_stops(&mut self, chosen: usize, command: Command) {
        let Some(open_lesson) = &mut self.open_lesson else { return };
        if command == Command::Confirm {
            open_lesson.visit(chosen, &mut self.screens, &mut self.shared);
        } else {
            self.shared.popup = Some(Popup::Stops(cycled(chosen, command, open_lesson.lesson.stops.len())));
        }
    }

    pub(super) fn reread(&mut self, lesson: Result<Lesson, String>) {
        match (lesson, &mut self.open_lesson) {
            (Ok(lesson), Some(open_lesson)) => {
                open_lesson.revise(lesson, &mut self.screens, &mut self.shared);
                self.shared.say(self.shared.lang().lesson_read_again());
            }
            (Ok(lesson), None) => self.give(lesson, None),
            (Err(flaws), _) => self.shared.say(printable(flaws.lines().next().unwrap_or_default())),
        }
    }
}
