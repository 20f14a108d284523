//! Reads a line as data: one row, with or without its number, or all ten rows as nested lists.

use super::cells::Cells;
use super::labels::RowLabel;
use crate::ErrorKind;
use crate::text::lenient::{Class, List, RowEnd, Word};
use crate::zeeslag::SIDE;

/// The ships of each row, with a bit for each cell as in [`Cells`].
pub(super) type Ships = [u16; SIDE as usize];

/// What a line of data has turned out to be.
pub(super) enum DataLine {
    /// `0 1 1 0 0 0 0 0 0 0`
    Row(u16),
    /// `[[0, 1, …], …, [0, 0, …]]`. The rows have been written to the caller's [`Ships`].
    Grid,
}

/// What is known of the label in front of the cells.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) enum RowStart {
    /// This is the first row, where a leading `1` may be a cell or the row's number. It counts as a
    /// cell until the line shows otherwise, in one of three ways:
    ///
    /// - `1: 0 1 1 …` has a colon after it.
    /// - `1 0110000000` has cells without separators after it.
    /// - `1 0 1 1 0 0 0 0 0 0 0` has ten more cells after it.
    Undecided,
    /// The rows above are numbered, so the first item is this row's number: `2 0 1 1 …`.
    NumberDue,
    /// The label is settled, and all further items are cells. It may be [`RowLabel::None`].
    Known(RowLabel),
}

/// The line so far, or the part of it after a label of text.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct Data {
    start: RowStart,
    cells: Cells,
    list: List,
}

impl Data {
    pub(super) const fn new(start: RowStart) -> Self {
        Self { start, cells: Cells::EMPTY, list: List::EMPTY }
    }

    /// Whether no digit has been read yet.
    pub(super) fn is_empty(&self) -> bool {
        self.list.is_empty()
    }

    pub(super) fn label(&self) -> RowLabel {
        match self.start {
            RowStart::Known(label) => label,
            RowStart::Undecided | RowStart::NumberDue => RowLabel::None,
        }
    }

    /// Whether the latest cell is a `1` that stands on its own.
    pub(super) fn ends_in_one(&self) -> bool {
        self.cells.ends_in_one()
    }

    /// Takes the next character. Nested rows go into `ships` as they end.
    #[inline(always)]
    pub(super) fn push(&mut self, character: char, ships: &mut Ships) -> Result<(), ErrorKind> {
        match Class::of(character) {
            Class::Digit if self.list.is_in_item() => self.adjacent_digit(character),
            Class::Digit => self.first_digit(character as u8 - b'0', ships),
            Class::Text if character == '.' && self.list.is_in_item() => self.cells.decimal_point(),
            Class::Text if character == ':' => self.colon(),
            Class::Text | Class::LineBreak => Err(ErrorKind::NotACell { found: character }),
            separator => {
                self.list.separator(separator);
                Ok(())
            }
        }
    }

    /// Takes a cell or a packed row that was read as a word of text, with the gap in front of it.
    pub(super) fn push_word(&mut self, word: &Word, ships: &mut Ships) -> Result<(), ErrorKind> {
        self.list.gap = word.gap;
        // A word of one digit is its largest digit. In a longer word, the largest digit shows whether all are
        // cells, and the arms below replace it.
        self.first_digit(word.digits.largest, ships)?;
        match word.digits.count {
            1 => {}
            SIDE if self.cells.count() == 1 => self.cells = Cells::packed(word.digits.ones),
            _ => return Err(ErrorKind::MixedGridRow),
        }
        Ok(())
    }

    pub(super) fn end(&mut self, ships: &mut Ships) -> Result<DataLine, ErrorKind> {
        let row = self.cells.end()?;
        match self.list.end_line(self.cells.count(), SIDE) {
            None => Ok(DataLine::Row(row)),
            Some(RowEnd::Last) => {
                ships[usize::from(SIDE) - 1] = row;
                Ok(DataLine::Grid)
            }
            Some(_) => Err(ErrorKind::BrokenList),
        }
    }

    /// Takes the first digit of an item.
    fn first_digit(&mut self, digit: u8, ships: &mut Ships) -> Result<(), ErrorKind> {
        if let Some(row_end) = self.list.start_item(self.cells.count(), SIDE)? {
            self.end_nested_row(row_end, ships)?;
        }
        if let RowStart::NumberDue = self.start {
            self.start = RowStart::Known(RowLabel::Number(digit));
            return Ok(());
        }
        // An eleventh item, as in `1 0 1 1 0 0 0 0 0 0 0`, shows that the first item was no cell.
        if self.cells.count() == SIDE {
            self.try_leading_one_as_row_number();
        }
        self.cells.separate_digit(digit)
    }

    /// Takes a digit that has no separator in front of it.
    fn adjacent_digit(&mut self, digit: char) -> Result<(), ErrorKind> {
        match (&mut self.start, self.cells.count()) {
            // No cell has been read yet, so the current item is the row number, as in `10`.
            (RowStart::Known(RowLabel::Number(number)), 0) => {
                *number = match (*number, digit) {
                    (1, '0') => SIDE,
                    (0 | 1 | SIDE, '0' | '1') => 0,
                    _ => u8::MAX,
                };
                return Ok(());
            }
            // In `1 0110000000`, two cells have been counted when the second digit of `0110000000` arrives.
            (RowStart::Undecided, 2) if !self.cells.is_in_fraction() => self.try_leading_one_as_row_number(),
            _ => {}
        }
        self.cells.adjacent_digit(digit as u8 - b'0')
    }

    /// Takes a `:`, which may stand only after the row's number.
    fn colon(&mut self) -> Result<(), ErrorKind> {
        if self.cells.count() == 1 {
            self.try_leading_one_as_row_number();
        }
        if self.cells.count() > 0 || !self.is_numbered() {
            return Err(ErrorKind::NotACell { found: ':' });
        }
        // The `:` ends the item, as a space would.
        self.list.separator(Class::Blank);
        Ok(())
    }

    fn is_numbered(&self) -> bool {
        matches!(self.label(), RowLabel::Number(_))
    }

    /// Settles [`RowStart::Undecided`] if the row starts with a `1`. Otherwise it changes nothing.
    fn try_leading_one_as_row_number(&mut self) {
        if let (RowStart::Undecided, Some(cells)) = (self.start, self.cells.without_leading_one()) {
            self.start = RowStart::Known(RowLabel::Number(1));
            self.cells = cells;
        }
    }

    /// Ends a nested row in the middle of the line, as the next item starts.
    fn end_nested_row(&mut self, row_end: RowEnd, ships: &mut Ships) -> Result<(), ErrorKind> {
        let row = core::mem::replace(&mut self.cells, Cells::EMPTY).end()?;
        // No item may follow the last row, because a document has only one grid.
        let RowEnd::Inner { index } = row_end else { return Err(ErrorKind::BrokenList) };
        // A whole grid has no row number, so `1: [[0, 1, …], …]` is refused.
        if self.is_numbered() {
            return Err(ErrorKind::BrokenList);
        }
        // From here on, no leading `1` may be taken for a row number.
        self.start = RowStart::Known(self.label());
        if let Some(slot) = ships.get_mut(usize::from(index)) {
            *slot = row;
        }
        Ok(())
    }
}
