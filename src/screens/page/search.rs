//! The Search screen on the page: the board or the tree, the story, a question's answers, and the panes.

use super::illustration::Illustration;
use super::markup::{Markup, pane};
use super::{FigureRoom, Press, ScreenHtml};
use crate::engine::board::Size;
use crate::screens::app::{App, Click, Command};
use crate::screens::content::{Choices, CodePane, PaneContents, SearchContent, TreeContent, variation};
use crate::screens::export::html::{self, in_role, rich};
use crate::screens::picture::escape;
use crate::story::palette::Role;
use crate::story::scene::AnimationFrame;

const TREE_PANE: FigureRoom = FigureRoom { width: 480.0, height: 250.0 };

pub fn html(page: &mut Markup, app: &App, content: SearchContent, frame: Option<AnimationFrame>) -> ScreenHtml {
    let settings = page.settings;
    let mut words = page.story(&content.told, content.mode.as_deref().unwrap_or_default());
    if app.screens.search.is_at_welcome() && app.open_lesson.is_none() {
        words += &page.command(Command::Tour, "offer", settings.lang.button_tour());
    }
    if let Some(tree) = &content.tree {
        words += &tree_legend(page, tree, content.is_in_lesson);
        let figure = page.figure(Illustration::tree(tree.tree, page.room, settings));
        return ScreenHtml { layout: "wide", figure, words, slider: Some(content.timeline) };
    }
    let figure = page.board(&content.board, frame);
    match &content.panes.choices {
        Some(choices) => words += &answers(page, choices),
        None => words += &(facts(&content) + &special(page, app)),
    }
    words += &panes(page, &content.panes, content.board.scene.size);
    let layout = if content.panes.code.is_some() { "square coded" } else { "square" };
    ScreenHtml { layout, figure, words, slider: Some(content.timeline) }
}

fn answers(page: &mut Markup, choices: &Choices) -> String {
    let mut html = "<div id=\"answers\">".to_owned();
    for (at, answer) in choices.answers.iter().enumerate() {
        let text = escape(&answer.text);
        let attributes =
            format!("aria-label=\"{text}\" title=\"{text}\" aria-current=\"{}\"", choices.chosen == Some(at));
        html += &page.button_with(Press::Click(Click::Answer(answer.guess)), &attributes, &answer.short);
    }
    html + &page.command(Command::Reveal, "reveal", page.settings.lang.button_reveal()) + "</div>"
}

/// The array, and outside a lesson the counters.
fn facts(content: &SearchContent) -> String {
    let counters = content.counters.iter().filter(|_| !content.is_in_lesson);
    let others: String = counters.map(|counter| format!("<span class=\"counter\">{}</span>", rich(counter))).collect();
    format!("<p class=\"facts counters\" aria-live=\"off\"><code>queen = {}</code>{others}</p>", content.position)
}

/// How the search differs from the classic one, with a way to drop its pins.
pub fn special(page: &mut Markup, app: &App) -> String {
    let lang = page.settings.lang;
    let words = variation(&app.screens, lang);
    if words.is_empty() {
        return words;
    }
    let can_unpin = !app.screens.puzzle_in_view().is_open() && app.on_script().is_none();
    let unpin = if can_unpin { page.command(Command::Unpin, "", lang.key_unpin()) } else { String::new() };
    format!("<p class=\"facts\">{}{unpin}</p>", in_role(&words, Role::Keyword))
}

fn tree_legend(page: &mut Markup, tree: &TreeContent, in_lesson: bool) -> String {
    let lang = page.settings.lang;
    let mut buttons = String::new();
    if !in_lesson && let Some((zoom, _)) = tree.zooms.iter().find(|(_, is_in_use)| *is_in_use) {
        buttons += &page.command(Command::Tree, "", lang.hint_board());
        buttons += &page.command(Command::Zoom, "", &lang.button_zoom(zoom));
    }
    format!("<p class=\"facts\" aria-live=\"off\">{buttons}<span>{}</span></p>", rich(&tree.legend))
}

fn panes(page: &mut Markup, contents: &PaneContents, size: Size) -> String {
    let lang = page.settings.lang;
    let mut html = String::new();
    if let Some(ruled_out) = contents.ruled_out {
        html += &html::ruled_out(ruled_out, page.svg, page.settings);
    }
    if let Some(code) = &contents.code {
        html += &pane("code", &code.title, &listing(page, code, size));
    }
    if let Some(tree) = contents.tree.filter(|_| contents.ruled_out.is_none()) {
        html += &pane("tree", lang.pane_tree(), &page.figure(Illustration::tree(tree, TREE_PANE, page.settings)));
    }
    format!("<div class=\"panes\">{html}</div>")
}

fn listing(page: &mut Markup, code: &CodePane, size: Size) -> String {
    let settings = page.settings;
    let lines = &code.listing.lines;
    let mut html = "<div class=\"lines\">".to_owned();
    for (at, line) in lines.iter().enumerate() {
        if at > 0 && lines[at - 1].section != line.section {
            html += &safety_test_lead(page, code);
        }
        let mark = match code.breakpoint(at) {
            Some((breakpoint, is_set)) => {
                let name = settings.lang.button_breakpoint(&breakpoint.name(settings.namer(size)));
                let attributes = format!("aria-label=\"{name}\" title=\"{name}\" aria-pressed=\"{is_set}\"");
                let mark = if is_set { "◆" } else { "◇" };
                page.button_with(Press::Click(Click::Breakpoint(breakpoint)), &attributes, mark)
            }
            None => "<i></i>".to_owned(),
        };
        let text = rich(&code.coloured(at, &line.text));
        let text = if line.faulty { format!("<u>{text}</u>") } else { text };
        let text = html::hanging(&line.text, &text);
        let note = code.notes(at).first().map(rich).unwrap_or_default();
        let is_current = code.listing.current == Some(at);
        html += &format!("<div aria-current=\"{is_current}\">{mark}{text}<span class=\"note\">{note}</span></div>");
    }
    html + "</div>"
}

/// What stands between the search and its safety test. On a phone, a button stands in for the test until it is wanted.
fn safety_test_lead(page: &mut Markup, code: &CodePane) -> String {
    if code.needs_helper() {
        return "<hr>".to_owned();
    }
    let offer = page.command(Command::SafetyTest, "", page.settings.lang.key_safety_test());
    format!("<hr><p class=\"folded\">{offer}</p>")
}
