//! From text to calibration values.

use super::line::Line;
use super::{Digits, Remark, Sink};
use crate::parser::parser;
use crate::text::Grammar;
use crate::text::lenient::Class;
use crate::{ErrorKind, Position};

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

/// The words of the line so far.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
struct Words {
    /// Stops at 255.
    count: u8,
    is_in_word: bool,
    /// Whether it has a separator that is no blank.
    has_marks: bool,
}

impl Words {
    const NONE: Self = Self { count: 0, is_in_word: false, has_marks: false };

    #[inline]
    fn push(&mut self, class: Class) {
        if !matches!(class, Class::Digit | Class::Text) {
            self.is_in_word = false;
            self.has_marks |= !matches!(class, Class::Blank | Class::ZeroWidth);
        } else if !self.is_in_word {
            self.is_in_word = true;
            self.count = self.count.saturating_add(1);
        }
    }
}

impl<S: Sink> Lenient<S> {
    const fn new(digits: Digits, sink: S) -> Self {
        Self { line: Line::EMPTY, words: Words::NONE, digits, has_values: false, sink }
    }

    fn reset(&mut self) {
        (self.line, self.words, self.has_values) = (Line::EMPTY, Words::NONE, false);
    }

    fn conclude(&mut self, _end: &mut Position) -> Result<S::Output, ErrorKind> {
        if self.has_values { self.sink.finish() } else { Err(ErrorKind::NoValues) }
    }
}

impl<S: Sink> Grammar for Lenient<S> {
    fn character(&mut self, character: char, at: &mut Position) -> Result<(), ErrorKind> {
        let digit_length = self.line.push(character, self.digits);
        self.words.push(if digit_length.is_some() { Class::Text } else { Class::of(character) });
        self.sink.character(character, *at, digit_length.unwrap_or(0));
        Ok(())
    }

    fn line_end(&mut self, at: &mut Position) -> Result<(), ErrorKind> {
        let line = core::mem::replace(&mut self.line, Line::EMPTY);
        let words = core::mem::replace(&mut self.words, Words::NONE);
        if words.count == 0 && !words.has_marks {
            return Ok(());
        }
        let value = line.value();
        self.has_values |= value.is_some();
        match value {
            Some(_) if words.count > 1 => self.sink.remark(at.line, Remark::SeveralWords),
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
