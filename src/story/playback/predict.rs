//! Questions about what the search does next, and the marking of answers.

use std::collections::HashSet;

use crate::engine::board::{Attack, Rules, Square, Strategy};
use crate::engine::count::Direction;
use crate::engine::search::{Event, Machine};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ask {
    /// Is this square safe, and if not, which queen attacks it?
    Safe(Square),
    /// Where in this row will the next queen land?
    Land(usize),
    /// Which queen is lifted next?
    Lift,
}

/// A square pointed at, or `None` for "nowhere in this row".
pub type Guess = Option<Square>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub ask: Ask,
    /// For `Safe`, the square itself stands for "safe" and a queen for "she attacks it".
    pub choices: Vec<Guess>,
    /// Which of them is pointed at. None is at first, since any would be a suggestion.
    pub chosen: Option<usize>,
}

/// A marked answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub ask: Ask,
    pub answer: Guess,
    pub right: bool,
    /// The queen was expected to land on a square that the loop had passed already.
    pub behind: bool,
    /// The attack on a square where the queen was wrongly expected to land.
    pub refutation: Option<Attack>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub struct Score {
    pub right: u64,
    pub asked: u64,
    pub streak: u64,
    /// The steps whose questions have been answered or given up on. Stepping back to try again is not scored.
    spent: HashSet<(Rules, u64)>,
}

impl Score {
    /// Scores the answer to the question at the machine's step; `None` if it was only revealed.
    pub fn record(&mut self, machine: &Machine, right: Option<bool>) {
        let is_first_try = self.spent.insert((*machine.rules(), machine.step()));
        if is_first_try && let Some(right) = right {
            self.asked += 1;
            self.right += u64::from(right);
            self.streak = if right { self.streak + 1 } else { 0 };
        }
    }
}

impl Question {
    /// The question about the machine's next step, unless the answer is obvious.
    pub fn about(machine: &Machine) -> Option<Self> {
        let queens = || machine.position().queens().map(Some);
        let question = |ask: Ask, choices: Vec<Guess>| Some(Self { ask, choices, chosen: None });
        let last = machine.event()?;
        let next = machine.peek()?;
        // On an empty board every square is safe.
        queens().next()?;
        if matches!(next, Event::Backtrack { .. }) {
            let is_stuck = !matches!(last, Event::Solution { .. } | Event::Place { .. });
            return if is_stuck && machine.path().len() > 1 { question(Ask::Lift, queens().collect()) } else { None };
        }
        let square = next.square()?;
        // Where a loop resumes is the heart of it, so that is always asked, with the columns behind it on offer too.
        // Every other new row is asked about in the same way, and the rest go square by square.
        let new_row = matches!(last, Event::Place { .. }) && machine.counters().placed % 2 == 1;
        let looks_ahead = machine.rules().strategy != Strategy::Plain;
        if new_row || looks_ahead || matches!(last, Event::Backtrack { .. }) {
            let columns = machine.rules().puzzle.usable(square.row);
            let mut choices: Vec<Guess> = columns.map(|col| Some(Square::new(square.row, col))).collect();
            if !looks_ahead {
                choices.push(None);
            }
            return if choices.len() > 1 { question(Ask::Land(square.row), choices) } else { None };
        }
        let touches = |queen: Square| queen.row.abs_diff(square.row) <= 1 && queen.col.abs_diff(square.col) <= 1;
        if machine.position().queens().any(touches) {
            return None;
        }
        question(Ask::Safe(square), [Some(square)].into_iter().chain(queens()).collect())
    }

    pub fn answer(&self) -> Option<Guess> {
        Some(self.choices[self.chosen?])
    }

    pub fn choose_next(&mut self, direction: Direction) {
        let count = self.choices.len();
        self.chosen = Some(match (self.chosen, direction) {
            (None, Direction::Forward) => 0,
            (None, Direction::Back) => count - 1,
            (Some(at), Direction::Forward) => (at + 1) % count,
            (Some(at), Direction::Back) => (at + count - 1) % count,
        });
    }

    /// The machine at the step that shows the answer.
    pub fn reveal(&self, machine: &Machine) -> Machine {
        let mut after = machine.clone();
        after.forward();
        while matches!(self.ask, Ask::Land(_))
            && matches!(after.event(), Some(Event::Conflict { .. }))
            && matches!(after.peek(), Some(Event::Conflict { .. } | Event::Place { .. }))
        {
            after.forward();
        }
        after
    }

    pub fn mark(&self, machine: &Machine, answer: Guess) -> Verdict {
        let rules = machine.rules();
        let event = self.reveal(machine).event();
        let placed = event.filter(|event| matches!(event, Event::Place { .. })).and_then(Event::square);
        let right = match (self.ask, answer) {
            // Any attacker is a right answer, not only the topmost one that the search names.
            (Ask::Safe(square), Some(queen)) if queen != square => {
                queen.line_to(square).is_some_and(|line| rules.sees(line, queen.row.abs_diff(square.row)))
            }
            (Ask::Safe(_) | Ask::Land(_), _) => answer == placed,
            (Ask::Lift, _) => answer == event.and_then(Event::square),
        };
        let landing = if matches!(self.ask, Ask::Land(_)) { answer } else { None };
        let left = machine.event().and_then(Event::square);
        let behind = landing.zip(left).is_some_and(|(square, left)| square.row == left.row && square.col <= left.col);
        let refutation = landing.and_then(|square| rules.attack_on(square, machine.position()));
        Verdict { ask: self.ask, answer, right, behind, refutation }
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::board::Size;

    use super::*;

    #[test]
    fn every_question_has_a_right_and_a_wrong_answer() {
        for strategy in Strategy::ALL {
            let mut machine = Machine::start(Rules { strategy, ..Size::new(6).unwrap().into() });
            let mut asked = 0;
            while machine.forward().is_some() {
                let Some(question) = Question::about(&machine) else { continue };
                let right = question.choices.iter().filter(|&&answer| question.mark(&machine, answer).right).count();
                assert!(right >= 1 && right < question.choices.len(), "{question:?} at step {}", machine.step());
                assert!(right == 1 || matches!(question.ask, Ask::Safe(_)));
                asked += 1;
            }
            assert!(asked > 50);
        }
    }

    #[test]
    fn a_square_next_to_a_queen_is_not_asked_about() {
        let mut machine = Machine::new(Size::default());
        assert_eq!(Question::about(&machine), None);
        machine.forward();
        assert_eq!(Question::about(&machine).unwrap().ask, Ask::Land(1));
        machine.forward();
        assert_eq!(Question::about(&machine), None);
        machine.forward();
        assert_eq!(Question::about(&machine).unwrap().ask, Ask::Safe(Square::new(1, 2)));
    }
}
