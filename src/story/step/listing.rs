//! The program at a step: its lines, the one that has just run, and the values that it ran with.

use super::Step;
use super::lines::{LineAction, LineRun};
use crate::engine::board::{Line, Rules, Strategy};
use crate::engine::search::Kind;
use crate::story::calls::{argument, call_name};
use crate::story::flags::Flag;
use crate::story::happening::Happening;
use crate::text::notation::{Code, CodeLine};

#[derive(Clone, Debug, Default)]
pub struct Listing {
    /// The name of a student's file. Our own programs have none.
    pub file: Option<String>,
    /// For a student's file, one that has the same comments.
    pub language: Code,
    /// The search, and then the function that it calls.
    pub lines: Vec<Statement>,
    pub current: Option<usize>,
    /// The middle of the view is so many lines above the current one, going round from the top to the end.
    pub scrolled: usize,
    /// The user has asked for the helper, which is otherwise shown only where there is room to spare.
    pub helper_is_wanted: bool,
    /// What to show beside some of the lines.
    pub values: Vec<(usize, Value)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Statement {
    pub text: String,
    pub section: Section,
    pub causes: Option<Kind>,
    pub faulty: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    Search,
    /// The function that the search calls to test a square, or to set its flags.
    Helper,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    /// `row = 3`.
    Variable(String),
    /// The outcome of a test that is true when things are bad, and of one that is true when they are good.
    Trouble(bool),
    Success(bool),
    /// With the name of the call that is made, and of the one that waits on this line.
    Calls(String),
    Waits(String),
    /// The line has called the helper, which is running.
    InHelper,
    BackHere,
    Returned,
    LoopEnd,
    Solution,
}

impl Listing {
    /// Our own program, at the line that has `run`. Unless it is followed `by_lines`, that stands for the whole step.
    pub(super) fn of(rules: &Rules, language: Code, step: &Step, run: Option<LineRun>, by_lines: bool) -> Self {
        let helpers: &[&str] = match rules.strategy {
            _ if step.flags.is_some() => &["mark"],
            Strategy::Plain => &["attacked"],
            _ if rules.mistake.is_some() => &["open", "attacked"],
            _ => &["open"],
        };
        let program = language.program(rules, step.facts.version);
        let mut shown: Vec<&CodeLine> = Vec::new();
        let mut listing = Self { language, ..Self::default() };
        for &function in ["solve"].iter().chain(helpers) {
            let mut indent = None;
            for line in program.iter().filter(|line| line.is(function)) {
                let indent = *indent.get_or_insert(line.text.len() - line.text.trim_start().len());
                shown.push(line);
                listing.lines.push(Statement {
                    text: line.text[indent..].to_owned(),
                    section: if function == "solve" { Section::Search } else { Section::Helper },
                    causes: causes(line),
                    faulty: line.is_faulty(),
                });
            }
        }
        let Some(run) = run.filter(|run| run.calls > 0) else { return listing };
        let find = |tag: &str| shown.iter().position(|line| line.is(tag));
        listing.current = find(run.action.tag());
        let values = values(rules, step, run, by_lines).into_iter();
        listing.values = values.filter_map(|(tag, value)| Some((find(tag)?, value))).collect();
        listing
    }

    /// The numbers of the lines of one section, from 0.
    pub fn section(&self, section: Section) -> Vec<usize> {
        (0..self.lines.len()).filter(|&at| self.lines[at].section == section).collect()
    }

    /// Of several values for a line, the last.
    pub fn value(&self, line: usize) -> Option<&Value> {
        self.values.iter().rfind(|(at, _)| *at == line).map(|(_, value)| value)
    }
}

/// The kind of event that a line makes.
fn causes(line: &CodeLine) -> Option<Kind> {
    let tags = [
        ("place", Kind::Place),
        ("test", Kind::Conflict),
        ("cols", Kind::Conflict),
        ("sums", Kind::Conflict),
        ("diffs", Kind::Conflict),
        ("undo", Kind::Backtrack),
        ("record", Kind::Solution),
        ("dead-end", Kind::DeadEnd),
    ];
    tags.into_iter().find(|(tag, _)| line.is(tag)).map(|(_, kind)| kind)
}

/// The values that stand beside the lines, by their tags.
fn values(rules: &Rules, step: &Step, run: LineRun, by_lines: bool) -> Vec<(&'static str, Value)> {
    let square = run.square();
    let [_, sum, difference] = Flag::of(square, rules.size());
    let mut values = vec![("head", Value::Variable(format!("row = {}", run.row)))];
    values.extend(run.col.map(|col| ("loop", Value::Variable(format!("col = {col}")))));
    if let Some(caller) = run.calls.checked_sub(2).and_then(|at| step.stack.calls.get(at)) {
        values.push(("recurse", Value::Waits(caller.name.clone())));
    }
    if run.col.is_some()
        && !matches!(
            run.action,
            LineAction::FirstTurn | LineAction::NextTurn | LineAction::Blocked(_) | LineAction::LoopEnd
        )
    {
        values.push(("sum", Value::Variable(format!("s = {}", sum.index))));
        if run.action != LineAction::Sum {
            values.push(("difference", Value::Variable(format!("d = {}", difference.index))));
        }
    }
    if run.action.is_in_test() {
        values.push(("test", Value::InHelper));
    }
    let own = run.action.tag();
    match run.action {
        LineAction::BaseCase(is_met) => values.push((own, Value::Success(is_met))),
        LineAction::Record => values.push((own, Value::Solution)),
        LineAction::DeadEnd(outcome)
        | LineAction::Blocked(outcome)
        | LineAction::Test(outcome)
        | LineAction::TestFlag(_, outcome) => values.push((own, Value::Trouble(outcome))),
        LineAction::SameColumn(_, outcome) | LineAction::SameDiagonal(_, outcome) => {
            values.push((own, Value::Trouble(outcome)))
        }
        LineAction::Continue => values.push(("test", Value::Trouble(true))),
        LineAction::Place if !by_lines => {
            values.push(("test", Value::Trouble(false)));
            values.push(("recurse", Value::Calls(call_name(argument(rules, &step.facts.position)))));
        }
        LineAction::Recurse(callee) => values.push((own, Value::Calls(call_name(callee)))),
        LineAction::Return(_) => values.push((own, Value::BackHere)),
        LineAction::ClearFlags | LineAction::Undo => values.push(("recurse", Value::Returned)),
        LineAction::LoopEnd => values.push((own, Value::LoopEnd)),
        _ => {}
    }
    let compared = match (run.action, step.facts.happening) {
        (
            LineAction::Compare(queen)
            | LineAction::SameColumn(queen, _)
            | LineAction::SameDiagonal(queen, _)
            | LineAction::Hit(queen),
            _,
        ) => queen,
        (LineAction::Test(true), Happening::Conflict { attack, .. }) => {
            values.push((
                if attack.line == Line::Column { "same-column" } else { "same-diagonal" },
                Value::Trouble(true),
            ));
            attack.by
        }
        _ => return values,
    };
    values.push(("each", Value::Variable(format!("({}, {})", compared.row, compared.col))));
    values
}
