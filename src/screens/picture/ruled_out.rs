//! The map of all boards as a drawing.

use super::{Anchor, Drawing, Point};
use crate::story::options::Settings;
use crate::story::step::RuledOut;

/// The map is laid out on so many dots across and down, which keeps its cells few enough to draw at each step.
const DOTS: usize = 67;

impl Drawing {
    /// The cells under their first choices, in a square. Returns what is to be said of them.
    pub fn ruled_out(&mut self, ruled_out: &RuledOut, corner: Point, side: f32, settings: Settings) -> String {
        let palette = settings.palette();
        let map = ruled_out.map(DOTS, DOTS);
        let font = (side / 24.0).min(side / ruled_out.n as f32 / 1.5);
        let across = side / map.width as f32;
        let down = (side - 1.6 * font) / map.height as f32;
        for (choice, &(x, width)) in map.columns.iter().enumerate() {
            let colour = if ruled_out.first_choice() == Some(choice) { palette.accent } else { palette.dim };
            let [long, short] = ruled_out.headings(choice);
            let heading = if 3.0 * font < width as f32 * across { long } else { short };
            let at = corner.moved((x as f32 + width as f32 / 2.0) * across, 0.7 * font);
            self.text(heading, at, font, Anchor::Middle, colour);
        }
        for cell in &map.cells {
            let at = corner.moved(cell.x as f32 * across, 1.6 * font + cell.y as f32 * down);
            self.rect(
                at,
                cell.width as f32 * across,
                cell.height as f32 * down,
                cell.block.colour(cell.is_light, palette),
            );
        }
        ruled_out.note(map.levels, settings.lang)
    }
}
