//! Line charts, in braille where the terminal has it.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::symbols::Marker;
use ratatui::widgets::{Axis, Chart, Dataset, GraphType, StatefulWidget, Widget};

use super::Context;
use crate::screens::content::{Curve, LineChart};
use crate::story::palette::Role;
use crate::widget::{Glyphs, Look};

/// Without braille or without colour, a dot is a whole cell with this mark in it.
pub fn marker(look: Look, mark: char) -> Marker {
    if look.glyphs == Glyphs::Unicode && !look.is_mono() { Marker::Braille } else { Marker::Custom(mark) }
}

impl StatefulWidget for &LineChart {
    type State = Context;

    fn render(self, area: Rect, buf: &mut Buffer, cx: &mut Context) {
        let look = cx.look;
        let mut block = look.padded_pane(self.title, Role::Border);
        if !self.right.is_empty() {
            block = block.title_bottom(look.line(format!(" {} ", self.right), Role::Dim).right_aligned());
        }
        let [axis, plot] =
            Layout::horizontal([Length(self.top.len() as u16), Fill(1)]).spacing(1).areas(block.inner(area));
        block.render(area, buf);
        if self.top.is_empty() || plot.width < 2 || plot.height < 2 {
            return;
        }
        for (row, value) in [(axis.rows().next(), self.top.as_str()), (axis.rows().next_back(), "0")] {
            look.line(value, Role::Dim).right_aligned().render(row.unwrap_or_default(), buf);
        }

        let mut datasets = Vec::new();
        for Curve { points, role, mark } in &self.curves {
            let dataset = Dataset::default().style(look.text(*role));
            datasets.push(
                dataset
                    .clone()
                    .data(points)
                    .marker(marker(look, if self.curves.len() > 1 { *mark } else { '•' }))
                    .graph_type(GraphType::Line),
            );
            datasets.push(dataset.data(&points[points.len().saturating_sub(1)..]).marker(Marker::Custom(*mark)));
        }
        let axis = Axis::default().bounds([0.0, 1.0]);
        Chart::new(datasets).x_axis(axis.clone()).y_axis(axis).style(look.ground()).render(plot, buf);
    }
}
