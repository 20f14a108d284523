//! The lenient grammar of trebuchet. It accepts any text, and tells the sink about unusual lines.

mod words;

use super::line::Line;
use super::{Digits, LONGEST_LINE, Remark, Sink};
use crate::parser::parser;
use crate::text::Grammar;
use crate::{ErrorKind, Position};
use words::Words;

parser! {
    /// The lenient trebuchet parser. It reads any text as a calibration document, into a [`Sink`].
    ///
    /// ```
    /// use raak_core::Parse;
    /// use raak_core::trebuchet::{Digits, Parser, Sum};
    ///
    /// let text = "My notes\n1abc2\nPage 3 of 4\n";
    /// let result = Parser::new(Digits::Ascii, Sum::new()).parse(text.as_bytes())?;
    /// assert_eq!(result.sum, 12 + 34);
    /// assert_eq!(result.warning.unwrap().first_line, 1); // This line has no digit.
    /// assert_eq!(result.several_words.unwrap().first_line, 3); // This line may be prose.
    /// # Ok::<(), raak_core::Error>(())
    /// ```
    ///
    /// Besides the format of [`StrictParser`](super::StrictParser), it reads:
    ///
    /// - UTF-8, with or without a byte order mark. Bytes that are not valid UTF-8 count as text.
    /// - Lines without a digit. They add nothing, and give a [`Skipped`](super::Skipped) warning.
    /// - Lines with any characters, and of any length. A line with several words or over 255 characters
    ///   counts as usual, and gives a [`SeveralWords`](super::SeveralWords) warning.
    ///
    /// It refuses only a NUL byte, UTF-16, and a document in which no line has a value.
    pub struct Parser(Lenient);
    /// A parser at the start of a document.
    pub const fn new(digits: Digits);
}

#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
struct Lenient<S> {
    line: Line,
    words: Words,
    digits: Digits,
    has_values: bool,
    sink: S,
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
        // The compiler can keep a local copy in registers, which is faster than updating `self.line`.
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
        crate::simd::trebuchet::feed(cursor, bytes, self)
    }
}

#[cfg(feature = "simd")]
impl<S: Sink> crate::simd::trebuchet::FastPath for Lenient<S> {
    fn digits(&self) -> Digits {
        self.digits
    }

    fn wants_characters(&self) -> bool {
        self.sink.wants_characters()
    }

    fn plain_line(&mut self, number: u64, value: u8) -> Result<(), ErrorKind> {
        self.has_values = true;
        self.sink.line(number, Some(value))
    }
}
