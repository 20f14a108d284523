//! From lines to a grid: titles, a header, and ten rows with or without labels.
//!
//! A line that starts with text is a title. After a first word that is a row letter, and after each
//! `:` or `=`, the rest is read as a row on trial. If that fails, the line stays a title.

use super::cells::{Cells, Numbered, Ships};
use super::labels::{ColumnLabels, Label, LabelKind, Labels};
use super::title::Title;
use super::{Axes, Grid, SIDE};
use crate::text::lenient::{Class, Reading, Suspect, ends_label, starts_title};
use crate::{ErrorKind, Position};

#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[repr(C)] // Small fields first, where Thumb code reaches them in one instruction.
pub(super) struct Rows {
    reading: Reading,
    /// How many rows are whole.
    count: u8,
    pub(super) labels: Labels,
    cells: Cells,
    title: Title,
    suspect: Suspect,
    ships: Ships,
}

impl Rows {
    pub(super) const START: Self = Self {
        reading: Reading::Data,
        count: 0,
        labels: Labels::NONE,
        cells: Cells::new(Numbered::Maybe, Label::NONE),
        title: Title::EMPTY,
        suspect: Suspect::NONE,
        ships: [0; SIDE as usize],
    };

    pub(super) fn character(&mut self, character: char, at: &mut Position) -> Result<(), ErrorKind> {
        let is_data = self.reading == Reading::Data || self.push_to_title(character);
        if is_data && let Err(fault) = self.cells.push(character, &mut self.ships) {
            self.fail(fault, character, at)?;
        }
        Ok(())
    }

    /// Returns whether the grid is whole.
    pub(super) fn line_end(&mut self, at: &mut Position) -> Result<bool, ErrorKind> {
        if self.reading.may_be_data() && !self.cells.list.is_empty() {
            self.end_row(at)?;
        }
        if self.reading != Reading::Data {
            self.end_title(at)?;
        }
        let numbered = match self.labels.rows {
            _ if self.count == 0 => Numbered::Maybe,
            LabelKind::Number => Numbered::Yes,
            _ => Numbered::No,
        };
        self.cells = Cells::new(numbered, Label::NONE);
        self.title = Title::EMPTY;
        self.reading = Reading::Data;
        Ok(self.count == SIDE)
    }

    pub(super) fn grid(&self, axes: Axes) -> Grid {
        let mut grid = Grid::new();
        for (row, mut ships) in (0..SIDE).zip(self.ships.iter().copied()) {
            for column in (0..SIDE).rev() {
                if ships & 1 == 1
                    && let Some(at) = axes.coordinate(row, column)
                {
                    grid.set(at, true);
                }
                ships >>= 1;
            }
        }
        grid
    }

    /// The error for a grid that ends `at` a place where a row was due.
    pub(super) fn short_grid(&self, at: &mut Position) -> ErrorKind {
        self.suspect.blame(ErrorKind::ShortGrid { rows: self.count }, at)
    }

    /// Returns whether `character` is also part of a row on trial.
    fn push_to_title(&mut self, character: char) -> bool {
        if self.reading == Reading::Comment {
            return false;
        }
        let has_ended_word = self.title.push(character);
        let word = self.title.label;
        let is_letter = word.kind == LabelKind::Letter && word.index < SIDE;
        let is_first_word = self.title.words == 1;
        let follows_letter =
            has_ended_word && is_first_word && is_letter && Class::of(character).is_separator();
        if !follows_letter && !ends_label(character) {
            return self.reading == Reading::Trial;
        }
        // Text that holds a row of its own is no label, or that row would be lost.
        if self.title.is_like_row() {
            self.reading = Reading::Title;
            return false;
        }
        if self.count == 0 {
            self.labels.may_be_name = !follows_letter;
        }
        let is_name = !is_letter || (self.count == 0 && self.labels.may_be_name && word.index > 0);
        self.cells = Cells::new(Numbered::No, if is_name { Label::NONE } else { word });
        self.reading = Reading::Trial;
        follows_letter
    }

    /// Takes a `character` that has no place in a row. It may only start a title, or end a trial.
    fn fail(&mut self, fault: ErrorKind, character: char, at: &mut Position) -> Result<(), ErrorKind> {
        let row = self.cells.row;
        if self.reading == Reading::Data {
            if self.count == 0 && row.cells == 1 && row.ships == 1 && character == '2' {
                self.title = Title::AFTER_ONE;
            } else if !self.cells.list.is_empty() || !starts_title(character) {
                // Where the last row is due, this may be a coordinate such as `10B`.
                let may_be_coordinate = self.count == SIDE - 1 && row.cells <= 2;
                return Err(if may_be_coordinate { self.suspect.blame(fault, at) } else { fault });
            }
            self.title.push(character);
        }
        self.reading =
            if self.reading == Reading::Data && character == '#' { Reading::Comment } else { Reading::Title };
        self.suspect.note(fault, at);
        Ok(())
    }

    fn end_title(&mut self, at: &mut Position) -> Result<(), ErrorKind> {
        self.title.push(' ');
        let header = self.title.header();
        if header != ColumnLabels::None {
            self.labels.columns = header;
            self.labels.is_header_bare = self.title.is_bare;
        }
        if self.title.is_bare && header != ColumnLabels::Numbers {
            return Err(self.suspect.accuse(at));
        }
        self.suspect.looks_like_data |= self.title.is_like_row();
        self.above_grid(at)
    }

    /// Fails if the grid has been started.
    fn above_grid(&self, at: &mut Position) -> Result<(), ErrorKind> {
        if self.count == 0 {
            return Ok(());
        }
        at.column = 1;
        Err(self.short_grid(at))
    }

    /// Ends a line that holds cells. If it is on trial and is no row, it stays a title.
    fn end_row(&mut self, at: &mut Position) -> Result<(), ErrorKind> {
        let is_trial = self.reading == Reading::Trial;
        let mut label = self.cells.label;
        // If the second row starts with a cell, the `1` in the first was one of eleven cells too.
        let is_unnumbered = label.kind == LabelKind::Number && label.index != 1;
        let is_whole_grid = match self.cells.end() {
            Err(fault) if is_trial => return self.fail(fault, '\n', at),
            result if self.count == 1 && is_unnumbered && (result.is_err() || label.is_like_cell()) => {
                return Err(self.suspect.accuse(at));
            }
            // After a name such as `Seed:`, ten digits may be one number.
            Ok(_) if is_trial && label.kind == LabelKind::None && self.cells.row.is_packed => return Ok(()),
            result => result?,
        };
        self.reading = Reading::Data;
        if is_whole_grid {
            self.above_grid(at)?;
            label = Label::NONE;
        }
        if let Err(fault) = self.labels.row(self.count, label) {
            at.column = 1;
            return Err(self.suspect.blame(fault, at));
        }
        if !self.labels.fit_header() {
            at.column = 1;
            return Err(ErrorKind::HeaderMismatch);
        }
        // In case the next row shows that this one has no number.
        self.suspect.note(ErrorKind::LongGridRow, &Position { column: at.column - 1, ..*at });
        self.count = if is_whole_grid { SIDE } else { self.count + 1 };
        if let Some(slot) = self.ships.get_mut(usize::from(self.count) - 1) {
            *slot = self.cells.row.ships;
        }
        Ok(())
    }
}
