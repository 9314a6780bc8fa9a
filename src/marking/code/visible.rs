//! Which variables can be read at a statement of C, C++ or Java, where naming any other would not compile.

use tree_sitter::Node;

use super::java::has_modifier;
use super::syntax::{
    Syntax, ancestors, assigned, bare, children, descendants, field, is_block, is_declaration, is_function,
};
use crate::marking::program::Language;

/// The parameters and the locals that have a value before a statement, outermost first.
pub fn locals<'a>(syntax: &Syntax<'a>, statement: Node) -> Vec<&'a str> {
    let mut path: Vec<Node> = ancestors(statement).take_while(|&node| node.kind() != "class_body").collect();
    path.reverse();
    path.push(statement);
    let mut scope = NameScope::default();
    for pair in path.windows(2).skip_while(|pair| !is_function(pair[0])) {
        let [outer, inner] = [pair[0], pair[1]];
        if is_function(outer) {
            let head = field(outer, &["parameters", "declarator"]).into_iter().flat_map(descendants);
            let parameters =
                head.filter(|node| node.kind().ends_with("parameter_declaration") || node.kind() == "formal_parameter");
            scope.valued.extend(
                parameters.filter_map(|it| field(it, &["name", "declarator"])).map(|it| syntax.declared_name(it)),
            );
        } else if is_block(outer) {
            children(outer)
                .into_iter()
                .take_while(|&before| before != inner)
                .for_each(|before| scope.pass(syntax, before));
        } else if field(outer, &["body"]) == Some(inner) {
            let mut cursor = outer.walk();
            let starts: Vec<Node> =
                outer.children_by_field_name("init", &mut cursor).chain(field(outer, &["initializer"])).collect();
            starts.into_iter().for_each(|start| scope.pass(syntax, start));
            scope.valued.extend(field(outer, &["name", "declarator"]).map(|each| syntax.declared_name(each)));
        }
    }
    scope.valued.retain(|name| !name.is_empty() && !scope.unset.contains(name));
    scope.valued
}

#[derive(Default)]
struct NameScope<'a> {
    valued: Vec<&'a str>,
    /// Declared, and not yet sure to have a value.
    unset: Vec<&'a str>,
}

impl<'a> NameScope<'a> {
    fn pass(&mut self, syntax: &Syntax<'a>, statement: Node) {
        if is_declaration(statement) {
            let is_primitive = field(statement, &["type"])
                .is_some_and(|it| matches!(it.kind(), "primitive_type" | "sized_type_specifier"));
            let is_of_class = syntax.language == Language::Cpp && !is_primitive;
            for declarator in declarators(statement) {
                let name = syntax.declared_name(declarator);
                let has_value =
                    field(declarator, &["value"]).is_some() || declarator.kind() == "array_declarator" || is_of_class;
                if has_value { self.valued.push(name) } else { self.unset.push(name) }
            }
            return;
        }
        let statement = bare(statement);
        if statement.kind() == "comma_expression" {
            return children(statement).into_iter().for_each(|part| self.pass(syntax, part));
        }
        if let Some(name) = assigned(statement).map(|variable| syntax.text_of(variable))
            && self.unset.contains(&name)
        {
            self.unset.retain(|&other| other != name);
            self.valued.push(name);
        }
    }
}

fn declarators(declaration: Node) -> Vec<Node> {
    declaration.children_by_field_name("declarator", &mut declaration.walk()).collect()
}

/// The globals, and the fields of its class, that a function can read.
pub fn outer<'a>(syntax: &Syntax<'a>, function: Node) -> Vec<&'a str> {
    let is_static = |node: Node| has_modifier(syntax, node, "static") || syntax.text_of(node).starts_with("static");
    // A method of C++ may stand outside its class.
    let scope =
        field(function, &["declarator"]).into_iter().flat_map(descendants).find_map(|node| field(node, &["scope"]));
    let class_name = scope.map(|scope| syntax.declared_name(scope));
    let own_class = match class_name {
        Some(name) => {
            syntax.nodes().find(|node| node.kind().ends_with("_specifier") && syntax.field_text(*node, "name") == name)
        }
        None => ancestors(function)
            .find(|node| matches!(node.kind(), "class_declaration" | "class_specifier" | "struct_specifier")),
    };
    let members = own_class.and_then(|class| field(class, &["body"])).map(children).unwrap_or_default();
    let fields =
        members.into_iter().filter(|&it| it.kind() == "field_declaration" && (is_static(it) || !is_static(function)));
    let globals = children(syntax.root())
        .into_iter()
        .filter(|it| it.kind() == "declaration" && it.end_byte() <= function.start_byte());
    let variables = fields.chain(globals).flat_map(declarators).filter(|it| it.kind() != "function_declarator");
    variables.map(|declarator| syntax.declared_name(declarator)).collect()
}
