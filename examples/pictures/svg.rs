//! A terminal's screens as one SVG. Blocks and lines become shapes, so that no font can leave gaps between them.

use std::collections::BTreeMap;
use std::fmt::Write;

use vt100::{Cell, Color, Screen};

const WIDTH: u16 = 10;
const HEIGHT: u16 = 20;
/// A thinner line can fall between two pixels, and vanish, when a page shrinks the picture to half.
const LINE: u16 = 2;
const SECONDS_A_FRAME: f64 = 0.6;
const SECONDS_AT_THE_END: f64 = 3.0;

/// In the order of their bits: top left, top right, bottom left, bottom right.
const QUADRANTS: &str = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";
/// Lines with an arm to the left, to the right, up and down.
const ARMS: [&str; 4] = ["─━┐┘┤┬┴┼╮╯┷", "─━┌└├┬┴┼╭╰┷", "│└┘├┤┴┼╰╯┷", "│┌┐├┤┬┼╭╮"];

/// A screen, and the pictures that came with it.
pub struct Frame {
    pub screen: Screen,
    pub patches: Vec<Patch>,
}

/// A PNG in base 64, and the cells that it covers: column, row, width and height.
pub struct Patch {
    cells: [u16; 4],
    png: String,
}

impl Patch {
    /// Those that are sent in iTerm2's protocol, each after a move of the cursor.
    pub fn all(bytes: &[u8]) -> Vec<Self> {
        let text = String::from_utf8_lossy(bytes);
        let pieces: Vec<&str> = text.split("\x1b]1337;File=").collect();
        let patch = |pair: &[&str]| {
            let (row, col) = pair[0].rsplit_once("\x1b[")?.1.strip_suffix('H')?.split_once(';')?;
            let (keys, rest) = pair[1].split_once(':')?;
            let value = |name: &str| keys.split(';').find_map(|key| key.strip_prefix(name)?.parse().ok());
            let cells =
                [col.parse::<u16>().ok()? - 1, row.parse::<u16>().ok()? - 1, value("width=")?, value("height=")?];
            Some(Self { cells, png: rest.split_once('\x07')?.0.to_owned() })
        };
        pieces.windows(2).filter_map(patch).collect()
    }

    fn covers(&self, (y, x): (u16, u16)) -> bool {
        let [left, top, width, height] = self.cells;
        (left..left + width).contains(&x) && (top..top + height).contains(&y)
    }
}

/// The first screen whole, and each later one as its changes, laid over it when its time comes.
pub fn film(frames: &[Frame]) -> String {
    let (rows, cols) = frames[0].screen.size();
    let rows: u16 = rows.into();
    let cols: u16 = cols.into();
    let width = cols * WIDTH + 24;
    let height = rows * HEIGHT + 24;
    let ground = frames[0].screen.cell(0, 0).map(|cell| colours(cell).1).unwrap_or_default();
    let mut out = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"-12 -12 {width} {height}\" width=\"{width}\" \
         height=\"{height}\" font-family=\"'DejaVu Sans Mono', Menlo, Consolas, monospace\" font-size=\"16.6\" \
         text-anchor=\"middle\" shape-rendering=\"crispEdges\">\n\
         <rect x=\"-12\" y=\"-12\" width=\"{width}\" height=\"{height}\" fill=\"{ground}\"/>\n"
    );
    let duration = SECONDS_A_FRAME * frames.len() as f64 + SECONDS_AT_THE_END;
    for (at, Frame { screen: frame, patches }) in frames.iter().enumerate() {
        let before = at.checked_sub(1).map(|before| &frames[before].screen);
        let changed = |y: u16, x: u16| before.is_none_or(|before| before.cell(y, x) != frame.cell(y, x));
        // A glyph may overhang its cell, so the neighbours of a change are painted again too.
        let near_change = |&(y, x): &(u16, u16)| (x.saturating_sub(1)..=x + 1).any(|x| changed(y, x));
        let cells = (0..rows).flat_map(|y| (0..cols).map(move |x| (y, x))).filter(near_change);
        let cells = cells.filter(|&cell| at == 0 || !frames[0].patches.iter().any(|patch| patch.covers(cell)));
        out += if at == 0 { "<g>" } else { "<g display=\"none\">" };
        if at > 0 {
            let start = SECONDS_A_FRAME * at as f64 / duration;
            _ = write!(out, r#"<animate attributeName="display" values="none;inline" keyTimes="0;{start:.4}" "#);
            _ = write!(out, r#"calcMode="discrete" dur="{duration}s" repeatCount="indefinite"/>"#);
        }
        out += &paint(frame, cells);
        for Patch { cells: [x, y, width, height], png } in patches {
            // A little too large, so that no seam shows at any scale.
            let x = x * WIDTH;
            let y = y * HEIGHT;
            let width = width * WIDTH;
            let height = height * HEIGHT;
            _ = write!(
                out,
                r#"<image x="{x}" y="{y}" width="{width}.7" height="{height}.7" preserveAspectRatio="none" "#
            );
            _ = write!(out, r#"href="data:image/png;base64,{png}"/>"#);
        }
        out += "</g>\n";
    }
    out + "</svg>\n"
}

/// The ink and the paper.
fn colours(cell: &Cell) -> (String, String) {
    let name = |colour: Color| {
        if let Color::Rgb(r, g, b) = colour { format!("#{r:02x}{g:02x}{b:02x}") } else { "none".to_owned() }
    };
    let ink = name(cell.fgcolor());
    let paper = name(cell.bgcolor());
    if cell.inverse() { (paper, ink) } else { (ink, paper) }
}

/// Rectangles by colour, with neighbours in a row joined.
#[derive(Default)]
struct Shapes(BTreeMap<String, Vec<[u16; 4]>>);

impl Shapes {
    fn add(&mut self, colour: &str, [x, y, width, height]: [u16; 4]) {
        let rects = self.0.entry(colour.to_owned()).or_default();
        match rects.iter_mut().rev().take(4).find(|rect| (rect[0] + rect[2], rect[1], rect[3]) == (x, y, height)) {
            Some(rect) => rect[2] += width,
            None => rects.push([x, y, width, height]),
        }
    }

    fn paths(&self) -> String {
        let outline =
            |rects: &[[u16; 4]]| rects.iter().map(|[x, y, w, h]| format!("M{x} {y}h{w}v{h}h-{w}z")).collect::<String>();
        self.0.iter().map(|(colour, rects)| format!(r#"<path fill="{colour}" d="{}"/>"#, outline(rects))).collect()
    }
}

/// Text that is centred on the cells that it had.
struct Word {
    x: u16,
    y: u16,
    width: u16,
    colour: String,
    bold: bool,
    text: String,
}

fn paint(screen: &Screen, cells: impl Iterator<Item = (u16, u16)>) -> String {
    let mut paper = Shapes::default();
    let mut ink = Shapes::default();
    let mut words: Vec<Word> = Vec::new();
    for (row, col, cell) in cells.filter_map(|(row, col)| Some((row, col, screen.cell(row, col)?))) {
        // The second half of a wide character stands for the whole of it.
        let col = col - u16::from(cell.is_wide_continuation());
        let Some(cell) = screen.cell(row, col) else { continue };
        let x = col * WIDTH;
        let y = row * HEIGHT;
        let span = if cell.is_wide() { 2 * WIDTH } else { WIDTH };
        let (colour, ground) = colours(cell);
        let c = cell.contents().chars().next().unwrap_or(' ');
        paper.add(&ground, [x, y, span, HEIGHT]);
        let half_x = WIDTH / 2;
        let half_y = HEIGHT / 2;
        if let Some(bits) = QUADRANTS.chars().position(|quadrant| quadrant == c) {
            let set = (0..4).filter(|bit| bits >> bit & 1 == 1);
            for bit in set {
                ink.add(&colour, [x + bit % 2 * half_x, y + bit / 2 * half_y, half_x, half_y]);
            }
        } else if let Some(dots) = (c as u32).checked_sub(0x2800).filter(|&dots| dots < 256) {
            let places = [(0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (0, 3), (1, 3)];
            let set = (0..).zip(places).filter(|(bit, _)| dots >> bit & 1 == 1);
            for (_, (across, down)) in set {
                ink.add(&colour, [x + 1 + across * half_x, y + 1 + down * 5, 3, 3]);
            }
        } else if ARMS.iter().any(|arm| arm.contains(c)) {
            let weight = if "━┷".contains(c) { 2 * LINE } else { LINE };
            let level = y + half_y - weight / 2;
            let arms = [
                [x, level, half_x, weight],
                [x + half_x, level, half_x, weight],
                [x + half_x - LINE / 2, y, LINE, half_y + LINE / 2],
                [x + half_x - LINE / 2, y + half_y - LINE / 2, LINE, half_y + LINE / 2],
            ];
            for (_, rect) in ARMS.iter().zip(arms).filter(|(arm, _)| arm.contains(c)) {
                ink.add(&colour, rect);
            }
        } else {
            let escaped = c.to_string().replace('&', "&amp;").replace('<', "&lt;");
            let word = Word { x, y, width: span, colour, bold: cell.bold(), text: escaped };
            match words.last_mut().filter(|last| (last.y, &last.colour, last.bold) == (y, &word.colour, word.bold)) {
                Some(last) if last.x == x => {}
                // Other characters come from whichever font has them, so each is placed by itself.
                Some(last) if last.x + last.width == x && last.text.is_ascii() && c.is_ascii() => {
                    last.width += span;
                    last.text += &word.text;
                }
                _ => words.push(word),
            }
        }
    }
    let text = |Word { x, y, width, colour, bold, text }: Word| {
        let x = x + width / 2;
        let y = y + 15;
        let weight = if bold { r#" font-weight="bold""# } else { "" };
        format!(r#"<text x="{x}" y="{y}" fill="{colour}"{weight}>{text}</text>"#)
    };
    paper.paths() + &ink.paths() + &words.into_iter().map(text).collect::<String>()
}
