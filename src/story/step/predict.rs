//! What predict mode does to a step: it takes out all that would give an answer away, and puts in the question.

use super::{Step, Value};
use crate::engine::board::Square;
use crate::story::happening::{Callee, Happening, Resume};
use crate::story::playback::{Ask, Question, Verdict};
use crate::story::scene::{Figure, Tint};

impl Step {
    /// The step as predict mode shows it, with the open question or the last verdict if there is one.
    pub fn for_predicting(&mut self, question: Option<&Question>, verdict: Option<Verdict>) {
        self.remove_secrets();
        self.facts.question = question.cloned();
        self.facts.verdict = verdict;
        match (question, verdict) {
            (Some(question), _) => self.pose(question),
            (None, Some(verdict)) => self.show_wrong_answer(verdict),
            (None, None) => {}
        }
    }

    fn remove_secrets(&mut self) {
        self.scene.remove(Figure::Dot);
        self.scene.open.clear();
        self.listing.values.retain(|(_, value)| !matches!(value, Value::Calls(_)));
        match &mut self.facts.happening {
            Happening::Conflict { resume, .. } | Happening::Lifted { resume, .. } => *resume = Resume::Untold,
            Happening::Placed { callee: callee @ Some(Callee::Tightest { .. }), .. } => *callee = None,
            _ => {}
        }
        if let Some(tree) = &mut self.tree {
            tree.remove_future();
        }
    }

    fn pose(&mut self, question: &Question) {
        // The last event's colours would pull the eye away from what is asked.
        self.scene.calm();
        if let Some(flags) = &mut self.flags {
            flags.light(&[], Tint::Plain);
        }
        // The code still stands at the last step, whose values would be taken for those of the question.
        self.listing.current = None;
        self.listing.values.clear();
        let chosen = question.answer().flatten();
        match (question.ask, chosen) {
            (Ask::Safe(square), _) | (Ask::Land(_), Some(square)) => {
                self.scene.set(square, Tint::Cursor, Figure::Query);
                self.scene.focus = Some(square);
            }
            (Ask::Land(row), None) => {
                for &square in question.choices.iter().flatten() {
                    let tile = self.scene.tile_mut(square);
                    if tile.figure == Figure::None {
                        tile.figure = Figure::Query;
                    }
                }
                self.scene.focus = Some(Square::new(row, self.scene.size.get()));
            }
            (Ask::Lift, _) => {}
        }
        if let Some(square) = chosen {
            self.scene.point_at(square);
        }
    }

    fn show_wrong_answer(&mut self, verdict: Verdict) {
        let Verdict { answer: Some(square), right: false, refutation, .. } = verdict else { return };
        let focus = self.scene.focus;
        if let Some(attack) = refutation {
            self.scene.draw_attack(attack, square);
            self.scene.set(square, Tint::Conflict, Figure::Cross);
        }
        self.scene.point_at(square);
        self.scene.focus = focus;
    }
}
