//! Recognises a header, which is a line above the grid that ends in exactly `A` to `J` or `1` to `10`.

use super::word::{Kind, Word};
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

/// What the words of a line so far have of a header. Colons are passed over.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct HeaderCounts {
    /// How many of the latest words count up from `A`. It is 3 after `x A B C`.
    rising_letters: u8,
    /// How many of the latest words count up from `1`.
    rising_numbers: u8,
    /// How many of the latest words are each a letter from A to J. Once it is 3, it stays 3.
    letters: u8,
}

impl HeaderCounts {
    pub(super) const EMPTY: Self = Self { rising_letters: 0, rising_numbers: 0, letters: 0 };

    pub(super) fn header(&self) -> Option<Header> {
        match (self.rising_letters, self.rising_numbers) {
            (SIDE, _) => Some(Header::Letters),
            (_, SIDE) => Some(Header::Numbers),
            _ => None,
        }
    }

    /// Whether three letters from A to J have followed each other. A line with such letters that is no
    /// header may be one that is reversed or mistyped.
    pub(super) fn has_three_letters(&self) -> bool {
        self.letters == 3
    }

    #[inline]
    pub(super) fn push(&mut self, word: &Word) {
        (self.rising_letters, self.rising_numbers) = match word.kind {
            Kind::Colon => return,
            Kind::Letter => (count_up(self.rising_letters, word.letter + 1), 0),
            Kind::Number => (0, count_up(self.rising_numbers, word.number.unwrap_or(0))),
            _ => (0, 0),
        };
        if !self.has_three_letters() {
            self.letters = if word.kind == Kind::Letter { self.letters + 1 } else { 0 };
        }
    }
}

/// Returns how many words count up from 1, if `count` did so before a word with this `value`.
#[inline]
fn count_up(count: u8, value: u8) -> u8 {
    if value == 1 || (value == count + 1 && value <= SIDE) { value } else { 0 }
}
