//! Something wrong in a program that a compiler or a sanitizer knows of.

use super::Location;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    pub at: Location,
    pub kind: RemarkKind,
}

/// All names and words are printable.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RemarkKind {
    OutOfBounds {
        array: Option<String>,
        writes: bool,
        is_before_start: bool,
    },
    NoReturn {
        function: String,
        ends_with_loop: bool,
        is_value_used: bool,
    },
    /// In the compiler's own words.
    Warning(String),
}

impl Remark {
    /// Whether it makes the program work with values that nobody gave it, and so explains whatever goes wrong.
    pub const fn explains_failure(&self) -> bool {
        matches!(self.kind, RemarkKind::OutOfBounds { .. }) || self.uses_missing_value()
    }

    pub const fn uses_missing_value(&self) -> bool {
        matches!(self.kind, RemarkKind::NoReturn { is_value_used: true, .. })
    }
}
