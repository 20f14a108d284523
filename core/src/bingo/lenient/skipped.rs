//! Decides whether the skipped titles of a document deserve a warning, and which line it names.
//!
//! One title with a few numbers is normal: `Board 3 of 100`. But when every row of a board starts
//! with a letter, as in `B12 I23 N34 G45 O67`, the whole board is skipped and no row seems to be
//! missing. So the numbers in the titles between two lines of data are added up.

use super::title::{MIN_NUMBERS_LIKE_BOARD, Title};
use crate::bingo::SkippedText;
use core::num::NonZeroU64;

#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) enum SkippedTitles {
    Counting {
        /// How many numbers the titles since the latest row hold.
        numbers: u8,
        /// The line that a warning would name: the first of those titles with the highest `likeness`.
        line: u64,
        likeness: Likeness,
    },
    /// A document gets one warning at most, so nothing changes this state.
    Warned { line: u64 },
}

/// How much a title looks like data. A later variant ranks higher.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) enum Likeness {
    /// The title holds this many numbers: two in `Board 3 of 100`.
    HasNumbers(u8),
    /// `x 1 2 3 4 5`
    LikeRow,
}

impl SkippedTitles {
    pub(super) const NONE: Self = Self::Counting { numbers: 0, line: 0, likeness: Likeness::HasNumbers(0) };

    /// Takes a title below the draws.
    pub(super) fn add_title(&mut self, title: &Title, title_line: u64) {
        let Self::Counting { numbers, line, likeness } = self else { return };
        let title_likeness =
            if title.is_like_row() { Likeness::LikeRow } else { Likeness::HasNumbers(title.numbers()) };
        if title_likeness > *likeness {
            (*line, *likeness) = (title_line, title_likeness);
        }
        *numbers = numbers.saturating_add(title.numbers());
        if *numbers >= MIN_NUMBERS_LIKE_BOARD || title.is_like_more_draws() {
            *self = Self::Warned { line: *line };
        }
    }

    /// Takes a row. The titles above it and below it cannot be parts of one skipped board.
    pub(super) fn restart_count(&mut self) {
        if let Self::Counting { .. } = self {
            *self = Self::NONE;
        }
    }

    /// Takes a line that deserves a warning by itself.
    pub(super) fn warn(&mut self, line: u64) {
        if let Self::Counting { .. } = self {
            *self = Self::Warned { line };
        }
    }

    pub(super) fn warning(&self) -> Option<SkippedText> {
        match *self {
            Self::Counting { .. } => None,
            Self::Warned { line } => NonZeroU64::new(line).map(|line| SkippedText { line }),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_add_up_only_between_two_lines_of_data() {
        let (mut skipped, row) = (SkippedTitles::NONE, Title::of("B12 I23 N34 G45 O67"));
        (0..3).for_each(|_| skipped.add_title(&row, 2));
        skipped.restart_count();
        (0..3).for_each(|_| skipped.add_title(&row, 2));
        assert_eq!(skipped.warning(), None);
        skipped.add_title(&row, 2);
        skipped.restart_count();
        assert!(skipped.warning().is_some());
    }
}
