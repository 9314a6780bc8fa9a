//! The steps of a recorded search. What is known of the program behind it is for the marker to add.

use unicode_width::UnicodeWidthStr;

use super::{Conclusion, Facts, Listing, ProgramStep, Step};
use crate::engine::board::Attack;
use crate::engine::search::Kind;
use crate::engine::seek::Target;
use crate::story::calls::{Call, CallState, Loop, TryResult};
use crate::story::happening::{Happening, Resume, Safety, Under};
use crate::story::playback::{Move, Node, Playhead, Replay, When};
use crate::story::scene::Scene;

pub fn step(playhead: &Playhead, replay: &Replay) -> Step {
    let recording = replay.recording();
    let rules = playhead.rules();
    let position = *playhead.position();
    let happening = happening(playhead);
    let program = ProgramStep {
        size: rules.size(),
        line: replay.last().map_or(recording.first_line, |last| last.line),
        call: recording.call_name(replay.last().map(|last| last.depth_value)),
        printed: if playhead.is_finished() {
            usize::MAX
        } else {
            replay.last().map_or(0, |last| last.printed as usize)
        },
        ..ProgramStep::default()
    };
    let facts = Facts {
        size: rules.size(),
        axes: playhead.axes(),
        happening,
        ending: playhead.is_finished().then_some(Conclusion::Solutions(playhead.counters().solutions)),
        total: None,
        question: None,
        verdict: None,
        program: Some(program),
    };
    let mut step = Step {
        counters: *playhead.counters(),
        position,
        scene: Scene::empty(rules.size()),
        calls: Vec::new(),
        returned: None,
        name_width: recording.call_name(Some(rules.size().get() as i16)).width(),
        variable_width: recording.choice_value(rules.size().get()).width(),
        listing: Listing::default(),
        facts,
        tree: None,
    };
    step.add_calls(playhead, replay);
    step.scene = Scene::of_step(rules, &position, happening, &step.calls);
    step.scene.origin = playhead.axes().origin;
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

/// The move that tries a node's square.
fn move_of(replay: &Replay, node: &Node) -> Option<Move> {
    let Target::Step(step) = node.target else { return None };
    replay.moves().get((step as usize).checked_sub(1)?).copied()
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
}
