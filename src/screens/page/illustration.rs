//! The page's drawings, each with the places in it that can be pressed.

use super::FigureRoom;
use crate::engine::board::Square;
use crate::screens::app::Click;
use crate::screens::content::{BoardContent, Curve, LineChart, Thumbnail, Thumbnails};
use crate::screens::export::{BoardFrame, ThumbnailGrid};
use crate::screens::picture::{Anchor, BoardStyle, Drawing, Point, TreeFigure};
use crate::story::options::Settings;
use crate::story::scene::{AnimationFrame, Scene};
use crate::story::step::{Tree, Zoom};

/// A board is drawn at one size, and the browser scales it.
pub const BOARD_SIDE: f32 = 800.0;
/// In the page's pixels, beside a board that fills its room.
const SMALLEST_LETTERS: f32 = 13.0;
/// Half the width of a finger.
const FINGER: f32 = 22.0;

pub struct Hotspot {
    pub centre: Point,
    /// How far from the centre it reaches, across and down.
    pub reach: f32,
    pub click: Click,
}

pub struct Illustration {
    pub drawing: Drawing,
    pub hotspots: Vec<Hotspot>,
}

impl Illustration {
    pub const fn empty(width: f32, height: f32, settings: Settings) -> Self {
        Self { drawing: Drawing::new(width, height, settings.palette().ground), hotspots: Vec::new() }
    }

    pub fn bare_board(scene: &Scene, settings: Settings) -> Self {
        let mut board = Self::empty(BOARD_SIDE, BOARD_SIDE, settings);
        board.drawing.board(scene, Point::default(), BOARD_SIDE, BoardStyle::of(settings));
        board
    }

    pub fn board(content: &BoardContent, motion: Option<AnimationFrame>, room: FigureRoom, settings: Settings) -> Self {
        let scene = content.scene;
        let letters = SMALLEST_LETTERS * BOARD_SIDE / room.width.min(room.height);
        let frame = BoardFrame::with_letters(content, BOARD_SIDE, letters, settings);
        let mut board = Self::empty(frame.width, frame.height, settings);
        match motion {
            Some(motion) => board.drawing.moving_board(&motion, frame.corner, BOARD_SIDE, BoardStyle::of(settings)),
            None => board.drawing.board(scene, frame.corner, BOARD_SIDE, BoardStyle::of(settings)),
        }
        board.drawing.labels(scene, scene.focus, &frame);
        board.drawing.edges(content, &frame);
        let hotspot = |square: Square| Hotspot {
            centre: frame.centre(square),
            reach: frame.unit() / 2.0,
            click: Click::Square(square),
        };
        board.hotspots = scene.size.squares().map(hotspot).collect();
        board
    }

    pub fn tree(tree: &Tree, room: FigureRoom, settings: Settings) -> Self {
        // On a screen wider than this, the numbers of the columns grow with it.
        const USUAL_WIDTH: f32 = 850.0;
        let scale = if tree.zoom == Zoom::Columns { (room.width / USUAL_WIDTH).max(1.0) } else { 1.0 };
        let mut figure = Self::empty(room.width / scale, room.height / scale, settings);
        let drawing = &mut figure.drawing;
        let mut reach = FINGER;
        let centres = match tree.zoom {
            Zoom::Outline => drawing.tree_outline(tree, settings.palette()),
            Zoom::Columns => drawing.tree_columns(tree, settings.palette(), settings.coords),
            Zoom::Boards => {
                let boards = TreeFigure::fitting(tree, room.width, room.height);
                drawing.tree(tree, &boards, Point::default(), BoardStyle::of(settings));
                reach = reach.max(boards.side / 2.0);
                let squares = (0..tree.branches.len()).map(|at| boards.square(tree, at));
                squares.map(|(corner, side)| corner.moved(side / 2.0, side / 2.0)).collect()
            }
        };
        for (branch, centre) in tree.branches.iter().zip(centres) {
            figure.hotspots.push(Hotspot { centre, reach, click: Click::Node(branch.node.target) });
        }
        figure
    }

    pub fn thumbnails(grid: ThumbnailGrid, thumbnails: &Thumbnails, settings: Settings) -> Self {
        let half = grid.side() / 2.0;
        let hotspot = |(at, thumbnail): (usize, &Thumbnail)| {
            let click = Click::Solution(thumbnail.entry?);
            Some(Hotspot { centre: grid.corner(at).moved(half, half), reach: half + grid.font, click })
        };
        let shown = thumbnails.all.iter().enumerate().take(grid.columns * grid.rows);
        Self { drawing: grid.drawing(thumbnails, settings), hotspots: shown.filter_map(hotspot).collect() }
    }

    /// With the values at the ends of its axes.
    pub fn chart(LineChart { curves, top, right, .. }: &LineChart, width: f32, settings: Settings) -> Self {
        const FONT: f32 = 13.0;
        let mut chart = Self::empty(width, 170.0, settings);
        let palette = settings.palette();
        let drawing = &mut chart.drawing;
        let origin = Point::new(FONT * (1.0 + 0.6 * top.len() as f32), drawing.height - 1.6 * FONT);
        let far = Point::new(drawing.width - FONT / 2.0, FONT / 2.0);
        drawing.line(origin, Point::new(far.x, origin.y), 1.0, palette.border);
        drawing.line(origin, Point::new(origin.x, far.y), 1.0, palette.border);
        drawing.text(top, Point::new(0.0, far.y), FONT, Anchor::Start, palette.dim);
        drawing.text("0", origin.moved(-FONT, 0.0), FONT, Anchor::Start, palette.dim);
        let right_at = Point::new(far.x - 0.6 * FONT * right.len() as f32, origin.y + FONT);
        drawing.text(right, right_at, FONT, Anchor::Start, palette.dim);

        let place = |(x, y): (f64, f64)| origin.moved(x as f32 * (far.x - origin.x), y as f32 * (far.y - origin.y));
        for Curve { points, role, .. } in curves {
            let colour = palette.of_text(*role);
            for pair in points.windows(2) {
                drawing.line(place(pair[0]), place(pair[1]), 2.0, colour);
            }
            if let Some(&head) = points.last() {
                drawing.dot(place(head), 4.0, colour);
            }
        }
        chart
    }
}
