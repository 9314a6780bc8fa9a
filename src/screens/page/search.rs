//! The Search screen on the page: the board or the tree, the story, a question's answers, and the panes.

use super::controls::Slider;
use super::illustration::Illustration;
use super::markup::{Markup, Press, coloured, coloured_span, pane};
use super::{FigureRoom, ScreenHtml};
use crate::engine::board::Strategy;
use crate::screens::app::{App, Click, Command, Search};
use crate::screens::export::html::code_line;
use crate::screens::picture::escape;
use crate::screens::ui::header::{COUNTERS, Scoreboard, variation};
use crate::screens::ui::{code, stack, tree};
use crate::story::options::Pane;
use crate::story::playback::{Ask, Breakpoint, Guess, Question};
use crate::story::step::{CallState, Happening, Listing, Step, Tree, out_of};
use crate::text::i18n::capital;
use crate::text::notation::Code;

const TREE_PANE: FigureRoom = FigureRoom { width: 280.0, height: 250.0 };

pub fn html(page: &mut Markup, app: &App, room: FigureRoom) -> ScreenHtml {
    let look = page.look;
    let search = &app.screens.search;
    let step = &search.step;
    let last = search.total.map(|total| total.steps());
    let slider = Some(Slider {
        label: look.lang.step_number(&out_of(Some(step.number()), last)),
        at: step.number(),
        last,
        notches: search.notches.clone().unwrap_or_default(),
        pace: search.player.pace,
    });

    let mut words = story(page, app);
    if let Some(tree) = search.whole_tree() {
        words += &tree_legend(page, tree, app.on_script().is_some());
        return ScreenHtml { layout: "wide", figure: page.figure(Illustration::tree(tree, room, look)), words, slider };
    }
    let counts_open = search.rules().strategy != Strategy::Plain;
    let figure = page.figure(Illustration::board(&step.scene, app.motion.pose(look.now), counts_open, look));
    match search.question() {
        Some(question) => words += &answers(page, question, step),
        None => words += &facts(page, app),
    }
    if !app.screens.modes.full_screen {
        words += &panes(page, search, app.shared.settings.code);
    }
    ScreenHtml { layout: "square", figure, words, slider }
}

fn story(page: &mut Markup, app: &App) -> String {
    let lang = page.look.lang;
    let search = &app.screens.search;
    let facts = &search.step.facts;
    let in_lesson = app.on_script().is_some();
    let mut told = page.look.narrator(facts.size).tell(facts);
    // A lesson's card explains the step. At a question, the buttons say how to answer.
    if (in_lesson && facts.verdict.is_none()) || facts.question.is_some() || search.whole_tree().is_some() {
        told.detail.clear();
    }
    // A class that answers by a show of hands has no score.
    let score = match search.quiz.as_ref().map(|quiz| &quiz.score) {
        Some(score) if !in_lesson || score.asked > 0 => lang.score(score.right, score.asked, score.streak),
        _ => String::new(),
    };
    let is_welcome = facts.happening == Happening::Start && facts.ending.is_none() && app.open_lesson.is_none();
    let tour = if is_welcome { page.command(Command::Tour, "offer", lang.button_tour()) } else { String::new() };
    page.story(&told, &score) + &tour
}

fn answers(page: &mut Markup, question: &Question, step: &Step) -> String {
    let look = page.look;
    let size = step.facts.size;
    let short = |answer: Guess| match (question.ask, answer) {
        (_, None) => look.lang.button_nowhere().to_owned(),
        (Ask::Land(_), Some(square)) => look.coords.col(square.col),
        (Ask::Safe(asked), Some(square)) if asked == square => look.lang.button_safe().to_owned(),
        (_, Some(queen)) => format!("♛ {}", look.coords.square(queen, size)),
    };
    let mut html = "<div id=\"answers\">".to_owned();
    for &answer in &question.choices {
        let in_full = escape(&capital(&look.narrator(size).answer(question.ask, answer)));
        let is_chosen = question.answer() == Some(answer);
        let attributes = format!("aria-label=\"{in_full}\" title=\"{in_full}\" aria-current=\"{is_chosen}\"");
        html += &page.button_with(Press::Click(Click::Answer(answer)), &attributes, &short(answer));
    }
    html + &page.command(Command::Reveal, "reveal", look.lang.button_reveal()) + "</div>"
}

/// The array, the counters, and what is special about this search.
fn facts(page: &mut Markup, app: &App) -> String {
    let look = page.look;
    let search = &app.screens.search;
    let mut html = format!("<code>queen = {}</code>", search.step.position);
    for counter in 0..COUNTERS {
        html += &format!("<span>{}</span>", coloured(&Scoreboard::of(search).line(counter..counter + 1, look)));
    }
    if let Some(heat) = search.heat()
        && app.screens.modes.heat
    {
        html += &format!("<span>{}</span>", look.lang.heat_tries(heat.hottest().into()));
    }
    format!("<p class=\"facts\" aria-live=\"off\">{html}</p>{}", special(page, app))
}

/// How the search differs from the classic one, with a way to drop its pins.
pub fn special(page: &mut Markup, app: &App) -> String {
    let rules = app.screens.rules();
    let words = variation(app.screens.screen, rules, page.look);
    if words.width() == 0 {
        return String::new();
    }
    let can_unpin = !rules.puzzle.is_open() && app.on_script().is_none();
    let unpin = if can_unpin { page.command(Command::Unpin, "", page.look.lang.key_unpin()) } else { String::new() };
    format!("<p class=\"facts\">{}{unpin}</p>", coloured(&words))
}

fn tree_legend(page: &mut Markup, tree: &Tree, in_lesson: bool) -> String {
    let lang = page.look.lang;
    let mut buttons = String::new();
    if !in_lesson {
        buttons += &page.command(Command::Tree, "", lang.hint_board());
        buttons += &page.command(Command::Zoom, "", &lang.button_zoom(tree::zoom_name(tree.zoom, lang)));
    }
    format!(
        "<p class=\"facts\" aria-live=\"off\">{buttons}<span>{}</span></p>",
        coloured(&tree::marks(tree, page.look))
    )
}

fn panes(page: &mut Markup, search: &Search, language: Code) -> String {
    let look = page.look;
    let step = &search.step;
    let mut html = String::new();
    if search.panes.shows(Pane::Code) || search.panes.shows(Pane::Test) {
        html += &pane("code", &code::title(&step.listing, look.lang), &listing(page, search, language));
    }
    // At a question, the stack and the tree would give the answer away.
    if search.question().is_none() {
        if search.panes.shows(Pane::Stack) {
            html += &pane("stack", look.lang.pane_stack(), &calls(page, step));
        }
        if let Some(tree) = &step.tree {
            html += &pane("tree", look.lang.pane_tree(), &page.figure(Illustration::tree(tree, TREE_PANE, look)));
        }
    }
    format!("<div class=\"panes\">{html}</div>")
}

fn listing(page: &mut Markup, search: &Search, language: Code) -> String {
    let look = page.look;
    let listing = &search.step.listing;
    let mut html = "<div class=\"lines\">".to_owned();
    for (at, line) in listing.lines.iter().enumerate() {
        if at > 0 && listing.lines[at - 1].section != line.section {
            html += &safety_test_lead(page, listing);
        }
        let mark = match line.causes.map(Breakpoint::Kind) {
            Some(breakpoint) => {
                let name = look.lang.button_breakpoint(&search.name(breakpoint, look.namer(search.rules().size())));
                let is_set = search.breakpoints.contains(breakpoint);
                let attributes = format!("aria-label=\"{name}\" title=\"{name}\" aria-pressed=\"{is_set}\"");
                page.button_with(
                    Press::Click(Click::Breakpoint(breakpoint)),
                    &attributes,
                    if is_set { "◆" } else { "◇" },
                )
            }
            None => "<i></i>".to_owned(),
        };
        let (text, note) = if line.faulty {
            (format!("<u>{}</u>", escape(&line.text)), format!("<u>{}</u>", look.lang.the_mistake()))
        } else {
            let value = listing.value(at).map(|value| coloured(&code::value_text(value, look)));
            (code_line(&line.text, Some(language)), value.unwrap_or_default())
        };
        let is_current = listing.current == Some(at);
        html += &format!(
            "<div aria-current=\"{is_current}\">{mark}<span>{text}</span><span class=\"note\">{note}</span></div>"
        );
    }
    html + "</div>"
}

/// What stands between the search and its safety test. On a phone, a button stands in for the test until it is wanted.
fn safety_test_lead(page: &mut Markup, listing: &Listing) -> String {
    if listing.test_is_wanted || listing.lines.iter().any(|line| line.faulty) {
        return "<hr>".to_owned();
    }
    format!("<hr><p class=\"folded\">{}</p>", page.command(Command::SafetyTest, "", page.look.lang.key_safety_test()))
}

fn calls(page: &Markup, step: &Step) -> String {
    let look = page.look;
    let mut html = String::new();
    for call in &step.calls {
        let state = match &call.state {
            CallState::Looping(running) => {
                let tries = running.tries.iter().map(|&(_, outcome)| coloured_span(&stack::tried(outcome, 1, look)));
                format!("<code>{}</code> {}", running.variable, tries.collect::<String>())
            }
            CallState::RecordingSolution => "★".to_owned(),
            CallState::GivingUp => "✗".to_owned(),
        };
        html += &format!("<div>{} {state}</div>", call.name);
    }
    if let Some(name) = &step.returned {
        html += &format!("<div class=\"keyword\">{name} {}</div>", look.lang.returned());
    } else if step.calls.is_empty() {
        html += &format!("<div class=\"comment\">{}</div>", look.lang.no_calls());
    }
    format!("<div class=\"lines\">{html}</div>")
}
