//! Small boards with their labels: a page of the gallery, a class beside its solution, or the table by class.

use crate::engine::board::{Position, Puzzle, Rules};
use crate::story::palette::Role;
use crate::story::playback::{Class, Entry};
use crate::story::scene::{Scene, Tint};
use crate::text::i18n::Lang;

/// What stands around thumbnails besides their own labels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Headings {
    #[default]
    None,
    /// The name of its symmetry under each.
    Under,
    /// The symmetries over the columns, and the number of each class before its row.
    Table,
}

#[derive(Default)]
pub struct Thumbnails {
    pub all: Vec<Thumbnail>,
    pub headings: Headings,
    /// In a table, for each row.
    pub class_numbers: Vec<String>,
}

pub struct Thumbnail {
    /// What a click on it selects.
    pub entry: Option<Entry>,
    pub scene: Scene,
    pub label: String,
    /// `Quiet`, `Selected`, `Related` or `Faded`.
    pub tint: Tint,
}

impl Thumbnail {
    pub fn of(entry: Entry, puzzle: &Puzzle, label: String, tint: Tint) -> Self {
        Self { entry: Some(entry), scene: Scene::of_position(&entry.board, puzzle).into_thumbnail(tint), label, tint }
    }

    /// The eight images of a class's first solution. `class` has their numbers, once those are known.
    pub fn of_class(first: Entry, class: Option<&Class>, rules: &Rules, selected: Option<Position>) -> [Self; 8] {
        let images = Class::images(first.board);
        std::array::from_fn(|at| {
            let board = images[at];
            let known = class.and_then(|class| class.find(&board)).copied();
            let entry = known.unwrap_or(Entry { board, index: first.index.filter(|_| board == first.board) });
            let number = entry.index.map(|index| index.to_string()).unwrap_or_default();
            if !rules.accepts(&board) {
                Self { entry: None, ..Self::of(entry, &Puzzle::open(rules.size()), "✗".to_owned(), Tint::Faded) }
            } else if images[..at].contains(&board) {
                Self::of(entry, &rules.puzzle, format!("= {number}"), Tint::Faded)
            } else {
                Self::of(
                    entry,
                    &rules.puzzle,
                    number,
                    if selected == Some(board) { Tint::Selected } else { Tint::Quiet },
                )
            }
        })
    }

    pub const fn label_role(&self) -> Role {
        match self.tint {
            Tint::Selected => Role::Accent,
            Tint::Related => Role::Good,
            _ => Role::Dim,
        }
    }
}

/// The name of each of [`Class::images`], short enough for a thumbnail.
pub const fn symmetry_names(lang: Lang) -> [&'static str; 8] {
    [lang.image_first(), "90°", "180°", "270°", lang.image_mirror(), "+ 90°", "+ 180°", "+ 270°"]
}
