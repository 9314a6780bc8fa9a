//! How things are shown: the user's settings, and roles into styles as this terminal can show them.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use super::glyphs::Glyphs;
use crate::engine::board::{Coords, Size};
use crate::screens::app::{Busy, Host};
use crate::screens::picture::{BoardStyle, Colour, Drawing, Ink, Palette};
use crate::story::options::{Settings, Theme};
use crate::story::step::{Narrator, Tint};
use crate::text::i18n::{Lang, Namer};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Depth {
    #[default]
    TrueColour,
    Indexed,
    Basic,
}

/// The size of a character's cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellPixels {
    pub width: u16,
    pub height: u16,
}

/// What the terminal can show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Abilities {
    pub depth: Depth,
    pub glyphs: Glyphs,
    pub host: Host,
    /// Given if it shows pictures.
    pub pictures: Option<CellPixels>,
}

/// The part that some text plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Text,
    Strong,
    Dim,
    Border,
    Accent,
    Value,
    Keyword,
    Good,
    Bad,
}

#[derive(Clone, Copy, Debug)]
pub struct Look {
    pub palette: &'static Palette,
    pub glyphs: Glyphs,
    pub host: Host,
    pub lang: Lang,
    pub coords: Coords,
    /// Row 0 is at the bottom.
    pub flipped: bool,
    /// The time of the frame, for what turns or moves.
    pub now: Duration,
    /// Given while boards are drawn as pictures.
    pub pictures: Option<CellPixels>,
    /// `None` in the monochrome theme, which has bold and reverse video to work with.
    depth: Option<Depth>,
}

impl Look {
    pub fn new(settings: Settings, abilities: Abilities, now: Duration) -> Self {
        let Settings { theme, lang, coords, flipped, .. } = settings;
        let depth = (theme != Theme::Mono).then_some(abilities.depth);
        // The monochrome theme has the terminal's own colours, which a picture cannot match.
        let Abilities { glyphs, host, pictures, .. } = abilities;
        let pictures = if depth.is_some() { pictures } else { None };
        Self { palette: Palette::of(theme), glyphs, host, lang, coords, flipped, now, pictures, depth }
    }

    /// An empty drawing that covers `area`, measured in pixels, if pictures are on.
    pub fn drawing(&self, area: Rect) -> Option<Drawing> {
        let cell = self.pictures?;
        let width = f32::from(area.width) * f32::from(cell.width);
        // The ground is as the characters round it have it: one of the 256 colours' greys, or black or white.
        let Colour { rgb, indexed, basic } = self.palette.ground;
        let rgb = match (self.depth?, indexed) {
            (Depth::TrueColour, _) => rgb,
            (Depth::Indexed, 232..) => (8 + 10 * u32::from(indexed - 232)) * 0x010101,
            _ if basic == 0 => 0x000000,
            _ => 0xffffff,
        };
        Some(Drawing::new(width, f32::from(area.height) * f32::from(cell.height), Colour { rgb, indexed, basic }))
    }

    pub const fn pen(&self) -> BoardStyle {
        BoardStyle { palette: self.palette, flipped: self.flipped }
    }

    pub fn namer(&self, size: Size) -> Namer {
        Namer::new(self.lang, self.coords, size)
    }

    pub fn narrator(&self, size: Size) -> Narrator {
        Narrator { namer: self.namer(size), flipped: self.flipped }
    }

    /// A word on work under way, with a spinner and how far it has got.
    pub fn busy(&self, word: &str, job: Busy) -> String {
        let spinner = ['|', '/', '-', '\\'][(self.now.as_millis() / Busy::SPIN.as_millis() % 4) as usize];
        let progress = job.progress.map(|share| format!(" {}%", (share * 100.0) as u8)).unwrap_or_default();
        format!("{word} {spinner}{progress}")
    }

    pub const fn is_mono(&self) -> bool {
        self.depth.is_none()
    }

    pub const fn colour(&self, Colour { rgb, indexed, basic }: Colour) -> Color {
        match self.depth {
            Some(Depth::TrueColour) => Color::from_u32(rgb),
            Some(Depth::Indexed) => Color::Indexed(indexed),
            Some(Depth::Basic) => Color::Indexed(basic),
            None => Color::Reset,
        }
    }

    pub const fn ground(&self) -> Style {
        Style::reset().fg(self.colour(self.palette.text)).bg(self.colour(self.palette.ground))
    }

    /// What a projector shows as no light at all.
    pub const fn black(&self) -> Style {
        Style::reset().bg(self.colour(Colour::new(0x000000, 16, 0)))
    }

    /// The background of a line that is singled out.
    pub const fn panel(&self) -> Style {
        if self.is_mono() { Style::new().reversed() } else { Style::new().bg(self.colour(self.palette.panel)) }
    }

    pub const fn text(&self, role: Role) -> Style {
        let palette = self.palette;
        let colour = match role {
            Role::Text | Role::Strong => palette.text,
            Role::Dim => palette.dim,
            Role::Border => palette.border,
            Role::Accent => palette.accent,
            Role::Value => palette.value,
            Role::Keyword => palette.keyword,
            Role::Good => palette.good,
            Role::Bad => palette.bad,
        };
        let style = Style::new().fg(self.colour(colour));
        if matches!(role, Role::Strong | Role::Accent) { self.bold(style, colour) } else { style }
    }

    /// Many terminals show one of the first eight colours in bold as its pale twin, and black as grey.
    pub const fn bold(&self, style: Style, ink: Colour) -> Style {
        if matches!(self.depth, Some(Depth::Basic)) && ink.basic < 8 { style } else { style.bold() }
    }

    /// Without colour, the square where something is happening is the one in reverse video.
    pub const fn square(&self, tint: Tint, light: bool, ink: Ink) -> Style {
        let ink = self.palette.ink(tint, ink);
        let paper = self.palette.surface(tint, light);
        let style = Style::reset().fg(self.colour(ink)).bg(self.colour(paper));
        let active = matches!(tint, Tint::Placed | Tint::Conflict | Tint::Lifted | Tint::Cursor);
        if self.is_mono() && active { style.reversed() } else { style }
    }

    pub const fn badge(&self, tint: Tint) -> Style {
        let style = self.bold(self.square(tint, true, Ink::Piece), self.palette.ink(tint, Ink::Piece));
        if self.is_mono() { style.reversed() } else { style }
    }

    /// The tab that is open, and whatever else is chosen.
    pub const fn chosen(&self) -> Style {
        self.text(Role::Accent).bg(self.colour(self.palette.ground)).reversed()
    }
}
