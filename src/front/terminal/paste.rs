//! Tells pasted text from keys on Windows, whose consoles deliver a paste as if it had been typed.

use crossterm::event::{Event, KeyCode};

/// Fewer characters than this arrive together when two keys are rolled.
const SHORTEST: usize = 3;

/// Sends the loop the console's events, taking those that arrive together for a paste if they look like one.
#[cfg(not(unix))]
pub fn listen(sender: std::sync::mpsc::Sender<super::Message>) -> std::io::Result<()> {
    use crossterm::event::{MouseEventKind, poll, read};

    let on_error = sender.clone();
    let forward = move || -> std::io::Result<()> {
        loop {
            let mut burst = vec![read()?];
            while poll(std::time::Duration::ZERO)? {
                burst.push(read()?);
            }
            for event in pasted(&burst).map_or(burst, |text| vec![Event::Paste(text)]) {
                if !matches!(event, Event::Mouse(mouse) if mouse.kind == MouseEventKind::Moved) {
                    _ = sender.send(super::Message::Input(Ok(event)));
                }
            }
        }
    };
    std::thread::Builder::new()
        .spawn(move || forward().or_else(|error| on_error.send(super::Message::Input(Err(error)))))
        .map(drop)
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
