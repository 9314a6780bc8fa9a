//! How things are shown: the user's settings, and roles into styles as this terminal can show them.

use ratatui::style::{Color, Style};

use super::glyphs::Glyphs;
use crate::engine::board::Coords;
use crate::story::palette::{Colour, Ink, Palette, Role, Theme};
use crate::story::scene::Tint;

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

#[derive(Clone, Copy, Debug)]
pub struct Look {
    pub palette: &'static Palette,
    pub glyphs: Glyphs,
    pub coords: Coords,
    /// Row 0 is at the bottom.
    pub flipped: bool,
    /// Given while boards are drawn as pictures.
    pub pictures: Option<CellPixels>,
    /// `None` in the monochrome theme, which has bold and reverse video to work with.
    pub depth: Option<Depth>,
}

impl Default for Look {
    fn default() -> Self {
        Self {
            palette: Palette::of(Theme::default()),
            glyphs: Glyphs::default(),
            coords: Coords::default(),
            flipped: false,
            pictures: None,
            depth: Some(Depth::default()),
        }
    }
}

impl Look {
    pub const fn with_theme(self, theme: Theme, depth: Depth) -> Self {
        // The monochrome theme has the terminal's own colours, which a picture cannot match.
        let (depth, pictures) = if matches!(theme, Theme::Mono) { (None, None) } else { (Some(depth), self.pictures) };
        Self { palette: Palette::of(theme), depth, pictures, ..self }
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
        let colour = self.palette.of_text(role);
        let style = Style::new().fg(self.colour(colour));
        if matches!(role, Role::Strong | Role::Accent) { self.bold(style, colour) } else { style }
    }

    /// Many terminals show one of the first eight colours in bold as its pale twin, and black as grey.
    pub const fn bold(&self, style: Style, ink: Colour) -> Style {
        if matches!(self.depth, Some(Depth::Basic)) && ink.basic < 8 { style } else { style.bold() }
    }

    /// Without colour, the square where something is happening is the one in reverse video.
    pub fn square(&self, tint: Tint, light: bool, ink: Ink) -> Style {
        let ink = self.palette.ink(tint, ink);
        let paper = self.palette.surface(tint, light);
        let style = Style::reset().fg(self.colour(ink)).bg(self.colour(paper));
        let active = matches!(tint, Tint::Placed | Tint::Conflict | Tint::Lifted | Tint::Cursor);
        if self.is_mono() && active { style.reversed() } else { style }
    }

    pub fn badge(&self, tint: Tint) -> Style {
        let style = self.bold(self.square(tint, true, Ink::Piece), self.palette.ink(tint, Ink::Piece));
        if self.is_mono() { style.reversed() } else { style }
    }

    /// The tab that is open, and whatever else is chosen.
    pub const fn chosen(&self) -> Style {
        self.text(Role::Accent).bg(self.colour(self.palette.ground)).reversed()
    }
}
