//! Finds the rows of a table that is written on one line as nested lists.
//!
//! A *table* is a bingo board or a zeeslag grid, and has `side` rows of `side` cells. The examples
//! here have a side of 2: `[[1, 2], [3, 4]]`. Brackets are plain separators until they have enclosed
//! a first row of the right length. From then on, any other shape is an error.

use super::gap::Gap;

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
    /// Two brackets stand in front of the first cell, but no row has ended yet: `[[1, 2`.
    Possible,
    /// A first row of the right length has ended: `[[1, 2], [3`.
    Certain {
        /// The index of the current row. It returns to 0 when a table is complete.
        row: u8,
    },
}

impl Nesting {
    /// Takes the start of an item, with the gap in front of it. `cells` is how many
    /// cells the caller has read since a row last ended.
    #[inline]
    pub(super) fn start_item(&mut self, gap: &Gap, cells: u8, side: u8) -> Option<RowEnd> {
        match gap.opening {
            // `1, 2`
            0 => None,
            // `[[1`
            2.. if !matches!(self, Self::Certain { .. }) => {
                *self = if cells == 0 { Self::Possible } else { Self::Flat };
                None
            }
            // `2], [3`
            _ if gap.closing > 0 => self.end_row(gap, cells, side),
            // `2, [3`
            _ => None,
        }
    }

    /// Takes the end of the line, which must also be the end of any table on it.
    #[inline]
    pub(super) fn end_line(&mut self, gap: &Gap, cells: u8, side: u8) -> Option<RowEnd> {
        let Self::Certain { .. } = self else { return None };
        let is_complete = self.end_row(gap, cells, side) == Some(RowEnd::Last);
        Some(if is_complete { RowEnd::Last } else { RowEnd::Broken })
    }

    fn end_row(&mut self, gap: &Gap, cells: u8, side: u8) -> Option<RowEnd> {
        let index = match *self {
            Self::Flat => return None,
            Self::Possible => 0,
            Self::Certain { row } => row,
        };
        let is_last = index + 1 == side;
        let closes_table = gap.closing >= 2;
        if cells != side || closes_table != is_last {
            let was_certain = matches!(self, Self::Certain { .. });
            *self = Self::Flat;
            return was_certain.then_some(RowEnd::Broken);
        }
        *self = Self::Certain { row: if is_last { 0 } else { index + 1 } };
        Some(if is_last { RowEnd::Last } else { RowEnd::Inner { index } })
    }
}
