//! A lesson being given: which stop is in view, and the way off the script and back.

use super::popup::cycled;
use super::{App, Command, Desk, Popup, Stage};
use crate::engine::search::Machine;
use crate::story::lesson::{BuiltIn, Lesson, Stop};
use crate::story::options::Settings;
use crate::text::i18n::Lang;
use crate::text::notation::printable;

pub struct Lecture {
    pub lesson: Lesson,
    /// Which stop this is, and which page of its remarks, from 0.
    pub at: usize,
    pub page: usize,
    /// How many questions have been answered, or asked after the first, at this stop.
    pub(super) turns: usize,
    pub off_script: bool,
    /// A built-in lesson follows the language. With the one that it was read in.
    pub built_in: Option<(&'static BuiltIn, Lang)>,
    /// The user's own settings, and what the stop has made of them.
    own_settings: Settings,
    stop_settings: Settings,
    /// What was in view before the tour, and is put back after it.
    pub(super) before: Option<Box<Stage>>,
}

impl Lecture {
    pub(super) fn new(lesson: Lesson, built_in: Option<&'static BuiltIn>, desk: &Desk) -> Self {
        Self {
            lesson,
            at: 0,
            page: 0,
            turns: 0,
            off_script: false,
            built_in: built_in.map(|built_in| (built_in, desk.lang())),
            own_settings: desk.settings,
            stop_settings: desk.settings,
            before: None,
        }
    }

    pub fn stop(&self) -> &Stop {
        &self.lesson.stops[self.at]
    }

    pub const fn is_tour(&self) -> bool {
        self.before.is_some()
    }

    /// Puts a stop in view from its beginning, and returns what was there.
    pub fn visit(&mut self, at: usize, stage: &mut Stage, desk: &mut Desk) -> Stage {
        let is_asked_for = |stop: &Stop| stop.view.as_ref().is_some_and(|view| view.modes.full_screen);
        // Full-screen that a clicker's button has turned on lasts from stop to stop.
        let keeps_full_screen = stage.modes.full_screen && !self.off_script && !is_asked_for(self.stop());
        self.at = at.min(self.lesson.stops.len() - 1);
        self.page = 0;
        self.turns = 0;
        self.off_script = false;

        self.restore_settings(desk);
        let mut view = self.stop().view.clone().unwrap_or_default();
        desk.settings = view.preferences.applied_to(desk.settings);
        self.stop_settings = desk.settings;
        view.modes.full_screen |= keeps_full_screen;
        let before = stage.reopen(view, desk);
        stage.search.ask_soon(desk);
        desk.notice = None;
        before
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

    fn restore_settings(&mut self, desk: &mut Desk) {
        desk.settings = self.own_settings(desk.settings);
        self.own_settings = desk.settings;
        self.stop_settings = desk.settings;
    }

    /// What a clicker's next button does: the rest of the remarks, the answer, the next question, and then the next
    /// stop. `false` if there is nothing left.
    pub(super) fn go_on(&mut self, stage: &mut Stage, desk: &mut Desk) -> bool {
        let to = self.stop().view.as_ref().and_then(|view| view.to.as_ref()).map(Machine::step);
        let asks_more = stage.search.quiz.is_some() && to.is_some_and(|to| stage.search.at().step() < to);
        if self.page < desk.room.more_pages {
            self.page += 1;
        } else if let Some(question) = stage.search.question() {
            let command = if question.chosen.is_some() { Command::Confirm } else { Command::Reveal };
            stage.search.run_question(command, desk);
            self.turns += 1;
        } else if asks_more {
            stage.search.ask_soon(desk);
            self.turns += 1;
        } else if self.at + 1 < self.lesson.stops.len() {
            self.visit(self.at + 1, stage, desk);
        } else {
            return false;
        }
        true
    }

    pub(super) fn go_back(&mut self, stage: &mut Stage, desk: &mut Desk) {
        if let Some(turns) = self.turns.checked_sub(1) {
            self.visit(self.at, stage, desk);
            self.page = desk.room.more_pages;
            for _ in 0..turns {
                self.go_on(stage, desk);
            }
            return;
        }
        match self.page.min(desk.room.more_pages) {
            0 => _ = self.visit(self.at.saturating_sub(1), stage, desk),
            page => self.page = page - 1,
        }
    }

    /// Takes a new version of the lesson, at the stop of the same heading or else of the same number.
    pub(super) fn revise(&mut self, lesson: Lesson, stage: &mut Stage, desk: &mut Desk) {
        let namesakes = (0..lesson.stops.len()).filter(|&at| lesson.stops[at].heading == self.stop().heading);
        self.at = namesakes.min_by_key(|at| at.abs_diff(self.at)).unwrap_or(self.at.min(lesson.stops.len() - 1));
        self.lesson = lesson;
        if !self.off_script {
            self.visit(self.at, stage, desk);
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
        let mut lecture = Lecture::new(lesson, built_in, &self.desk);
        lecture.visit(0, &mut self.stage, &mut self.desk);
        self.lecture = Some(lecture);
    }

    /// Leaves the lesson or the tour for good.
    pub fn end_lesson(&mut self) {
        self.leave_tour();
        if let Some(mut lecture) = self.lecture.take() {
            lecture.restore_settings(&mut self.desk);
        }
    }

    /// Does what the next button does in a lesson; `false` at its end.
    pub fn go_on(&mut self) -> bool {
        self.lecture.as_mut().is_some_and(|lecture| lecture.go_on(&mut self.stage, &mut self.desk))
    }

    /// The lecture, while it has the arrow keys.
    pub fn on_script(&self) -> Option<&Lecture> {
        self.lecture.as_ref().filter(|lecture| !lecture.off_script)
    }

    pub fn start_tour(&mut self) {
        self.leave_tour();
        if self.lecture.is_some() {
            self.desk.say(self.desk.lang().no_tour_in_a_lesson());
            return;
        }
        let Some(lesson) = BuiltIn::TOUR.lesson(self.desk.lang()) else { return };
        let mut tour = Lecture { off_script: true, ..Lecture::new(lesson, Some(BuiltIn::TOUR), &self.desk) };
        tour.before = Some(Box::new(tour.visit(0, &mut self.stage, &mut self.desk)));
        self.lecture = Some(tour);
    }

    /// Ends the tour, if there is one, and goes back to where it was started from.
    pub(super) fn leave_tour(&mut self) -> bool {
        let Some(mut tour) = self.lecture.take_if(|lecture| lecture.is_tour()) else { return false };
        tour.restore_settings(&mut self.desk);
        self.stage.stop_everything(&mut self.desk);
        if let Some(before) = tour.before {
            self.stage = *before;
        }
        true
    }

    pub(super) fn leave_script(&mut self) {
        if let Some(lecture) = &mut self.lecture {
            lecture.off_script = true;
        }
    }

    pub(super) fn run_lecture(&mut self, command: Command) {
        let Self { lecture: Some(lecture), stage, desk, .. } = self else { return };
        match command {
            Command::Next => {
                let is_over = !lecture.go_on(stage, desk) && !self.leave_tour();
                self.desk.notice = is_over.then(|| self.desk.lang().lesson_is_over().to_owned());
            }
            Command::Previous => lecture.go_back(stage, desk),
            Command::First => _ = lecture.visit(0, stage, desk),
            Command::Last => _ = lecture.visit(usize::MAX, stage, desk),
            Command::GoTo => desk.popup = Some(Popup::Stops(lecture.at)),
            Command::Script if lecture.off_script => _ = lecture.visit(lecture.at, stage, desk),
            Command::Script => lecture.off_script = true,
            _ => {}
        }
    }

    /// A key in the list of stops, in which `chosen` is pointed at.
    pub(super) fn run_stops(&mut self, chosen: usize, command: Command) {
        let Some(lecture) = &mut self.lecture else { return };
        if command == Command::Confirm {
            lecture.visit(chosen, &mut self.stage, &mut self.desk);
        } else {
            self.desk.popup = Some(Popup::Stops(cycled(chosen, command, lecture.lesson.stops.len())));
        }
    }

    pub(super) fn reread(&mut self, lesson: Result<Lesson, String>) {
        match (lesson, &mut self.lecture) {
            (Ok(lesson), Some(lecture)) => {
                lecture.revise(lesson, &mut self.stage, &mut self.desk);
                self.desk.say(self.desk.lang().lesson_read_again());
            }
            (Ok(lesson), None) => self.give(lesson, None),
            (Err(flaws), _) => self.desk.say(printable(flaws.lines().next().unwrap_or_default())),
        }
    }
}
