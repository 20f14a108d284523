//! The strict grammar of trebuchet: lines of letters and digits, each with a value.

use super::line::Line;
use super::{Digits, LONGEST_LINE, Sink};
use crate::parser::parser;
use crate::text::Grammar;
use crate::{ErrorKind, Position};

parser! {
    /// Reads a calibration document in the puzzle's exact format into a [`Sink`].
    ///
    /// A line holds only ASCII letters and digits, and must have a value. Spaces around it and blank lines
    /// are allowed. No line may be longer than 255 characters, spaces included. The sink therefore never
    /// gets a line without a value.
    ///
    /// ```
    /// use raak_core::trebuchet::{Digits, StrictParser, Sum};
    /// use raak_core::{ErrorKind, Parse};
    ///
    /// let mut parser = StrictParser::new(Digits::Ascii, Sum::new());
    /// assert_eq!(parser.feed(b"1abc2\nnone\n").unwrap_err().kind, ErrorKind::LineWithoutValue);
    /// ```
    pub struct StrictParser(Strict);
    /// A parser at the start of a document.
    pub const fn new(digits: Digits);
}

#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
struct Strict<S> {
    digits: Digits,
    place: Place,
    has_values: bool,
    line: Line,
    sink: S,
}

/// Where the parser is, relative to the line's one word. Only spaces may come before and after that word.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
enum Place {
    Before,
    Inside,
    After,
}

impl<S: Sink> Grammar for Strict<S> {
    const IS_ASCII: bool = true;

    fn character(&mut self, found: char, at: &mut Position) -> Result<(), ErrorKind> {
        let mut digit_length = 0;
        match self.place {
            _ if at.column > LONGEST_LINE => return Err(ErrorKind::LongLine),
            Place::Before if found == ' ' => {}
            _ if found == ' ' => self.place = Place::After,
            // In `1a 2b` the space is the error. It was allowed at first, because the line might have ended.
            Place::After => {
                at.column -= 1;
                return Err(ErrorKind::NotALetterOrDigit { found: ' ' });
            }
            _ => {
                digit_length = self
                    .line
                    .push(found, self.digits, false)
                    .ok_or(ErrorKind::NotALetterOrDigit { found })?;
                self.place = Place::Inside;
            }
        }
        self.sink.character(found, *at, digit_length);
        Ok(())
    }

    fn line_end(&mut self, at: &mut Position) -> Result<(), ErrorKind> {
        if self.place == Place::Before {
            return Ok(());
        }
        let value = self.line.value().ok_or(ErrorKind::LineWithoutValue)?;
        (self.place, self.line, self.has_values) = (Place::Before, Line::EMPTY, true);
        self.sink.line(at.line, Some(value))
    }

    #[cfg(feature = "simd")]
    fn feed(&mut self, cursor: &mut crate::Cursor, bytes: &[u8]) -> Result<(), crate::Error> {
        super::fast_path::feed(cursor, bytes, self)
    }
}

impl<S: Sink> Strict<S> {
    const fn new(digits: Digits, sink: S) -> Self {
        Self { digits, place: Place::Before, has_values: false, line: Line::EMPTY, sink }
    }

    fn reset(&mut self) {
        (self.place, self.line, self.has_values) = (Place::Before, Line::EMPTY, false);
    }

    fn conclude(&mut self, _end: &mut Position) -> Result<S::Output, ErrorKind> {
        if self.has_values { self.sink.finish() } else { Err(ErrorKind::NoValues) }
    }
}

#[cfg(feature = "simd")]
impl<S: Sink> super::fast_path::FastPath for Strict<S> {
    type Sink = S;

    fn digits(&self) -> Digits {
        self.digits
    }

    fn start_plain_line(&mut self) -> &mut S {
        self.has_values = true;
        &mut self.sink
    }
}
