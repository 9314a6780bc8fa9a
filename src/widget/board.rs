//! The widget itself.

use std::borrow::Cow;

use ratatui::buffer::Buffer;
use ratatui::layout::{self, Rect};
use ratatui::widgets::{Block, BlockExt, Widget};

use super::{Cells, Depth, Fit, Glyphs, Look, Placed, labels, squares};
use crate::engine::board::{Position, Puzzle, Square};
use crate::engine::search::Machine;
use crate::story::palette::Theme;
use crate::story::scene::{AnimationFrame, Scene};

/// A chessboard with queens, as large as fits in its area, and in the middle of it.
///
/// Made from a [`Machine`], it also shows what has just happened: a queen placed or lifted, or the line along which a
/// square is attacked. Made from a [`Position`], it shows the queens alone.
///
/// ```
/// use queens::widget::{Board, Theme};
/// use queens::{Machine, Size};
/// use ratatui::{buffer::Buffer, layout::Rect, widgets::{Block, Widget}};
///
/// let mut machine = Machine::new(Size::new(4).unwrap());
/// for _ in 0..7 {
///     machine.forward();
/// }
/// let mut buffer = Buffer::empty(Rect::new(0, 0, 12, 7));
/// Board::new(&machine).block(Block::bordered()).theme(Theme::Light).render(buffer.area, &mut buffer);
///
/// let rows: Vec<String> = buffer.content.chunks(12).map(|row| row.iter().map(|cell| cell.symbol()).collect()).collect();
/// assert_eq!(rows, [
///     "┌──────────┐",
///     "│  0 1 2 3 │",
///     "│0 ♛       │",
///     "│1   ╲ ♛   │",
///     "│2▸✗ ✗ X • │",
///     "│3 •   • • │",
///     "└──────────┘",
/// ]);
/// ```
///
/// With more room the queens are drawn in block characters. With too little, it shows the part around the last event.
/// It draws nothing outside its area, and leaves the background around the squares as it is.
#[derive(Clone, Debug)]
#[must_use]
pub struct Board<'a> {
    scene: Cow<'a, Scene>,
    block: Option<Block<'a>>,
    look: Look,
    has_labels: bool,
    /// The size that a layout has chosen for it.
    fit: Option<Fit>,
    /// Where the queens are, on their way to this scene.
    frame: Option<&'a AnimationFrame>,
}

impl<'a> Board<'a> {
    /// The machine's queens, and its last event.
    pub fn new(machine: &Machine) -> Self {
        Self::of_scene(Cow::Owned(Scene::of_machine(machine)))
    }

    /// Draws the board inside a block.
    pub fn block(mut self, block: Block<'a>) -> Self {
        self.block = Some(block);
        self
    }

    /// Sets the colours, which are 24-bit ones. The default is [`Theme::Dark`].
    pub const fn theme(mut self, theme: Theme) -> Self {
        self.look = self.look.with_theme(theme, Depth::TrueColour);
        self
    }

    /// Sets whether the rows and columns are numbered. By default they are.
    pub const fn labels(mut self, has_labels: bool) -> Self {
        self.has_labels = has_labels;
        self
    }

    /// Sets whether the board keeps to ASCII characters. By default it does not.
    pub const fn ascii(mut self, is_ascii: bool) -> Self {
        self.look.glyphs = if is_ascii { Glyphs::Ascii } else { Glyphs::Unicode };
        self
    }

    /// The square at a cell of the terminal, such as that of a click, when the board is drawn in `area`.
    ///
    /// ```
    /// use queens::{Machine, Size, Square, widget::Board};
    /// use ratatui::layout::Rect;
    ///
    /// let machine = Machine::new(Size::new(8).unwrap());
    /// let board = Board::from(machine.position()).labels(false);
    /// let area = Rect::new(10, 0, 32, 16);
    /// assert_eq!(board.square_at(area, (15, 6)), Some(Square::new(3, 1)));
    /// assert_eq!(board.square_at(area, (9, 6)), None);
    /// ```
    pub fn square_at(&self, area: Rect, cell: impl Into<layout::Position>) -> Option<Square> {
        let cell = cell.into();
        let placed = self.placed(area);
        placed.in_view().find(|&square| placed.cells(square).contains(cell))
    }

    fn of_scene(scene: Cow<'a, Scene>) -> Self {
        Self { scene, block: None, look: Look::default(), has_labels: true, fit: None, frame: None }
    }

    /// For our own screens. If `fit` is that of a picture, only the labels are drawn.
    pub(crate) fn fitted(scene: &'a Scene, frame: Option<&'a AnimationFrame>, fit: Fit, look: Look) -> Self {
        let scene = frame.map_or(scene, |frame| &frame.scene);
        Self { look, fit: Some(fit), frame, ..Self::of_scene(Cow::Borrowed(scene)) }
    }

    pub(crate) fn placed(&self, area: Rect) -> Placed {
        let area = self.block.inner_if_some(area);
        let size = self.scene.size;
        let fit = match self.fit {
            Some(fit) => fit,
            None if self.has_labels => Fit::labelled(self.look, size, area.width, area.height),
            None => Fit::bare(size, area.width, area.height),
        };
        Placed::new(area, fit, &self.scene, self.look)
    }
}

impl From<&Position> for Board<'_> {
    /// The queens alone.
    fn from(position: &Position) -> Self {
        Self::of_scene(Cow::Owned(Scene::of_position(position, &Puzzle::open(position.size()))))
    }
}

impl Widget for Board<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        (&self).render(area, buf);
    }
}

impl Widget for &Board<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let area = area.intersection(buf.area);
        self.block.as_ref().render(area, buf);
        let placed = self.placed(area);
        if placed.picture.is_none() {
            squares::draw(&mut Cells::new(buf, placed.squares), self.look, &placed, &self.scene, self.frame);
        }
        labels::draw(&mut Cells::new(buf, placed.area), self.look, &placed, &self.scene);
        self.look.glyphs.substitute(placed.area, buf);
    }
}
