//! `--board FILE`, through the real binary.

const PINNED: &str = include_str!("../boards/pinned.txt");
const BLOCKED: &str = include_str!("../boards/blocked.txt");

/// Runs a command on a grid, and returns the status with what was printed.
fn run(args: &str, grid: impl AsRef<[u8]>) -> (i32, String) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("grid.txt"), grid).unwrap();
    let (status, stdout, stderr) = crate::run_in(folder.path(), &format!("{args} --board grid.txt"));
    (status, stdout + &stderr)
}

#[test]
fn the_samples_of_two_online_judges() {
    assert_eq!(run("count", BLOCKED), (0, "65\n".to_owned()));
    assert_eq!(run("solve", PINNED), (0, "[6, 0, 2, 7, 5, 3, 1, 4]\n".to_owned()));
}

#[test]
fn grids_as_people_type_and_save_them() {
    let utf16 = format!("\u{feff}{PINNED}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let typed = [
        PINNED.replace('.', ". ").replace('Q', "q "),
        format!("\u{feff}\n{}\r\n \r\n", PINNED.replace('\n', "\r\n")),
        PINNED.replace("...", "…").replace('Q', "♛"),
        PINNED.replace('.', "| . ").replace('Q', "| Q ").replace('\n', "|\n+---+\n"),
        PINNED.trim_end().to_owned(),
    ];
    for grid in typed.map(String::into_bytes).into_iter().chain([utf16]) {
        assert_eq!(run("solve", &grid), run("solve", PINNED), "{}", String::from_utf8_lossy(&grid));
    }
}

#[test]
fn the_grid_sets_the_size_and_flags_add_to_it() {
    let empty = "....\n".repeat(4);
    assert_eq!(run("count", &empty).1, "2\n");
    assert_eq!(run("solve 4 --pin 0,2", &empty).1, "[2, 0, 3, 1]\n");
    assert_eq!(run("count --block 0,6", PINNED).1, "0\n");
}

#[test]
fn a_wrong_grid_is_refused_with_its_line() {
    for (args, grid, why) in [
        ("count", "...\n....\n....\n....\n".to_owned(), "line 1: this row has 3 squares where 4 are needed"),
        ("count", "..\n.\x08\n".to_owned(), "line 2: '\\u{8}' is not a square"),
        ("count", "...\n...\n".to_owned(), "line 2: the grid has 2 rows and 3 columns"),
        ("count", format!("{}\n", ".".repeat(33)).repeat(33), "line 1: this row has 33 squares"),
        ("count", "\n".to_owned(), "has no grid"),
        ("count", "Q.\n.Q\n".to_owned(), "0,0 and 1,1 attack each other"),
        ("count", ".".repeat(2 << 20), "larger than the limit of 1 MiB"),
        ("count 6", PINNED.to_owned(), "8x8, but N is 6"),
        ("count --pin 2,2", BLOCKED.to_owned(), "both pinned and blocked"),
    ] {
        let (status, said) = run(args, grid);
        assert!(status == 2 && said.contains(why) && said.lines().count() == 1, "{why}: {said}");
    }
}
