//! Changes the N that is written in a program's source.

use tree_sitter::Node;

use super::syntax::{Syntax, arguments, children, field, is_number};
use super::{Patch, patched};
use crate::engine::board::Size;
use crate::marking::program::Language;

/// The numbers that a program may have written out for a size: N and its neighbours, the diagonals, the squares, and a
/// mask with a bit for each column.
fn numbers_for(size: Size) -> [u64; 8] {
    let n = size.get() as u64;
    [n, n - 1, n + 1, 2 * n - 2, 2 * n - 1, 2 * n, n * n, (1 << n) - 1]
}

pub fn value_of(syntax: &Syntax, node: Node) -> Option<u64> {
    if !is_number(node) && node.kind() != "preproc_arg" {
        return None;
    }
    let text = syntax.text_of(node).split(['/', ' ', '\t']).find(|word| !word.is_empty())?.trim_matches(['(', ')']);
    text.strip_prefix("0x").map_or(text.parse().ok(), |digits| u64::from_str_radix(digits, 16).ok())
}

/// The text of each file, with every number that is made for one size made for another. `None` if there is no such
/// number. Some may have meant something else, so a wrong answer afterwards proves nothing.
pub fn changed(files: &[Syntax], from: Size, to: Size) -> Option<Vec<String>> {
    let patches = |syntax: &Syntax| -> Vec<Patch> {
        let patch = |node: Node| {
            // These stand in every program.
            let value = value_of(syntax, node).filter(|&value| value > 2)?;
            let at = numbers_for(from).iter().position(|&number| number == value)?;
            Some(Patch::replace(node, numbers_for(to)[at].to_string()))
        };
        syntax.nodes().filter_map(patch).collect()
    };
    let texts: Vec<String> = files.iter().map(|syntax| patched(syntax.text, patches(syntax))).collect();
    texts.iter().zip(files).any(|(text, syntax)| text != syntax.text).then_some(texts)
}

/// Whether N is written once, and nothing else in the source is made for that size.
pub fn is_one_constant(files: &[Syntax], size: Size) -> bool {
    let n = size.get() as u64;
    let mut definitions = 0;
    for syntax in files {
        for node in syntax.nodes() {
            match value_of(syntax, node) {
                Some(value) if value == n && is_definition(node) => definitions += 1,
                Some(value) if value > 2 && (value <= 2 * n || numbers_for(size).contains(&value)) => return false,
                _ if is_written_out(node, size, syntax.language) => return false,
                _ => {}
            }
        }
    }
    definitions == 1
}

/// Whether a number is given a name, or passed to a function.
pub fn is_definition(number: Node) -> bool {
    let Some(parent) = number.parent() else { return false };
    let is_named = field(parent, &["value", "right"]) == Some(number) && !parent.kind().contains("binary");
    is_named || parent.parent().is_some_and(|call| arguments(call).contains(&number))
}

/// Whether a node lists a row of the board, square by square. C fills out such a list with zeros.
fn is_written_out(node: Node, size: Size, language: Language) -> bool {
    let is_list = matches!(node.kind(), "list" | "array" | "array_initializer" | "initializer_list");
    is_list && children(node).len() == size.get() && (language != Language::C || size.get() > 5)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_numbers_of_a_size_are_changed_together() {
        let [eight, seven] = [8, 7].map(|n| Size::new(n).unwrap());
        for (language, text, expected, is_one) in [
            (Language::Python, "n = 8\nprint(n + 1, 100)", Some("n = 7\nprint(n + 1, 100)"), true),
            (Language::Python, "solve(8)  # 8", Some("solve(7)  # 8"), true),
            (Language::Python, "n = int(input())", None, false),
            (Language::Python, "n = 8\nq = [0,0,0,0,0,0,0,0]", Some("n = 7\nq = [0,0,0,0,0,0,0,0]"), false),
            (Language::C, "#define N 8 // queens\n", Some("#define N 7\n"), true),
            (Language::C, "int up[15], all = 0xFF, last = 7;", Some("int up[13], all = 127, last = 6;"), false),
        ] {
            let files = [Syntax::parse(text, language)];
            assert_eq!(changed(&files, eight, seven), expected.map(|text| vec![text.to_owned()]), "{text}");
            assert_eq!(is_one_constant(&files, eight), is_one, "{text}");
        }
    }
}
