//! The array `queen[row] = col` as it is written out, and the figures that share its line.

use ratatui::text::Line;

use super::header::counters_line;
use super::lines::{join, width};
use crate::engine::board::{Position, Size};
use crate::screens::content::RichText;
use crate::story::palette::Role;
use crate::widget::Look;

const NAME: &str = "queen = ";
const GAP: u16 = 2;

/// The array at its widest, when the board is full, without its name.
pub fn array_width(size: Size) -> u16 {
    let n = size.get() as u16;
    3 * n + n.saturating_sub(10)
}

/// `line` followed by the array, which takes lines of its own if it must.
pub fn with_array(look: Look, line: Line<'static>, position: &Position, room: u16) -> Vec<Line<'static>> {
    let array = position.to_string();
    if width(&line) + 3 + array.len() as u16 <= room {
        return vec![join(line, look.line(array, Role::Value))];
    }
    [vec![line], look.wrapped(&array, Role::Value, room)].concat()
}

/// The array on the Search screen, and a remark beside it.
pub struct Readout<'a> {
    pub position: Position,
    pub remark: Aside<'a>,
}

pub enum Aside<'a> {
    Fixed(Line<'static>),
    /// As many of the first of these as fit.
    Counters(&'a [RichText]),
}

/// What becomes of a remark that has no room beside the array.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overflow {
    OwnLine,
    LeftOut,
}

impl Readout<'_> {
    /// The array at its widest, with its name.
    pub fn widest(&self) -> u16 {
        NAME.len() as u16 + array_width(self.position.size())
    }

    pub fn lines(&self, look: Look, room: u16, overflow: Overflow) -> Vec<Line<'static>> {
        let bare = array_width(self.position.size());
        let named = self.widest();
        let remark =
            self.remark(look, if overflow == Overflow::OwnLine { room } else { room.saturating_sub(bare + GAP) });
        let fits_beside = |array: u16| array + GAP + width(&remark) <= room;
        let name = if fits_beside(bare) && !fits_beside(named) { "" } else { NAME };
        let mut lines = look.wrapped(&format!("{name}{}", self.position), Role::Value, room);
        // As many lines as a full board needs, so that the layout holds still.
        let needed = if named <= room { 1 } else { (named + 3).div_ceil(room.max(1)) };
        lines.resize(lines.len().max(needed.into()), Line::default());
        match lines.as_mut_slice() {
            _ if width(&remark) == 0 => {}
            [line] if fits_beside(bare) => {
                line.push_span(" ".repeat(room.saturating_sub(width(line) + width(&remark)).into()));
                line.extend(remark);
            }
            _ if overflow == Overflow::OwnLine => lines.push(remark),
            _ => {}
        }
        lines
    }

    fn remark(&self, look: Look, room: u16) -> Line<'static> {
        match &self.remark {
            Aside::Fixed(text) => text.clone(),
            Aside::Counters(counters) => {
                let mut longest_first = (0..=counters.len()).rev().map(|count| counters_line(&counters[..count], look));
                longest_first.find(|line| width(line) <= room).unwrap_or_default()
            }
        }
    }
}
