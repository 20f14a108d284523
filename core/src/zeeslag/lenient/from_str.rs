//! `str::parse` for a coordinate and for a grid. Both accept what the lenient parser does.

use super::shot::ShotReader;
use crate::zeeslag::{Axes, Coordinate, Grid, Parser};
use crate::{Cursor, Error, ErrorKind, Parse};
use core::str::FromStr;

/// Reads `B9`, `b9`, `B 9`, `B-9`, `B,9`, `B09` and `9B`, as [`Parser`] does.
impl FromStr for Coordinate {
    type Err = ErrorKind;

    fn from_str(text: &str) -> Result<Self, ErrorKind> {
        Self::scan(text.as_bytes())
    }
}

impl Coordinate {
    /// Reads one line, without its line end. The bytes need not be valid UTF-8.
    pub(crate) fn scan(line: &[u8]) -> Result<Self, ErrorKind> {
        let mut cursor = Cursor::new();
        let mut reader = ShotReader::EMPTY;
        // The extra space makes the cursor report a UTF-8 sequence that the line leaves unfinished.
        for bytes in [line, b" "] {
            cursor.feed(bytes, &mut reader).map_err(|error| error.kind)?;
        }
        reader.finish(&mut cursor.position())
    }
}

/// Reads a grid as [`Parser`] does. The letter is the column, unless the rows are labelled A to J.
impl FromStr for Grid {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Parser::new(Axes::LetterIsColumn, Self::new()).parse(text.as_bytes())
    }
}
