//! `queens export`.

use std::fs;

use serde_json::Value;

use crate::run_in;

/// The file that `queens export` writes.
pub fn exported(name: &str, args: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(run_in(folder.path(), &format!("export {args} {name}")), (0, String::new(), String::new()), "{args}");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    fs::read_to_string(folder.path().join(name)).unwrap()
}

fn queens_in(svg: &str) -> usize {
    svg.matches("href=\"#queen\"").count()
}

#[test]
fn a_solution_has_its_queens_as_paths_on_their_squares() {
    let svg = exported("a.svg", "--solution 1");
    let corner: usize = svg.split("<rect x=\"").nth(1).unwrap().split('"').next().unwrap().parse().unwrap();
    for (row, col) in [0, 4, 7, 5, 2, 6, 1, 3].into_iter().enumerate() {
        assert!(svg.contains(&format!("href=\"#queen\" x=\"{}\" y=\"{}\"", corner + 100 * col, corner + 100 * row)));
    }
    assert!(
        queens_in(&svg) == 8 && svg.contains("<path id=\"queen\"") && !svg.contains('♛') && !svg.contains("<animate")
    );
}

#[test]
fn posters_of_all_the_solutions_and_of_the_distinct_ones() {
    assert_eq!(queens_in(&exported("a.svg", "")), 92 * 8);
    assert_eq!(queens_in(&exported("a.SVG", "8 --distinct")), 12 * 8);
    assert_eq!(queens_in(&exported("a.svg", "--pin 0,0")), 4 * 8);
    // Twelve rows of eight, with the four repeats of the class that a half turn leaves as it is.
    let by_class = exported("a.svg", "--by-class");
    assert_eq!(queens_in(&by_class), 12 * 8 * 8);
    assert!(by_class.contains("11 × 8 + 4"));
    assert_eq!(queens_in(&exported("a.svg", "12 --distinct")), 1787 * 12);
}

#[test]
fn the_options_of_the_screens_apply() {
    let svg = exported("a.svg", "4 --step 3 --strategy forward --lang zh --coords chess --theme light");
    assert!(svg.contains("第 2 行已经没有可用的格子") && svg.contains(">d</text>") && svg.contains("#faf8f2"));
}

#[test]
fn a_recording_replays_to_the_real_screen() {
    let cast = exported("a.cast", "--from 980 --to 982 --speed 4");
    let lines: Vec<Value> = cast.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!((&lines[0]["version"], &lines[0]["width"], &lines[0]["height"]), (&2.into(), &120.into(), &36.into()));
    let mut terminal = vt100::Parser::new(36.try_into().unwrap(), 120.try_into().unwrap(), 0);
    for (at, event) in lines[1..4].iter().enumerate() {
        assert_eq!((event[0].as_f64(), event[1].as_str()), (Some(at as f64 / 4.0), Some("o")));
        terminal.process(event[2].as_str().unwrap().as_bytes());
        assert!(terminal.screen().contents().contains(&format!("Step {}/17,868", 980 + at)));
    }
    assert_eq!(lines[4][0].as_f64(), Some(2.5), "the last frame is held");
    assert!(lines.len() == 5 && terminal.screen().contents().contains("Solution 1/92"));
}

#[test]
fn slides_are_a_step_each_and_refer_to_nothing_outside() {
    let html = exported("a.html", "4");
    assert_eq!(html.matches("<section").count(), 79);
    assert!(!html.contains("http") && !html.contains("src=") && !html.contains('$'));
    assert_eq!(exported("a.html", "--from 1 --to 2000").matches("<section").count(), 2000);
}

#[test]
fn a_refusal_leaves_the_folder_as_it_was() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("old.svg"), "old").unwrap();
    fs::create_dir(folder.path().join("folder.svg")).unwrap();
    for (args, status, phrase) in [
        ("a.gif", 2, ".svg, .png, .cast or .html"),
        ("a.png --from 1 --to 9", 2, "still picture"),
        ("a.html --tree", 2, ".svg, .png"),
        ("a.svg --blank", 2, "--tree"),
        ("a.svg --lesson tour", 2, ".html"),
        ("a.html --lesson nothing", 2, "tour, backtracking"),
        ("8 a.svg --tree", 2, "fits up to --step"),
        ("32 a.png --tree", 2, "too large to read"),
        ("4 a.svg --tree --step 79", 1, "ends at step 78"),
        ("32 nowhere/a.svg --solution 999999999", 2, "nowhere/a.svg"),
        ("33 a.svg", 2, "1 to 32"),
        ("folder.svg", 2, "directory"),
        ("old.svg --from 0 --to 2000", 2, "2,000 frames"),
        ("a.html", 2, "--from 0 --to 982"),
        ("32 a.cast", 2, "2,000 frames"),
        ("11 old.svg", 2, "2,000 boards"),
        ("13 old.svg --distinct", 2, "2,000 boards"),
        ("32 old.svg --distinct", 2, "2,000 boards"),
        ("old.svg --from 9 --to 3", 2, "--from 9"),
        ("a.html --distinct", 2, ".svg, .png"),
        ("old.svg --solution 93", 1, "92 solutions"),
        ("4 old.svg --to 79", 1, "ends at step 78"),
        ("3 old.svg", 1, "0 solutions"),
    ] {
        let (found, _, stderr) = run_in(folder.path(), &format!("export {args}"));
        assert!(found == status && stderr.contains(phrase), "{args}: {found} {stderr}");
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
    assert_eq!(fs::read_to_string(folder.path().join("old.svg")).unwrap(), "old");
}

#[test]
fn slides_show_the_code_and_the_call_stack() {
    let html = exported("a.html", "4 --step 4 --code python");
    assert!(html.contains("def solve(row):") && html.contains("<mark>    queen[row] = col</mark>"));
    assert!(html.contains(">solve(1)</text>") && html.contains(">col = 2</text>"));
}

#[test]
fn the_new_views_of_a_step_can_be_exported() {
    let slides = exported("a.html", "4 --from 9 --to 9 --lines");
    assert!(slides.matches("<section").count() == 3 && slides.contains("solve(2) returns to solve(1)"));
    let map = exported("a.svg", "4 --step 11 --ruled-out");
    assert!(map.contains("ruled out 52 · found 0 · to go 204") && map.matches("<rect").count() > 256);
    assert!(exported("a.svg", "4 --step 6 --listing flags").contains("sums[3] is set"));
    assert!(exported("a.cast", "4 --mistake no-undo").contains("# mark(col, s, d, false)"));
}

#[test]
fn the_tree_is_the_key_to_the_exam_and_blank_it_is_the_question() {
    let (key, question) = (exported("a.svg", "4 --tree"), exported("a.svg", "4 --tree --blank"));
    let boards = |svg: &str| svg.matches("href=\"#odd4\"").count();
    assert_eq!((boards(&key), queens_in(&key), key.matches("href=\"#cross\"").count()), (17, 4 + 12 + 12 + 8, 44));
    // Four levels of as many boards, with nothing between them or on them.
    assert!(boards(&question) % 4 == 1 && boards(&question) / 4 > 6 && queens_in(&question) == 0);
    assert!(!question.contains("#cross") && !question.contains("stroke-linecap") && !question.contains(">1</text>"));
    assert!(question.contains("Draw the search tree"));
    assert!(key.contains(">16</text>") && key.contains("href=\"#star\"") && !question.contains("href=\"#star\""));
    assert_eq!(boards(&exported("a.svg", "4 --tree --step 31")), 9);
}

#[test]
fn questions_with_different_answers_differ_only_in_what_they_ask() {
    let boards = |args: &str| {
        let svg = exported("a.svg", &format!("4 --tree --blank {args}"));
        svg[svg.find("<use").unwrap()..].to_owned()
    };
    assert_eq!(boards(""), boards("--strategy forward"));
    assert!(exported("a.svg", "4 --tree --blank --solution 1").contains("solution 1."));
}

#[test]
fn the_title_of_a_variant_names_what_is_varied() {
    for args in ["--tree", "--tree --blank", ""] {
        let svg = exported("a.svg", &format!("5 {args} --pin 1,2 --block 3,3 --coords one"));
        assert!(svg.contains("a queen pinned at row 1, column 2 · row 3, column 3 blocked</text>"), "{args}");
    }
    assert!(exported("a.svg", "4 --tree --strategy forward").contains("4 queens · Forward checking</text>"));
}

#[test]
fn the_step_that_a_refused_tree_names_is_the_last_that_fits() {
    let folder = tempfile::tempdir().unwrap();
    let (_, _, advice) = run_in(folder.path(), "export 6 a.svg --tree");
    let step: u64 = advice.split("--step ").nth(1).unwrap().split(',').next().unwrap().parse().unwrap();
    let status = |step| run_in(folder.path(), &format!("export 6 a.svg --tree --step {step}")).0;
    assert_eq!((status(step), status(step + 1)), (0, 2));
}

#[test]
fn a_bare_board_has_its_queens_and_nothing_that_tells() {
    let svg = exported("a.svg", "--step 84 --bare");
    assert_eq!((queens_in(&svg), svg.matches("<use").count(), svg.matches("<text").count()), (4, 5, 16));
    assert!(!svg.contains("stroke") && !svg.contains("Step"));
}

#[test]
fn a_png_is_large_and_has_the_queens_on_their_squares() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(run_in(folder.path(), "export 4 a.png --solution 1 --bare").0, 0);
    let mut decoder = png::Decoder::new(std::io::BufReader::new(fs::File::open(folder.path().join("a.png")).unwrap()));
    decoder.set_transformations(png::Transformations::EXPAND);
    let mut reader = decoder.read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let side = reader.next_frame(&mut pixels).unwrap().width as usize;
    let is_dark = |row: usize, col: usize| {
        pixels[3 * ((85 + 100 * row) * side / 444 * side + (75 + 100 * col) * side / 444)] < 60
    };
    let queens: Vec<usize> = (0..16).filter(|at| is_dark(at / 4, at % 4)).map(|at| at % 4).collect();
    assert_eq!((side, queens), (2400, vec![1, 3, 0, 2]));
}
