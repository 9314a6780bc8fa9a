//! The terminal's keys and clicks, as actions.

use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};

use crate::engine::count::Direction;
use crate::front::frontend::{Button, Frontend};
use crate::screens::app::{Action, Key};

impl Frontend {
    pub fn input(&mut self, event: Event, now: Duration) {
        let action = match event {
            Event::Key(key) => self::key(key).map(Action::Key),
            Event::Mouse(MouseEvent { kind, column, row, .. }) => match kind {
                MouseEventKind::ScrollDown => Some(Action::Wheel(Direction::Forward)),
                MouseEventKind::ScrollUp => Some(Action::Wheel(Direction::Back)),
                MouseEventKind::Drag(MouseButton::Left) => self.drag(column),
                MouseEventKind::Down(MouseButton::Left) => self.press(Button::Main, column, row),
                MouseEventKind::Down(MouseButton::Right) => self.press(Button::Other, column, row),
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
