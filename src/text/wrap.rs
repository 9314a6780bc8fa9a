//! Breaking text into lines.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::text::i18n::plain_spaces;

/// Breaks text into lines of `width` cells: at spaces, and between Chinese characters unless a mark follows. What is
/// joined by a no-break space, as a number is to its "row", stays together.
pub fn wrap(text: &str, width: u16) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in words(text, width.into()) {
        match lines.last_mut() {
            Some(line) if line.width() + word.trim_end().width() <= usize::from(width) => line.push_str(&word),
            _ => lines.push(word),
        }
    }
    lines.iter().map(|line| plain_spaces(line.trim_end())).collect()
}

/// The pieces that stay whole, each with the spaces after it. None is wider than `longest`.
fn words(text: &str, longest: usize) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    let mut before: char = ' ';
    for c in text.chars() {
        let fits = |word: &String| c == ' ' || word.width() + c.width().unwrap_or(0) <= longest;
        match words.last_mut() {
            Some(word) if !may_break(before, c) && fits(word) => word.push(c),
            _ => words.push(c.into()),
        }
        before = c;
    }
    words
}

fn may_break(before: char, after: char) -> bool {
    let is_wide = |c: char| c.width() == Some(2);
    let clings = " \u{a0}，。：；？！、）”".contains(after) || "\u{a0}（“".contains(before);
    !clings && (before == ' ' || is_wide(before) || is_wide(after))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::i18n::Lang;

    #[test]
    fn lines_break_at_spaces_and_never_before_a_chinese_mark() {
        assert_eq!(wrap("a queen is placed", 10), ["a queen is", "placed"]);
        assert_eq!(wrap("放下皇后，回溯。", 8), ["放下皇", "后，回", "溯。"]);
        assert_eq!(wrap("0123456789", 4), ["0123", "4567", "89"]);
    }

    #[test]
    fn a_number_stays_with_its_row_but_not_with_any_word() {
        assert_eq!(wrap(&format!("in {}", Lang::En.row_name(4)), 7), ["in", "row 4"]);
        assert_eq!(wrap(&format!("皇后在{}", Lang::Zh.row_name(4)), 10), ["皇后在", "第 4 行"]);
        assert_eq!(wrap("in now 4", 7), ["in now", "4"]);
    }
}
