//! Which edits are offered for a piece of code, and how they are shown.

use super::edit::Edit;
use super::{Quality, expressions, is_better, statements};
use crate::marking::code::Syntax;
use crate::marking::program::CodePart;
use crate::marking::program::Language::{self, C, Python};

const SEARCH: &str = "\
def solve(row):
    if row == n:
        found.append(path[:])
        return
    for col in range(n):
        if col in cols or abs(col - last) == 1:
            continue
        cols.add(col)
        path.append(col)
        solve(row + 1)
        path.pop()
        cols.remove(col)
solve(0)
";

fn edits(syntax: &Syntax) -> Vec<Edit> {
    [expressions::all(syntax), statements::all(syntax)].concat()
}

fn offers(text: &str, language: Language) -> Vec<String> {
    edits(&Syntax::parse(text, language)).iter().map(|edit| edit.applied_to(text)).collect()
}

#[test]
fn each_kind_of_slip_has_an_edit_that_undoes_it() {
    for (right, wrong) in [
        ("row == n", "row > n"),
        ("row == n", "row == n - 1"),
        ("range(n)", "range(1, n)"),
        ("path[:]", "path"),
        (" or ", " and "),
        ("abs(col - last)", "(col - last)"),
        ("continue", "break"),
        ("solve(row + 1)", "solve(row)"),
        ("solve(0)", "solve(1)"),
        ("        return\n", ""),
        ("        path.pop()\n", ""),
        ("        cols.remove(col)\n", ""),
    ] {
        let slipped = SEARCH.replace(right, wrong);
        // `>=` does as well as `==` here, and the two undos may come in either order.
        let sorted = |text: &str| {
            let mut lines: Vec<String> =
                text.replace(">= n", "== n").replace("(0, n)", "(n)").lines().map(str::to_owned).collect();
            lines.sort();
            lines
        };
        assert!(
            offers(&slipped, Python).iter().any(|offer| sorted(offer) == sorted(SEARCH)),
            "{wrong:?} for {right:?}"
        );
    }
}

#[test]
fn no_edit_changes_a_printed_number() {
    let text = r#"int main() { printf("%d solutions", 91); }"#;
    assert!(offers(text, C).iter().all(|offer| offer.contains("91")));
}

#[test]
fn an_edit_is_shown_with_enough_around_it_to_be_found() {
    for (right, wrong, line, from, to) in [
        ("solve(row + 1)", "solve(row - 1)", 10, "row - 1", "row + 1"),
        ("continue", "break", 7, "break", "continue"),
        ("        return\n", "", 4, "", "return"),
    ] {
        let slipped = SEARCH.replace(right, wrong);
        let syntax = Syntax::parse(&slipped, Python);
        let edit = edits(&syntax).into_iter().find(|edit| edit.applied_to(&slipped) == SEARCH).unwrap();
        let mend = edit.as_mend(&syntax, 0, CodePart::Search, true);
        assert_eq!((mend.line(), &*mend.from, &*mend.to, mend.function.as_deref()), (line, from, to, Some("solve")));
    }
}

#[test]
fn the_cleanest_edit_wins_and_then_the_likeliest() {
    for (quality, number, best, expected) in [
        (Quality::None, 0, None, false),
        (Quality::RightSearch, 9, None, true),
        (Quality::Clean, 9, Some((Quality::WithRemark, 2)), true),
        (Quality::WithRemark, 1, Some((Quality::Clean, 2)), false),
        (Quality::Clean, 1, Some((Quality::Clean, 2)), true),
        (Quality::Clean, 3, Some((Quality::Clean, 2)), false),
    ] {
        assert_eq!(is_better(quality, number, best), expected, "{quality:?} {number} {best:?}");
    }
}
