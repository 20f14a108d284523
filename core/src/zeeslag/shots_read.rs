//! What has followed the grid, and what that says about the grid. Both grammars keep this.

use crate::{Cursor, ErrorKind};

/// The lines after the grid so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) enum ShotsRead {
    Nothing,
    /// Only mistyped coordinates, such as `K1`.
    OnlyMistyped,
    /// At least one valid coordinate.
    Valid,
}

impl ShotsRead {
    pub(super) fn add_mistyped(&mut self) {
        *self = Self::OnlyMistyped.max(*self);
    }

    /// Whether the parser has stopped at a line that may be an eleventh row. Any of the eleven could be the
    /// extra one, so no square of the grid is certain.
    pub(super) const fn may_have_eleventh_row(self, cursor: &Cursor) -> bool {
        let Some(error) = cursor.error() else { return false };
        match error.kind {
            ErrorKind::LongGrid | ErrorKind::DigitAfterGrid => true,
            // Right under the grid, a line such as `?100` may be a damaged row.
            ErrorKind::NotACoordinate { .. } | ErrorKind::HalfCoordinate | ErrorKind::NotAscii => {
                matches!(self, Self::Nothing)
            }
            _ => false,
        }
    }
}
