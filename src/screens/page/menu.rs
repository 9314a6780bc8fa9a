//! The menu: the settings with their values, the commands that have no button elsewhere, the lessons, and the keys.

use super::markup::{Markup, Press};
use crate::engine::repair::Method;
use crate::screens::app::{App, Binding, Command, Host, Scope};
use crate::screens::content::speed;
use crate::screens::picture::escape;
use crate::story::lesson::{BuiltIn, LessonStore};
use crate::story::options::{AnyMistake, Screen, SolutionLayout, flag_value};
use crate::story::playback::Goal;
use crate::text::i18n::Lang;
use crate::text::numbers::Num;

/// A button of the menu.
enum Item {
    /// A setting that goes on to its next value, with the menu left open to show it.
    Choice(Command, &'static str, String),
    /// One that is on or off.
    Switch(Command, &'static str, bool),
    Action(Command, &'static str),
}

pub fn content(page: &mut Markup, app: &App, store: &LessonStore) -> String {
    let lang = page.settings.lang;
    let screen = app.screens.screen;
    let sections = [
        format!("<div class=\"steppers\">{}</div>", steppers(page, app)),
        section(screen.name(lang), &buttons(page, app, screen_items(app))),
        section(lang.everywhere(), &buttons(page, app, general_items(app))),
        section(lang.menu_lessons(), &lessons(page, app, store)),
    ];
    let keys = [Scope::Screen(screen), Scope::Everywhere].map(|scope| keys(app, scope)).concat();
    format!(
        "<div class=\"menu\"><div>{}<p class=\"detail\">{}</p></div><section class=\"keys\"><h3>{}</h3>{keys}</section></div>",
        sections.concat(),
        lang.help_not_here(),
        lang.menu_keys()
    )
}

fn section(title: &str, buttons: &str) -> String {
    format!("<section><h3>{title}</h3><div class=\"tiles\">{buttons}</div></section>")
}

fn screen_items(app: &App) -> Vec<Item> {
    let lang = app.shared.lang();
    let screens = &app.screens;
    let heat = Item::Switch(Command::Heat, lang.menu_heat(), screens.modes.heat);
    let mistake = AnyMistake::of(screens.search.at()).map_or(lang.menu_none(), |mistake| mistake.label(lang));
    let mistake = Item::Choice(Command::Mistake, lang.hint_mistake(), mistake.to_owned());
    match screens.screen {
        Screen::Search | Screen::Verdict => {
            let search = &screens.search;
            vec![
                Item::Switch(Command::Lines, lang.line_by_line(), search.options.by_lines),
                Item::Switch(Command::Tree, lang.hint_tree(), search.shows_tree),
                Item::Switch(Command::Predict, lang.hint_predict(), search.quiz.is_some()),
                Item::Switch(Command::RuledOut, lang.menu_ruled_out(), search.options.ruled_out),
                Item::Switch(Command::Flags, lang.menu_flags(), search.options.flags),
                heat,
                Item::Choice(Command::Code, lang.hint_code(), app.shared.settings.code.name(lang)),
                Item::Choice(
                    Command::Strategy,
                    lang.hint_strategy(),
                    lang.strategy_name(search.rules().strategy).into(),
                ),
                mistake,
                Item::Action(Command::Down, lang.menu_step_over()),
                Item::Action(Command::Up, lang.menu_step_out()),
                Item::Action(Command::Last, lang.menu_last_step()),
                Item::Action(Command::PlayBack, lang.key_play_back()),
                Item::Action(Command::Breakpoints, lang.hint_breakpoints()),
                Item::Action(Command::Panes, lang.hint_panes()),
            ]
        }
        Screen::Solutions => {
            let options = screens.solutions.options;
            vec![
                Item::Switch(Command::ByClass, lang.hint_by_class(), options.layout == SolutionLayout::ByClass),
                Item::Switch(Command::Attacks, lang.hint_attacks(), options.attacks),
                Item::Switch(Command::Distinct, lang.hint_distinct(), options.distinct),
                heat,
                Item::Action(Command::Mirror, lang.hint_mirror()),
                Item::Action(Command::Confirm, lang.menu_in_the_search()),
            ]
        }
        Screen::Play => {
            vec![Item::Action(Command::Block, lang.menu_block()), Item::Action(Command::Save, lang.menu_save_board())]
        }
        Screen::Race => vec![
            Item::Choice(Command::Goal, lang.menu_goal(), goal_name(screens.race.race().goal, lang).to_owned()),
            mistake,
            Item::Action(Command::FarNext, lang.menu_next_solution()),
        ],
        Screen::Repair => {
            let setup = &screens.repair.at().history.setup;
            let moves_sideways = setup.method == Method::MinConflicts || setup.sideways > 0;
            vec![
                Item::Choice(Command::Method, lang.menu_method(), flag_value(&setup.method)),
                Item::Switch(Command::Sideways, lang.hint_sideways(), moves_sideways),
                Item::Action(Command::Last, lang.menu_last_step()),
            ]
        }
    }
}

const fn goal_name(goal: Goal, lang: Lang) -> &'static str {
    match goal {
        Goal::AllSolutions => lang.goal_all(),
        Goal::FirstSolution => lang.goal_first(),
        Goal::FirstDifference => lang.goal_difference(),
    }
}

fn general_items(app: &App) -> Vec<Item> {
    let settings = app.shared.settings;
    let lang = settings.lang;
    vec![
        Item::Choice(Command::Language, lang.menu_language(), lang.language_name().to_owned()),
        Item::Choice(Command::Theme, lang.menu_theme(), flag_value(&settings.theme)),
        Item::Choice(Command::Coords, lang.menu_coords(), flag_value(&settings.coords)),
        Item::Switch(Command::Flip, lang.menu_flipped(), settings.flipped),
        Item::Action(Command::FullScreen, lang.hint_full_screen()),
        Item::Action(Command::About, lang.key_about()),
        Item::Action(Command::Link, lang.menu_link()),
        Item::Action(Command::Picture, lang.menu_picture()),
        Item::Action(Command::AddStop, lang.menu_add_stop()),
    ]
}

fn buttons(page: &mut Markup, app: &App, items: Vec<Item>) -> String {
    let lang = page.settings.lang;
    let mut html = String::new();
    for item in items {
        let (Item::Choice(command, name, _) | Item::Switch(command, name, _) | Item::Action(command, name)) = item;
        if !command.is_within(app.screens.capabilities()) {
            continue;
        }
        html += &match item {
            Item::Choice(_, _, value) => {
                page.button(Press::Repeatable(command), "", &format!("{name} <b>{}</b>", escape(&value)))
            }
            Item::Switch(_, _, is_on) => {
                let content = format!("{name} <b>{}</b>", if is_on { lang.menu_on() } else { lang.menu_off() });
                page.button_with(Press::Closing(command), &format!("aria-pressed=\"{is_on}\""), &content)
            }
            Item::Action(..) => page.button(Press::Closing(command), "", name),
        };
    }
    html
}

fn steppers(page: &mut Markup, app: &App) -> String {
    let lang = page.settings.lang;
    let size = page.button(Press::AskSize, "", &format!("N <b>{}</b>", Num::from(app.screens.queens())));
    let sizes = [(Command::Smaller, lang.button_smaller()), (Command::Larger, lang.button_larger())];
    let mut html = stepper(page, &size, sizes);
    if let Some(&pace) = app.screens.pace() {
        let value = format!("<span>{} <b>{}</b></span>", lang.hint_speed(), speed(pace, lang));
        html +=
            &stepper(page, &value, [(Command::Slower, lang.button_slower()), (Command::Faster, lang.button_faster())]);
    }
    html
}

fn stepper(page: &mut Markup, value: &str, [(less, less_name), (more, more_name)]: [(Command, &str); 2]) -> String {
    let less = page.icon_button(Press::Repeatable(less), "minus", less_name);
    let more = page.icon_button(Press::Repeatable(more), "plus", more_name);
    format!("<div aria-live=\"polite\">{less}{value}{more}</div>")
}

fn lessons(page: &mut Markup, app: &App, store: &LessonStore) -> String {
    let lang = page.settings.lang;
    let mut html = String::new();
    for built_in in BuiltIn::ALL {
        let title = escape(&built_in.title(lang).unwrap_or_default());
        html += &page.button(Press::BuiltInLesson(built_in.name), "", &title);
    }
    // Only a press itself may open the browser's chooser of files, so the script deals with this one.
    html += &format!("<button type=\"button\" id=\"open-file\">{}</button>", lang.open_a_file());
    if app.open_lesson.is_some() {
        html += &page.button(Press::LeaveLesson, "", lang.leave_the_lesson());
    }
    for file in store.files() {
        let open = page.button(Press::OwnLesson(file.name.clone()), "", &escape(&file.name));
        let save = page.icon_button(Press::SaveLesson(file.name.clone()), "save", &lang.save_lesson(&file.name));
        html += &format!("<div class=\"row\">{open}{save}</div>");
    }
    html
}

/// The style hides these where there is no keyboard.
fn keys(app: &App, scope: Scope) -> String {
    let line = |binding: &Binding| {
        let keys: Vec<String> = binding.commands.iter().map(|(_, keys)| keys[0].to_string()).collect();
        format!(
            "<p><kbd>{}</kbd><span>{}</span></p>",
            escape(&keys.join(" ")),
            escape((binding.help)(app.shared.lang()))
        )
    };
    scope.offered(Host::Browser, app.screens.capabilities()).map(line).collect()
}
