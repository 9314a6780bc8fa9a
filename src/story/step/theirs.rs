//! The steps of a student's recorded search.

use std::sync::Arc;

use super::{
    Call, Doing, Ending, Facts, Figure, Happening, Listing, Loop, Origin, Outcome, Program, Resume, Safety, Scene,
    Section, Statement, Step, Tint, Under, Value,
};
use crate::engine::board::{Attack, Square};
use crate::engine::search::Kind;
use crate::marking::program::{Cause, Examination, Fault, FaultKind, Recording};
use crate::story::playback::{Node, Playhead, Tape, When};

pub fn step(playhead: &Playhead, tape: &Tape) -> Step {
    let (examination, rules, position) = (tape.examination(), playhead.rules(), *playhead.position());
    let recording = examination.search.as_ref().ok();
    let fault = examination.fault.as_ref().filter(|fault| fault.step == tape.played());
    let line = match (fault, tape.last()) {
        (Some(fault), _) => Some(fault.line),
        (None, Some(last)) => Some(last.line),
        (None, None) => recording.map(|recording| recording.first_line).or(examination.last_line),
    };
    let printed = if playhead.is_finished() { usize::MAX } else { tape.last().map_or(0, |last| last.printed as usize) };
    let program = Program {
        examination: Arc::clone(examination),
        line: line.unwrap_or(0),
        printed,
        at_first_fault: fault.is_some(),
    };
    let facts = Facts {
        size: rules.size(),
        happening: happening(playhead),
        ending: playhead.is_finished().then_some(Ending::Solutions(playhead.counters().solutions)),
        total: None,
        question: None,
        verdict: None,
        program: Some(program),
    };
    let mut step = Step {
        counters: *playhead.counters(),
        position,
        scene: Scene::of_position(&position, &rules.puzzle),
        calls: Vec::new(),
        returned: None,
        listing: listing(examination, line),
        facts,
        tree: None,
    };
    if let Some(recording) = recording {
        step.add_calls(playhead, recording);
        step.scene.origin = Some(Square::new(recording.depth_base, recording.choice_base));
        step.scene.mark_attacked(rules, &position);
        step.mark_board();
        if let Some(fault) = fault {
            step.mark_fault(fault, recording);
        }
    }
    step
}

fn happening(playhead: &Playhead) -> Happening {
    let position = playhead.position();
    let (Some(kind), Some(square)) = (playhead.kind(), playhead.square()) else {
        let solved = Happening::Solved { index: playhead.counters().solutions, clash: position.clashes().next() };
        return if playhead.step() == 0 { Happening::Start } else { solved };
    };
    match (kind, Attack::all(square, position.queens()).next()) {
        (Kind::Place, None) => Happening::Placed { square, why: Safety::Unattacked, callee: None },
        (Kind::Place, Some(attack)) => Happening::Missed { square, attack, mistake: None },
        (Kind::Conflict, Some(attack)) => Happening::Rejected { square, attack, resume: Resume::Untold },
        (Kind::Conflict, None) => Happening::Refused { square },
        _ => Happening::Lifted { square, under: Under::Exhausted { row: square.row + 1 }, resume: Resume::Untold },
    }
}

fn listing(examination: &Examination, line: Option<u32>) -> Listing {
    let source = &examination.source;
    let statement =
        |text: &String| Statement { text: text.clone(), section: Section::Search, causes: None, faulty: false };
    let mut lines: Vec<Statement> = source.lines.iter().map(statement).collect();
    // The first moves are enough to tell which line does what, and so where a click sets which breakpoint.
    for early in examination.search.iter().flat_map(|recording| recording.moves.iter().take(2000)) {
        if let Some(statement) = index(early.line).and_then(|at| lines.get_mut(at)) {
            statement.causes.get_or_insert(early.kind);
        }
    }
    if let Some(statement) = examination.fault.as_ref().and_then(|fault| lines.get_mut(index(fault.line)?)) {
        statement.faulty = true;
    }
    let origin = Origin::Student { file: source.name.clone(), language: source.language };
    Listing { origin, lines, current: line.and_then(index), scrolled: 0, values: Vec::new() }
}

/// Where a line is in the listing, given its number in the file.
fn index(line: u32) -> Option<usize> {
    (line as usize).checked_sub(1)
}

impl Step {
    fn add_calls(&mut self, playhead: &Playhead, recording: &Recording) {
        let happening = self.facts.happening;
        let mut caller = Some(playhead.root());
        let innermost = happening.square().filter(|&square| !self.position.holds(square));
        for current in self.position.queens().chain(innermost) {
            let tried = caller.map(|caller| playhead.children(&caller)).unwrap_or_default();
            caller = tried.iter().copied().find(|node| node.when == When::OnPath);
            let outcome = |node: &Node| match node.when {
                When::Future => None,
                When::OnPath => Some((node.square?, Outcome::Standing)),
                _ => Some((node.square?, if node.refused { Outcome::Rejected } else { Outcome::Explored })),
            };
            let (variable, tries) = (recording.choice_value(current.col), tried.iter().filter_map(outcome).collect());
            let doing = Doing::Looping(Loop { variable, current, tries });
            self.calls.push(Call { name: recording.call_name(current.row), doing });
        }
        let name = recording.call_name(self.calls.len());
        match happening {
            Happening::Solved { .. } => self.calls.push(Call { name, doing: Doing::RecordingSolution }),
            Happening::Lifted { .. } => self.returned = Some(name),
            _ => {}
        }
        if let Some(square) = happening.square() {
            self.show_values(square, recording);
        }
    }

    /// Puts the depth beside the function's first line, and the choice beside the line that runs.
    fn show_values(&mut self, square: Square, recording: &Recording) {
        let values = [
            (index(recording.first_line), recording.depth_value(square.row)),
            (self.listing.current, Some(recording.choice_value(square.col))),
        ];
        self.listing.values = values.into_iter().filter_map(|(at, text)| Some((at?, Value::Variable(text?)))).collect();
    }

    /// Draws what the move itself does not show of a fault: the square that was left out, or the likely culprit.
    fn mark_fault(&mut self, fault: &Fault, recording: &Recording) {
        let square = fault.square();
        match fault.kind {
            FaultKind::AcceptedAttacked(_) | FaultKind::RejectedSafe => {}
            FaultKind::Repeated => self.scene.tile_mut(square).framed = true,
            FaultKind::SkippedSafe => {
                self.scene.calm();
                self.scene.set(square, Tint::Cursor, Figure::Query);
                self.scene.point_at(square);
                self.listing.values.clear();
            }
            FaultKind::PastTheBoard => {
                self.scene.calm();
                self.scene.focus = Some(square);
                self.show_values(square, recording);
            }
        }
        if let Some(Cause::NotUndone(by)) = fault.cause
            && let Some(line) = by.line_to(square)
        {
            self.scene.draw_attack(Attack { by, line }, square);
            self.scene.set(by, Tint::Lifted, Figure::Lift);
        }
    }
}

impl Recording {
    /// `solve(row=2)`, in the program's own names.
    pub fn call_name(&self, depth: usize) -> String {
        match &self.names.depth {
            Some(parameter) => format!("{}({parameter}={})", self.names.function, depth + self.depth_base),
            None => format!("{}()", self.names.function),
        }
    }

    fn depth_value(&self, depth: usize) -> Option<String> {
        Some(format!("{} = {}", self.names.depth.as_ref()?, depth + self.depth_base))
    }

    /// `col = 3`.
    pub fn choice_value(&self, choice: usize) -> String {
        format!("{} = {}", self.names.choice, choice + self.choice_base)
    }
}
