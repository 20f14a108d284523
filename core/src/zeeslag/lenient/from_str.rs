//! Reads a grid or a coordinate on its own, outside any document.

use super::Parser;
use super::shot::ShotWords;
use super::word::{Kind, Word};
use crate::text::lenient::{Class, Column, WordBuilder};
use crate::zeeslag::{Axes, Coordinate, Grid};
use crate::{Cursor, Error, ErrorKind, Parse};
use core::str::FromStr;

/// Reads a grid as [`Parser`] does. The letter is the column, unless the rows are labelled A to J.
impl FromStr for Grid {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Parser::new(Axes::LetterIsColumn, Self::new()).parse(text.as_bytes())
    }
}

/// Reads `B9`, `b9`, `B 9`, `B-9`, `B,9`, `B09` and `9B`, as the lenient parser does.
impl FromStr for Coordinate {
    type Err = ErrorKind;

    fn from_str(text: &str) -> Result<Self, ErrorKind> {
        Self::scan(text.as_bytes())
    }
}

impl Coordinate {
    /// Reads one line, without its line end. The bytes need not be valid UTF-8.
    ///
    /// A coordinate has no colon or comment, so this only splits at separators. A second copy of the lexer
    /// would take 2 KB of flash.
    pub(crate) fn scan(line: &[u8]) -> Result<Self, ErrorKind> {
        let (mut cursor, mut words, mut word) = (Cursor::new(), ShotWords::EMPTY, Word::EMPTY);
        // The extra space ends the last word.
        for bytes in [line, b" "] {
            cursor.replay(bytes, |at, character| match Class::of(character) {
                Class::Digit => word.push_digit(character as u8 - b'0', Column::of(&at), true),
                class if !class.is_separator() => word.push_other(character, Column::of(&at)),
                _ => {
                    if word.kind != Kind::Empty {
                        words.push(&word);
                    }
                    word = Word::empty(Column::of(&at).offset(1));
                }
            });
        }
        if let Some(error) = cursor.error() {
            return Err(error.kind);
        }
        words.coordinate(Column::FIRST).map_err(|fault| fault.kind)
    }
}
