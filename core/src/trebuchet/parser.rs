//! From text to calibration values.

use super::words::{self, Recent};
use super::{Digits, Sink};
use crate::text::{BLANK, Grammar, LINE_END, PRINTABLE, Reader};
use crate::{Cursor, Error, ErrorKind, Parse};
use core::hint::select_unpredictable;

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
            grammar: Trebuchet { line: Line::EMPTY, digits, has_text: false, has_values: false, sink },
        }
    }

    /// The sink, with what it has gathered so far.
    pub const fn sink(&self) -> &S {
        &self.grammar.sink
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
    /// Whether this line holds more than blanks.
    has_text: bool,
    has_values: bool,
    sink: S,
}

/// Unlike an `Option`, a plain number lets a digit be taken without a branch.
const NO_DIGIT: u32 = 10;

#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
struct Line {
    recent: Recent,
    first: u32,
    last: u32,
}

impl Line {
    const EMPTY: Self = Self { recent: Recent::NONE, first: NO_DIGIT, last: NO_DIGIT };

    /// Returns the length of the digit that `symbol` ends, or 0. Digits come at random, so a
    /// branch here would be mispredicted all the time.
    #[inline]
    fn take(&mut self, symbol: u32, digits: Digits) -> usize {
        let digit = symbol.wrapping_sub('0'.into());
        let mut length = usize::from(digit < 10);
        self.last = select_unpredictable(digit < 10, digit, self.last);
        if digits == Digits::AsciiAndWords {
            self.recent = self.recent.then(symbol);
            let (value, is_complete) = self.recent.word();
            self.last = select_unpredictable(is_complete, value.into(), self.last);
            length = if is_complete { words::length(value) } else { length };
        }
        self.first = select_unpredictable(self.first == NO_DIGIT, self.last, self.first);
        length
    }
}

impl<S: Sink> Trebuchet<S> {
    fn conclude(&mut self) -> Result<S::Output, ErrorKind> {
        if self.has_values { self.sink.finish() } else { Err(ErrorKind::NoValues) }
    }
}

impl<S: Sink> Grammar for Trebuchet<S> {
    fn read(&mut self, text: &mut Reader<'_, '_>) -> Result<(), ErrorKind> {
        // Copies, which can stay in registers.
        let (mut line, digits) = (self.line, self.digits);
        while let Some(symbol) = text.next() {
            if symbol == LINE_END {
                if self.has_text {
                    let value = (line.first != NO_DIGIT).then_some((line.first * 10 + line.last) as u8);
                    self.has_values |= value.is_some();
                    self.sink.line(text.line_end().line, value)?;
                }
                (line, self.has_text) = (Line::EMPTY, false);
                continue;
            }
            self.has_text |= symbol != BLANK;
            let mut next = Some(symbol);
            while let Some(symbol) = next {
                let digit_length = line.take(symbol.into(), digits);
                self.sink.character(text.character(symbol), text.position(), digit_length);
                // Once the line has text, the rest of it needs none of the tests above.
                next = if self.has_text { text.next_in(PRINTABLE) } else { None };
            }
        }
        self.line = line;
        Ok(())
    }
}
