//! The steps of a student's recorded search.

use unicode_width::UnicodeWidthStr;

use super::{
    Call, Conclusion, Doing, Facts, Figure, Happening, Listing, Loop, Narration, Origin, Outcome, Resume, Safety,
    Scene, Section, Statement, Step, Tint, Under, Value,
};
use crate::engine::board::{Attack, Square};
use crate::engine::search::Kind;
use crate::marking::program::{Cause, Examination, Fault, FaultKind, Recording};
use crate::story::playback::{Node, Playhead, Tape, When};
use crate::text::i18n::Lang;

/// The student's program that takes a step.
#[derive(Clone, Debug)]
pub struct Program {
    pub tape: Tape,
    /// The line that has just run, from 1.
    pub line: u32,
    /// How many lines it has printed.
    pub printed: usize,
}

impl Program {
    /// The first fault, if this is its step.
    fn fault(&self) -> Option<&Fault> {
        self.tape.examination().fault.as_ref().filter(|fault| fault.step == self.tape.played())
    }

    pub(super) fn call_name(&self, depth: usize) -> String {
        self.tape.recording().call_name(depth)
    }

    /// What is told in place of the step: the first fault at its step, and the verdict before the first.
    pub(super) fn finding(&self, lang: Lang) -> Option<Narration> {
        let examination = self.tape.examination();
        let recording = self.tape.recording();
        if let Some(fault) = self.fault() {
            let cause = fault.cause_sentence(recording, lang).unwrap_or_default();
            let trouble = examination.run_sentence(lang).unwrap_or_default();
            let sentence = fault.sentence(recording, lang);
            let detail = lang.paragraph(&[&cause, &trouble]);
            Some(Narration::new("!", lang.badge_first_fault(), Tint::Conflict, sentence, detail))
        } else if self.tape.played() == 0 {
            Some(verdict(examination, lang))
        } else {
            None
        }
    }

    /// What the run has come to, for its last step.
    pub(super) fn ending(&self, lang: Lang) -> String {
        let recording = self.tape.recording();
        if recording.is_cut {
            return lang.recording_ends().to_owned();
        }
        let trouble = self.tape.examination().run_sentence(lang);
        trouble.unwrap_or_else(|| lang.program_ends(recording.count(Kind::Solution).into()))
    }
}

/// Whether a program is right, and why not.
pub fn verdict(examination: &Examination, lang: Lang) -> Narration {
    let headline = examination.headline(lang);
    let paragraph = examination.paragraph(lang);
    let rest = paragraph.strip_prefix(&headline).unwrap_or(&paragraph).trim_start().to_owned();
    if examination.passed() {
        Narration::new("✓", lang.badge_passes(), Tint::Placed, headline, rest)
    } else {
        Narration::new("✗", lang.badge_fails(), Tint::Conflict, headline, rest)
    }
}

pub fn step(playhead: &Playhead, tape: &Tape) -> Step {
    let examination = tape.examination();
    let recording = tape.recording();
    let rules = playhead.rules();
    let position = *playhead.position();
    let fault = examination.fault.as_ref().filter(|fault| fault.step == tape.played());
    let line = match (fault, tape.last()) {
        (Some(fault), _) => fault.line,
        (None, Some(last)) => last.line,
        (None, None) => recording.first_line,
    };
    let printed = if playhead.is_finished() { usize::MAX } else { tape.last().map_or(0, |last| last.printed as usize) };
    let facts = Facts {
        size: rules.size(),
        axes: playhead.axes(),
        happening: happening(playhead),
        ending: playhead.is_finished().then_some(Conclusion::Solutions(playhead.counters().solutions)),
        total: None,
        question: None,
        verdict: None,
        program: Some(Program { tape: tape.clone(), line, printed }),
    };
    let mut step = Step {
        counters: *playhead.counters(),
        position,
        scene: Scene::of_position(&position, &rules.puzzle),
        calls: Vec::new(),
        returned: None,
        name_width: recording.call_name(rules.size().get()).width(),
        variable_width: recording.choice_value(rules.size().get()).width(),
        listing: Listing::of_program(examination, Some(line)),
        facts,
        tree: None,
    };
    step.add_calls(playhead, recording);
    step.scene.origin = playhead.axes().origin;
    step.scene.mark_attacked(rules, &position);
    step.mark_board();
    if let Some(fault) = fault {
        step.mark_fault(fault, recording);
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

impl Listing {
    /// A student's file, at a line that is counted from 1.
    pub fn of_program(examination: &Examination, line: Option<u32>) -> Self {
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
        Self { origin, lines, current: line.and_then(index), scrolled: 0, test_is_wanted: false, values: Vec::new() }
    }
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
            let variable = recording.choice_value(current.col);
            let tries = tried.iter().filter_map(outcome).collect();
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
