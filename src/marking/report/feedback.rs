//! A student's page: the verdict, their search around the first wrong move as slides, their source and their output.

use std::fmt::Write;
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::{REPORT_MARK, RosterRow};
use crate::engine::count::{Direction, Monitor};
use crate::engine::seek::Target;
use crate::marking::describe::{self, Findings};
use crate::marking::program::{Examination, Location, Outcome};
use crate::screens::export::{Still, html};
use crate::screens::picture::{Svg, escape};
use crate::story::options::{SearchOptions, Settings, flag_value};
use crate::story::palette::Theme;
use crate::story::playback::{Playhead, Replay};
use crate::story::step::{Step, Values};
use crate::text::i18n::Lang;
use crate::text::notation::{Code, printable_lines};

/// The bytes that all the programs of a page may take, which keeps it under 500 kB.
const ROOM: usize = 440_000;
/// The steps that are shown before the first wrong move, and after it.
const BEFORE: u64 = 30;
const AFTER: u64 = 15;
const LONGEST_LINE: usize = 400;

/// What there is to tell of one program, or of a submission that has none.
pub struct Feedback {
    /// Printable, as are the notes.
    pub file: String,
    /// Each file of the submission, and whether it is part of a program that is marked.
    pub files: Vec<(String, bool)>,
    /// What is said before the verdict, or in its place.
    pub notes: Vec<String>,
    pub examination: Option<Arc<Examination>>,
}

impl Feedback {
    fn outcome(&self) -> Outcome {
        self.examination.as_ref().map_or(Outcome::Unsure, |examination| examination.outcome)
    }

    fn told(&self, sentences: fn(&Examination, Lang) -> Vec<String>, lang: Lang) -> String {
        let of_program =
            self.examination.iter().flat_map(|it| sentences(it, lang).into_iter().chain(it.mend_sentence(lang)));
        self.notes.iter().cloned().chain(of_program).collect::<Vec<_>>().join(lang.program_sentence_gap())
    }

    /// For a line among those of a class.
    pub fn brief(&self, lang: Lang) -> String {
        self.told(Examination::brief_sentences, lang)
    }

    pub fn row(&self, name: &str, id: &str, page: Option<String>, is_one_of_several: bool, lang: Lang) -> RosterRow {
        let examination = self.examination.as_deref();
        let at = examination.and_then(Examination::line_to_report);
        let other_file = examination.zip(at.filter(|at| at.file > 0)).map(|(it, at)| it.sources[at.file].name.clone());
        RosterRow {
            name: printable_lines(name).collect(),
            id: printable_lines(id).collect(),
            file: other_file.unwrap_or(self.file.clone()),
            files: self.files.clone(),
            outcome: self.outcome(),
            line: at.map(|at| at.line),
            summary: self.told(Examination::sentences, lang),
            kind: examination.map_or(Some(lang.kind_nothing_to_mark()), |it| it.kind(lang)),
            is_one_of_several,
            page,
        }
    }
}

/// Text in which `code` stands between backticks.
pub(super) fn prose(text: &str) -> String {
    let pieces: Vec<&str> = text.split('`').collect();
    let piece = |(at, piece): (usize, &&str)| match at % 2 {
        1 if at + 1 < pieces.len() => format!("<code>{}</code>", escape(piece)),
        1 => format!("`{}", escape(piece)),
        _ => escape(piece),
    };
    pieces.iter().enumerate().map(piece).collect()
}

pub(super) fn file_list(files: &[(String, bool)], lang: Lang) -> String {
    let item = |(path, is_marked): &(String, bool)| {
        format!("<li>{} <i>{}</i></li>", escape(&cut(path)), if *is_marked { "" } else { lang.report_not_marked() })
    };
    let items = fitting(files.iter().map(item), ROOM / 20);
    let more = if items.len() < files.len() { "<li>…</li>" } else { "" };
    format!("<ul class=\"files\">{}{more}</ul>", items.concat())
}

pub(super) fn outcome_badge(outcome: Outcome, lang: Lang) -> String {
    format!("<span class=\"badge {}\">{}</span>", outcome.name(), outcome.word(lang))
}

/// A page of the report, with its own part filled in.
pub(super) fn report_page(title: &str, body: String, definitions: String, script: &str, lang: Lang) -> String {
    let settings = settings(lang);
    let parts = [
        ("LANG", flag_value(&lang)),
        ("MARK", REPORT_MARK.to_owned()),
        ("TITLE", escape(title)),
        ("COLOURS", html::colours(settings.palette())),
        ("DEFS", definitions),
        ("BODY", body),
        ("SCRIPT", script.to_owned()),
    ];
    html::fill(include_str!("../../../assets/report/page.html"), &parts)
}

fn settings(lang: Lang) -> Settings {
    Settings { lang, theme: Theme::Light, ..Settings::default() }
}

pub fn feedback_page(name: &str, feedback: &[Feedback], lang: Lang) -> String {
    let mut svg = Svg::default();
    let room = ROOM / feedback.len().max(1);
    let mut body: String = feedback.iter().map(|one| article(one, room, &mut svg, lang)).collect();
    if let Some(first) = feedback.first().filter(|first| !first.files.is_empty()) {
        _ = write!(body, "<h3>{}</h3>{}", lang.feedback_files(), file_list(&first.files, lang));
    }
    report_page(
        &lang.feedback_title(name),
        body,
        svg.definitions(),
        include_str!("../../../assets/report/steps.js"),
        lang,
    )
}

fn article(feedback: &Feedback, room: usize, svg: &mut Svg, lang: Lang) -> String {
    let badge = outcome_badge(feedback.outcome(), lang);
    let mut out = format!("<article><div class=\"verdict\"><div><h2>{badge} {}</h2>", escape(&feedback.file));
    let examination = feedback.examination.as_ref();
    let sentences = feedback.notes.iter().cloned().chain(examination.iter().flat_map(|it| it.sentences(lang)));
    out += &format!(
        "<div class=\"why\">{}</div>",
        sentences.map(|it| format!("<p>{}</p>", prose(&it))).collect::<String>()
    );
    let Some(examination) = examination else { return out + "</div></div></article>\n" };
    if !examination.message.is_empty() {
        out += &format!("<pre class=\"error\">{}</pre>", lines(examination.message.iter().cloned(), room / 10, lang));
    }
    out += &mend(examination, lang);
    out += "</div>";
    if let Some(replay) = describe::replay(examination) {
        out += &steps(examination, replay, room / 2, svg, lang);
    }
    _ = write!(out, "<div>{}</div></div>", sources(examination, room / 4, lang));
    if !examination.output.trim().is_empty() {
        let printed = lines(printable_lines(&examination.output), room / 10, lang);
        _ = write!(out, "<h3>{}</h3><pre class=\"printed\" tabindex=\"0\">{printed}</pre>", lang.feedback_printed());
    }
    out + "</article>\n"
}

/// The three stages, each folded away inside the one before.
fn mend(examination: &Examination, lang: Lang) -> String {
    let Some(sought) = examination.mend.get() else { return String::new() };
    let hint = examination.hint(lang).unwrap_or_default();
    let mend = match sought {
        Ok(mend) => mend,
        Err(why) => return format!("<p>{} {}</p>", why.sentence(lang), prose(&hint)),
    };
    let line = |text: &String| {
        let tag = match text.chars().next() {
            Some('+') => "ins",
            Some('-') => "del",
            _ => "span",
        };
        format!("<{tag}>{}</{tag}>\n", escape(&cut(text)))
    };
    let diff: String = mend.diff().iter().take(20).map(line).collect();
    let stages = [
        (lang.feedback_hint(), format!("<p>{}</p>", prose(&hint))),
        (lang.feedback_line(), format!("<p>{}</p>", prose(&examination.mend_line_sentence(mend, lang)))),
        (lang.pane_mend(), format!("<pre>{diff}</pre><p>{}</p>", mend.proof_sentence(lang))),
    ];
    stages.iter().rfold(String::new(), |inner, (summary, text)| {
        format!("<details><summary>{summary}</summary>{text}{inner}</details>")
    })
}

/// Slides of the steps around the first wrong move, or around the first solution if there is none.
fn steps(examination: &Examination, replay: Replay, room: usize, svg: &mut Svg, lang: Lang) -> String {
    let settings = settings(lang);
    let start = Playhead::Recorded(replay);
    let seek = |target: Target| start.seek(target, &Monitor::default()).unwrap_or_else(|_| start.clone());
    let opening = start.first_fault().unwrap_or_else(|| seek(Target::Solution(1)).step());
    let mut slide = |at: &Playhead| {
        let mut step = Step::at(at, Code::default(), &SearchOptions::default());
        if let Playhead::Recorded(replay) = at {
            describe::describe(&mut step, examination, replay, lang, |_| Findings::of(Values::default()));
        }
        if step.facts.axes.by_columns {
            step.scene.transpose();
        }
        // The verdict stands at the top of the page already.
        let narrator = settings.narrator(step.facts.size());
        let is_fault = examination.fault.as_ref().is_some_and(|fault| fault.step as u64 == at.step());
        let told = if is_fault { narrator.tell(&step.facts) } else { narrator.happening(&step.facts) };
        let line = step.listing.current.unwrap_or(0);
        let code = step.listing.lines.get(line).map(|it| escape(&cut(it.text.trim()))).unwrap_or_default();
        let board = html::picture(&Still::of(&step.scene, Vec::new()).picture(settings), svg);
        let hidden = if at.step() == opening { "" } else { " hidden" };
        let told = html::story(&told, at.step(), "p", settings).replace('`', "");
        format!(
            "<section data-line=\"{}\"{hidden}><div>{told}<pre>{} │ {code}</pre></div>{board}</section>\n",
            line + 1,
            line + 1
        )
    };
    // A large board takes more bytes a slide, so there are fewer of them.
    let most = (room * 2 / 3 / slide(&seek(Target::Step(opening))).len()) as u64;
    let shown: RangeInclusive<u64> = opening.saturating_sub(BEFORE.min(most * 2 / 3))..=opening + AFTER.min(most / 3);
    let mut at = seek(Target::Step(*shown.start()));
    let mut slides = slide(&at);
    while at.step() < *shown.end() && (at.step() < opening || slides.len() < room) && at.advance(Direction::Forward) {
        slides += &slide(&at);
    }
    let button = |by: i8, label: &str| format!("<button data-by=\"{by}\">{label}</button>");
    let buttons = [
        button(-1, &format!("← {}", lang.feedback_back())),
        button(0, &lang.feedback_home(opening.into())),
        button(1, &format!("{} →", lang.feedback_on())),
    ];
    format!(
        "<div class=\"steps\"><h3>{}</h3><nav hidden>{}</nav><div aria-live=\"polite\">{slides}</div></div>",
        lang.feedback_search(),
        buttons.concat()
    )
}

/// Each file, that of the search first, with the line of the verdict marked.
fn sources(examination: &Examination, room: usize, lang: Lang) -> String {
    let main = examination.main_file();
    // A line that is missing has no place of its own, so the box goes around the one before it.
    let marked = examination.found_mend().map(|mend| mend.at).or(examination.line_to_show());
    let (marked_class, legend) = match marked {
        Some(_) if examination.found_mend().is_some() => ("to-change", lang.feedback_box_of_mend().to_owned()),
        Some(at) => ("marked", lang.feedback_box(at.line)),
        None => Default::default(),
    };
    let files = [main].into_iter().chain((0..examination.sources.len()).filter(|&file| file != main));
    let mut out = String::new();
    for file in files {
        let source = &examination.sources[file];
        let Some(room) = room.checked_sub(out.len()) else { break };
        let code = source.language.comment_style();
        let row = |at: usize| {
            let is_marked = marked == Some(Location { file, line: at as u32 + 1 });
            let class = if is_marked { format!(" class=\"{marked_class}\"") } else { String::new() };
            format!("<li{class}>{}</li>", html::code_line(&cut(&source.lines[at]), Some(code)))
        };
        // Of a file that is too long, the part around the marked line is shown.
        let middle = marked.filter(|at| at.file == file).map_or(0, |at| (at.line as usize - 1).min(source.lines.len()));
        let before = fitting((0..middle).rev().map(row), room / 2);
        let after =
            fitting((middle..source.lines.len()).map(row), room - before.iter().map(String::len).sum::<usize>());
        let rows: String = before.iter().rev().chain(&after).map(String::as_str).collect();
        let first = middle - before.len() + 1;
        let legend = if marked.is_some_and(|at| at.file == file) { legend.as_str() } else { "" };
        _ = write!(
            out,
            "<h3>{}</h3><p class=\"task\">{legend}</p><ol class=\"source\" start=\"{first}\" tabindex=\"0\">{rows}</ol>",
            escape(&source.name)
        );
        if let left_out @ 1.. = source.lines.len() - before.len() - after.len() {
            _ = write!(out, "<p>{}</p>", lang.feedback_left_out(left_out.into()));
        }
    }
    out
}

/// As many of the first pieces as fit in so many bytes.
fn fitting(pieces: impl Iterator<Item = String>, room: usize) -> Vec<String> {
    let mut used = 0;
    let fits = |piece: &String| {
        used += piece.len();
        used <= room
    };
    pieces.take_while(fits).collect()
}

fn lines(mut lines: impl Iterator<Item = String>, room: usize, lang: Lang) -> String {
    let mut out = String::new();
    while out.len() < room
        && let Some(line) = lines.next()
    {
        out += &(escape(&cut(&line)) + "\n");
    }
    match lines.count() {
        0 => out,
        left_out => out + &lang.feedback_left_out(left_out.into()),
    }
}

fn cut(line: &str) -> String {
    match line.char_indices().nth(LONGEST_LINE) {
        Some((end, _)) => format!("{} …", &line[..end]),
        None => line.to_owned(),
    }
}
