//! An asciicast v2 recording of the Search screen.

use std::fmt::Write;
use std::time::Duration;

use ratatui::Terminal;
use ratatui::layout::Rect;
use serde_json::json;

use super::StepRange;
use crate::screens::app::{Action, App, Key};
use crate::screens::ui::{Abilities, AnsiBackend, Context};
use crate::story::options::View;

const AREA: Rect = Rect::new(0, 0, 120, 36);

pub fn cast(range: &StepRange, abilities: Abilities) -> String {
    let mut app = App::new(View { search: range.options.clone(), ..View::at(range.first.clone()) }, range.settings);
    let title = range.settings.lang.title(range.first.rules().size());
    let header = json!({"version": 2, "width": AREA.width, "height": AREA.height, "title": title});
    let mut out = format!("{header}\n");
    let Ok(mut terminal) = Terminal::new(AnsiBackend::new(AREA.as_size()));
    for number in 0..range.frames {
        app.update(if number == 0 { Action::Tick } else { Action::Key(Key::Right) }, Duration::ZERO);
        app.settle();
        let Ok(_) = terminal.draw(|frame| frame.render_stateful_widget(&app, AREA, &mut Context::new(&app, abilities)));
        let time = number as f64 / range.steps_per_second as f64;
        _ = writeln!(out, "{}", json!([time, "o", terminal.backend_mut().take_output()]));
    }
    // A player stops at the last event, so one comes late to hold the last frame. It gives the cursor back.
    let end = (range.frames - 1) as f64 / range.steps_per_second as f64 + StepRange::HOLD_SECONDS;
    _ = writeln!(out, "{}", json!([end, "o", "\x1b[999;999H\x1b[?25h"]));
    out
}
