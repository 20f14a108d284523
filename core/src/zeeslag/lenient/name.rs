//! Row names, such as `Row 3:`. Rows are always read from top to bottom, whatever their names say. So
//! names that suggest another order are refused.
//!
//! The names are in order if one of these holds:
//!
//! | rule | example |
//! |---|---|
//! | their last numbers rise | `p2r5:`, `p2r6:`, … |
//! | their last numbers are all equal | `Player 1:`, `Player 1:`, … |
//! | their first numbers rise through all ten rows | `Row 1 (7 ships):`, `Row 2 (1 ships):`, … |
//!
//! The third rule does not apply if the last numbers are the ten row numbers in another order, as in
//! `Line 1 (row 10):`, `Line 2 (row 9):`, …

use super::labels::{Label, LabelKind};
use crate::{ErrorKind, Position};
use core::num::NonZeroU64;

/// All larger numbers are stored as this one, so they count as equal and their order is not checked.
/// Appending a digit to it still fits in 32 bits.
const LARGEST_NUMBER: u32 = 100_000_000;

/// What is kept of a name: two hashes of its letters, which ignore their case, and its numbers.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct Name {
    /// A hash in which the letters A to J all count as A. It is the same for `rowA` and `rowB`.
    shape_hash: u32,
    /// A hash of only the letters A to J. It differs between `rowA` and `rowB`.
    letter_hash: u16,
    number_count: NumberCount,
    first_number: u32,
    last_number: u32,
}

/// How many numbers a name has.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
enum NumberCount {
    None,
    One,
    Several,
}

impl Name {
    pub(super) const EMPTY: Self = Self {
        shape_hash: 0,
        letter_hash: 0,
        number_count: NumberCount::None,
        first_number: 0,
        last_number: 0,
    };

    pub(super) fn push(&mut self, character: char, is_after_digit: bool) {
        let mut code = u32::from(character.to_ascii_uppercase());
        match character {
            'A'..='J' | 'a'..='j' => {
                // This is a polynomial hash, in which the order of the letters counts.
                self.letter_hash = self.letter_hash.wrapping_mul(11).wrapping_add(code as u16);
                code = 'A'.into();
            }
            '0'..='9' => return self.push_digit(code - u32::from('0'), is_after_digit),
            'K'..='Z' | 'k'..='z' | '\u{80}'.. => {}
            _ => return,
        }
        // This is a step of the hash function FNV-1a.
        self.shape_hash = (self.shape_hash ^ code).wrapping_mul(16_777_619);
    }

    fn push_digit(&mut self, digit: u32, is_after_digit: bool) {
        if !is_after_digit {
            self.number_count =
                if self.number_count == NumberCount::None { NumberCount::One } else { NumberCount::Several };
            self.last_number = 0;
        }
        self.last_number = LARGEST_NUMBER.min(self.last_number * 10 + digit);
        if self.number_count == NumberCount::One {
            self.first_number = self.last_number;
        }
    }
}

/// The names of a grid's rows so far.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct Names {
    /// The `shape_hash` and the `letter_hash` of the latest name.
    hashes_above: Option<(u32, u16)>,
    first_numbers: FirstNumbers,
    last_numbers: LastNumbers,
    /// The line on which the last numbers first went out of order. That is a deferred error, which is
    /// reported unless the first numbers turn out to put all ten rows in order.
    out_of_order: Option<NonZeroU64>,
}

impl Names {
    pub(super) const NONE: Self = Self {
        hashes_above: None,
        first_numbers: FirstNumbers { rising_rows: 0, latest: 0 },
        last_numbers: LastNumbers { trend: Trend::NoNumber, latest: 0, seen: 0 },
        out_of_order: None,
    };

    pub(super) fn has_any(&self) -> bool {
        self.hashes_above.is_some()
    }

    /// Takes the name of `row`, if that row has one. Rows count from 0.
    pub(super) fn push(
        &mut self,
        row: u8,
        name: Option<Name>,
        label: Label,
        at: &mut Position,
    ) -> Result<(), ErrorKind> {
        if let Some(name) = name {
            self.check_letters(name, label).inspect_err(|_| at.column = 1)?;
            if name.number_count != NumberCount::None {
                self.first_numbers.push(name.first_number);
                if !self.last_numbers.push(name.last_number) {
                    self.out_of_order = self.out_of_order.or(NonZeroU64::new(at.line));
                }
            }
        }
        let Some(line) = self.out_of_order else { return Ok(()) };
        let has_risen_in_every_row = self.first_numbers.rising_rows > row;
        if has_risen_in_every_row && !self.last_numbers.are_the_ten_row_numbers() {
            return Ok(());
        }
        *at = Position::start_of(line.get());
        Err(ErrorKind::NameOutOfOrder)
    }

    /// Refuses `rowB:` under `rowA:`, because the letters may be meant as row labels. In `Row B:` the
    /// letter is a word of its own, so it has been read as a label, and has been checked as one.
    fn check_letters(&mut self, name: Name, label: Label) -> Result<(), ErrorKind> {
        let Some((shape_hash, letter_hash)) = self.hashes_above.replace((name.shape_hash, name.letter_hash))
        else {
            return Ok(());
        };
        let hides_row_letter =
            name.shape_hash == shape_hash && name.letter_hash != letter_hash && label.kind == LabelKind::None;
        if hides_row_letter { Err(ErrorKind::LetterInName) } else { Ok(()) }
    }
}

/// The first number of each name so far.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
struct FirstNumbers {
    /// How many rows had a larger first number than the name above. The top name counts too.
    rising_rows: u8,
    latest: u32,
}

impl FirstNumbers {
    fn push(&mut self, number: u32) {
        if self.rising_rows == 0 || number > self.latest {
            self.rising_rows += 1;
        }
        self.latest = number;
    }
}

/// The last number of each name so far.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
struct LastNumbers {
    trend: Trend,
    latest: u32,
    /// A bit for each of the numbers 0 to 10 that has occurred.
    seen: u16,
}

#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
enum Trend {
    NoNumber,
    OneNumber,
    Rising,
    Equal,
}

impl LastNumbers {
    /// Returns whether `number` is in order after the numbers so far.
    fn push(&mut self, number: u32) -> bool {
        if number <= 10 {
            self.seen |= 1 << number;
        }
        let above = core::mem::replace(&mut self.latest, number);
        self.trend = match self.trend {
            Trend::NoNumber => Trend::OneNumber,
            Trend::OneNumber | Trend::Rising if number > above => Trend::Rising,
            Trend::OneNumber | Trend::Equal if number == above => Trend::Equal,
            _ => return false,
        };
        true
    }

    /// Whether all of 0 to 9 have occurred, or all of 1 to 10.
    fn are_the_ten_row_numbers(&self) -> bool {
        const ZERO_TO_NINE: u16 = 0b11_1111_1111;
        self.seen == ZERO_TO_NINE || self.seen == ZERO_TO_NINE << 1
    }
}
