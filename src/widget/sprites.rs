//! The figures on squares, in characters, at any size of square.

use std::sync::LazyLock;

use super::glyphs::Glyphs;
use crate::engine::board::Line;
use crate::story::scene::Figure;

/// Rows of characters, to be centred on the square. Spaces are transparent.
pub type Sprite = Vec<String>;

/// The queens of each set of glyphs, smallest first.
static QUEENS: LazyLock<[Vec<Sprite>; 3]> = LazyLock::new(|| {
    let files = [
        include_str!("../../assets/sprites/quadrants.txt"),
        include_str!("../../assets/sprites/halves.txt"),
        include_str!("../../assets/sprites/ascii.txt"),
    ];
    files.map(|file| {
        let lines: Vec<&str> = file.lines().collect();
        let sprites = lines.split(|line| !line.starts_with('|')).filter(|rows| !rows.is_empty());
        sprites.map(|rows| rows.iter().map(|row| row[1..row.len() - 1].to_owned()).collect()).collect()
    })
});

/// The figures for squares of one size, each made when it is first wanted.
pub struct Sprites {
    width: usize,
    height: usize,
    glyphs: Glyphs,
    flipped: bool,
    made: Vec<(Figure, Sprite)>,
}

impl Sprites {
    pub fn new(width: u16, glyphs: Glyphs, flipped: bool) -> Self {
        Self { width: width.into(), height: usize::from(width / 2), glyphs, flipped, made: Vec::new() }
    }

    pub fn of(&mut self, figure: Figure) -> &Sprite {
        let known = self.made.iter().position(|&(made, _)| made == figure).unwrap_or_else(|| {
            self.made.push((figure, self.make(figure)));
            self.made.len() - 1
        });
        let (_, sprite) = &self.made[known];
        sprite
    }

    /// The queen who is in conflict, or lifted, under the sprite of that figure.
    pub fn queen_under(&self, figure: Figure) -> Sprite {
        match (figure, self.height) {
            (Figure::Cross, 2..) | (Figure::Lift, 2..5) => self.queen(self.height),
            (Figure::Lift, 5..) => {
                let mut ghost = self.queen(self.height - self.arrow().len());
                ghost.resize(self.height, String::new());
                ghost
            }
            _ => Vec::new(),
        }
    }

    /// The largest that is at most `height` rows tall.
    fn queen(&self, height: usize) -> Sprite {
        let fits = |queen: &&Sprite| queen.len() <= height && queen[0].chars().count() <= self.width;
        QUEENS[self.glyphs as usize].iter().rfind(fits).cloned().unwrap_or_default()
    }

    /// What points up under a queen who is lifted, or where there is no room, on both sides of her.
    fn arrow(&self) -> Sprite {
        match (self.glyphs, self.height) {
            (_, ..5) => vec![format!("↑{}↑", " ".repeat(self.width - 2))],
            (Glyphs::Ascii, _) => rows(&["/\\"]),
            (_, ..8) => rows(&["▄▀▀▄"]),
            _ => rows(&["  ▄██▄  ", "▄█▀  ▀█▄"]),
        }
    }

    fn make(&self, figure: Figure) -> Sprite {
        let &Self { width, height, glyphs, .. } = self;
        let mark = figure.glyph(self.flipped);
        let ascii = glyphs == Glyphs::Ascii;
        let fine = glyphs == Glyphs::Unicode;
        // Half a column and half a row, where the square runs from -1 to 1.
        let across = 1.0 / width as f32;
        let down = 1.0 / height as f32;
        let stroke = f32::max(1.1 * across, 0.11);
        let at_foot =
            |sprite: Sprite| [vec![" ".repeat(sprite[0].chars().count()); height - sprite.len()], sprite].concat();
        match figure {
            Figure::None => Vec::new(),
            Figure::Blocked => vec![mark.to_string().repeat(width); height],
            _ if height == 1 => vec![mark.into()],
            Figure::Queen | Figure::LiftedQueen => self.queen(height),
            Figure::Lift => at_foot(self.arrow()),
            Figure::Cross => at_foot(vec![format!("✗{}✗", " ".repeat(width - 2))]),
            Figure::Ray(_) if ascii => strokes(height, mark),
            Figure::Ray(Line::Column) => self.shape(|x, _| x.abs() <= if fine { stroke } else { 1.1 * down }),
            Figure::Ray(Line::Diagonal) => self.shape(|x, y| (x - y).abs() <= stroke),
            Figure::Ray(Line::AntiDiagonal) => self.shape(|x, y| (x + y).abs() <= stroke),
            Figure::Ray(_) => self.shape(|_, y| (0.0..=down).contains(&(y + 0.01))),
            Figure::Query if height >= 4 && !ascii => rows(&["▄▀▀▄", "  ▄▀", "  ▄ "]),
            Figure::Dot if (4..9).contains(&height) && !ascii => rows(&["●"]),
            _ if height < 5 || ascii => vec![mark.into()],
            Figure::SmallCross if height < 8 && height % 2 == 0 => rows(&["▀▄▄▀", "▄▀▀▄"]),
            Figure::SmallCross if height < 8 => rows(&["▄  ▄", " ██ ", "▀  ▀"]),
            Figure::Explored if height < 8 && height % 2 == 0 => rows(&["▄▀▀▄", "▀▄▄▀"]),
            Figure::Explored if height < 8 => rows(&[" ▄▄ ", "█  █", " ▀▀ "]),
            Figure::SmallCross => self.shape(|x, y| (x.abs() - y.abs()).abs() <= 1.1 * across && y.abs() < 0.4),
            Figure::Explored => self.shape(|x, y| (0.42 - 1.1 * down..0.42).contains(&x.hypot(y))),
            _ => self.shape(|x, y| x.hypot(y) < 0.17),
        }
    }

    /// The points that are `inside`, in quadrants, or in the half blocks that the console has.
    fn shape(&self, inside: impl Fn(f32, f32) -> bool) -> Sprite {
        let character = |col: usize, row: usize| {
            let quarter = |at: usize| {
                let across = if self.glyphs == Glyphs::Unicode { 0.25 + 0.5 * (at % 2) as f32 } else { 0.5 };
                let x = 2.0 * (col as f32 + across) / self.width as f32 - 1.0;
                let y = 2.0 * (row as f32 + 0.25 + 0.5 * (at / 2) as f32) / self.height as f32 - 1.0;
                usize::from(inside(x, if self.flipped { -y } else { y })) << at
            };
            QUADRANTS[(0..4).map(quarter).sum::<usize>()]
        };
        (0..self.height).map(|row| (0..self.width).map(|col| character(col, row)).collect()).collect()
    }
}

/// A bit for each quarter, in reading order.
const QUADRANTS: [char; 16] = [' ', '▘', '▝', '▀', '▖', '▌', '▞', '▛', '▗', '▚', '▐', '▜', '▄', '▙', '▟', '█'];

/// Whether a character is more ink than paper.
pub fn is_solid(c: char) -> bool {
    QUADRANTS.iter().position(|&quadrant| quadrant == c).is_some_and(|bits| bits.count_ones() > 2)
}

fn rows(rows: &[&str]) -> Sprite {
    rows.iter().map(|&row| row.to_owned()).collect()
}

/// A line in ASCII.
fn strokes(height: usize, mark: char) -> Sprite {
    let pair = |at: usize, row: usize| match (mark, at == row, at + row + 1 == height) {
        ('╲', true, _) => "\\\\",
        ('╱', _, true) => "//",
        ('─', ..) if row == height / 2 => "--",
        _ => "  ",
    };
    let row = |row: usize| if mark == '│' { "||".to_owned() } else { (0..height).map(|at| pair(at, row)).collect() };
    (0..height).map(row).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_queen_is_twice_as_wide_as_tall_and_the_smallest_is_4_by_2() {
        for queens in QUEENS.iter() {
            assert_eq!(queens[0].len(), 2);
            assert!(queens.is_sorted_by_key(Vec::len));
            assert!(queens.iter().all(|queen| queen.iter().all(|row| row.chars().count() / 2 == queen.len())));
        }
    }

    #[test]
    fn figures_differ_by_shape_at_every_size() {
        let figures = [
            Figure::Queen,
            Figure::Cross,
            Figure::Lift,
            Figure::Query,
            Figure::Dot,
            Figure::SmallCross,
            Figure::Explored,
            Figure::Blocked,
        ];
        for glyphs in [Glyphs::Unicode, Glyphs::Console, Glyphs::Ascii] {
            for height in 1..=24 {
                let drawn = figures.map(|figure| {
                    Sprites::new(2 * height, glyphs, false)
                        .of(figure)
                        .join("\n")
                        .chars()
                        .map(|c| glyphs.stand_in(c))
                        .collect::<String>()
                });
                for (at, figure) in drawn.iter().enumerate() {
                    assert!(
                        !figure.trim().is_empty() && !drawn[..at].contains(figure),
                        "{:?} at {height} in {glyphs:?}",
                        figures[at]
                    );
                }
            }
        }
    }
}
