//! The `main` that an online judge would give an answer that has none.

use super::syntax::{Function, Syntax, ancestors};
use super::{Patch, java};
use crate::marking::check::Task;
use crate::marking::program::Language;

const LISTS: &str = "solveNQueens";
const COUNTS: &str = "totalNQueens";

/// The functions that a judge would call. There are none in a whole program.
fn answers<'a>(syntax: &'a Syntax) -> Vec<Function<'a>> {
    if !syntax.text.contains("NQueens") {
        return Vec::new();
    }
    let answers: Vec<Function> = [LISTS, COUNTS].iter().filter_map(|name| syntax.function_named(name)).collect();
    let is_called_from_outside = |answer: &Function| {
        let is_outside = |call| !answers.iter().any(|other| ancestors(call).any(|node| node == other.node));
        syntax.calls_of(answer.name, syntax.root()).into_iter().any(is_outside)
    };
    let is_whole = if syntax.language.is_script() {
        answers.iter().any(is_called_from_outside)
    } else {
        syntax.function_named("main").is_some()
    };
    if is_whole { Vec::new() } else { answers }
}

pub fn is_needed(syntax: &Syntax) -> bool {
    !answers(syntax).is_empty()
}

/// What makes a judge's answer a program that reads N and prints its result. Nothing for a whole program.
pub fn patches(syntax: &Syntax, task: Task) -> Vec<Patch> {
    let mut answers = answers(syntax);
    if answers.len() > 1 && !(task.needs_total && task.needs_all_boards) {
        answers.retain(|answer| (answer.name == COUNTS) == task.needs_total);
    }
    if answers.is_empty() {
        return Vec::new();
    }
    let read = match syntax.language {
        Language::Python => "SIZE = int(input())",
        Language::JavaScript => "const SIZE = queens_probe_size();",
        Language::C | Language::Cpp => r#"int SIZE; scanf("%d", &SIZE);"#,
        Language::Java => "int SIZE = new Scanner(System.in).nextInt();",
    };
    let calls = answers.iter().fold(read.to_owned(), |calls, &answer| calls + "\n" + &statements(syntax, answer));
    let calls = calls.replace("SIZE", "queens_size");
    let end = syntax.text.len();
    match syntax.language {
        Language::Python | Language::JavaScript => vec![Patch::insert(end, format!("\n{calls}\n"))],
        Language::C | Language::Cpp => vec![Patch::insert(end, format!("\nint main() {{ {calls} }}\n"))],
        Language::Java => {
            let class = format!("class {} {{ public static void main(String[] args) {{ {calls} }} }}", java::DRIVER);
            let after_package = java::package(syntax).map_or(0, |package| package.end_byte());
            let imports = Patch::insert(after_package, "import java.util.*; import java.util.stream.*; ");
            vec![imports, Patch::insert(end, format!("\n{class}\n"))]
        }
    }
}

/// Calls an answer and prints what it returns. An empty list is printed as one, since that too is an answer.
fn statements(syntax: &Syntax, answer: Function) -> String {
    let class = ancestors(answer.node).find(|node| node.kind().starts_with("class") && node.kind() != "class_body");
    let owner = match (class.map(|class| syntax.field_text(class, "name")), syntax.language) {
        (None, _) => String::new(),
        (Some(class), Language::Java | Language::JavaScript) => format!("new {class}()."),
        (Some(class), _) => format!("{class}()."),
    };
    let template = match (syntax.language, answer.name == COUNTS) {
        (Language::Python, true) => "print('Total:', CALL or 0)",
        (Language::Python, false) => {
            "for board in list(CALL or []) or [[]]: print(*board or ['[]'], sep='\\n', end='\\n\\n')"
        }
        (Language::JavaScript, true) => "console.log('Total:', CALL ?? 0);",
        (Language::JavaScript, false) => {
            "{ const all = CALL ?? []; for (const board of all.length ? all : [[]]) console.log((board.join('\\n') || '[]') + '\\n'); }"
        }
        (Language::C | Language::Cpp, true) => r#"printf("Total: %d\n", (int)CALL);"#,
        (Language::Cpp, false) => {
            r#"auto all = CALL; if (all.empty()) puts("[]");
            for (auto board : all) { for (auto row : board) cout << row << endl; puts(board.empty() ? "[]" : ""); }"#
        }
        (Language::C, false) => {
            r#"int count = 0, *rows; char ***boards = solveNQueens(SIZE, &count, &rows); if (!count) puts("[]");
            for (int at = 0; at < count; at++, puts("")) for (int row = 0; row < SIZE; row++) puts(boards[at][row]);"#
        }
        (Language::Java, true) => r#"System.out.println("Total: " + CALL);"#,
        (Language::Java, false) => {
            r#"var all = CALL; if (all.isEmpty()) System.out.println("[]");
            for (var board : all) System.out.println(board.isEmpty() ? "[]" : String.join("\n", board) + "\n");"#
        }
    };
    template.replace("CALL", &format!("{owner}{}(SIZE)", answer.name))
}
