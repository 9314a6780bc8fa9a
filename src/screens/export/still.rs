//! Still pictures, which become SVG or PNG: a board with its caption, a poster of boards, the search tree.

use crate::engine::board::Size;
use crate::screens::app::Stage;
use crate::screens::picture::{Anchor, Colour, Drawing, Palette, Pen, Point, Shape, Svg, Symbol, TreeFigure};
use crate::screens::ui::{self, wrap};
use crate::story::options::{Screen, Settings};
use crate::story::step::{Scene, Tree, Zoom};

/// The room for labels above and to the left of a board.
pub const MARGIN: f32 = 60.0;
/// Text is sized so that this many narrow characters always fit the board's width.
const CAPTION_WIDTH: u16 = 52;

/// Lines of text, each with its colour.
pub type Caption = Vec<(String, Colour)>;

/// Boards are drawn at the symbols' own scale, which is the shortest to write.
pub struct Still {
    pub drawing: Drawing,
    /// Where the drawing's origin lies on the page, across and down alike.
    pub inset: f32,
    pub title: String,
    /// In the pixels of a web page.
    pub shown_width: f32,
}

pub const fn pen(settings: Settings) -> Pen {
    Pen { palette: Palette::of(settings.theme), flipped: settings.flipped }
}

pub const fn side(size: Size) -> f32 {
    size.get() as f32 * Symbol::SIDE
}

pub fn caption(paragraphs: &[(&str, Colour)]) -> Caption {
    let lines =
        |&(text, colour): &(&str, Colour)| wrap(text, CAPTION_WIDTH).into_iter().map(move |line| (line, colour));
    paragraphs.iter().flat_map(lines).collect()
}

/// A board at the origin, over its caption.
pub fn board_shapes(scene: &Scene, caption: &Caption, settings: Settings) -> Vec<Shape> {
    let side = side(scene.size);
    let pen = pen(settings);
    let mut drawing = Drawing::new(side, side, pen.palette.ground);
    let font = side / 30.0;
    drawing.board(scene, Point::default(), side, pen);
    for (line, (text, colour)) in caption.iter().enumerate() {
        drawing.text(text, Point::new(0.0, side + font * (1.45 + 1.4 * line as f32)), font, Anchor::Start, *colour);
    }
    drawing.shapes
}

impl Still {
    /// The page for a board and so many lines of caption, with only the labels on it.
    pub fn labels(scene: &Scene, lines: usize, settings: Settings) -> Self {
        let n = scene.size.get();
        let side = side(scene.size);
        let palette = pen(settings).palette;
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
        let pen = pen(settings);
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
        drawing.text(&title, Point::new(width / 2.0, 1.65 * heading), heading, Anchor::Middle, pen.palette.text);
        for (at, (scene, label)) in boards.iter().enumerate() {
            let corner = Point::new(gap + (at % columns) as f32 * (side + gap), top(at / columns));
            drawing.board(scene, corner, side, pen);
            drawing.text(label, corner.moved(side / 2.0, side + font), font, Anchor::Middle, pen.palette.dim);
        }
        Self { drawing, inset: 0.0, title, shown_width: (columns * 120).max(960) as f32 }
    }

    /// All of a tree on a page in the shape of A4, lying; `None` if its squares would be too small to fill in.
    pub fn tree_sheet(tree: &Tree, blank: bool, settings: Settings) -> Option<Self> {
        // In tenths of a millimetre.
        const WIDTH: f32 = 2970.0;
        const HEIGHT: f32 = 2100.0;
        const EDGE: f32 = 100.0;
        const SMALLEST_SQUARE: f32 = 15.0;
        let pen = pen(settings);
        let size = tree.puzzle.size();
        let figure = TreeFigure::whole(tree, WIDTH - 2.0 * EDGE, HEIGHT - 3.0 * EDGE);
        if figure.side < SMALLEST_SQUARE * size.get() as f32 {
            return None;
        }
        let mut drawing = Drawing::new(WIDTH, HEIGHT, pen.palette.ground);
        let title = settings.lang.tree_title(size);
        drawing.text(&title, Point::new(WIDTH / 2.0, 1.1 * EDGE), 0.6 * EDGE, Anchor::Middle, pen.palette.text);
        drawing.tree(tree, &figure, Point::new(EDGE, 2.0 * EDGE), pen, blank);
        // A page's 297 millimetres, at 96 pixels to the inch.
        Some(Self { drawing, inset: 0.0, title, shown_width: 1122.0 })
    }

    /// A tree as the screen shows it.
    pub fn tree(tree: &Tree, settings: Settings) -> Self {
        let pen = pen(settings);
        let mut drawing = Drawing::new(1400.0, 1000.0, pen.palette.ground);
        if tree.zoom == Zoom::Outline {
            drawing.tree_outline(tree, pen.palette);
        } else {
            let figure = TreeFigure::fitting(tree, drawing.width, drawing.height);
            drawing.tree(tree, &figure, Point::default(), pen, false);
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
pub fn in_view(stage: &Stage, settings: Settings) -> Option<(String, Still)> {
    let (scene, text) = ui::board_in_view(stage, settings)?;
    let place = match stage.screen {
        Screen::Search => format!("step-{}", stage.search.step.number()),
        Screen::Solutions => match stage.solutions.current()?.index {
            Some(index) => format!("solution-{index}"),
            None => "solution".to_owned(),
        },
        Screen::Race => format!("race-{}", stage.race.race().time()),
        Screen::Repair => format!("repair-{}", stage.repair.at().step),
        _ => "board".to_owned(),
    };
    let still = match stage.tree_in_view() {
        Some(tree) => Still::tree(tree, settings),
        None => Still::board(&scene, &caption(&[(&text, pen(settings).palette.text)]), settings),
    };
    Some((format!("queens-{}-{place}", stage.queens()), still))
}
