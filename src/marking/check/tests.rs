//! What outputs come to, beside a task.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{Answer, Background, Judgement, Task, judge};
use crate::engine::board::Size;
use crate::text::notation::clean_text;
use crate::text::notation::read::Hints;

const FIRST: &str = "[1, 3, 5, 0, 2, 4]\n";
const SECOND: &str = "[2, 5, 1, 4, 0, 3]\n";
const REST: &str = "[3, 0, 4, 1, 5, 2]\n[4, 2, 0, 5, 3, 1]\n";

/// `options` may hold `size`, which is 6, `complete`, `total`, `one`, and `followed` for a right search of that size.
fn answer(text: &str, options: &str) -> Answer {
    let six = |word: &str| if options.contains(word) { Size::new(6) } else { None };
    let task = Task {
        hints: Hints { size: six("size"), base: None },
        needs_all_boards: options.contains("complete"),
        needs_total: options.contains("total"),
        needs_one_board: options.contains("one"),
    };
    let searched = six("followed");
    let background = Background { searched, found: searched.map(|_| 4), ..Background::default() };
    let text = text.replace("ALL", &[FIRST, SECOND, REST].concat()).replace("ONE", FIRST).replace("TWO", SECOND);
    Judgement::of(&text, task, &background).answer
}

#[test]
fn each_kind_of_output_gets_its_answer() {
    let cases = [
        ("ALL", "", Answer::AllBoards),
        ("ALLFinished in 3 ms", "size complete", Answer::AllBoards),
        ("ALLTotal: 4\nUnique solutions: 1", "total", Answer::AllBoards),
        ("ALLUnique solutions: 1", "", Answer::AllBoards),
        ("6\n0\nONE1\nTWO", "", Answer::SomeBoards),
        ("ONE", "", Answer::EnoughBoards),
        ("ONETWO", "one", Answer::EnoughBoards),
        ("Total: 4", "size one", Answer::LacksBoards),
        ("ONETotal: 1", "", Answer::CountsOneBoard),
        ("ONEFound 1 solution", "", Answer::CountsOneBoard),
        ("ONETotal: 1", "one", Answer::EnoughBoards),
        ("ALLTotal: NaN", "", Answer::ImpossibleTotal),
        ("ALLNumber of solutions: -108", "", Answer::ImpossibleTotal),
        ("ALLNumber of solutions: 1.5", "", Answer::ImpossibleTotal),
        ("ALLTotal solutions: 46.0", "", Answer::FalseTotal(46)),
        ("ALLTotal solutions: 4.0", "total", Answer::AllBoards),
        ("ALLSolutions: None", "", Answer::AllBoards),
        ("ALLSolutions with a queen in a corner: 0", "", Answer::VagueTotal(0)),
        ("ONE... and 3 more solutions\nTotal: 4", "", Answer::RightTotal(4)),
        ("ONETWO... and 2 more solutions", "", Answer::SomeBoards),
        ("4 solutions out of 446656 boards", "size", Answer::RightTotal(4)),
        ("ONE20231456", "", Answer::VagueTotal(20231456)),
        ("Anzahl 4", "size total", Answer::PerhapsTotal(4)),
        ("[-1, -1, -1, -1, -1, -1]\nTotal: 4", "size", Answer::RightTotal(4)),
        ("[-1, -1, -1, -1, -1, -1]", "size", Answer::EmptyBoard),
        ("2 solutions found\nDoubled: 2 x 2 = 4", "size", Answer::VagueTotal(2)),
        ("ONEThey can be seated in 152 manners", "", Answer::VagueTotal(152)),
        ("[0, 1, 2, 3, 4, 5]\nALLTotal: 4", "", Answer::PerhapsWorking),
        ("9 3 3 2 2 3\n2 3 9 3 3 3", "size", Answer::Unreadable),
        (" *\n     *\n*\n   *\n", "size complete", Answer::Unreadable),
        ("ONEONEONEONE", "", Answer::RepeatedBoards),
        ("ALLALLTotal: 8", "", Answer::RepeatedBoards),
        ("ONETWO4", "", Answer::RightTotal(4)),
        ("count=1\ncount=2\ncount=3\ncount=4", "size", Answer::RightTotal(4)),
        ("6 queens: 4 solutions", "", Answer::RightTotal(4)),
        ("4 2\n5 10\n6 4\n7 40", "size", Answer::RightTotal(4)),
        ("ALL0", "", Answer::AllBoards),
        ("ALLTotal solutions: 1", "", Answer::FalseTotal(1)),
        ("5\nFinished in 4 ms", "size", Answer::FalseTotal(5)),
        ("Number of solutions: 2113\nExpected: 92", "", Answer::FalseTotal(2113)),
        ("ALLONE", "", Answer::PerhapsShownAgain),
        ("ONE[0, 1, 2, 3, 4, 5]\nTWO", "", Answer::InvalidBoards),
        ("[]\n[]\n[]\n[]", "followed", Answer::NotCopied),
        ("[]", "size", Answer::Empty),
        ("No solution exists", "size complete", Answer::Empty),
        ("1", "size", Answer::FalseTotal(1)),
        ("[1, 3, 0, 2]", "size", Answer::OtherSize(Size::new(4).unwrap())),
        ("Total solutions: 4", "size complete", Answer::LacksBoards),
        ("", "size complete", Answer::LacksBoards),
        ("ALL", "total", Answer::LacksTotal),
        ("ONETWO", "", Answer::SomeBoards),
        ("ONETWOTotal: 2", "", Answer::SomeBoards),
        ("", "size", Answer::Silent),
        ("Finished in 4 ms", "size", Answer::Unreadable),
        ("1", "", Answer::TotalOfUnknownSize(1)),
        ("14200", "", Answer::TotalOfUnknownSize(14200)),
        ("ALLTotal placements: 3", "", Answer::VagueTotal(3)),
        ("[1, -1, -1, -1, -1, -1]\n[1, 3, -1, -1, -1, -1]\nONEONE", "", Answer::EnoughBoards),
        ("[0, 0, 5, 0, 2, 4]\n[1, 0, 5, 0, 2, 4]\nONE", "", Answer::PerhapsWorking),
    ];
    for (text, options, expected) in cases {
        assert_eq!(answer(text, options), expected, "{text:?} with {options:?}");
    }
}

#[test]
fn one_of_each_class_is_told_from_as_many_of_one_class() {
    assert_eq!(answer("[0, 2, 4, 1, 3]\n[1, 4, 2, 0, 3]", ""), Answer::OneOfEachClass);
    assert_eq!(answer("[0, 2, 4, 1, 3]\n[0, 3, 1, 4, 2]", ""), Answer::SomeBoards);
}

/// Fragments of every shape, so that random text gets further than random bytes do.
fn fragments() -> impl Strategy<Value = String> {
    #[rustfmt::skip]
    let all = vec![
        "0", "1", "2", "3", "-1", "99999999999", "0 1 0 0\n", "1 3 0 2\n", "(0,1)", ".Q..\n", "Q", ".", " ", "\t", "\n", ",",
        "[", "]", "(", ")", "|", "/", ":", "\"", "a", "row ", "列", "行", "皇后", "None", "total ", "\x1b[", "♛", "1Q2/",
    ];
    prop::collection::vec(prop::sample::select(all), 0..60).prop_map(|parts| parts.concat())
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(8), ..ProptestConfig::default() })]

    #[test]
    fn any_bytes_are_judged_without_a_panic(
        bytes in prop_oneof![any::<Vec<u8>>(), fragments().prop_map(String::into_bytes)],
        n in prop::option::of(1..=8usize),
    ) {
        let text = clean_text(&bytes);
        let hints = Hints { size: n.and_then(Size::new), base: None };
        let report = judge(&text, hints);
        let mut lines = report.unread.first.iter().map(|unread| unread.line);
        prop_assert!(lines.all(|line| line <= text.lines().count()));
        let judgement = Judgement::of(&text, Task { hints, ..Task::default() }, &Background::default());
        prop_assert!(judgement.solutions <= judgement.boards);
        prop_assert!(report.repeats.count <= report.valid);
    }
}
