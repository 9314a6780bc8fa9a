//! Marking a whole download, and the report.

use std::fs;
use std::io::{Cursor, Write};
use std::path::Path;

use tempfile::TempDir;
use zip::write::SimpleFileOptions;

use crate::outcome;
use crate::programs::{marked, marker};
use crate::slips::{right_program, sized};

pub const CLASS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/class");

pub fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

pub fn folder_of(files: &[(&str, &[u8])]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    folder
}

pub fn right() -> Vec<u8> {
    sized(&right_program("flags.c"), 6).into()
}

pub fn wrong() -> Vec<u8> {
    sized(&right_program("flags.c"), 6).replace("rising[row + col] = 0;", "").into()
}

/// Each row as its name and outcome, if its summary has the words that are expected of it.
#[track_caller]
pub fn assert_rows(folder: &Path, call: &str, expected: &[(&str, &str, &str)]) {
    let rows = marked(folder, call);
    let found: Vec<[&str; 2]> =
        rows.iter().map(|row| ["name", "outcome"].map(|key| row[key].as_str().unwrap())).collect();
    assert_eq!(found, expected.iter().map(|&(name, outcome, _)| [name, outcome]).collect::<Vec<_>>(), "{rows:#?}");
    for (row, (_, _, words)) in rows.iter().zip(expected) {
        assert!(row["summary"].as_str().unwrap().contains(words), "no {words:?} in {row}");
    }
}

pub fn report(folder: &Path, call: &str) -> (i32, String) {
    let (status, stdout, stderr) =
        outcome(marker(&format!("{call} --report marks")).current_dir(folder).output().unwrap());
    (status, stdout + &stderr)
}

fn sheet(folder: &Path) -> Vec<Vec<String>> {
    let bytes = fs::read(folder.join("marks/marks.csv")).unwrap();
    assert!(bytes.starts_with("\u{feff}name,id,file,outcome,line,summary".as_bytes()));
    csv::Reader::from_reader(&bytes[..])
        .records()
        .map(|record| record.unwrap().iter().map(str::to_owned).collect())
        .collect()
}

#[test]
fn nobody_in_a_moodle_download_is_left_out_zipped_or_not() {
    let (right, wrong) = (right(), wrong());
    let text = String::from_utf8(right.clone()).unwrap();
    let (search, main) = text.split_once("int main").unwrap();
    let main = format!("#include <stdio.h>\n#include \"count.h\"\nint main{main}");
    let project = zipped(&[
        ("hw/src/main.c", main.as_bytes()),
        ("hw/src/count.c", search.as_bytes()),
        ("hw/include/count.h", b"int count(int row);"),
        ("hw/.idea/x.c", &wrong),
        ("__MACOSX/hw/._main.c", b"\0"),
    ]);
    let files: [(&str, &[u8]); _] = [
        ("week 3/A_1_assignsubmission_file/HW.C", &right),
        ("week 3/A_1_assignsubmission_file/report.pdf", b"%PDF"),
        ("week 3/A_1_assignsubmission_onlinetext/onlinetext.html", b"<p>"),
        ("week 3/B_2_assignsubmission_file_/hw.zip", &project),
        ("week 3/C_3_assignsubmission_file/hw (1).c", &wrong),
        ("week 3/C_3_assignsubmission_file/hw.c.txt", &right),
        ("week 3/D_4_assignsubmission_file/hw.rar", b"Rar!"),
        ("week 3/E_5_assignsubmission_file/.DS_Store", b"\0"),
        ("week 3/F_6_assignsubmission_file_a.out", b"\x7fELF"),
        ("week 3/. G_8_assignsubmission_file/hw.c", &right),
        ("week 3/学生庚_7_assignsubmission_file_八皇后.c", &wrong),
    ];
    let expected = [
        (". G", "pass", ""),
        ("A", "pass", ""),
        ("B", "pass", "includes count.h, count.c"),
        ("C", "fail", "several programs"),
        ("C", "pass", "several programs"),
        ("D", "unsure", "hw.rar cannot be opened"),
        ("E", "unsure", "No program"),
        ("F", "unsure", "only a.out"),
        ("学生庚", "fail", "not fully undone"),
    ];
    assert_rows(folder_of(&files).path(), ".", &expected);
    let holds_the_zip = folder_of(&[("class.zip", &zipped(&files))]);
    assert_rows(holds_the_zip.path(), "class.zip", &expected);
    assert_rows(holds_the_zip.path(), ".", &expected);
}

#[test]
fn canvas_plain_folders_and_the_zips_of_chinese_windows() {
    let (right, wrong) = (right(), wrong());
    let canvas = folder_of(&[
        ("astudent_1_91_hw.c", &right),
        ("astudent_1_92_notes.txt", b""),
        ("bstudent_LATE_2_93_hw-1.c", &wrong),
    ]);
    let expected = [("astudent", "pass", ""), ("bstudent", "fail", "")];
    assert_rows(canvas.path(), ".", &expected);
    let named = marked(canvas.path(), "./bstudent_LATE_2_93_hw-1.c astudent_1_91_hw.c");
    assert_eq!([&named[0]["file"], &named[1]["file"]], ["./bstudent_LATE_2_93_hw-1.c", "astudent_1_91_hw.c"]);

    // The name is written in ASCII, and then its bytes are swapped for as many of GBK.
    let mut zip = zipped(&[("NAME\\hw.c", &right), ("NAME\\WORD.txt", b""), ("b.c", &wrong), ("c.docx", b"PK")]);
    // The first of these is valid UTF-8 too.
    for (ascii, chinese) in [(b"NAME", "谢伟"), (b"WORD", "报告")] {
        while let Some(at) = zip.windows(4).position(|bytes| bytes == ascii) {
            zip[at..at + 4].copy_from_slice(&encoding_rs::GBK.encode(chinese).0);
        }
    }
    assert_rows(
        folder_of(&[("a.zip", &zip)]).path(),
        "a.zip",
        &[("b", "fail", ""), ("c", "unsure", "only c.docx"), ("谢伟", "pass", "")],
    );
}

#[test]
fn a_submission_past_a_limit_is_refused_alone_and_nothing_leaves_it() {
    let right = right();
    let nested =
        (0..4).fold(right.clone(), |inner, depth| zipped(&[(if depth == 0 { "hw.c" } else { "inner.zip" }, &inner)]));
    let names: Vec<String> = (0..2001).map(|at| format!("{at}.txt")).collect();
    let many = zipped(&names.iter().map(|name| (name.as_str(), &b""[..])).collect::<Vec<_>>());
    let huge = zipped(&[("hw.c", &vec![b' '; 3 << 20])]);
    let climbs = zipped(&[("../../escaped.c", &right)]);
    let folder = folder_of(&[
        ("class/a.zip", &nested),
        ("class/b.zip", &many),
        ("class/c.zip", &huge),
        ("class/d.zip", b"PK, cut short"),
        ("class/e.zip", &climbs),
        ("class/f/notes.txt", b""),
        ("teachers.c", &right),
    ]);
    #[cfg(unix)]
    std::os::unix::fs::symlink(folder.path().join("teachers.c"), folder.path().join("class/f/hw.c")).unwrap();
    let expected = [
        ("a", "unsure", "more than 3 deep"),
        ("b", "unsure", "more than 2,000 files"),
        ("c", "unsure", "1 MiB"),
        ("d", "unsure", "cannot be opened"),
        ("e", "pass", ""),
        ("f", "unsure", "No program"),
    ];
    assert_rows(folder.path(), "class", &expected);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
}

#[test]
fn a_report_has_a_page_for_each_and_what_students_wrote_stays_text() {
    let markup = [wrong(), b"// <script>alert(1)</script> $BODY\n".repeat(20_000)].concat();
    let says_where = String::from_utf8(right()).unwrap().replace("return 0;", "return puts(getenv(\"TMPDIR\")) < 0;");
    let says_where = format!("#include <stdlib.h>\n{says_where}");
    let zip = zipped(&[
        ("=1+1 <b>_1_assignsubmission_file/hw.c", &markup),
        ("Other_2_assignsubmission_file/hw.c", says_where.as_bytes()),
        ("index_assignsubmission_file/notes.txt", b""),
    ]);
    let folder = folder_of(&[("class.zip", &zip)]);
    let (status, said) = report(folder.path(), "class.zip --mend");
    assert!(status == 1 && said.trim_end().ends_with("index: handed in nothing that can be marked"), "{said}");
    let rows = sheet(folder.path());
    assert_eq!(rows[0][..5], ["'=1+1 <b>", "1", "hw.c", "fail", "16"]);

    let page = |name: &str| fs::read_to_string(folder.path().join("marks").join(name)).unwrap();
    let first = page("1-1-b-1.html");
    assert!(
        first.len() < 500_000 && !first.contains("<script>alert") && !first.contains("<b>") && !first.contains("Other")
    );
    assert!(first.contains("&lt;script&gt;alert(1)&lt;/script&gt; $BODY") && first.contains("<details><summary>"));
    assert!(page("index.html").contains("1 did not undo a diagonal") && page("index-2.html").contains("No program"));
    assert!(!page("Other-2.html").contains("queens-"));
}

#[test]
fn marking_again_leaves_a_changed_sheet_alone_and_loses_no_page() {
    let folder = folder_of(&[("class/a.c", &wrong()), ("class/b.pdf", b"")]);
    let folder = folder.path();
    let read = |name: &str| fs::read(folder.join("marks").join(name)).unwrap();
    let count = || fs::read_dir(folder.join("marks")).unwrap().count();
    report(folder, "class");
    assert!(!report(folder, "class").1.contains("marks-2.csv"));
    assert_eq!(count(), 4);

    let typed = b"name;outcome;mark\r\nJ\xfcrgen;0;=2*3\r\n";
    fs::write(folder.join("marks/marks.csv"), typed).unwrap();
    fs::write(folder.join("class/a.c"), right()).unwrap();
    for _ in 0..2 {
        assert!(report(folder, "class --json").1.contains("marks-2.csv"));
        assert_eq!((read("marks.csv"), count()), (typed.to_vec(), 5));
        assert!(String::from_utf8(read("marks-2.csv")).unwrap().contains("a,,a.c,pass"));
    }
    let (status, said) = report(folder, "class/a.c");
    assert!(status == 2 && said.contains("has b.html") && !said.contains("PASS") && count() == 5, "{said}");
    fs::write(folder.join("marks/notes.html"), "mine").unwrap();
    let (status, said) = report(folder, "class");
    assert!(status == 2 && said.contains("contains notes.html") && !said.contains("PASS"), "{said}");
}

#[test]
fn a_report_of_version_1_is_marked_again_and_keeps_what_was_typed() {
    let stored = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/report-version-1");
    for is_typed_in in [false, true] {
        let folder = folder_of(&[("class/a.pdf", b""), ("class/b.pdf", b""), ("class/late.pdf", b"")]);
        let marks = folder.path().join("marks");
        fs::create_dir(&marks).unwrap();
        for file in fs::read_dir(&stored).unwrap().flatten() {
            fs::copy(file.path(), marks.join(file.file_name())).unwrap();
        }
        let typed = [fs::read(marks.join("marks.csv")).unwrap(), b"average,,,4\r\n".to_vec()].concat();
        if is_typed_in {
            fs::write(marks.join("marks.csv"), &typed).unwrap();
        }
        assert_eq!(report(folder.path(), "class").0, 1);
        assert_eq!(fs::read(marks.join("marks.csv")).unwrap() == typed, is_typed_in);
        let new = fs::read_to_string(marks.join(if is_typed_in { "marks-2.csv" } else { "marks.csv" })).unwrap();
        assert!(new.contains("late,"), "{new}");
    }
}

#[test]
#[ignore = "needs Python, a C++ compiler, a JDK and Node"]
fn the_class_of_the_readme() {
    let expected = [
        ("Student A", "pass", "4 right solutions"),
        ("Student B", "fail", "not fully undone"),
        ("Student C", "pass", "includes Board.java"),
        ("Student D", "fail", "not fully undone"),
        ("Student E", "pass", "4 right solutions"),
        ("Student F", "fail", "instead of a copy"),
        ("Student G", "fail", "accepted"),
        ("Student H", "unsure", "No program"),
    ];
    assert_rows(Path::new(CLASS), ". --size 6 --complete", &expected);
}

#[test]
fn a_row_names_the_file_that_has_its_line() {
    let text = String::from_utf8(wrong()).unwrap();
    let (search, main) = text.split_once("int main").unwrap();
    let main = format!("#include \"search.h\"\nint main{main}");
    let folder = folder_of(&[("a/main.c", main.as_bytes()), ("a/search.h", search.as_bytes()), ("b.pdf", b"")]);
    report(folder.path(), ".");
    assert_eq!(sheet(folder.path())[0][..5], ["a", "", "search.h", "fail", "10"]);
    assert!(fs::read_to_string(folder.path().join("marks/a.html")).unwrap().contains("The red box marks line 10"));
}
