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

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn folder_of(files: &[(&str, &[u8])]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    folder
}

fn right() -> Vec<u8> {
    sized(&right_program("flags.c"), 6).into()
}

fn wrong() -> Vec<u8> {
    sized(&right_program("flags.c"), 6).replace("rising[row + col] = 0;", "").into()
}

/// Each row as its name and outcome, if its summary has the words that are expected of it.
#[track_caller]
fn assert_rows(folder: &Path, call: &str, expected: &[(&str, &str, &str)]) {
    let rows = marked(folder, call);
    let found: Vec<[&str; 2]> =
        rows.iter().map(|row| ["name", "outcome"].map(|key| row[key].as_str().unwrap())).collect();
    assert_eq!(found, expected.iter().map(|&(name, outcome, _)| [name, outcome]).collect::<Vec<_>>(), "{rows:#?}");
    for (row, (_, _, words)) in rows.iter().zip(expected) {
        assert!(row["summary"].as_str().unwrap().contains(words), "no {words:?} in {row}");
    }
}

fn report(folder: &Path, call: &str) -> (i32, String) {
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
        ("week 3/学生庚_7_assignsubmission_file_八皇后.c", &wrong),
    ];
    let expected = [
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
    assert_rows(folder_of(&[("class.zip", &zipped(&files))]).path(), "class.zip", &expected);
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
    assert_rows(canvas.path(), "astudent_1_91_hw.c astudent_1_92_notes.txt bstudent_LATE_2_93_hw-1.c", &expected);

    // The name is written in ASCII, and then its bytes are swapped for as many of GBK.
    let mut zip = zipped(&[("NAME\\hw.c", &right), ("b.c", &wrong), ("c.docx", b"PK")]);
    while let Some(at) = zip.windows(4).position(|bytes| bytes == b"NAME") {
        zip[at..at + 4].copy_from_slice(&encoding_rs::GBK.encode("学生").0);
    }
    assert_rows(
        folder_of(&[("a.zip", &zip)]).path(),
        "a.zip",
        &[("b", "fail", ""), ("c", "unsure", "only c.docx"), ("学生", "pass", "")],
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
        ("index.txt", b""),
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
fn marking_again_keeps_what_the_teacher_typed_and_destroys_nothing() {
    let folder = folder_of(&[("a.c", &wrong()), ("b.pdf", b""), ("c.pdf", b""), ("d.pdf", b"")]);
    let folder = folder.path();
    report(folder, ".");
    // As a spreadsheet in another language saves it, with a column and a row added and two cells typed over.
    let mut typed = csv::WriterBuilder::new().delimiter(b';').from_writer(Vec::new());
    typed.write_record(["name", "id", "file", "outcome", "line", "summary", "分数"]).unwrap();
    for (mut row, mark) in sheet(folder).into_iter().zip(["4", "=2*3", "及格", ""]) {
        if matches!(row[0].as_str(), "a" | "b") {
            row[3] = "half".to_owned();
        }
        typed.write_record(row.iter().map(String::as_str).chain([mark])).unwrap();
    }
    typed.write_record(["", "", "", "", "", "average", "5"]).unwrap();
    let typed = String::from_utf8(typed.into_inner().unwrap()).unwrap();
    fs::write(folder.join("marks/marks.csv"), encoding_rs::GBK.encode(&typed).0).unwrap();
    fs::write(folder.join("a.c"), right()).unwrap();
    ["c.pdf", "d.pdf"].iter().for_each(|name| fs::remove_file(folder.join(name)).unwrap());

    for _ in 0..2 {
        report(folder, ".");
        let rows: Vec<String> =
            sheet(folder).iter().map(|row| [0, 3, 6, 7].map(|at| row[at].as_str()).join("|")).collect();
        assert_eq!(rows, ["a|pass|4|half", "b|half|=2*3|", "c|unsure|及格|", "||5|"]);
        assert_eq!(fs::read_dir(folder.join("marks")).unwrap().count(), 4);
    }
    fs::write(folder.join("marks/notes.html"), "mine").unwrap();
    let (status, said) = report(folder, ".");
    assert!(status == 2 && said.contains("holds notes.html") && !said.contains("PASS"), "{said}");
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
        ("Student F", "fail", "not a copy"),
        ("Student G", "fail", "accepted"),
        ("Student H", "unsure", "No program"),
    ];
    assert_rows(Path::new(CLASS), ". --size 6 --complete", &expected);
}
