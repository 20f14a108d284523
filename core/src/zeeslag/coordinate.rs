//! A square's name, and the ways people type it.

use super::SIDE;
use crate::ErrorKind;
use crate::text::is_separator;
use core::fmt;

/// A square from A1 to J10. No other can be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Coordinate {
    // Both count from 0.
    letter: u8,
    number: u8,
}

impl Coordinate {
    /// The square with this letter, in either case, and this number, if the grid has it.
    pub const fn new(letter: char, number: u8) -> Option<Self> {
        match letter {
            'A'..='J' | 'a'..='j' => Self::from_zero((letter as u8 | 0x20) - b'a', number.wrapping_sub(1)),
            _ => None,
        }
    }

    /// `'A'` to `'J'`.
    pub const fn letter(self) -> char {
        (b'A' + self.letter) as char
    }

    /// 1 to 10.
    pub const fn number(self) -> u8 {
        self.number + 1
    }

    const fn from_zero(letter: u8, number: u8) -> Option<Self> {
        if letter < SIDE && number < SIDE { Some(Self { letter, number }) } else { None }
    }

    pub(crate) fn scan(line: impl Iterator<Item = char>) -> Result<Self, ErrorKind> {
        let mut scanner = Scanner::new();
        line.for_each(|character| scanner.push(character, 0));
        scanner.finish()
    }

    pub(crate) const fn index(self) -> usize {
        (self.number * SIDE + self.letter) as usize
    }
}

#[cfg(feature = "game")]
impl Coordinate {
    /// Every square, from A1 and B1 to J10.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        core::iter::successors(Self::from_zero(0, 0), |at| {
            at.offset(1, 0).or(Self::from_zero(0, at.number + 1))
        })
    }

    pub(crate) const fn offset(self, letters: i8, numbers: i8) -> Option<Self> {
        Self::from_zero(self.letter.wrapping_add_signed(letters), self.number.wrapping_add_signed(numbers))
    }
}

impl fmt::Display for Coordinate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.letter(), u64::from(self.number()))
    }
}

/// Reads `B9`, `b9`, `B 9`, `B-9`, `B,9`, `B09` and `9B`, as the parser does.
impl core::str::FromStr for Coordinate {
    type Err = ErrorKind;

    fn from_str(text: &str) -> Result<Self, ErrorKind> {
        Self::scan(text.chars())
    }
}

/// Which way the letters run in a grid's text. A1 is top left either way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Axes {
    /// B9 is the second cell of the ninth row.
    LetterIsColumn,
    /// B9 is the ninth cell of the second row.
    LetterIsRow,
}

impl Axes {
    /// The name of a cell, given its row and column counted from 0.
    pub const fn coordinate(self, row: u8, column: u8) -> Option<Coordinate> {
        match self {
            Self::LetterIsColumn => Coordinate::from_zero(column, row),
            Self::LetterIsRow => Coordinate::from_zero(row, column),
        }
    }
}

/// Reads one line as a coordinate. It judges only at the end, because whether a faulty line
/// may be typed again depends on all of it.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct Scanner {
    /// The column of the stray character, or else of the number.
    pub(super) column: u64,
    /// The first character that does not belong.
    stray: Option<char>,
    /// 0 until there is one.
    letter: u8,
    number: u8,
    digits: u8,
    last: Last,
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
enum Last {
    Digit,
    Hyphen,
    Other,
}

impl Scanner {
    pub(super) const fn new() -> Self {
        Self { column: 0, stray: None, letter: 0, number: 0, digits: 0, last: Last::Other }
    }

    pub(super) fn is_blank(&self) -> bool {
        !self.has_letter() && self.digits == 0 && self.stray.is_none()
    }

    pub(super) fn has_letter(&self) -> bool {
        self.letter != 0
    }

    pub(super) fn push(&mut self, character: char, column: u64) {
        let (had_letter, had_number) = (self.has_letter(), self.digits > 0);
        let last = core::mem::replace(&mut self.last, Last::Other);
        let belongs = if let Some(digit) = character.to_digit(10) {
            if !had_number && self.stray.is_none() {
                self.column = column;
            }
            self.number = (self.number * 10 + digit as u8).min(SIDE + 1);
            self.digits = self.digits.saturating_add(1);
            self.last = Last::Digit;
            !had_number || last == Last::Digit
        } else if character.is_ascii_alphabetic() {
            self.letter = character as u8;
            !had_letter && Coordinate::new(character, 1).is_some()
        } else if character == '-' {
            self.last = Last::Hyphen;
            had_letter != had_number && last != Last::Hyphen
        } else {
            if last == Last::Hyphen {
                self.last = last;
            }
            is_separator(character)
        };
        if !belongs && self.stray.is_none() {
            self.stray = Some(character);
            self.column = column;
        }
    }

    pub(super) fn finish(&self) -> Result<Coordinate, ErrorKind> {
        if !self.has_letter() && self.digits >= SIDE {
            Err(ErrorKind::LongGrid)
        } else if let Some(found) = self.stray {
            Err(ErrorKind::NotACoordinate { found })
        } else if !self.has_letter() || self.digits == 0 {
            Err(ErrorKind::HalfCoordinate)
        } else {
            Coordinate::new(self.letter.into(), self.number).ok_or(ErrorKind::OffGrid)
        }
    }
}
