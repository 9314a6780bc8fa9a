//! The steps of a student's recorded search.

use unicode_width::UnicodeWidthStr;

use super::{
    Call, CallState, Closeup, Conclusion, Facts, Figure, Happening, Listing, Loop, Narration, Origin, Resume, Safety,
    Scene, Section, Statement, Step, Tint, TryResult, Under,
};
use crate::engine::board::{Attack, Square};
use crate::engine::search::Kind;
use crate::engine::seek::Target;
use crate::marking::program::{self, Examination, Fault, FaultKind, Location, Move, Recording};
use crate::story::playback::{Node, Playhead, Replay, When};
use crate::text::i18n::Lang;

/// The student's program that takes a step.
#[derive(Clone, Debug)]
pub struct Program {
    pub replay: Replay,
    /// The line that has just run, from 1.
    pub line: u32,
    /// How many lines it has printed.
    pub printed: usize,
    pub closeup: Closeup,
}

impl Program {
    /// The first fault, if this is its step.
    fn fault(&self) -> Option<&Fault> {
        self.replay.examination().fault.as_ref().filter(|fault| fault.step == self.replay.played())
    }

    /// The call that makes this step.
    pub(super) fn call_name(&self) -> String {
        self.replay.recording().call_name(self.replay.last().map(|last| last.depth_value))
    }

    /// Whether this is the step at which what the search finds is shown beside what is printed.
    pub fn shows_lost_answer(&self) -> bool {
        self.replay.lost_answer_step() == Some(self.replay.played())
    }

    /// What is told in place of the step: the first fault at its step, and the verdict before the first.
    pub(super) fn finding(&self, lang: Lang) -> Option<Narration> {
        let examination = self.replay.examination();
        if self.closeup.told.is_some() {
            self.closeup.told.clone()
        } else if self.fault().is_some() {
            let cause = self.closeup.stale.clone().or_else(|| examination.cause_sentence(lang));
            let detail = [self.closeup.unreached.clone(), cause, examination.run_sentence(lang)];
            let detail = detail.into_iter().flatten().collect::<Vec<_>>().join(lang.program_sentence_gap());
            let badge =
                if examination.blamed_fault().is_some() { lang.badge_first_fault() } else { lang.badge_remark() };
            Some(Narration::new("!", badge, Tint::Conflict, examination.fault_sentence(lang)?, detail))
        } else if self.replay.played() == 0 || self.shows_lost_answer() {
            Some(verdict(examination, lang))
        } else {
            None
        }
    }

    /// What the run has come to, for its last step.
    pub(super) fn ending(&self, lang: Lang) -> String {
        let recording = self.replay.recording();
        if recording.is_cut {
            return lang.recording_ends().to_owned();
        }
        let trouble = self.replay.examination().run_sentence(lang);
        trouble.unwrap_or_else(|| lang.program_ends(recording.count(Kind::Solution).into()))
    }
}

/// Whether a program is right, and why not.
pub fn verdict(examination: &Examination, lang: Lang) -> Narration {
    let mut sentences = examination.sentences(lang).into_iter();
    let headline = sentences.next().unwrap_or_default();
    let rest = sentences.collect::<Vec<_>>().join(lang.program_sentence_gap());
    let (mark, badge, tint) = match examination.outcome {
        program::Outcome::Pass if examination.remark_words(lang).is_empty() => ("✓", lang.badge_passes(), Tint::Placed),
        program::Outcome::Pass => ("✓", lang.badge_passes_with_remark(), Tint::Cursor),
        program::Outcome::Fail => ("✗", lang.badge_fails(), Tint::Conflict),
        program::Outcome::Unsure => ("?", lang.badge_unsure(), Tint::Cursor),
    };
    Narration::new(mark, badge, tint, headline, rest)
}

pub fn step(playhead: &Playhead, replay: &Replay) -> Step {
    let examination = replay.examination();
    let recording = replay.recording();
    let rules = playhead.rules();
    let position = *playhead.position();
    let fault = examination.fault.as_ref().filter(|fault| fault.step == replay.played());
    let line = match (fault, replay.last()) {
        (Some(fault), _) => fault.line,
        (None, Some(last)) => last.line,
        (None, None) => recording.first_line,
    };
    let printed =
        if playhead.is_finished() { usize::MAX } else { replay.last().map_or(0, |last| last.printed as usize) };
    let facts = Facts {
        size: rules.size(),
        axes: playhead.axes(),
        happening: happening(playhead),
        ending: playhead.is_finished().then_some(Conclusion::Solutions(playhead.counters().solutions)),
        total: None,
        question: None,
        verdict: None,
        program: Some(Program { replay: replay.clone(), line, printed, closeup: Closeup::default() }),
    };
    let mut step = Step {
        counters: *playhead.counters(),
        position,
        scene: Scene::of_position(&position, &rules.puzzle),
        calls: Vec::new(),
        returned: None,
        name_width: recording.call_name(Some(rules.size().get() as i16)).width(),
        variable_width: recording.choice_value(rules.size().get()).width(),
        listing: Listing::of_program(examination, Some(Location { file: recording.file, line })),
        facts,
        tree: None,
    };
    step.add_calls(playhead, replay);
    step.scene.origin = playhead.axes().origin;
    step.scene.mark_attacked(rules, &position);
    step.mark_board();
    if let Some(fault) = fault {
        step.mark_fault(fault, examination.queen_not_undone());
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
    /// The file of a student's that holds a line, at that line.
    pub fn of_program(examination: &Examination, at: Option<Location>) -> Self {
        let file = at.map_or(examination.main_file(), |at| at.file);
        let source = &examination.sources[file];
        let statement =
            |text: &String| Statement { text: text.clone(), section: Section::Search, causes: None, faulty: false };
        let mut lines: Vec<Statement> = source.lines.iter().map(statement).collect();
        // The first moves are enough to tell which line does what, and so where a click sets which breakpoint.
        let recording = examination.search.iter().filter(|recording| recording.file == file);
        for early in recording.flat_map(|recording| recording.moves.iter().take(2000)) {
            if let Some(statement) = index(early.line).and_then(|at| lines.get_mut(at)) {
                statement.causes.get_or_insert(early.kind);
            }
        }
        // Once another line is known to be the one to change, none is marked until the student asks for it.
        let is_to_blame = |at: &Location| at.file == file && examination.found_mend().is_none_or(|mend| mend.at == *at);
        if let Some(statement) =
            examination.line_to_show().filter(is_to_blame).and_then(|at| lines.get_mut(index(at.line)?))
        {
            statement.faulty = true;
        }
        let origin = Origin::Student { file: source.name.clone(), language: source.language };
        Self {
            origin,
            lines,
            current: at.and_then(|at| index(at.line)),
            scrolled: 0,
            test_is_wanted: false,
            values: Vec::new(),
        }
    }
}

/// The move that tries a node's square.
fn move_of(replay: &Replay, node: &Node) -> Option<Move> {
    let Target::Step(step) = node.target else { return None };
    replay.moves().get((step as usize).checked_sub(1)?).copied()
}

/// Where a line is in the listing, given its number in the file.
fn index(line: u32) -> Option<usize> {
    (line as usize).checked_sub(1)
}

impl Step {
    fn add_calls(&mut self, playhead: &Playhead, replay: &Replay) {
        let recording = replay.recording();
        let happening = self.facts.happening;
        let mut caller = Some(playhead.root());
        let innermost = happening.square().filter(|&square| !self.position.holds(square));
        for current in self.position.queens().chain(innermost) {
            let tried = caller.map(|caller| playhead.children(&caller)).unwrap_or_default();
            caller = tried.iter().copied().find(|node| node.when == When::OnPath);
            let outcome = |node: &Node| match node.when {
                When::Future => None,
                When::OnPath => Some((node.square?, TryResult::Standing)),
                _ => Some((node.square?, if node.refused { TryResult::Rejected } else { TryResult::Explored })),
            };
            let latest = tried.iter().rfind(|node| node.when != When::Future).and_then(|node| move_of(replay, node));
            let variable = recording.choice_value(current.col);
            let tries = tried.iter().filter_map(outcome).collect();
            let state = CallState::Looping(Loop { variable, current, tries });
            self.calls.push(Call { name: recording.call_name(latest.map(|it| it.depth_value)), state });
        }
        // A program may fill its last row with no call, and then there is none to show.
        let callee =
            replay.last().and_then(|last| last.callee_depth_value).map(|value| recording.call_name(Some(value)));
        match (happening, callee) {
            (Happening::Solved { .. }, Some(name)) => {
                self.calls.push(Call { name, state: CallState::RecordingSolution })
            }
            (Happening::Lifted { .. }, name) => self.returned = name,
            _ => {}
        }
    }

    /// Draws what the move itself does not show of a fault: the square that was left out, or the likely culprit.
    fn mark_fault(&mut self, fault: &Fault, not_undone: Option<Square>) {
        let square = fault.square();
        match fault.kind {
            FaultKind::AcceptedAttacked(_) | FaultKind::RejectedSafe => {}
            FaultKind::Repeated => self.scene.tile_mut(square).framed = true,
            FaultKind::SkippedSafe => {
                self.scene.calm();
                self.scene.set(square, Tint::Cursor, Figure::Query);
                self.scene.point_at(square);
            }
            FaultKind::PastTheBoard => {
                self.scene.calm();
                self.scene.focus = Some(square);
            }
        }
        if let Some(by) = not_undone
            && let Some(line) = by.line_to(square)
        {
            self.scene.draw_attack(Attack { by, line }, square);
            self.scene.set(by, Tint::Lifted, Figure::Lift);
        }
    }
}

impl Recording {
    /// `solve(row=2)`, in the program's own names and with the value that it really had.
    fn call_name(&self, value: Option<i16>) -> String {
        let argument = self.names.depth.as_ref().zip(value).map(|(parameter, value)| format!("{parameter}={value}"));
        let argument = argument.unwrap_or_default();
        match &self.names.function {
            Some(function) => format!("{function}({argument})"),
            None => argument,
        }
    }

    /// `col = 3`.
    pub fn choice_value(&self, choice: usize) -> String {
        format!("{} = {}", self.names.choice, choice + self.choice_base)
    }
}
