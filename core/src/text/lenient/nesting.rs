//! Finds the rows of a table that is written on one line as nested lists.
//!
//! A *table* is a bingo board or a zeeslag grid, and has `side` rows of `side` cells. The examples
//! here have a side of 2: `[[1, 2], [3, 4]]`. Brackets are plain separators until they have enclosed
//! a first row of the right length. From then on, any other shape is an error.

use super::list::Brackets;

/// The end of a nested row.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum RowEnd {
    /// More rows follow: `[[1, 2], [`. The index of the row that has ended counts from 0.
    Inner { index: u8 },
    /// The table is complete: `[[1, 2], [3, 4]]`.
    Last,
    /// A later row has the wrong length, or the table closes too early or too late: `[[1, 2], [3]]`.
    Broken,
}

/// Whether the line holds nested rows.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) enum Nesting {
    /// `1, 2` or `[1, 2] [3`
    Flat,
    /// Two brackets have opened, but no row has ended yet: `[[1, 2`.
    Possible {
        /// The cells in front of the brackets, which are not part of the table: 3 in `7, 4, 9 [[1`.
        cells_before: u8,
    },
    /// A first row of the right length has ended: `[[1, 2], [3`.
    Certain {
        /// The index of the current row. It returns to 0 when a table is complete.
        row: u8,
    },
}

impl Nesting {
    /// Takes the start of an item, with the brackets since the item before it. `cells` is how many
    /// cells the caller has read since a row last ended.
    #[inline]
    pub(super) fn start_item(&mut self, brackets: &Brackets, cells: u8, side: u8) -> Option<RowEnd> {
        match brackets.opening {
            // `1, 2`
            0 => None,
            // `[[1`
            2.. if !matches!(self, Self::Certain { .. }) => {
                *self = Self::Possible { cells_before: cells };
                None
            }
            // `2], [3`
            _ if brackets.closing > 0 => self.end_row(brackets, cells, side),
            // `2, [3`
            _ => None,
        }
    }

    /// Takes the end of the line, which must also be the end of any table on it.
    #[inline]
    pub(super) fn end_line(&mut self, brackets: &Brackets, cells: u8, side: u8) -> Option<RowEnd> {
        let Self::Certain { .. } = self else { return None };
        let is_complete = self.end_row(brackets, cells, side) == Some(RowEnd::Last);
        Some(if is_complete { RowEnd::Last } else { RowEnd::Broken })
    }

    fn end_row(&mut self, brackets: &Brackets, cells: u8, side: u8) -> Option<RowEnd> {
        let (index, row_length) = match *self {
            Self::Flat => return None,
            // Bingo's count of cells wraps around on a line with over 255 draws.
            Self::Possible { cells_before } => (0, cells.wrapping_sub(cells_before)),
            Self::Certain { row } => (row, cells),
        };
        let is_last = index + 1 == side;
        let closes_table = brackets.closing >= 2;
        if row_length != side || closes_table != is_last {
            let was_certain = matches!(self, Self::Certain { .. });
            *self = Self::Flat;
            return was_certain.then_some(RowEnd::Broken);
        }
        *self = Self::Certain { row: if is_last { 0 } else { index + 1 } };
        Some(if is_last { RowEnd::Last } else { RowEnd::Inner { index } })
    }
}
