//! The words of bingo. A word is a number, a colon or text.

use crate::ErrorKind;
use crate::text::lenient::{Column, Fault, Role, WordBuilder};

/// A larger number is stored as this one, which is too large for any sink.
const TOO_LARGE: u32 = u16::MAX as u32 + 1;

#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct Word {
    pub(super) column: Column,
    /// The value of the digits that the word starts with.
    value: u32,
    /// It is `None` for a number.
    text: Option<Text>,
}

/// What is kept of a word that is not only digits, such as `Board`, `2O` or `:`.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
struct Text {
    /// The first character that is not a digit.
    stray: char,
    stray_column: Column,
    /// `2021-12-04` has three runs of digits. The count stops at 255.
    digit_runs: u8,
    ends_in_digit: bool,
}

impl WordBuilder for Word {
    const EMPTY: Self = Self { column: Column::FIRST, value: 0, text: None };

    #[inline]
    fn empty(column: Column) -> Self {
        Self { column, ..Self::EMPTY }
    }

    #[inline]
    fn digit(digit: u8, column: Column) -> Self {
        Self { column, value: digit.into(), text: None }
    }

    #[inline]
    fn push_digit(&mut self, digit: u8, _: Column, follows_digit: bool) {
        match &mut self.text {
            None => self.value = TOO_LARGE.min(self.value * 10 + u32::from(digit)),
            Some(text) => {
                text.digit_runs = text.digit_runs.saturating_add(u8::from(!follows_digit));
                text.ends_in_digit = true;
            }
        }
    }

    #[inline]
    fn push_other(&mut self, character: char, column: Column) {
        match &mut self.text {
            None => {
                let digit_runs = u8::from(self.column != column);
                self.text =
                    Some(Text { stray: character, stray_column: column, digit_runs, ends_in_digit: false });
            }
            Some(text) => text.ends_in_digit = false,
        }
    }
}

impl Word {
    /// The word as a draw, or as a number in a row.
    #[inline]
    pub(super) fn number(&self, largest: u16) -> Result<u16, Fault> {
        match &self.text {
            Some(text) => Err(text.stray_column.fault(ErrorKind::NotANumber { found: text.stray })),
            None if self.value > largest.into() => {
                Err(self.column.fault(ErrorKind::NumberTooLarge { largest }))
            }
            None => Ok(self.value as u16),
        }
    }

    pub(super) fn role(&self) -> Role {
        match self.text {
            None => Role::Number,
            Some(Text { stray: ':' | '=', digit_runs: 0, .. }) => Role::Colon,
            Some(_) => Role::Other,
        }
    }

    pub(super) fn digit_runs(&self) -> u8 {
        self.text.map_or(1, |text| text.digit_runs)
    }

    pub(super) fn ends_in_digit(&self) -> bool {
        self.text.is_none_or(|text| text.ends_in_digit)
    }
}
