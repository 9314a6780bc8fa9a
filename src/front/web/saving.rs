//! What the terminal does with files, the page does with its shelf and with downloads.

use super::messages::Download;
use super::{Tab, address};
use crate::screens::app::{Action, Effect, Saved};
use crate::screens::export;
use crate::story::lesson::Lesson;

impl Tab {
    pub(super) fn carry_out(&mut self, effect: Effect) {
        match effect {
            Effect::SaveBoard { path, text, .. } => self.download(path, text),
            Effect::SavePicture => match export::in_view(&self.app.stage, self.app.desk.settings) {
                Some((stem, still)) => self.download(format!("{stem}.svg"), still.svg()),
                None => self.update(Action::Saved(Saved::NoBoard)),
            },
            Effect::AddStop { path, heading, options, remark } => {
                match self.shelf.add_stop(&path, &heading, &options, &remark) {
                    Ok(name) => self.stop_added(name),
                    Err(cause) => self.update(Action::Saved(Saved::Failed { path, cause })),
                }
            }
            Effect::CopyLink => {
                let lang = self.app.desk.lang();
                self.errands.copy = address::of(&self.app, self.usual).is_some();
                self.app.desk.say(if self.errands.copy { lang.link_copied() } else { lang.no_link_for_this() });
            }
            Effect::Quit | Effect::Suspend | Effect::Repaint | Effect::Graphics | Effect::SavePage => {}
        }
    }

    fn download(&mut self, name: String, text: String) {
        self.update(Action::Saved(Saved::Written(name.clone())));
        self.errands.download = Some(Download { name, text });
    }

    /// The lesson that is being given gets the stop too, and stays where it is.
    fn stop_added(&mut self, name: String) {
        if let Some(lecture) = &mut self.app.lecture
            && self.own_lesson.as_ref() == Some(&name)
            && let Some(longer) = self.shelf.lesson(&name)
        {
            lecture.lesson = longer;
        }
        self.errands.shelf = Some(self.shelf.clone());
        self.update(Action::Saved(Saved::StopAdded(name)));
    }

    pub(super) fn save_lesson(&mut self, name: String) {
        if let Some(text) = self.shelf.save(&name) {
            self.errands.shelf = Some(self.shelf.clone());
            self.download(name, text);
        }
    }

    pub(super) fn open_file(&mut self, name: String, bytes: &[u8]) {
        self.app.desk.popup = None;
        match self.shelf.open(&name, bytes) {
            Ok(lesson) => {
                self.errands.shelf = Some(self.shelf.clone());
                self.give_own(name, lesson);
            }
            Err(message) => self.app.desk.say(message),
        }
    }

    pub(super) fn give_own(&mut self, name: String, lesson: Lesson) {
        self.app.give(lesson, None);
        self.app.desk.lesson_file = Some(name.clone());
        self.own_lesson = Some(name);
    }
}
