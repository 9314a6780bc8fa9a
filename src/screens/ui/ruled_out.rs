//! The map of all boards, in half blocks.
//!
//! ```text
//! title
//! first choices
//! cells
//! totals
//! ```

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Length;
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Text};
use ratatui::widgets::{StatefulWidget, Widget};

use super::Context;
use super::lines::{join, wrapped};
use crate::screens::content::totals_of;
use crate::story::palette::Role;
use crate::story::step::{Block, RuledOut};
use crate::widget::{Cells, Glyphs, Look};

impl StatefulWidget for &RuledOut {
    type State = Context;

    fn render(self, area: Rect, buf: &mut Buffer, cx: &mut Context) {
        let Context { look, lang, .. } = *cx;
        let title = look.wrapped(&self.title(lang), Role::Text, area.width);
        // Each total has a line of its own unless they always fit on one, so that the map holds still.
        let widest = self.title(lang).chars().filter(|c| c.is_ascii_digit() || *c == ',').count() as u16;
        let mut totals: Vec<Line> = Vec::new();
        for total in totals_of(self, lang) {
            match totals.last_mut() {
                Some(line) if 2 * widest + 33 <= area.width => *line = join(line.clone(), look.rich(&total)),
                _ => totals.extend(wrapped(look.rich(&total), area.width, 0)),
            }
        }
        let has_halves = !look.is_mono() && look.glyphs != Glyphs::Ascii;
        let per_row = if has_halves { 2 } else { 1 };
        let words = (title.len() + totals.len()) as u16 + 2;
        let map = self.map(area.width.into(), usize::from(area.height.saturating_sub(words) * per_row));
        totals.push(look.line(self.note(map.levels, lang), Role::Dim));
        let rows = [title.len(), 1, map.height.div_ceil(per_row.into()), totals.len()].map(|rows| Length(rows as u16));
        let [top, headings, grid, under] = Layout::vertical(rows).flex(Flex::Center).areas(area);

        Text::from(title).render(top, buf);
        for (choice, &(x, width)) in map.columns.iter().enumerate() {
            let role = if self.first_choice() == Some(choice) { Role::Accent } else { Role::Dim };
            if let Some(heading) = self.headings(choice).into_iter().find(|heading| heading.chars().count() <= width) {
                look.span(heading, role)
                    .render(Rect::new(headings.x + x as u16, headings.y, width as u16, 1).intersection(headings), buf);
            }
        }
        let mut dots = vec![vec![None; map.width]; map.height.next_multiple_of(2)];
        for cell in &map.cells {
            for row in &mut dots[cell.y..cell.y + cell.height] {
                row[cell.x..cell.x + cell.width].fill(Some((cell.block, cell.is_light)));
            }
        }
        let mut cells = Cells::new(buf, grid);
        for (y, rows) in (grid.y..).zip(dots.chunks(per_row.into())) {
            for (x, at) in (grid.x..).zip(0..map.width) {
                let (mark, style) =
                    if has_halves { halves([rows[0][at], rows[1][at]], look) } else { character(rows[0][at], look) };
                cells.put(x, y, mark, style);
            }
        }
        Text::from(totals).render(under, buf);
    }
}

fn halves(dots: [Option<(Block, bool)>; 2], look: Look) -> (char, Style) {
    let [top, bottom] =
        dots.map(|dot| dot.map_or(look.palette.ground, |(block, is_light)| block.colour(is_light, look.palette)));
    ('▄', Style::reset().fg(look.colour(bottom)).bg(look.colour(top)))
}

fn character(dot: Option<(Block, bool)>, look: Look) -> (char, Style) {
    let Some((block, _)) = dot else { return (' ', look.ground()) };
    let mark = match block {
        Block::Open => '▒',
        Block::Current => '█',
        Block::JustRuledOut => '✗',
        Block::RuledOut => '·',
        Block::HasSolution => '★',
    };
    (mark, Style::new().fg(look.colour(block.colour(true, look.palette))))
}
