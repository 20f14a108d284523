//! Lines that start with text. They are skipped, so this watches them for what may be data.

use crate::format::Decimal;
use crate::text::lenient::Class;
use crate::{Error, ErrorKind, Position};
use core::fmt;
use core::num::NonZeroU64;

/// So many numbers between two lines of data may be a board.
const NUMBERS_OF_A_BOARD: u8 = 20;

/// A warning: text that was skipped as a title may be draws or a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct SkippedText {
    /// The line number of the first such text.
    pub line: NonZeroU64,
}

impl fmt::Display for SkippedText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {} was skipped as a title, but may hold draws or a board", Decimal(self.line.get()))
    }
}

/// For a caller that has no way to show a warning.
impl From<SkippedText> for Error {
    fn from(skipped: SkippedText) -> Self {
        ErrorKind::SkippedText.at(Position::start_of(skipped.line.get()))
    }
}

/// A title so far.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[repr(align(4))] // An unaligned copy would link a `memcpy`.
pub(super) struct Title {
    numbers: u8,
    /// The latest numbers that have only separators between them.
    chain: u8,
    longest_chain: u8,
    commas_after_number: u8,
    /// Numbers with their column's letter, as a caller says them: `B12`.
    calls: u8,
    ending: Ending,
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
enum Ending {
    Other,
    ColumnLetter,
    Digit,
    DigitColon,
    DigitColonDigit,
}

impl Title {
    pub(super) const EMPTY: Self = Self {
        numbers: 0,
        chain: 0,
        longest_chain: 0,
        commas_after_number: 0,
        calls: 0,
        ending: Ending::Other,
    };

    pub(super) fn push(&mut self, character: char) {
        // A word processor's quotes, and the digits and commas of East Asian keyboards.
        let is_digit = matches!(character, '0'..='9' | '０'..='９');
        let is_separator = Class::of(character).is_separator() || matches!(character, '‘'..='„');
        let follows_digit = matches!(self.ending, Ending::Digit | Ending::DigitColonDigit);
        if is_digit && !follows_digit {
            self.numbers = self.numbers.saturating_add(1);
            self.chain = self.chain.saturating_add(1);
            self.longest_chain = self.longest_chain.max(self.chain);
            self.commas_after_number = 0;
            self.calls = self.calls.saturating_add((self.ending == Ending::ColumnLetter).into());
        } else if matches!(character, ',' | '，') {
            self.commas_after_number = self.commas_after_number.saturating_add(1);
        } else if !is_digit && !is_separator {
            self.chain = 0;
        }
        self.ending = match self.ending {
            Ending::DigitColon if is_digit => Ending::DigitColonDigit,
            _ if is_digit => Ending::Digit,
            _ if follows_digit && character == ':' => Ending::DigitColon,
            _ if matches!(character, 'B' | 'I' | 'N' | 'G' | 'O') => Ending::ColumnLetter,
            _ => Ending::Other,
        };
    }

    pub(super) fn is_in_time(&self) -> bool {
        self.ending == Ending::DigitColonDigit
    }

    /// Four numbers will do, as the first of five may be the typing error that made this a title.
    pub(super) fn is_like_row(&self) -> bool {
        self.longest_chain.max(self.calls) >= 4
    }

    pub(super) fn holds_data(&self) -> bool {
        self.is_like_row() || self.numbers >= NUMBERS_OF_A_BOARD
    }

    /// A spreadsheet pads a title with many commas, but wrapped draws end in one.
    pub(super) fn is_like_draws(&self) -> bool {
        self.longest_chain >= 5 || (self.chain > 0 && self.commas_after_number == 1)
    }
}

/// Weighs the titles since the latest line of data, until they are enough for a warning.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct Watch {
    /// The first of the titles that look most like data.
    line: u64,
    likeness: u8,
    numbers: u8,
}

impl Watch {
    pub(super) const fn new() -> Self {
        Self { line: 0, likeness: 0, numbers: 0 }
    }

    /// Takes a title that is enough for a warning by itself.
    pub(super) fn alarm(&mut self, line: u64) {
        self.weigh(line, u8::MAX, NUMBERS_OF_A_BOARD);
    }

    pub(super) fn title(&mut self, title: &Title, line: u64) {
        let likeness = if title.is_like_row() { u8::MAX } else { title.numbers };
        self.weigh(line, likeness, title.numbers);
    }

    pub(super) fn data(&mut self) {
        if self.numbers < NUMBERS_OF_A_BOARD {
            self.likeness = 0;
            self.numbers = 0;
        }
    }

    pub(super) fn warning(&self) -> Option<SkippedText> {
        let line = NonZeroU64::new(self.line).filter(|_| self.numbers >= NUMBERS_OF_A_BOARD)?;
        Some(SkippedText { line })
    }

    fn weigh(&mut self, line: u64, likeness: u8, numbers: u8) {
        if self.numbers < NUMBERS_OF_A_BOARD && likeness > self.likeness {
            self.line = line;
            self.likeness = likeness;
        }
        self.numbers = self.numbers.saturating_add(numbers);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn title(text: &str) -> Title {
        let mut title = Title::EMPTY;
        text.chars().for_each(|character| title.push(character));
        title
    }

    #[test]
    fn draws_are_five_numbers_in_a_chain_or_end_in_one_comma() {
        for text in ["x 1, 2, 3, 4, 5 y", "x 12, ", "“1” “2” “3” “4” “5”", "１，２，３，４，５"]
        {
            assert!(title(text).is_like_draws(), "{text}");
        }
        for text in ["Saved 2021-12-04 10:30:00", "k1,k2,k3,k4,k5,k6", "Game 7,,,,", "Day 4, bingo,"] {
            assert!(!title(text).is_like_draws(), "{text}");
        }
    }

    #[test]
    fn numbers_add_up_only_between_two_lines_of_data() {
        let (mut watch, row) = (Watch::new(), title("B12 I23 N34 G45 O67"));
        (0..3).for_each(|_| watch.title(&row, 1));
        watch.data();
        (0..3).for_each(|_| watch.title(&row, 1));
        assert_eq!(watch.warning(), None);
        watch.title(&row, 1);
        watch.data();
        assert!(watch.warning().is_some());
    }
}
