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
    let comments: &[&str] = match origin {
        Origin::Ours(Code::Pseudo | Code::Python) | Origin::Student { language: Language::Python, .. } => &["#"],
        _ => &["//", "/*"],
    };
    let plain = if is_current { Role::Strong } else { Role::Text };
    let (mut line, mut rest) = (Text::default(), text);
    while let Some(first) = rest.chars().next() {
        let is_word = |c: char| c.is_alphanumeric() || c == '_';
        let (length, role) = if comments.iter().any(|mark| rest.starts_with(mark)) {
            (rest.len(), Role::Dim)
        } else if first == '"' || first == '\'' {
            (rest[1..].find(first).map_or(rest.len(), |end| end + 2), Role::Good)
        } else if is_word(first) {
            let word = &rest[..rest.find(|c| !is_word(c)).unwrap_or(rest.len())];
            (word.len(), if KEYWORDS.split(' ').any(|keyword| keyword == word) { Role::Keyword } else { plain })
        } else {
            (first.len_utf8(), plain)
        };
        line.push_span(look.span(&rest[..length], role));
        rest = &rest[length..];
    }
    line
}
