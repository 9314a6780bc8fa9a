//! Tells pasted text from keys on Windows, whose consoles deliver a paste as if it had been typed.

use std::io;
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode};

/// Fewer characters than this arrive together when two keys are rolled.
const SHORTEST: usize = 3;

/// Waits for the next event. On Windows it also takes those that arrived with it, which may make one paste.
pub fn read() -> io::Result<Vec<Event>> {
    let mut burst = vec![event::read()?];
    while cfg!(windows) && event::poll(Duration::ZERO)? {
        burst.push(event::read()?);
    }
    Ok(pasted(&burst).map_or(burst, |text| vec![Event::Paste(text)]))
}

/// The text of events that came at once, unless they are a held key or have more than text in them.
fn pasted(burst: &[Event]) -> Option<String> {
    let character = |event: &Event| match event.as_key_press_event()?.code {
        KeyCode::Char(c) => Some(c),
        KeyCode::Enter => Some('\n'),
        KeyCode::Tab => Some('\t'),
        _ => None,
    };
    let text: Vec<char> = burst.iter().filter(|event| !event.is_key_release()).map(character).collect::<Option<_>>()?;
    let is_held = text.iter().all(|&c| c == text[0]);
    (text.len() >= SHORTEST && !is_held).then(|| text.into_iter().collect())
}

#[cfg(test)]
mod tests {
    use crossterm::event::{KeyEvent, KeyEventKind, KeyModifiers};

    use super::*;

    fn typed(text: &str) -> Vec<Event> {
        let key = |c, kind| Event::Key(KeyEvent::new_with_kind(KeyCode::Char(c), KeyModifiers::NONE, kind));
        text.chars().flat_map(|c| [key(c, KeyEventKind::Press), key(c, KeyEventKind::Release)]).collect()
    }

    #[test]
    fn a_burst_of_text_is_a_paste_but_a_held_key_or_a_resize_is_not() {
        assert_eq!(pasted(&typed("queens 8")).as_deref(), Some("queens 8"));
        for burst in [typed("g1"), typed("llll"), [typed("abc"), vec![Event::Resize(80, 24)]].concat()] {
            assert_eq!(pasted(&burst), None);
        }
    }
}
