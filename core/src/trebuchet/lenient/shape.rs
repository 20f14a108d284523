//! Checks that a line is one word of letters and digits, with only separators around it.

use crate::ErrorKind;
use crate::text::lenient::Class;

/// The line so far.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) enum Shape {
    /// Only separators.
    Blank,
    /// `"k4m`
    InWord,
    /// `"k4m9",`
    AfterWord,
    /// `Day 1`. The second word starts in this column.
    SecondWord { column: u16 },
    /// `part1 = [`. `found` is the first character that is neither a letter, a digit nor a separator.
    Stray { found: char, column: u16 },
}

impl Shape {
    /// Takes a letter or a digit.
    #[inline]
    pub(super) fn push_letter(&mut self, column: u64) {
        match self {
            Self::Blank => *self = Self::InWord,
            Self::AfterWord => *self = Self::SecondWord { column: shorten(column) },
            _ => {}
        }
    }

    /// Takes a character that is not an ASCII letter or digit.
    pub(super) fn push_other(&mut self, character: char, class: Class, column: u64) {
        match (*self, class) {
            (Self::SecondWord { .. } | Self::Stray { .. }, _) => {}
            (_, Class::Text) if is_latin_letter(character) => self.push_letter(column),
            (_, Class::Text) => *self = Self::Stray { found: character, column: shorten(column) },
            (Self::InWord, _) => *self = Self::AfterWord,
            _ => {}
        }
    }

    /// Why the line is not one word, and the column that shows it.
    pub(super) fn error(self) -> Option<(ErrorKind, u64)> {
        match self {
            Self::Blank | Self::InWord | Self::AfterWord => None,
            Self::SecondWord { column } => Some((ErrorKind::SecondWord, column.into())),
            Self::Stray { found, column } => Some((ErrorKind::NotALetterOrDigit { found }, column.into())),
        }
    }
}

/// The letters outside ASCII that a word may hold. Any other character may be punctuation, as the dash in
/// `Day–1` is. Unicode's table of all letters would take 2 KB of flash.
#[inline]
fn is_latin_letter(character: char) -> bool {
    matches!(character, '\u{c0}'..='\u{24f}') && !matches!(character, '×' | '÷')
}

/// A column past 255 is never reported, because such a line is too long before it gets there.
fn shorten(column: u64) -> u16 {
    column.try_into().unwrap_or(u16::MAX)
}
