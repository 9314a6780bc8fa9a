//! The shape `0 4 7 5 2 6 1 3`: a column for each row.

use super::pieces::{Piece, PositionInLine};
use super::tokens::{Number, is_wordy, words};
use super::total;

/// Fewer digits than this are a count or a running number.
pub const FEWEST_JOINED: usize = 4;

/// The most numbers that a date, a running number and a note add to a list.
const SURPLUS: usize = 8;

/// How the numbers of a list are set out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Spacing {
    #[default]
    Separated,
    /// `15863724`
    Joined,
    /// One on each line.
    Stacked,
}

/// The longest run of numbers with no word in it.
pub fn stretch<'n, 'a>(numbers: &'n [Number<'a>]) -> &'n [Number<'a>] {
    numbers.chunk_by(|_, next| !is_wordy(next.before)).max_by_key(|run| run.len()).unwrap_or_default()
}

/// That run, less any running number or note that other marks set apart.
pub fn run<'n, 'a>(numbers: &'n [Number<'a>], n: usize) -> &'n [Number<'a>] {
    let stretch = stretch(numbers);
    // Brackets around so few numbers do not make a piece, so `1 [0]` arrives whole.
    if n < 3
        && let Some(last) = stretch.len().checked_sub(n).map(|from| &stretch[from..])
        && is_bracketed(last)
    {
        return last;
    }
    let stretch = if starts_with_label(stretch, n) { &stretch[1..] } else { stretch };
    if stretch.len() <= n || stretch.len() > n + SURPLUS {
        return stretch;
    }
    let gaps = || stretch[1..].chunk_by(|one, other| one.before.trim() == other.before.trim());
    let mut start = 0;
    for even in gaps() {
        if even.len() + 1 == n && n > 2 && gaps().count() <= 3 {
            return &stretch[start..start + n];
        }
        start += even.len();
    }
    stretch
}

fn starts_with_label(stretch: &[Number], n: usize) -> bool {
    let [first, second, ..] = stretch else { return false };
    let mark = first.after.trim();
    let set_apart = !matches!(mark, "" | "," | ";") && mark != second.after.trim() && stretch.len() > 2.min(n);
    let lead = first.before.trim_end();
    let announced = lead.ends_with(|c: char| c.is_alphabetic() || c == '#' || c == '.') && stretch.len() == n + 1;
    set_apart && !mark.contains("np.") || announced
}

fn is_bracketed(run: &[Number]) -> bool {
    run.first().is_some_and(|first| first.before.trim_end().ends_with(['[', '(']))
        && run.last().is_some_and(|last| last.after.trim_start().starts_with(']') || last.after.starts_with(",)"))
}

/// Whether a run has nothing else around it or in it, which is the only sign that so few numbers are a list.
pub fn is_plain(piece: Piece, run: &[Number]) -> bool {
    let is_parted = run.iter().skip(1).any(|number| number.before.contains(['[', '(']) && !number.before.contains(']'));
    let is_alone = piece.place == PositionInLine::Inside && !total::is_measure(piece.text)
        || words(piece.text).next().is_none() && !piece.text.contains("[]");
    let is_closed =
        run.last().is_some_and(|last| last.after.trim_start_matches([' ', '\'', '"', '.']).starts_with(']'));
    !is_parted && (is_alone || is_closed || is_bracketed(run))
}

/// Whether these could be columns at all, of a program that may be wrong.
pub fn are_columns(values: impl ExactSizeIterator<Item = i32>, n: usize) -> bool {
    let count = values.len();
    2 * values.filter(|value| (-1..=n as i32).contains(value)).count() > count
}

/// Whether these are several whole boards, from a program that forgot to end its lines.
pub fn is_several(run: &[Number], n: usize) -> bool {
    let is_shuffle = |board: &[Number]| {
        let seen = board.iter().fold(0u64, |seen, number| seen | 1 << number.value.clamp(0, 63));
        seen.count_ones() as usize == n && seen >> n <= 1
    };
    n >= FEWEST_JOINED && run.len() > n && run.len().is_multiple_of(n) && run.chunks(n).all(is_shuffle)
}

/// Whether these count the columns off, as the axis of a diagram does.
pub fn is_axis(run: &[Number], n: usize) -> bool {
    run.len() == n
        && n > 1
        && matches!(run[0].value, 0 | 1)
        && run.windows(2).all(|two| two[0].value + 1 == two[1].value)
}

/// Whether these are all that a grid has over its columns: `C0 C1 C2 C3`, `0123`, or either with a 0 in the corner.
pub fn is_margin(numbers: &[Number], n: usize) -> bool {
    let numbers = match numbers {
        [corner, rest @ ..] if corner.value == 0 && (rest.len() == n || rest.len() == 1) => rest,
        _ => numbers,
    };
    match numbers {
        [only] if n >= FEWEST_JOINED => joined(only).eq(0..n as i32) || joined(only).eq(1..=n as i32),
        _ => n >= FEWEST_JOINED && is_axis(numbers, n),
    }
}

/// The columns of `15863724`.
pub fn joined<'a>(number: &Number<'a>) -> impl ExactSizeIterator<Item = i32> + use<'a> {
    number.digits.bytes().map(|digit| i32::from(digit) - i32::from(b'0'))
}

/// Whether a number has one digit too many or too few to be a board.
pub fn is_nearly_joined(number: &Number, n: usize) -> bool {
    number.digits.len() >= FEWEST_JOINED && number.digits.len().abs_diff(n) == 1
}
