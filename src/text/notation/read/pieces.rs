//! Cuts text into pieces: a piece is a line, or what stands inside or between the brackets of one.

/// No board is longer than this. It bounds the work and the memory that one piece can take.
pub const LONGEST: usize = 1 << 14;

/// A stretch of text that is read as one thing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece<'a> {
    /// Where it starts, from 1.
    pub line: usize,
    pub text: &'a str,
    pub place: PositionInLine,
}

/// How a piece stands in its line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PositionInLine {
    Alone,
    /// Inside brackets, which are left out of the text.
    Inside,
    /// Before, between or after brackets.
    Beside,
}

/// The pieces of a text, in order.
pub struct Pieces<'a> {
    rest: &'a str,
    line: usize,
    at_line_start: bool,
}

const fn opens(byte: u8) -> bool {
    matches!(byte, b'[' | b'(' | b'{')
}

const fn closes(byte: u8) -> bool {
    matches!(byte, b']' | b')' | b'}')
}

impl<'a> Pieces<'a> {
    pub const fn new(text: &'a str) -> Self {
        Self { rest: text, line: 1, at_line_start: true }
    }

    /// The inside of the brackets that open at `at`, if it deserves to be a piece. A cell such as `[Q]` and a pair
    /// such as `(0, 4)` stay with their line.
    fn group(&self, at: usize) -> Option<&'a str> {
        let after = &self.rest[at + 1..];
        let end = after.bytes().take(LONGEST).position(|byte| opens(byte) || closes(byte))?;
        let inside = closes(after.as_bytes()[end]).then(|| &after[..end])?;
        if inside.contains('\n') {
            // A long array is wrapped after a comma, or once by numpy. Other lines are boards of their own.
            let mut lines = inside.trim().lines().rev().skip(1);
            let wrapped_once = !inside.starts_with('\n') && lines.clone().count() == 1;
            return (wrapped_once || lines.all(|line| line.trim_end().ends_with(','))).then_some(inside);
        }
        let fields = inside.split([',', ' ', ';', '\t']).filter(|field| !field.is_empty()).take(3).count();
        let is_json_value = self.rest[..at].trim_end().ends_with("\":");
        (fields > 2 || inside.len() > 10 || inside.contains(['"', '\'']) || is_json_value).then_some(inside)
    }

    /// Takes `length` bytes as a piece, and moves on by `skip` more.
    fn cut(&mut self, length: usize, skip: usize, ends_line: bool) -> Piece<'a> {
        let place = if self.at_line_start && ends_line { PositionInLine::Alone } else { PositionInLine::Beside };
        let piece = Piece { line: self.line, text: &self.rest[..length], place };
        self.rest = &self.rest[length + skip..];
        self.line += usize::from(ends_line);
        self.at_line_start = ends_line;
        piece
    }

    fn next_piece(&mut self) -> Piece<'a> {
        let bytes = self.rest.as_bytes();
        let mut just_closed = false;
        for (at, &byte) in bytes.iter().enumerate() {
            if byte == b'\n' {
                return self.cut(at, 1, true);
            } else if closes(byte) && just_closed {
                // The end of a list of pairs.
                return self.cut(at + 1, 0, false);
            } else if let Some(inside) = opens(byte).then(|| self.group(at)).flatten() {
                if at > 0 {
                    return self.cut(at, 0, false);
                }
                let line = self.cut(0, inside.len() + 2, false).line;
                self.line += inside.bytes().filter(|&byte| byte == b'\n').count();
                return Piece { line, text: inside, place: PositionInLine::Inside };
            }
            just_closed = closes(byte) || just_closed && byte == b' ';
        }
        self.cut(bytes.len(), 0, true)
    }
}

impl<'a> Iterator for Pieces<'a> {
    type Item = Piece<'a>;

    fn next(&mut self) -> Option<Piece<'a>> {
        while !self.rest.is_empty() {
            let piece = self.next_piece();
            // A comma between two rows of a matrix does not part them, as a blank line or a `]` does.
            if piece.place != PositionInLine::Beside || piece.text.contains(|c| !matches!(c, ',' | ' ' | '\t')) {
                return Some(piece);
            }
        }
        None
    }
}

impl Piece<'_> {
    /// Whether it is blank, or a rule or some brackets.
    pub fn is_gap(&self) -> bool {
        !self.text.contains(char::is_alphanumeric)
    }
}
