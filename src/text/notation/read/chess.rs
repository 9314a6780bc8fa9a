//! The shapes `a8, e7, h6` and `Q7/4Q3/7Q`: chess notation, whose ranks count from the bottom.

use super::Spot;
use super::tokens::{Number, mentions};

/// The squares that a piece names: several, or one with nothing else but the word "queen".
pub fn squares(text: &str, numbers: &[Number], n: usize) -> Vec<Spot> {
    let square = |number: &Number| {
        let start = number.before.trim_end_matches(|c: char| c.is_ascii_alphabetic()).len();
        let name = &number.before[start..];
        let col = match name.strip_prefix('Q').filter(|file| !file.is_empty()).unwrap_or(name).as_bytes() {
            [b'Q'] if n < 17 => return None,
            [file] => i32::from(file.to_ascii_lowercase() - b'a'),
            [b'a', file @ b'a'..=b'f'] if n > 26 => 26 + i32::from(file - b'a'),
            _ => return None,
        };
        let ends = !number.after.starts_with(|c: char| c.is_ascii_alphabetic());
        (ends && col <= n as i32).then_some((n as i32 - number.value, col))
    };
    let spots: Vec<Spot> = numbers.iter().filter_map(square).collect();
    let alone = || numbers.len() == 1 && text.trim().len() <= 5 || mentions(text, &["queen", "皇后"]);
    let several = (spots.len() > 2 || spots.len() == n) && 2 * spots.len() > numbers.len();
    if several || !spots.is_empty() && alone() { spots } else { Vec::new() }
}

/// The field of a FEN record that says where the pieces stand.
pub fn fen_field(text: &str) -> Option<&str> {
    let is_field = |field: &&str| {
        let ranks = field.contains('/') && field.contains(|c: char| c.is_ascii_digit()) && field.contains(['Q', 'q']);
        let of_one_square = *field == "Q" && text.contains("Q w ");
        (ranks || of_one_square) && field.bytes().all(|byte| byte.is_ascii_digit() || b"/QKRBNPqkrbnp".contains(&byte))
    };
    text.contains(['Q', 'q']).then(|| text.split([' ', '\t', '"', '\'', ',', ':', '=']).find(is_field))?
}

/// The queens of a FEN field, if it has `n` ranks of `n` squares and no other piece.
pub fn fen(field: &str, n: usize) -> Option<Vec<Spot>> {
    let mut queens = Vec::new();
    for (row, rank) in (0..).zip(field.split('/')) {
        let mut width = 0;
        for (at, empty) in rank.split(['Q', 'q']).enumerate() {
            if at > 0 {
                queens.push((row, width));
                width += 1;
            }
            width += if empty.is_empty() { 0 } else { i32::from(empty.parse::<u8>().ok()?) };
        }
        (width == n as i32).then_some(())?;
    }
    (field.split('/').count() == n).then_some(queens)
}
