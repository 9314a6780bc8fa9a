//! What the source says about a function that searches.

use crate::story::playback::Names;

/// What happens where a probe stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SiteRole {
    /// The function begins. The probe's value is the depth parameter.
    Entry,
    /// The loop is about to begin. The value is what it runs up to: the `n` of `col < n - 1`.
    Bound,
    /// The value is the depth as it is now, in a search that changes it on the way.
    Depth,
    /// The body of the outer of two loops over all squares begins. The value is that loop's variable.
    OuterTurn,
    /// The loop's body begins. The value is the loop's variable.
    Try,
    LoopEnd,
    If,
    /// A `return` or a `break`.
    Leave,
    Continue,
    Other,
}

/// The place of a probe.
#[derive(Clone, Copy, Debug)]
pub struct Site {
    pub role: SiteRole,
    pub line: u32,
    /// The statement here may make the recursive call.
    pub calls: bool,
}

/// How a search goes from one row to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Descent {
    /// It calls itself, perhaps through a helper.
    #[default]
    Recursive,
    /// One loop moves a variable up and down the rows.
    Iterative,
}

#[derive(Clone, Debug, Default)]
pub struct SearchShape {
    /// Which of the program's files it is in.
    pub file: usize,
    pub descent: Descent,
    pub names: Names,
    /// In the order of the source.
    pub sites: Vec<Site>,
    /// The loop counts, and does not go through a collection.
    pub counts: bool,
    /// The loop's bound is a number such as the 7 of `col <= 7`, which need not be N.
    pub has_literal_bound: bool,
    /// Nothing in the loop could turn a square down.
    pub is_unguarded: bool,
    /// The loop tests something that the base case changes.
    pub has_stop_flag: bool,
    /// The loop's variable is declared outside the function, so all calls share it.
    pub shares_variable: bool,
    /// The line where the function assigns to its depth parameter, if it does.
    pub changes_depth_at: Option<u32>,
}

impl SearchShape {
    /// So that a set of sites fits in [`Sites`].
    pub const MOST_SITES: usize = 64;

    pub(super) fn with_role(&self, role: SiteRole) -> Sites {
        self.sites_where(|site| site.role == role)
    }

    pub(super) fn sites_where(&self, wanted: impl Fn(&Site) -> bool) -> Sites {
        let indices = self.sites.iter().enumerate().filter(|(_, site)| wanted(site));
        indices.fold(Sites::NONE, |sites, (index, _)| sites.with(index))
    }

    /// The line of a site, or else that of the loop.
    pub(super) fn line(&self, site: Option<usize>) -> u32 {
        site.or_else(|| self.with_role(SiteRole::Try).first()).map_or(1, |site| self.sites[site].line)
    }
}

/// A set of the sites of one function.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Sites(u64);

impl Sites {
    pub const NONE: Self = Self(0);

    pub const fn with(self, site: usize) -> Self {
        Self(self.0 | 1 << site)
    }

    pub const fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub const fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub const fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// Those that come after `site` in the source.
    pub const fn after(self, site: usize) -> Self {
        Self(self.0 & (u64::MAX << site << 1))
    }

    pub fn first(self) -> Option<usize> {
        (self.0 != 0).then(|| self.0.trailing_zeros() as usize)
    }

    pub fn last(self) -> Option<usize> {
        self.0.checked_ilog2().map(|site| site as usize)
    }
}
