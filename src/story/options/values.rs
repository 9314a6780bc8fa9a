//! Readers for the values of arguments. Each complaint says what is allowed.

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::lang;
use crate::engine::board::Size;
use crate::engine::repair::Method;
use crate::story::playback::Speed;

pub const MOST_QUEENS: usize = Method::MinConflicts.limit();

pub fn size(text: &str) -> Result<Size, String> {
    Size::new(queens(text)?).ok_or_else(|| lang().size_points_to_repair(MOST_QUEENS.into()))
}

/// A size that may be too large for anything but repair.
pub fn queens(text: &str) -> Result<usize, String> {
    let n = number::<1>(text).map_err(|_| lang().size_range().to_owned())?;
    let n = usize::try_from(n).ok().filter(|&n| n <= MOST_QUEENS);
    n.ok_or_else(|| lang().size_points_to_repair(MOST_QUEENS.into()))
}

/// A number from `LEAST` up, with or without the commas that the screens show in it.
pub fn number<const LEAST: u64>(text: &str) -> Result<u64, String> {
    let groups: Vec<&str> = text.trim().split([',', '_']).collect();
    let is_grouped = (1..=3).contains(&groups[0].len()) && groups[1..].iter().all(|group| group.len() == 3);
    let value: Option<u64> = groups.concat().parse().ok();
    if value.is_some() && groups.len() > 1 && !is_grouped {
        return Err(lang().number_grouping().to_owned());
    }
    match value {
        Some(number) if number >= LEAST => Ok(number),
        None if groups.concat().parse::<u128>().is_ok() => Err(lang().number_range(LEAST, u64::MAX.into())),
        _ => Err(lang().number_from(LEAST)),
    }
}

/// One of `all`, by its name.
pub fn named<T, const N: usize>(all: [T; N], name: fn(T) -> &'static str) -> impl TypedValueParser<Value = T>
where
    T: Copy + Send + Sync + 'static,
{
    PossibleValuesParser::new(all.map(name))
        .try_map(move |text: String| all.into_iter().find(|&value| name(value) == text).ok_or(text))
}

pub fn speed(text: &str) -> Result<Speed, String> {
    match number::<1>(text) {
        Ok(rate @ ..=1_000_000) => Ok(Speed::PerSecond(rate)),
        Ok(_) => Ok(Speed::FlatOut),
        Err(_) if text == "max" => Ok(Speed::FlatOut),
        Err(_) => Err(lang().speed_range().to_owned()),
    }
}
