//! The view as the options that lead back to it.

use super::Stage;
use crate::engine::board::{Coords, Mistake, Rules, Strategy};
use crate::story::options::{Pane, RepairOptions, Screen, Settings, flag_value};
use crate::story::step::out_of;
use crate::text::i18n::plain_spaces;
use crate::text::notation::Code;

pub struct Bookmark {
    /// `4 queens, Step 9`.
    pub name: String,
    /// The words after `queens`.
    pub options: Vec<String>,
}

impl Bookmark {
    /// `None` for a view that no options give: a student's program, or queens that attack each other.
    pub fn of(stage: &Stage, settings: Settings) -> Option<Self> {
        let (lang, search, solutions) = (settings.lang, &stage.search, &stage.solutions);
        let mut mark = Self { name: String::new(), options: vec![stage.queens().to_string()] };
        mark.add_if(stage.screen != Screen::Search, "screen", &flag_value(&stage.screen));
        let place = match stage.screen {
            Screen::Search => {
                let step = search.at().machine()?.step();
                mark.add_rules(search.rules(), settings.coords);
                mark.add_if(step > 0, "step", &step.to_string());
                mark.add_if(search.quiz.is_some(), "predict", "");
                mark.add_if(search.shows_tree, "tree", "");
                mark.add_if(search.shows_tree, "zoom", &flag_value(&search.zoom));
                let panes: Vec<String> =
                    Pane::ALL.iter().filter(|&&pane| search.panes.shows(pane)).map(flag_value).collect();
                mark.add_if((1..Pane::ALL.len()).contains(&panes.len()), "panes", &panes.join(","));
                mark.add_if(settings.code != Code::default(), "code", &flag_value(&settings.code));
                lang.step_number(&out_of(Some(step), None))
            }
            Screen::Solutions => {
                let index = solutions.current().map(|entry| entry.index.ok_or(())).transpose().ok()?;
                mark.add_rules(&solutions.catalogue.rules, settings.coords);
                mark.add_if(index.is_some(), "solution", &index.unwrap_or(1).to_string());
                mark.add_if(solutions.gallery, "gallery", "");
                mark.add_if(solutions.distinct, "distinct", "");
                stage.screen.name(lang).to_owned()
            }
            Screen::Play => {
                mark.add_rules(&stage.play.puzzle()?.into(), settings.coords);
                stage.screen.name(lang).to_owned()
            }
            Screen::Race => {
                // The race opens at the placements that one search has made by a step.
                let leader = stage.race.race().lanes.iter().max_by_key(|lane| lane.placed())?;
                mark.add_rules(leader.machine.rules(), settings.coords);
                mark.add_if(leader.placed() > 0, "step", &leader.machine.step().to_string());
                stage.screen.name(lang).to_owned()
            }
            Screen::Repair => {
                let at = stage.repair.at();
                mark.options.extend(RepairOptions::words(&at.history.setup));
                mark.add_if(at.step > 0, "step", &at.step.to_string());
                format!("{} · {}", stage.screen.name(lang), lang.step_number(&out_of(Some(at.step), None)))
            }
        };
        mark.add_if(stage.modes.heat, "heat", "");
        mark.add_if(stage.modes.full_screen, "full-screen", "");
        mark.add_if(settings.flipped, "flip", "");
        mark.add_if(settings.coords != Coords::default(), "coords", &flag_value(&settings.coords));
        mark.name = plain_spaces(&format!("{} · {place}", lang.queens_title(stage.queens().into())));
        Some(mark)
    }

    /// Adds an option, with its value unless that is empty.
    fn add_if(&mut self, is_wanted: bool, option: &str, value: &str) {
        if is_wanted {
            self.options.push(format!("--{option}"));
            self.options.extend((!value.is_empty()).then(|| value.to_owned()));
        }
    }

    fn add_rules(&mut self, rules: &Rules, coords: Coords) {
        self.add_if(rules.strategy != Strategy::default(), "strategy", rules.strategy.name());
        self.add_if(rules.mistake.is_some(), "mistake", rules.mistake.map_or("", Mistake::name));
        rules.puzzle.pins().queens().for_each(|pin| self.add_if(true, "pin", &coords.square(pin, rules.size())));
        rules.puzzle.blocks().iter().for_each(|block| self.add_if(true, "block", &coords.square(block, rules.size())));
    }
}
