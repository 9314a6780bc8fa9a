//! The rules for reading a program's source, each with a table of small cases.

use super::input::InputUse;
use super::syntax::is_loop;
use super::{LoopHead, Patch, Syntax, iteration, java, patched, portable, recursion, uses};
use crate::marking::program::Language::{C, Cpp, Java, JavaScript, Python};
use crate::marking::program::Unfollowed;

#[test]
fn values_that_are_read_are_counted_and_pauses_are_not() {
    for (language, text, values, prompt, reads_arguments) in [
        (Python, "n = int(input('N? '))", 1, Some("N? "), false),
        (Python, "input('Press Enter')", 0, None, false),
        (Python, "while True:\n    n = input()", 2, None, false),
        (Python, "import sys\nn = sys.argv[1]", 0, None, true),
        (C, r#"int main() { printf("N: "); scanf("%d %d", &n, &k); }"#, 2, Some("N: "), false),
        (C, "int main(int argc, char **argv) { return atoi(argv[1]); }", 0, None, true),
        (C, "int main(int argc, char **argv) { return 0; }", 0, None, false),
        (Cpp, "int main() { std::cin >> n; bits = bits >> 1; }", 1, None, false),
        (Java, "class A { void f() { int n = new Scanner(System.in).nextInt(); } }", 1, None, false),
        (Java, "class A { void f() { int n = random.nextInt(8); } }", 0, None, false),
        (JavaScript, "const n = fs.readFileSync(0, 'utf8');", 1, None, false),
    ] {
        let input = InputUse::of(&[Syntax::parse(text, language)]);
        assert_eq!(
            (input.values, input.prompt.as_deref(), input.reads_arguments),
            (values, prompt, reads_arguments),
            "{text}"
        );
    }
}

#[test]
fn a_loop_has_a_variable_and_a_bound_that_is_safe_to_evaluate() {
    for (language, text, expected) in [
        (Python, "for col in range(n): pass", Some(("col", Some("n")))),
        (Python, "for col in range(1, len(board) + 1): pass", Some(("col", Some("len(board)")))),
        (Python, "for col in range(size()): pass", Some(("col", None))),
        (Python, "for col in free: pass", Some(("col", None))),
        (Python, "for row, col in pairs: pass", None),
        (C, "void f() { for (int c = 0; c <= N - 1; c++) g(); }", Some(("c", Some("N")))),
        (C, "void f() { for (int c = N; c > 0; c--) g(); }", Some(("c", None))),
        (C, "void f() { while (c < n) { while (bad(c)) c++; } }", None),
        (Java, "class A { void f() { for (int c : free) g(); } }", Some(("c", None))),
    ] {
        let syntax = Syntax::parse(text, language);
        let head = LoopHead::of(&syntax, syntax.nodes().find(|&node| is_loop(node)).unwrap());
        let texts = head.map(|head| (syntax.text_of(head.variable), head.bound.map(|bound| syntax.text_of(bound))));
        assert_eq!(texts, expected, "{text}");
    }
}

#[test]
fn a_search_is_a_function_that_calls_itself_in_a_loop_or_a_loop_that_moves_up_and_down() {
    for (text, expected) in [
        ("void put(int k) { for (int c = 0; c < 8; c++) if (ok(k, c)) put(k + 1); }", Ok(Some("k"))),
        ("void put(int n, int r) { for (int c = 0; c < n; c++) put(n, r + 1); }", Ok(Some("r"))),
        ("int fact(int n) { return n ? n * fact(n - 1) : 1; }", Err(Unfollowed::NotOneLoop)),
        ("int main() { for (int c = 0; c < 8; c++) show(c); }", Err(Unfollowed::NoRecursion)),
    ] {
        let syntax = Syntax::parse(text, C);
        assert_eq!(recursion::find(&syntax).map(|found| found[0].depth), expected, "{text}");
        assert!(iteration::find(&syntax).is_empty(), "{text}");
    }
    let up_and_down = include_str!("../../../tests/programs/right/no_recursion.c");
    assert_eq!(iteration::find(&Syntax::parse(up_and_down, C)).len(), 1);
}

#[test]
fn a_copy_is_made_to_behave_alike_under_every_compiler() {
    type Rule = fn(&Syntax) -> Vec<Patch>;
    let cases: [(Rule, _, &str, &str); 8] = [
        (portable::stand_ins, C, r#"void main() { system("PAUSE"); }"#, "int  main() { (10)           ; }"),
        (portable::stand_ins, C, r#"int main() { system("ls"); }"#, r#"int main() { system("ls"); }"#),
        (portable::stand_ins, C, "int getch() {} int f() { getch(); }", "int getch() {} int f() { getch(); }"),
        (portable::missing_returns, C, "int ok() { if (a) return 0; }", "int ok() { if (a) return 0; return 1;}"),
        (portable::missing_returns, C, "int *row() { } void f() { }", "int *row() { } void f() { }"),
        (
            portable::cleared_arrays,
            Cpp,
            "void f() { int b[n] = {0}; }",
            "void f() { int b[n];__builtin_memset(b, 0, sizeof b); }",
        ),
        (portable::cleared_arrays, Cpp, "void f() { int b[8] = {0}; }", "void f() { int b[8] = {0}; }"),
        (portable::cleared_arrays, Cpp, "void f() { int b[n] = {1}; }", "void f() { int b[n] = {1}; }"),
    ];
    for (rule, language, text, expected) in cases {
        assert_eq!(patched(text, rule(&Syntax::parse(text, language))), expected);
    }
}

#[test]
fn what_kind_of_file_it_is() {
    type Rule = fn(&Syntax) -> bool;
    let cases: [(Rule, _, &str, bool); 12] = [
        (uses::starts, Python, "def f():\n    print(1)\nf()", true),
        (uses::starts, Python, "def f():\n    print(1)", false),
        (uses::starts, JavaScript, "const fs = require('fs');", false),
        (uses::starts, C, "int main() {}", true),
        (uses::starts, C, "int safe() {}", false),
        (uses::is_test, Python, "import unittest", true),
        (uses::is_test, Python, "print('unittest')", false),
        (portable::is_module, JavaScript, "const n = await read();", true),
        (portable::is_module, JavaScript, "async function f() { await read(); }", false),
        (portable::is_python_2, Python, "print 'a', 3", true),
        (portable::is_python_2, Python, "print('a', 3)", false),
        (java::needs_java_25, Java, "void main() { }", true),
    ];
    for (rule, language, text, expected) in cases {
        assert_eq!(rule(&Syntax::parse(text, language)), expected, "{text}");
    }
}

#[test]
fn patches_at_one_place_keep_their_order_and_one_that_overlaps_is_left_out() {
    let replace = |range, text: &str| Patch { range, text: text.to_owned() };
    assert_eq!(patched("abc", vec![Patch::insert(1, "1"), Patch::insert(1, "2"), Patch::insert(0, "0")]), "0a12bc");
    assert_eq!(patched("abcd", vec![replace(0..2, "X"), replace(1..3, "Y"), Patch::insert(4, "!")]), "Xcd!");
}
