//! Still pictures, which become SVG or PNG: a board with its caption, a poster of boards, the search tree.

use crate::engine::board::{Rules, Size, Square, Strategy};
use crate::screens::app::App;
use crate::screens::content::{Content, SolutionsContent};
use crate::screens::picture::{Anchor, BoardStyle, Drawing, Point, Shape, Svg, Symbol, TreeFigure};
use crate::story::options::Settings;
use crate::story::palette::Colour;
use crate::story::scene::Scene;
use crate::story::step::{Tree, Zoom};
use crate::text::i18n::{plain_spaces, spaced};
use crate::text::wrap::wrap;

/// The room for labels above and to the left of a board.
pub const MARGIN: f32 = 60.0;
/// Text is sized so that this many narrow characters always fit the board's width.
const CAPTION_WIDTH: u16 = 52;

/// Lines of text, each with its colour.
pub type Caption = Vec<(String, Colour)>;

/// Boards are drawn at the symbols' own scale, which is the shortest to write.
pub struct Picture {
    pub drawing: Drawing,
    /// Where the drawing's origin lies on the page, across and down alike.
    pub inset: f32,
    pub title: String,
    /// In the pixels of a web page.
    pub shown_width: f32,
}

pub const fn side(size: Size) -> f32 {
    size.get() as f32 * Symbol::SIDE
}

pub fn caption(paragraphs: &[(&str, Colour)]) -> Caption {
    let lines =
        |&(text, colour): &(&str, Colour)| wrap(text, CAPTION_WIDTH).into_iter().map(move |line| (line, colour));
    paragraphs.iter().flat_map(lines).collect()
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

/// A board at the origin, over its caption.
pub fn board_shapes(scene: &Scene, caption: &Caption, settings: Settings) -> Vec<Shape> {
    let side = side(scene.size);
    let pen = BoardStyle::of(settings);
    let mut drawing = Drawing::new(side, side, pen.palette.ground);
    let font = side / 30.0;
    drawing.board(scene, Point::default(), side, pen);
    for (line, (text, colour)) in caption.iter().enumerate() {
        drawing.text(text, Point::new(0.0, side + font * (1.45 + 1.4 * line as f32)), font, Anchor::Start, *colour);
    }
    drawing.shapes
}

impl Picture {
    /// The page for a board and so many lines of caption, with only the labels on it.
    pub fn labels(scene: &Scene, lines: usize, settings: Settings) -> Self {
        let n = scene.size.get();
        let side = side(scene.size);
        let palette = settings.palette();
        let under = if lines == 0 { MARGIN } else { MARGIN / 2.0 + side / 30.0 * (1.0 + 1.4 * lines as f32) };
        let mut drawing = Drawing::new(side + 2.0 * MARGIN, (MARGIN + side + under).round(), palette.ground);
        for at in 0..n {
            let [x, y] =
                [at, if settings.flipped { n - 1 - at } else { at }].map(|at| (at as f32 + 0.5) * Symbol::SIDE);
            drawing.text(scene.col_label(at, settings.coords), Point::new(x, -28.0), 34.0, Anchor::Middle, palette.dim);
            drawing.text(scene.row_label(at, settings.coords), Point::new(-28.0, y), 34.0, Anchor::Middle, palette.dim);
        }
        Self { drawing, inset: MARGIN, title: settings.lang.title(scene.size), shown_width: 640.0 }
    }

    pub fn board(scene: &Scene, caption: &Caption, settings: Settings) -> Self {
        let mut still = Self::labels(scene, caption.len(), settings);
        still.drawing.shapes.extend(board_shapes(scene, caption, settings));
        still
    }

    /// Boards with a line under each, in a grid of about the shape of a slide, and under a heading unless it is empty.
    pub fn poster(boards: &[(Scene, String)], title: String, settings: Settings) -> Self {
        let pen = BoardStyle::of(settings);
        let count = boards.len().max(1);
        let side = boards.first().map_or(Symbol::SIDE, |(scene, _)| side(scene.size));
        let gap = side / 5.0;
        let font = (side / 8.0).floor();
        let wide = (1..=count).find(|columns| columns * columns * 3 >= count * 4).unwrap_or(count);
        let columns =
            (wide..=count.min(wide + 2)).min_by_key(|columns| count.next_multiple_of(*columns)).unwrap_or(wide);
        let width = columns as f32 * (side + gap) + gap;
        let heading = if title.is_empty() { gap / 3.0 } else { (width / 32.0).floor() };
        let top = |row: usize| 3.0 * heading + row as f32 * (side + gap + font);
        let mut drawing = Drawing::new(width, top(count.div_ceil(columns)), pen.palette.ground);
        drawing.heading(&title, 1.65 * heading, heading, pen.palette.text);
        for (at, (scene, label)) in boards.iter().enumerate() {
            let corner = Point::new(gap + (at % columns) as f32 * (side + gap), top(at / columns));
            drawing.board(scene, corner, side, pen);
            drawing.text(label, corner.moved(side / 2.0, side + font), font, Anchor::Middle, pen.palette.dim);
        }
        Self { drawing, inset: 0.0, title, shown_width: (columns * 120).max(960) as f32 }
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
        Self { drawing, inset: 0.0, title: settings.lang.tree_title(tree.puzzle.size()), shown_width: 1120.0 }
    }

    /// The file, with `frames` on top, which `svg` has written.
    pub fn document(&self, mut svg: Svg, frames: &str) -> String {
        let inset = self.inset;
        let shapes = svg.elements(&self.drawing.shapes);
        let body = format!("<g transform=\"translate({inset} {inset})\">{shapes}\n{frames}</g>\n");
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
    let lang = settings.lang;
    let in_lines = |text: &str| caption(&[(text, settings.palette().text)]);
    let board = |scene: &Scene, text: &str| Picture::board(scene, &in_lines(text), settings);
    Some(match content {
        Content::Search(search) => {
            let picture = match &search.tree {
                Some(tree) => Picture::tree(tree.tree, settings),
                None => board(search.scene, &search.told.sentence),
            };
            (format!("step-{}", search.timeline.at), picture)
        }
        Content::Solutions(SolutionsContent::Some(solution)) => {
            let number = app.screens.solutions.current()?.index.map(|index| format!("-{index}")).unwrap_or_default();
            (format!("solution{number}"), board(&solution.scene, &solution.caption))
        }
        Content::Play(_) => ("board".to_owned(), board(&app.screens.play.scene(false), "")),
        Content::Race(race) => {
            let lane = race.lanes.last()?;
            (format!("race-{}", race.timeline.at), board(lane.scene, &lane.names[0]))
        }
        Content::Repair(repair) => {
            let mut picture = board(&repair.scene, &repair.told.sentence);
            if repair.field.is_some() {
                // A lens is not the whole board, so neither its size nor the numbers of its rows are the board's.
                let queens = app.screens.queens().into();
                let text = lang.paragraph(&[&repair.told.sentence, &lang.lens_caption(queens)]);
                picture = Picture { title: lang.queens_title(queens), ..board(&repair.scene, &text) };
                picture.drawing.shapes = board_shapes(&repair.scene, &in_lines(&text), settings);
            }
            (format!("repair-{}", repair.timeline.at), picture)
        }
        Content::Solutions(SolutionsContent::None(_)) | Content::Verdict(_) | Content::Nothing => return None,
    })
}
