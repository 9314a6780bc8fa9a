//! The app on a screen of cells: its room, its frames, and keys and clicks as actions.

use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::Terminal;
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::widgets::StatefulWidget;

use crate::engine::count::Direction;
use crate::screens::app::{Action, App, Click, Key};
use crate::screens::picture::Drawing;
use crate::screens::ui::{self, Abilities, AnsiBackend, Context, Regions};

/// A screen that claims to be larger than this is drawn on only so far.
const LARGEST: Size = Size::new(1000, 400);

pub struct Frontend {
    pub app: App,
    pub abilities: Abilities,
    pub area: Rect,
    terminal: Terminal<AnsiBackend>,
    /// Of the last frame.
    regions: Regions,
    /// The button went down on the timeline.
    dragging: bool,
}

impl Frontend {
    pub fn new(app: App, abilities: Abilities, (width, height): (u16, u16)) -> Self {
        let Ok(terminal) = Terminal::new(AnsiBackend::new(Size::ZERO));
        let mut frontend =
            Self { app, abilities, area: Rect::ZERO, terminal, regions: Regions::default(), dragging: false };
        frontend.resize(width, height);
        frontend.update(Action::Tick, Duration::ZERO);
        frontend
    }

    /// The next frame clears the screen and is sent whole, even if the size is the same.
    pub fn resize(&mut self, width: u16, height: u16) {
        self.area = Rect::new(0, 0, width.min(LARGEST.width), height.min(LARGEST.height));
        self.terminal.backend_mut().take_output();
        self.terminal.backend_mut().set_size(self.area.as_size());
        let Ok(()) = self.terminal.resize(self.area);
    }

    pub fn update(&mut self, action: Action, now: Duration) {
        self.app.update(action, now);
        let room = ui::room(&self.app, self.abilities, self.area);
        if room != self.app.shared.room {
            self.app.update(Action::Fit(room), now);
        }
    }

    /// Draws a frame, and returns its cells and its pictures.
    pub fn draw(&mut self) -> (&Buffer, Vec<(Rect, Drawing)>) {
        let mut cx = Context::new(&self.app, self.abilities);
        let Ok(frame) = self.terminal.draw(|frame| frame.render_stateful_widget(&self.app, frame.area(), &mut cx));
        self.regions = cx.regions;
        (frame.buffer, cx.pictures)
    }

    /// The escape codes for what the frames have changed since the last call.
    pub fn take_output(&mut self) -> String {
        self.terminal.backend_mut().take_output()
    }

    /// What a button that goes down on a cell does.
    fn press(&mut self, button: MouseButton, x: u16, y: u16) -> Option<Action> {
        // Keys that came just before the click may have changed what is where.
        let mut cx = Context::new(&self.app, self.abilities);
        self.app.render(self.area, &mut Buffer::empty(self.area), &mut cx);
        self.regions = cx.regions;
        let click = self.regions.at(x, y);
        self.dragging = matches!(click, Some(Click::Timeline { .. }));
        match (button, click?) {
            (MouseButton::Left, click) => Some(Action::Click(click)),
            (MouseButton::Right, Click::Square(square)) => Some(Action::Click(Click::SquareOther(square))),
            _ => None,
        }
    }

    /// What moving the pointer does while the button is down.
    fn drag(&self, x: u16) -> Option<Action> {
        if self.dragging { self.regions.drag(x).map(Action::Click) } else { None }
    }

    pub fn input(&mut self, event: Event, now: Duration) {
        let action = match event {
            Event::Key(key) => self::key(key).map(Action::Key),
            Event::Mouse(MouseEvent { kind, column, row, .. }) => match kind {
                MouseEventKind::ScrollDown => Some(Action::Wheel(Direction::Forward)),
                MouseEventKind::ScrollUp => Some(Action::Wheel(Direction::Back)),
                MouseEventKind::Drag(MouseButton::Left) => self.drag(column),
                MouseEventKind::Down(button) => self.press(button, column, row),
                _ => None,
            },
            Event::Paste(text) => Some(Action::Paste(text)),
            Event::Resize(width, height) => {
                self.resize(width, height);
                Some(Action::Tick)
            }
            Event::FocusGained | Event::FocusLost => None,
        };
        if let Some(action) = action {
            self.update(action, now);
        }
    }
}

/// Windows also reports releases, and Shift on characters that are typed with it; neither means anything here.
fn key(event: KeyEvent) -> Option<Key> {
    // Control together with Alt is AltGr, with which many keyboards type brackets.
    let control = event.modifiers.contains(KeyModifiers::CONTROL) && !event.modifiers.contains(KeyModifiers::ALT);
    Some(match event.code {
        _ if event.kind == KeyEventKind::Release => return None,
        KeyCode::Char('h') if control => Key::Backspace,
        KeyCode::Char('j') if control => Key::Enter,
        KeyCode::Char(c) if control => Key::Ctrl(c.to_ascii_lowercase()),
        KeyCode::Char(c) => Key::Char(c),
        KeyCode::F(number) => Key::F(number),
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::Enter => Key::Enter,
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => Key::BackTab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Esc => Key::Esc,
        _ => return None,
    })
}

#[cfg(test)]
mod tests;
