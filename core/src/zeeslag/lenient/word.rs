//! The words of zeeslag.

use crate::ErrorKind;
use crate::text::LOWER_CASE;
use crate::text::lenient::{Column, Fault, Role, WordBuilder};
use crate::zeeslag::SIDE;
use core::num::NonZeroU32;

/// A line keeps several words, so a word is kept small: it takes 20 bytes.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct Word {
    pub(super) column: Column,
    pub(super) kind: Kind,
    /// The letter of a [`Kind::Letter`] or of a coordinate, as an index: 0 for A.
    pub(super) letter: u8,
    /// The value of the last run of digits: 7 for `007`, and 3 for `p2r3`. It stops at 255.
    pub(super) number: Option<u8>,
    /// How many of the characters are a `0` or a `1`. It stops at 255.
    pub(super) zeros_and_ones: u8,
    /// A bit for each of the first ten zeros and ones. The first is the lowest bit.
    bits: u16,
    /// The first character that is neither `0` nor `1`. A row blames this one: the `B` of `B9x`.
    not_a_cell: Option<Character>,
    /// The character that made the word a decimal, a colon or text. A coordinate blames this one: the `x` of
    /// `B9x`.
    stray: Option<Character>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) enum Kind {
    /// The word has no character yet.
    Empty,
    /// `1`, `42` or `0111111001`
    Number,
    /// `1.` or `1.0`, with only zeros after the point.
    Decimal,
    /// One of the letters A to J, in either case.
    Letter,
    /// `B-`
    LetterAndHyphen,
    /// `B9`
    LetterAndNumber,
    /// `B-9`
    LetterHyphenAndNumber,
    /// `9B`
    NumberAndLetter,
    /// `:` or `=`
    Colon,
    /// Any other word.
    Text,
}

/// One or more cells. The first cell is the lowest bit.
pub(super) struct Cells {
    pub(super) ships: u16,
    pub(super) count: u8,
}

impl WordBuilder for Word {
    const EMPTY: Self = Self {
        column: Column::FIRST,
        kind: Kind::Empty,
        letter: 0,
        number: None,
        zeros_and_ones: 0,
        bits: 0,
        not_a_cell: None,
        stray: None,
    };

    #[inline]
    fn empty(column: Column) -> Self {
        Self { column, ..Self::EMPTY }
    }

    #[inline]
    fn digit(digit: u8, column: Column) -> Self {
        let number = Self { column, kind: Kind::Number, number: Some(digit), ..Self::EMPTY };
        match digit {
            0 | 1 => Self { zeros_and_ones: 1, bits: digit.into(), ..number },
            _ => Self { not_a_cell: Character::new(char::from(b'0' + digit), 0), ..number },
        }
    }

    fn push_digit(&mut self, digit: u8, column: Column, follows_digit: bool) {
        let character = char::from(b'0' + digit);
        if digit > 1 {
            self.note_not_a_cell(character, column);
        } else {
            if self.zeros_and_ones < SIDE {
                self.bits |= u16::from(digit) << self.zeros_and_ones;
            }
            self.zeros_and_ones = self.zeros_and_ones.saturating_add(1);
        }
        self.number = Some(match self.number {
            Some(tens) if follows_digit => (u32::from(tens) * 10 + u32::from(digit)).min(255) as u8,
            _ => digit,
        });
        match self.kind {
            Kind::Empty => self.kind = Kind::Number,
            Kind::Letter => self.kind = Kind::LetterAndNumber,
            Kind::LetterAndHyphen => self.kind = Kind::LetterHyphenAndNumber,
            Kind::Decimal if digit > 0 => self.become_at(Kind::Text, character, column),
            Kind::NumberAndLetter => self.become_at(Kind::Text, character, column),
            _ => {}
        }
    }

    #[inline]
    fn push_other(&mut self, character: char, column: Column) {
        if self.kind == Kind::Text {
            return;
        }
        self.note_not_a_cell(character, column);
        match (self.kind, character) {
            (Kind::Empty | Kind::Number, 'A'..='J' | 'a'..='j') => {
                self.letter = (character as u8 | LOWER_CASE) - b'a';
                self.kind = if self.kind == Kind::Empty { Kind::Letter } else { Kind::NumberAndLetter };
            }
            (Kind::Letter, '-') => self.kind = Kind::LetterAndHyphen,
            (Kind::Number, '.') => self.become_at(Kind::Decimal, character, column),
            (Kind::Empty, ':' | '=') => self.become_at(Kind::Colon, character, column),
            _ => self.become_at(Kind::Text, character, column),
        }
    }
}

impl Word {
    #[inline]
    pub(super) fn is_number(&self) -> bool {
        matches!(self.kind, Kind::Number | Kind::Decimal)
    }

    pub(super) fn role(&self) -> Role {
        match self.kind {
            Kind::Number if self.not_a_cell.is_none() && self.zeros_and_ones == SIDE => Role::PackedRow,
            Kind::Number | Kind::Decimal => Role::Number,
            Kind::Colon => Role::Colon,
            _ => Role::Other,
        }
    }

    /// The word as cells: `1`, `1.0`, or several without separators, such as `0110`.
    #[inline(always)] // A call for each cell would add 7% to the instructions on a Cortex-M0.
    pub(super) fn cells(&self) -> Result<Cells, Fault> {
        match self.not_a_cell {
            None => Ok(Cells { ships: self.bits, count: self.zeros_and_ones }),
            Some(not_a_cell) => self.decimal_cell_or_fault(not_a_cell),
        }
    }

    /// A word with more than zeros and ones is a cell only as `0.`, `1.0` and so on.
    fn decimal_cell_or_fault(&self, not_a_cell: Character) -> Result<Cells, Fault> {
        let starts_as_decimal_cell = (not_a_cell.value(), not_a_cell.offset()) == ('.', 1);
        match self.stray.filter(|_| starts_as_decimal_cell) {
            Some(_) if self.kind == Kind::Decimal => Ok(Cells { ships: self.bits, count: 1 }),
            Some(digit) if digit.value().is_ascii_digit() => Err(self.fault(digit, ErrorKind::Fraction)),
            stray => {
                let found = stray.unwrap_or(not_a_cell);
                Err(self.fault(found, ErrorKind::NotACell { found: found.value() }))
            }
        }
    }

    /// The fault of a word that cannot be a part of any coordinate, such as `K1` or `B9x`.
    pub(super) fn stray_in_coordinate(&self) -> Option<Fault> {
        self.stray.map(|stray| self.fault(stray, ErrorKind::NotACoordinate { found: stray.value() }))
    }

    /// Where the number of a coordinate starts.
    pub(super) fn column_of_number(&self) -> Column {
        self.column.offset(match self.kind {
            Kind::LetterAndNumber => 1,
            Kind::LetterHyphenAndNumber => 2,
            _ => 0,
        })
    }

    pub(super) fn first_character(&self) -> char {
        match self.not_a_cell {
            Some(first) if first.offset() == 0 => first.value(),
            _ if self.bits & 1 == 1 => '1',
            _ => '0',
        }
    }

    #[inline]
    fn note_not_a_cell(&mut self, character: char, column: Column) {
        if self.not_a_cell.is_none() {
            self.not_a_cell = Character::new(character, column.distance_from(self.column));
        }
    }

    /// Changes the word's kind because of a `stray` character.
    fn become_at(&mut self, kind: Kind, stray: char, column: Column) {
        (self.kind, self.stray) = (kind, Character::new(stray, column.distance_from(self.column)));
    }

    fn fault(&self, character: Character, kind: ErrorKind) -> Fault {
        self.column.offset(character.offset().into()).fault(kind)
    }
}

/// A character of a word, in four bytes. The low byte is its offset in the word, which stops at 255.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
struct Character(NonZeroU32);

impl Character {
    /// This is never `None`, because the cursor refuses a NUL.
    #[inline]
    fn new(value: char, offset: u32) -> Option<Self> {
        NonZeroU32::new(u32::from(value) << 8 | offset.min(255)).map(Self)
    }

    fn value(self) -> char {
        char::from_u32(self.0.get() >> 8).unwrap_or(char::REPLACEMENT_CHARACTER)
    }

    fn offset(self) -> u8 {
        self.0.get() as u8
    }
}
