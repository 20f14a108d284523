//! The cells of one row: `0 1 0`, `010` or `0.0 1.0 0.`.

use super::SIDE;
use crate::ErrorKind;

/// A row so far.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct Cells {
    /// A bit for each cell, the latest lowest.
    pub(super) ships: u16,
    pub(super) count: u8,
    /// Whether the first two cells have no separator between them.
    pub(super) is_packed: bool,
    pub(super) is_after_point: bool,
}

impl Cells {
    pub(super) const EMPTY: Self = Self { ships: 0, count: 0, is_packed: false, is_after_point: false };

    /// Takes the first digit after a separator.
    pub(super) fn separate_digit(&mut self, digit: u8) -> Result<(), ErrorKind> {
        self.is_after_point = false;
        self.cell(digit)?;
        if self.is_packed { Err(ErrorKind::MixedGridRow) } else { Ok(()) }
    }

    /// Takes a digit right after another, or after a point.
    pub(super) fn adjacent_digit(&mut self, digit: u8) -> Result<(), ErrorKind> {
        if self.is_after_point {
            return if digit == 0 { Ok(()) } else { Err(ErrorKind::Fraction) };
        }
        self.cell(digit)?;
        // In a row with separators, `10` is as likely one wrong cell as two right ones.
        self.is_packed |= self.count == 2;
        if self.is_packed { Ok(()) } else { Err(ErrorKind::MixedGridRow) }
    }

    fn cell(&mut self, digit: u8) -> Result<(), ErrorKind> {
        if digit > 1 {
            return Err(ErrorKind::NotACell { found: char::from(b'0' + digit) });
        }
        if self.count == SIDE {
            return Err(ErrorKind::LongGridRow);
        }
        self.ships = self.ships << 1 | u16::from(digit);
        self.count += 1;
        Ok(())
    }

    /// Takes a decimal point right after a digit. Returns whether it may stand there.
    pub(super) fn point(&mut self) -> bool {
        let has_point = core::mem::replace(&mut self.is_after_point, true);
        self.count > 0 && !has_point && !self.is_packed
    }

    /// If the first cell is a `1` with a separator after it, takes it out as the row's number.
    pub(super) fn take_leading_one(&mut self) -> bool {
        let rest = self.count.saturating_sub(1);
        let has_one = self.ships >> rest == 1 && !self.is_packed;
        if has_one {
            self.ships ^= 1 << rest;
            self.count = rest;
        }
        has_one
    }

    pub(super) fn end(&self) -> Result<u16, ErrorKind> {
        if self.count == SIDE { Ok(self.ships) } else { Err(ErrorKind::ShortGridRow { cells: self.count }) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn zeros_after_a_point_are_no_cells() {
        let mut row = Cells::EMPTY;
        row.separate_digit(1).unwrap();
        assert!(row.point());
        row.adjacent_digit(0).unwrap();
        assert_eq!((row.count, row.adjacent_digit(1)), (1, Err(ErrorKind::Fraction)));
        assert!(!row.point());
    }
}
