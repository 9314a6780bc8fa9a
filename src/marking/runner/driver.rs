//! The `main` that an online judge would give an answer that has none.

use super::syntax::{Syntax, ancestors, descendants};
use crate::engine::board::Size;
use crate::marking::program::Language;

pub const JAVA_CLASS: &str = "QueensDriver";

/// Code to put after a judge's answer, which calls it and prints its result. `None` for a whole program.
pub fn code(syntax: &Syntax, size: Size) -> Option<String> {
    let is_named = |wanted: &str| syntax.functions().find(|&(_, name)| name == wanted);
    let (function, name) = is_named("solveNQueens").or_else(|| is_named("totalNQueens"))?;
    let is_whole = match syntax.language {
        Language::Python | Language::JavaScript => !syntax.calls_of(name, syntax.root()).is_empty(),
        Language::C | Language::Cpp | Language::Java => is_named("main").is_some(),
    };
    if is_whole {
        return None;
    }
    let class = ancestors(function).find(|node| node.kind().starts_with("class") && node.kind() != "class_body");
    let owner = match (class.map(|class| syntax.field_text(class, "name")), syntax.language) {
        (None, _) => String::new(),
        (Some(class), Language::Java | Language::JavaScript) => format!("new {class}()."),
        (Some(class), _) => format!("{class}()."),
    };
    let call = format!("{owner}{name}({size})");
    let template = match (syntax.language, name == "totalNQueens") {
        (Language::Python, true) => "print('Total:', CALL)",
        (Language::Python, false) => "for board in CALL: print(*board, sep='\\n', end='\\n\\n')",
        (Language::JavaScript, true) => "console.log('Total:', CALL);",
        (Language::JavaScript, false) => "for (const board of CALL) console.log(board.join('\\n') + '\\n');",
        (Language::C | Language::Cpp, true) => r#"int main() { printf("Total: %d\n", (int)CALL); }"#,
        (Language::Cpp, false) => {
            "int main() { for (auto board : CALL) { for (auto row : board) cout << row << endl; cout << endl; } }"
        }
        (Language::C, false) => {
            r#"int main() { int count = 0, *rows; char ***boards = solveNQueens(SIZE, &count, &rows);
            for (int at = 0; at < count; at++, puts("")) for (int row = 0; row < SIZE; row++) puts(boards[at][row]); }"#
        }
        (Language::Java, true) => r#"System.out.println("Total: " + CALL);"#,
        (Language::Java, false) => r#"for (var board : CALL) System.out.println(String.join("\n", board) + "\n");"#,
    };
    let code = template.replace("SIZE", &size.to_string()).replace("CALL", &call);
    Some(match syntax.language {
        Language::Java => format!("\nclass {JAVA_CLASS} {{ public static void main(String[] args) {{ {code} }} }}\n"),
        _ => format!("\n{code}\n"),
    })
}

/// A Java answer with the imports that a judge gives it, on a line that is there already.
pub fn with_java_imports(text: &str, syntax: &Syntax) -> String {
    let package = descendants(syntax.root()).find(|node| node.kind() == "package_declaration");
    let (head, rest) = text.split_at(package.map_or(0, |package| package.end_byte()));
    format!("{head}import java.util.*; import java.util.stream.*; {rest}")
}
