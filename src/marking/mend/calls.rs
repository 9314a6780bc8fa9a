//! A call that was left out: the recursive one, or that of a function which nothing calls.

use tree_sitter::Node;

use super::edit::Rarity::{self, Common, Evident, Rare, Usual};
use super::gap::Gap;
use super::statements::StatementEditor;
use crate::marking::code::syntax::{Function, ancestors, bare, contains, descendants, field, is_loop, operation};
use crate::marking::program::{Language, Topic};

/// So many ways to choose its arguments are tried for a function that nothing calls.
const MOST_WAYS: usize = 12;

impl<'a> StatementEditor<'a> {
    /// The functions that nothing but they themselves call, and that no language calls by itself.
    pub fn uncalled(&self) -> Vec<Function<'a>> {
        let syntax = self.syntax;
        let is_used = |function: &Function| {
            syntax.nodes().any(|node| syntax.text_of(node) == function.name && !contains(function.node, node))
        };
        let is_special = |name: &str| matches!(name, "main" | "constructor" | "toString") || name.starts_with("__");
        let is_called = |function: &Function| {
            syntax.calls_of(function.name, syntax.root()).iter().any(|&call| !contains(function.node, call))
        };
        // A prototype, or the variable that holds a function, names it without using it.
        let is_passed = |function: &Function| syntax.language == Language::Python && is_used(function);
        syntax.functions().filter(|it| !is_special(it.name) && !is_called(it) && !is_passed(it)).collect()
    }

    pub fn missing_calls(&mut self) {
        let syntax = self.syntax;
        for function in self.uncalled() {
            let its_own = syntax.called_from(function.body);
            let is_apart =
                |other: &Function| other.node != function.node && its_own.iter().all(|it| it.node != other.node);
            let mut scopes: Vec<Node> = syntax.functions().filter(is_apart).map(|other| other.body).collect();
            scopes.extend(syntax.language.is_script().then(|| syntax.root()));
            for gap in scopes.into_iter().flat_map(|scope| Gap::all(syntax, scope)) {
                self.missing_test(function, gap);
                for (rank, call) in self.ways_to_call(function, gap, self.variables_at(gap)).into_iter().enumerate() {
                    let is_likely = rank < 2 && (gap.is_hole() || !is_loop_body(gap));
                    self.fill(gap, &call, Topic::Call, if is_likely { Usual } else { Rare });
                }
            }
        }
        if !syntax.functions().any(|function| syntax.is_recursive(function)) {
            syntax.functions().for_each(|function| self.missing_recursion(function));
        }
    }

    /// A function that answers yes or no may be the safety test, which belongs first in the search's loop.
    fn missing_test(&mut self, function: Function<'a>, gap: Gap<'a>) {
        let starts_loop = matches!(gap, Gap::Before(_)) && is_loop_body(gap);
        let is_in_search = self.syntax.function_around(gap.node()).is_some_and(|it| self.syntax.is_recursive(it));
        if !starts_loop || !is_in_search || !self.returns_a_value(function) {
            return;
        }
        let variables = [vec![self.column_at(gap.node())], self.variables_at(gap)].concat();
        for call in self.ways_to_call(function, gap, variables) {
            for not in [if self.is_python() { "not " } else { "!" }, ""] {
                self.fill_with_lines(gap, &self.guarded(&format!("{not}{call}"), "continue"), Topic::Call, Common);
            }
        }
    }

    /// The likeliest first: each parameter gets the variable of its own name, or else a first row or another variable.
    fn ways_to_call(&self, function: Function<'a>, gap: Gap<'a>, variables: Vec<&'a str>) -> Vec<String> {
        let mut ways: Vec<(usize, Vec<&str>)> = vec![(0, Vec::new())];
        for parameter in self.syntax.parameters(function) {
            let namesake = variables.iter().copied().find(|variable| variable.eq_ignore_ascii_case(parameter));
            let is_array = self.arrays().contains(parameter);
            let is_list = self.syntax.text_of(function.body).contains(&format!("{parameter}."));
            let fresh: &[&str] = match self.syntax.language {
                _ if !is_array && !is_list => &["0", "1"],
                Language::Java if !is_array => &["new ArrayList<>()"],
                Language::Python | Language::JavaScript if is_list => &["[]"],
                _ => &[],
            };
            let others = variables.iter().copied().filter(|&variable| Some(variable) != namesake);
            let values: Vec<&str> = namesake.into_iter().chain(fresh.iter().copied()).chain(others).collect();
            let mut longer = Vec::new();
            for (cost, passed) in &ways {
                for (more, &value) in values.iter().enumerate() {
                    longer.push((cost + more, [&passed[..], &[value]].concat()));
                }
            }
            longer.sort_by_key(|&(cost, _)| cost);
            longer.truncate(MOST_WAYS);
            ways = longer;
        }
        let owner = self.owner(function, gap);
        ways.iter().map(|(_, passed)| format!("{owner}{}({})", function.name, passed.join(", "))).collect()
    }

    /// What stands before the name of a method: `self.`, or a variable that is made of its class.
    fn owner(&self, function: Function<'a>, gap: Gap<'a>) -> String {
        let syntax = self.syntax;
        let is_class = |node: &Node| node.kind().starts_with("class_") || node.kind() == "struct_specifier";
        let class = ancestors(function.node).filter(is_class).find(|&class| field(class, &["name"]).is_some());
        let Some(class) = class else { return String::new() };
        let scope = syntax.function_around(gap.node()).map_or(syntax.root(), |caller| caller.body);
        let makes_one = |variable: &&str| {
            let lines = syntax.text_of(scope).lines();
            let mut lines = lines.filter(|line| line.contains(syntax.field_text(class, "name")));
            lines.any(|line| line.split(|c: char| !c.is_alphanumeric() && c != '_').any(|word| word == *variable))
        };
        match (self.variables_at(gap).into_iter().find(makes_one), syntax.language) {
            (Some(variable), _) => format!("{variable}."),
            (None, Language::Python) => "self.".to_owned(),
            (None, Language::JavaScript) => "this.".to_owned(),
            (None, _) => String::new(),
        }
    }

    /// A function with a loop and a base case should call itself for the next row.
    fn missing_recursion(&mut self, function: Function<'a>) {
        let syntax = self.syntax;
        let parameters = syntax.parameters(function);
        let conditions = descendants(function.body).filter(|node| node.kind() == "if_statement");
        let tests = conditions.filter_map(|it| operation(bare(field(it, &["condition"])?))).filter(|it| it.compares());
        let mut depths: Vec<&str> = tests.flat_map(|it| [it.left, it.right]).map(|it| syntax.text_of(it)).collect();
        depths.retain(|name| parameters.contains(name));
        let mut gaps = Gap::all(syntax, function.body);
        gaps.retain(|gap| ancestors(gap.node()).any(is_loop));
        let helpers = syntax.called_from(function.body).into_iter().filter(|it| !descendants(it.body).any(is_loop));
        gaps.extend(helpers.flat_map(|helper| Gap::all(syntax, helper.body)));

        for (&depth, gap) in depths.iter().flat_map(|depth| gaps.iter().map(move |&gap| (depth, gap))) {
            for (step, rarity) in [("+ 1", Evident), ("- 1", Rare)] {
                let passed = |&name: &&str| if name == depth { format!("{name} {step}") } else { name.to_owned() };
                let passed: Vec<String> = parameters.iter().map(passed).collect();
                let call = format!("{}{}({})", self.owner(function, gap), function.name, passed.join(", "));
                self.fill_with_call(gap, function, &call, rarity);
            }
        }
    }

    fn fill_with_call(&mut self, gap: Gap, function: Function<'a>, call: &str, rarity: Rarity) {
        self.fill(gap, call, Topic::Call, rarity);
        if self.returns_a_value(function) {
            self.fill_with_lines(gap, &self.return_on_success(call), Topic::Call, rarity);
            for counter in self.counters(function.body) {
                self.fill(gap, &format!("{counter} += {call}"), Topic::Call, rarity);
            }
            let or = if self.is_python() { "or" } else { "||" };
            for flag in self.flags(function.body) {
                self.fill(gap, &format!("{flag} = {call} {or} {flag}"), Topic::Call, rarity);
            }
        }
    }

    pub fn return_on_success(&self, call: &str) -> Vec<String> {
        self.guarded(call, &format!("return {}", self.truth(true)))
    }
}

fn is_loop_body(gap: Gap) -> bool {
    gap.node().parent().and_then(|block| block.parent()).is_some_and(is_loop)
}
