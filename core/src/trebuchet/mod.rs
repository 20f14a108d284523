//! Trebuchet: the first and the last digit of each line make its calibration value.
//!
//! ```
//! use raak_core::Parse;
//! use raak_core::trebuchet::{Digits, Parser, Sum};
//!
//! let mut parser = Parser::new(Digits::AsciiAndWords, Sum::new());
//! parser.feed(b"1abc2\nxtw")?;
//! parser.feed(b"one\n")?;
//! assert_eq!(parser.finish()?.sum, 12 + 21);
//! # Ok::<(), raak_core::Error>(())
//! ```

mod lenient;
mod line;
mod names;
mod strict;
mod warning;

pub use lenient::Parser;
pub use strict::StrictParser;
pub use warning::{SeveralWords, Skipped};

#[cfg(feature = "simd")]
pub(crate) use lenient::Lenient;

use crate::error::push;
use crate::{ErrorKind, Position};
use heapless::Vec;

pub(crate) const NAMES: [&str; 9] = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
/// The bit that makes an ASCII letter lower case.
pub(crate) const LOWER_CASE: u8 = 0x20;
/// A longer line may be several that ran together.
const LONGEST_LINE: u64 = 255;

/// What counts as a digit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Digits {
    /// `0` to `9`.
    #[default]
    Ascii,
    /// Also `one` to `nine`, in any letter case. They may overlap: `twone` is 2, then 1.
    AsciiAndWords,
}

/// Something about a line that may deserve a warning.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Remark {
    /// It has a value, and either over 255 characters or several words, with blanks or marks between them.
    SeveralWords,
    /// It has no value, but would have one with [`Digits::AsciiAndWords`].
    SpelledDigit,
}

/// Takes what a [`Parser`] or a [`StrictParser`] reads.
pub trait Sink {
    /// What [`finish`](crate::Parse::finish) returns.
    type Output;

    /// Takes a line that is not blank: its number, and its value if it holds a digit.
    ///
    /// # Errors
    ///
    /// Any error ends the document. The parser adds the position.
    fn line(&mut self, number: u64, value: Option<u8>) -> Result<(), ErrorKind>;

    /// Is told of a remark just before the [`line`](Self::line) that it is about.
    fn remark(&mut self, number: u64, remark: Remark) {
        let _ = (number, remark);
    }

    /// Sees each character, to show where the digits are. `digit_length` is the length of the
    /// digit that ends here: 0 for none, 1 for `7`, 5 for `seven`.
    fn character(&mut self, character: char, at: Position, digit_length: usize) {
        let _ = (character, at, digit_length);
    }

    /// Whether every call of [`character`](Self::character) is needed. If not, the feature `simd`
    /// may take whole lines at once.
    fn wants_characters(&self) -> bool {
        true
    }

    /// Ends a document that was read without fault.
    ///
    /// # Errors
    ///
    /// Why the document has no answer.
    fn finish(&mut self) -> Result<Self::Output, ErrorKind>;

    /// Forgets the document, for [`Parser::reset`]. By default it does nothing.
    fn reset(&mut self) {}
}

/// Lends a sink to a parser.
impl<S: Sink + ?Sized> Sink for &mut S {
    type Output = S::Output;

    fn line(&mut self, number: u64, value: Option<u8>) -> Result<(), ErrorKind> {
        S::line(self, number, value)
    }

    fn remark(&mut self, number: u64, remark: Remark) {
        S::remark(self, number, remark);
    }

    fn character(&mut self, character: char, at: Position, digit_length: usize) {
        S::character(self, character, at, digit_length);
    }

    fn wants_characters(&self) -> bool {
        S::wants_characters(self)
    }

    fn finish(&mut self) -> Result<S::Output, ErrorKind> {
        S::finish(self)
    }

    fn reset(&mut self) {
        S::reset(self);
    }
}

/// A sink that adds up any number of values.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Sum {
    /// The answer. It takes over 300 petabytes of input to fill 64 bits.
    pub sum: u64,
    /// Set if some lines added nothing.
    pub warning: Option<Skipped>,
    /// Set if some lines may be prose, or several lines in one.
    pub several_words: Option<SeveralWords>,
    /// Whether a line that added nothing spells out a digit.
    pub has_spelled_digits: bool,
}

impl Sum {
    /// The sum of no lines.
    pub const fn new() -> Self {
        Self { sum: 0, warning: None, several_words: None, has_spelled_digits: false }
    }
}

impl Sink for Sum {
    type Output = Self;

    #[inline]
    fn line(&mut self, number: u64, value: Option<u8>) -> Result<(), ErrorKind> {
        match value {
            Some(value) => self.sum += u64::from(value),
            None => Skipped::add(&mut self.warning, number),
        }
        Ok(())
    }

    fn remark(&mut self, number: u64, remark: Remark) {
        match remark {
            Remark::SeveralWords => SeveralWords::add(&mut self.several_words, number),
            Remark::SpelledDigit => self.has_spelled_digits = true,
        }
    }

    fn wants_characters(&self) -> bool {
        false
    }

    fn finish(&mut self) -> Result<Self, ErrorKind> {
        Ok(*self)
    }

    fn reset(&mut self) {
        *self = Self::new();
    }
}

/// A sink that keeps up to `VALUES` values. More is [`ErrorKind::Full`].
///
/// It is too large to move around on a small stack, so it stays in the parser: once `finish` has
/// succeeded, read it through [`Parser::sink`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Document<const VALUES: usize = 1000> {
    /// The value of each line that has one.
    pub values: Vec<u8, VALUES>,
    /// Set if some lines had none.
    pub warning: Option<Skipped>,
    /// Set if some lines may be prose, or several lines in one.
    pub several_words: Option<SeveralWords>,
}

impl<const VALUES: usize> Document<VALUES> {
    /// An empty document.
    pub const fn new() -> Self {
        const { assert!(VALUES > 0, "every document has a value") };
        Self { values: Vec::new(), warning: None, several_words: None }
    }
}

impl<const VALUES: usize> Sink for Document<VALUES> {
    type Output = ();

    fn line(&mut self, number: u64, value: Option<u8>) -> Result<(), ErrorKind> {
        match value {
            Some(value) => push(&mut self.values, value)?,
            None => Skipped::add(&mut self.warning, number),
        }
        Ok(())
    }

    fn remark(&mut self, number: u64, remark: Remark) {
        if remark == Remark::SeveralWords {
            SeveralWords::add(&mut self.several_words, number);
        }
    }

    fn wants_characters(&self) -> bool {
        false
    }

    fn finish(&mut self) -> Result<(), ErrorKind> {
        Ok(())
    }

    fn reset(&mut self) {
        self.values.clear();
        self.warning = None;
        self.several_words = None;
    }
}
