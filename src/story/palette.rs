//! The colours of each theme, by role, each chosen for 24-bit, 256 and 16 colours.
//!
//! At 16 colours, backgrounds keep to the first eight wherever they can, because the Linux console has no others.

use super::scene::{QueenLine, Tint};
use crate::engine::board::Line;

/// A set of colours. In each, text has a contrast of at least 4.5 to 1, and a queen of 3 to 1 on her square.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "screens", derive(clap::ValueEnum))]
#[non_exhaustive]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub enum Theme {
    /// For a dark background
    #[default]
    Dark,
    /// For a light background
    Light,
    /// For a projector
    #[cfg_attr(feature = "screens", value(alias = "projector", alias = "contrast"))]
    HighContrast,
    /// Blue and orange in place of green and red
    #[cfg_attr(feature = "screens", value(alias = "color-blind", alias = "colorblind", alias = "colourblind"))]
    ColourBlind,
    /// No colours
    #[cfg_attr(feature = "screens", value(alias = "monochrome"))]
    Mono,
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

/// One colour, as each kind of terminal has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour {
    /// `0xRRGGBB`.
    pub rgb: u32,
    /// One of 256, and one of 16.
    pub indexed: u8,
    pub basic: u8,
}

impl Colour {
    pub const fn new(rgb: u32, indexed: u8, basic: u8) -> Self {
        Self { rgb, indexed, basic }
    }

    /// This colour, `share` of the way to another. Only pictures can show the difference.
    pub fn mix(self, other: Self, share: f32) -> Self {
        let channel = |shift: u32| {
            let [from, to] = [self.rgb, other.rgb].map(|rgb| (rgb >> shift & 255) as f32);
            ((from + (to - from) * share).round() as u32) << shift
        };
        Self { rgb: channel(16) | channel(8) | channel(0), ..self }
    }
}

/// How loudly something on a square is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Piece,
    Mark,
    Cross,
}

#[derive(Clone, Copy, Debug)]
pub struct Palette {
    pub ground: Colour,
    /// Behind the current line of code.
    pub panel: Colour,
    /// The chequer of a thumbnail.
    pub quiet: [Colour; 2],
    /// The chequer of the boards that the search has not ruled out.
    pub open: [Colour; 2],
    pub border: Colour,
    // Text.
    pub text: Colour,
    pub dim: Colour,
    pub accent: Colour,
    pub value: Colour,
    pub keyword: Colour,
    pub good: Colour,
    pub bad: Colour,
    // Squares that carry `piece`.
    pub light: Colour,
    pub dark: Colour,
    pub placed: Colour,
    pub trail: Colour,
    pub cursor: Colour,
    pub won_light: Colour,
    pub won_dark: Colour,
    /// The row of a call that has returned, dark and light.
    pub returned: [Colour; 2],
    pub heat: [Colour; 5],
    // Squares that carry `on_strong`.
    pub conflict: Colour,
    pub lifted: Colour,
    pub blocked: Colour,
    // What stands on squares.
    pub piece: Colour,
    pub on_strong: Colour,
    pub mark: Colour,
    pub cross: Colour,
}

const DARK: Palette = Palette {
    ground: Colour::new(0x16171d, 233, 0),
    panel: Colour::new(0x2b2e3b, 236, 0),
    quiet: [Colour::new(0x2a2d3a, 235, 4), Colour::new(0x353949, 236, 4)],
    open: [Colour::new(0x5a6a9c, 60, 4), Colour::new(0x7284b8, 67, 4)],
    border: Colour::new(0x474b5e, 239, 8),
    text: Colour::new(0xe6e6ea, 254, 15),
    dim: Colour::new(0x9a9eb2, 247, 7),
    accent: Colour::new(0xf2c14e, 221, 11),
    value: Colour::new(0x7db4f0, 111, 14),
    keyword: Colour::new(0xc79bf2, 183, 13),
    good: Colour::new(0x72d08c, 114, 10),
    bad: Colour::new(0xff8279, 210, 9),
    light: Colour::new(0xebdcbc, 223, 7),
    dark: Colour::new(0xbc9a6f, 137, 3),
    placed: Colour::new(0x6cc888, 77, 2),
    trail: Colour::new(0xeb9286, 174, 7),
    cursor: Colour::new(0x7dbcf5, 75, 6),
    won_light: Colour::new(0xcfe8bf, 193, 7),
    won_dark: Colour::new(0x83b777, 107, 2),
    returned: [Colour::new(0xbfa9e3, 146, 7), Colour::new(0xdacbf2, 189, 7)],
    heat: [
        Colour::new(0xf5eedc, 230, 7),
        Colour::new(0xf7dc94, 222, 6),
        Colour::new(0xf5b95c, 215, 2),
        Colour::new(0xef914a, 208, 3),
        Colour::new(0xe8684a, 202, 9),
    ],
    conflict: Colour::new(0xc22f2b, 160, 1),
    lifted: Colour::new(0x6f4bc4, 61, 5),
    blocked: Colour::new(0x4a4a52, 239, 4),
    piece: Colour::new(0x1b1b24, 16, 0),
    on_strong: Colour::new(0xffffff, 231, 15),
    mark: Colour::new(0x5f472c, 237, 0),
    cross: Colour::new(0x8a1414, 52, 1),
};

const LIGHT: Palette = Palette {
    ground: Colour::new(0xfaf8f2, 231, 15),
    panel: Colour::new(0xe8e3d5, 254, 7),
    quiet: [Colour::new(0xe0dacb, 254, 7), Colour::new(0xebe6d9, 255, 7)],
    border: Colour::new(0xb4ae9e, 248, 8),
    text: Colour::new(0x1f2026, 234, 0),
    dim: Colour::new(0x5a5c68, 240, 0),
    accent: Colour::new(0x855200, 94, 4),
    value: Colour::new(0x1a579e, 25, 4),
    keyword: Colour::new(0x7634ad, 91, 4),
    good: Colour::new(0x1b6b34, 22, 4),
    bad: Colour::new(0xb0231d, 124, 1),
    light: Colour::new(0xefdfbb, 223, 7),
    ..DARK
};

const HIGH_CONTRAST: Palette = Palette {
    ground: Colour::new(0x000000, 16, 0),
    panel: Colour::new(0x303030, 236, 0),
    border: Colour::new(0xc0c0c0, 250, 7),
    text: Colour::new(0xffffff, 231, 15),
    dim: Colour::new(0xe4e4e4, 254, 15),
    accent: Colour::new(0xffff00, 226, 11),
    value: Colour::new(0x5fffff, 87, 14),
    keyword: Colour::new(0xffafff, 219, 13),
    good: Colour::new(0x5fff5f, 83, 10),
    bad: Colour::new(0xff9c9c, 217, 9),
    light: Colour::new(0xffffff, 231, 7),
    dark: Colour::new(0xa8a8a8, 248, 6),
    placed: Colour::new(0x00e050, 46, 2),
    trail: Colour::new(0xff9090, 210, 7),
    cursor: Colour::new(0xffe600, 226, 3),
    won_light: Colour::new(0xdfffd0, 194, 7),
    won_dark: Colour::new(0x4fc85f, 77, 2),
    conflict: Colour::new(0xc00000, 124, 1),
    lifted: Colour::new(0x2020e0, 20, 4),
    blocked: Colour::new(0x303030, 236, 5),
    piece: Colour::new(0x000000, 16, 0),
    mark: Colour::new(0x000000, 16, 0),
    cross: Colour::new(0x900000, 88, 0),
    ..DARK
};

/// Blue against orange, on grey, in place of green against red.
const COLOUR_BLIND: Palette = Palette {
    good: Colour::new(0x6cc0f0, 117, 14),
    bad: Colour::new(0xf5a03c, 214, 11),
    value: Colour::new(0xb8d4f5, 153, 14),
    accent: Colour::new(0xf0e442, 227, 11),
    light: Colour::new(0xe6e6e6, 254, 7),
    dark: Colour::new(0xa6a6a6, 248, 6),
    placed: Colour::new(0x56b4e9, 75, 14),
    trail: Colour::new(0xf2b661, 215, 3),
    cursor: Colour::new(0xf0e442, 227, 3),
    won_light: Colour::new(0xcde6f7, 153, 7),
    won_dark: Colour::new(0x6fb0de, 74, 6),
    heat: [
        Colour::new(0xf2f6fa, 255, 15),
        Colour::new(0xcfe3f5, 189, 7),
        Colour::new(0xa3cbee, 153, 14),
        Colour::new(0x72aee3, 111, 6),
        Colour::new(0x4a90d9, 68, 3),
    ],
    conflict: Colour::new(0xa84a00, 130, 1),
    lifted: Colour::new(0x1f3f9e, 19, 4),
    blocked: Colour::new(0x404040, 238, 0),
    mark: Colour::new(0x454545, 238, 0),
    cross: Colour::new(0x612a00, 52, 0),
    ..DARK
};

/// The monochrome theme on paper. On a terminal it uses no colours at all.
const GREY: Palette = {
    let white = Colour::new(0xffffff, 231, 15);
    let black = Colour::new(0x000000, 16, 0);
    let ink = Colour::new(0x404040, 238, 0);
    let [pale, mid, deep] =
        [Colour::new(0xf0f0f0, 255, 7), Colour::new(0xd4d4d4, 188, 7), Colour::new(0xb4b4b4, 249, 7)];
    Palette {
        ground: white,
        panel: pale,
        quiet: [Colour::new(0xe2e2e2, 253, 7), pale],
        open: [deep, mid],
        border: ink,
        text: black,
        dim: ink,
        accent: black,
        value: black,
        keyword: black,
        good: black,
        bad: black,
        light: pale,
        dark: deep,
        placed: white,
        trail: mid,
        cursor: white,
        won_light: pale,
        won_dark: deep,
        returned: [mid, white],
        heat: [white, pale, mid, deep, Colour::new(0x949494, 246, 7)],
        conflict: black,
        lifted: ink,
        blocked: ink,
        piece: black,
        on_strong: white,
        mark: ink,
        cross: black,
    }
};

impl Palette {
    pub const fn of(theme: Theme) -> &'static Self {
        match theme {
            Theme::Dark => &DARK,
            Theme::Light => &LIGHT,
            Theme::HighContrast => &HIGH_CONTRAST,
            Theme::ColourBlind => &COLOUR_BLIND,
            Theme::Mono => &GREY,
        }
    }

    pub const fn of_text(&self, role: Role) -> Colour {
        match role {
            Role::Text | Role::Strong => self.text,
            Role::Dim => self.dim,
            Role::Border => self.border,
            Role::Accent => self.accent,
            Role::Value => self.value,
            Role::Keyword => self.keyword,
            Role::Good => self.good,
            Role::Bad => self.bad,
        }
    }

    pub fn surface(&self, tint: Tint, light: bool) -> Colour {
        match tint {
            Tint::Plain if light => self.light,
            Tint::Plain => self.dark,
            Tint::Won if light => self.won_light,
            Tint::Won => self.won_dark,
            Tint::Placed => self.placed,
            Tint::Trail => self.trail,
            Tint::Cursor => self.cursor,
            Tint::Heat(level) => self.heat[level],
            Tint::Conflict => self.conflict,
            Tint::Lifted => self.lifted,
            Tint::Returned => self.returned[light as usize],
            Tint::Blocked => self.blocked,
            Tint::Quiet | Tint::Related => self.quiet[light as usize],
            Tint::Faded => self.quiet[light as usize].mix(self.ground, 0.55),
            Tint::Selected if light => self.light,
            Tint::Selected => self.light.mix(self.dark, 0.35),
        }
    }

    pub const fn ink(&self, tint: Tint, ink: Ink) -> Colour {
        match (tint, ink) {
            (Tint::Conflict | Tint::Lifted | Tint::Blocked, _) => self.on_strong,
            (Tint::Faded, _) | (Tint::Quiet | Tint::Related, Ink::Mark | Ink::Cross) => self.dim,
            (Tint::Quiet, Ink::Piece) => self.accent,
            (Tint::Related, Ink::Piece) => self.good,
            (Tint::Plain, Ink::Mark) => self.mark,
            (Tint::Plain | Tint::Trail | Tint::Returned, Ink::Cross) => self.cross,
            _ => self.piece,
        }
    }

    /// Every row and column has a queen, so among all the lines it is the diagonals that stand out.
    pub fn of_line(&self, line: QueenLine) -> Colour {
        match line.line {
            _ if line.is_lit => self.cross,
            Line::Row | Line::Column => self.dim.mix(self.ground, 0.4),
            _ => self.value,
        }
    }

    /// The colour of a square that is too small for a figure. The board is then always a quiet one.
    pub fn block(&self, tint: Tint, light: bool, is_queen: bool) -> Colour {
        let quiet = self.surface(Tint::Quiet, light);
        match (tint, is_queen) {
            (Tint::Plain | Tint::Won, false) => quiet,
            (Tint::Trail | Tint::Returned, false) => quiet.mix(self.surface(tint, light), 0.3),
            (Tint::Plain | Tint::Quiet, true) => self.accent,
            (Tint::Won | Tint::Related | Tint::Placed, true) => self.good,
            (Tint::Trail, true) => self.bad,
            (Tint::Blocked, true) => self.value,
            (Tint::Faded, true) => self.dim.mix(self.ground, 0.45),
            (Tint::Selected | Tint::Heat(_), true) => self.piece,
            _ => self.surface(tint, light),
        }
    }
}

#[cfg(test)]
mod tests {
    use clap::ValueEnum;

    use super::*;

    /// What xterm shows for an index.
    fn xterm(index: u8) -> u32 {
        const BASIC: [u32; 16] = [
            0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5, 0x7f7f7f, 0xff0000,
            0x00ff00, 0xffff00, 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff,
        ];
        let index = u32::from(index);
        let level = |n: u32| if n == 0 { 0 } else { 55 + 40 * n };
        match index {
            0..16 => BASIC[index as usize],
            16..232 => level((index - 16) / 36) << 16 | level((index - 16) / 6 % 6) << 8 | level((index - 16) % 6),
            _ => (8 + 10 * (index - 232)) * 0x010101,
        }
    }

    /// The contrast ratio of WCAG 2.
    fn contrast(one: u32, other: u32) -> f64 {
        let luminance = |rgb: u32| {
            let linear = |shift: u32| match f64::from(rgb >> shift & 255) / 255.0 {
                c if c <= 0.04045 => c / 12.92,
                c => ((c + 0.055) / 1.055).powf(2.4),
            };
            0.2126 * linear(16) + 0.7152 * linear(8) + 0.0722 * linear(0) + 0.05
        };
        (luminance(one) / luminance(other)).max(luminance(other) / luminance(one))
    }

    #[test]
    fn the_ratio_is_the_standard_one() {
        assert!((contrast(0, 0xffffff) - 21.0).abs() < 1e-9);
        assert!((contrast(0x767676, 0xffffff) - 4.54).abs() < 0.01);
    }

    #[test]
    fn text_has_a_contrast_of_4_5_and_pieces_of_3_in_every_theme_and_depth() {
        let mut faults = Vec::new();
        for &theme in Theme::value_variants() {
            let p = Palette::of(theme);
            let mut pairs = Vec::new();
            for ink in [p.text, p.dim, p.accent, p.value, p.keyword, p.good, p.bad] {
                pairs.extend([(ink, p.ground, 4.5), (ink, p.panel, 4.5)]);
            }
            for tint in Tint::all() {
                for light in [true, false] {
                    // Badges and the heat map's numbers are text on these squares.
                    let least =
                        if matches!(tint, Tint::Plain | Tint::Won | Tint::Trail | Tint::Faded) { 3.0 } else { 4.5 };
                    pairs.push((p.ink(tint, Ink::Piece), p.surface(tint, light), least));
                    if matches!(tint, Tint::Plain | Tint::Won | Tint::Quiet | Tint::Related | Tint::Selected) {
                        pairs.push((p.block(tint, light, true), p.block(tint, light, false), 4.5));
                    }
                    pairs.extend([Ink::Mark, Ink::Cross].map(|ink| (p.ink(tint, ink), p.surface(tint, light), 3.0)));
                }
            }
            for (ink, paper, least) in pairs {
                let ratios = [
                    contrast(ink.rgb, paper.rgb),
                    contrast(xterm(ink.indexed), xterm(paper.indexed)),
                    contrast(xterm(ink.basic), xterm(paper.basic)),
                ];
                if ratios.iter().any(|&ratio| ratio < least) {
                    faults.push(format!("{theme:?}: {ink:x?} on {paper:x?}: {ratios:.1?} < {least}"));
                }
            }
        }
        faults.dedup();
        assert!(faults.is_empty(), "{}", faults.join("\n"));
    }
}
