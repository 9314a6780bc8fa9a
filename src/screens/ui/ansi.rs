//! Frames into escape codes, sending only what has changed. The terminal and the asciicast both use it.
//!
//! crossterm's colour commands are not used: they write even the 16 basic colours in the 256-colour form, and under
//! `NO_COLOR` they reset bold and reverse video too.

use std::fmt::Write;

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};
use unicode_width::UnicodeWidthStr;

use super::canvas::PICTURE;

#[derive(Debug, Default)]
pub struct Painter {
    shown: Buffer,
}

impl Painter {
    /// Makes the next frame a whole one.
    pub fn forget(&mut self) {
        self.shown = Buffer::default();
    }

    /// The codes that turn the last frame into `frame`; empty if nothing has changed.
    pub fn paint(&mut self, frame: Buffer) -> String {
        let mut out = String::new();
        let whole = frame.area != self.shown.area;
        let mut pen = None::<(Color, Color, Modifier)>;
        let width = usize::from(frame.area.width).max(1);
        if whole {
            out += "\x1b[0m\x1b[2J";
        }
        for (y, row) in frame.content.chunks(width).enumerate() {
            let old = (!whole).then(|| &self.shown.content[y * width..][..width]);
            let mut x = 0;
            let mut cursor = None;
            let mut damaged = 0;
            while let Some(cell) = row.get(x) {
                let span = cells(cell);
                if x < damaged || old.is_none_or(|old| old[x] != *cell || is_smudged(old, row, x)) {
                    // Writing over half of a wide character wipes its other half.
                    damaged = old
                        .and_then(|old| (x..x + span).filter_map(|at| Some(at + cells(old.get(at)?))).max())
                        .unwrap_or(0);
                    if cursor != Some(x) {
                        _ = write!(out, "\x1b[{};{}H", y + 1, x + 1);
                    }
                    change_pen(&mut out, &mut pen, cell);
                    out += if cell.symbol().starts_with(PICTURE) { " " } else { cell.symbol() };
                    cursor = Some(x + span);
                }
                x += span;
            }
        }
        if pen.is_some() {
            out += "\x1b[0m";
        }
        self.shown = frame;
        out
    }
}

/// Whether a glyph beside cell `x` is going that may have spilled into it, as fonts' blocks do by a pixel.
fn is_smudged(old: &[Cell], new: &[Cell], x: usize) -> bool {
    let going = |at: usize| old.get(at).is_some_and(|cell| !cell.symbol().is_ascii() && *cell != new[at]);
    new[x].symbol() == " " && (going(x.wrapping_sub(1)) || going(x + 1))
}

fn cells(cell: &Cell) -> usize {
    if cell.symbol().len() == 1 { 1 } else { cell.symbol().width().max(1) }
}

fn change_pen(out: &mut String, pen: &mut Option<(Color, Color, Modifier)>, cell: &Cell) {
    let (fg, bg, _) = pen.filter(|&(.., modifier)| modifier == cell.modifier).unwrap_or_else(|| {
        let code = |modifier: Modifier, code: &'static str| if cell.modifier.contains(modifier) { code } else { "" };
        _ = write!(out, "\x1b[0{}{}m", code(Modifier::BOLD, ";1"), code(Modifier::REVERSED, ";7"));
        (Color::Reset, Color::Reset, cell.modifier)
    });
    for (base, from, to) in [(30, fg, cell.fg), (40, bg, cell.bg)] {
        _ = match to {
            _ if from == to => continue,
            Color::Rgb(r, g, b) => write!(out, "\x1b[{};2;{r};{g};{b}m", base + 8),
            Color::Indexed(index @ ..8) => write!(out, "\x1b[{}m", base + index),
            Color::Indexed(index @ ..16) => write!(out, "\x1b[{}m", base + 52 + index),
            Color::Indexed(index) => write!(out, "\x1b[{};5;{index}m", base + 8),
            _ => write!(out, "\x1b[{}m", base + 9),
        };
    }
    *pen = Some((cell.fg, cell.bg, cell.modifier));
}
