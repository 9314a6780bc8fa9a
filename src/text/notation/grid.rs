//! The plain grid that states a puzzle: `Q` for a queen, `*` for a blocked square and `.` for a free one.

use crate::engine::board::{Size, Square, SquareSet};

/// What a grid says. Its queens may attack each other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Grid {
    pub size: Size,
    pub queens: SquareSet,
    pub blocks: SquareSet,
}

/// Why some text is no grid. Lines are numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GridError {
    Empty,
    Strange { line: usize, symbol: char },
    TooWide { line: usize, squares: usize },
    Ragged { line: usize, squares: usize, expected: usize },
    NotSquare { line: usize, rows: usize, columns: usize },
}

/// The grid as it is saved, a line a row.
pub fn grid_text(size: Size, queens: &SquareSet, blocks: &SquareSet) -> String {
    let symbol = |square: Square| match (queens.contains(square), blocks.contains(square)) {
        (true, _) => 'Q',
        (false, true) => '*',
        (false, false) => '.',
    };
    let row = |row: usize| (0..size.get()).map(move |col| symbol(Square::new(row, col))).chain(['\n']);
    (0..size.get()).flat_map(row).collect()
}

impl Grid {
    /// Reads a grid from clean text.
    pub fn parse(text: &str) -> Result<Self, GridError> {
        let mut rows: Vec<(usize, Vec<char>)> = Vec::new();
        for (line, row) in (1..).zip(text.lines()).filter(|(_, row)| !is_border(row)) {
            let symbols = row.chars().filter(|&c| !c.is_whitespace() && !",;|\"'[]".contains(c));
            let squares: Vec<char> = symbols
                .map(|symbol| meaning(symbol).ok_or(GridError::Strange { line, symbol }))
                .collect::<Result<_, _>>()?;
            if !squares.is_empty() {
                rows.push((line, squares));
            }
        }

        let (first_line, first) = rows.first().ok_or(GridError::Empty)?;
        // The first row may itself be the one that is wrong.
        let columns = if rows.iter().any(|(_, row)| row.len() == rows.len()) { rows.len() } else { first.len() };
        if let Some((line, row)) = rows.iter().find(|(_, row)| row.len() != columns) {
            return Err(GridError::Ragged { line: *line, squares: row.len(), expected: columns });
        }
        let size = Size::new(columns).ok_or(GridError::TooWide { line: *first_line, squares: columns })?;
        if rows.len() != columns {
            let (line, _) = rows[columns.min(rows.len() - 1)];
            return Err(GridError::NotSquare { line, rows: rows.len(), columns });
        }
        let squares: Vec<Vec<char>> = rows.into_iter().map(|(_line, row)| row).collect();
        let all = |symbol: char| size.squares().filter(|at| squares[at.row][at.col] == symbol).collect();
        Ok(Self { size, queens: all('Q'), blocks: all('*') })
    }
}

fn meaning(symbol: char) -> Option<char> {
    match symbol {
        'Q' | 'q' | '♛' | '♕' => Some('Q'),
        '*' | '∗' => Some('*'),
        '.' | '·' | '_' | '-' => Some('.'),
        _ => None,
    }
}

/// A line such as `+---+---+`, or the fence of a Markdown block.
fn is_border(line: &str) -> bool {
    let is_corner = |c: char| matches!(c, '+' | '`' | '─'..='╿');
    line.contains(is_corner) && line.chars().all(|c| is_corner(c) || matches!(c, '-' | '=' | ' '))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(8), ..ProptestConfig::default() })]

        #[test]
        fn a_saved_grid_reads_back(n in 1..=32usize, kinds in prop::collection::vec(0..5u8, 32 * 32)) {
            let size = Size::new(n).unwrap();
            let all = |kind: u8| size.squares().filter(|at| kinds[at.row * 32 + at.col] == kind).collect();
            let grid = Grid { size, queens: all(0), blocks: all(1) };
            prop_assert_eq!(Grid::parse(&grid_text(size, &grid.queens, &grid.blocks)), Ok(grid));
        }
    }
}
