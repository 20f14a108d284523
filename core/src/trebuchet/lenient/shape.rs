//! Checks that a line is one word of letters and digits, with only separators around it.
//!
//! Two arrangements of separators show that the word is no data. Three backticks in front of it make it the
//! language of a Markdown code block. An opening bracket after it makes it a name, as in `part1(`.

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
    /// `part1 = [`. `found` is the first character that is no letter or digit, and may not stand there.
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
            (_, Class::Text) | (Self::InWord | Self::AfterWord, Class::OpeningBracket) => {
                *self = Self::Stray { found: character, column: shorten(column) };
            }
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

/// The backticks in front of a line's word.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct Backticks {
    count: u8,
    last_column: u16,
}

impl Backticks {
    pub(super) const NONE: Self = Self { count: 0, last_column: 0 };

    pub(super) fn push(&mut self, column: u64) {
        *self = Self { count: self.count.saturating_add(1), last_column: shorten(column) };
    }

    pub(super) fn error(self) -> Option<(ErrorKind, u64)> {
        (self.count >= 3).then_some((ErrorKind::NotALetterOrDigit { found: '`' }, self.last_column.into()))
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
