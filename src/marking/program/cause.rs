//! Looks in a search's moves for the likely cause of a wrong safety test.

use super::{Cause, Fault, FaultKind, Missed};
use crate::engine::board::{Attack, Line, Size, Square};
use crate::engine::search::Kind;
use crate::story::playback::Move;

/// An explanation that fits so many moves needs no more proof.
const ENOUGH_MOVES: usize = 50_000;

/// The cause of a fault, where the moves bear one out.
pub fn likely(fault: &Fault, moves: &[Move]) -> Option<Cause> {
    let evidence = &moves[..moves.len().min(fault.step + ENOUGH_MOVES)];
    match fault.kind {
        _ if matches!(fault.cause, Some(Cause::NoTest | Cause::SameDepth(_) | Cause::DepthChanged(_))) => fault.cause,
        FaultKind::AcceptedAttacked(_) => {
            Missed::SUSPECTS.into_iter().find(|missed| missed.explains(evidence)).map(Cause::Misses)
        }
        FaultKind::RejectedSafe if moves.iter().all(|step| step.kind == Kind::Conflict) => Some(Cause::RejectsAll),
        FaultKind::RejectedSafe => not_undone(fault, evidence),
        // The loop is too short only if it never gets to that column.
        _ if fault.cause == Some(Cause::LoopTooShort) => {
            let is_reached = moves.iter().any(|step| step.square().col == fault.choice);
            if is_reached { None } else { fault.cause }
        }
        _ => fault.cause,
    }
}

/// Whether a queen who stood on the board before the search began, or in the row above its first, would explain every
/// square that it accepts or turns down.
pub fn has_unseen_queen(fault: &Fault, moves: &[Move], size: Size) -> bool {
    let tries = || {
        let evidence = moves.iter().take(fault.step + ENOUGH_MOVES);
        evidence.filter(|step| matches!(step.kind, Kind::Place | Kind::Conflict))
    };
    // Rows count from 1 here, so that there is one above the first.
    let lower = |square: Square| Square::new(square.row + 1, square.col);
    let explains = |unseen: Square| {
        let was_placed =
            moves[..fault.step].iter().any(|step| step.kind == Kind::Place && lower(step.square()) == unseen);
        let mut queens: Vec<Square> = Vec::new();
        !was_placed
            && tries().all(|step| {
                let square = lower(step.square());
                queens.truncate(square.row - 1);
                let is_safe = queens.iter().chain([&unseen]).all(|queen| queen.line_to(square).is_none());
                queens.push(square);
                square == unseen || is_safe == (step.kind == Kind::Place)
            })
    };
    let mut squares = (0..=size.get()).flat_map(|row| (0..size.get()).map(move |col| Square::new(row, col)));
    fault.kind == FaultKind::RejectedSafe && tries().any(|step| step.kind == Kind::Place) && squares.any(explains)
}

/// The queen lifted last of those who would attack the square in a way that the program is never seen to forget.
fn not_undone(fault: &Fault, moves: &[Move]) -> Option<Cause> {
    let way = |attack: Attack, on: Square| (attack.line, attack.by.row < on.row);
    let mut lifted: Vec<Square> = Vec::new();
    let mut lifted_by_then: Vec<Square> = Vec::new();
    let mut forgotten = Vec::new();
    for (done, step) in moves.iter().enumerate() {
        if done + 1 == fault.step {
            lifted_by_then = lifted.clone();
        }
        if !matches!(step.kind, Kind::Place | Kind::Backtrack) {
            continue;
        }
        let moved = step.square();
        lifted.retain(|&queen| queen != moved);
        if step.kind == Kind::Backtrack {
            lifted.push(moved);
            continue;
        }
        for attack in Attack::all(moved, lifted.iter().copied()) {
            if !forgotten.contains(&way(attack, moved)) {
                forgotten.push(way(attack, moved));
            }
        }
    }
    let square = fault.square();
    let mut suspects: Vec<Attack> = Attack::all(square, lifted_by_then.iter().copied()).collect();
    if lifted_by_then.contains(&square) {
        // A queen who stood on this very square has marked all its lines.
        suspects.extend([Line::Column, Line::Diagonal, Line::AntiDiagonal].map(|line| Attack { by: square, line }));
    }
    suspects.retain(|&attack| !forgotten.contains(&way(attack, square)));
    // Most tests look only at the rows above.
    let attack = suspects.into_iter().max_by_key(|attack| attack.by.row < square.row)?;
    let frees_columns = forgotten.iter().any(|&(line, _)| line == Line::Column);
    Some(Cause::NotUndone { queen: attack.by, is_diagonal_alone: frees_columns && attack.line != Line::Column })
}

impl Missed {
    const SUSPECTS: [Self; 10] = [
        Self::All,
        Self::Along(Line::Column),
        Self::Along(Line::Diagonal),
        Self::Along(Line::AntiDiagonal),
        Self::Diagonals,
        Self::AllButFirstQueen,
        Self::AllButLastQueen,
        Self::FarDiagonals,
        Self::FirstQueen,
        Self::LastQueen,
    ];

    fn covers(self, attack: Attack, on: Square) -> bool {
        let is_first = attack.by.row == 0;
        let is_last = attack.by.row + 1 == on.row;
        match self {
            Self::All => true,
            Self::Along(line) => attack.line == line,
            Self::Diagonals => attack.line != Line::Column,
            Self::AllButFirstQueen => !is_first,
            Self::AllButLastQueen => !is_last,
            Self::FarDiagonals => attack.line != Line::Column && !is_last,
            Self::FirstQueen => is_first,
            Self::LastQueen => is_last,
        }
    }

    /// Whether a test that misses just these attacks would have decided on every square as the program did.
    fn explains(self, moves: &[Move]) -> bool {
        let mut queens: Vec<Square> = Vec::new();
        moves.iter().filter(|step| matches!(step.kind, Kind::Place | Kind::Conflict)).all(|step| {
            let square = step.square();
            queens.truncate(square.row);
            let would_accept = Attack::all(square, queens.iter().copied()).all(|attack| self.covers(attack, square));
            queens.push(square);
            would_accept == (step.kind == Kind::Place)
        })
    }
}
