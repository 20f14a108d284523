//! Checks the order of the lines, and builds the grid. Titles and a header come first, and then ten rows.

use super::data::{RowStart, Ships};
use super::header::Header;
use super::labels::{Labels, RowLabel};
use super::line::Line;
use crate::zeeslag::{Axes, Grid, SIDE};
use crate::{ErrorKind, Position};

#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct Layout {
    /// How many rows have been read.
    rows: u8,
    labels: Labels,
    header: Option<Header>,
    header_line: u64,
    pub(super) ships: Ships,
    first_row_end: Position,
}

impl Layout {
    pub(super) const START: Self = Self {
        rows: 0,
        labels: Labels::NoRowYet,
        header: None,
        header_line: 0,
        ships: [0; SIDE as usize],
        first_row_end: Position::start_of(1),
    };

    /// Takes a line that ends at `at`.
    pub(super) fn push(&mut self, line: Line, at: &mut Position) -> Result<(), ErrorKind> {
        let result = match line {
            Line::Blank => Ok(()),
            Line::Row { label, ships } => self.push_row(label, ships, *at),
            _ if self.rows > 0 => Err(self.short_grid()),
            Line::Skipped => Ok(()),
            Line::Coordinate => Err(ErrorKind::CoordinateAboveGrid),
            Line::Header(_) if self.header.is_some() => Err(ErrorKind::SecondHeader),
            Line::Header(header) => {
                (self.header, self.header_line) = (Some(header), at.line);
                Ok(())
            }
            Line::Grid => {
                self.rows = SIDE;
                Ok(())
            }
        };
        result.inspect_err(|_| at.column = 1)
    }

    /// A first row of eleven items that starts with `1` was taken to be numbered. If the second row then
    /// starts with cells and not with a number from 2 to 10, the first row had a cell too many.
    pub(super) fn check_first_row_length(&self, label: RowLabel, at: &mut Position) -> Result<(), ErrorKind> {
        if self.rows == 1 && matches!(label, RowLabel::Number(0 | 1)) {
            *at = Position { column: self.first_row_end.column - 1, ..self.first_row_end };
            return Err(ErrorKind::LongGridRow);
        }
        Ok(())
    }

    pub(super) fn next_row_start(&self) -> RowStart {
        match self.labels {
            Labels::NoRowYet => RowStart::Undecided,
            Labels::Numbered => RowStart::NumberDue,
            _ => RowStart::Known(RowLabel::None),
        }
    }

    pub(super) fn is_complete(&self) -> bool {
        self.rows == SIDE
    }

    /// Returns the complete grid and its axes. `default_axes` apply unless the row labels decide.
    pub(super) fn grid(&self, default_axes: Axes, at: &mut Position) -> Result<(Grid, Axes), ErrorKind> {
        let axes = self.labels.axes().unwrap_or(default_axes);
        if self.header.is_some_and(|header| header.axes() != axes) {
            *at = Position::start_of(self.header_line);
            return Err(ErrorKind::HeaderMismatch);
        }
        let mut grid = Grid::new();
        for (row, ships) in (0..SIDE).zip(&self.ships) {
            for column in 0..SIDE {
                if ships >> (SIDE - 1 - column) & 1 == 1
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

    fn push_row(&mut self, label: RowLabel, ships: u16, end: Position) -> Result<(), ErrorKind> {
        self.labels.push(self.rows, label)?;
        if self.rows == 0 {
            self.first_row_end = end;
        }
        if let Some(row) = self.ships.get_mut(usize::from(self.rows)) {
            *row = ships;
        }
        self.rows += 1;
        Ok(())
    }
}
