//! The steps of our own machine.

use super::{Conclusion, Facts, Listing, Section, Statement, Step, Value};
use crate::engine::board::{Axes, Line};
use crate::engine::search::{Event, Kind, Machine};
use crate::story::calls::{argument, call_name, calls};
use crate::story::happening::Happening;
use crate::story::scene::Scene;
use crate::text::notation::{Code, CodeLine};

impl Step {
    /// The machine's step, with the program in `language`.
    pub fn of(machine: &Machine, language: Code) -> Self {
        let facts = Facts::of(machine);
        let calls = calls(machine);
        let returned = match machine.event() {
            Some(Event::Backtrack { square }) => Some(call_name(machine.rules(), &machine.position().with(square))),
            _ => None,
        };
        let n = machine.rules().size().get();
        Self {
            counters: *machine.counters(),
            position: *machine.position(),
            scene: Scene::of_step(machine.rules(), machine.position(), facts.happening, &calls),
            calls,
            returned,
            name_width: format!("solve({n}) ").len(),
            variable_width: format!("col = {n}").len(),
            listing: listing(machine, language),
            facts,
            tree: None,
        }
    }
}

impl Facts {
    pub fn of(machine: &Machine) -> Self {
        let rules = machine.rules();
        let ending = match machine.counters().solutions {
            _ if !machine.is_finished() => None,
            0 if rules.puzzle.is_open() => Some(Conclusion::Unsolvable),
            0 => Some(Conclusion::UnsolvableAsPinned),
            found if rules.mistake.is_some() => Some(Conclusion::Boards(found)),
            found => Some(Conclusion::Solutions(found)),
        };
        Self {
            size: rules.size(),
            axes: Axes::default(),
            happening: Happening::of(machine),
            ending,
            total: None,
            question: None,
            verdict: None,
            program: None,
        }
    }
}

/// The tag of the line that causes each kind of event.
const fn tag(kind: Kind) -> &'static str {
    match kind {
        Kind::Place => "place",
        Kind::Conflict => "conflict",
        Kind::Backtrack => "backtrack",
        Kind::Solution => "solution",
        Kind::DeadEnd => "dead-end",
    }
}

fn listing(machine: &Machine, language: Code) -> Listing {
    let rules = machine.rules();
    let kind = machine.event().map(Kind::of);
    let mut lines = Vec::new();
    let mut values = Vec::new();
    for (section, name) in [(Section::Search, "solve"), (Section::SafetyTest, "test")] {
        for line in language.program(rules).filter(|line| line.is(name)) {
            values.extend(value(machine, &line).map(|value| (lines.len(), value)));
            lines.push(Statement {
                text: line.text.to_owned(),
                section,
                causes: Kind::ALL.into_iter().find(|&kind| line.is(tag(kind))),
                faulty: rules.mistake.is_some_and(|mistake| line.is(mistake.name())),
            });
        }
    }
    let current = lines.iter().position(|line| kind.is_some() && line.causes == kind);
    Listing { language, lines, current, values, ..Listing::default() }
}

/// At a conflict, the distances from the attacker, and the line of the safety test that has seen her.
fn value_in_test(event: Event, code: &CodeLine) -> Option<Value> {
    let Event::Conflict { square, by, line } = event else { return None };
    let dr = square.row as isize - by.row as isize;
    let dc = square.col as isize - by.col as isize;
    let deciding_tags: &[&str] =
        if line == Line::Column { &["column"] } else { &["diagonal", "one-diagonal", "previous-row"] };
    match (code.is("dr"), code.is("dc")) {
        (true, true) => Some(Value::Variable(format!("dr = {dr}, dc = {dc}"))),
        (true, false) => Some(Value::Variable(format!("dr = {dr}"))),
        (false, true) => Some(Value::Variable(format!("dc = {dc}"))),
        (false, false) => deciding_tags.iter().any(|tag| code.is(tag)).then_some(Value::Trouble(true)),
    }
}

fn value(machine: &Machine, line: &CodeLine) -> Option<Value> {
    let rules = machine.rules();
    let position = machine.position();
    let event = machine.event()?;
    if line.is("test") {
        return value_in_test(event, line);
    }
    Some(match Kind::of(event) {
        _ if line.is("call") => {
            let row = event.square().map_or_else(|| argument(rules, position), |square| square.row);
            Value::Variable(format!("row = {row}"))
        }
        _ if line.is("loop") => Value::Variable(format!("col = {}", event.square()?.col)),
        Kind::Conflict if line.is("conflict") => Value::Trouble(true),
        Kind::Place if line.is("conflict") => Value::Trouble(false),
        Kind::Place if line.is("recurse") => Value::Calls(call_name(rules, position)),
        Kind::DeadEnd if line.is("dead-end") => Value::Trouble(true),
        Kind::Backtrack if line.is("recurse") => Value::Returned,
        Kind::Solution if line.is("solution") => Value::Solution,
        _ => return None,
    })
}
