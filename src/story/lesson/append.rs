//! Adding a stop to the end of a lesson file.

use super::markdown::Outline;
use crate::text::notation::decode_as;

/// The bytes of a lesson file with one more stop, or `None` if it would not be read as one. What the file held stays as
/// it was, in its own encoding and with its own line ends.
pub fn with_stop(file: &[u8], heading: &str, options: &[String], remark: &str) -> Option<Vec<u8>> {
    let (text, encoding) = decode_as(file);
    let gap = match text.trim_end_matches(['\r', '\n']).len() {
        0 => "",
        end if end < text.len() => "\n",
        _ => "\n\n",
    };
    let mut stop = format!("{gap}## {heading}\n`queens {}`\n", options.join(" "));
    if !remark.is_empty() {
        // Otherwise these would start a heading, or a block that swallows the next stop.
        let escape = if remark.starts_with(['#', '<', '~']) || remark.starts_with("```") { "\\" } else { "" };
        stop += &format!("\n{escape}{remark}\n");
    }
    if text.contains("\r\n") {
        stop = stop.replace('\n', "\r\n");
    }
    let whole = format!("{text}{stop}");
    if Outline::of(&whole).sections.len() != Outline::of(&text).sections.len() + 1 {
        return None;
    }
    // A character that the encoding lacks becomes `&#9819;`, which Markdown reads back. UTF-16 becomes UTF-8.
    Some(if encoding.output_encoding() == encoding {
        [file, &encoding.encode(&stop).0].concat()
    } else {
        whole.into_bytes()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stop_is_added_in_the_files_own_encoding_and_never_into_open_code() {
        let old = encoding_rs::GBK.encode("# 回溯法\r\n\r\n## 第一个皇后\r\n放在哪里？").0;
        let new = with_stop(&old, "第 9 步", &["4".to_owned()], "# 回溯 ♛").unwrap();
        let sections = Outline::of(&decode_as(&new).0).sections;
        let said: String = sections[1].blocks[0].runs.iter().map(|(text, _)| text.as_str()).collect();
        assert!(new.starts_with(&old) && new.ends_with(b"\r\n"));
        assert_eq!((sections.len(), sections[1].heading.as_str(), said.as_str()), (2, "第 9 步", "# 回溯 ♛"));
        assert_eq!(with_stop(b"## One\n```\nopen", "Two", &[], ""), None);
    }
}
