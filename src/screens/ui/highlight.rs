//! Colours for a line of code, in any of the languages that are shown.

use super::canvas::Text;
use super::look::{Look, Role};
use crate::marking::program::Language;
use crate::story::step::Origin;
use crate::text::notation::Code;

const KEYWORDS: &str = "if else elif for while do in return continue break def fn function class let const var void int \
    bool boolean char long auto static public private new each mut as usize and or not true false True False None null \
    import from include using yield global nonlocal";

pub fn highlight(text: &str, origin: &Origin, is_current: bool, look: Look) -> Text {
    let comments = match origin {
        Origin::Ours(code) => comment_marks(*code),
        Origin::Student { language: Language::Python, .. } => comment_marks(Code::Python),
        Origin::Student { .. } => comment_marks(Code::C),
    };
    let span = |(token, role)| look.span(token, if is_current && role == Role::Text { Role::Strong } else { role });
    tokens(text, comments).into_iter().map(span).collect()
}

/// What a comment begins with.
pub const fn comment_marks(code: Code) -> &'static [&'static str] {
    match code {
        Code::Pseudo | Code::Python => &["#"],
        Code::C | Code::Java | Code::Rust => &["//", "/*"],
    }
}

/// A line in pieces: comments are dim, strings good, keywords keywords, and the rest text.
pub fn tokens<'a>(text: &'a str, comments: &[&str]) -> Vec<(&'a str, Role)> {
    let mut tokens = Vec::new();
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
        tokens.push((&rest[..length], role));
        rest = &rest[length..];
    }
    tokens
}
