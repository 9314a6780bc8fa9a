//! What opens over a screen: lists, prompts, the legend and the page about the puzzle.

use crate::screens::app::{App, Menu, MenuLine, Prompt, Screens, Search};
use crate::story::options::{Screen, Settings};
use crate::story::palette::Role;
use crate::story::playback::Breakpoint;
use crate::story::scene::Figure;
use crate::text::i18n::Lang;

/// A line of a menu.
pub struct ListItem {
    pub text: String,
    /// Given for a line that is a switch.
    pub is_on: Option<bool>,
    /// It offers other rows or squares in its place.
    pub is_adjustable: bool,
}

/// The title of a menu, and its lines.
pub fn menu_items(menu: Menu, search: &Search, settings: Settings) -> (&'static str, Vec<ListItem>) {
    let lang = settings.lang;
    let item = |line: MenuLine| {
        let (text, is_on) = match line {
            MenuLine::Breakpoint(set) => {
                (search.name(set, settings.namer(search.rules().size())), Some(search.breakpoints.contains(set)))
            }
            MenuLine::Pane(pane) => (pane.name(lang).to_owned(), Some(search.options.panes.shows(pane))),
            MenuLine::ClearBreakpoints => (lang.clear_breakpoints(search.breakpoints.count()), None),
        };
        let is_adjustable = matches!(line, MenuLine::Breakpoint(Breakpoint::Row(_) | Breakpoint::Square(_)));
        ListItem { text, is_on, is_adjustable }
    };
    let title = if menu == Menu::Panes { lang.panes_title() } else { lang.breakpoints_title() };
    (title, menu.lines(search).into_iter().map(item).collect())
}

/// The number and the heading of each stop of the lesson.
pub fn stop_items(app: &App) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(app.open_lesson.iter().flat_map(|open| &open.lesson.stops).map(|stop| stop.heading.as_str()))
}

pub const fn about(lang: Lang) -> [(&'static str, Role); 4] {
    [
        (lang.about_history(), Role::Text),
        (lang.about_solutions(), Role::Text),
        (lang.about_method(), Role::Text),
        (concat!("queens ", env!("CARGO_PKG_VERSION")), Role::Dim),
    ]
}

pub fn prompt_label(prompt: &Prompt, screens: &Screens, lang: Lang) -> &'static str {
    match (prompt, screens.screen) {
        (Prompt::Size, Screen::Repair) => lang.prompt_repair_size(),
        (Prompt::Size, _) => lang.prompt_size(),
        (Prompt::SaveAs, _) => lang.prompt_save(),
        (Prompt::Remark, _) => lang.prompt_remark(),
        (Prompt::Lesson { .. }, _) => lang.prompt_lesson(),
        (Prompt::GoTo, Screen::Solutions) if screens.solutions.options.goes_by_classes() => lang.prompt_class(),
        (Prompt::GoTo, Screen::Solutions) => lang.prompt_solution(),
        (Prompt::GoTo, Screen::Race) => lang.prompt_placement(),
        (Prompt::GoTo, _) => lang.prompt_step(),
    }
}

/// What the marks on the board mean.
pub fn legend(screen: Screen, settings: Settings) -> Vec<(char, &'static str)> {
    let lang = settings.lang;
    let mark = |figure: Figure| figure.glyph(settings.flipped);
    match screen {
        Screen::Solutions => vec![('◆', lang.legend_same_class())],
        Screen::Play => {
            vec![(mark(Figure::Dot), lang.legend_attacked()), (mark(Figure::Blocked), lang.legend_blocked())]
        }
        Screen::Repair => {
            vec![('2', lang.legend_number()), ('●', lang.legend_attacked_queen()), ('■', lang.lens_title())]
        }
        Screen::Search | Screen::Race | Screen::Verdict => vec![
            (mark(Figure::Dot), lang.legend_attacked()),
            (mark(Figure::SmallCross), lang.legend_conflict()),
            (mark(Figure::Explored), lang.legend_explored()),
            (mark(Figure::Lift), lang.word_backtrack()),
            (mark(Figure::LiftedQueen), lang.legend_lifted_queen()),
            ('3', lang.legend_open()),
            ('◆', lang.legend_breakpoint()),
            ('┴', lang.legend_notch()),
            ('■', lang.legend_pin()),
            (mark(Figure::Blocked), lang.legend_blocked()),
        ],
    }
}
