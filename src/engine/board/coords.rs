//! The names of rows, columns and squares.

use super::{Line, Position, Size, Square};

/// How rows and columns are labelled, narrated and typed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "screens", derive(clap::ValueEnum))]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub enum Coords {
    #[default]
    Zero,
    One,
    Chess,
}

/// How a search lies on the board. Its own squares always have the depth as their row and the choice as their column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Axes {
    /// A call fills a column, so rows and columns are swapped wherever they are drawn or named.
    pub by_columns: bool,
    /// What a student's program calls its first depth and its first choice. It overrides the user's coordinates.
    pub origin: Option<Square>,
}

impl Axes {
    /// From a square of the search to the one that is drawn, or back.
    pub const fn square(self, square: Square) -> Square {
        if self.by_columns { square.transposed() } else { square }
    }

    /// The same for a whole board.
    pub fn board(self, board: &Position) -> Position {
        let mut drawn = Position::empty(board.size());
        for queen in board.queens() {
            drawn.put(self.square(queen));
        }
        drawn
    }

    /// The same for a line. Swapping rows and columns leaves each diagonal what it was.
    pub const fn line(self, line: Line) -> Line {
        match line {
            Line::Column if self.by_columns => Line::Row,
            Line::Row if self.by_columns => Line::Column,
            _ => line,
        }
    }
}

/// Why some text names no square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SquareError {
    Unreadable,
    OffBoard,
}

impl Coords {
    /// The number of a row. Chess counts ranks from the bottom.
    pub const fn row_number(self, row: usize, size: Size) -> usize {
        match self {
            Self::Zero => row,
            Self::One => row + 1,
            Self::Chess => size.get() - row,
        }
    }

    /// The number of a column, for arithmetic: in chess, file a is 1.
    pub const fn col_number(self, col: usize) -> usize {
        if matches!(self, Self::Zero) { col } else { col + 1 }
    }

    /// The label of a column. After z, files go on with aa, ab and so on.
    pub fn col(self, col: usize) -> String {
        match self {
            Self::Chess => format!("{}{}", "a".repeat(col / 26), char::from(b'a' + (col % 26) as u8)),
            _ => self.col_number(col).to_string(),
        }
    }

    /// A square as `--pin` takes it: `3,4` or `e5`.
    pub fn square(self, square: Square, size: Size) -> String {
        let row = self.row_number(square.row, size);
        let col = self.col(square.col);
        if self == Self::Chess { format!("{col}{row}") } else { format!("{row},{col}") }
    }

    /// Reads `ROW,COLUMN` in these coordinates, or a chess square in any.
    pub fn parse(self, text: &str, size: Size) -> Result<Square, SquareError> {
        let text = text.trim().trim_matches(['(', ')', '[', ']', '（', '）']).to_lowercase();
        let (coords, row, col) = match text.split_once([',', '，']) {
            Some((row, col)) => (self, row.trim(), col.trim()),
            None => {
                let (file, rank) = text.split_at(text.find(|c: char| !c.is_ascii_lowercase()).unwrap_or(0));
                (Self::Chess, rank, file)
            }
        };
        let number: i128 = row.parse().map_err(|_| SquareError::Unreadable)?;
        let col_number: Option<i128> = col.parse().ok();
        let is_file = coords == Self::Chess && !col.is_empty() && col.bytes().all(|c| c.is_ascii_lowercase());
        if col_number.is_none() && !is_file {
            return Err(SquareError::Unreadable);
        }
        size.squares()
            .filter(|square| coords.row_number(square.row, size) as i128 == number)
            .find(|square| coords.col(square.col) == col || Some(coords.col_number(square.col) as i128) == col_number)
            .ok_or(SquareError::OffBoard)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_name_reads_back_and_chess_squares_always_do() {
        let size = Size::new(32).unwrap();
        for coords in [Coords::Zero, Coords::One, Coords::Chess] {
            for square in size.squares() {
                assert_eq!(coords.parse(&coords.square(square, size), size), Ok(square));
                assert_eq!(coords.parse(&Coords::Chess.square(square, size), size), Ok(square));
            }
        }
    }

    #[test]
    fn squares_as_people_type_them() {
        let parse = |text| Coords::One.parse(text, Size::default());
        for text in ["4,4", " (4, 4) ", "4，4", "d5", "D5"] {
            assert_eq!(parse(text), Ok(Square::new(3, 3)), "{text}");
        }
        for text in ["0,1", "9,1", "-1,2", "i1", "a9"] {
            assert_eq!(parse(text), Err(SquareError::OffBoard), "{text}");
        }
        for text in ["", "4", "4,", "d", "x,y", "1,2,3"] {
            assert_eq!(parse(text), Err(SquareError::Unreadable), "{text}");
        }
    }
}
