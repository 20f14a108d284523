//! From text to calibration values.

use super::words::Recent;
use super::{Digits, Sink};
use crate::text::{Grammar, is_blank};
use crate::{Cursor, Error, ErrorKind, Parse, Position};

/// Reads a calibration document into a [`Sink`].
#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Parser<S> {
    cursor: Cursor,
    grammar: Trebuchet<S>,
}

impl<S: Sink> Parser<S> {
    /// A parser at the start of a document.
    pub const fn new(digits: Digits, sink: S) -> Self {
        Self {
            cursor: Cursor::new(),
            grammar: Trebuchet { line: Line::EMPTY, digits, has_values: false, sink },
        }
    }

    /// The sink, to take out what it has gathered so far.
    pub const fn sink_mut(&mut self) -> &mut S {
        &mut self.grammar.sink
    }
}

impl<S: Sink> Parse for Parser<S> {
    type Output = S::Output;

    fn feed(&mut self, bytes: &[u8]) -> Result<(), Error> {
        self.cursor.feed(bytes, &mut self.grammar)
    }

    fn finish(&mut self) -> Result<S::Output, Error> {
        self.cursor.finish(&mut self.grammar, Trebuchet::conclude)
    }

    fn cursor(&self) -> Cursor {
        self.cursor
    }
}

#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
struct Trebuchet<S> {
    line: Line,
    digits: Digits,
    has_values: bool,
    sink: S,
}

/// Unlike an `Option`, a plain number lets a digit be taken without a branch.
const NO_DIGIT: u8 = 10;

#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
struct Line {
    recent: Recent,
    first: u8,
    last: u8,
    blank: bool,
}

impl Line {
    const EMPTY: Self = Self { recent: Recent::NONE, first: NO_DIGIT, last: NO_DIGIT, blank: true };
}

impl<S: Sink> Trebuchet<S> {
    fn conclude(&mut self) -> Result<S::Output, ErrorKind> {
        if self.has_values { self.sink.finish() } else { Err(ErrorKind::NoValues) }
    }
}

impl<S: Sink> Grammar for Trebuchet<S> {
    fn character(&mut self, character: char, at: &Position) -> Result<(), ErrorKind> {
        let line = &mut self.line;
        let mut digit_length = 0;
        if let Some(digit) = character.to_digit(10) {
            (line.last, digit_length) = (digit as u8, 1);
        }
        if self.digits == Digits::AsciiAndWords {
            line.recent = line.recent.then(character);
            if let Some(word) = line.recent.word() {
                (line.last, digit_length) = (word.value, word.length);
            }
        }
        if line.first == NO_DIGIT {
            line.first = line.last;
        }
        line.blank &= is_blank(character);
        self.sink.character(character, *at, digit_length.into());
        Ok(())
    }

    fn line_end(&mut self, at: &Position) -> Result<(), ErrorKind> {
        let line = core::mem::replace(&mut self.line, Line::EMPTY);
        if line.blank {
            return Ok(());
        }
        let value = (line.first != NO_DIGIT).then_some(line.first * 10 + line.last);
        self.has_values |= value.is_some();
        self.sink.line(at.line, value)
    }
}
