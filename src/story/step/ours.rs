//! The steps of our own machine.

use super::{
    Call, CallState, Callee, Conclusion, Facts, Happening, Listing, Loop, Origin, Resume, Safety, Scene, Section,
    Statement, Step, TryResult, Under, Value,
};
use crate::engine::board::{Attack, Axes, Line, Position, Rules, Square, Strategy};
use crate::engine::search::{Event, Kind, Level, Machine};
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
        let mut step = Self {
            counters: *machine.counters(),
            position: *machine.position(),
            scene: Scene::of_position(machine.position(), &machine.rules().puzzle),
            calls,
            returned,
            name_width: format!("solve({n}) ").len(),
            variable_width: format!("col = {n}").len(),
            listing: listing(machine, language),
            facts,
            tree: None,
        };
        step.scene.mark_attacked(machine.rules(), machine.position());
        step.mark_board();
        step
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
            happening: happening(machine),
            ending,
            total: None,
            question: None,
            verdict: None,
            program: None,
        }
    }
}

fn happening(machine: &Machine) -> Happening {
    let rules = machine.rules();
    let position = machine.position();
    let Some(event) = machine.event() else { return Happening::Start };
    match event {
        Event::Place { square } => match (rules.mistake, Attack::all(square, position.queens()).next()) {
            (mistake, Some(attack)) => Happening::Missed { square, attack, mistake },
            _ => Happening::Placed { square, why: safety(rules, position, square), callee: callee(machine) },
        },
        Event::Conflict { square, by, line } => {
            Happening::Rejected { square, attack: Attack { by, line }, resume: resume(machine, square) }
        }
        Event::Backtrack { square } => {
            Happening::Lifted { square, under: under(rules, &position.with(square)), resume: resume(machine, square) }
        }
        Event::Solution { index } => Happening::Solved { index, clash: position.clashes().next() },
        Event::DeadEnd { row } => Happening::DeadEnd { row },
    }
}

fn safety(rules: &Rules, position: &Position, queen: Square) -> Safety {
    if rules.strategy != Strategy::Plain {
        let mut before = *position;
        before.lift(queen.row);
        let crossed = |row: usize| rules.open(row, &before).without(rules.open(row, position)).len();
        Safety::CrossesOut(position.empty_rows().map(crossed).sum())
    } else if position.queens().count() == 1 {
        Safety::FirstQueen
    } else {
        Safety::Unattacked
    }
}

fn callee(machine: &Machine) -> Option<Callee> {
    match machine.level() {
        Level::Solution => Some(Callee::FullBoard),
        Level::DeadEnd { .. } => None,
        Level::Loop { row, columns } if machine.rules().strategy == Strategy::Fewest => {
            Some(Callee::Tightest { row, open: columns.len() })
        }
        Level::Loop { row, .. } => Some(Callee::Row(row)),
    }
}

fn under(rules: &Rules, position: &Position) -> Under {
    match Level::of(rules, position) {
        Level::Solution => Under::Solution,
        Level::DeadEnd { row } => Under::DeadEnd { row },
        Level::Loop { row, .. } if rules.open(row, position).is_empty() => Under::NothingSafe { row },
        Level::Loop { row, .. } => Under::Exhausted { row },
    }
}

fn resume(machine: &Machine, after: Square) -> Resume {
    match machine.level() {
        Level::Loop { columns, .. } => columns.right_of(after.col).next().map_or(Resume::Over, Resume::At),
        Level::Solution | Level::DeadEnd { .. } => Resume::Over,
    }
}

/// The argument of the call that is given this board.
fn argument(rules: &Rules, position: &Position) -> usize {
    match Level::of(rules, position) {
        Level::Solution => position.size().get(),
        Level::DeadEnd { .. } if rules.strategy == Strategy::Forward => position.empty_rows().next().unwrap_or(0),
        Level::DeadEnd { row } | Level::Loop { row, .. } => row,
    }
}

fn call_name(rules: &Rules, position: &Position) -> String {
    format!("solve({})", argument(rules, position))
}

fn calls(machine: &Machine) -> Vec<Call> {
    let rules = machine.rules();
    let mut calls = Vec::new();
    let mut given = *rules.puzzle.pins();
    for &queen in machine.path() {
        calls.push(Call { name: call_name(rules, &given), state: looping(rules, &given, queen, true) });
        given.put(queen);
    }
    let innermost = match machine.event() {
        None | Some(Event::Place { .. }) => return calls,
        Some(Event::Conflict { square, .. } | Event::Backtrack { square }) => looping(rules, &given, square, false),
        Some(Event::Solution { .. }) => CallState::RecordingSolution,
        Some(Event::DeadEnd { .. }) => CallState::GivingUp,
    };
    calls.push(Call { name: call_name(rules, &given), state: innermost });
    calls
}

/// The loop of the call that is `given` a board, when it has come to `current`.
fn looping(rules: &Rules, given: &Position, current: Square, standing: bool) -> CallState {
    let Level::Loop { row, columns } = Level::of(rules, given) else { return CallState::GivingUp };
    let open = rules.open(row, given);
    let outcome = |col: usize| match col {
        _ if col == current.col && standing => TryResult::Standing,
        _ if open.contains(col) => TryResult::Explored,
        _ => TryResult::Rejected,
    };
    let tries =
        columns.take_while(|&col| col <= current.col).map(|col| (Square::new(row, col), outcome(col))).collect();
    CallState::Looping(Loop { variable: format!("col = {}", current.col), current, tries })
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
    Listing { origin: Origin::Ours(language), lines, current, scrolled: 0, test_is_wanted: false, values }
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
