//! SVG files: a board, a poster of boards, an animation.

use std::fmt::Write;

use super::drawing::{MARGIN, Pen};
use super::{Reel, Words, escape};
use crate::app::{Screen, Settings, Stage};
use crate::board::{Position, Puzzle};
use crate::i18n::Num;
use crate::step::{Scene, Step};
use crate::ui::{self, Colour, wrap};

const FONTS: &str = "system-ui, 'Segoe UI', 'PingFang SC', 'Microsoft YaHei', sans-serif";
/// Text is sized so that this many narrow characters always fit the board's width.
const CAPTION_WIDTH: u16 = 52;

/// Lines of text, each with its colour.
type Caption = Vec<(String, Colour)>;

fn document(pen: &Pen, (width, height): (usize, usize), shown_width: usize, title: &str, body: &str) -> String {
    let (shown_height, title, ground) = (shown_width * height / width, escape(title), pen.palette.ground);
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\" width=\"{shown_width}\" \
         height=\"{shown_height}\" role=\"img\" font-family=\"{FONTS}\">\n<title>{title}</title>\n{}\n\
         <rect width=\"{width}\" height=\"{height}\" fill=\"{ground}\"/>\n{body}</svg>\n",
        pen.definitions()
    )
}

fn caption(paragraphs: &[(&str, Colour)]) -> Caption {
    paragraphs
        .iter()
        .flat_map(|&(text, colour)| wrap(text, CAPTION_WIDTH).into_iter().map(move |line| (line, colour)))
        .collect()
}

/// A labelled board over its caption; or several, which are shown in turn for `seconds` each, round and round.
fn captioned(pen: &Pen, title: &str, frames: &[(Scene, Caption)], seconds: f64) -> String {
    let (side, font) = (pen.side(), pen.side() as f64 / 30.0);
    let lines = frames.iter().map(|(_, caption)| caption.len()).max().unwrap_or(0);
    let height = MARGIN
        + side
        + (font * 1.4 * lines as f64) as usize
        + if lines == 0 { MARGIN } else { MARGIN / 2 + font as usize };
    let duration = seconds * frames.len() as f64 + Reel::HOLD_SECONDS;
    let mut body = format!("<g transform=\"translate({MARGIN} {MARGIN})\"><use href=\"#labels\"/>\n");
    for (at, (scene, caption)) in frames.iter().enumerate() {
        body += if at == 0 { "<g>" } else { "<g display=\"none\">" };
        let [from, to] = [at, at + 1].map(|at| format!("{:.7}", seconds * at as f64 / duration));
        let (values, times) = match at {
            0 => ("inline;none", format!("0;{to}")),
            _ if at + 1 == frames.len() => ("none;inline", format!("0;{from}")),
            _ => ("none;inline;none", format!("0;{from};{to}")),
        };
        if frames.len() > 1 {
            _ = write!(body, r#"<animate attributeName="display" values="{values}" keyTimes="{times}" "#);
            _ = write!(body, r#"calcMode="discrete" dur="{duration:.3}s" repeatCount="indefinite"/>"#);
        }
        body += &pen.board(scene);
        for (line, (text, colour)) in caption.iter().enumerate() {
            let y = side as f64 + font * (1.8 + 1.4 * line as f64);
            _ = write!(body, r#"<text y="{y:.1}" font-size="{font:.1}" fill="{colour}">{}</text>"#, escape(text));
        }
        body += "</g>\n";
    }
    document(pen, (side + 2 * MARGIN, height), 640, title, &(body + "</g>\n"))
}

/// The steps of a reel with their sentences; a still picture if there is only one.
pub fn animation(reel: &Reel) -> String {
    let pen = Pen::new(reel.first.rules().size(), reel.settings);
    let frame = |step: Step| {
        let Words { told, label, array } = Words::of(&step, reel.settings);
        let lead = format!("{label}\u{2003}{array}");
        (step.scene, caption(&[(&lead, pen.palette.value), (&told.sentence, pen.palette.text)]))
    };
    let frames: Vec<(Scene, Caption)> = reel.steps().map(frame).collect();
    captioned(&pen, &reel.settings.lang.title(pen.size), &frames, 1.0 / reel.steps_per_second as f64)
}

/// The board in view: a name for its file, without the ending, and the picture.
pub fn board_in_view(stage: &Stage, settings: Settings) -> Option<(String, String)> {
    let (scene, text) = ui::board_in_view(stage, settings)?;
    let place = match stage.screen {
        Screen::Search => format!("step-{}", stage.search.step.number()),
        Screen::Solutions => match stage.solutions.current()?.index {
            Some(index) => format!("solution-{index}"),
            None => "solution".to_owned(),
        },
        Screen::Play => "board".to_owned(),
        Screen::Race => format!("race-{}", stage.race.race().time()),
    };
    let pen = Pen::new(scene.size, settings);
    let svg = captioned(&pen, &settings.lang.title(pen.size), &[(scene, caption(&[(&text, pen.palette.text)]))], 0.0);
    Some((format!("queens-{}-{place}", pen.size), svg))
}

/// Numbered boards in a grid of about the shape of a slide.
pub fn poster(puzzle: &Puzzle, boards: &[(u64, Position)], distinct: bool, settings: Settings) -> String {
    let (pen, lang) = (Pen::new(puzzle.size(), settings), settings.lang);
    let (side, count) = (pen.side(), boards.len().max(1));
    let (gap, font) = (side / 5, side / 8);
    let wide = (1..=count).find(|columns| columns * columns * 3 >= count * 4).unwrap_or(count);
    let columns = (wide..=count.min(wide + 2)).min_by_key(|columns| count.next_multiple_of(*columns)).unwrap_or(wide);
    let width = columns * (side + gap) + gap;
    let heading = width / 32;
    let total: Num = boards.len().into();
    let title = if distinct { lang.poster_distinct(pen.size, total) } else { lang.poster_all(pen.size, total) };
    let text = |x: usize, y: usize, size: usize, fill: Colour, text: &str| {
        format!(
            r#"<text x="{x}" y="{y}" font-size="{size}" text-anchor="middle" fill="{fill}">{}</text>"#,
            escape(text)
        )
    };
    let mut body = text(width / 2, 2 * heading, heading, pen.palette.text, &title) + "\n";
    let top = |row: usize| 3 * heading + row * (side + gap + font);
    for (at, (index, board)) in boards.iter().enumerate() {
        let (x, y, board) =
            (gap + at % columns * (side + gap), top(at / columns), pen.board(&Scene::of_position(board, puzzle)));
        let number = text(side / 2, side + font * 5 / 4, font, pen.palette.dim, &index.to_string());
        _ = writeln!(body, r#"<g transform="translate({x} {y})">{board}{number}</g>"#);
    }
    document(&pen, (width, top(count.div_ceil(columns))), (columns * 120).max(960), &title, &body)
}
