//! The tokenizer: the whole numbers of a piece, each with the text on either side of it.

/// Larger numbers are all equally far off the board.
const HUGE: u64 = 999_999_999;
/// What programs print for a row that has no queen yet.
const NOTHING: [&str; 5] = ["None", "null", "nil", "undefined", "NaN"];
/// How numpy prints each of its own numbers inside a plain list.
const WRAPPERS: [&str; 3] = ["np.int64", "np.int32", "np.float64"];

/// A whole number in its setting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Number<'a> {
    pub value: i32,
    pub digits: &'a str,
    /// The text back to the number before, and on to the number after.
    pub before: &'a str,
    pub after: &'a str,
}

/// Replaces `numbers` with those of `text`. Times, dates and fractions count as words.
pub fn tokenize<'a>(text: &'a str, numbers: &mut Vec<Number<'a>>) {
    numbers.clear();
    let bytes = text.as_bytes();
    let mut at = 0;
    let mut gap = 0;
    while at < bytes.len() {
        let (length, value) = match bytes[at] {
            b'0'..=b'9' => number(&text[at..], at > 1 && bytes[at - 1] == b'.' && bytes[at - 2].is_ascii_digit()),
            b'N' | b'n' | b'u' => word(&text[at..]),
            _ => (1, None),
        };
        if let Some(value) = value {
            // In `1-3-0-2` and `--3--` the dashes are not signs.
            let signed = text[..at].strip_suffix('-');
            let negative = value > 0
                && signed.is_some_and(|rest| rest.is_empty() || rest.ends_with([' ', '\t', ',', '(', '[', '=', ':']));
            let before = &text[gap..at - usize::from(negative)];
            if let Some(last) = numbers.last_mut() {
                last.after = before;
            }
            let value = if negative { -value } else { value };
            let digits = &text[at..at + length];
            gap = at + length;
            numbers.push(Number { value, digits, before, after: &text[gap..] });
        }
        at += length;
    }
}

fn digits(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

/// The length of what starts `text`, and its value if it is a whole number. `dotted` is for the rest of `1.3.0.2`.
fn number(text: &str, dotted: bool) -> (usize, Option<i32>) {
    let (whole, rest) = text.split_at(digits(text));
    let value = whole.bytes().fold(0, |value, digit| HUGE.min(value * 10 + u64::from(digit - b'0'))) as i32;
    if let Some(length) = rest.starts_with([':', '-', '/']).then(|| timestamp(text)).flatten() {
        return (length, None);
    }
    let fraction = if dotted { None } else { rest.strip_prefix('.') };
    let Some(fraction) = fraction else { return (whole.len(), Some(value)) };
    let (decimals, rest) = fraction.split_at(digits(fraction));
    if decimals.is_empty() || rest.strip_prefix('.').is_some_and(|more| digits(more) > 0) {
        return (whole.len(), Some(value));
    }
    (text.len() - rest.len(), decimals.bytes().all(|digit| digit == b'0').then_some(value))
}

fn timestamp(text: &str) -> Option<usize> {
    let fits = |shape: &&str| {
        text.len() >= shape.len()
            && shape.bytes().zip(text.bytes()).all(|(want, byte)| want == byte || want == b'9' && byte.is_ascii_digit())
    };
    let shape = ["99:99:99.9", "99:99:99", "9:99:99.9", "9:99:99", "9999-99-99", "9999/99/99", "99/99/9999"];
    shape.into_iter().find(fits).map(|shape| shape.len() + digits(&text[shape.len()..]))
}

fn word(text: &str) -> (usize, Option<i32>) {
    let whole = |word: &&str| text.strip_prefix(*word).is_some_and(|rest| !rest.starts_with(char::is_alphabetic));
    let nothing = NOTHING.into_iter().find(whole).map(|word| (word.len(), Some(-1)));
    nothing.or_else(|| WRAPPERS.into_iter().find(whole).map(|word| (word.len(), None))).unwrap_or((1, None))
}

/// The runs of letters in some text.
pub fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty())
}

/// Whether the text between two numbers has words in it, and so parts them.
pub fn is_wordy(gap: &str) -> bool {
    gap.contains(char::is_alphabetic) && !WRAPPERS.iter().any(|wrapper| gap.contains(wrapper))
}

/// Whether `word` is one of `list`, in either case. Chinese has no spaces, so there it is enough to contain one.
pub fn is_among(word: &str, list: &[&str]) -> bool {
    let ascii = word.is_ascii();
    list.iter().any(|entry| word.eq_ignore_ascii_case(entry) || !ascii && !entry.is_ascii() && word.contains(entry))
}

/// Whether any word of `text` is one of `list`.
pub fn mentions(text: &str, list: &[&str]) -> bool {
    words(text).any(|word| is_among(word, list))
}
