//! The arguments that say which board to search, and how.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail, ensure};
use clap::Args;

use super::{Environment, lang, values};
use crate::engine::board::{Coords, Mistake, Puzzle, PuzzleError, Rules, Size, Square, SquareError, Strategy};
use crate::story::playback::{Playhead, Replay};
use crate::text::i18n::Lang;
use crate::text::notation::{Grid, GridError, Version, printable};

/// The largest grid, however it is spaced and ruled, is a small part of this.
const GRID_LIMIT_MIB: u64 = 1;

#[derive(Debug, Args)]
pub struct BoardArgs {
    #[arg(value_name = "N", value_parser = values::size, allow_negative_numbers = true, help = lang().help_size())]
    size: Option<Size>,
    #[command(flatten)]
    options: BoardOptions,
}

/// All but N, which `export` reads in its own way.
#[derive(Debug, Args)]
pub struct BoardOptions {
    #[arg(long, value_name = "R,C", allow_hyphen_values = true, display_order = 80, help = lang().help_pin())]
    pin: Vec<String>,
    #[arg(long, value_name = "R,C", allow_hyphen_values = true, display_order = 81, help = lang().help_block())]
    block: Vec<String>,
    #[arg(long, value_name = "FILE", display_order = 82, help = lang().help_board())]
    board: Option<PathBuf>,
    #[arg(long, default_value = "plain", value_parser = values::named(Strategy::ALL, Strategy::name))]
    #[arg(display_order = 83, help = lang().help_strategy())]
    strategy: Strategy,
    #[arg(long, value_parser = values::named(AnyMistake::ALL, AnyMistake::name), display_order = 84)]
    #[arg(help = lang().help_mistake())]
    mistake: Option<AnyMistake>,
}

/// The engine knows only the mistakes in the safety test.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnyMistake {
    InTest(Mistake),
    NoUndo,
}

impl AnyMistake {
    pub const ALL: [Self; 5] = {
        let [first, second, third, fourth] = Mistake::ALL;
        [Self::InTest(first), Self::InTest(second), Self::InTest(third), Self::InTest(fourth), Self::NoUndo]
    };

    pub fn of(at: &Playhead) -> Option<Self> {
        if at.is_without_undo() { Some(Self::NoUndo) } else { at.rules().mistake.map(Self::InTest) }
    }

    pub const fn name(self) -> &'static str {
        match self {
            Self::InTest(mistake) => mistake.name(),
            Self::NoUndo => Version::NO_UNDO,
        }
    }

    pub const fn label(self, lang: Lang) -> &'static str {
        match self {
            Self::InTest(mistake) => lang.mistake_label(mistake),
            Self::NoUndo => lang.label_no_undo(),
        }
    }

    /// Step 0 of the search that follows `rules` but for its mistake. The missing undo needs the plain strategy.
    pub fn start(mistake: Option<Self>, rules: Rules) -> Playhead {
        match mistake {
            None => Playhead::start(Rules { mistake: None, ..rules }),
            Some(Self::InTest(mistake)) => Playhead::start(Rules { mistake: Some(mistake), ..rules }),
            Some(Self::NoUndo) => Playhead::Recorded(Replay::without_undo(rules.puzzle)),
        }
    }
}

impl BoardArgs {
    pub fn rules(&self, coords: Coords, around: &dyn Environment) -> Result<Rules> {
        self.options.rules(self.size, coords, around)
    }

    pub fn start(&self, coords: Coords, around: &dyn Environment) -> Result<Playhead> {
        self.options.start(self.size, coords, around)
    }
}

impl BoardOptions {
    pub fn has_pins_or_blocks(&self) -> bool {
        !self.pin.is_empty() || !self.block.is_empty() || self.board.is_some()
    }

    /// For what needs the engine's kernels.
    pub fn rules(&self, size: Option<Size>, coords: Coords, around: &dyn Environment) -> Result<Rules> {
        ensure!(self.mistake != Some(AnyMistake::NoUndo), lang().no_undo_is_for_watching());
        Ok(*self.start(size, coords, around)?.rules())
    }

    /// Step 0 of the search.
    pub fn start(&self, size: Option<Size>, coords: Coords, around: &dyn Environment) -> Result<Playhead> {
        let is_plain = self.strategy == Strategy::Plain;
        ensure!(
            is_plain || self.mistake != Some(AnyMistake::NoUndo),
            lang().conflicting_arguments("--mistake no-undo", "--strategy")
        );
        let grid = match &self.board {
            Some(path) => read_grid(path, size, around)?,
            None => Grid { size: size.unwrap_or_default(), ..Grid::default() },
        };
        let size = grid.size;
        let pins = grid.queens.iter().chain(squares(&self.pin, "--pin", coords, size)?);
        let blocks = grid.blocks.iter().chain(squares(&self.block, "--block", coords, size)?);
        let name = |square: Square| coords.square(square, size);
        let puzzle = Puzzle::new(size, pins, blocks).map_err(|error| match error {
            PuzzleError::PinsAttack(one, other) => anyhow!(lang().pins_attack(&name(one), &name(other))),
            PuzzleError::PinBlocked(square) => anyhow!(lang().pin_blocked(&name(square))),
            PuzzleError::OffBoard(square) => off_board(&name(square), "--pin", coords, size),
        })?;
        Ok(AnyMistake::start(self.mistake, Rules { strategy: self.strategy, ..puzzle.into() }))
    }
}

fn read_grid(path: &Path, asked: Option<Size>, around: &dyn Environment) -> Result<Grid> {
    let (text, name) = &around.read(path, GRID_LIMIT_MIB)?;
    let grid = Grid::parse(text).map_err(|error| {
        anyhow!(match error {
            GridError::Empty => lang().grid_empty(name),
            GridError::Strange { line, symbol } => lang().grid_strange(name, line, &printable(&symbol.to_string())),
            GridError::TooWide { line, squares } => lang().grid_too_wide(name, line, squares),
            GridError::Ragged { line, squares, expected } => lang().grid_ragged(name, line, squares, expected),
            GridError::NotSquare { line, rows, columns } => lang().grid_not_square(name, line, rows, columns),
        })
    })?;
    if let Some(asked) = asked.filter(|&asked| asked != grid.size) {
        bail!(lang().grid_sets_size(name, grid.size, asked));
    }
    Ok(grid)
}

pub(super) fn squares(texts: &[String], flag: &str, coords: Coords, size: Size) -> Result<Vec<Square>> {
    let read = |text: &String| {
        coords.parse(text, size).map_err(|error| match error {
            SquareError::Unreadable => anyhow!(lang().bad_square(text, flag)),
            SquareError::OffBoard => {
                off_board(text, flag, if text.contains(',') { coords } else { Coords::Chess }, size)
            }
        })
    };
    texts.iter().map(read).collect()
}

fn off_board(text: &str, flag: &str, coords: Coords, size: Size) -> anyhow::Error {
    let [first, last] = [0, size.get() - 1].map(|corner| coords.square(Square::new(corner, corner), size));
    anyhow!(lang().off_board(text, flag, size, &first, &last))
}
