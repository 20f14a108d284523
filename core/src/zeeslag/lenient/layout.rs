//! Checks the order of the lines, and builds the grid. Titles and a header come first, and then ten rows.

use super::header::Header;
use super::labels::{Labels, Numbering, RowLabel};
use crate::zeeslag::{Axes, Grid, SIDE};
use crate::{ErrorKind, Position};

/// What a line has turned out to be.
pub(super) enum Line {
    Blank,
    /// A comment or a title.
    Skipped,
    Header(Header),
    Coordinate,
    Row {
        label: RowLabel,
        ships: u16,
    },
}

#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct Layout {
    /// How many rows have been read.
    rows: u8,
    labels: Labels,
    header: Option<Header>,
    header_line: u64,
    /// The ships of each row, with the first cell in the lowest bit.
    ships: [u16; SIDE as usize],
    first_row_line: u64,
}

impl Layout {
    pub(super) const START: Self = Self {
        rows: 0,
        labels: Labels::NoRowYet,
        header: None,
        header_line: 0,
        ships: [0; SIDE as usize],
        first_row_line: 0,
    };

    /// Takes a line that ends at `at`.
    pub(super) fn push(&mut self, line: Line, at: &mut Position) -> Result<(), ErrorKind> {
        // A first row of eleven words that starts with `1` was taken to be numbered. If the second row has
        // no number, then the first row had a cell too many.
        if let (Labels::LeadingOne, Line::Row { label: RowLabel::None | RowLabel::Number(0 | 1), .. }) =
            (self.labels, &line)
        {
            *at = Position::start_of(self.first_row_line);
            return Err(ErrorKind::LongGridRow);
        }
        let result = match line {
            Line::Blank => Ok(()),
            Line::Row { label, ships } => self.push_row(label, ships, at.line),
            _ if self.rows > 0 => Err(self.short_grid()),
            Line::Skipped => Ok(()),
            Line::Coordinate => Err(ErrorKind::CoordinateAboveGrid),
            Line::Header(_) if self.header.is_some() => Err(ErrorKind::SecondHeader),
            Line::Header(header) => {
                (self.header, self.header_line) = (Some(header), at.line);
                Ok(())
            }
        };
        result.inspect_err(|_| at.column = 1)
    }

    /// Takes a row that has ended inside a line. `index` is its place among the rows of that line.
    pub(super) fn push_nested_row(&mut self, index: u8, ships: u16) -> Result<(), ErrorKind> {
        // A nested grid cannot continue the rows above it.
        if index != self.rows {
            return Err(self.short_grid());
        }
        self.push_ships(ships);
        Ok(())
    }

    #[inline]
    pub(super) fn is_above_grid(&self) -> bool {
        self.rows == 0
    }

    pub(super) fn numbering(&self) -> Numbering {
        self.labels.numbering()
    }

    pub(super) fn is_complete(&self) -> bool {
        self.rows == SIDE
    }

    /// Returns the complete grid and its axes. The axes `asked` apply unless the rows are lettered.
    pub(super) fn grid(&self, asked: Axes, at: &mut Position) -> Result<(Grid, Axes), ErrorKind> {
        let axes = self.labels.axes(asked).inspect_err(|_| *at = Position::start_of(self.first_row_line))?;
        if self.header.is_some_and(|header| header.axes() != axes) {
            *at = Position::start_of(self.header_line);
            return Err(ErrorKind::HeaderMismatch);
        }
        let mut grid = Grid::new();
        for (row, ships) in (0..SIDE).zip(&self.ships) {
            for column in 0..SIDE {
                if ships >> column & 1 == 1
                    && let Some(at) = axes.coordinate(row, column)
                {
                    grid.set(at, true);
                }
            }
        }
        Ok((grid, axes))
    }

    /// The error for a grid that ends where a row was due.
    pub(super) fn short_grid(&self) -> ErrorKind {
        ErrorKind::ShortGrid { rows: self.rows }
    }

    fn push_row(&mut self, label: RowLabel, ships: u16, line: u64) -> Result<(), ErrorKind> {
        self.labels.push(self.rows, label)?;
        if self.rows == 0 {
            self.first_row_line = line;
        }
        self.push_ships(ships);
        Ok(())
    }

    fn push_ships(&mut self, ships: u16) {
        if let Some(row) = self.ships.get_mut(usize::from(self.rows)) {
            *row = ships;
        }
        self.rows += 1;
    }
}
