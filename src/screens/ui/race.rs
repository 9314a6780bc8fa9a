//! The Race screen: a lane for each search, the chart, and the result.
//!
//! ```text
//! title     title     title
//! board     board     board
//! figures   figures   figures
//! chart
//! verdict
//! ```

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::{Line, Text};
use ratatui::widgets::{StatefulWidget, Widget};
use unicode_width::UnicodeWidthStr;

use super::Context;
use super::board::BoardView;
use super::gallery::thumbnail_sizes;
use super::lines::{join, width};
use crate::engine::board::Size;
use crate::screens::content::{LaneContent, LaneFigure, LaneStatus, RaceContent, RaceVerdict};
use crate::story::palette::Role;
use crate::widget::{Fit, Look, centred};

/// The rows under each board: the bar and the figures.
const FIGURES: u16 = 4;
const SHORTEST_CHART: u16 = 6;
/// From this many rows the chart has a gap above it.
const ROOMY_CHART: u16 = 10;
/// The least columns for what stands under a board: figures, or a sentence.
const FIGURES_WIDTH: u16 = 24;
const SENTENCE_WIDTH: u16 = 60;
/// The columns that most verdicts take beside their title.
const LONGEST_VERDICT: u16 = 85;

struct RaceLayout {
    lanes: Vec<Rect>,
    fit: Fit,
    chart: Rect,
}

impl RaceLayout {
    fn of(race: &RaceContent, size: Size, look: Look, area: Rect) -> Self {
        let columns = Layout::horizontal(race.lanes.iter().map(|_| Fill(1))).spacing(2);
        let lane_width = columns.split(area).iter().map(|lane| lane.width).min().unwrap_or(0);
        let sizes = thumbnail_sizes(size, look, area);
        let fit_above = |chart: u16| {
            let height = area.height.saturating_sub(1 + FIGURES + chart);
            let fits = |fit: &&Fit| fit.width <= lane_width && fit.height <= height;
            sizes.iter().rfind(fits).copied().unwrap_or_else(|| Fit::bare(size, lane_width, height))
        };
        // The chart takes what the boards leave, and at least a fifth; but not at the price of a board that is cut off.
        let wanted = (area.height / 5).max(SHORTEST_CHART);
        let least_chart = if race.chart.is_some() && fit_above(wanted).whole { wanted } else { 0 };
        let fit = fit_above(least_chart);
        let height = 1 + fit.height + FIGURES;
        let [_, area] = Layout::vertical([Length((area.height > height + least_chart).into()), Fill(1)]).areas(area);
        let gap = area.height >= height + ROOMY_CHART;
        let [upper, chart] = match least_chart {
            0 => [centred(area, area.width, height), Rect::ZERO],
            _ => Layout::vertical([Length(height), Fill(1)]).spacing(u16::from(gap)).areas(area),
        };
        let has_sentences = race.lanes.iter().any(|lane| matches!(lane.status, LaneStatus::Step(_)));
        let width = fit.width.max(if has_sentences { SENTENCE_WIDTH } else { FIGURES_WIDTH });
        let lanes = columns.split(upper).iter().map(|&lane| centred(lane, width, lane.height)).collect();
        Self { lanes, fit, chart }
    }
}

impl StatefulWidget for &RaceContent {
    type State = Context;

    fn render(self, area: Rect, buf: &mut Buffer, cx: &mut Context) {
        let Some(size) = self.lanes.first().map(|lane| lane.scene.size) else { return };
        let area = area.inner(Margin::new(1, 0));
        let verdict = verdict_lines(&self.verdict, cx.look, area.width);
        let [upper, lower] = Layout::vertical([Fill(1), Length(verdict.len() as u16)]).areas(area);
        let layout = RaceLayout::of(self, size, cx.look, upper);

        Text::from(verdict).render(lower, buf);
        for (lane, &room) in self.lanes.iter().zip(&layout.lanes) {
            let [title, squares, figures] = Layout::vertical([Length(1), Fill(1), Length(FIGURES)]).areas(room);
            let [name, short] = lane.names.each_ref().map(|name| format!("{} {name}", lane.mark));
            cx.look
                .line(if name.width() > title.width.into() { short } else { name }, lane.role)
                .centered()
                .render(title, buf);
            BoardView::still(&lane.scene, layout.fit).render(squares, buf, cx);
            status(lane, cx.look, figures.width).centered().render(figures, buf);
        }
        if let Some(chart) = self.chart.as_ref().filter(|_| !layout.chart.is_empty()) {
            chart.render(layout.chart, buf, cx);
        }
    }
}

/// What stands under a lane's board.
fn status(lane: &LaneContent, look: Look, room: u16) -> Text<'static> {
    let filled = (f64::from(room) * lane.share) as usize;
    let bar =
        vec![look.span("━".repeat(filled), lane.role), look.span("─".repeat(usize::from(room) - filled), Role::Border)];
    // Each figure takes the first of its names that there is room for.
    let figure = |LaneFigure { names, value, role }: &LaneFigure| {
        let name = names.iter().find(|name| name.width() + 1 + value.width() <= room.into()).unwrap_or(&"");
        let gap = " ".repeat(usize::from(room).saturating_sub(name.width() + value.width()));
        Line::from(vec![look.span(name, Role::Dim), gap.into(), look.span(value, *role)])
    };
    let (first, rest) = match &lane.status {
        LaneStatus::Waiting(text) => (bar, look.wrapped(text, Role::Dim, room)),
        LaneStatus::Figures(figures) => (bar, figures.iter().map(figure).collect()),
        LaneStatus::Step(told) => {
            (vec![look.badge_span(&told.badge, told.tint)], look.wrapped(&told.sentence, Role::Text, room))
        }
    };
    [first.into()].into_iter().chain(rest).collect()
}

fn verdict_lines(RaceVerdict { title, tint, text, role }: &RaceVerdict, look: Look, room: u16) -> Vec<Line<'static>> {
    let title = Line::from(look.badge_span(title, *tint));
    if width(&title) + LONGEST_VERDICT.max(text.width() as u16 + 3) <= room {
        return vec![join(title, look.line(text, *role))];
    }
    [vec![title], look.wrapped(text, *role, room)].concat()
}
