//! Predict mode on the Search screen.

use std::sync::Arc;

use super::Search;
use crate::engine::count::Direction;
use crate::engine::search::Machine;
use crate::screens::app::player::{MoveKind, Playable};
use crate::screens::app::{Command, Scope, Shared};
use crate::story::options::{Screen, View};
use crate::story::playback::{Ask, Guess, Playhead, Question, Score, Verdict};

#[derive(Clone, Debug, Default)]
pub struct Quiz {
    pub question: Option<Question>,
    /// On the step that an answer revealed, how it was marked.
    pub verdict: Option<Verdict>,
    pub score: Score,
}

impl Search {
    pub fn question(&self) -> Option<&Question> {
        self.quiz.as_ref()?.question.as_ref()
    }

    pub(in crate::screens::app) fn toggle_quiz(&mut self, shared: &mut Shared) {
        self.halt(shared);
        let lang = shared.lang();
        match self.quiz.take() {
            Some(quiz) => shared.say(lang.predict_off(quiz.score.right, quiz.score.asked)),
            None => {
                self.leave_lines();
                self.quiz = Some(Quiz::default());
                shared.say(lang.predict_on(&Scope::Screen(Screen::Search).mention(Command::Next, shared.host, lang)));
            }
        }
    }

    /// Asks about the next step, if predict mode is on and the step is worth a question.
    pub(in crate::screens::app) fn ask(&mut self, shared: &mut Shared) -> bool {
        let Some(quiz) = self.quiz.as_mut().filter(|quiz| quiz.question.is_none()) else { return false };
        quiz.question = self.player.at.machine().and_then(Question::about);
        quiz.verdict = None;
        self.halt(shared);
        self.question().is_some()
    }

    /// In predict mode, steps on to the next step that is worth a question, and asks it.
    pub(in crate::screens::app) fn ask_soon(&mut self, shared: &mut Shared) {
        if self.quiz.is_none() || self.question().is_some() {
            return;
        }
        while !self.at().is_finished() && !self.ask(shared) {
            self.take_step(Direction::Forward, shared);
        }
    }

    /// Goes on to the next question of a lesson's stop, or with none left to where the stop ends. `false` if it is there.
    pub(in crate::screens::app) fn ask_next(&mut self, stop: &View, shared: &mut Shared) -> bool {
        let step = self.at().step();
        if let Some((asked, _)) = questions(stop).find(|(asked, _)| asked.step() >= step) {
            self.arrive(asked.into(), MoveKind::Step, shared);
            return self.ask(shared);
        }
        let end = stop.to.clone().filter(|to| stop.predict && step < to.step());
        end.map(|end| self.arrive(end, MoveKind::Step, shared)).is_some()
    }

    /// Goes back from an answer to its question, or from a question to the answer before it. `false` if there is none.
    pub(in crate::screens::app) fn ask_previous(&mut self, stop: &View, shared: &mut Shared) -> bool {
        let step = self.at().step();
        let Some((asked, answered)) = questions(stop).take_while(|(asked, _)| asked.step() < step).last() else {
            return false;
        };
        if self.question().is_some() || answered.step() < step {
            self.arrive(answered.into(), MoveKind::Step, shared);
        } else {
            self.arrive(asked.into(), MoveKind::Step, shared);
            self.ask(shared);
        }
        true
    }

    pub(in crate::screens::app) fn drop_question(&mut self) -> bool {
        self.quiz.as_mut().is_some_and(|quiz| quiz.question.take().is_some())
    }

    /// Forgets what belonged to the step that is being left.
    pub(in crate::screens::app) fn clear_quiz(&mut self) {
        if let Some(quiz) = &mut self.quiz {
            quiz.question = None;
            quiz.verdict = None;
        }
    }

    pub(in crate::screens::app) fn run_question(&mut self, command: Command, shared: &mut Shared) {
        let Some(question) = self.quiz.as_mut().and_then(|quiz| quiz.question.as_mut()) else { return };
        match (command, question.ask) {
            (Command::Next, _) => question.choose_next(Direction::Forward),
            (Command::Previous, _) => question.choose_next(Direction::Back),
            (Command::Confirm, _) => match question.answer() {
                Some(answer) => self.answer(answer, shared),
                None => shared.say(shared.lang().choose_first()),
            },
            (Command::Yes, Ask::Safe(square)) => self.answer(Some(square), shared),
            (Command::No, Ask::Safe(_)) => {
                // The first choice is "safe", and the queens follow.
                question.chosen = question.chosen.max(Some(1));
                shared.say(shared.lang().now_pick_the_attacker());
            }
            (Command::No, Ask::Land(_)) => self.answer(None, shared),
            (Command::Reveal, _) => self.reveal(None, shared),
            (Command::Predict, _) => self.toggle_quiz(shared),
            _ => {}
        }
    }

    pub(in crate::screens::app) fn answer(&mut self, answer: Guess, shared: &mut Shared) {
        match (self.question().filter(|question| question.choices.contains(&answer)), self.at().machine()) {
            (Some(question), Some(machine)) => self.reveal(Some(question.mark(machine, answer)), shared),
            _ => shared.say(shared.lang().not_a_choice()),
        }
    }

    /// Moves on to the step that answers the question, and scores the answer if one was given.
    fn reveal(&mut self, verdict: Option<Verdict>, shared: &mut Shared) {
        let Some(mut quiz) = self.quiz.take() else { return };
        if let (Some(question), Playhead::Ours(machine, seeker)) = (quiz.question.take(), self.at()) {
            quiz.score.record(machine, verdict.map(|verdict| verdict.right));
            self.arrive(Playhead::Ours(question.reveal(machine), Arc::clone(seeker)), MoveKind::Step, shared);
        }
        self.quiz = Some(Quiz { verdict, ..quiz });
    }
}

/// The step of each question that a stop asks, and that of its answer: all up to where it ends, or else only the first.
fn questions(stop: &View) -> impl Iterator<Item = (Machine, Machine)> {
    let end = stop.to.as_ref().map(Playhead::step);
    let mut at = stop.at.machine().filter(|_| stop.predict).cloned();
    let next = move || {
        let at = at.as_mut()?;
        loop {
            if let Some(question) = Question::about(at) {
                let answered = question.reveal(at);
                return Some((std::mem::replace(at, answered.clone()), answered));
            }
            at.forward()?;
        }
    };
    let is_within = move |(_, answered): &(Machine, Machine)| end.is_none_or(|end| answered.step() <= end);
    std::iter::from_fn(next).take_while(is_within).take(if end.is_some() { usize::MAX } else { 1 })
}
