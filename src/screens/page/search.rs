//! The Search screen on the page: the board or the tree, the story, a question's answers, and the panes.

use super::illustration::Illustration;
use super::markup::{Markup, pane};
use super::{FigureRoom, Press, ScreenHtml};
use crate::engine::board::Size;
use crate::screens::app::{App, Click, Command};
use crate::screens::content::{
    CallLine, CallStack, Choices, CodePane, PaneContents, SearchContent, TreeContent, variation,
};
use crate::screens::export::html::{in_role, rich};
use crate::screens::picture::escape;
use crate::story::palette::Role;
use crate::story::scene::AnimationFrame;
use crate::text::i18n::Lang;

const TREE_PANE: FigureRoom = FigureRoom { width: 280.0, height: 250.0 };

pub fn html(
    page: &mut Markup,
    app: &App,
    content: SearchContent,
    frame: Option<AnimationFrame>,
    room: FigureRoom,
) -> ScreenHtml {
    let settings = page.settings;
    let mut words = page.story(&content.told, content.score.as_deref().unwrap_or_default());
    if content.offers_tour {
        words += &page.command(Command::Tour, "offer", settings.lang.button_tour());
    }
    if let Some(tree) = &content.tree {
        words += &tree_legend(page, tree, content.is_brief);
        let figure = page.figure(Illustration::tree(tree.tree, room, settings));
        return ScreenHtml { layout: "wide", figure, words, slider: Some(content.timeline) };
    }
    let figure = page.figure(Illustration::board(content.scene, frame, content.counts_open, settings));
    match &content.panes.choices {
        Some(choices) => words += &answers(page, choices),
        None => words += &(facts(&content) + &special(page, app)),
    }
    if !content.is_full_screen {
        words += &panes(page, &content.panes, content.scene.size);
    }
    ScreenHtml { layout: "square", figure, words, slider: Some(content.timeline) }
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

/// The array, the counters, and the heat map's scale.
fn facts(content: &SearchContent) -> String {
    let others = content.counters.iter().map(rich).chain(content.heat.clone());
    let others: String = others.map(|fact| format!("<span>{fact}</span>")).collect();
    format!("<p class=\"facts\" aria-live=\"off\"><code>queen = {}</code>{others}</p>", content.position)
}

/// How the search differs from the classic one, with a way to drop its pins.
pub fn special(page: &mut Markup, app: &App) -> String {
    let lang = page.settings.lang;
    let words = variation(&app.screens, lang);
    if words.is_empty() {
        return words;
    }
    let can_unpin = !app.screens.rules().puzzle.is_open() && app.on_script().is_none();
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
    if let Some(code) = &contents.code {
        html += &pane("code", &code.title, &listing(page, code, size));
    }
    if let Some(stack) = &contents.calls {
        html += &pane("stack", lang.pane_stack(), &calls(stack, lang));
    }
    if let Some(tree) = contents.tree {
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
        let note = code.note(at).as_ref().map(rich).unwrap_or_default();
        let is_current = code.listing.current == Some(at);
        html += &format!(
            "<div aria-current=\"{is_current}\">{mark}<span>{text}</span><span class=\"note\">{note}</span></div>"
        );
    }
    html + "</div>"
}

/// What stands between the search and its safety test. On a phone, a button stands in for the test until it is wanted.
fn safety_test_lead(page: &mut Markup, code: &CodePane) -> String {
    if code.needs_test() {
        return "<hr>".to_owned();
    }
    let offer = page.command(Command::SafetyTest, "", page.settings.lang.key_safety_test());
    format!("<hr><p class=\"folded\">{offer}</p>")
}

fn calls(stack: &CallStack, lang: Lang) -> String {
    let line = |CallLine { name, role, state: (state, state_role), tries }: &CallLine| {
        format!("<div>{} {} {}</div>", in_role(name, *role), in_role(state, *state_role), rich(tries))
    };
    let mut html: String = stack.lines.iter().map(line).collect();
    if html.is_empty() {
        html = format!("<div>{}</div>", in_role(lang.no_calls(), Role::Dim));
    }
    format!("<div class=\"lines\">{html}</div>")
}
