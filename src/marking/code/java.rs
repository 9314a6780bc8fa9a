//! What Java wants to know of a file before it builds and runs it.

use tree_sitter::Node;

use super::syntax::{Syntax, ancestors, children, field};

pub const DRIVER: &str = "QueensDriver";

pub fn package<'a>(syntax: &'a Syntax) -> Option<Node<'a>> {
    children(syntax.root()).into_iter().find(|node| node.kind() == "package_declaration")
}

/// The class that the file must be named after, if there is one.
pub fn public_class<'a>(syntax: &'a Syntax) -> Option<&'a str> {
    let class = children(syntax.root()).into_iter().find(|&node| has_modifier(syntax, node, "public"))?;
    (!is_compact(syntax)).then(|| syntax.field_text(class, "name")).filter(|name| !name.is_empty())
}

pub fn has_modifier(syntax: &Syntax, node: Node, word: &str) -> bool {
    node.named_child(0).is_some_and(|first| first.kind() == "modifiers" && syntax.text_of(first).contains(word))
}

/// Whether its methods stand in no class, which then takes the file's name.
fn is_compact(syntax: &Syntax) -> bool {
    children(syntax.root()).iter().any(|node| node.kind() == "method_declaration")
}

/// Whether it starts in one of the ways that came with Java 25.
pub fn needs_java_25(syntax: &Syntax) -> bool {
    let mut mains = syntax.functions().filter(|function| function.name == "main").peekable();
    mains.peek().is_some() && !mains.any(|main| has_modifier(syntax, main.node, "static") && !is_compact(syntax))
}

/// The class to run, for a file with this stem. Of several with a `main`, it is the public one or else the last.
pub fn main_class(syntax: &Syntax, stem: &str, own_stem: &str, has_driver: bool) -> String {
    let class_of = |main: Node| {
        let mut names: Vec<&str> =
            ancestors(main).filter_map(|node| field(node, &["name"])).map(|name| syntax.text_of(name)).collect();
        names.reverse();
        names.join("$")
    };
    let mains = syntax.functions().filter(|function| function.name == "main");
    let classes: Vec<String> = mains.map(|main| class_of(main.node)).collect();
    let class = match classes.iter().find(|&class| class == stem || class == own_stem).or(classes.last()) {
        _ if is_compact(syntax) => stem,
        Some(class) => class,
        None if has_driver => DRIVER,
        None => stem,
    };
    match package(syntax).and_then(|package| children(package).pop()) {
        Some(name) => format!("{}.{class}", syntax.text_of(name)),
        None => class.to_owned(),
    }
}
