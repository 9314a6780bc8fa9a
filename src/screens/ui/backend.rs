//! A ratatui backend that writes escape codes into a string, for the terminal and for the asciicast.
//!
//! crossterm's backend cannot serve. It writes even the 16 basic colours in the 256-colour form, under `NO_COLOR` it
//! resets bold and reverse video too, and it waits for the terminal to say where the cursor is.

use std::convert::Infallible;
use std::fmt::Write;

use ratatui::backend::{Backend, ClearType, WindowSize};
use ratatui::buffer::{Buffer, Cell, CellWidth};
use ratatui::layout::{Position, Size};
use ratatui::style::{Color, Modifier};

use crate::widget::PICTURE;

const MODIFIERS: [(Modifier, u8); 9] = [
    (Modifier::BOLD, 1),
    (Modifier::DIM, 2),
    (Modifier::ITALIC, 3),
    (Modifier::UNDERLINED, 4),
    (Modifier::SLOW_BLINK, 5),
    (Modifier::RAPID_BLINK, 6),
    (Modifier::REVERSED, 7),
    (Modifier::HIDDEN, 8),
    (Modifier::CROSSED_OUT, 9),
];

#[derive(Debug)]
pub struct AnsiBackend {
    output: String,
    /// What the terminal shows once it has read the output.
    shown: Buffer,
    cursor: Position,
    is_cursor_visible: bool,
}

impl AnsiBackend {
    pub fn new(size: Size) -> Self {
        Self {
            output: String::new(),
            shown: Buffer::empty(size.into()),
            cursor: Position::ORIGIN,
            is_cursor_visible: true,
        }
    }

    /// Takes note of the terminal's new size. The screen must be cleared next.
    pub fn set_size(&mut self, size: Size) {
        self.shown = Buffer::empty(size.into());
    }

    /// The codes since the last call; empty if nothing has changed.
    pub fn take_output(&mut self) -> String {
        std::mem::take(&mut self.output)
    }

    fn move_to(&mut self, to: Position) {
        _ = write!(self.output, "\x1b[{};{}H", to.y + 1, to.x + 1);
        self.cursor = to;
    }

    /// Whether a cell is a space, and not the second half of a wide character.
    fn is_blank(&self, at: Position) -> bool {
        let is_covered = at.x > 0 && self.shown[(at.x - 1, at.y)].cell_width() > 1;
        self.shown.cell(at).is_some_and(|cell| cell.symbol() == " ") && !is_covered
    }
}

impl Backend for AnsiBackend {
    type Error = Infallible;

    fn draw<'a, I: Iterator<Item = (u16, u16, &'a Cell)>>(&mut self, content: I) -> Result<(), Infallible> {
        let mut changed: Vec<Position> = Vec::new();
        // A font's blocks spill a pixel into the next cell, which stays behind unless that is written again.
        let mut smudged: Vec<Position> = Vec::new();
        for (x, y, cell) in content {
            for covered in x..x + cell.cell_width().max(1) {
                let Some(old) = self.shown.cell_mut((covered, y)) else { continue };
                if !old.symbol().is_ascii() {
                    smudged.extend([covered.saturating_sub(1), covered + 1].map(|x| Position::new(x, y)));
                }
                *old = if covered == x { cell.clone() } else { Cell::EMPTY };
            }
            changed.push(Position::new(x, y));
        }
        changed.extend(smudged.into_iter().filter(|&at| self.is_blank(at)));
        changed.sort_by_key(|at| (at.y, at.x));
        changed.dedup();

        let mut pen: Option<Cell> = None;
        for at in changed {
            let Some(cell) = self.shown.cell(at).cloned() else { continue };
            // Pictures move the cursor between frames.
            if pen.is_none() || self.cursor != at {
                self.move_to(at);
            }
            change_style(&mut self.output, pen.as_ref(), &cell);
            self.output += if cell.symbol().starts_with(PICTURE) { " " } else { cell.symbol() };
            self.cursor.x += cell.cell_width().max(1);
            pen = Some(cell);
        }
        if pen.is_some() {
            self.output += "\x1b[0m";
        }
        Ok(())
    }

    fn append_lines(&mut self, count: u16) -> Result<(), Infallible> {
        self.output += &"\n".repeat(count.into());
        self.cursor.y = self.cursor.y.saturating_add(count).min(self.shown.area.height.saturating_sub(1));
        Ok(())
    }

    fn hide_cursor(&mut self) -> Result<(), Infallible> {
        if std::mem::replace(&mut self.is_cursor_visible, false) {
            self.output += "\x1b[?25l";
        }
        Ok(())
    }

    fn show_cursor(&mut self) -> Result<(), Infallible> {
        if !std::mem::replace(&mut self.is_cursor_visible, true) {
            self.output += "\x1b[?25h";
        }
        Ok(())
    }

    fn get_cursor_position(&mut self) -> Result<Position, Infallible> {
        Ok(self.cursor)
    }

    fn set_cursor_position<P: Into<Position>>(&mut self, position: P) -> Result<(), Infallible> {
        self.move_to(position.into());
        Ok(())
    }

    fn clear(&mut self) -> Result<(), Infallible> {
        self.clear_region(ClearType::All)
    }

    fn clear_region(&mut self, region: ClearType) -> Result<(), Infallible> {
        let width = usize::from(self.shown.area.width);
        let line = usize::from(self.cursor.y) * width;
        let cursor = line + usize::from(self.cursor.x);
        let (code, cells) = match region {
            ClearType::All => ("2J", 0..usize::MAX),
            ClearType::AfterCursor => ("J", cursor..usize::MAX),
            ClearType::BeforeCursor => ("1J", 0..cursor + 1),
            ClearType::CurrentLine => ("2K", line..line + width),
            ClearType::UntilNewLine => ("K", cursor..line + width),
        };
        self.shown.content.iter_mut().take(cells.end).skip(cells.start).for_each(Cell::reset);
        _ = write!(self.output, "\x1b[0m\x1b[{code}");
        Ok(())
    }

    fn size(&self) -> Result<Size, Infallible> {
        Ok(self.shown.area.as_size())
    }

    fn window_size(&mut self) -> Result<WindowSize, Infallible> {
        Ok(WindowSize { columns_rows: self.size()?, pixels: Size::ZERO })
    }

    fn flush(&mut self) -> Result<(), Infallible> {
        Ok(())
    }
}

/// Goes from the style of the last cell written to that of the next.
fn change_style(output: &mut String, last: Option<&Cell>, next: &Cell) {
    let mut colours = [Color::Reset; 2];
    match last {
        Some(last) if last.modifier == next.modifier => colours = [last.fg, last.bg],
        _ => {
            *output += "\x1b[0";
            for (_, code) in MODIFIERS.iter().filter(|(modifier, _)| next.modifier.contains(*modifier)) {
                _ = write!(output, ";{code}");
            }
            output.push('m');
        }
    }
    for (base, from, to) in [(30, colours[0], next.fg), (40, colours[1], next.bg)] {
        _ = match (to, index(to)) {
            _ if from == to => continue,
            (Color::Rgb(r, g, b), _) => write!(output, "\x1b[{};2;{r};{g};{b}m", base + 8),
            (_, Some(index @ ..8)) => write!(output, "\x1b[{}m", base + index),
            (_, Some(index @ ..16)) => write!(output, "\x1b[{}m", base + 52 + index),
            (_, Some(index)) => write!(output, "\x1b[{};5;{index}m", base + 8),
            (_, None) => write!(output, "\x1b[{}m", base + 9),
        };
    }
}

/// A colour's place among the terminal's 256.
const fn index(colour: Color) -> Option<u8> {
    Some(match colour {
        Color::Reset | Color::Rgb(..) => return None,
        Color::Indexed(index) => index,
        Color::Black => 0,
        Color::Red => 1,
        Color::Green => 2,
        Color::Yellow => 3,
        Color::Blue => 4,
        Color::Magenta => 5,
        Color::Cyan => 6,
        Color::Gray => 7,
        Color::DarkGray => 8,
        Color::LightRed => 9,
        Color::LightGreen => 10,
        Color::LightYellow => 11,
        Color::LightBlue => 12,
        Color::LightMagenta => 13,
        Color::LightCyan => 14,
        Color::White => 15,
    })
}

#[cfg(test)]
mod tests {
    use ratatui::Terminal;
    use ratatui::style::Stylize;
    use ratatui::text::Line;

    use super::*;

    fn output_for(terminal: &mut Terminal<AnsiBackend>, line: Line) -> String {
        terminal.draw(|frame| frame.render_widget(line, frame.area())).unwrap();
        terminal.backend_mut().take_output()
    }

    #[test]
    fn a_terminal_reads_back_named_colours_and_every_modifier_that_it_knows() {
        let mut terminal = Terminal::new(AnsiBackend::new(Size::new(9, 1))).unwrap();
        let line = vec!["a".red().on_light_blue(), "皇".italic(), "c".underlined().bold(), "d".dim().reversed()];
        let mut parser = vt100::Parser::default();
        parser.process(output_for(&mut terminal, line.into()).as_bytes());
        let [a, wide, c, d] = [0, 1, 3, 4].map(|x| parser.screen().cell(0, x).unwrap());
        assert_eq!((a.fgcolor(), a.bgcolor()), (vt100::Color::Idx(1), vt100::Color::Idx(12)));
        assert!(wide.italic() && wide.contents() == "皇" && wide.fgcolor() == vt100::Color::Default);
        assert!(c.underline() && c.bold() && !c.italic());
        assert!(d.dim() && d.inverse() && !d.bold());
    }

    #[test]
    fn only_changes_are_sent_with_the_spaces_beside_a_block_that_goes() {
        let mut terminal = Terminal::new(AnsiBackend::new(Size::new(9, 1))).unwrap();
        output_for(&mut terminal, "a █ b".into());
        assert_eq!(output_for(&mut terminal, "a █ b".into()), "");
        assert_eq!(output_for(&mut terminal, "a x b".into()), "\x1b[1;2H\x1b[0m x \x1b[0m");
    }
}
