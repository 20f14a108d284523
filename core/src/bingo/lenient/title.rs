//! Bingo's own rules for titles. A title is skipped, so a title that may hold data is refused.

use crate::ErrorKind;
use crate::bingo::SIDE;
use crate::text::lenient::Class;

/// Five titles with letters may be a board whose rows start with a letter, as `B12 I23 N34 G45 O67` does.
const MOST_TITLES_WITH_LETTERS: u8 = SIDE - 1;
/// Twenty runs of digits may be a board in another notation, even one that has lost a row.
const MOST_DIGIT_RUNS: u8 = 19;

/// What is kept of a title. Every count stops at 255.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct Title {
    /// Any character outside ASCII counts as a letter, unless it is a separator.
    has_letter: bool,
    digit_runs: u8,
    is_after_digit: bool,
    /// How many commas have followed the last character that is no separator.
    pub(super) trailing_commas: u8,
}

impl Title {
    pub(super) const EMPTY: Self =
        Self { has_letter: false, digit_runs: 0, is_after_digit: false, trailing_commas: 0 };

    pub(super) fn push(&mut self, character: char) {
        let class = Class::of(character);
        if character == ',' {
            self.trailing_commas = self.trailing_commas.saturating_add(1);
        } else if !class.is_separator() {
            self.trailing_commas = 0;
            self.has_letter |= character.is_ascii_alphabetic() || !character.is_ascii();
        }
        if class == Class::Digit && !self.is_after_digit {
            self.digit_runs = self.digit_runs.saturating_add(1);
        }
        self.is_after_digit = class == Class::Digit;
    }
}

/// The titles since the latest line of data.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct TitlesAboveBoard {
    with_letters: u8,
    digit_runs: u8,
}

impl TitlesAboveBoard {
    pub(super) const NONE: Self = Self { with_letters: 0, digit_runs: 0 };

    pub(super) fn add(&mut self, title: &Title) -> Result<(), ErrorKind> {
        self.with_letters += u8::from(title.has_letter);
        self.digit_runs = self.digit_runs.saturating_add(title.digit_runs);
        if self.with_letters > MOST_TITLES_WITH_LETTERS || self.digit_runs > MOST_DIGIT_RUNS {
            return Err(ErrorKind::TooMuchText);
        }
        Ok(())
    }
}
