//! The one warning that may come with a sum.

use crate::format::{Decimal, Text};
use core::fmt;
use core::num::NonZeroU64;

/// A warning: some lines are not blank, but hold no digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Skipped {
    /// How many such lines there are.
    pub count: NonZeroU64,
    /// The number of the first such line, counted from 1.
    pub first_line: u64,
}

impl Skipped {
    pub(super) fn add(warning: &mut Option<Self>, line: u64) {
        match warning {
            Some(warning) => warning.count = warning.count.saturating_add(1),
            None => *warning = Some(Self { count: NonZeroU64::MIN, first_line: line }),
        }
    }
}

impl fmt::Display for Skipped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let problem = Text(match self.count.get() {
            1 => "line has no digit and adds nothing:",
            _ => "lines have no digit and add nothing; the first is",
        });
        write!(f, "{} {problem} line {}", Decimal(self.count.get()), Decimal(self.first_line))
    }
}
