//! The lenient grammar of trebuchet. A line is the first of these that fits:
//!
//! | line | example | result |
//! |---|---|---|
//! | blank, or a comment | `# 2023` | It is skipped. |
//! | one word with a digit, in at most 255 characters | `"k4m9",` | It has a value. |
//! | one word with a spelled digit | `sevenxtwo` | It is an error, because the user may want such digits counted. |
//! | a line without a digit, above the first value | `My input` | It is a title, which adds nothing. |
//! | any other line | `Day 1` | It is an error. |
//!
//! Brackets and quotes must also come in [`Pairs`]. With [`Rules::AnyText`], none of this is checked.

mod shape;

use super::line::Line;
use super::{Digits, LONGEST_LINE, Sink};
use crate::parser::parser;
use crate::text::Grammar;
use crate::text::lenient::{Class, LineStart, Pairs};
use crate::{ErrorKind, Position};
use shape::{Backticks, Shape};

parser! {
    /// The lenient trebuchet parser. It reads files as people write them, into a [`Sink`].
    ///
    /// ```
    /// use raak_core::trebuchet::{Digits, Parser, Sum};
    /// use raak_core::{ErrorKind, Parse};
    ///
    /// let parse = |text: &str| Parser::new(Digits::Ascii, Sum::new()).parse(text.as_bytes());
    /// assert_eq!(parse("# Day 1\n1abc2,\ntreb7uchet,\n")?.sum, 12 + 77);
    /// assert_eq!(parse("Day 1\n1abc2\n").unwrap_err().kind, ErrorKind::SecondWord);
    /// # Ok::<(), raak_core::Error>(())
    /// ```
    ///
    /// Besides the format of [`StrictParser`](super::StrictParser), it reads:
    ///
    /// - UTF-8, with or without a byte order mark. The letters from U+00C0 to U+024F, such as `é`, count too.
    /// - Spaces, tabs, brackets and `` , ; " ' | ` `` around the one word of a line. Brackets, `"` and
    ///   `` ` `` must come in pairs. The word must not follow three backticks, and no opening bracket may
    ///   follow the word.
    /// - Comments, such as `# Day 1` or `// Day 1`.
    /// - Titles above the first value. A title has no digit, and gives a [`Skipped`](super::Skipped)
    ///   warning.
    pub struct Parser(Lenient);
    /// A parser at the start of a document.
    pub const fn new(digits: Digits);
}

impl<S: Sink> Parser<S> {
    /// Like [`new`](Self::new), but the parser takes the first and the last digit of every line, whatever
    /// else that line holds, and however long it is. No line is a comment. A line without a digit gives a
    /// [`Skipped`](super::Skipped) warning.
    ///
    /// ```
    /// use raak_core::Parse;
    /// use raak_core::trebuchet::{Digits, Parser, Sum};
    ///
    /// assert_eq!(Parser::any_text(Digits::Ascii, Sum::new()).parse(b"Page 3 of 4\n# 5")?.sum, 34 + 55);
    /// # Ok::<(), raak_core::Error>(())
    /// ```
    pub const fn any_text(digits: Digits, sink: S) -> Self {
        let mut parser = Self::new(digits, sink);
        parser.grammar.rules = Rules::AnyText;
        parser
    }
}

#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
struct Lenient<S> {
    line: Line,
    start: LineStart,
    shape: Shape,
    backticks: Backticks,
    pairs: Pairs,
    digits: Digits,
    rules: Rules,
    has_values: bool,
    sink: S,
}

/// Which lines are accepted.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
enum Rules {
    OneWord,
    /// A line is blank if it holds only spaces, tabs and zero-width characters. Any other line counts as one
    /// word.
    AnyText,
}

impl<S: Sink> Grammar for Lenient<S> {
    fn character(&mut self, character: char, at: &mut Position) -> Result<(), ErrorKind> {
        let digit_length = self.line.push(character, self.digits, !self.has_values);
        self.sink.character(character, *at, digit_length.unwrap_or(0));
        // This shortcut only saves time. A line that starts with a letter or a digit is no comment, and that
        // is all that `start` is asked.
        if digit_length.is_some() && self.shape == Shape::Blank {
            (self.shape, self.start) = (Shape::InWord, LineStart::Letter);
            return Ok(());
        }
        let class = if digit_length.is_some() { Class::Text } else { Class::of(character) };
        if self.rules == Rules::AnyText {
            if !matches!(class, Class::Blank | Class::Tab | Class::ZeroWidth) {
                self.shape = Shape::InWord;
            }
            return Ok(());
        }
        self.start.push(character, class);
        match digit_length {
            Some(_) => self.shape.push_letter(at.column),
            None => {
                if class.comes_in_pairs() {
                    self.pairs.push(class, self.start, at);
                    if class == Class::Backtick && self.shape == Shape::Blank {
                        self.backticks.push(at.column);
                    }
                }
                self.shape.push_other(character, class, at.column);
            }
        }
        // A line that is too long is refused without waiting for its end, which may never come.
        if at.column > LONGEST_LINE && self.line.value().is_some() && !self.start.is_comment() {
            return self.check_value_line(at.column, at);
        }
        Ok(())
    }

    fn word(&mut self, bytes: &[u8], at: &Position) -> usize {
        // On a host, this check saves time in text that is mostly outside ASCII.
        if cfg!(not(target_os = "none")) && matches!(bytes, [0x80..=0xFF, ..]) {
            return 0;
        }
        // A letter that changes `shape` or `start` must go through `character`.
        if matches!(self.shape, Shape::Blank | Shape::AfterWord) || self.start.is_in_marks() {
            return 0;
        }
        // So must a letter of what may be a title.
        if !self.has_values && self.line.value().is_none() {
            return 0;
        }
        // So must a letter past the longest line, or the error would depend on where a chunk ends.
        let bytes = match (self.rules, self.start) {
            (Rules::AnyText, _) | (_, LineStart::Comment) => bytes,
            _ => bytes.get(..LONGEST_LINE.saturating_sub(at.column) as usize).unwrap_or(bytes),
        };
        // The compiler can keep a local copy in registers, which is faster than updating `self.line`.
        let mut line = self.line;
        let mut length = 0;
        for &byte in bytes {
            let Some(digit_length) = line.push(byte.into(), self.digits, false) else { break };
            length += 1;
            self.sink.character(
                byte.into(),
                Position { column: at.column + length as u64, ..*at },
                digit_length,
            );
        }
        self.line = line;
        length
    }

    fn line_end(&mut self, at: &mut Position) -> Result<(), ErrorKind> {
        if self.shape == Shape::Blank || self.start.is_comment() {
            self.pairs.check_closing_brackets(at)?;
        } else {
            if self.rules == Rules::OneWord && !self.is_title() {
                self.pairs.check_closing_brackets(at)?;
                self.check_value_line(at.column - 1, at)?;
            }
            let value = self.line.value();
            self.has_values |= value.is_some();
            self.sink.line(at.line, value)?;
        }
        self.pairs.end_line(self.start);
        self.start_line();
        Ok(())
    }

    #[cfg(feature = "simd")]
    fn feed(&mut self, cursor: &mut crate::Cursor, bytes: &[u8]) -> Result<(), crate::Error> {
        super::fast_path::feed(cursor, bytes, self)
    }
}

impl<S: Sink> Lenient<S> {
    const fn new(digits: Digits, sink: S) -> Self {
        Self {
            line: Line::EMPTY,
            start: LineStart::Blank,
            shape: Shape::Blank,
            backticks: Backticks::NONE,
            pairs: Pairs::NONE,
            digits,
            rules: Rules::OneWord,
            has_values: false,
            sink,
        }
    }

    fn reset(&mut self) {
        (self.pairs, self.has_values) = (Pairs::NONE, false);
        self.start_line();
    }

    fn start_line(&mut self) {
        (self.line, self.start, self.shape) = (Line::EMPTY, LineStart::Blank, Shape::Blank);
        self.backticks = Backticks::NONE;
    }

    fn is_title(&self) -> bool {
        let is_word_with_spelled_digit = self.line.has_spelled_digit && self.shape.error().is_none();
        !self.has_values && self.line.value().is_none() && !is_word_with_spelled_digit
    }

    /// Checks a line of `length` characters that must have a value. Of several errors, the leftmost counts.
    fn check_value_line(&self, length: u64, at: &mut Position) -> Result<(), ErrorKind> {
        let (kind, column) = match self.backticks.error().or_else(|| self.shape.error()) {
            Some((kind, column)) if column <= LONGEST_LINE => (kind, column),
            _ if length > LONGEST_LINE => (ErrorKind::LongLine, LONGEST_LINE + 1),
            _ if self.line.value().is_none() => (ErrorKind::LineWithoutValue, at.column),
            _ => return Ok(()),
        };
        at.column = column;
        Err(kind)
    }

    fn conclude(&mut self, at: &mut Position) -> Result<S::Output, ErrorKind> {
        if !self.has_values {
            return Err(ErrorKind::NoValues);
        }
        self.pairs.end_document(at)?;
        self.sink.finish()
    }
}

#[cfg(feature = "simd")]
impl<S: Sink> super::fast_path::FastPath for Lenient<S> {
    type Sink = S;

    fn digits(&self) -> Digits {
        self.digits
    }

    fn start_plain_line(&mut self) -> &mut S {
        self.has_values = true;
        &mut self.sink
    }
}
