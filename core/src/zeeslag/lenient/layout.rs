//! What does a line do to the grid? Titles and a header come first, and then ten rows.

use super::data::{Numbered, Ships};
use super::labels::{Label, LabelKind, Labels};
use super::line::Line;
use super::name::Names;
use super::{Axes, Grid, SIDE};
use crate::{Error, ErrorKind, Position};

#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct Layout {
    /// How many are whole.
    rows: u8,
    labels: Labels,
    names: Names,
    pub(super) ships: Ships,
    first_row_end: Position,
    /// The fault of the first title that looks like a row. If a row is missing, that is why.
    suspect: Option<Error>,
}

impl Layout {
    /// `axes` are for rows without labels.
    pub(super) const fn new(axes: Axes) -> Self {
        Self {
            rows: 0,
            labels: Labels::new(axes),
            names: Names::NONE,
            ships: [0; SIDE as usize],
            first_row_end: Position::start_of(1),
            suspect: None,
        }
    }

    pub(super) fn take(&mut self, line: Line, at: &mut Position) -> Result<(), ErrorKind> {
        match line {
            Line::Blank => {}
            Line::Title { header, suspect } => {
                self.labels.header = header.or(self.labels.header);
                self.suspect = self.suspect.or(suspect);
                self.above_grid(at)?;
            }
            // A first row of eleven items may start with its number. Only the second row can tell.
            Line::Row { label, .. } | Line::Broken { label, .. }
                if self.rows == 1 && label.may_be_cells() =>
            {
                *at = Position { column: self.first_row_end.column - 1, ..self.first_row_end };
                return Err(ErrorKind::LongGridRow);
            }
            Line::Row { label, name, ships } => {
                self.check_label(label, at)?;
                self.names.push(name, label).inspect_err(|_| at.column = 1)?;
                if self.rows == 0 {
                    self.first_row_end = *at;
                }
                if let Some(row) = self.ships.get_mut(usize::from(self.rows)) {
                    *row = ships;
                }
                self.rows += 1;
            }
            Line::Grid => {
                self.above_grid(at)?;
                self.check_label(Label::NONE, at)?;
                self.rows = SIDE;
            }
            // Where the last row is due, this may be a coordinate such as `10B`.
            Line::Broken { fault, cells: ..=2, .. } if self.rows == SIDE - 1 => {
                return Err(self.blame(fault, at));
            }
            Line::Broken { fault, .. } => return Err(fault),
        }
        Ok(())
    }

    /// Whether the next row starts with its number.
    pub(super) fn numbered(&self) -> Numbered {
        match self.labels.kind {
            _ if self.rows == 0 => Numbered::Maybe,
            LabelKind::Number => Numbered::Yes,
            _ => Numbered::No,
        }
    }

    /// The grid and the way its letters run, once it is whole.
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

    /// The error for a grid that ends `at` a place where a row was due.
    pub(super) fn short_grid(&self, at: &mut Position) -> ErrorKind {
        self.blame(ErrorKind::ShortGrid { rows: self.rows }, at)
    }

    /// Fails if the grid has been started.
    fn above_grid(&self, at: &mut Position) -> Result<(), ErrorKind> {
        if self.rows == 0 {
            return Ok(());
        }
        at.column = 1;
        Err(self.short_grid(at))
    }

    fn check_label(&mut self, label: Label, at: &mut Position) -> Result<(), ErrorKind> {
        // Above a row without a label, `Player A:` named the grid.
        if self.rows == 0 || (self.rows == 1 && label.kind == LabelKind::None && self.names.has_any()) {
            self.labels.kind = label.kind;
        }
        if !self.labels.is_due(self.rows, label) {
            at.column = 1;
            return Err(self.blame(ErrorKind::LabelOutOfOrder, at));
        }
        if !self.labels.fit_header() {
            at.column = 1;
            return Err(ErrorKind::HeaderMismatch);
        }
        Ok(())
    }

    /// The suspect's fault if there is one, and otherwise `fault`.
    fn blame(&self, fault: ErrorKind, at: &mut Position) -> ErrorKind {
        self.suspect.map_or(fault, |suspect| suspect.raise(at))
    }
}
