//! Turns a saved or pasted file into the text that its author meant.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

/// The detector is slow, and has long made up its mind after this many bytes beyond the ASCII ones.
const EVIDENCE: usize = 1 << 16;

/// The text of a file in any encoding, with `\n` line ends, no colour codes, and ASCII for its look-alikes.
pub fn clean_text(bytes: &[u8]) -> String {
    plain_text(&decode(bytes))
}

/// The text of a file in any encoding, as it stands.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let (text, _encoding) = decode_as(bytes);
    text
}

/// The same, with the encoding that it is in.
pub fn decode_as(bytes: &[u8]) -> (Cow<'_, str>, &'static Encoding) {
    let evidence = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + EVIDENCE);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    // The end is never announced, since output may be cut inside a character.
    detector.feed(&bytes[..evidence], false);
    // A few symbols are too little to tell GBK by, and it is the legacy encoding that our users have.
    let (text, encoding, _) = detector.guess(Some(b"cn"), Utf8Detection::Allow).decode(bytes);
    (text, encoding)
}

/// The same for a text that is decoded already.
pub fn plain_text(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let mut rest = text;
    loop {
        let ascii = rest.bytes().position(|b| !matches!(b, b' '..=b'~' | b'\n' | b'\t')).unwrap_or(rest.len());
        plain.push_str(&rest[..ascii]);
        let mut chars = rest[ascii..].chars();
        let Some(c) = chars.next() else { return plain };
        rest = chars.as_str();
        match c {
            '\x1b' => rest = after_escape(rest),
            // Text mode on Windows turns a printed "\r\n" into "\r\r\n".
            '\r' if rest.starts_with('\n') || rest.starts_with("\r\n") => {}
            '…' => plain.push_str("..."),
            _ => plain.extend(twin(c)),
        }
    }
}

/// What follows a colour or cursor code, or a window title, given what follows its escape character.
fn after_escape(text: &str) -> &str {
    if let Some(code) = text.strip_prefix('[') {
        let end = code.trim_start_matches(|c| matches!(c, '0'..='?'));
        return end.strip_prefix(|c| matches!(c, '@'..='~')).unwrap_or(end);
    }
    let title = text.strip_prefix(']').and_then(|title| title.find(['\x07', '\x1b', '\n']).map(|end| &title[end..]));
    title.or(text.strip_prefix("(B")).or(text.strip_prefix('\\')).unwrap_or(text)
}

/// The plain character that `c` stands for; `None` if it is invisible.
fn twin(c: char) -> Option<char> {
    Some(match c {
        '\0' | '\x07' | '\x1a' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => return None,
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fe0e}' | '\u{fe0f}' => return None,
        '\r' | '\x0b' | '\x0c' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '！'..='～' => char::from_u32(c as u32 - 0xfee0)?,
        '‘' | '’' | '‚' | '′' => '\'',
        '“' | '”' | '„' | '″' | '「' | '」' | '«' | '»' => '"',
        '‐'..='―' | '−' => '-',
        '【' | '〔' => '[',
        '】' | '〕' => ']',
        '、' => ',',
        '。' => '.',
        '│' | '┃' | '║' | '┆' | '┊' | '¦' => '|',
        _ if c.is_whitespace() => ' ',
        _ => c,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pasted_text_becomes_plain() {
        let pasted = "\u{feff}【１，\u{a0}３\u{200b}】\r\n\x1b[1;31m“…Q”\x1b[0m\r−1\r\r\n\x1b]0;title\x07│";
        assert_eq!(clean_text(pasted.as_bytes()), "[1, 3]\n\"...Q\"\n-1\n|");
    }
}
