//! The coordinate of a square, and which way its letter runs.

use super::SIDE;
use crate::format::Decimal;
use core::fmt::{self, Write};

/// A square from A1 to J10. A coordinate outside the grid cannot be constructed.
///
/// Coordinates are ordered by number, and then by letter.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Coordinate {
    /// The number in the high four bits and the letter in the low four, both counted from 0.
    packed: u8,
}

impl Coordinate {
    /// The square with this letter and number, or `None` if it is outside the grid. The letter may be in
    /// upper or lower case.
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

    /// Every square in order: A1, B1 and so on to J10.
    ///
    /// ```
    /// use raak_core::zeeslag::Coordinate;
    ///
    /// assert_eq!(Coordinate::all().nth(10), Coordinate::new('A', 2));
    /// ```
    pub fn all() -> impl Iterator<Item = Self> {
        (0..SIDE << 4).filter_map(|packed| Self::from_zero(packed & 15, packed >> 4))
    }

    /// Both `letter` and `number` count from 0, so `(0, 0)` is A1.
    const fn from_zero(letter: u8, number: u8) -> Option<Self> {
        if letter < SIDE && number < SIDE { Some(Self { packed: number << 4 | letter }) } else { None }
    }

    pub(crate) const fn index(self) -> usize {
        ((self.packed >> 4) * SIDE + (self.packed & 15)) as usize
    }
}

#[cfg(feature = "game")]
impl Coordinate {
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

/// Which way the letters run in a grid's text. A1 is top left either way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Axes {
    /// B9 is the second cell of the ninth row.
    #[default]
    LetterIsColumn,
    /// B9 is the ninth cell of the second row.
    LetterIsRow,
}

impl Axes {
    /// The coordinate of the cell in this row and column of the text, both counted from 0.
    pub const fn coordinate(self, row: u8, column: u8) -> Option<Coordinate> {
        match self {
            Self::LetterIsColumn => Coordinate::from_zero(column, row),
            Self::LetterIsRow => Coordinate::from_zero(row, column),
        }
    }
}
