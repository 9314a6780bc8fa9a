//! No student of a download is mixed up with another, or lost.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::Read;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::class::{assert_rows, folder_of, report, right, wrong, zipped};
use crate::programs::marked;
use crate::slips::{right_program, sized};

/// A right program in C as its two files: one that starts, and its search.
fn in_two_files() -> [Vec<u8>; 2] {
    let text = String::from_utf8(right()).unwrap();
    let (search, main) = text.split_once("int main").unwrap();
    [format!("#include <stdio.h>\nint count(int row);\nint main{main}").into(), search.into()]
}

#[test]
fn nobody_passes_with_a_classmates_file() {
    let [main, search] = in_two_files();
    let blackboard = folder_of(&[
        ("HW3_s1_attempt_2026-03-01-10-00-00.txt", b"Name: A"),
        ("HW3_s1_attempt_2026-03-01-10-00-00_main.c", &main),
        ("HW3_s2_attempt_2026-03-01-11-00-00.txt", b"Name: B"),
        ("HW3_s2_attempt_2026-03-01-11-00-00_main.c", &main),
        ("HW3_s2_attempt_2026-03-01-11-00-00_solve.c", &search),
    ]);
    assert_rows(blackboard.path(), ".", &[("s1", "unsure", "several files"), ("s2", "pass", "includes solve.c")]);

    let one_program = folder_of(&[("main.c", &main), ("solve.c", &search)]);
    for call in [".", "main.c solve.c"] {
        assert_rows(one_program.path(), call, &[("main", "pass", "includes solve.c")]);
    }
    let flat = folder_of(&[("main.c", &main), ("other.c", &wrong()), ("solve.c", &search)]);
    let expected = [("main", "unsure", "several files"), ("other", "fail", ""), ("solve", "unsure", "several files")];
    for call in [".", "main.c other.c solve.c"] {
        assert_rows(flat.path(), call, &expected);
    }
}

#[test]
#[ignore = "needs Python"]
fn neither_a_classmates_module_nor_tests_nor_an_environment_is_taken_for_the_program() {
    let search = sized(&right_program("sets_and_copies.py"), 6);
    let imports = format!("import random\nrandom.seed(1)\n{search}");
    let tests = "import unittest, queens\nclass Test(unittest.TestCase):\n    def test(self): pass\nunittest.main()\n";
    let folder = folder_of(&[
        ("a.py", imports.as_bytes()),
        ("b/queens.py", search.as_bytes()),
        ("b/test_queens.py", tests.as_bytes()),
        ("b/env/pyvenv.cfg", b""),
        ("b/env/bin/activate_this.py", b"print(1)"),
        ("random.py", b"print('Total: 5')"),
    ]);
    let expected = [("a", "pass", ""), ("b", "pass", "4 right solutions"), ("random", "fail", "")];
    assert_rows(folder.path(), ". --size 6", &expected);
}

/// What a download calls one of a student's files. The last three layouts are no system's.
fn name_in(layout: usize, student: usize, upload: usize, file: &str) -> String {
    let name = ["Student A", ". B", "学生丙", "Student A", "D-E"][student];
    let word = ["studenta", "b", "学生丙", "studenta", "de"][student];
    match layout {
        0 => format!("{name}_{student}_assignsubmission_file/{file}"),
        1 => format!("week 3/{name}_{student}_assignsubmission_file_{file}"),
        2 => format!("{word}_{student}_{student}{upload}_{file}"),
        3 => format!("HW_3_s{student}_attempt_2026-03-01-10-00-0{student}_{file}"),
        4 => format!("{student}-500 - {name} - Mar 1, 2026 100{upload} AM - {file}"),
        5 => format!("{name} {student}/{file}"),
        6 => format!("hw_3_202300{student}{upload}_{file}"),
        _ => format!("{student}{upload}{file}"),
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(8), cases: 20, ..ProptestConfig::default() })]

    #[test]
    fn every_file_is_in_one_submission_and_no_page_has_anothers_text(
        layout in 0..8usize,
        students in prop::collection::vec(prop::collection::btree_set(0..5usize, 1..4), 2..=5),
        is_zipped: bool,
    ) {
        let [main, search] = in_two_files();
        let kinds: [(&str, &[u8]); 5] =
            [("main.c", &main), ("solve.c", &search), ("report.docx", b""), ("notes.txt", b""), ("hw.rar", b"")];
        let mut files = Vec::new();
        for (student, uploads) in students.iter().enumerate() {
            for &upload in uploads {
                let (file, text) = kinds[upload];
                let text = [text, format!("// written by {student}\n").as_bytes()].concat();
                files.push((name_in(layout, student, upload, file), text, student));
            }
        }
        // Loose files that all make one program are put together.
        prop_assume!(layout < 6 || files.iter().filter(|(name, ..)| name.ends_with(".c")).count() != 2);
        let listed: Vec<(&str, &[u8])> = files.iter().map(|(name, text, _)| (name.as_str(), &text[..])).collect();
        let folder = if is_zipped { folder_of(&[("class.zip", &zipped(&listed))]) } else { folder_of(&listed) };

        let rows = marked(folder.path(), ". --report marks");
        let paths = |row: &serde_json::Value| serde_json::from_value(row["files"].clone()).unwrap();
        let submissions: BTreeSet<Vec<String>> = rows.iter().map(paths).collect();
        let owner = |path: &String| files.iter().find(|(name, ..)| name.ends_with(path)).unwrap().2;
        for (name, ..) in &files {
            let holders = submissions.iter().filter(|paths| paths.iter().any(|path| name.ends_with(path)));
            prop_assert_eq!(holders.count(), 1, "{}", name);
        }
        for paths in &submissions {
            prop_assert_eq!(paths.iter().map(owner).collect::<BTreeSet<_>>().len(), 1, "{:?}", paths);
        }
        prop_assert_eq!(submissions.len(), if layout < 6 { students.len() } else { files.len() });
        for page in fs::read_dir(folder.path().join("marks")).unwrap().flatten() {
            let text = fs::read_to_string(page.path()).unwrap_or_default();
            let writers = (0..5).filter(|student| text.contains(&format!("written by {student}")));
            prop_assert!(writers.count() <= 1);
        }
    }
}

#[test]
fn the_pages_are_zipped_under_the_names_that_an_upload_expects() {
    for (downloaded, expected) in [
        (
            ["Student A_101_assignsubmission_file/first.pdf", "B_102_assignsubmission_onlinetext_second.html"],
            ["Student A_101_assignsubmission_file_/feedback.html", "B_102_assignsubmission_file_/feedback.html"],
        ),
        (
            ["b_101_9001_first.pdf", "a_LATE_102_9002_second.pdf"],
            ["b_101_9001_feedback.html", "a_LATE_102_9002_feedback.html"],
        ),
    ] {
        let folder = folder_of(&downloaded.map(|name| (name, &b""[..])));
        assert!(report(folder.path(), ".").1.contains("feedback.zip"));
        let mut zip = zip::ZipArchive::new(File::open(folder.path().join("marks/feedback.zip")).unwrap()).unwrap();
        assert_eq!(zip.len(), 2);
        for (name, own_file) in expected.into_iter().zip(["first", "second"]) {
            let mut page = String::new();
            zip.by_name(name).unwrap().read_to_string(&mut page).unwrap();
            assert!(page.contains(&format!("only {own_file}.")), "{name}");
        }
    }
}
