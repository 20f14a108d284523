//! From the characters of a line to its rows: one, or all ten in nested lists.

use super::SIDE;
use super::labels::{Label, LabelKind};
use super::row::Row;
use crate::ErrorKind;
use crate::text::lenient::{Boundary, Class, List};

/// The ships of each row, as [`Row`] has them.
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
pub(super) struct Cells {
    pub(super) row: Row,
    pub(super) label: Label,
    numbered: Numbered,
    pub(super) list: List,
}

impl Cells {
    pub(super) const fn new(numbered: Numbered, label: Label) -> Self {
        Self { row: Row::EMPTY, label, numbered, list: List::EMPTY }
    }

    /// Nested rows go into `ships` as they end.
    #[inline]
    pub(super) fn push(&mut self, character: char, ships: &mut Ships) -> Result<(), ErrorKind> {
        match Class::of(character) {
            Class::Digit if self.list.is_in_item() => return self.adjacent_digit(character),
            Class::Digit => return self.separate_digit(character as u8 - b'0', ships),
            Class::Text if character == '.' && self.list.is_in_item() && self.row.point() => {}
            Class::Text if character == ':' && self.ends_row_number() => self.list.separator(Class::Blank),
            Class::Text | Class::LineBreak => return Err(ErrorKind::NotACell { found: character }),
            separator => self.list.separator(separator),
        }
        Ok(())
    }

    #[inline]
    fn separate_digit(&mut self, digit: u8, ships: &mut Ships) -> Result<(), ErrorKind> {
        let boundary = self.list.start_item(self.row.cells, SIDE)?;
        if boundary != Boundary::Flat {
            self.end_nested_row(boundary, ships)?;
        }
        if self.numbered == Numbered::Yes && self.label.kind == LabelKind::None {
            self.label = Label::number(digit);
            return Ok(());
        }
        if self.row.cells == SIDE {
            self.take_row_number();
        }
        self.row.separate_digit(digit)
    }

    fn adjacent_digit(&mut self, digit: char) -> Result<(), ErrorKind> {
        match self.row.cells {
            0 => {
                self.label.push(digit);
                return Ok(());
            }
            // As in `1 0110000000`.
            2 if !self.row.is_after_point => self.take_row_number(),
            _ => {}
        }
        self.row.adjacent_digit(digit as u8 - b'0')
    }

    fn take_row_number(&mut self) {
        if self.numbered == Numbered::Maybe && self.row.take_leading_one() {
            self.numbered = Numbered::No;
            self.label = Label::number(1);
        }
    }

    /// Whether a `:` may stand here, as in `1: 0 1 1`.
    fn ends_row_number(&mut self) -> bool {
        if self.row.cells == 1 {
            self.take_row_number();
        }
        self.row.cells == 0 && self.label.kind == LabelKind::Number
    }

    fn end_nested_row(&mut self, boundary: Boundary, ships: &mut Ships) -> Result<(), ErrorKind> {
        let row = core::mem::replace(&mut self.row, Row::EMPTY).end()?;
        self.numbered = Numbered::No;
        // After the last row the line must end, as a document has one grid.
        if matches!(boundary, Boundary::Table | Boundary::Broken) {
            return Err(ErrorKind::BrokenList);
        }
        if let Some(slot) = ships.get_mut(usize::from(self.list.rows).wrapping_sub(1)) {
            *slot = row;
        }
        Ok(())
    }

    /// Checks the last row. Returns whether it ends a whole grid in nested lists.
    pub(super) fn end(&mut self) -> Result<bool, ErrorKind> {
        self.row.end()?;
        match self.list.end(SIDE, SIDE) {
            Boundary::Broken => Err(ErrorKind::BrokenList),
            boundary => Ok(boundary == Boundary::Table),
        }
    }
}
