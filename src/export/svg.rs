//! SVG files: a board, a poster of boards, an animation.

use std::fmt::Write;

use super::{Reel, Words};
use crate::app::{Screen, Settings, Stage};
use crate::board::{Coords, Position, Puzzle, Size};
use crate::i18n::Num;
use crate::picture::{Anchor, Colour, Drawing, Palette, Pen, Point, Svg, Symbol};
use crate::step::{Scene, Step};
use crate::ui::{self, wrap};

/// Text is sized so that this many narrow characters always fit the board's width.
const CAPTION_WIDTH: u16 = 52;

/// Lines of text, each with its colour.
type Caption = Vec<(String, Colour)>;

/// The room for labels above and to the left of a board.
pub const MARGIN: f32 = 60.0;

/// A file in the making, with boards of one size at the symbols' own scale, which is the shortest to write.
pub struct Sheet {
    pub size: Size,
    pub pen: Pen,
    pub svg: Svg,
    coords: Coords,
}

impl Sheet {
    pub fn new(size: Size, settings: Settings) -> Self {
        let pen = Pen { palette: Palette::of(settings.theme), flipped: settings.flipped };
        Self { size, pen, svg: Svg::default(), coords: settings.coords }
    }

    /// The side of a board, without labels.
    pub const fn side(&self) -> f32 {
        self.size.get() as f32 * Symbol::SIDE
    }

    fn drawing(&self, width: f32, height: f32) -> Drawing {
        Drawing::new(width, height, self.pen.palette.ground)
    }

    /// The elements of a board, with its top left corner at the origin.
    pub fn board(&mut self, scene: &Scene) -> String {
        let mut drawing = self.drawing(self.side(), self.side());
        drawing.board(scene, Point::default(), self.side(), self.pen);
        self.svg.elements(&drawing.shapes)
    }

    /// The labels round such a board, as the group `labels`.
    pub fn labels(&mut self) -> String {
        let (mut drawing, n, dim) = (self.drawing(0.0, 0.0), self.size.get(), self.pen.palette.dim);
        for at in 0..n {
            let [x, y] =
                [at, if self.pen.flipped { n - 1 - at } else { at }].map(|at| (at as f32 + 0.5) * Symbol::SIDE);
            drawing.text(self.coords.col(at), Point::new(x, -28.0), 34.0, Anchor::Middle, dim);
            drawing.text(
                self.coords.row_number(at, self.size).to_string(),
                Point::new(-28.0, y),
                34.0,
                Anchor::Middle,
                dim,
            );
        }
        format!(r#"<g id="labels">{}</g>"#, self.svg.elements(&drawing.shapes))
    }
}

fn caption(paragraphs: &[(&str, Colour)]) -> Caption {
    paragraphs
        .iter()
        .flat_map(|&(text, colour)| wrap(text, CAPTION_WIDTH).into_iter().map(move |line| (line, colour)))
        .collect()
}

/// A labelled board over its caption; or several, which are shown in turn for `seconds` each, round and round.
fn captioned(mut sheet: Sheet, title: &str, frames: &[(Scene, Caption)], seconds: f64) -> String {
    let (side, font) = (sheet.side(), sheet.side() / 30.0);
    let lines = frames.iter().map(|(_, caption)| caption.len()).max().unwrap_or(0);
    let height = MARGIN + side + font * 1.4 * lines as f32 + if lines == 0 { MARGIN } else { MARGIN / 2.0 + font };
    let duration = seconds * frames.len() as f64 + Reel::HOLD_SECONDS;
    let mut body = format!("<g transform=\"translate({MARGIN} {MARGIN})\">{}\n", sheet.labels());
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
        let mut words = sheet.drawing(side, height);
        for (line, (text, colour)) in caption.iter().enumerate() {
            words.text(text, Point::new(0.0, side + font * (1.45 + 1.4 * line as f32)), font, Anchor::Start, *colour);
        }
        _ = writeln!(body, "{}{}</g>", sheet.board(scene), sheet.svg.elements(&words.shapes));
    }
    let page = sheet.drawing(side + 2.0 * MARGIN, height.round());
    sheet.svg.document(&page, 640.0, title, &(body + "</g>\n"))
}

/// The steps of a reel with their sentences; a still picture if there is only one.
pub fn animation(reel: &Reel) -> String {
    let sheet = Sheet::new(reel.first.rules().size(), reel.settings);
    let (size, palette) = (sheet.size, sheet.pen.palette);
    let frame = |step: Step| {
        let Words { told, label, array } = Words::of(&step, reel.settings);
        let lead = format!("{label}\u{2003}{array}");
        (step.scene, caption(&[(&lead, palette.value), (&told.sentence, palette.text)]))
    };
    let frames: Vec<(Scene, Caption)> = reel.steps().map(frame).collect();
    captioned(sheet, &reel.settings.lang.title(size), &frames, 1.0 / reel.steps_per_second as f64)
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
    let (size, caption) = (scene.size, caption(&[(&text, Palette::of(settings.theme).text)]));
    let svg = captioned(Sheet::new(size, settings), &settings.lang.title(size), &[(scene, caption)], 0.0);
    Some((format!("queens-{size}-{place}"), svg))
}

/// Numbered boards in a grid of about the shape of a slide.
pub fn poster(puzzle: &Puzzle, boards: &[(u64, Position)], distinct: bool, settings: Settings) -> String {
    let (sheet, lang) = (Sheet::new(puzzle.size(), settings), settings.lang);
    let (side, count, palette) = (sheet.side(), boards.len().max(1), sheet.pen.palette);
    let (gap, font) = (side / 5.0, (side / 8.0).floor());
    let wide = (1..=count).find(|columns| columns * columns * 3 >= count * 4).unwrap_or(count);
    let columns = (wide..=count.min(wide + 2)).min_by_key(|columns| count.next_multiple_of(*columns)).unwrap_or(wide);
    let width = columns as f32 * (side + gap) + gap;
    let heading = (width / 32.0).floor();
    let total: Num = boards.len().into();
    let title = if distinct { lang.poster_distinct(sheet.size, total) } else { lang.poster_all(sheet.size, total) };
    let top = |row: usize| 3.0 * heading + row as f32 * (side + gap + font);
    let mut page = sheet.drawing(width, top(count.div_ceil(columns)));
    page.text(&title, Point::new(width / 2.0, 1.65 * heading), heading, Anchor::Middle, palette.text);
    for (at, (index, board)) in boards.iter().enumerate() {
        let corner = Point::new(gap + (at % columns) as f32 * (side + gap), top(at / columns));
        page.board(&Scene::of_position(board, puzzle), corner, side, sheet.pen);
        page.text(index.to_string(), corner.moved(side / 2.0, side + font), font, Anchor::Middle, palette.dim);
    }
    sheet.svg.document(&page, (columns * 120).max(960) as f32, &title, "")
}
