//! The changes that make a program behave alike under every compiler.

use tree_sitter::Node;

use super::Patch;
use super::syntax::{Syntax, ancestors, arguments, children, descendants, field, is_block, is_function, is_number};
use crate::marking::program::Language;

/// What a console on Windows is asked for, by a call or by a command, and no answer depends on.
const CONSOLE_CALLS: [&str; 5] = ["getch", "_getch", "getche", "_getche", "clrscr"];
const CONSOLE_COMMANDS: [&str; 5] = ["pause", "cls", "clear", "color", "chcp"];

/// Stands in for pauses, and lets `void main` through. No patch changes the length of a line.
pub fn stand_ins(syntax: &Syntax) -> Vec<Patch> {
    if !matches!(syntax.language, Language::C | Language::Cpp) {
        return Vec::new();
    }
    let mut patches = Vec::new();
    for node in syntax.nodes() {
        let is_for_console = match syntax.callee(node) {
            Some("system") => {
                let command = arguments(node).first().and_then(|&first| syntax.string(first)).unwrap_or_default();
                CONSOLE_COMMANDS.iter().any(|start| command.to_lowercase().starts_with(start))
            }
            Some(name) => CONSOLE_CALLS.contains(&name) && syntax.function_named(name).is_none(),
            None => false,
        };
        if is_for_console && !syntax.text_of(node).contains('\n') {
            // What pressing Enter gives.
            patches.push(Patch::replace(node, format!("{:1$}", "(10)", node.byte_range().len())));
        }
    }
    if let Some(kind) = syntax.function_named("main").and_then(|main| main.node.child_by_field_name("type"))
        && syntax.text_of(kind) == "void"
    {
        patches.push(Patch::replace(kind, "int "));
    }
    patches
}

/// Clears an array such as `int board[n][n] = {0};` by a call. GCC takes that in C++, and Clang does not.
pub fn cleared_arrays(syntax: &Syntax) -> Vec<Patch> {
    let patches = |node: Node| {
        let array = field(node, &["declarator"]).filter(|it| it.kind() == "array_declarator")?;
        let value = field(node, &["value"])?;
        let declaration = node.parent().filter(|it| it.parent().is_some_and(is_block))?;
        let is_zero = matches!(syntax.squeezed(value).trim_matches(['{', '}']), "" | "0" | "false");
        let is_plain = matches!(syntax.text_of(declaration).split_whitespace().next(), Some("int" | "bool" | "char"));
        let has_named_length = descendants(array).filter_map(|it| field(it, &["size"])).any(|it| !is_number(it));
        let name = syntax.declared_name(array);
        (is_zero && is_plain && has_named_length && !syntax.text_of(node).contains('\n')).then(|| {
            let clear = Patch::insert(declaration.end_byte(), format!("__builtin_memset({name}, 0, sizeof {name});"));
            [Patch { range: array.end_byte()..node.end_byte(), text: String::new() }, clear]
        })
    };
    if syntax.language == Language::Cpp { syntax.nodes().filter_map(patches).flatten().collect() } else { Vec::new() }
}

/// Makes a function that gets to its end without a `return` give 1. One compiler would stop the program there, and
/// another would return whatever a register holds, which is nearly always some number other than 0.
pub fn missing_returns(syntax: &Syntax) -> Vec<Patch> {
    if !matches!(syntax.language, Language::C | Language::Cpp) {
        return Vec::new();
    }
    let mut patches = Vec::new();
    for function in syntax.functions().filter(|function| function.name != "main" && is_block(function.body)) {
        let returns_number = matches!(syntax.field_text(function.node, "type"), "int" | "bool" | "long" | "long long")
            && !syntax.field_text(function.node, "declarator").starts_with(['*', '&']);
        let ends_with_return = children(function.body).last().is_some_and(|last| last.kind() == "return_statement");
        if returns_number && !ends_with_return {
            patches.push(Patch::insert(function.body.end_byte() - 1, "return 1;"));
        }
    }
    patches
}

/// Whether JavaScript must be run as a module.
pub fn is_module(syntax: &Syntax) -> bool {
    let imports = children(syntax.root()).iter().any(|it| matches!(it.kind(), "import_statement" | "export_statement"));
    let is_in_function = |node| ancestors(node).any(is_function);
    imports
        || syntax
            .nodes()
            .any(|node| matches!(node.kind(), "await_expression" | "meta_property") && !is_in_function(node))
}

/// Whether Python has a statement that only Python 2 knows.
pub fn is_python_2(syntax: &Syntax) -> bool {
    syntax.nodes().any(|node| matches!(node.kind(), "print_statement" | "exec_statement"))
}
