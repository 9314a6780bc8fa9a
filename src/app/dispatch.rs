//! From a key or a click to the code that carries it out.

use clap::ValueEnum;

use super::bindings::narrow;
use super::{App, Command, Effect, Key, Pick, Popup, Prompt, Scope, Screen, Slot, Theme, after, flag_value};
use crate::board::Coords;
use crate::i18n::Lang;

impl App {
    /// Where keys are looked up, innermost first.
    pub fn scopes(&self) -> Vec<Scope> {
        let screen = Scope::Screen(self.screen);
        match &self.popup {
            Some(popup) => vec![popup.scope(), Scope::Everywhere],
            None if self.tour.is_some() => vec![Scope::Tour, Scope::Everywhere],
            None if self.question().is_some() => vec![Scope::Question, screen, Scope::Everywhere],
            None => vec![screen, Scope::Everywhere],
        }
    }

    pub(super) fn key(&mut self, key: Key) {
        let key = match key {
            Key::Char(c) if self.type_char(c) => return,
            Key::Char(c) => Key::Char(narrow(c)),
            key => key,
        };
        if let Some((scope, command)) = self.scopes().into_iter().find_map(|scope| Some((scope, scope.command(key)?))) {
            self.run(scope, command);
        }
    }

    /// Carries out a command as if its key had been pressed.
    pub fn command(&mut self, command: Command) {
        let binds = |scope: &Scope| scope.bindings().iter().flat_map(|b| b.commands).any(|(c, _)| *c == command);
        if let Some(scope) = self.scopes().into_iter().find(binds) {
            self.run(scope, command);
        }
    }

    fn run(&mut self, scope: Scope, command: Command) {
        self.notice = None;
        match (scope, command) {
            (_, Command::Cancel) => self.cancel(),
            (Scope::Everywhere, _) => self.run_everywhere(command),
            (Scope::Screen(_), Command::Faster | Command::Slower) => self.change_speed(command == Command::Faster),
            (Scope::Screen(_), Command::GoTo) => self.open(Popup::Prompt(Prompt::GoTo, String::new())),
            (Scope::Screen(_), Command::Mistake) => self.next_mistake(),
            (Scope::Screen(Screen::Play), _) => self.run_play(command),
            (Scope::Screen(_), Command::Clear) => self.unpin(),
            (Scope::Screen(_), Command::Heat) => self.toggle_heat(),
            (Scope::Screen(Screen::Search), _) => self.run_search(command),
            (Scope::Screen(Screen::Solutions), _) => self.run_solutions(command),
            (Scope::Screen(Screen::Race), _) => self.run_race(command),
            (Scope::Question, _) => self.run_question(command),
            (Scope::Tour, _) => self.run_tour(command),
            (Scope::Menu | Scope::Page | Scope::Prompt | Scope::Overwrite, _) => self.run_popup(command),
        }
    }

    fn run_everywhere(&mut self, command: Command) {
        let (lang, settings) = (self.lang(), &mut self.settings);
        match command {
            Command::Show(screen) => self.switch_to(screen),
            Command::NextScreen => self.switch_to(after(&Screen::ALL, self.screen)),
            Command::PreviousScreen => self.switch_to(Screen::ALL[(self.screen as usize + 3) % 4]),
            Command::Smaller => self.resize(-1),
            Command::Larger => self.resize(1),
            Command::FullScreen => {
                settings.full_screen ^= true;
                self.notice =
                    settings.full_screen.then(|| lang.now_full_screen(&Scope::Everywhere.key(Command::Cancel)));
            }
            Command::Flip => settings.flipped ^= true,
            Command::Coords => {
                settings.coords = after(Coords::value_variants(), settings.coords);
                self.notice = Some(lang.now_coords(&flag_value(&settings.coords)));
            }
            Command::Theme => {
                settings.theme = after(Theme::value_variants(), settings.theme);
                self.notice = Some(lang.now_theme(&flag_value(&settings.theme)));
            }
            Command::Language => settings.lang = after(Lang::value_variants(), lang),
            Command::Picture => self.effects.push(Effect::SavePicture),
            Command::Tour => self.start_tour(),
            Command::About => self.toggle(Popup::About(0)),
            Command::Help => self.toggle(Popup::Help(0)),
            Command::Repaint => self.effects.push(Effect::Repaint),
            Command::Suspend => self.effects.push(Effect::Suspend),
            Command::Quit => self.effects.push(Effect::Quit),
            _ => {}
        }
    }

    pub(super) fn pick(&mut self, pick: Pick) {
        match pick {
            Pick::Command(command) => return self.command(command),
            Pick::MenuLine(line) => return self.pick_menu_line(line),
            _ if self.popup.is_some() || self.tour.is_some() => return,
            _ => self.notice = None,
        }
        match (self.screen, pick) {
            (Screen::Search, _) => self.pick_search(pick),
            (Screen::Solutions, _) => self.pick_solutions(pick),
            (Screen::Play, _) => self.pick_play(pick),
            (Screen::Race, _) => self.pick_race(pick),
        }
    }

    /// Esc undoes one layer: what is open, then what is running, then full-screen.
    fn cancel(&mut self) {
        if self.popup.take().is_some() || self.drop_question() || self.leave_tour() {
            return;
        }
        if self.jobs.is_running(Slot::Jump) {
            self.notice = Some(self.lang().cancelled().to_owned());
            // The Solutions screen starts its first jump by itself.
            self.jobs.decline(Slot::Jump);
            self.halt();
        } else if self.is_playing() {
            self.halt();
        } else if !self.jobs.is_idle() {
            self.notice = Some(self.lang().counting_stopped().to_owned());
            self.jobs.decline_all();
        } else {
            self.settings.full_screen = false;
        }
    }
}
