//! Predict mode on the Search screen.

use super::{App, Command, Scope, Screen};
use crate::playback::{Answer, Ask, Question, Score, Verdict};

#[derive(Clone, Debug, Default)]
pub struct Quiz {
    pub question: Option<Question>,
    /// On the step that an answer revealed, how it was marked.
    pub verdict: Option<Verdict>,
    pub score: Score,
}

impl App {
    pub fn question(&self) -> Option<&Question> {
        self.quiz.as_ref()?.question.as_ref()
    }

    pub(super) fn toggle_quiz(&mut self) {
        self.halt();
        let lang = self.lang();
        self.notice = Some(match self.quiz.take() {
            Some(quiz) => lang.predict_off(quiz.score.right, quiz.score.asked),
            None => {
                self.quiz = Some(Quiz::default());
                lang.predict_on(&Scope::Screen(Screen::Search).key(Command::Next))
            }
        });
    }

    /// Asks about the next step, if predict mode is on and the step is worth a question.
    pub(super) fn ask(&mut self) -> bool {
        let open = self.question().is_some();
        let Some(quiz) = self.quiz.as_mut().filter(|_| !open) else { return false };
        (quiz.question, quiz.verdict) = (Question::about(&self.search.machine), None);
        self.halt();
        self.question().is_some()
    }

    pub(super) fn drop_question(&mut self) -> bool {
        self.quiz.as_mut().is_some_and(|quiz| quiz.question.take().is_some())
    }

    /// Forgets what belonged to the step that is being left.
    pub(super) fn clear_quiz(&mut self) {
        if let Some(quiz) = &mut self.quiz {
            (quiz.question, quiz.verdict) = (None, None);
        }
    }

    pub(super) fn run_question(&mut self, command: Command) {
        let lang = self.lang();
        let Some(question) = self.quiz.as_mut().and_then(|quiz| quiz.question.as_mut()) else { return };
        let chosen = question.chosen();
        match (command, question.ask) {
            (Command::Next | Command::Previous, _) => question.choose_next(command == Command::Next),
            (Command::Confirm, _) => self.answer(chosen),
            (Command::Yes, Ask::Safe(square)) => self.answer(Some(square)),
            (Command::No, Ask::Safe(square)) => {
                if chosen == Some(square) {
                    question.choose_next(true);
                }
                self.notice = Some(lang.now_pick_the_attacker().to_owned());
            }
            (Command::No, Ask::Land(_)) => self.answer(None),
            (Command::Reveal, _) => self.reveal(None),
            (Command::Predict, _) => self.toggle_quiz(),
            _ => {}
        }
    }

    pub(super) fn answer(&mut self, answer: Answer) {
        let Some(question) = self.question().filter(|question| question.choices.contains(&answer)) else {
            return self.notice = Some(self.lang().not_a_choice().to_owned());
        };
        self.reveal(Some(question.mark(&self.search.machine, answer)));
    }

    /// Moves on to the step that answers the question, and scores the answer if one was given.
    fn reveal(&mut self, verdict: Option<Verdict>) {
        let Some(mut quiz) = self.quiz.take() else { return };
        if let Some(question) = quiz.question.take() {
            quiz.score.record(&self.search.machine, verdict.map(|verdict| verdict.right));
            self.move_to(question.reveal(&self.search.machine));
        }
        self.quiz = Some(Quiz { verdict, ..quiz });
    }
}
