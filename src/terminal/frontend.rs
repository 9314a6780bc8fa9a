//! Between the terminal's events and the app: keys and clicks into actions, and the app into frames.

use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::app::{Action, App, Key, Pick};
use crate::count::Direction;
use crate::ui::{self, Abilities, Frame};

/// A terminal that claims to be larger than this is drawn on only so far.
const LARGEST: (u16, u16) = (1000, 400);

pub struct Frontend {
    pub app: App,
    pub abilities: Abilities,
    pub area: Rect,
    /// Of the last `draw`.
    pub frame: Frame,
    /// The mouse button went down on the timeline.
    dragging: bool,
}

impl Frontend {
    pub fn new(app: App, abilities: Abilities, (width, height): (u16, u16)) -> Self {
        let mut frontend = Self { app, abilities, area: Rect::ZERO, frame: Frame::default(), dragging: false };
        frontend.input(Event::Resize(width, height), Duration::ZERO);
        frontend
    }

    pub fn update(&mut self, action: Action, now: Duration) {
        self.app.update(action, now);
        let shape = ui::shape(&self.app, self.abilities, self.area);
        if shape != self.app.desk.shape {
            self.app.update(Action::Fit(shape), now);
        }
    }

    pub fn input(&mut self, event: Event, now: Duration) {
        let action = match event {
            Event::Key(key) => {
                // Esc and a character that arrive together, as on a slow link, look like Alt and the character.
                if key.modifiers - KeyModifiers::SHIFT == KeyModifiers::ALT && key.kind == KeyEventKind::Press {
                    self.update(Action::Key(Key::Esc), now);
                }
                self::key(key).map(Action::Key)
            }
            Event::Mouse(mouse) => self.mouse(mouse),
            Event::Paste(text) => Some(Action::Paste(text)),
            Event::Resize(width, height) => {
                self.area = Rect::new(0, 0, width.min(LARGEST.0), height.min(LARGEST.1));
                Some(Action::Tick)
            }
            Event::FocusGained | Event::FocusLost => None,
        };
        if let Some(action) = action {
            self.update(action, now);
        }
    }

    pub fn draw(&mut self) -> Buffer {
        let mut buffer = Buffer::empty(self.area);
        self.frame = ui::draw(&self.app, self.abilities, &mut buffer);
        buffer
    }

    fn mouse(&mut self, mouse: MouseEvent) -> Option<Action> {
        let pick = match mouse.kind {
            MouseEventKind::ScrollDown => return Some(Action::Wheel(Direction::Forward)),
            MouseEventKind::ScrollUp => return Some(Action::Wheel(Direction::Back)),
            MouseEventKind::Drag(MouseButton::Left) if self.dragging => self.frame.regions.drag(mouse.column)?,
            MouseEventKind::Down(button) => {
                // Keys that came just before the click may have changed what is where.
                self.draw();
                let pick = self.frame.regions.at(mouse.column, mouse.row);
                self.dragging = matches!(pick, Some(Pick::Timeline { .. }));
                match (button, pick?) {
                    (MouseButton::Left, pick) => pick,
                    (MouseButton::Right, Pick::Square(square)) => Pick::SquareOther(square),
                    _ => return None,
                }
            }
            _ => return None,
        };
        Some(Action::Pick(pick))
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
