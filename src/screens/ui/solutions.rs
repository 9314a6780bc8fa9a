//! The Solutions screen: one solution as large as fits, with its class beside it if that costs the board nothing.
//!
//! ```text
//! board   caption        board, or gallery
//!         class          summary
//! ```

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::{Line, Text};
use ratatui::widgets::{StatefulWidget, Widget};

use super::Context;
use super::array::{array_width, with_array};
use super::board::BoardView;
use super::gallery::Gallery;
use super::lines::{join, width};
use super::side::{Arrangement, Side};
use crate::engine::board::Size;
use crate::screens::content::{Headings, NoSolution, SolutionContent};
use crate::story::palette::Role;
use crate::widget::{Fit, Look, centred};

const SIDE: Side = Side { narrowest: 34, widest: 92, shortest: 21, gap: 2, rows_upright: 9 };
/// With this many columns for the words beside the board, the gap is doubled.
const ROOMY_SIDE: u16 = 40;
/// The rows that those words usually take, so that the class under them holds still.
const SIDE_WORDS: u16 = 8;
/// The columns that a summary takes besides its array.
const SUMMARY_LEAD: u16 = 34;

/// What the one line under the table leaves.
pub fn table_area(screen: Rect) -> Rect {
    Rect { height: screen.height.saturating_sub(1), ..screen.inner(Margin::new(1, 0)) }
}

/// What the longest summary leaves, so that the page keeps its shape as the selection moves.
pub fn gallery_area(screen: Rect, size: Size) -> Rect {
    let area = screen.inner(Margin::new(1, 0));
    let array = array_width(size);
    let array_rows =
        if array + SUMMARY_LEAD <= area.width { 0 } else { array.div_ceil(area.width.saturating_sub(3).max(1)) };
    Rect { height: area.height.saturating_sub(1 + array_rows), ..area }
}

impl StatefulWidget for &SolutionContent {
    type State = Context;

    fn render(self, area: Rect, buf: &mut Buffer, cx: &mut Context) {
        let look = cx.look;
        let size = self.scene.size;
        let upper = area.inner(Margin::new(1, 0));
        let summary = summary(self, look, upper.width);
        let is_brief = self.gallery.is_some() || self.is_full_screen;
        // Whole rows leave more room for the class, and lines are broken where a square ends in half a row.
        let has_half_rows = self.is_full_screen && self.scene.lines.is_empty();
        let fit_in = |room: Rect| Fit::best(look, size, room.width, room.height, has_half_rows);
        let (Arrangement { board, words, words_have_room }, fit) =
            SIDE.arrange(upper, summary.len() as u16, is_brief, fit_in);

        if let Some(gallery) = &self.gallery {
            let is_table = gallery.thumbnails.headings == Headings::Table;
            let area = if is_table { table_area(area) } else { gallery_area(area, size) };
            let grid = if is_table { Gallery::table } else { Gallery::fitting };
            grid(size, gallery.count, look, area).draw(&gallery.thumbnails, area, buf, cx);
            if let Some(waiting) = &gallery.waiting {
                look.line(waiting, Role::Dim).centered().render(centred(area, area.width, 1), buf);
            }
        } else {
            BoardView::moving(&self.scene, fit).render(board, buf, cx);
        }
        if words_have_room {
            let gap = if words.x > board.x && words.width >= ROOMY_SIDE { SIDE.gap } else { 0 };
            let [_, words] = Layout::horizontal([Length(gap), Fill(1)]).areas(words);
            draw_side(self, words, buf, cx);
        } else {
            Text::from(summary).centered().render(words, buf);
        }
    }
}

/// What goes under the board or the gallery, when nothing goes beside it.
fn summary(content: &SolutionContent, look: Look, room: u16) -> Vec<Line<'static>> {
    let class_title = look.line(&content.class_title, Role::Good);
    let caption = join(look.line(&content.caption, Role::Strong), look.line(&content.counting, Role::Dim));
    let totals = look.line(&content.totals, Role::Dim);
    let gallery = content.gallery.as_ref();
    let (mut lines, extras) = if gallery.is_some_and(|gallery| gallery.thumbnails.headings == Headings::Table) {
        let sentence = look.line(&content.class_description, Role::Text);
        let first = if content.is_full_screen { look.line(&content.totals, Role::Accent) } else { caption.clone() };
        (vec![first], if content.is_full_screen { vec![sentence, caption] } else { vec![sentence] })
    } else if gallery.is_none() && !content.explanation.is_empty() {
        (look.wrapped(&content.explanation, Role::Strong, room), vec![look.line(&content.caption, Role::Dim)])
    } else {
        let (lead, extra) = if content.is_full_screen { (caption, class_title) } else { (class_title, totals) };
        let legend = gallery.and_then(|gallery| gallery.legend.as_ref()).map(|legend| look.line(legend, Role::Good));
        (with_array(look, lead, &content.position, room), [extra].into_iter().chain(legend).collect())
    };
    for extra in extras {
        if let Some(last) = lines.last_mut().filter(|last| width(last) + 3 + width(&extra) <= room) {
            *last = join(last.clone(), extra);
        }
    }
    lines
}

fn draw_side(content: &SolutionContent, area: Rect, buf: &mut Buffer, cx: &mut Context) {
    let look = cx.look;
    let wrapped = |text: &str, role: Role| look.wrapped(text, role, area.width);
    let lines = [
        vec![look.line(&content.caption, Role::Accent)],
        wrapped(&content.position.to_string(), Role::Value),
        if content.explanation.is_empty() {
            wrapped(&content.totals, Role::Dim)
        } else {
            wrapped(&content.explanation, Role::Strong)
        },
        vec![Line::default()],
        wrapped(&content.class_title, Role::Good),
        wrapped(&content.class_description, Role::Text),
    ]
    .concat();
    let rows = SIDE_WORDS.min(area.height / 3).max(lines.len() as u16);
    let [words, rest] = Layout::vertical([Length(rows), Fill(1)]).areas(area);
    Text::from(lines).render(words, buf);

    if let Some(grid) = Gallery::class(content.scene.size, look, rest) {
        grid.draw(&content.class, rest, buf, cx);
    } else if let Some(numbers) = &content.class_numbers {
        Text::from(wrapped(numbers, Role::Dim)).render(rest, buf);
    }
}

impl StatefulWidget for &NoSolution {
    type State = Context;

    fn render(self, area: Rect, buf: &mut Buffer, cx: &mut Context) {
        let text = Text::from(cx.look.wrapped(&self.sentence, Role::Strong, area.width.saturating_sub(2)));
        let rows = [Fill(1), Length(text.height() as u16 + 2)];
        let [upper, lower] = Layout::vertical(rows).horizontal_margin(1).areas(area);
        let fit = Fit::best(cx.look, self.scene.size, upper.width, upper.height.saturating_sub(2), false);
        BoardView::still(&self.scene, fit).render(upper, buf, cx);
        text.centered().render(lower, buf);
    }
}
