//! The figures on squares, in characters, at any size of square.

use std::sync::LazyLock;

use super::glyphs::Glyphs;
use crate::board::Line;
use crate::step::Figure;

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

/// The one character that stands for a figure.
pub const fn glyph(figure: Figure, flipped: bool) -> char {
    match figure {
        Figure::None => ' ',
        Figure::Queen => '♛',
        Figure::Cross => 'X',
        Figure::Lift if flipped => '↓',
        Figure::Lift => '↑',
        Figure::Query => '?',
        Figure::Dot => '•',
        Figure::Rejected => '✗',
        Figure::Explored => '○',
        Figure::Blocked => '▒',
        Figure::Stone => '█',
        Figure::Ray(Line::Column) => '│',
        Figure::Ray(Line::Diagonal) if flipped => '╱',
        Figure::Ray(Line::Diagonal) => '╲',
        Figure::Ray(Line::AntiDiagonal) if flipped => '╲',
        Figure::Ray(Line::AntiDiagonal) => '╱',
        Figure::Ray(_) => '─',
    }
}

/// `figure` for a square that is `height` rows tall and twice as many columns wide.
pub fn sprite(figure: Figure, height: u16, glyphs: Glyphs, flipped: bool) -> Sprite {
    let (height, mark) = (usize::from(height), glyph(figure, flipped));
    let (ascii, side) = (glyphs == Glyphs::Ascii, 2 * height as i32);
    // Shapes are tested at pixel centres, in half pixels from the middle of the square: odd numbers within ±`side`.
    let shape =
        |inside: &dyn Fn(i32, i32) -> bool| half_blocks(height, &|x, y| inside(x, if flipped { -y } else { y }));
    let (large, small, stroke) = (if height == 2 { side } else { side * 3 / 4 }, side / 2, side / 10 * 2);
    match figure {
        Figure::None => Vec::new(),
        Figure::Blocked | Figure::Stone => vec![mark.to_string().repeat(2 * height); height],
        _ if height == 1 => vec![mark.into()],
        Figure::Queen => {
            QUEENS[glyphs as usize].iter().rfind(|queen| queen.len() <= height).cloned().unwrap_or_default()
        }
        Figure::Ray(_) | Figure::Cross if ascii => strokes(height, if figure == Figure::Cross { 'X' } else { mark }),
        Figure::Lift if ascii && flipped => rows(&["||", "||", "||", "\\/"][4 - height.min(4)..]),
        Figure::Lift if ascii => rows(&["/\\", "||", "||", "||"][..height.min(4)]),
        Figure::Cross if height == 2 => rows(&["╲╱", "╱╲"]),
        Figure::Cross => shape(&|x, y| {
            (x.abs() - y.abs()).abs() <= stroke && x.abs().max(y.abs()) <= large + 1 - i32::from(height > 3)
        }),
        Figure::Lift if height <= 4 && glyphs == Glyphs::Unicode => rows(match (height, flipped) {
            (2, false) => &["╱╲", "▐▌"],
            (2, true) => &["▐▌", "╲╱"],
            (3, false) => &[" ▗▟▙▖ ", "▝▀▜▛▀▘", "  ▐▌  "],
            (3, true) => &["  ▐▌  ", "▗▄▟▙▄▖", " ▝▜▛▘ "],
            (_, false) => &["  ▗▟▙▖  ", "▗▟████▙▖", "   ██   ", "   ██   "],
            (_, true) => &["   ██   ", "   ██   ", "▝▜████▛▘", "  ▝▜▛▘  "],
        }),
        Figure::Lift if height == 2 => vec![mark.into()],
        Figure::Lift => shape(&|x, y| y.abs() <= large && x.abs() <= if y < 0 { y + large + 1 } else { side / 5 }),
        Figure::Ray(Line::Column) if height < 5 => vec!["▐▌".to_owned(); height],
        Figure::Ray(Line::Column) => shape(&|x, _| x.abs() == 1),
        Figure::Ray(Line::Diagonal) => shape(&|x, y| x == y),
        Figure::Ray(Line::AntiDiagonal) => shape(&|x, y| x == -y),
        Figure::Ray(_) => shape(&|_, y| y == -1),
        _ if height < 4 || ascii => vec![mark.into()],
        Figure::Dot if height < 9 => vec!["●".to_owned()],
        Figure::Dot => shape(&|x, y| x * x + y * y <= (side / 6).pow(2) + 1),
        Figure::Rejected if height < 6 && glyphs == Glyphs::Unicode => rows(&["▝▚▞▘", "▗▞▚▖"]),
        Figure::Explored if height < 6 && glyphs == Glyphs::Unicode => rows(&["▗▀▀▖", "▝▄▄▘"]),
        Figure::Rejected => shape(&|x, y| x.abs() == y.abs() && x.abs() <= small),
        Figure::Explored => shape(&|x, y| ((small - 2).pow(2) + 1..=small.pow(2)).contains(&(x * x + y * y))),
        Figure::Query => rows(&["▄▀▀▄", "  ▄▀", "  ▄ "]),
    }
}

fn rows(rows: &[&str]) -> Sprite {
    rows.iter().map(|&row| row.to_owned()).collect()
}

/// A picture of square pixels, two to a character.
fn half_blocks(height: usize, inside: &dyn Fn(i32, i32) -> bool) -> Sprite {
    let centre = |pixel: usize| 2 * pixel as i32 + 1 - 2 * height as i32;
    let character = |x: usize, row: usize| {
        let [top, bottom] = [0, 1].map(|half| usize::from(inside(centre(x), centre(2 * row + half))));
        [' ', '▀', '▄', '█'][top + 2 * bottom]
    };
    (0..height).map(|row| (0..2 * height).map(|x| character(x, row)).collect()).collect()
}

/// A line, or both diagonals, in ASCII.
fn strokes(height: usize, mark: char) -> Sprite {
    let pair = |at: usize, row: usize| match (mark, at == row, at + row + 1 == height) {
        ('X', true, true) => "><",
        ('X' | '╲', true, _) => "\\\\",
        ('X' | '╱', _, true) => "//",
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
            assert!(queens.iter().all(|queen| queen.iter().all(|row| row.chars().count() == 2 * queen.len())));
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
            Figure::Rejected,
            Figure::Explored,
            Figure::Blocked,
        ];
        for glyphs in [Glyphs::Unicode, Glyphs::Console, Glyphs::Ascii] {
            for height in 1..=24 {
                let drawn = figures.map(|figure| {
                    sprite(figure, height, glyphs, false)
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
