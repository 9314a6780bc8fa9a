//! Stand-ins for the characters that a terminal may lack.
//!
//! Everything is drawn in Unicode, and the finished frame is put through `substitute`, so no pane can forget to.

use std::borrow::Cow;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use unicode_width::UnicodeWidthChar;

/// What a cell holds while a picture shows in it. Whatever is written there later covers that part of the picture.
pub const PICTURE: char = '\u{fffc}';

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Glyphs {
    #[default]
    Unicode,
    /// What the Linux console's built-in font has.
    Console,
    Ascii,
}

/// Each character with its stand-ins on the console and in ASCII.
const STAND_INS: &[(&str, Option<char>, char)] = &[
    ("─┄", Some('─'), '-'),
    ("━", Some('═'), '='),
    ("│┆┃", Some('│'), '|'),
    ("╭", Some('┌'), '+'),
    ("╮", Some('┐'), '+'),
    ("╰", Some('└'), '+'),
    ("╯", Some('┘'), '+'),
    ("┌┐└┘├┤┬┼", None, '+'),
    ("┴", None, '|'),
    ("┷", Some('╧'), '|'),
    ("╲", Some('\\'), '\\'),
    ("╱", Some('/'), '/'),
    ("♛", Some('Q'), 'Q'),
    ("♕", Some('q'), 'q'),
    ("▎", Some('│'), '|'),
    ("✗×", Some('x'), 'x'),
    ("✓", Some('+'), '+'),
    ("★", Some('*'), '*'),
    ("○", Some('o'), 'o'),
    ("●", Some('■'), '@'),
    ("◆", Some('♦'), '*'),
    ("■", None, '#'),
    ("°", None, ' '),
    ("•·", Some('·'), '.'),
    ("▸", Some('>'), '>'),
    ("◂", Some('<'), '<'),
    ("▴", Some('^'), '^'),
    ("▾", Some('v'), 'v'),
    ("←", None, '<'),
    ("→", None, '>'),
    ("↑", None, '^'),
    ("↓", None, 'v'),
    ("█▀▄▌▐", None, '#'),
    ("░", None, ':'),
    ("▒", None, '%'),
    ("…", Some('~'), '~'),
    ("“”", Some('"'), '"'),
];

impl Glyphs {
    /// What to show for `c`, one cell wide as `c` is. Chinese is left alone.
    pub fn stand_in(self, c: char) -> char {
        if self == Self::Unicode || c.is_ascii() || c == PICTURE || c.width() != Some(1) {
            return c;
        }
        match (STAND_INS.iter().find(|(from, ..)| from.contains(c)), self) {
            (Some(&(_, console, _)), Self::Console) => console.unwrap_or(c),
            (Some(&(.., ascii)), _) => ascii,
            (None, Self::Console) => c,
            (None, _) => '?',
        }
    }

    /// Swaps the characters in `area` that the terminal lacks for their stand-ins.
    pub fn substitute(self, area: Rect, buf: &mut Buffer) {
        if self == Self::Unicode {
            return;
        }
        for at in area.positions() {
            if let Some(cell) = buf.cell_mut(at)
                && let Some(first) = cell.symbol().chars().next().filter(|_| !cell.symbol().is_ascii())
            {
                cell.set_char(self.stand_in(first));
            }
        }
    }

    /// Spells out the arrow keys in ASCII, where `<` and `>` are keys of their own.
    pub fn spell(self, text: &str) -> Cow<'_, str> {
        if self != Self::Ascii || text.is_ascii() {
            return text.into();
        }
        text.replace('←', "Left").replace('→', "Right").replace('↑', "Up").replace('↓', "Down").into()
    }
}
