//! The listings of the code pane are real programs, in every variation that the pane shows.

use std::process::Command;

use queens::internal::Code;
use queens::internal::{Mistake, Puzzle, Rules, Strategy};
use queens::{Size, Square};

use crate::printed;

/// Between them these use every line of every listing.
fn variations() -> Vec<(Rules, String)> {
    let (eight, six) = (Size::default(), Size::new(6).unwrap());
    let pinned = Puzzle::new(eight, [Square::new(3, 1)], [Square::new(0, 2)]).unwrap();
    let mut all = vec![(eight.into(), "8".to_owned()), (pinned.into(), "8 --pin 3,1 --block 0,2".to_owned())];
    for strategy in [Strategy::Forward, Strategy::Fewest] {
        all.push((Rules { strategy, ..eight.into() }, format!("8 --strategy {}", strategy.name())));
    }
    all.extend(
        Mistake::ALL
            .map(|mistake| (Rules { mistake: Some(mistake), ..six.into() }, format!("6 --mistake {}", mistake.name()))),
    );
    all
}

fn agrees_with_solve(code: Code, file: &str, commands: &[&str]) {
    for (rules, args) in variations() {
        let (size, puzzle) = (rules.size(), rules.puzzle);
        let queens: Vec<String> =
            (0..size.get()).map(|row| puzzle.pins().col(row).map_or("-1".into(), |col| col.to_string())).collect();
        let blocks: String =
            size.squares().map(|square| if puzzle.blocks().contains(square) { '*' } else { '.' }).collect();
        let source: String = code.program(&rules).map(|line| format!("{}\n", line.text)).collect();
        let source =
            source.replace("$N", &size.to_string()).replace("$QUEENS", &queens.join(", ")).replace("$BLOCKS", &blocks);
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join(file), &source).unwrap();

        let mut stdout = Vec::new();
        for command in commands {
            let (program, rest) = command.split_once(' ').unwrap_or((command, ""));
            let program = program.strip_prefix("./").map_or(program.into(), |built| folder.path().join(built));
            let output =
                Command::new(program).args(rest.split_whitespace()).current_dir(&folder).output().expect(command);
            assert!(output.status.success(), "{command} for {args}:\n{}", String::from_utf8_lossy(&output.stderr));
            stdout = output.stdout;
        }
        let expected = printed(&format!("solve {args}"));
        assert!(
            !expected.is_empty() && String::from_utf8(stdout).unwrap().lines().eq(expected.lines()),
            "{code:?} for {args}"
        );
    }
}

#[test]
fn each_listing_has_one_line_for_each_event_and_one_faulty_line() {
    for code in [Code::Pseudo, Code::C, Code::Java, Code::Python, Code::Rust] {
        for (rules, args) in variations() {
            let failure = if rules.strategy == Strategy::Plain { "conflict" } else { "dead-end" };
            for tag in ["call", "loop", "place", "recurse", "backtrack", "solution", failure]
                .into_iter()
                .chain(rules.mistake.map(Mistake::name))
            {
                let lines = code.program(&rules).filter(|line| line.is(tag)).count();
                assert!(
                    lines == 1 || (tag == "no-diagonal" && lines == 2),
                    "{lines} {tag} lines in {code:?} for {args}"
                );
            }
        }
    }
}

#[test]
fn in_rust() {
    agrees_with_solve(Code::Rust, "queens.rs", &["rustc --edition 2021 queens.rs", "./queens"]);
}

#[test]
#[ignore = "needs a C compiler"]
fn in_c() {
    agrees_with_solve(
        Code::C,
        "queens.c",
        &["cc -std=c99 -Wall -Wno-unused-variable -Werror -o queens queens.c", "./queens"],
    );
}

#[test]
#[ignore = "needs a JDK"]
fn in_java() {
    agrees_with_solve(Code::Java, "Queens.java", &["javac Queens.java", "java -cp . Queens"]);
}

#[test]
#[ignore = "needs Python"]
fn in_python() {
    agrees_with_solve(Code::Python, "queens.py", &["python3 queens.py"]);
}
