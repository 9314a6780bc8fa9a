//! Puts watchpoints into a copy of a program. Before each statement of the search and of what it calls, one writes out
//! the variables, and the elements that the statement is about to look at.

use tree_sitter::Node;

use super::probes::{as_number, search_spots};
use super::syntax::{
    Function, Syntax, ancestors, arguments, assigned, children, contains, descendants, field, is_block, is_function,
    is_loop, is_statement, is_value_used, line_of, operation, subscript,
};
use super::{Patch, visible};
use crate::marking::program::{CodePart, Language, Location, Watchpoint};
use crate::text::notation::printable;

/// A function of one of a program's files.
#[derive(Clone, Copy)]
pub struct Located<'a> {
    pub file: usize,
    pub function: Function<'a>,
}

/// The functions whose answers the searching loop uses, and all that those call.
pub fn test_functions<'a>(files: &[&'a Syntax]) -> Vec<Located<'a>> {
    called_by_the_loop(files, is_value_used)
}

fn called_by_the_loop<'a>(files: &[&'a Syntax], is_wanted: fn(Node) -> bool) -> Vec<Located<'a>> {
    let all = files
        .iter()
        .enumerate()
        .flat_map(|(file, syntax)| syntax.functions().map(move |function| Located { file, function }));
    let mut waiting: Vec<Located> = all.collect();
    let mut called: Vec<Located> = Vec::new();
    for syntax in files {
        for spot in search_spots(syntax) {
            let search = syntax.function(spot.whole).map(|function| function.name);
            let leads_back =
                |it: &Located| search.is_some_and(|name| !files[it.file].calls_of(name, it.function.body).is_empty());
            waiting.retain(|it| it.function.node != spot.whole && !leads_back(it));
            called.extend(
                waiting
                    .extract_if(.., |it| syntax.calls_of(it.function.name, spot.the_loop).into_iter().any(is_wanted)),
            );
        }
    }
    let mut done = 0;
    while let Some(&Located { file, function }) = called.get(done) {
        called.extend(waiting.extract_if(.., |it| !files[file].calls_of(it.function.name, function.body).is_empty()));
        done += 1;
    }
    called
}

#[derive(Default)]
pub struct Watchpoints {
    /// For each file, the patches that go before the probes at the same place, and those that go after them.
    pub first: Vec<Vec<Patch>>,
    pub last: Vec<Vec<Patch>>,
    /// Where each watchpoint stands, by its number.
    pub watchpoints: Vec<Watchpoint>,
}

/// A function, or the loop of an iterative search.
struct WatchedCode<'a> {
    file: usize,
    node: Node<'a>,
    part: CodePart,
}

pub fn insert(files: &[&Syntax]) -> Watchpoints {
    let mut watched = Vec::new();
    for (file, syntax) in files.iter().enumerate() {
        watched.extend(search_spots(syntax).iter().map(|spot| WatchedCode {
            file,
            node: spot.whole,
            part: CodePart::Search,
        }));
    }
    let tests = test_functions(files);
    for Located { file, function } in called_by_the_loop(files, |_| true) {
        let is_test = tests.iter().any(|test| test.function.node == function.node);
        // Of the others, only those that put a queen down or lift her are of interest, and they have no loop.
        if is_test || !descendants(function.body).any(is_loop) {
            watched.push(WatchedCode {
                file,
                node: function.node,
                part: if is_test { CodePart::SafetyTest } else { CodePart::Elsewhere },
            });
        }
    }
    let mut shared: Vec<&str> = Vec::new();
    for WatchedCode { file, node, .. } in &watched {
        shared.extend(names(files[*file], *node).filter(|name| !is_own(files[*file], *node, name)));
    }
    let mut watchers = Watchpoints {
        first: vec![Vec::new(); files.len()],
        last: vec![Vec::new(); files.len()],
        watchpoints: Vec::new(),
    };
    for watched in &watched {
        let mut placer = Placer { syntax: files[watched.file], watched, shared: &shared, watchers: &mut watchers };
        placer.visit(watched.node);
    }
    watchers
}

/// The names under a node that may be those of variables.
fn names<'a>(syntax: &'a Syntax, under: Node<'a>) -> impl Iterator<Item = &'a str> {
    let is_member = |node: &Node| node.parent().is_some_and(|parent| field(parent, &["attribute"]) == Some(*node));
    let is_name =
        move |node: &Node| matches!(node.kind(), "identifier" | "this" | "field_identifier") && !is_member(node);
    descendants(under).filter(is_name).map(|node| syntax.text_of(node))
}

/// Whether a function has a parameter or a variable of this name.
fn is_own<'tree>(syntax: &Syntax, function: Node<'tree>, name: &str) -> bool {
    let declares = |node: Node<'tree>| match node.kind() {
        "parameters" | "formal_parameters" | "parameter_list" => Some(node),
        "variable_declarator" | "init_declarator" => field(node, &["name", "declarator"]),
        "for_in_clause" => field(node, &["left"]),
        _ if is_loop(node) => field(node, &["left"]),
        _ if syntax.language == Language::Python => assigned(node).filter(|it| it.kind() == "identifier"),
        _ => None,
    };
    let is_global = descendants(function)
        .any(|it| matches!(it.kind(), "global_statement" | "nonlocal_statement") && syntax.mentions(it, name));
    !is_global && descendants(function).filter_map(declares).any(|node| syntax.mentions(node, name))
}

/// An element that is looked at: the array, and expressions for its indices.
struct Element<'a> {
    array: &'a str,
    indices: Vec<&'a str>,
}

struct Placer<'a, 'b> {
    syntax: &'a Syntax<'a>,
    watched: &'b WatchedCode<'a>,
    /// The names that the watched functions take from outside themselves.
    shared: &'b [&'a str],
    watchers: &'b mut Watchpoints,
}

impl<'a> Placer<'a, '_> {
    fn visit(&mut self, node: Node<'a>) {
        let syntax = self.syntax;
        let file = self.watched.file;
        let is_callback = syntax.language.is_script() && syntax.function(node).is_none();
        if node != self.watched.node && (is_function(node) && !is_callback || node.kind().starts_with("class")) {
            return;
        }
        let is_watched = is_statement(node) && node != self.watched.node;
        if is_watched {
            let code = self.watcher(node, false);
            self.watchers.last[file].push(Patch::open(syntax, node, &code));
        }
        if let Some(body) = repeated_expression(node) {
            let code = self.watcher(body, false);
            let joiner = if syntax.language == Language::Python { " or" } else { "," };
            self.watchers.last[file].push(Patch::insert(body.start_byte(), format!("({code}{joiner} (")));
            self.watchers.first[file].push(Patch::insert(body.end_byte(), "))"));
        }
        let inner = if is_loop(node) { Vec::from_iter(field(node, &["body"])) } else { children(node) };
        inner.into_iter().for_each(|child| self.visit(child));
        // What the last statement of a block does would otherwise be seen only with the next turn of the loop.
        let ends_block = node
            .parent()
            .is_some_and(|outer| (is_block(outer) || is_loop(outer)) && children(outer).last() == Some(&node));
        let has_own_line = syntax.language != Language::Python || syntax.line_before(node).trim().is_empty();
        if ends_block && has_own_line && node.kind() == "expression_statement" {
            let code = self.watcher(node, true);
            self.watchers.first[file].push(Patch::after(syntax, node, &code));
        }
        if is_watched {
            // Before the probes' own, or the one that follows a loop with no braces would be inside it.
            self.watchers.first[file].push(Patch::close(syntax, node));
        }
    }

    /// Makes a watchpoint before a node or after it, and gives its code.
    fn watcher(&mut self, node: Node<'a>, is_after: bool) -> String {
        let syntax = self.syntax;
        let number = self.watchers.watchpoints.len();
        let function = syntax.function_around(node);
        self.watchers.watchpoints.push(Watchpoint {
            at: Location { file: self.watched.file, line: line_of(node) },
            function: function.map(|function| printable(function.name)),
            part: self.watched.part,
            is_after,
        });
        let elements = if is_after { Vec::new() } else { self.elements(node) };
        let mut names: Vec<&str> = match function {
            Some(function) if !syntax.language.is_script() => {
                let outer = visible::outer(syntax, function.node).into_iter().filter(|name| self.shared.contains(name));
                visible::locals(syntax, node).into_iter().chain(outer).collect()
            }
            _ => names(syntax, self.watched.node).chain(self.shared.iter().copied()).collect(),
        };
        if syntax.language == Language::C {
            names.extend(self.members(&names));
        }
        let mut seen = std::collections::BTreeSet::new();
        names.retain(|name| seen.insert(*name));
        self.code(number, &names, &elements)
    }

    /// The arrays that C keeps in a structure, such as `board->cols`.
    fn members(&self, variables: &[&str]) -> Vec<&'a str> {
        let arrays = descendants(self.watched.node).filter_map(subscript).map(|it| self.syntax.text_of(it.array));
        let is_of_variable =
            |array: &&str| array.split_once(['.', '-']).is_some_and(|(owner, _)| variables.contains(&owner));
        arrays.filter(|array| is_plain_name(&array.replace("->", "."))).filter(is_of_variable).collect()
    }

    /// What a statement looks at by itself. The first in a loop also stands for that loop's first line.
    fn elements(&self, node: Node<'a>) -> Vec<Element<'a>> {
        let syntax = self.syntax;
        let owner = node.parent().and_then(|parent| if is_block(parent) { parent.parent() } else { Some(parent) });
        let is_first = node.parent().is_some_and(|parent| !is_block(parent) || children(parent).first() == Some(&node));
        let repeater = owner.filter(|&owner| {
            is_first && (is_loop(owner) || is_function(owner) || repeated_expression(owner).is_some())
        });
        let own_part = if is_loop(node) { None } else { Some(field(node, &["condition"]).unwrap_or(node)) };
        let parts = own_part.into_iter().chain(repeater.and_then(|it| field(it, &["condition"])));

        let mut elements: Vec<Element> = repeater.and_then(|it| counted_element(syntax, it)).into_iter().collect();
        for part in parts {
            for access in descendants(part) {
                let Some(it) = subscript(access) else { continue };
                let is_partial = access
                    .parent()
                    .is_some_and(|parent| subscript(parent).is_some() && parent.named_child(0) == Some(access));
                let mut around = ancestors(access).take_while(|&outer| outer != part && contains(part, outer));
                let is_nested =
                    around.any(|outer| is_function(outer) || is_block(outer) || repeated_expression(outer).is_some());
                let array = syntax.text_of(it.array);
                let indices: Vec<&str> = it.indices.iter().map(|&index| syntax.text_of(index)).collect();
                let is_harmless =
                    it.indices.iter().all(|&index| is_arithmetic(index)) && !indices.concat().contains('\n');
                if !is_partial && !is_nested && is_harmless && is_plain_name(&array.replace("->", ".")) {
                    elements.push(Element { array, indices });
                }
            }
        }
        elements
    }

    fn code(&self, number: usize, names: &[&str], elements: &[Element]) -> String {
        let language = self.syntax.language;
        if language.is_script() {
            let element = |it: &Element| format!("[\"{}\", \"{}\"]", it.array, it.indices.join("\", \""));
            let elements: Vec<String> = elements.iter().map(element).collect();
            let reader = if language == Language::JavaScript { ", queens_text => eval(queens_text)" } else { "" };
            return format!("queens_probe_see({number}, \"{}\", [{}]{reader})", names.join(" "), elements.join(", "));
        }
        let prefix = if language == Language::Java { "queensprobe.Watch." } else { "queens_watch_" };
        let mut code = format!("if ({prefix}begin({number})) {{");
        for name in names {
            code += &match language {
                Language::Java => format!("{prefix}see(\"{name}\", {name});"),
                _ => self.see_in_c(name),
            };
        }
        for Element { array, indices } in elements {
            code += &format!("{prefix}element(\"{array}\");");
            code.extend(indices.iter().map(|index| format!("{prefix}index({});", as_number(language, index))));
        }
        format!("{code}{prefix}end();}}")
    }

    /// A pointer does not know its length. One that is indexed by a row and a column together holds diagonals.
    fn see_in_c(&self, name: &str) -> String {
        let uses: Vec<_> =
            self.syntax.nodes().filter_map(subscript).filter(|it| self.syntax.text_of(it.array) == name).collect();
        let rank = uses.iter().map(|it| it.indices.len()).max().unwrap_or(0).min(2);
        let adds_variables =
            |index: Node| descendants(index).filter_map(operation).any(|it| it.right.kind() == "identifier");
        let holds_diagonals = rank == 1 && uses.iter().any(|it| adds_variables(it.indices[0]));
        format!("QUEENS_SEE_{rank}({name}, {});", u8::from(holds_diagonals))
    }
}

/// The expression that a comprehension, or a function with no block, evaluates for each element.
fn repeated_expression(node: Node) -> Option<Node> {
    let repeats = matches!(node.kind(), "generator_expression" | "list_comprehension" | "arrow_function");
    field(node, &["body"]).filter(|&body| repeats && !is_block(body))
}

/// `queens[r]`, for `for r, c in enumerate(queens)` or `queens.every((c, r) => ...)`.
fn counted_element<'a>(syntax: &Syntax<'a>, repeater: Node) -> Option<Element<'a>> {
    let (array, index) = if repeater.kind() == "arrow_function" {
        let method = field(ancestors(repeater).nth(1)?, &["function"])?;
        (syntax.field_text(method, "object"), *children(field(repeater, &["parameters"])?).get(1)?)
    } else {
        let clause = descendants(repeater).find(|node| matches!(node.kind(), "for_in_clause" | "for_statement"))?;
        let over = field(clause, &["right"]).filter(|&over| syntax.callee(over) == Some("enumerate"))?;
        (syntax.text_of(*arguments(over).first()?), *children(field(clause, &["left"])?).first()?)
    };
    let array = array.split(".slice(").next()?.split('[').next()?;
    (is_plain_name(array) && index.kind() == "identifier")
        .then(|| Element { array, indices: vec![syntax.text_of(index)] })
}

fn is_plain_name(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|c| c.is_alphanumeric() || matches!(c, '_' | '.'))
}

/// Whether an index can be evaluated once more with no effect, and cannot fail.
fn is_arithmetic(index: Node) -> bool {
    descendants(index).all(|node| {
        let is_sum = operation(node).is_some_and(|it| matches!(it.sign, "+" | "-" | "*"));
        let is_value = node.child_count() == 0
            && !node.kind().contains("string")
            && !node.kind().contains("char")
            && node.kind() != "slice";
        is_sum
            || is_value
            || matches!(node.kind(), "parenthesized_expression" | "attribute" | "member_expression" | "field_access")
    })
}
