//! The shape `. Q . .`: splits a row of a grid, or a whole grid on one line, into its cells.

/// Every symbol that can only mean a queen is turned into this one.
pub const QUEEN: &str = "Q";
const QUEENS: [&str; 10] = ["Q", "q", "♛", "♕", "👑", "👸", "皇后", "后", "Queen", "queen"];
/// Cells of more than one character.
const WORDS: [&str; 12] =
    ["True", "False", "true", "false", "TRUE", "FALSE", "None", "null", "NaN", "Queen", "queen", "皇后"];

/// What stands beside the rows. A label on the left may also be a running number before a list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Margins {
    pub left: bool,
    pub right: bool,
    /// A mark at both ends of each row, such as `#`, that could otherwise be a cell.
    pub frame: Option<char>,
}

/// Fills `cells` with those of one row, or of whole boards, and returns the row's label. `None` if it is neither.
pub fn split<'a>(text: &'a str, n: usize, margins: Margins, cells: &mut Vec<&'a str>) -> Option<Option<i32>> {
    let mut label = None;
    let mut text = text.split_once("// ").map_or(text, |(row, _comment)| row);
    if let Some((heading, rest)) = text.rsplit_once([':', '=']).filter(|(heading, _)| is_heading(heading)) {
        (label, text) = (left_label(heading).map(|(label, _)| label), rest);
    } else if margins.left {
        let (value, rest) = left_label(text)?;
        (label, text) = (Some(value), rest.strip_prefix(['\t', ',', ';', ')']).unwrap_or(rest));
    }
    if margins.right {
        let (value, rest) = right_label(text)?;
        (label, text) = (Some(value), rest);
    }
    if let Some(mark) = margins.frame {
        text = text.trim().strip_prefix(mark)?.strip_suffix(mark)?;
    }
    // The mark after a label, as in `3. `, looks like an empty square.
    let after_mark = [". ", "- ", " "].iter().find_map(|mark| text.strip_prefix(mark));
    let is_found =
        into_cells(text, n, cells) || label.is_some() && after_mark.is_some_and(|text| into_cells(text, n, cells));
    is_found.then_some(label)
}

fn into_cells<'a>(text: &'a str, n: usize, cells: &mut Vec<&'a str>) -> bool {
    let bars = text.bytes().filter(|&byte| byte == b'|').count();
    if bars > 2 {
        by_mark(text, '|', n, cells) || bars + 1 == n && by_symbol(text, n, cells)
    } else {
        text.contains("  ") && by_position(text, n, cells)
            || by_symbol(text, n, cells)
            || ['|', '\t', ',', ';', '&', ']', ' '].into_iter().any(|mark| by_mark(text, mark, n, cells))
    }
}

/// The mark at both ends of a row, if it has two other symbols inside.
pub fn frame(text: &str) -> Option<char> {
    let text = text.trim();
    let mark = text.chars().next().filter(|&mark| !mark.is_alphanumeric() && !is_spacing(mark))?;
    let inside = text.strip_prefix(mark)?.strip_suffix(mark).filter(|inside| !inside.contains(mark))?;
    symbols(inside).any(|symbol| Some(symbol) != symbols(inside).next()).then_some(mark)
}

fn is_heading(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit()) || text.chars().filter(|c| c.is_alphabetic()).count() > 1
}

/// The number in `7 `, `| 7 |`, `Row 7` or `第7行`, or the place in the alphabet of `g `, with the rest of the text.
pub fn left_label(text: &str) -> Option<(i32, &str)> {
    let text = text.trim_start_matches([' ', '\t', '|', '*', '#', '"', '[', '(']);
    if let [letter, b' ' | b'\t' | b'|' | b',', ..] = text.as_bytes()
        && letter.is_ascii_alphabetic()
    {
        return Some((i32::from(letter.to_ascii_lowercase() - b'a'), &text[1..]));
    }
    let text = text.trim_start_matches(char::is_alphabetic).trim_start_matches([' ', '#']);
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let value = text[..text.len() - rest.len()].parse::<u32>().ok()?;
    Some((
        i32::try_from(value).ok()?,
        ["行", "**", "]", "\""].iter().find_map(|end| rest.strip_prefix(end)).unwrap_or(rest),
    ))
}

pub fn right_label(text: &str) -> Option<(i32, &str)> {
    let text = text.trim_end_matches([' ', '\t', '|']);
    let rest = text.trim_end_matches(|c: char| c.is_ascii_digit());
    Some((text[rest.len()..].parse().ok()?, rest))
}

const fn is_spacing(c: char) -> bool {
    matches!(c, ' ' | '\t' | '\n' | ',' | ';' | '|' | '/' | '"' | '\'' | '`' | '[' | ']' | '(' | ')' | '{' | '}')
}

/// The symbols of a text, without whatever spaces them out.
pub fn symbols(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        text = text.trim_start_matches(is_spacing);
        let first = text.chars().next()?;
        let may_be_named = first.is_alphabetic() || !first.is_ascii();
        let word = may_be_named.then(|| WORDS.iter().find(|word| text.starts_with(**word))).flatten();
        let (symbol, rest) = text.split_at(word.map_or(first.len_utf8(), |word| word.len()));
        text = rest;
        Some(if may_be_named && QUEENS.contains(&symbol) { QUEEN } else { symbol })
    })
}

fn by_symbol<'a>(text: &'a str, n: usize, cells: &mut Vec<&'a str>) -> bool {
    cells.clear();
    if text.len() < n {
        return false;
    }
    cells.extend(symbols(text));
    if cells.len() == n {
        // Around a lone queen, spaces are the other cells.
        return n > 1 || !text.contains("  ");
    }
    // Much has four or nine symbols by chance, so the smallest boards must show more than that.
    match cells.len().is_multiple_of(n * n).then(|| cells.len() / (n * n)) {
        Some(1) => n > 3 || text.matches('"').count() == 2 * n || n == 3 && cells.contains(&QUEEN),
        Some(2..) => n > 3 && text.contains(['"', '\'']),
        _ => false,
    }
}

/// Splits at a mark, for cells that are empty or wider than one symbol.
fn by_mark<'a>(text: &'a str, mark: char, n: usize, cells: &mut Vec<&'a str>) -> bool {
    let framed = matches!(mark, '|' | ']');
    let is_wide = text.len() > n + 1 && text.trim() == QUEEN;
    let may_be_one_cell = mark == ' ' && !text.contains(['.', '_', '-', '*']);
    if mark == ' ' && is_wide || !may_be_one_cell && !text.contains(mark) {
        return false;
    }
    let text = if framed { text.trim() } else { text };
    let text = if framed { text.strip_prefix(mark).unwrap_or(text) } else { text };
    cells.clear();
    for field in text.split_terminator(mark) {
        let Some(cell) = cell(field) else { return false };
        cells.push(cell);
    }
    let only_queens = cells.iter().all(|&cell| cell.is_empty() || cell == QUEEN);
    if !only_queens {
        cells.retain(|cell| !cell.is_empty() || framed);
    } else if !framed && cells.contains(&QUEEN) {
        // Spreadsheets and web pages drop the empty cells at the end of a row, and loops print one too many.
        let used = cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
        cells.resize(n.max(used), "");
    } else if !framed {
        return false;
    }
    cells.len() == n || n > 3 && cells.len() == n * n
}

/// Rows whose empty squares are spaces, either quoted or with every cell of one width.
fn by_position<'a>(text: &'a str, n: usize, cells: &mut Vec<&'a str>) -> bool {
    let is_quoted = text.contains(['"', '\'']);
    cells.clear();
    for row in text.split(['"', '\'']).skip(usize::from(is_quoted)).step_by(2) {
        let width = if is_quoted { 1 } else { (row.len() + 1) / n };
        if width == 0 || row.len().div_ceil(width) != n || row.contains(|c| c != ' ' && c != 'Q') {
            return false;
        }
        cells.extend(row.as_bytes().chunks(width).map(|cell| if cell.contains(&b'Q') { QUEEN } else { "" }));
    }
    n > 1 && cells.contains(&QUEEN) && (cells.len() == n || cells.len() == n * n)
}

/// The symbol in one field, such as `_Q_`, `**Q**`, `Q3`, `1.0` or `---`.
fn cell(field: &str) -> Option<&str> {
    let field = field.trim_matches(is_spacing);
    let padded = field.trim_matches(['_', '*', '.', '-', ':']);
    let unnumbered = padded.trim_end_matches(|c: char| c.is_ascii_digit());
    let is_queen = QUEENS.contains(&unnumbered) && padded.len() <= unnumbered.len() + 2;
    if is_queen && (field.len() <= padded.len() + 2 || field.starts_with("**")) || field == "QQ" {
        return Some(QUEEN);
    }
    let whole = field.strip_suffix(".0").or(field.strip_suffix('.')).filter(|whole| whole.parse::<i8>().is_ok());
    whole.or((field.chars().count() <= 3 || WORDS.contains(&field)).then_some(field))
}
