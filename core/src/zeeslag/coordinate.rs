//! A square's name, and the ways people type it.

use super::SIDE;
use crate::format::Decimal;
use crate::text::{Grammar, Reader, is_separator};
use crate::{Cursor, ErrorKind};
use core::fmt::{self, Write};

/// A square from A1 to J10. No other can be made.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Coordinate {
    /// The number in the high four bits and the letter in the low four, both counted from 0.
    packed: u8,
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
        (b'A' + (self.packed & 15)) as char
    }

    /// 1 to 10.
    pub const fn number(self) -> u8 {
        (self.packed >> 4) + 1
    }

    const fn from_zero(letter: u8, number: u8) -> Option<Self> {
        if letter < SIDE && number < SIDE { Some(Self { packed: number << 4 | letter }) } else { None }
    }

    /// Reads a line that has no line end.
    pub(crate) fn scan(line: &[u8]) -> Result<Self, ErrorKind> {
        let (mut cursor, mut scanner) = (Cursor::new(), Scanner::new());
        // A blank changes no coordinate, and brings out a last character that is broken off.
        for bytes in [line, b" "] {
            cursor.feed(bytes, &mut scanner).map_err(|error| error.kind)?;
        }
        scanner.finish()
    }

    pub(crate) const fn index(self) -> usize {
        ((self.packed >> 4) * SIDE + (self.packed & 15)) as usize
    }
}

#[cfg(feature = "game")]
impl Coordinate {
    /// Every square, from A1 and B1 to J10.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..SIDE << 4).filter_map(|packed| Self::from_zero(packed & 15, packed >> 4))
    }

    pub(crate) const fn offset(self, letters: i8, numbers: i8) -> Option<Self> {
        let (letter, number) = (self.packed & 15, self.packed >> 4);
        Self::from_zero(letter.wrapping_add_signed(letters), number.wrapping_add_signed(numbers))
    }
}

impl fmt::Display for Coordinate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(self.letter())?;
        Decimal(self.number().into()).fmt(f)
    }
}

impl fmt::Debug for Coordinate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Coordinate {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "{=char}{=u8}", self.letter(), self.number());
    }
}

/// Reads `B9`, `b9`, `B 9`, `B-9`, `B,9`, `B09` and `9B`, as the parser does.
impl core::str::FromStr for Coordinate {
    type Err = ErrorKind;

    fn from_str(text: &str) -> Result<Self, ErrorKind> {
        Self::scan(text.as_bytes())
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
    /// How many characters back the stray one is, or else the start of the number.
    pub(super) back: u32,
    /// The first character that does not belong.
    stray: Option<char>,
    /// 0 until there is one.
    letter: u8,
    number: u8,
    digits: u8,
    in_number: bool,
}

impl Scanner {
    pub(super) const fn new() -> Self {
        Self { back: 0, stray: None, letter: 0, number: 0, digits: 0, in_number: false }
    }

    pub(super) fn is_blank(&self) -> bool {
        !self.has_letter() && self.digits == 0 && self.stray.is_none()
    }

    pub(super) fn has_letter(&self) -> bool {
        self.letter != 0
    }

    pub(super) fn push(&mut self, symbol: u8, character: char) {
        let (had_letter, had_number) = (self.has_letter(), self.digits > 0);
        let belongs = if symbol.is_ascii_digit() {
            self.number = (self.number * 10 + (symbol - b'0')).min(SIDE + 1);
            self.digits = (self.digits + 1).min(SIDE);
            self.in_number || !had_number
        } else if symbol.is_ascii_alphabetic() {
            self.letter = symbol;
            !had_letter && symbol | 0x20 <= b'j'
        } else {
            is_separator(symbol) || (symbol == b'-' && had_letter != had_number)
        };
        self.in_number = symbol.is_ascii_digit();
        if self.stray.is_none() && !(belongs && had_number) {
            self.stray = (!belongs).then_some(character);
            self.back = 0;
        }
        self.back = self.back.saturating_add(1);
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

impl Grammar for Scanner {
    fn read(&mut self, text: &mut Reader<'_, '_>) -> Result<(), ErrorKind> {
        while let Some(symbol) = text.next() {
            self.push(symbol, text.character(symbol));
        }
        Ok(())
    }
}
