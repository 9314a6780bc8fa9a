//! What the terminal and the browser do alike: they keep the app told of its room, draw it, and find what is clicked.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

use crate::screens::app::{Action, App, Pick};
use crate::screens::ui::{self, Abilities, Frame};

/// A screen that claims to be larger than this is drawn on only so far.
const LARGEST: Size = Size::new(1000, 400);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Main,
    Other,
}

pub struct Frontend {
    pub app: App,
    pub abilities: Abilities,
    pub area: Rect,
    /// Of the last `draw`.
    pub frame: Frame,
    /// The button went down on the timeline.
    dragging: bool,
}

impl Frontend {
    pub fn new(app: App, abilities: Abilities, (width, height): (u16, u16)) -> Self {
        let mut frontend = Self { app, abilities, area: Rect::ZERO, frame: Frame::default(), dragging: false };
        frontend.resize(width, height);
        frontend.update(Action::Tick, Duration::ZERO);
        frontend
    }

    pub fn resize(&mut self, width: u16, height: u16) {
        self.area = Rect::new(0, 0, width.min(LARGEST.width), height.min(LARGEST.height));
    }

    pub fn update(&mut self, action: Action, now: Duration) {
        self.app.update(action, now);
        let room = ui::room(&self.app, self.abilities, self.area);
        if room != self.app.desk.room {
            self.app.update(Action::Fit(room), now);
        }
    }

    pub fn draw(&mut self) -> Buffer {
        let mut buffer = Buffer::empty(self.area);
        self.frame = ui::draw(&self.app, self.abilities, &mut buffer);
        buffer
    }

    /// What a button that goes down on a cell does.
    pub fn press(&mut self, button: Button, x: u16, y: u16) -> Option<Action> {
        // Keys that came just before the click may have changed what is where.
        self.draw();
        let pick = self.frame.regions.at(x, y);
        self.dragging = matches!(pick, Some(Pick::Timeline { .. }));
        match (button, pick?) {
            (Button::Main, pick) => Some(Action::Pick(pick)),
            (Button::Other, Pick::Square(square)) => Some(Action::Pick(Pick::SquareOther(square))),
            (Button::Other, _) => None,
        }
    }

    /// What moving the pointer does while the button is down.
    pub fn drag(&self, x: u16) -> Option<Action> {
        if self.dragging { self.frame.regions.drag(x).map(Action::Pick) } else { None }
    }
}
