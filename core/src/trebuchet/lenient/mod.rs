//! Trebuchet in any text. Every line is read, and one that is no plain word gets a remark.

mod words;

use super::line::Line;
use super::{Digits, LONGEST_LINE, Remark, Sink};
use crate::parser::parser;
use crate::text::Grammar;
use crate::{ErrorKind, Position};
use words::Words;

parser! {
    /// Reads any text as a calibration document, into a [`Sink`].
    pub struct Parser(Lenient);
    /// A parser at the start of a document.
    pub const fn new(digits: Digits);
}

#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(crate) struct Lenient<S> {
    line: Line,
    words: Words,
    pub(crate) digits: Digits,
    pub(crate) has_values: bool,
    pub(crate) sink: S,
}

impl<S: Sink> Lenient<S> {
    const fn new(digits: Digits, sink: S) -> Self {
        Self { line: Line::EMPTY, words: Words::None, digits, has_values: false, sink }
    }

    fn reset(&mut self) {
        (self.line, self.words, self.has_values) = (Line::EMPTY, Words::None, false);
    }

    fn conclude(&mut self, _end: &mut Position) -> Result<S::Output, ErrorKind> {
        if self.has_values { self.sink.finish() } else { Err(ErrorKind::NoValues) }
    }
}

impl<S: Sink> Grammar for Lenient<S> {
    fn character(&mut self, character: char, at: &mut Position) -> Result<(), ErrorKind> {
        let digit_length = self.line.push(character, self.digits);
        if digit_length.is_some() {
            self.words.push_letter()
        } else {
            self.words.push(character)
        }
        self.sink.character(character, *at, digit_length.unwrap_or(0));
        Ok(())
    }

    fn word(&mut self, bytes: &[u8]) -> usize {
        if self.sink.wants_characters() {
            return 0;
        }
        // A copy, which can stay in registers.
        let mut line = self.line;
        let length = bytes.iter().take_while(|&&byte| line.push(byte.into(), self.digits).is_some()).count();
        if length > 0 {
            self.line = line;
            self.words.push_letter();
        }
        length
    }

    fn line_end(&mut self, at: &mut Position) -> Result<(), ErrorKind> {
        let line = core::mem::replace(&mut self.line, Line::EMPTY);
        let words = core::mem::replace(&mut self.words, Words::None);
        if words == Words::None {
            return Ok(());
        }
        let value = line.value();
        self.has_values |= value.is_some();
        match value {
            Some(_) if words == Words::Several || at.column - 1 > LONGEST_LINE => {
                self.sink.remark(at.line, Remark::SeveralWords)
            }
            None if line.has_spelled_digit => self.sink.remark(at.line, Remark::SpelledDigit),
            _ => {}
        }
        self.sink.line(at.line, value)
    }

    #[cfg(feature = "simd")]
    fn feed(&mut self, cursor: &mut crate::Cursor, bytes: &[u8]) -> Result<(), crate::Error> {
        crate::simd::feed(cursor, bytes, self)
    }
}
