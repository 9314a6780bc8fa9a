//! What every pane draws with, and what it leaves besides its characters: pictures, and places to click.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use crate::screens::app::{App, Click};
use crate::screens::picture::Drawing;
use crate::story::options::Settings;
use crate::story::palette::Colour;
use crate::story::scene::AnimationFrame;
use crate::text::i18n::Lang;
use crate::widget::{CellPixels, Cells, Depth, Glyphs, Look, PICTURE};

/// What the terminal can show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Abilities {
    pub depth: Depth,
    pub glyphs: Glyphs,
    /// Given if it shows pictures.
    pub pictures: Option<CellPixels>,
}

/// The state of every widget of the screens.
pub struct Context {
    pub look: Look,
    pub settings: Settings,
    pub lang: Lang,
    /// The board in view, while it moves.
    pub(super) motion: Option<AnimationFrame>,
    pub regions: Regions,
    /// Each shows in those of its cells that still hold [`PICTURE`].
    pub pictures: Vec<(Rect, Drawing)>,
}

impl Context {
    pub fn new(app: &App, Abilities { depth, glyphs, pictures }: Abilities) -> Self {
        let settings = app.shared.settings;
        let look = Look { glyphs, pictures, coords: settings.coords, flipped: settings.flipped, ..Look::default() };
        Self {
            look: look.with_theme(settings.theme, depth),
            settings,
            lang: settings.lang,
            motion: None,
            regions: Regions::default(),
            pictures: Vec::new(),
        }
    }

    pub(super) fn clickable(&mut self, area: Rect, click: Click) {
        self.regions.0.push((area, click));
    }

    /// An empty drawing that covers `area`, measured in pixels, if pictures are on.
    pub(super) fn drawing(&self, area: Rect) -> Option<Drawing> {
        let cell = self.look.pictures?;
        let width = f32::from(area.width) * f32::from(cell.width);
        // The ground is as the characters round it have it: one of the 256 colours' greys, or black or white.
        let Colour { rgb, indexed, basic } = self.look.palette.ground;
        let rgb = match (self.look.depth?, indexed) {
            (Depth::TrueColour, _) => rgb,
            (Depth::Indexed, 232..) => (8 + 10 * u32::from(indexed - 232)) * 0x010101,
            _ if basic == 0 => 0x000000,
            _ => 0xffffff,
        };
        Some(Drawing::new(width, f32::from(area.height) * f32::from(cell.height), Colour { rgb, indexed, basic }))
    }

    /// Puts such a drawing on its cells. Pictures must not overlap.
    pub(super) fn picture(&mut self, area: Rect, drawing: Drawing, buf: &mut Buffer) {
        Cells::new(buf, area).fill(area, PICTURE, self.look.ground());
        self.pictures.push((area, drawing));
    }
}

/// Where on the screen a click does what. Later regions lie on top.
#[derive(Clone, Debug, Default)]
pub struct Regions(Vec<(Rect, Click)>);

impl Regions {
    pub fn at(&self, x: u16, y: u16) -> Option<Click> {
        let &(area, click) = self.0.iter().rev().find(|(area, _)| area.contains(Position::new(x, y)))?;
        Some(if matches!(click, Click::Timeline { .. }) { Self::along(area, x, false) } else { click })
    }

    /// The timeline under a pointer that may have strayed from it since the button went down.
    pub fn drag(&self, x: u16) -> Option<Click> {
        self.0
            .iter()
            .find(|(_, click)| matches!(click, Click::Timeline { .. }))
            .map(|&(area, _)| Self::along(area, x, true))
    }

    fn along(area: Rect, x: u16, dragged: bool) -> Click {
        let fraction = f64::from(x.saturating_sub(area.x)) / f64::from(area.width.max(2) - 1);
        Click::Timeline { fraction: fraction.min(1.0), dragged }
    }
}
