//! The whole idea: a machine, the board widget and the arrow keys. Run it with `cargo run --example board`.

use std::io;

use queens::widget::Board;
use queens::{Event, Machine, Size};
use ratatui::crossterm::event::{self, KeyCode};
use ratatui::widgets::Block;
use ratatui::{DefaultTerminal, Frame};

fn main() -> io::Result<()> {
    ratatui::run(step_through)
}

fn step_through(terminal: &mut DefaultTerminal) -> io::Result<()> {
    let mut machine = Machine::new(Size::default());
    loop {
        terminal.draw(|frame| draw(frame, &machine))?;
        let Some(key) = event::read()?.as_key_press_event() else { continue };
        match key.code {
            KeyCode::Right => _ = machine.forward(),
            KeyCode::Left => _ = machine.back(),
            KeyCode::Char('q') | KeyCode::Esc => return Ok(()),
            _ => {}
        }
    }
}

fn draw(frame: &mut Frame, machine: &Machine) {
    let title = format!(" Step {}: {} ", machine.step(), describe(machine.event()));
    let block = Block::bordered().title(title).title_bottom(" ← → step   q quit ");
    frame.render_widget(Board::new(machine).block(block), frame.area());
}

fn describe(event: Option<Event>) -> String {
    match event {
        Some(Event::Place { square, .. }) => format!("a queen is placed in row {}", square.row),
        Some(Event::Conflict { by, .. }) => format!("the queen in row {} attacks this square", by.row),
        Some(Event::Backtrack { square, .. }) => format!("the queen in row {} is lifted", square.row),
        Some(Event::Solution { index, .. }) => format!("solution {index}"),
        _ => "the board is empty".to_owned(),
    }
}
