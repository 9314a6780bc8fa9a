//! What the terminal does with files, the page does with its store of lessons and with downloads.

use super::messages::Download;
use super::{Tab, address};
use crate::screens::app::{Action, Effect, Saved};
use crate::screens::export;
use crate::story::lesson::Lesson;

impl Tab {
    pub(super) fn carry_out(&mut self, effect: Effect) {
        match effect {
            Effect::SaveBoard { path, text, .. } => self.download(path, text),
            Effect::SavePicture => match export::in_view(&self.app) {
                Some((stem, still)) => self.download(format!("{stem}.svg"), still.svg()),
                None => self.update(Action::Saved(Saved::NoBoard)),
            },
            Effect::AddStop { path, heading, options, remark } => {
                let known = self.lessons.files().len();
                match self.lessons.add_stop(&path, &heading, &options, &remark) {
                    Ok(name) => self.stop_added(name, self.lessons.files().len() > known),
                    Err(cause) => self.update(Action::Saved(Saved::Failed { path, cause })),
                }
            }
            Effect::CopyLink => {
                let lang = self.app.shared.lang();
                self.effects.copy = address::of(&self.app, self.usual).is_some();
                self.app.shared.say(if self.effects.copy { lang.link_copied() } else { lang.no_link_for_this() });
            }
            Effect::Quit | Effect::Suspend | Effect::Repaint | Effect::Graphics | Effect::SavePage { .. } => {}
        }
    }

    fn download(&mut self, name: String, text: String) {
        self.update(Action::Saved(Saved::Written(name.clone())));
        self.effects.download = Some(Download { name, text });
    }

    /// The lesson that is being given gets the stop too, and stays where it is.
    fn stop_added(&mut self, name: String, is_new: bool) {
        if let Some(open_lesson) = &mut self.app.open_lesson
            && self.own_lesson.as_ref() == Some(&name)
            && let Some(longer) = self.lessons.lesson(&name)
        {
            open_lesson.lesson = longer;
        }
        self.effects.lessons = Some(self.lessons.clone());
        self.update(Action::Saved(Saved::StopAdded { path: name, is_new }));
    }

    pub(super) fn save_lesson(&mut self, name: String) {
        if let Some(text) = self.lessons.save(&name) {
            self.effects.lessons = Some(self.lessons.clone());
            self.download(name, text);
        }
    }

    pub(super) fn open_file(&mut self, name: String, bytes: &[u8]) {
        self.app.shared.popup = None;
        match self.lessons.open(&name, bytes) {
            Ok(lesson) => {
                self.effects.lessons = Some(self.lessons.clone());
                self.give_own(name, lesson);
            }
            Err(message) => self.app.shared.say(message),
        }
    }

    pub(super) fn give_own(&mut self, name: String, lesson: Lesson) {
        self.app.give(lesson, None);
        self.app.shared.lesson_file = Some(name.clone());
        self.own_lesson = Some(name);
    }
}
