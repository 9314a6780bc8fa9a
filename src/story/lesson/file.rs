//! A lesson file's bytes as text.

use encoding_rs::Encoding;

use super::Flaw;
use crate::story::options::lang;
use crate::text::notation::decode_as;

/// The text and its encoding, or else the first line that shows it to be garbled.
pub fn text_of(file: &[u8]) -> Result<(String, &'static Encoding), Flaw> {
    let (text, encoding) = decode_as(file);
    let Err(not_utf8) = str::from_utf8(file) else { return Ok((text.into_owned(), encoding)) };
    let is_utf16 = encoding.output_encoding() != encoding;
    let readable = if !is_utf16 && is_mostly_utf8(file) {
        &file[..not_utf8.valid_up_to()]
    } else if let Some(at) = text.find(is_never_typed) {
        &text.as_bytes()[..at]
    } else {
        return Ok((text.into_owned(), encoding));
    };
    let line = 1 + readable.iter().filter(|&&byte| byte == b'\n').count();
    Err(Flaw { line, message: lang().lesson_garbled().to_owned() })
}

/// One stray byte makes such a file pass for another encoding, in which all the rest is wrong.
fn is_mostly_utf8(file: &[u8]) -> bool {
    let text = String::from_utf8_lossy(file);
    let beyond_ascii = text.chars().filter(|c| !c.is_ascii()).count();
    let broken = text.matches(char::REPLACEMENT_CHARACTER).count();
    beyond_ascii - broken >= broken
}

/// What the wrong encoding makes of a text: Big5 that is read as GBK is full of characters for private use.
const fn is_never_typed(c: char) -> bool {
    matches!(c, char::REPLACEMENT_CHARACTER | '\u{e000}'..='\u{f8ff}')
}
