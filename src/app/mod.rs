//! The state of the screens, and how each action changes it. It draws nothing and touches no clock or file.

mod action;
mod bindings;
mod dispatch;
mod jobs;
mod play;
mod popup;
mod quiz;
mod race;
mod search;
mod settings;
mod solutions;
mod tour;

use std::time::Duration;

use clap::ValueEnum;

pub use action::{Action, Command, Effect, Key, Pick, Saved};
pub use bindings::{Binding, Scope};
pub use jobs::{Done, Jobs, Slot};
pub use play::{Odds, Play};
pub use popup::{Menu, MenuLine, Popup, Prompt};
pub use quiz::Quiz;
pub use race::RaceScreen;
pub use search::Search;
pub use settings::{Pane, Screen, Settings, Theme, flag_value};
pub use solutions::Solutions;
pub use tour::Tour;

use crate::board::{Mistake, Puzzle, Rules, Size};
use crate::count::Direction;
use crate::i18n::{Lang, Namer};
use crate::notation::Code;
use crate::playback::{Pace, Speed};
use crate::search::Machine;
use settings::after;

/// What the screen has room for, where a key's meaning depends on it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shape {
    pub gallery_columns: usize,
    pub gallery_rows: usize,
    /// How many lines of an open page are out of sight.
    pub page_overflow: usize,
}

pub struct App {
    pub settings: Settings,
    pub screen: Screen,
    pub search: Search,
    pub solutions: Solutions,
    pub play: Play,
    pub race: RaceScreen,
    pub quiz: Option<Quiz>,
    pub tour: Option<Tour>,
    pub popup: Option<Popup>,
    /// One line in answer to the last key.
    pub notice: Option<String>,
    pub jobs: Jobs,
    pub shape: Shape,
    /// The time since the program started.
    pub now: Duration,
    /// The pins and blocks as they were given, so that a visit to a smaller board does not lose them.
    given: Puzzle,
    effects: Vec<Effect>,
}

impl App {
    /// The app on the Search screen, at the machine's step.
    pub fn new(machine: Machine, settings: Settings) -> Self {
        let rules = *machine.rules();
        Self {
            settings,
            screen: Screen::Search,
            search: Search::new(machine),
            solutions: Solutions::new(rules.puzzle),
            play: Play::new(&rules.puzzle),
            race: RaceScreen::new(rules),
            quiz: None,
            tour: None,
            popup: None,
            notice: None,
            jobs: Jobs::default(),
            shape: Shape::default(),
            now: Duration::ZERO,
            given: rules.puzzle,
            effects: Vec::new(),
        }
    }

    pub const fn rules(&self) -> &Rules {
        self.search.machine.rules()
    }

    pub const fn size(&self) -> Size {
        self.rules().size()
    }

    pub const fn lang(&self) -> Lang {
        self.settings.lang
    }

    pub const fn namer(&self) -> Namer {
        self.settings.namer(self.size())
    }

    pub fn update(&mut self, action: Action, now: Duration) {
        self.now = now;
        match action {
            Action::Key(key) => self.key(key),
            Action::Pick(pick) => self.pick(pick),
            Action::Wheel(down) => self.key(match (self.popup.is_some() || self.screen == Screen::Play, down) {
                (true, true) => Key::Down,
                (true, false) => Key::Up,
                (false, true) => Key::Right,
                (false, false) => Key::Left,
            }),
            Action::Paste(text) => text.chars().take(1024).for_each(|c| _ = self.type_char(c)),
            Action::Tick => self.tick(),
            Action::Fit(shape) => self.shape = shape,
            Action::Done(done) => self.finish(done),
            Action::Saved(saved) => self.saved(saved),
        }
        // Whatever the screen in view shows but does not know yet is worked out now.
        match self.screen {
            Screen::Search => self.refresh_search(),
            Screen::Solutions => self.refresh_solutions(),
            Screen::Play => self.refresh_play(),
            Screen::Race => self.refresh_race(),
        }
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    /// When the next `Action::Tick` is wanted; `None` while nothing moves by itself.
    pub fn next_tick(&self) -> Option<Duration> {
        let playing = self.pace().and_then(Pace::next_due).filter(|_| !self.is_moving());
        let spinning = (!self.jobs.is_idle()).then_some(self.now + Duration::from_millis(100));
        playing.into_iter().chain(spinning).min()
    }

    /// The play button of the screen in view.
    pub const fn pace(&self) -> Option<&Pace> {
        match self.screen {
            Screen::Search => Some(&self.search.pace),
            Screen::Solutions => Some(&self.solutions.pace),
            Screen::Race => Some(&self.race.pace),
            Screen::Play => None,
        }
    }

    const fn pace_mut(&mut self) -> Option<&mut Pace> {
        match self.screen {
            Screen::Search => Some(&mut self.search.pace),
            Screen::Solutions => Some(&mut self.solutions.pace),
            Screen::Race => Some(&mut self.race.pace),
            Screen::Play => None,
        }
    }

    pub fn is_playing(&self) -> bool {
        self.pace().is_some_and(Pace::is_playing)
    }

    pub fn set_speed(&mut self, speed: Speed) {
        if let Some(pace) = self.pace_mut() {
            pace.speed = speed;
        }
    }

    fn tick(&mut self) {
        let (now, moving) = (self.now, self.is_moving());
        let Some(pace) = self.pace_mut().filter(|_| !moving) else { return };
        match (pace.take_due(now), pace.direction, self.screen) {
            (0, ..) | (.., Screen::Play) => {}
            (steps, direction, Screen::Search) => self.stride_search(steps, direction),
            (steps, _, Screen::Solutions) => self.stride_solutions(steps),
            (steps, direction, Screen::Race) => self.stride_race(steps, direction),
        }
    }

    fn is_moving(&self) -> bool {
        self.jobs.is_running(Slot::Stride) || self.jobs.is_running(Slot::Jump)
    }

    /// Stops whatever is moving the screen in view.
    fn halt(&mut self) {
        if let Some(pace) = self.pace_mut() {
            pace.pause();
        }
        self.jobs.cancel(Slot::Stride);
        self.jobs.cancel(Slot::Jump);
    }

    /// Space pauses, or plays forwards; `r` does the same backwards, but turns round a search that plays forwards.
    fn toggle_play(&mut self, direction: Direction) {
        let pause = self
            .pace()
            .is_some_and(|pace| pace.is_playing() && (direction == Direction::Forward || pace.direction == direction));
        let now = self.now;
        self.halt();
        if let Some(pace) = self.pace_mut().filter(|_| !pause) {
            pace.play(direction, now);
        }
    }

    fn change_speed(&mut self, faster: bool) {
        match self.pace_mut() {
            Some(pace) if faster => pace.faster(),
            Some(pace) => pace.slower(),
            None => {}
        }
    }

    fn toggle_heat(&mut self) {
        self.settings.heat ^= true;
        self.jobs.allow_all();
        self.jobs.cancel(Slot::Tries);
        self.jobs.cancel(Slot::Uses);
    }

    fn next_code(&mut self) {
        self.settings.code = after(Code::value_variants(), self.settings.code);
    }

    fn switch_to(&mut self, screen: Screen) {
        self.leave_tour();
        self.show(screen);
    }

    pub fn show(&mut self, screen: Screen) {
        self.halt();
        self.drop_question();
        // Only the screen in view has anything worked out for it.
        if screen != self.screen {
            self.jobs.cancel_all();
        }
        (self.screen, self.popup) = (screen, None);
    }

    fn resize(&mut self, by: isize) {
        self.leave_tour();
        let Some(size) = Size::new(self.size().get().saturating_add_signed(by)) else {
            self.notice = Some(self.lang().size_limits().to_owned());
            return;
        };
        let (pins, blocks) = (self.given.pins().queens(), self.given.blocks().iter());
        let puzzle =
            Puzzle::new(size, pins.filter(|&pin| size.contains(pin)), blocks.filter(|&block| size.contains(block)));
        self.set_rules(Rules { puzzle: puzzle.unwrap_or_else(|_| Puzzle::open(size)), ..*self.rules() });
    }

    fn next_mistake(&mut self) {
        let all: Vec<Option<Mistake>> = [None].into_iter().chain(Mistake::ALL.map(Some)).collect();
        let mistake = after(&all, self.rules().mistake);
        self.set_rules(Rules { mistake, ..*self.rules() });
        self.notice = Some(self.lang().now_mistake(mistake));
    }

    fn unpin(&mut self) {
        if !self.rules().puzzle.is_open() {
            self.set_puzzle(Puzzle::open(self.size()));
            self.notice = Some(self.lang().unpinned().to_owned());
        }
    }

    fn set_puzzle(&mut self, puzzle: Puzzle) {
        self.given = puzzle;
        self.set_rules(Rules { puzzle, ..*self.rules() });
    }

    /// Starts every screen over under other rules.
    fn set_rules(&mut self, rules: Rules) {
        self.halt();
        self.jobs.cancel_all();
        self.popup = None;
        if rules.puzzle != self.rules().puzzle {
            self.solutions.restart(rules.puzzle);
        }
        self.play.fit(rules.size());
        self.race.restart(rules);
        self.search.restart(rules);
        self.clear_quiz();
    }
}

/// Where the last jumps started, for Backspace.
#[derive(Clone, Debug)]
struct Trail<T>(Vec<T>);

impl<T> Trail<T> {
    const LONGEST: usize = 256;

    fn push(&mut self, place: T) {
        if self.0.len() == Self::LONGEST {
            self.0.remove(0);
        }
        self.0.push(place);
    }
}

/// The number that a share of the way along a timeline stands for.
fn along(fraction: f64, last: u64) -> u64 {
    ((fraction * last as f64).round() as u64).min(last)
}
