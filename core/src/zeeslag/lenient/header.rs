//! Recognises a header, which is a line above the grid that ends in exactly `A` to `J` or `1` to `10`.

use crate::text::lenient::{Word, WordKind};
use crate::zeeslag::{Axes, SIDE};

/// The labels of the columns.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) enum Header {
    /// `A B C D E F G H I J`
    Letters,
    /// `1 2 3 4 5 6 7 8 9 10`
    Numbers,
}

impl Header {
    pub(super) fn axes(self) -> Axes {
        match self {
            Self::Letters => Axes::LetterIsColumn,
            Self::Numbers => Axes::LetterIsRow,
        }
    }
}

#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct HeaderReader {
    /// How many of the latest words count up from `A`. It is 3 after `x A B C`.
    letters: u8,
    /// How many of the latest words count up from `1`.
    numbers: u8,
    /// How many of the latest words are consecutive, and are each a letter from A to J. It stops at 3.
    consecutive_letters: u8,
    has_three_consecutive_letters: bool,
}

impl HeaderReader {
    pub(super) const EMPTY: Self =
        Self { letters: 0, numbers: 0, consecutive_letters: 0, has_three_consecutive_letters: false };

    /// The reader for a line whose latest word is `1`.
    pub(super) const AFTER_ONE: Self = Self { numbers: 1, ..Self::EMPTY };

    pub(super) fn header(&self) -> Option<Header> {
        match (self.letters, self.numbers) {
            (SIDE, _) => Some(Header::Letters),
            (_, SIDE) => Some(Header::Numbers),
            _ => None,
        }
    }

    /// In a line that is no header, such letters may be a header that is reversed or mistyped.
    pub(super) fn has_three_consecutive_letters(&self) -> bool {
        self.has_three_consecutive_letters
    }

    #[inline]
    pub(super) fn push(&mut self, word: &Word) {
        let letter =
            if let WordKind::GridLetter(index) = word.kind { Some(u32::from(index) + 1) } else { None };
        let number = word.last_number.filter(|_| word.kind == WordKind::Integer);
        self.letters = count_up(self.letters, letter);
        self.numbers = count_up(self.numbers, number);
        self.consecutive_letters = match letter {
            Some(_) if word.is_consecutive() => 3.min(self.consecutive_letters + 1),
            Some(_) => 1,
            None => 0,
        };
        self.has_three_consecutive_letters |= self.consecutive_letters == 3;
    }
}

/// Returns how many words count up from 1, if `count` did so before a word with this `value`.
#[inline]
fn count_up(count: u8, value: Option<u32>) -> u8 {
    match value {
        Some(1) => 1,
        Some(value) if count < SIDE && value == u32::from(count) + 1 => count + 1,
        _ => 0,
    }
}
