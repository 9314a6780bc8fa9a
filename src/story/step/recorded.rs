//! The steps of a recorded search. What is known of a student's program behind it is for the marker to add.

use super::{Conclusion, Facts, Listing, ProgramStep, Step};
use crate::engine::board::{Attack, Square};
use crate::engine::search::Kind;
use crate::engine::seek::Target;
use crate::story::calls::{Call, CallState, Loop, Stack, TryResult, argument, call_name};
use crate::story::happening::{Happening, Resume, Under};
use crate::story::playback::{Move, Node, Playhead, Replay, When};
use crate::story::scene::Scene;

pub fn step(playhead: &Playhead, replay: &Replay) -> Step {
    let recording = replay.recording();
    let rules = playhead.rules();
    let position = playhead.position();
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
        ending: playhead.is_finished().then_some(Conclusion::Solutions(playhead.counters().solutions)),
        program: Some(program),
        ..Facts::new(*position, playhead.axes(), happening)
    };
    let stack = stack(playhead, replay);
    let mut scene = Scene::of_calls(rules, position, &stack);
    scene.show(happening, position);
    scene.origin = playhead.axes().origin;
    Step {
        counters: *playhead.counters(),
        strategy: rules.strategy,
        scene,
        stack,
        longest_call: recording.call_name(Some(rules.size().get() as i16)),
        longest_variable: recording.choice_value(rules.size().get() - 1),
        flags: None,
        listing: Listing::default(),
        facts,
        tree: None,
    }
}

fn happening(playhead: &Playhead) -> Happening {
    let position = playhead.position();
    let (Some(kind), Some(square)) = (playhead.kind(), playhead.square()) else {
        let solved = Happening::Solved { index: playhead.counters().solutions, clash: position.clashes().next() };
        return if playhead.step() == 0 { Happening::Start } else { solved };
    };
    match (kind, Attack::all(square, position.queens()).next()) {
        (Kind::Place, None) => Happening::Placed { square, crossed_out: None, callee: None },
        (Kind::Place, Some(attack)) => Happening::Missed { square, attack, mistake: None },
        (Kind::Conflict, Some(attack)) => Happening::Conflict { square, attack, resume: Resume::Untold },
        (Kind::Conflict, None) => Happening::Refused { square },
        _ => Happening::Lifted { square, under: Under::Exhausted { row: square.row + 1 }, resume: Resume::Untold },
    }
}

/// The move that tries a node's square.
fn move_of(replay: &Replay, node: &Node) -> Option<Move> {
    let Target::Step(step) = node.target else { return None };
    replay.moves().get((step as usize).checked_sub(1)?).copied()
}

pub fn stack(playhead: &Playhead, replay: &Replay) -> Stack {
    let recording = replay.recording();
    let call = |row: usize, value: Option<i16>, state: CallState| {
        let name = if replay.is_without_undo() { call_name(row) } else { recording.call_name(value) };
        Call { name, row, state }
    };
    let looping = |tried: &[Node], col: usize| {
        let result = |node: &Node| match node.when {
            When::Future => None,
            When::OnPath => Some((node.square?.col, TryResult::Standing)),
            _ => Some((node.square?.col, if node.refused { TryResult::Conflict } else { TryResult::Explored })),
        };
        CallState::Looping(Loop {
            variable: recording.choice_value(col),
            col,
            tries: tried.iter().filter_map(result).collect(),
        })
    };

    let mut stack = Stack::default();
    let mut given = Some(playhead.root());
    let left = playhead.square().filter(|&square| !playhead.position().holds(square));
    for Square { row, col } in playhead.path().into_iter().chain(left) {
        let tried = given.map(|given| playhead.children(&given)).unwrap_or_default();
        given = tried.iter().copied().rfind(|node| node.when != When::Future);
        let value = given.and_then(|node| move_of(replay, &node)).map(|latest| latest.depth_value);
        stack.calls.push(call(row, value, looping(&tried, col)));
    }
    // A program may fill its last row with no call, and then there is none to show.
    let (Some(last), Some(given)) = (replay.last().filter(|last| last.callee_depth_value.is_some()), given) else {
        return stack;
    };
    let row = argument(playhead.rules(), &given.board);
    let n = playhead.rules().size().get();
    let state = if row == n { CallState::RecordingSolution } else { looping(&playhead.children(&given), n - 1) };
    match last.kind {
        Kind::Solution => stack.calls.push(call(row, last.callee_depth_value, state)),
        Kind::Backtrack => stack.returned = Some(call(row, last.callee_depth_value, state)),
        _ => {}
    }
    stack
}
