//! Still pictures, which become SVG or PNG: a board with its caption, a poster of boards, the search tree.

use unicode_width::UnicodeWidthStr;

use super::edges::BoardFrame;
use crate::engine::board::{Rules, Size, Square, Strategy};
use crate::screens::app::App;
use crate::screens::content::{BoardContent, Content, SolutionsContent, totals_of};
use crate::screens::picture::{Anchor, BoardStyle, Drawing, Field, Point, Shape, Svg, Symbol, TreeFigure};
use crate::story::options::Settings;
use crate::story::palette::Colour;
use crate::story::scene::Scene;
use crate::story::step::{RuledOut, Step, Tree, Zoom};
use crate::text::i18n::{plain_spaces, spaced};
use crate::text::wrap::wrap;

/// Text is sized so that this many narrow characters always fit the board's width.
const CAPTION_WIDTH: u16 = 52;

/// Lines of text, each with its colour.
pub type Caption = Vec<(String, Colour)>;

/// Boards are drawn at the symbols' own scale, which is the shortest to write.
pub struct Picture {
    pub drawing: Drawing,
    pub title: String,
    /// In the pixels of a web page.
    pub shown_width: f32,
}

const fn side(size: Size) -> f32 {
    size.get() as f32 * Symbol::SIDE
}

pub fn caption(paragraphs: &[(&str, Colour)]) -> Caption {
    let lines =
        |&(text, colour): &(&str, Colour)| wrap(text, CAPTION_WIDTH).into_iter().map(move |line| (line, colour));
    paragraphs.iter().filter(|(text, _)| !text.is_empty()).flat_map(lines).collect()
}

/// A title, followed by whatever makes this search differ from the classic one.
pub fn title_of(title: String, rules: &Rules, settings: Settings) -> String {
    /// More squares than this are counted, and left to the boards to show.
    const MOST_NAMED: usize = 3;
    let lang = settings.lang;
    let namer = settings.namer(rules.size());
    let pins: Vec<Square> = rules.puzzle.pins().queens().collect();
    let blocks: Vec<Square> = rules.puzzle.blocks().iter().collect();
    let mut parts = vec![title];
    if pins.len() > MOST_NAMED {
        parts.push(lang.pin_count(pins.len()));
    } else {
        parts.extend(pins.iter().map(|&pin| lang.pinned_at(&namer.square(pin))));
    }
    if blocks.len() > MOST_NAMED {
        parts.push(lang.block_count(blocks.len()));
    } else {
        parts.extend(blocks.iter().map(|&block| lang.blocked_at(&namer.square(block))));
    }
    if rules.strategy != Strategy::Plain {
        parts.push(lang.strategy_name(rules.strategy).to_owned());
    }
    parts.extend(rules.mistake.map(|mistake| lang.mistake_label(mistake).to_owned()));
    plain_spaces(&spaced(&parts.join(" · ")))
}

/// A board, the map of all boards if it has one, and the lines under them.
pub struct Still<'a> {
    pub board: BoardContent<'a>,
    pub ruled_out: Option<&'a RuledOut>,
    pub caption: Caption,
}

impl<'a> Still<'a> {
    pub const fn of(scene: &'a Scene, caption: Caption) -> Self {
        Self { board: BoardContent::alone(scene), ruled_out: None, caption }
    }

    /// The calls are drawn where they are the point: line by line.
    pub fn of_step(step: &'a Step, caption: Caption, settings: Settings) -> Self {
        let board = BoardContent::of(step, step.facts.line.is_some(), settings.lang);
        Self { board, ruled_out: step.facts.ruled_out.as_ref(), caption }
    }

    fn frame(&self, settings: Settings) -> BoardFrame {
        BoardFrame::of(&self.board, side(self.board.scene.size), settings)
    }

    /// A page with room for so many lines of caption, and only the labels on it.
    pub fn page(&self, lines: usize, settings: Settings) -> Picture {
        let frame = self.frame(settings);
        let font = frame.side / 30.0;
        let map = if self.ruled_out.is_some() { frame.side + font } else { 0.0 };
        let under = if lines == 0 { font } else { font * (1.0 + 1.4 * lines as f32) };
        let mut drawing =
            Drawing::new((frame.width + map + font).round(), (frame.height + under).round(), settings.palette().ground);
        drawing.labels(self.board.scene, None, &frame);
        let shown_width = (600.0 * drawing.width / frame.side).round();
        Picture { drawing, title: settings.lang.title(self.board.scene.size), shown_width }
    }

    /// All that goes on that page.
    pub fn shapes(&self, settings: Settings) -> Vec<Shape> {
        let palette = settings.palette();
        let frame = self.frame(settings);
        let font = frame.side / 30.0;
        let mut drawing = Drawing::new(frame.width, frame.height, palette.ground);
        drawing.board(self.board.scene, frame.corner, frame.side, BoardStyle::of(settings));
        drawing.edges(&self.board, &frame);
        for (line, (text, colour)) in self.caption.iter().enumerate() {
            drawing.text(
                text,
                Point::new(frame.corner.x, frame.height + font * (0.9 + 1.4 * line as f32)),
                font,
                Anchor::Start,
                *colour,
            );
        }
        if let Some(ruled_out) = self.ruled_out {
            let corner = Point::new(frame.width + font, frame.corner.y);
            let side = frame.side - 5.0 * font;
            let note = drawing.ruled_out(ruled_out, corner.moved(0.0, font), side, settings);
            let totals: Vec<String> = totals_of(ruled_out, settings.lang).map(|total| total.text()).collect();
            let lines = [
                (ruled_out.title(settings.lang), -0.2 * font),
                (totals.join(" · "), side + 2.4 * font),
                (note, side + 3.8 * font),
            ];
            for (text, down) in lines {
                let size = font.min(frame.side / (0.56 * text.width() as f32));
                drawing.text(text, corner.moved(0.0, down), size, Anchor::Start, palette.text);
            }
        }
        drawing.shapes
    }

    pub fn picture(&self, settings: Settings) -> Picture {
        let mut picture = self.page(self.caption.len(), settings);
        picture.drawing.shapes.extend(self.shapes(settings));
        picture
    }
}

impl Picture {
    /// A board too large for squares, over a sentence.
    fn field(field: Field, sentence: &str, settings: Settings) -> Self {
        const SIDE: f32 = 1000.0;
        const FONT: f32 = SIDE / 32.0;
        let lang = settings.lang;
        let palette = settings.palette();
        let mut drawing = Drawing::new(SIDE, SIDE, palette.ground);
        drawing.outline(Point::new(1.0, 1.0), SIDE - 2.0, SIDE - 2.0, 2.0, palette.border);
        let every = drawing.field(field, palette);
        let title = lang.queens_title(field.at.history.setup.n.into());
        let facts = if every > 1 { format!("{title} · {}", lang.one_queen_in(every.into())) } else { title.clone() };
        for (text, colour) in caption(&[(&facts, palette.value), (sentence, palette.text)]) {
            drawing.text(text, Point::new(FONT, drawing.height + FONT), FONT, Anchor::Start, colour);
            drawing.height += (1.4 * FONT).round();
        }
        drawing.height += FONT.round();
        Self { drawing, title, shown_width: 720.0 }
    }

    /// A tree as the screen shows it.
    pub fn tree(tree: &Tree, settings: Settings) -> Self {
        let pen = BoardStyle::of(settings);
        let mut drawing = Drawing::new(1400.0, 1000.0, pen.palette.ground);
        if tree.zoom == Zoom::Outline {
            drawing.tree_outline(tree, pen.palette);
        } else {
            let figure = TreeFigure::fitting(tree, drawing.width, drawing.height);
            drawing.tree(tree, &figure, Point::default(), pen);
        }
        Self { drawing, title: settings.lang.tree_title(tree.puzzle.size()), shown_width: 1120.0 }
    }

    /// The file, with `frames` on top, which `svg` has written.
    pub fn document(&self, mut svg: Svg, frames: &str) -> String {
        let shapes = svg.elements(&self.drawing.shapes);
        let body = format!("{shapes}\n{frames}");
        svg.document(&self.drawing, self.shown_width, &self.title, &body)
    }

    pub fn svg(&self) -> String {
        self.document(Svg::default(), "")
    }
}

/// What is in view: a name for its file, without the ending, and the picture.
pub fn in_view(app: &App) -> Option<(String, Picture)> {
    let (place, picture) = of_content(&Content::of(app), app, app.shared.settings)?;
    Some((format!("queens-{}-{place}", app.screens.queens()), picture))
}

/// A word for the place on the timeline, and the picture.
pub fn of_content(content: &Content, app: &App, settings: Settings) -> Option<(String, Picture)> {
    let in_lines = |text: &str| caption(&[(text, settings.palette().text)]);
    let board = |scene: &Scene, text: &str| Still::of(scene, in_lines(text)).picture(settings);
    Some(match content {
        Content::Search(search) => {
            let picture = match &search.tree {
                Some(tree) => Picture::tree(tree.tree, settings),
                None => Still::of_step(&app.screens.search.step, in_lines(&search.told.sentence), settings)
                    .picture(settings),
            };
            (format!("step-{}", search.timeline.at), picture)
        }
        Content::Solutions(SolutionsContent::Some(solution)) if app.screens.shows_class_table() => {
            let title = settings.lang.poster_by_class(solution.scene.size, &solution.totals);
            ("classes".to_owned(), Picture::poster(&solution.gallery.as_ref()?.thumbnails, title, settings))
        }
        Content::Solutions(SolutionsContent::Some(solution)) => {
            let number = app.screens.solutions.current()?.index.map(|index| format!("-{index}")).unwrap_or_default();
            let lines = caption(&[
                (&solution.caption, settings.palette().text),
                (&solution.explanation, settings.palette().dim),
            ]);
            (format!("solution{number}"), Still::of(&solution.scene, lines).picture(settings))
        }
        Content::Play(_) => ("board".to_owned(), board(&app.screens.play.scene(false), "")),
        Content::Race(race) => {
            let lane = race.lanes.last()?;
            (format!("race-{}", race.timeline.at), board(&lane.scene, &lane.names[0]))
        }
        Content::Repair(repair) => {
            let picture = match repair.field {
                Some(field) => Picture::field(field, &repair.told.sentence, settings),
                None => board(&repair.scene, &repair.told.sentence),
            };
            (format!("repair-{}", repair.timeline.at), picture)
        }
        Content::Solutions(SolutionsContent::None(_)) | Content::Verdict(_) | Content::Nothing => return None,
    })
}
