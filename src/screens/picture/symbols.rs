//! The outlines of what stands on squares, and of digits.
//!
//! They are SVG paths that keep to `M`, `L`, `C` and `Z`, with spaces between all words, which is all that
//! `raster.rs` reads.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Symbol {
    Queen,
    Cross,
    /// A cross over a queen's body, which leaves her crown in view.
    Strike,
    /// A chevron at the foot of the square.
    Lift,
    Ring,
    Query,
    Hatching,
    Diamond,
    Star,
}

impl Symbol {
    /// The side of the square in which the paths are drawn.
    pub const SIDE: f32 = 100.0;

    pub fn path(self) -> &'static str {
        match self {
            Self::Queen => include_str!("../../../assets/queen.svg")
                .split('"')
                .find(|part| part.starts_with("M "))
                .unwrap_or_default(),
            Self::Cross => "M 25 25 L 75 75 M 75 25 L 25 75",
            Self::Strike => "M 30 43 L 70 83 M 70 43 L 30 83",
            Self::Lift => "M 34 91 L 50 77 L 66 91",
            Self::Ring => "M 50 22 C 65 22 78 35 78 50 C 78 65 65 78 50 78 C 35 78 22 65 22 50 C 22 35 35 22 50 22 Z",
            Self::Query => "M 35 38 C 35 17 65 17 65 37 C 65 51 50 48 50 62 M 50 77 L 50 77.1",
            Self::Hatching => "M 8 42 L 42 8 M 8 75 L 75 8 M 25 92 L 92 25 M 58 92 L 92 58",
            Self::Star => "M 50 4 L 62 37 L 97 38 L 69 60 L 79 94 L 50 74 L 21 94 L 31 60 L 3 38 L 38 37 Z",
            Self::Diamond => "M 50 5 L 95 50 L 50 95 L 5 50 Z",
        }
    }

    /// The width of the stroke; a symbol without one is filled.
    pub const fn stroke(self) -> Option<f32> {
        match self {
            Self::Queen | Self::Diamond | Self::Star => None,
            Self::Cross | Self::Ring => Some(13.0),
            Self::Strike | Self::Lift | Self::Query => Some(9.0),
            Self::Hatching => Some(3.0),
        }
    }
}

/// The strokes of a character at a size of 100: 60 wide, with digits from -32 down to 32.
#[cfg(feature = "terminal")]
pub const fn glyph(c: char) -> &'static str {
    match c {
        '0' => "M 30 -32 C 5 -32 5 32 30 32 C 55 32 55 -32 30 -32 Z",
        '1' => "M 15 -22 L 32 -32 L 32 32 M 15 32 L 48 32",
        '2' => "M 12 -23 C 24 -39 51 -33 46 -12 C 43 0 25 14 12 32 L 48 32",
        '3' => "M 13 -27 C 48 -44 59 -4 26 -2 C 62 -2 52 46 11 27",
        '4' => "M 39 32 L 39 -32 L 9 14 L 51 14",
        '5' => "M 45 -32 L 16 -32 L 14 -4 C 60 -20 60 47 12 28",
        '6' => "M 44 -29 C 22 -39 11 -18 11 6 C 11 41 49 40 49 11 C 49 -14 18 -14 11 6",
        '7' => "M 11 -32 L 48 -32 L 24 32",
        '8' => "M 30 -3 C 7 -5 8 -32 30 -32 C 52 -32 53 -5 30 -3 C 4 -1 5 32 30 32 C 55 32 56 -1 30 -3",
        '9' => "M 16 29 C 38 39 49 18 49 -6 C 49 -41 11 -40 11 -11 C 11 14 42 14 49 -6",
        ',' => "M 32 26 L 25 44",
        'k' => "M 15 -35 L 15 32 M 45 -14 L 15 13 M 27 4 L 48 32",
        'M' => "M 9 32 L 11 -32 L 30 8 L 49 -32 L 51 32",
        'G' => "M 47 -26 C -3 -58 -3 56 49 27 L 49 3 L 33 3",
        '(' => "M 40 -38 C 20 -14 20 16 40 40",
        ')' => "M 20 -38 C 40 -14 40 16 20 40",
        _ => "",
    }
}
