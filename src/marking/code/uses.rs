//! Whether a file starts a program, and which other files it asks for.

use std::collections::BTreeSet;

use tree_sitter::Node;

use super::driver;
use super::syntax::{Syntax, ancestors, arguments, children, field, is_call, is_function};
use crate::marking::program::Language;

/// Whether running the file does anything.
pub fn starts(syntax: &Syntax) -> bool {
    let is_run_at_once = |node: Node| {
        let is_import = matches!(syntax.callee(node), Some("require"));
        is_call(node) && !is_import && !ancestors(node).any(is_function)
    };
    let is_whole = if syntax.language.is_script() {
        syntax.nodes().any(is_run_at_once)
    } else {
        syntax.function_named("main").is_some()
    };
    is_whole || driver::is_needed(syntax)
}

/// Whether it imports a framework for tests.
pub fn is_test(syntax: &Syntax) -> bool {
    const FRAMEWORKS: [&str; 6] = ["unittest", "pytest", "junit", "node:test", "gtest", "catch2"];
    let is_import = |node: &Node| {
        node.kind().starts_with("import") || node.kind() == "preproc_include" || syntax.callee(*node) == Some("require")
    };
    syntax.nodes().filter(is_import).any(|node| FRAMEWORKS.iter().any(|name| syntax.text_of(node).contains(name)))
}

/// The source files that it may mean, as paths from its own folder. Most of them will not be there.
pub fn sources(syntax: &Syntax) -> BTreeSet<String> {
    let mut paths = BTreeSet::new();
    let declares =
        |kind: &str| kind.ends_with("_declaration") || matches!(kind, "variable_declarator" | "formal_parameter");
    let own_names: BTreeSet<&str> =
        (syntax.nodes().filter(|node| declares(node.kind()))).map(|node| syntax.field_text(node, "name")).collect();
    for node in syntax.nodes() {
        match (syntax.language, node.kind()) {
            (Language::Python, "import_statement" | "import_from_statement") => paths.extend(modules(syntax, node)),
            (Language::C | Language::Cpp, "preproc_include") => {
                paths.extend(field(node, &["path"]).and_then(|path| syntax.string(path)));
            }
            (Language::Java, "type_identifier" | "identifier") => {
                let name = syntax.text_of(node);
                if name.starts_with(char::is_uppercase) && !own_names.contains(name) {
                    paths.insert(format!("{name}.java"));
                }
            }
            (Language::JavaScript, _) => {
                let is_import = matches!(syntax.callee(node), Some("require" | "import"));
                let path = if is_import { arguments(node).first().copied() } else { field(node, &["source"]) };
                if let Some(path) = path.and_then(|path| syntax.string(path)).filter(|path| path.starts_with('.')) {
                    paths.extend(["", ".js", "/index.js"].map(|end| format!("{path}{end}")));
                }
            }
            _ => {}
        }
    }
    paths
}

/// `a/__init__.py`, `a/b.py` and the like, for `import a.b` or `from a import b`.
fn modules(syntax: &Syntax, import: Node) -> Vec<String> {
    let from = syntax.field_text(import, "module_name");
    let up = "../".repeat(from.bytes().take_while(|&byte| byte == b'.').count().saturating_sub(1));
    let mut paths = Vec::new();
    for name in children(import).into_iter().map(|name| field(name, &["name"]).unwrap_or(name)) {
        let whole =
            if syntax.text_of(name) == from { from.to_owned() } else { format!("{from}.{}", syntax.text_of(name)) };
        let mut folder = up.clone();
        for part in whole.split('.').filter(|part| !part.is_empty()) {
            paths.extend([format!("{folder}{part}.py"), format!("{folder}{part}/__init__.py")]);
            folder = format!("{folder}{part}/");
        }
    }
    paths
}

/// The strings that could name a file of data, such as `input.txt`.
pub fn data(syntax: &Syntax) -> BTreeSet<String> {
    let strings = syntax.nodes().filter_map(|node| syntax.string(node));
    let names = strings.map(|name| name.trim_start_matches("./").trim_start_matches('/').to_owned());
    names.filter(|name| name.contains('.') && !name.starts_with('.') && !name.contains('\n')).collect()
}

/// The functions that a file of C or C++ declares and leaves to another file.
pub fn declared(syntax: &Syntax) -> BTreeSet<String> {
    let declarations = syntax.nodes().filter(|node| matches!(node.kind(), "declaration" | "field_declaration"));
    let outermost = declarations.filter(|&node| !ancestors(node).any(is_function));
    let declarators = outermost.filter_map(|node| field(node, &["declarator"]));
    let functions = declarators.filter(|&it| syntax.text_of(it).contains('(') && !syntax.text_of(it).contains('='));
    functions.map(|it| syntax.declared_name(it).to_owned()).collect()
}

pub fn defined(syntax: &Syntax) -> BTreeSet<String> {
    syntax.functions().map(|function| function.name.to_owned()).collect()
}
