//! `queens lesson` without a terminal, and lessons as slides.

use std::fs;

use crate::{printed, run_in};

/// A lesson as the first release of the format reads it. It stays as it is, and must always open.
const VERSION_1: &str = include_str!("../lessons/version-1.md");

/// The status, output and errors of a command, in a folder with these bytes as `a.md`.
fn with_file(bytes: &[u8], command: &str) -> (i32, String, String) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.md"), bytes).unwrap();
    let (status, out, errors) = run_in(folder.path(), command);
    (status, out + &fs::read_to_string(folder.path().join("a.html")).unwrap_or_default(), errors)
}

fn slides(bytes: &[u8]) -> String {
    let (status, html, errors) = with_file(bytes, "export --lesson a.md a.html");
    assert_eq!((status, errors.as_str()), (0, ""));
    html
}

#[test]
fn the_first_version_of_the_format_opens_whole() {
    assert_eq!(with_file(VERSION_1.as_bytes(), "lesson a.md --check").1, "a.md: 7 stops, no errors\n");
    let html = slides(VERSION_1.as_bytes());
    let slides: Vec<&str> = html.split("<section").skip(1).collect();
    let expected = [
        "<em>light</em> and <strong>strong</strong> emphasis, and <code>code</code>",
        "Step 8</span>",
        "Step 8</span>",
        "for col in open(row)",
        "Where in row 2 will the next queen land?",
        "Step 4</span>",
        "Solution 1/2",
        // Solution 17 is the first of class 11, and a gallery of classes shows their numbers.
        ">11</text>",
    ];
    assert_eq!(slides.len(), expected.len());
    slides.iter().zip(expected).for_each(|(slide, text)| assert!(slide.contains(text), "{text}"));
    assert!(!slides[0].contains("<svg") && slides[2].contains("def solve") && !slides[3].contains("def solve"));
}

#[test]
fn every_error_is_reported_with_its_line() {
    let text = "# T\n## a\n`queens 4 --stpe 3`\n## b\n\n```\nqueens 4 --step 79\n```\n## c\n`queens \"4`\n## d\n`queens debug x.py`\n\
        ## e\n`queens 4 --step 9 --to 3`\n## f\n`queens --board -`\n## g\n`queens 4; touch x`\n";
    for command in ["lesson a.md --check", "lesson a.md"] {
        let (status, _, errors) = with_file(text.as_bytes(), command);
        assert_eq!(status, 2);
        for flaw in [
            "line 3: unknown argument '--stpe'",
            "'--step'?",
            "line 7: there is no step 79",
            "line 10: a quote",
            "line 12: a lesson never runs a program",
            "line 14: --to",
            "line 16: cannot read",
            "line 18:",
        ] {
            assert!(errors.contains(flaw), "{flaw} in {errors}");
        }
    }
    assert!(with_file(b"# Title\nwords", "lesson a.md --check").2.contains("line 1: the lesson has no stops"));
    assert!(
        with_file("## a\n".repeat(501).as_bytes(), "lesson a.md --check")
            .2
            .contains("line 501: a lesson can have at most 500")
    );
    assert!(with_file(&vec![b'#'; 1 << 21], "lesson a.md --check").2.contains("limit of 1 MiB"));
}

#[test]
fn files_as_people_save_them_give_the_same_slides() {
    let clean = "# 回溯法\n\n## 第一次走入死路\n`queens 4 --step 8 --pin \"0,1\" --full-screen`\n\n这时函数该做什么？\n请大家想一想。\n".replace("--step 8", "--step 2");
    let utf16: Vec<u8> = format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let curled = clean
        .replace("--step", "–step")
        .replace("--pin ", "—pin\u{a0}")
        .replace("\"0,1\"", "“0，1”")
        .replace("l-s", "l‑s");
    let expected = slides(clean.as_bytes());
    assert!(expected.contains("什么？请大家"));
    for variant in [
        format!("\u{feff}{}", clean.replace('\n', "\r\n")).into_bytes(),
        encoding_rs::GBK.encode(&clean).0.into_owned(),
        curled.into_bytes(),
        utf16,
    ] {
        assert_eq!(slides(&variant), expected);
    }
}

#[test]
fn lessons_as_teachers_type_them_give_the_clean_files_slides() {
    let clean = "# Week 5\n\n## One\n`queens 5`\n\nFirst words.\n\n## Two\n`queens 4 --step 8`\n\nLast words.\n";
    let expected = slides(clean.as_bytes());
    let headings =
        ["##Two", "##\u{a0}Two", "##\u{3000}Two", "＃＃ Two", "\u{3000}## Two", "<!-- x -->## Two <!-- y -->"];
    let commands = [
        "`Queens 4 --step 8`",
        "`./queens 4 --step 8`",
        "`queens.exe 4 --step 8`",
        "`.\\target\\release\\QUEENS.EXE 4 --step 8`",
        "`cargo run --release -- 4 --step 8`",
        "queens 4 --step 8",
        "$ ./queens 4 –step 8",
        "·queens 4 --step 8·",
        "‘queens 4 --step 8’",
        "`queens 4 --step 8",
        "queens 4 \\\n  --step 8",
        "`queens 4 \\\n  --step 8`",
        "```sh\nqueens 4 \\ \n  --step \\\n  8\n```",
        "```\nqueens 4\n  --step 8\n```",
        "`queens 4 --step 8`\\",
        "`queens 4\n--step 8`",
        "`queens 4 --step 8` <!-- or 9 -->",
        "<!--\n`queens 6`\n\n## Left out\n-->\n`queens 4 --step 8`",
    ];
    let tops = [
        "#Week 5",
        "---\nauthor: T\n---\n# Week 5",
        "---\ntitle: \"Week 5\"\ntags:\n  - a\n...",
        "+++\ntitle = 'Week 5'\n+++",
    ];
    for (part, variants) in [("## Two", &headings[..]), ("`queens 4 --step 8`", &commands), ("# Week 5", &tops)] {
        for variant in variants {
            assert!(slides(clean.replace(part, variant).as_bytes()) == expected, "{variant}");
        }
    }
}

#[test]
fn what_only_looks_like_a_command_a_heading_or_a_comment_stays_a_remark() {
    for remark in [
        "Queens 1 and 2 attack.",
        "queens are placed",
        "Queens",
        "Queens - all of them",
        "#1 is safe",
        "8*7*6*5 and 2**8 or 2**3",
        "$x_1 * y_1 * z$",
    ] {
        let html = slides(format!("## a\n{remark}").as_bytes());
        assert!(html.contains(&format!(">{remark}</p>")) && !html.contains("<svg viewBox"), "{remark}");
    }
    let html = slides(b"## a\nQueens 5\n\n`queens 4 --step 8`\n```c\n##x <!-- y\nQueens q;\n```\n`<!--`");
    for shown in ["Step 8<", "Queens 5<", "##x &lt;!-- y\n", ">Queens q;", "<code>&lt;!--</code>"] {
        assert!(html.contains(shown), "{shown}");
    }
    assert!(slides(b"## a\n```\nopen to the end").contains("open to the end"));
}

#[test]
fn what_would_be_misread_is_refused_with_its_line() {
    let chinese = "## 第一個皇后\n`queens 4`\n\n這時函數該做什麼？\n";
    let files: [(&[u8], &str); 9] = [
        (b"## a\n```\nqueens 4\n\n## b\nwords", "line 2: this block of code is not closed"),
        (b"## a\n```\nqueens 4\n##b\n```\nqueens 5\n```", "line 2: this block of code is not closed"),
        (b"## a\n```sh\nqueens 4\n## b\n```sh\nqueens 5\n```", "line 2: this block of code is not closed"),
        (b"## a\n<!-- one\n## b\n<!-- two -->", "line 2: this comment is not closed"),
        (b"## a\n<br>\n## b", "line 3: this heading is read as"),
        (b"## a\n`queens 4 --no-picture`", "line 2: --no-picture cannot be combined with other"),
        (&[chinese.as_bytes(), b"\xa0\n"].concat(), "line 5: this line cannot be read"),
        (&["## It’s “fine”\n".as_bytes(), b"a\xa0b"].concat(), "line 2: this line cannot be read"),
        (&encoding_rs::BIG5.encode(chinese).0, "line 1: this line cannot be read"),
    ];
    for (file, flaw) in files {
        let (status, _, errors) = with_file(file, "lesson a.md --check");
        assert!(status == 2 && errors.contains(flaw), "{flaw}: {errors}");
    }
    assert!(slides(&encoding_rs::WINDOWS_1252.encode("## It’s “fine” – café").0).contains("It’s “fine” – café"));
}

#[test]
fn slides_have_tables_coloured_code_images_and_clean_pages_and_check_says_what_cannot_be_shown() {
    let folder = tempfile::tempdir().unwrap();
    let lesson = "## a\n`queens 4`\n\n| N | ways |\n|---|--:|\n| 4 | 2 |\n\n```python\nreturn 1 # one\n```\n\
        ## b\n`queens --no-picture`\n\n![a tree](my%20tree.png)\n![gone](gone.png)\n$n^2$\n## c\n";
    fs::write(folder.path().join("a.md"), lesson).unwrap();
    fs::write(folder.path().join("my tree.png"), "PNG").unwrap();

    let (status, notes, _) = run_in(folder.path(), "lesson a.md --check");
    assert_eq!(status, 0);
    for note in [
        "line 14: the image 'my%20tree.png' is shown in slides",
        "line 15: the image 'gone.png' cannot",
        "line 16: a formula",
    ] {
        assert!(notes.contains(note), "{note} in {notes}");
    }
    assert!(run_in(folder.path(), "export --lesson a.md a.html").2.contains("line 15: the image 'gone.png' cannot"));
    let html = fs::read_to_string(folder.path().join("a.html")).unwrap();
    for part in [
        r#"<tr><td>4</td><td class="right">2</td></tr>"#,
        r#"<span class="keyword">return</span> 1 <span class="dim"># one</span>"#,
        r#"<img src="data:image/png;base64,UE5H""#,
    ] {
        assert!(html.contains(part), "{part}");
    }
    let has_picture: Vec<bool> = html.split("<section").skip(1).map(|slide| slide.contains("<svg")).collect();
    assert_eq!(has_picture, [true, false, false]);
}

#[test]
fn a_teachers_text_stays_text_in_a_page() {
    let html = slides(b"# $SLIDES</title><script>\n## <img src=x onerror=go()>\n<script>go()</script>\n\n[a](javascript:go()) \x1b[2J\n");
    assert_eq!((html.matches("<script>").count(), html.matches("<section").count()), (1, 1));
    assert!(
        html.contains("&lt;script&gt;go()")
            && !html.contains("<img")
            && !html.contains("javascript:")
            && !html.contains('\x1b')
    );
}

#[test]
fn each_built_in_lesson_is_listed_and_prints_as_a_sound_file_with_the_same_stops_in_both_languages() {
    let listing = printed("lesson");
    let names: Vec<&str> = listing.lines().map_while(|line| line.split_whitespace().next()).collect();
    assert!(names.starts_with(&["tour", "backtracking", "smarter"]));
    for name in names {
        let [en, zh] = ["en", "zh"].map(|lang| printed(&format!("lesson {name} --print --lang {lang}")));
        let views = |text: &str| {
            text.lines()
                .filter(|line| line.starts_with("`queens ") && line.ends_with('`'))
                .map(str::to_owned)
                .collect::<Vec<_>>()
        };
        assert!(views(&en) == views(&zh) && en != zh);
        assert_eq!(with_file(zh.as_bytes(), "lesson a.md --check").0, 0);
    }
}
