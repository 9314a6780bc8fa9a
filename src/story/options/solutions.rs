//! How the Solutions screen shows its solutions, and the arguments that say so.

use anyhow::{Result, anyhow};
use clap::Args;

use super::{lang, values};
use crate::engine::board::{Coords, Size};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub enum SolutionLayout {
    #[default]
    OneBoard,
    Gallery,
    /// A table with a class in each row.
    ByClass,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub struct SolutionOptions {
    pub layout: SolutionLayout,
    /// Only the first solution of each class.
    pub distinct: bool,
    /// The rows, columns and diagonals of the queens are drawn.
    pub attacks: bool,
    /// The row of the one queen whose lines are drawn, if not all are.
    pub queen: Option<usize>,
}

impl SolutionOptions {
    /// Whether it is classes that are paged through and numbered.
    pub fn goes_by_classes(self) -> bool {
        self.distinct || self.layout == SolutionLayout::ByClass
    }
}

#[derive(Debug, Args)]
pub struct SolutionArgs {
    #[arg(long, help = lang().help_distinct())]
    distinct: bool,
    #[arg(long, help = lang().help_by_class())]
    by_class: bool,
    #[arg(long, conflicts_with = "by_class", help = lang().help_attacks())]
    attacks: bool,
    #[arg(long, value_name = "ROW", value_parser = values::number::<0>, allow_negative_numbers = true, requires = "attacks")]
    #[arg(help = lang().help_queen())]
    queen: Option<u64>,
}

impl SolutionArgs {
    /// The first of them that is given.
    pub fn given(&self) -> Option<&'static str> {
        let given = [("--distinct", self.distinct), ("--by-class", self.by_class), ("--attacks", self.attacks)];
        given.into_iter().find(|(_, is_given)| *is_given).map(|(flag, _)| flag)
    }

    pub fn options(&self, size: Size, coords: Coords) -> Result<SolutionOptions> {
        let row_numbered = |number: u64| {
            let first = if coords == Coords::Zero { 0 } else { 1 };
            let range = lang().number_range(first, (first as usize + size.get() - 1).into());
            let row = (0..size.get()).find(|&row| coords.row_number(row, size) as u64 == number);
            row.ok_or_else(|| anyhow!(lang().bad_value(&number.to_string(), "--queen", &range)))
        };
        Ok(SolutionOptions {
            layout: if self.by_class { SolutionLayout::ByClass } else { SolutionLayout::OneBoard },
            distinct: self.distinct,
            attacks: self.attacks,
            queen: self.queen.map(row_numbered).transpose()?,
        })
    }
}
