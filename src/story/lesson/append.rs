//! Adding a stop to the end of a lesson file.

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

use super::markdown::Outline;
use super::{Flaw, LIMIT_MIB, Lesson, ReadFile, text_of};
use crate::story::options::lang;

/// The bytes of a lesson file with one more stop, or else why they would not be read back as that. What the file held
/// stays as it was, in its own encoding and with its own line ends.
pub fn with_stop(
    file: &[u8],
    heading: &str,
    options: &[String],
    remark: &str,
    read: ReadFile,
) -> Result<Vec<u8>, String> {
    let explain = |flaw: &Flaw| lang().flaw_at_line(flaw.line, &flaw.message);
    let (text, encoding) = text_of(file).map_err(|flaw| explain(&flaw))?;
    let stops = Outline::of(&text).map_err(|flaw| explain(&flaw))?.chapters.len();

    let gap = match text.trim_end_matches(['\r', '\n']).len() {
        0 => "",
        end if end < text.len() => "\n",
        _ => "\n\n",
    };
    let mut stop = format!("{gap}## {heading}\n`queens {}`\n", options.join(" "));
    if !remark.is_empty() {
        stop += &format!("\n{}\n", as_paragraph(remark));
    }
    if text.contains("\r\n") {
        stop = stop.replace('\n', "\r\n");
    }
    let longer = [file, &encode(&stop, encoding)].concat();

    if longer.len() as u64 > LIMIT_MIB << 20 {
        return Err(lang().lesson_too_large(LIMIT_MIB));
    }
    let (new_text, new_encoding) = text_of(&longer).map_err(|flaw| explain(&flaw))?;
    let lesson = Lesson::parse(&new_text, read).map_err(|flaws| explain(&flaws[0]))?;
    if new_encoding != encoding || lesson.stops.len() != stops + 1 {
        return Err(lang().stop_not_read_back().to_owned());
    }
    Ok(longer)
}

/// A remark that starts no heading, comment or block that would swallow the next stop.
fn as_paragraph(remark: &str) -> String {
    let remark = remark.replace("<!--", "\\<!--");
    if let Some(rest) = remark.strip_prefix('＃') {
        format!("&#xff03;{rest}")
    } else if remark.starts_with(['#', '<', '~']) || remark.starts_with("```") {
        format!("\\{remark}")
    } else {
        remark
    }
}

fn encode(text: &str, encoding: &'static Encoding) -> Vec<u8> {
    if encoding == UTF_16LE {
        text.encode_utf16().flat_map(u16::to_le_bytes).collect()
    } else if encoding == UTF_16BE {
        text.encode_utf16().flat_map(u16::to_be_bytes).collect()
    } else {
        // A character that the encoding lacks becomes `&#9819;`, which Markdown reads back.
        let (bytes, ..) = encoding.encode(text);
        bytes.into_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::story::lesson::{Block, no_files, without_emphasis};

    fn add(file: &[u8], options: &str, remark: &str) -> Result<Vec<u8>, String> {
        with_stop(file, "第 9 步", &[options.to_owned()], remark, &no_files)
    }

    #[test]
    fn a_stop_is_added_in_the_files_own_encoding_and_its_remark_is_read_back() {
        let text = "# 回溯法\r\n\r\n## 第一个皇后\r\n放在哪里？";
        let marked = format!("\u{feff}{text}");
        for old in [encode(text, encoding_rs::GBK), encode(&marked, UTF_16LE), encode(&marked, UTF_16BE), text.into()] {
            for remark in ["# 回溯 ♛", "＃＃ 回溯", "a <!-- b", "```", "<div>", "8*7*6"] {
                let new = add(&old, "4", remark).unwrap();
                let new_text = text_of(&new).unwrap().0;
                assert!(new.starts_with(&old) && new_text.ends_with("\r\n"));
                let stops = Lesson::parse(&new_text, &no_files).unwrap().stops;
                let [Block::Paragraph(said)] = &stops[1].remarks[..] else { panic!("{remark}") };
                assert_eq!((stops.len(), stops[1].heading.as_str()), (2, "第 9 步"));
                assert_eq!(without_emphasis(said), remark);
            }
        }
    }

    #[test]
    fn nothing_is_written_that_would_not_open() {
        let nearly_full = format!("## a\n{}", "x".repeat((1 << 20) - 10));
        for (old, options, why) in [
            ("## One\n```\nopen", "4", "line 2: this block of code is not closed"),
            (&"## a\n".repeat(500), "4", "at most 500 stops"),
            (&nearly_full, "4", "1 MiB"),
            ("## a\n", "4 --step 79", "there is no step 79"),
        ] {
            let error = add(old.as_bytes(), options, "").unwrap_err();
            assert!(error.contains(why), "{error}");
        }
        assert!(add("## a\n".repeat(499).as_bytes(), "4", "").is_ok());
    }
}
