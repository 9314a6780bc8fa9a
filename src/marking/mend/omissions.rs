//! Other statements that may have been left out. Each is tried only where the source shows a sign of its absence.

use std::collections::BTreeSet;

use tree_sitter::Node;

use super::edit::Rarity::{Common, Rare, Unusual, Usual};
use super::expressions::copies_of;
use super::gap::{Gap, leaves};
use super::statements::StatementEditor;
use crate::marking::code::LoopHead;
use crate::marking::code::syntax::{
    Function, Heading, ancestors, assigned, bare, children, descendants, field, is_loop, is_statement, operation,
    subscript,
};
use crate::marking::program::{Language, Topic};

impl<'a> StatementEditor<'a> {
    pub fn omissions(&mut self) {
        let syntax = self.syntax;
        let mut gaps = Gap::all(syntax, syntax.root());
        for function in syntax.functions() {
            let own = Gap::all(syntax, function.body);
            own.iter().filter(|gap| gap.is_hole()).for_each(|&hole| self.fill_hole(hole, function));
            self.missing_base_case(function);
            self.missing_global(function);
            gaps.extend(own);
        }
        // A solution is dealt with under the `if` that finds it, or first thing in a function of its own.
        let starts_function = |gap: Gap| matches!(gap, Gap::Before(_)) && !ancestors(gap.node()).any(is_statement);
        gaps.retain(|&gap| is_under_an_if(gap) || starts_function(gap));
        self.missing_counts(&gaps);
        self.missing_records(&gaps);
        self.missing_definitions();
        for the_loop in syntax.nodes().filter(|node| node.kind() == "while_statement") {
            self.missing_starts(the_loop);
            self.missing_steps(the_loop);
        }
    }

    /// An `if` or a loop with nothing under it most likely leaves, or tests as its neighbours do.
    fn fill_hole(&mut self, hole: Gap, function: Function<'a>) {
        let syntax = self.syntax;
        for value in [self.truth(false), self.truth(true)] {
            self.fill(hole, &format!("return {value}"), Topic::Return, Common);
            for flag in self.flags(function.body) {
                self.fill(hole, &format!("{flag} = {value}"), Topic::Statements, Usual);
            }
        }
        self.fill(hole, "return", Topic::Return, Usual);
        self.fill(hole, "continue", Topic::Statements, Usual);
        self.fill(hole, "break", Topic::Statements, Usual);
        let is_guard =
            |node: &Node| node.kind() == "if_statement" && field(*node, &["consequence"]).is_some_and(leaves);
        for guard in descendants(function.body).filter(is_guard) {
            let line = syntax.text_of(guard).split_whitespace().collect::<Vec<_>>().join(" ");
            self.fill_with_lines(hole, &[line], Topic::Condition, Usual);
        }
    }

    /// A recursion that goes straight into its loop, and has no test of the row there either.
    fn missing_base_case(&mut self, function: Function<'a>) {
        let syntax = self.syntax;
        let statements = children(function.body);
        let Some(&the_loop) = statements.iter().find(|&&it| is_loop(it) || it.kind() == "if_statement") else { return };
        if !is_loop(the_loop) || syntax.calls_of(function.name, the_loop).is_empty() {
            return;
        }
        let Some(size) = LoopHead::of(syntax, the_loop).and_then(|head| head.bound) else { return };
        let value = if self.returns_a_value(function) { format!(" {}", self.truth(true)) } else { String::new() };
        for row in syntax.parameters(function) {
            let test = format!("{row} == {}", syntax.text_of(size));
            let lines = self.guarded(&test, &format!("return{value}"));
            self.fill_with_lines(Gap::Before(the_loop), &lines, Topic::Return, Usual);
        }
    }

    /// In Python, a function that sets a variable of the code around it, and has not said so.
    fn missing_global(&mut self, function: Function<'a>) {
        let syntax = self.syntax;
        let Some(&first) = children(function.body).first().filter(|_| self.is_python()) else { return };
        let outer = syntax.function_around(function.node);
        let word = if outer.is_some() { "nonlocal" } else { "global" };
        let around = outer.map_or(syntax.root(), |outer| outer.body);
        let is_set_around = |name: &&str| {
            children(around).into_iter().filter_map(|it| assigned(bare(it))).any(|it| syntax.mentions(it, name))
        };
        let set = descendants(function.body).filter_map(assigned).filter(|it| it.kind() == "identifier");
        for name in set.map(|name| syntax.text_of(name)).filter(is_set_around) {
            self.fill(Gap::Before(first), &format!("{word} {name}"), Topic::Value, Usual);
        }
    }

    /// A count that starts at 0, and that nothing adds to.
    fn missing_counts(&mut self, gaps: &[Gap]) {
        let syntax = self.syntax;
        for name in self.counters(syntax.root()) {
            let changes = |node: Node| assigned(node).is_some_and(|it| syntax.text_of(it) == name);
            let is_zero = |node: Node| syntax.field_text(node, "right") == "0";
            if !syntax.nodes().any(|node| changes(node) && !is_zero(node)) {
                for &gap in gaps {
                    let rarity = if is_under_an_if(gap) { Common } else { Rare };
                    self.fill(gap, &self.stepped(name, Heading::Up), Topic::Copy, rarity);
                }
            }
        }
    }

    /// A list that starts empty, and that nothing is put into.
    fn missing_records(&mut self, gaps: &[Gap]) {
        let syntax = self.syntax;
        let method = match syntax.language {
            Language::Python => "append",
            Language::JavaScript => "push",
            Language::Java => "add",
            Language::C | Language::Cpp => "push_back",
        };
        let filled = self.filled_lists();
        let boards = &filled | &self.arrays();
        for &list in self.lists().difference(&filled) {
            for &board in boards.iter().filter(|&&board| board != list) {
                let mut records = copies_of(syntax, board);
                records.extend(self.uncalled().iter().map(|function| format!("{}({board})", function.name)));
                records.extend((syntax.language == Language::Cpp).then(|| board.to_owned()));
                for (&gap, record) in gaps.iter().flat_map(|gap| records.iter().map(move |record| (gap, record))) {
                    let rarity = if self.is_in_base_case(gap.node()) { Common } else { Rare };
                    self.fill(gap, &format!("{list}.{method}({record})"), Topic::Copy, rarity);
                }
            }
        }
    }

    /// In Python and JavaScript, a count, a list or a board that is changed and never begun.
    fn missing_definitions(&mut self) {
        let syntax = self.syntax;
        if !syntax.language.is_script() {
            return;
        }
        let mut definitions: BTreeSet<(&str, String)> = BTreeSet::new();
        for change in syntax.nodes() {
            if let Some((count, _)) = syntax.step(change) {
                definitions.insert((syntax.text_of(count), "0".to_owned()));
            }
            definitions.extend(self.array_for(change));
        }
        let set = if self.is_python() { "set()" } else { "new Set()" };
        for list in self.filled_lists() {
            definitions.extend(["[]", set].map(|empty| (list, empty.to_owned())));
        }
        definitions.retain(|(name, _)| !self.is_ever_set(name));

        let declare = if self.is_python() { "" } else { "let " };
        let scopes = syntax.functions().map(|function| function.body).chain([syntax.root()]);
        for start in scopes.filter_map(|scope| Gap::all(syntax, scope).first().copied()) {
            for (name, value) in &definitions {
                self.fill(start, &format!("{declare}{name} = {value}"), Topic::Value, Usual);
            }
        }
    }

    /// The array that an assignment in a loop is to, and one as long as that loop with nothing but such values in it.
    fn array_for(&self, change: Node) -> Option<(&'a str, String)> {
        let syntax = self.syntax;
        let cell = subscript(assigned(change)?)?;
        let size = syntax.text_of(LoopHead::of(syntax, ancestors(change).find(|&node| is_loop(node))?)?.bound?);
        let value = field(change, &["right"]).filter(|value| value.kind() != "identifier");
        let value = value.map_or("-1", |value| syntax.text_of(value));
        let array = match (self.is_python(), cell.indices.len()) {
            (true, 1) => format!("[{value}] * {size}"),
            (true, _) => format!("[[{value}] * {size} for _ in range({size})]"),
            (false, 1) => format!("Array({size}).fill({value})"),
            (false, _) => format!("Array.from({{ length: {size} }}, () => Array({size}).fill({value}))"),
        };
        Some((syntax.text_of(cell.array), array))
    }

    /// A variable that a `while` tests, and that is set or moved on for another loop and not for this one.
    fn missing_starts(&mut self, the_loop: Node) {
        let syntax = self.syntax;
        let (Some(condition), Some(block)) = (field(the_loop, &["condition"]), the_loop.parent()) else { return };
        let is_tested = |target: Node| descendants(target).any(|it| syntax.mentions(condition, syntax.text_of(it)));
        let neighbours = children(block).into_iter().filter(|it| it.kind() == "expression_statement");
        let own_steps = descendants(the_loop).filter(|&node| is_statement(node) && syntax.step(bare(node)).is_some());
        let is_of_cell = |statement: &Node| assigned(bare(*statement)).and_then(subscript).is_some();
        for start in neighbours.chain(own_steps.filter(is_of_cell)).map(bare) {
            if assigned(start).is_some_and(is_tested) {
                let text = syntax.text_of(start);
                self.fill(Gap::Before(the_loop), text, Topic::LoopRange, Unusual);
                // The other diagonal starts on the other side.
                for (side, other_side) in [("- 1", "+ 1"), ("+ 1", "- 1")] {
                    if let Some(rest) = text.strip_suffix(side) {
                        self.fill(Gap::Before(the_loop), &format!("{rest}{other_side}"), Topic::LoopRange, Unusual);
                    }
                }
            }
        }
    }

    /// A variable that a `while` tests, and that its body forgets to move on, or back.
    fn missing_steps(&mut self, the_loop: Node) {
        let syntax = self.syntax;
        let (Some(condition), Some(body)) = (field(the_loop, &["condition"]), field(the_loop, &["body"])) else {
            return;
        };
        let comparisons = descendants(condition).filter_map(operation).filter(|it| it.compares());
        for variable in comparisons.map(|it| syntax.text_of(it.left)) {
            let steps = descendants(body).filter_map(|node| syntax.step(node));
            let headings: Vec<Heading> =
                steps.filter(|&(it, _)| syntax.text_of(it) == variable).map(|(_, heading)| heading).collect();
            // Only a search goes both ways, and it has loops of its own.
            let is_search = descendants(body).any(is_loop);
            for gap in Gap::all(syntax, body).into_iter().rev() {
                let is_wanted = match is_search {
                    true => gap.is_hole() || is_under_an_if(gap),
                    false => headings.is_empty() && !is_under_an_if(gap),
                };
                for heading in [Heading::Up, Heading::Down] {
                    if gap.is_hole() || is_wanted && !headings.contains(&heading) {
                        self.fill(gap, &self.stepped(variable, heading), Topic::LoopRange, Usual);
                    }
                }
            }
        }
    }
}

/// Whether the nearest thing around a gap is an `if`, and not a loop.
fn is_under_an_if(gap: Gap) -> bool {
    let nearest = ancestors(gap.node()).find(|&node| is_loop(node) || node.kind() == "if_statement");
    nearest.is_some_and(|node| !is_loop(node))
}
