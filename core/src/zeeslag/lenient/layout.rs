//! Checks the order of the lines, and builds the grid. Titles come first, and then ten rows.
//!
//! When a row is missing, the error is placed on the line where that row was due. But if a title
//! looks like a row, as `O 1 1 0 0 0 0 0 0 0` does with its letter O, the error is placed on that title.

use super::data::{RowStart, Ships};
use super::labels::{Label, LabelKind, Labels};
use super::line::{BrokenLine, Line};
use super::name::{Name, Names};
use super::{Axes, Grid, SIDE};
use crate::text::lenient::DeferredError;
use crate::{ErrorKind, Position};

#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct Layout {
    /// How many rows have been read.
    rows: u8,
    labels: Labels,
    names: Names,
    pub(super) ships: Ships,
    first_row_end: Position,
    deferred: DeferredError,
}

impl Layout {
    /// `axes` applies only if the rows have no labels.
    pub(super) const fn new(axes: Axes) -> Self {
        Self {
            rows: 0,
            labels: Labels::new(axes),
            names: Names::NONE,
            ships: [0; SIDE as usize],
            first_row_end: Position::start_of(1),
            deferred: DeferredError::NONE,
        }
    }

    pub(super) fn push(&mut self, line: Line, at: &mut Position) -> Result<(), ErrorKind> {
        match line {
            Line::Blank => Ok(()),
            Line::Title { header, deferred } => {
                self.labels.header = header.or(self.labels.header);
                self.deferred.keep_first(deferred);
                self.expect_no_rows_yet(at)
            }
            Line::Row { label, name, ships } => self.push_row(label, name, ships, at),
            Line::Grid => {
                self.expect_no_rows_yet(at)?;
                self.check_label(Label::NONE, at)?;
                self.rows = SIDE;
                Ok(())
            }
        }
    }

    /// Returns the error for a broken line. Its likeliest cause may be on an earlier line.
    pub(super) fn explain(&self, broken: BrokenLine, at: &mut Position) -> ErrorKind {
        if let Err(kind) = self.check_first_row_length(broken.label, at) {
            return kind;
        }
        // Where the last row is due, `10B` is likely a coordinate under a grid that lacks a row.
        let may_be_coordinate = self.rows == SIDE - 1 && broken.cells <= 2;
        if may_be_coordinate { self.deferred.raise_or(broken.kind, at) } else { broken.kind }
    }

    pub(super) fn next_row_start(&self) -> RowStart {
        match self.labels.row_kind {
            _ if self.rows == 0 => RowStart::Undecided,
            LabelKind::Number => RowStart::NumberDue,
            LabelKind::Letter | LabelKind::None => RowStart::Known(Label::NONE),
        }
    }

    /// The grid and the way its letters run, once all ten rows have been read.
    pub(super) fn grid(&self) -> Option<(Grid, Axes)> {
        if self.rows < SIDE {
            return None;
        }
        let (mut grid, axes) = (Grid::new(), self.labels.axes());
        for (row, ships) in (0..SIDE).zip(&self.ships) {
            for column in 0..SIDE {
                if ships >> (SIDE - 1 - column) & 1 == 1
                    && let Some(at) = axes.coordinate(row, column)
                {
                    grid.set(at, true);
                }
            }
        }
        Some((grid, axes))
    }

    /// Returns the error for a grid that ends at `at`, where a row was due.
    pub(super) fn short_grid(&self, at: &mut Position) -> ErrorKind {
        self.deferred.raise_or(ErrorKind::ShortGrid { rows: self.rows }, at)
    }

    fn push_row(
        &mut self,
        label: Label,
        name: Option<Name>,
        ships: u16,
        at: &mut Position,
    ) -> Result<(), ErrorKind> {
        self.check_first_row_length(label, at)?;
        self.check_label(label, at)?;
        self.names.push(self.rows, name, label, at)?;
        if self.rows == 0 {
            self.first_row_end = *at;
        }
        if let Some(row) = self.ships.get_mut(usize::from(self.rows)) {
            *row = ships;
        }
        self.rows += 1;
        Ok(())
    }

    fn expect_no_rows_yet(&self, at: &mut Position) -> Result<(), ErrorKind> {
        if self.rows == 0 {
            return Ok(());
        }
        at.column = 1;
        Err(self.short_grid(at))
    }

    /// A first row of eleven items that starts with `1` was taken to be numbered. If the second row
    /// then starts with a cell and not with a number, the first row had a cell too many.
    fn check_first_row_length(&self, label: Label, at: &mut Position) -> Result<(), ErrorKind> {
        if self.rows == 1 && label.may_be_cells() {
            *at = Position { column: self.first_row_end.column - 1, ..self.first_row_end };
            return Err(ErrorKind::LongGridRow);
        }
        Ok(())
    }

    fn check_label(&mut self, label: Label, at: &mut Position) -> Result<(), ErrorKind> {
        // `Player A:` in front of the first row looks like the label A. If the second row has no
        // label, that text was a name for the whole grid.
        let first_label_was_name = self.rows == 1 && label.kind == LabelKind::None && self.names.has_any();
        if self.rows == 0 || first_label_was_name {
            self.labels.row_kind = label.kind;
        }
        if !self.labels.is_due(self.rows, label) {
            at.column = 1;
            return Err(self.deferred.raise_or(ErrorKind::LabelOutOfOrder, at));
        }
        if !self.labels.header_fits_axes() {
            at.column = 1;
            return Err(ErrorKind::HeaderMismatch);
        }
        Ok(())
    }
}
