//! Colours for a line of code, in any of the languages that are shown.

use super::RichText;
use crate::story::palette::Role;
use crate::text::notation::Code;

const KEYWORDS: &str = "if else elif for while do in return continue break def fn function class let const var void int \
    bool boolean char long auto static public private new each mut as usize and or not true false True False None null \
    import from include using yield global nonlocal";

/// Comments are dim, strings good, keywords keywords, and the rest text.
pub fn highlight(text: &str, language: Code) -> RichText {
    let comments: &[&str] = match language {
        Code::Pseudo | Code::Python => &["#"],
        Code::C | Code::Cpp | Code::Java | Code::Rust => &["//", "/*"],
    };
    let mut pieces: Vec<(String, Role)> = Vec::new();
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let is_word = |c: char| c.is_alphanumeric() || c == '_';
        let (length, role) = if comments.iter().any(|mark| rest.starts_with(mark)) {
            (rest.len(), Role::Dim)
        } else if first == '"' || first == '\'' {
            (rest[1..].find(first).map_or(rest.len(), |end| end + 2), Role::Good)
        } else if is_word(first) {
            let word = &rest[..rest.find(|c| !is_word(c)).unwrap_or(rest.len())];
            (word.len(), if KEYWORDS.split(' ').any(|keyword| keyword == word) { Role::Keyword } else { Role::Text })
        } else {
            (first.len_utf8(), Role::Text)
        };
        match pieces.last_mut() {
            Some((piece, last_role)) if *last_role == role => *piece += &rest[..length],
            _ => pieces.push((rest[..length].to_owned(), role)),
        }
        rest = &rest[length..];
    }
    RichText(pieces)
}
