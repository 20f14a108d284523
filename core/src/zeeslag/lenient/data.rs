//! A line read as data: one row, with or without its number, or all ten in nested lists.

use super::SIDE;
use super::cells::Cells;
use super::labels::{Label, LabelKind};
use crate::ErrorKind;
use crate::text::lenient::{Boundary, Class, List};

/// The ships of each row, as [`Cells`] has them.
pub(super) type Ships = [u16; SIDE as usize];

/// Whether the line starts with the number of its row.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) enum Numbered {
    /// In the first row, a `1` reads as a cell until the rest of the row shows that it is none.
    Maybe,
    No,
    Yes,
}

/// The line so far, or the part of it after a label.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct Data {
    pub(super) cells: Cells,
    pub(super) label: Label,
    numbered: Numbered,
    list: List,
}

impl Data {
    pub(super) const fn new(numbered: Numbered, label: Label) -> Self {
        Self { cells: Cells::EMPTY, label, numbered, list: List::EMPTY }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.list.is_empty()
    }

    /// Nested rows go into `ships` as they end.
    pub(super) fn push(&mut self, character: char, ships: &mut Ships) -> Result<(), ErrorKind> {
        match Class::of(character) {
            Class::Digit if self.list.is_in_item() => return self.adjacent_digit(character),
            Class::Digit => return self.separate_digit(character as u8 - b'0', ships),
            Class::Text if character == '.' && self.list.is_in_item() && self.cells.point() => {}
            Class::Text if character == ':' && self.ends_row_number() => self.list.separator(Class::Blank),
            Class::Text | Class::LineBreak => return Err(ErrorKind::NotACell { found: character }),
            separator => self.list.separator(separator),
        }
        Ok(())
    }

    fn separate_digit(&mut self, digit: u8, ships: &mut Ships) -> Result<(), ErrorKind> {
        let boundary = self.list.start_item(self.cells.count, SIDE)?;
        if boundary != Boundary::Flat {
            self.end_nested_row(boundary, ships)?;
        }
        if self.numbered == Numbered::Yes && self.label.kind == LabelKind::None {
            self.label = Label::number(digit);
            return Ok(());
        }
        if self.cells.count == SIDE {
            self.take_row_number();
        }
        self.cells.separate_digit(digit)
    }

    fn adjacent_digit(&mut self, digit: char) -> Result<(), ErrorKind> {
        match self.cells.count {
            0 => {
                self.label.push(digit);
                return Ok(());
            }
            // As in `1 0110000000`.
            2 if !self.cells.is_after_point => self.take_row_number(),
            _ => {}
        }
        self.cells.adjacent_digit(digit as u8 - b'0')
    }

    fn take_row_number(&mut self) {
        if self.numbered == Numbered::Maybe && self.cells.take_leading_one() {
            self.numbered = Numbered::No;
            self.label = Label::number(1);
        }
    }

    /// Whether a `:` may stand here, as in `1: 0 1 1`.
    fn ends_row_number(&mut self) -> bool {
        if self.cells.count == 1 {
            self.take_row_number();
        }
        self.cells.count == 0 && self.label.kind == LabelKind::Number
    }

    fn end_nested_row(&mut self, boundary: Boundary, ships: &mut Ships) -> Result<(), ErrorKind> {
        let row = core::mem::replace(&mut self.cells, Cells::EMPTY).end()?;
        self.numbered = Numbered::No;
        // After the last row the line must end, as a document has one grid. And a grid has no number.
        if matches!(boundary, Boundary::Table | Boundary::Broken) || self.label.kind == LabelKind::Number {
            return Err(ErrorKind::BrokenList);
        }
        if let Some(slot) = ships.get_mut(usize::from(self.list.rows).wrapping_sub(1)) {
            *slot = row;
        }
        Ok(())
    }

    /// Checks the last row. Returns whether it ends a whole grid in nested lists.
    pub(super) fn end(&mut self, ships: &mut Ships) -> Result<bool, ErrorKind> {
        let row = self.cells.end()?;
        match self.list.end(SIDE, SIDE) {
            Boundary::Broken => Err(ErrorKind::BrokenList),
            Boundary::Table => {
                ships[usize::from(SIDE) - 1] = row;
                Ok(true)
            }
            _ => Ok(false),
        }
    }
}
