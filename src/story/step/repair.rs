//! A moment of local search as a scene, and in words.

use super::Narration;
use crate::engine::board::{Attack, Coords, Square};
use crate::engine::repair::{Ending, Method, Moment, RowMove, Setup, Turn};
use crate::story::scene::{Figure, Scene, Tint};
use crate::text::i18n::{Lang, Namer, capital};
use crate::text::numbers::Num;

impl Scene {
    /// The board before its next move. A lens shows that move made, since the square that she leaves is far away.
    pub fn of_repair(at: &Moment) -> Option<Self> {
        let history = &at.history;
        let turn = at.turn()?;
        let mut scene = Self::empty(history.view);
        let in_view = |square: Square| {
            let row = square.row.checked_sub(turn.corner.row)?;
            let col = square.col.checked_sub(turn.corner.col)?;
            Some(Square::new(row, col)).filter(|&square| history.view.contains(square))
        };
        let landed = if history.is_field() { turn.next.ok() } else { None };
        for &queen in &turn.queens {
            let has_left = landed.is_some_and(|made| made.row == turn.corner.row + queen.row);
            if !has_left {
                scene.set(queen, Tint::Plain, Figure::Queen);
            }
        }

        let attacked = &history.turns[at.moves() + usize::from(landed.is_some())].attacked;
        for (&queen, here) in attacked.iter().filter_map(|queen| Some((queen, in_view(*queen)?))) {
            for Attack { by, line } in Attack::all(queen, attacked.iter().copied()) {
                // A line that leaves the lens is drawn to its edge. One within it is drawn from one of its ends.
                let end = queen.between(by).chain([by]).map_while(in_view).last();
                let is_drawn_from_here = in_view(by).is_none() || by < queen;
                if is_drawn_from_here && let Some(end) = end {
                    scene.draw_attack(Attack { by: end, line }, here);
                }
            }
        }

        let best = best_number(at, turn);
        for (square, &number) in history.view.squares().zip(&turn.numbers) {
            scene.tile_mut(square).count = number.map(u64::from);
            if number.is_some() && number == best && scene.tile(square).figure != Figure::Queen {
                scene.set(square, Tint::Placed, Figure::None);
            }
        }
        if let Ok(RowMove { row, from, to }) = turn.next {
            if landed.is_none()
                && let Some(from) = in_view(Square::new(row, from))
            {
                scene.tile_mut(from).tint = Tint::Conflict;
            }
            let to = in_view(Square::new(row, to))?;
            let stands = landed.is_some() || scene.tile(to).figure == Figure::Queen;
            scene.set(to, Tint::Cursor, if stands { Figure::Queen } else { Figure::None });
            scene.tile_mut(to).framed = true;
            scene.focus = Some(to);
        } else if turn.h == 0 {
            scene.win();
        } else {
            scene.focus = turn.attacked.first().copied().and_then(in_view);
        }
        Some(scene)
    }
}

/// The number on the squares that the method chooses among, or would if it could go sideways.
fn best_number(at: &Moment, turn: &Turn) -> Option<u16> {
    let before = turn.attacks_before;
    let after = turn.attacks_after;
    match at.history.setup.method {
        _ if turn.next == Err(Ending::LocalMinimum) => None,
        Method::MinConflicts => Some(after as u16),
        Method::HillClimbing => Some((turn.h - before + after) as u16),
    }
}

/// The keys that a sentence may offer.
pub struct Offers {
    pub play: String,
    pub seed: String,
    pub sideways: String,
}

impl Narration {
    pub fn of_repair(at: &Moment, lang: Lang, coords: Coords, keys: &Offers) -> Self {
        let history = &at.history;
        let setup = &at.history.setup;
        let Some(turn) = at.turn() else {
            let sentence = match at.step {
                0 => lang.filling_welcome(&keys.play),
                _ => lang.filled(at.filled().into()),
            };
            return Self::new("", lang.badge_greedy(), Tint::Cursor, sentence, lang.greedy_rule().to_owned());
        };
        // A chessboard's letters and ranks do not stretch to a field.
        let coords = if coords == Coords::Chess && history.is_field() { Coords::One } else { coords };
        let namer = Namer::new(lang, coords, history.view);
        let afresh = if setup.is_solvable() { lang.offer_seed(&keys.seed) } else { lang.no_solution_for(history.view) };
        let stuck = |badge: &str, sentence: String, offer: &str| {
            Self::new("✗", badge, Tint::Conflict, sentence, lang.paragraph(&[offer, &afresh]))
        };
        match turn.next {
            Ok(next) => Self::of_move(at, turn, next, namer),
            Err(Ending::Solved) => {
                let sentence = lang.repaired(Num::from(at.moves()));
                let detail = lang.repaired_from(history.turns[0].h, setup.n.into());
                let detail = if at.moves() == 0 { lang.paragraph(&[&detail, &afresh]) } else { detail };
                Self::new("★", lang.badge_solved(), Tint::Won, sentence, detail)
            }
            Err(Ending::LocalMinimum) if setup.method == Method::MinConflicts => {
                stuck(lang.badge_local_minimum(), lang.nobody_moves(turn.h), "")
            }
            Err(Ending::LocalMinimum) => stuck(lang.badge_local_minimum(), lang.every_move_rises(turn.h), ""),
            Err(Ending::Plateau) if setup.patience() == 0 => {
                let offer = lang.offer_sideways(&keys.sideways, Setup::TEXTBOOK_SIDEWAYS);
                stuck(lang.badge_plateau(), lang.no_move_falls(turn.h), &offer)
            }
            Err(Ending::Plateau) => stuck(lang.badge_plateau(), lang.sideways_spent(turn.sideways.into(), turn.h), ""),
        }
    }

    fn of_move(at: &Moment, turn: &Turn, RowMove { row, from, to }: RowMove, namer: Namer) -> Self {
        let lang = namer.lang;
        let setup = &at.history.setup;
        let before = turn.attacks_before;
        let after = turn.attacks_after;
        let queen = namer.queen(Square::new(row, from));
        let col = namer.col(to);
        let h = turn.h - before + after;
        let ties = turn.numbers.iter().filter(|&&number| number == best_number(at, turn)).count();
        let tie = if ties > 1 && !at.history.is_field() { lang.drawn_from(ties) } else { String::new() };
        let (sentence, reason) = match setup.method {
            Method::MinConflicts if from == to => (lang.she_stays(&queen, before), lang.picked(turn.attacked.len())),
            Method::MinConflicts => (lang.she_goes(&queen, before, &col, after), lang.picked(turn.attacked.len())),
            Method::HillClimbing if h == turn.h => {
                (lang.goes_sideways(&queen, &col, h), lang.sideways_count(turn.sideways + 1, setup.sideways))
            }
            Method::HillClimbing => {
                (lang.climbs(&queen, &col, turn.h, h), lang.steepest((setup.n * (setup.n - 1)).into()))
            }
        };
        let (badge, tint) = match (h < turn.h, from == to) {
            (true, _) => (lang.badge_downhill(), Tint::Placed),
            (false, true) => (lang.badge_stays(), Tint::Trail),
            (false, false) => (lang.badge_sideways(), Tint::Trail),
        };
        Self::new(if h < turn.h { "↓" } else { "" }, badge, tint, capital(&sentence), lang.paragraph(&[&reason, &tie]))
    }
}
