//! The cells of one row: `0 1 0`, `010` or `0.0 1.0 0.`.

use crate::ErrorKind;
use crate::zeeslag::SIDE;

/// A row so far.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct Cells {
    /// A bit for each cell. The latest cell is the lowest bit.
    ships: u16,
    count: u8,
    style: Style,
}

/// How the cells are written. A row has separators between all of its cells, or between none.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
enum Style {
    /// `0 1`, and any row of fewer than two cells.
    Separated,
    /// `0 1.`, where only zeros may follow until the next separator.
    InFraction,
    /// `01`
    Packed,
}

impl Cells {
    pub(super) const EMPTY: Self = Self { ships: 0, count: 0, style: Style::Separated };

    /// A whole row without separators.
    pub(super) const fn packed(ships: u16) -> Self {
        Self { ships, count: SIDE, style: Style::Packed }
    }

    pub(super) fn count(&self) -> u8 {
        self.count
    }

    pub(super) fn ends_in_one(&self) -> bool {
        self.ships & 1 == 1 && self.style == Style::Separated
    }

    pub(super) fn is_in_fraction(&self) -> bool {
        self.style == Style::InFraction
    }

    /// Takes the first digit after a separator.
    pub(super) fn separate_digit(&mut self, digit: u8) -> Result<(), ErrorKind> {
        self.push(digit)?;
        if self.style == Style::Packed {
            return Err(ErrorKind::MixedGridRow);
        }
        self.style = Style::Separated;
        Ok(())
    }

    /// Takes a digit right after another digit, or after a decimal point.
    pub(super) fn adjacent_digit(&mut self, digit: u8) -> Result<(), ErrorKind> {
        if self.style == Style::InFraction {
            return if digit == 0 { Ok(()) } else { Err(ErrorKind::Fraction) };
        }
        // Even if this digit is no cell, it shows that the previous cell does not stand on its own.
        self.push(digit).inspect_err(|_| self.style = Style::Packed)?;
        // The first two cells decide. In `0 0 10`, the `10` may be one wrong cell or two right ones.
        if self.count == 2 {
            self.style = Style::Packed;
        }
        if self.style == Style::Packed { Ok(()) } else { Err(ErrorKind::MixedGridRow) }
    }

    /// Takes a `.` right after a digit.
    pub(super) fn decimal_point(&mut self) -> Result<(), ErrorKind> {
        if self.count == 0 || self.style != Style::Separated {
            return Err(ErrorKind::NotACell { found: '.' });
        }
        self.style = Style::InFraction;
        Ok(())
    }

    /// The row without its first cell, if that cell is a `1` on its own and so may be a row number.
    pub(super) fn without_leading_one(&self) -> Option<Self> {
        let count = self.count.checked_sub(1)?;
        let starts_with_one = self.ships >> count == 1 && self.style != Style::Packed;
        starts_with_one.then_some(Self { ships: self.ships ^ 1 << count, count, style: self.style })
    }

    /// Returns the bits of the row, which must be full.
    pub(super) fn end(&self) -> Result<u16, ErrorKind> {
        if self.count == SIDE { Ok(self.ships) } else { Err(ErrorKind::ShortGridRow { cells: self.count }) }
    }

    fn push(&mut self, digit: u8) -> Result<(), ErrorKind> {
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
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn zeros_after_a_point_are_no_cells() {
        let mut row = Cells::EMPTY;
        row.separate_digit(1).unwrap();
        row.decimal_point().unwrap();
        row.adjacent_digit(0).unwrap();
        assert_eq!((row.count, row.adjacent_digit(1)), (1, Err(ErrorKind::Fraction)));
        assert_eq!(row.decimal_point(), Err(ErrorKind::NotACell { found: '.' }));
    }
}
