//! Looks in a search's moves for the likely cause of a wrong safety test.

use super::{Cause, Fault, FaultKind, Missed, Move};
use crate::engine::board::{Attack, Line, Square};
use crate::engine::search::Kind;

/// An explanation that fits so many moves needs no more proof.
const ENOUGH_MOVES: usize = 50_000;

/// The cause of a fault, where the moves bear one out.
pub fn likely(fault: &Fault, moves: &[Move]) -> Option<Cause> {
    let evidence = &moves[..moves.len().min(fault.step + ENOUGH_MOVES)];
    match fault.kind {
        FaultKind::AcceptedAttacked(_) => {
            Missed::SUSPECTS.into_iter().find(|missed| missed.explains(evidence)).map(Cause::Misses)
        }
        FaultKind::RejectedSafe if moves.iter().all(|step| step.kind == Kind::Conflict) => Some(Cause::RejectsAll),
        FaultKind::RejectedSafe => lifted_attacker(fault, evidence).map(Cause::NotUndone),
        // The loop is too short only if it never gets to that column.
        _ if fault.cause == Some(Cause::LoopTooShort) => {
            fault.cause.filter(|_| moves.iter().all(|step| step.square().col != fault.choice))
        }
        _ => fault.cause,
    }
}

/// The queen lifted last of those who would attack the square in a way that the program is never seen to forget.
fn lifted_attacker(fault: &Fault, moves: &[Move]) -> Option<Square> {
    let way = |attack: Attack, on: Square| (attack.line, attack.by.row < on.row);
    let (mut lifted, mut lifted_by_then): (Vec<Square>, Vec<Square>) = Default::default();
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
    let suspects =
        Attack::all(square, lifted_by_then.into_iter()).filter(|&attack| !forgotten.contains(&way(attack, square)));
    // Most tests look only at the rows above.
    suspects.max_by_key(|attack| attack.by.row < square.row).map(|attack| attack.by)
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
        let (is_first, is_last) = (attack.by.row == 0, attack.by.row + 1 == on.row);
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
