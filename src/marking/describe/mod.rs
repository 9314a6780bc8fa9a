//! What the marker knows of a student's program, added to a step of its recorded search.

mod hints;
mod inspect;
mod listing;
mod values;

pub use hints::hint;
pub use inspect::{Findings, Inspector, snapshots_of_step, steps_to_inspect};
pub use listing::listing;

use crate::engine::board::{Attack, Square};
use crate::engine::search::Kind;
use crate::marking::program::{Examination, Fault, FaultKind, Location, Outcome, RunEnd};
use crate::screens::app::{Command, Scope};
use crate::story::happening::Happening;
use crate::story::options::Screen;
use crate::story::playback::{Recording, Replay};
use crate::story::scene::{Figure, Scene, Tint};
use crate::story::step::{LostAnswer, Narration, ProgramFocus, Step};
use crate::text::i18n::Lang;

/// The search at step 0; `None` for a program that could not be followed.
pub fn replay(examination: &Examination) -> Option<Replay> {
    let recording = examination.search.as_ref().ok()?;
    let first_fault = examination.fault.as_ref().map(|fault| fault.step).or_else(|| lost_answer_step(examination));
    Some(Replay::new(recording.clone(), first_fault.map(|step| step as u64), examination.found as u64))
}

/// Where the search is right and its answer is not, the step that finds the first solution.
fn lost_answer_step(examination: &Examination) -> Option<usize> {
    if examination.outcome != Outcome::Fail || examination.run != RunEnd::Ok || examination.fault.is_some() {
        return None;
    }
    let moves = &examination.search.as_ref().ok()?.moves;
    moves.iter().position(|it| it.kind == Kind::Solution).map(|at| at + 1)
}

/// Adds the code, the marks of a fault, and what is told. `inspect` may add to the first two.
pub fn describe(
    step: &mut Step,
    examination: &Examination,
    replay: &Replay,
    lang: Lang,
    inspect: impl FnOnce(&mut Step) -> Findings,
) {
    let Some(mut program) = step.facts.program.take() else { return };
    let fault = examination.fault.as_ref().filter(|fault| fault.step == replay.played());
    if let Some(fault) = fault {
        program.line = fault.line;
        mark_fault(&mut step.scene, fault, examination.queen_not_undone());
    }
    step.listing = listing(examination, Some(Location { file: examination.main_file(), line: program.line }));
    let findings = inspect(step);

    if findings.told.is_some() {
        program.told = findings.told;
    } else if lost_answer_step(examination) == Some(replay.played()) {
        program.told = Some(verdict(examination, lang));
        program.focus = ProgramFocus::LostAnswer(lost_answer(examination, replay.recording()));
    } else {
        if fault.is_some() {
            program.told = tell_fault(examination, &findings, lang);
        } else if replay.played() == 0 {
            program.told = Some(verdict(examination, lang));
        }
        if matches!(step.facts.happening, Happening::Solved { .. }) || step.facts.ending.is_some() {
            program.focus = ProgramFocus::Output;
        }
    }
    if step.facts.ending.is_some() {
        program.ending = ending(examination, replay.recording(), lang);
    }
    program.values = findings.values;
    step.facts.program = Some(program);
}

fn tell_fault(examination: &Examination, findings: &Findings, lang: Lang) -> Option<Narration> {
    let cause = findings.stale.clone().or_else(|| examination.cause_sentence(lang));
    let detail = [findings.unreached.clone(), cause, examination.run_sentence(lang)];
    let detail = detail.into_iter().flatten().collect::<Vec<_>>().join(lang.program_sentence_gap());
    let badge = if examination.blamed_fault().is_some() { lang.badge_first_fault() } else { lang.badge_remark() };
    Some(Narration::new("!", badge, Tint::Conflict, examination.fault_sentence(lang)?, detail))
}

/// What the run has come to, for its last step.
fn ending(examination: &Examination, recording: &Recording, lang: Lang) -> String {
    if recording.is_cut {
        return lang.recording_ends().to_owned();
    }
    examination.run_sentence(lang).unwrap_or_else(|| lang.program_ends(recording.count(Kind::Solution).into()))
}

/// Whether a program is right, and why not.
pub fn verdict(examination: &Examination, lang: Lang) -> Narration {
    let mut sentences = examination.sentences(lang).into_iter();
    let headline = sentences.next().unwrap_or_default();
    let rest = sentences.collect::<Vec<_>>().join(lang.program_sentence_gap());
    let (mark, badge, tint) = match examination.outcome {
        Outcome::Pass if examination.remark_words(lang).is_empty() => ("✓", lang.badge_passes(), Tint::Placed),
        Outcome::Pass => ("✓", lang.badge_passes_with_remark(), Tint::Cursor),
        Outcome::Fail => ("✗", lang.badge_fails(), Tint::Conflict),
        Outcome::Unsure => ("?", lang.badge_unsure(), Tint::Cursor),
    };
    Narration::new(mark, badge, tint, headline, rest)
}

fn lost_answer(examination: &Examination, recording: &Recording) -> LostAnswer {
    /// More boards than any pane has rows for.
    const MOST: usize = 400;
    let mut path: Vec<String> = Vec::new();
    let mut found = Vec::new();
    for next in &recording.moves {
        match next.kind {
            Kind::Solution if found.len() == MOST => break,
            Kind::Solution => found.push(path.join(" ")),
            Kind::Place => {
                path.truncate(next.square().row);
                path.push((next.square().col + recording.choice_base).to_string());
            }
            _ => {}
        }
    }
    let right_lines = examination.judgement.first_wrong_line.map_or(0, |line| line.saturating_sub(1));
    LostAnswer { found, count: recording.count(Kind::Solution), right_lines }
}

/// Draws what the move itself does not show of a fault: the square that was left out, or the likely culprit.
fn mark_fault(scene: &mut Scene, fault: &Fault, not_undone: Option<Square>) {
    let square = fault.square();
    match fault.kind {
        FaultKind::AcceptedAttacked(_) | FaultKind::RejectedSafe => {}
        FaultKind::Repeated => scene.tile_mut(square).framed = true,
        FaultKind::SkippedSafe => {
            scene.calm();
            scene.set(square, Tint::Cursor, Figure::Query);
            scene.point_at(square);
        }
        FaultKind::PastTheBoard => {
            scene.calm();
            scene.focus = Some(square);
        }
    }
    if let Some(by) = not_undone
        && let Some(line) = by.line_to(square)
    {
        scene.draw_attack(Attack { by, line }, square);
        scene.set(by, Tint::Lifted, Figure::Lift);
    }
}

/// The name of a key, for a sentence that mentions it.
fn key(command: Command) -> String {
    Scope::Screen(Screen::Search).key(command)
}
